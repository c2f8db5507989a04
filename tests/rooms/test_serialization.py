import json
import pickle
from dataclasses import replace

import pytest

from mayi import Rules
from mayi.i18n import Message
from mayi.rooms.errors import CommandError, CorruptRoomError
from mayi.rooms.serialization import restore_room
from tests.support.table_driver import PLAYER_NAMES


@pytest.fixture
def table(create_lobby):
    """A table dealt from a seed, so that its row can be restored, in the calls phase."""
    table = create_lobby()
    table.start_from_seed(1)
    table.play_moves(PLAYER_NAMES[table.get_snapshot().board.turn_seat], "draw")
    assert table.phase == "calls"
    return table


def override_state(row, **fields):
    return replace(row, state=json.dumps(json.loads(row.state) | fields))


def test_restored_room_builds_the_same_snapshots(table):
    room, context = restore_room(table.load_row()), table.build_context()
    encode_snapshot = room.create_snapshot_encoder(context)
    for client_id, snapshots in table.received_snapshots.items():
        assert encode_snapshot(client_id) == snapshots[-1]


def test_restore_from_a_previous_version_replays_only_the_new_steps(table):
    previous = table.room
    table.advance_time(6)
    row = table.load_row()
    room = restore_room(replace(row, first_step=1, steps=row.steps[1:]), previous)
    assert (room.step_count, room.table.game.steps()) == (4, row.steps)
    assert previous.table.game.steps() == row.steps[:1]


def test_option_missing_from_stored_rules_takes_its_own_default(create_lobby):
    row = create_lobby(rules={"extends": "shanghai-ten"}).load_row()
    rules = json.loads(row.rules)
    assert rules.pop("one_turn_bonus") == 25
    restored_rules = restore_room(replace(row, rules=json.dumps(rules))).rules
    assert restored_rules.for_hand(1).one_turn_bonus == 0


@pytest.mark.parametrize(
    "fields",
    [
        {"kind": "board"},
        {"kind": "pad"},
        {"rules": "[]"},
        {"rules": '{"ace": "sideways"}'},
        {"state": '{"format": 1'},
        {"steps": ["0 discard 7D"]},
        {"steps": ["nonsense"]},
    ],
    ids=str,
)
def test_invalid_column_raises_corrupt_room_error(table, fields):
    with pytest.raises(CorruptRoomError):
        restore_room(replace(table.load_row(), **fields))


@pytest.mark.parametrize(
    "fields",
    [
        {"format": 2},
        {"seed": ""},
        {"seed": "twelve"},
        {"seats": []},
        {"offer": None},
        {"ready": []},
        {"over": True},
        {"draft": {"groups": [["discard 7D"]]}},
        {"draft": {"pending": [["set", "7D 8D 9D"]]}},
        {"draft": {"pending": [["set", "7X"]]}},
    ],
    ids=str,
)
def test_inconsistent_state_raises_corrupt_room_error_that_names_no_card(table, fields):
    with pytest.raises(CorruptRoomError) as error_info:
        restore_room(override_state(table.load_row(), **fields))
    assert "7" not in str(error_info.value)
    assert "seven" not in str(error_info.value)


def test_tutorial_index_outside_the_script_raises_corrupt_room_error(tutorial):
    with pytest.raises(CorruptRoomError, match="script_index=99"):
        restore_room(override_state(tutorial.load_row(), lesson=99))


def test_pad_without_players_raises_corrupt_room_error(create_pad):
    with pytest.raises(CorruptRoomError):
        restore_room(override_state(create_pad().load_row(), players=[]))


def test_restored_room_has_an_overview(table):
    overview = restore_room(table.load_row()).build_overview()
    assert (overview.rules_name, overview.player_names) == (
        Rules.preset("may-i").name,
        PLAYER_NAMES,
    )
    assert (overview.hand_number, overview.is_over, overview.totals) == (1, False, [0] * 4)


def test_record_is_exported_only_after_the_game(table):
    with pytest.raises(CommandError, match="waits for the game's end"):
        table.room.export_record()
    table.pass_motion("last-hand")
    table.pass_motion("end-hand")
    assert json.loads(table.room.export_record())["names"] == PLAYER_NAMES


def test_command_error_survives_pickling_for_worker_processes():
    error = pickle.loads(pickle.dumps(CommandError("paused", Message("room-paused"))))
    assert (type(error), error.key, error.message) == (
        CommandError,
        "paused",
        Message("room-paused"),
    )
