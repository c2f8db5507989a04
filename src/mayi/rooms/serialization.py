"""Convert rooms to and from stored rows."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, Final

import msgspec

from mayi import Rules
from mayi.i18n import UserError
from mayi.rooms.errors import CorruptRoomError
from mayi.rooms.room import Room, list_member_client_ids
from mayi.rooms.score_pad.migration import decode_pad_state
from mayi.rooms.score_pad.pad import ScorePad
from mayi.rooms.score_pad.pad_room import ScorePadRoom
from mayi.rooms.table.integrity import validate_table
from mayi.rooms.table.table import Table
from mayi.rooms.table.table_room import TableRoom
from mayi.schemas.stored import GroupGameWrite, RoomRow, RoomWrite, TableState

_RULES_DECODER: Final = msgspec.json.Decoder(dict[str, Any])
_TABLE_STATE_DECODER: Final = msgspec.json.Decoder(TableState)


def restore_room(row: RoomRow, previous: Room | None = None) -> Room:
    """Return the room that `row` stores. Raise CorruptRoomError if its data is invalid.

    `previous` is an earlier version of the room, which is not changed. If it is given, `row.steps`
    must start at index `previous.step_count`.
    """
    room = _decode_room(row)
    with _detect_corruption("game"):
        if isinstance(room, TableRoom):
            if isinstance(previous, TableRoom):
                room.table.copy_game_from(previous.table)
            room.table.replay_saved_steps(row.steps)
            validate_table(room.table)
        else:
            room.pad.validate_player_counts()
    return room


def build_room_write(
    room: Room, now: float, previous: tuple[RoomRow, Room] | None = None
) -> RoomWrite:
    """Return the write that stores `room` as the version after `previous`, or as a new room."""
    version, rules_json = 1, None
    member_ids: set[str] | None = list_member_client_ids(room)
    if previous is not None:
        previous_row, previous_room = previous
        version = previous_row.version + 1
        if previous_room.rules is room.rules:
            rules_json = previous_row.rules
        if list_member_client_ids(previous_room) == member_ids:
            member_ids = None
    row = RoomRow(
        code=room.code,
        kind=room.kind,
        version=version,
        rules=rules_json or json.dumps(room.rules.to_dict()),
        state=room.encode_state(),
        updated=now,
        first_step=room.step_count - len(room.unsaved_steps),
        steps=room.unsaved_steps,
    )
    spawned_write = build_room_write(room.spawned_room, now) if room.spawned_room else None
    overview = msgspec.json.encode(room.build_overview()).decode()
    group_game = _build_group_game_write(room, now, previous)
    return RoomWrite(row, not room.is_disposable, member_ids, spawned_write, overview, group_game)


def _build_group_game_write(
    room: Room, now: float, previous: tuple[RoomRow, Room] | None
) -> GroupGameWrite | None:
    """Return None if `room` is in no group, or if its group has this result already."""
    if room.group_link is None:
        return None
    result, played_at = room.build_result(), now
    if previous is not None:
        previous_row, previous_room = previous
        previous_result = previous_room.build_result()
        if previous_room.group_link and previous_result == result:
            return None
        if previous_result:  # the game ended before it was added to the group
            played_at = previous_room.build_overview().played_at or previous_row.updated
    content = msgspec.json.encode(result).decode() if result else None
    return GroupGameWrite(room.group_link.id, content, played_at)


def _decode_room(row: RoomRow) -> TableRoom | ScorePadRoom:
    with _detect_corruption("rules"):
        rules = decode_rules(row.rules)
    with _detect_corruption("state"):
        if row.kind == ScorePadRoom.kind:
            return ScorePadRoom(row.code, ScorePad(rules, decode_pad_state(row.state)))
        if row.kind == TableRoom.kind:
            return TableRoom(row.code, Table(rules, _TABLE_STATE_DECODER.decode(row.state)))
    raise CorruptRoomError(f"unknown room kind {row.kind[:20]!r}")


@lru_cache(maxsize=256)
def decode_rules(rules_json: str) -> Rules:
    """Cached so that rooms with equal rules share one Rules, and with it its lookup tables."""
    return Rules.from_stored(_RULES_DECODER.decode(rules_json))


@contextmanager
def _detect_corruption(part_name: str) -> Iterator[None]:
    """Convert a decoding or validation error, without its text, which could name a hidden card."""
    try:
        yield
    except (msgspec.DecodeError, UserError) as error:
        raise CorruptRoomError(f"invalid stored {part_name}: {type(error).__name__}") from None
