"""Read a game record from a file."""

from pathlib import Path

from mayi.engine.record import MAX_RECORD_BYTES, Record


def read_record(path: Path) -> Record:
    """Raise RecordError for an invalid record. An oversized file is not read to its end."""
    with path.open("rb") as file:
        return Record.loads(file.read(MAX_RECORD_BYTES + 1))
