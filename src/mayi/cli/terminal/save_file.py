"""Each game is a record in a file of its own, so starting another loses nothing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from mayi.cli.record_file import read_record
from mayi.engine import Game
from mayi.engine.record import Record, RecordError
from mayi.i18n import Message, UserError


@dataclass(frozen=True)
class SaveFile:
    """The record of one game. A bot's level is stored in its name: "Ada (steady)"."""

    path: Path

    @classmethod
    def allocate_file(cls, directory: Path) -> Self:
        """Return a save file with a new name. Nothing is written until `write_game`."""
        directory.mkdir(parents=True, exist_ok=True)
        return cls(directory / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}.json")

    @classmethod
    def find_unfinished(cls, directory: Path) -> Self | None:
        """Return the most recently written file, or None if there is none or its game is over."""
        candidates = [(path.stat().st_mtime_ns, path) for path in directory.glob("*.json")]
        latest_file = cls(max(candidates)[1]) if candidates else None
        return latest_file if latest_file and not latest_file.read_game()[0].over else None

    @contextmanager
    def acquire_lock(self) -> Iterator[Self]:
        """Hold the file's lock. Raise UserError if another process has it."""
        try:
            with FileLock(self.path.with_suffix(".lock"), blocking=False):
                yield self
        except Timeout:
            raise UserError(Message("terminal-game-locked")) from None

    def read_game(self) -> tuple[Game, list[str]]:
        """Return the game and the level of each bot. Raise UserError for a damaged file."""
        try:
            record = read_record(self.path)
        except RecordError as error:
            message = Message("terminal-damaged-save", path=str(self.path), reason=error.message)
            raise UserError(message) from None
        bot_names = record.names[1:] if len(record.names) == record.players else []
        return record.game(), [name.partition("(")[2].removesuffix(")") for name in bot_names]

    def write_game(self, game: Game, names: list[str], levels: list[str]) -> None:
        """Replace the file atomically. `names` includes the player's, and `levels` does not."""
        bot_names = [f"{name} ({level})" for name, level in zip(names[1:], levels, strict=True)]
        temporary_path = self.path.with_suffix(".part")
        with temporary_path.open("w", encoding="utf-8") as file:
            file.write(Record.of(game, [names[0], *bot_names]).dumps())
            file.flush()
            os.fsync(file.fileno())
        temporary_path.replace(self.path)
