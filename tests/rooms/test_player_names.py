import pytest

from mayi import Rules
from mayi.rooms import factory
from mayi.rooms.errors import CommandError
from mayi.rooms.player_names import is_same_name, normalize_name
from mayi.rooms.serialization import restore_room
from mayi.schemas import commands
from tests.support.table_driver import TableDriver


def test_normalization_keeps_markup_and_removes_invisible_characters():
    assert normalize_name("  <b>Zoe\u0308</b>\n\u202e\0 ") == "<b>Zoë</b>"
    assert normalize_name("x" * 24) == "x" * 24


@pytest.mark.parametrize(
    "raw_name", ["", " \u200d ", "x" * 25, "\u3164", "\u2800\u115f", "\ufe0f", "\u0301\u034f"]
)
def test_empty_or_long_name_is_refused(raw_name):
    with pytest.raises(CommandError, match="1 to 24"):
        normalize_name(raw_name)


def test_unnamed_player_has_the_stored_name_of_format_1_and_none_on_the_wire(create_driver):
    table = create_driver(TableDriver)
    rules, context = Rules.preset("may-i"), table.build_context()
    table.open_room(factory.create_table("Ann", None, rules, ["easy"], context, start=False))
    table.send_command("Ann", commands.SendReaction("👍"))
    assert table.state.seats[0].name == "Player"
    assert table.list_seat_names() == [None, "Robin"]
    assert restore_room(table.load_row()).build_overview().player_names == [None, "Robin"]
    [entry] = table.get_snapshot().log
    assert (entry.seat_index, entry.name, entry.reaction) == (0, None, "👍")
    error = table.expect_error("Eve", commands.RequestSeat(table.get_seat_id(None), "Eve"))
    assert str(error.message).startswith("Player is here")


@pytest.mark.parametrize(
    ("names", "expected_key"),
    [
        (["Ann", "Bob", "ANN"], "name-taken"),
        (["Ann", "Bob", None], "bad-name"),
        (["Ann"], "table-size"),
    ],
)
def test_score_pad_with_invalid_players_is_refused(names, expected_key):
    with pytest.raises(CommandError) as error_info:
        factory.create_score_pad("keeper", names, Rules.preset("may-i"))
    assert error_info.value.key == expected_key


def test_seat_lookup_ignores_case_and_its_error_lists_the_names(create_lobby):
    room = create_lobby(["Ann", "Bob"]).room
    assert room.copy().create_recovery_token(" bob ", 0, 60)
    with pytest.raises(CommandError, match="Ann, Bob"):
        room.create_recovery_token("Eve", 0, 60)


@pytest.mark.parametrize(
    "raw_name",
    ["An\u200dn B", "Ann\ufe0f B", "Ann B\u3164", "A\u034fnn B", "Ann \u200b B", "\uff21nn\u2800B"],
)
def test_name_that_differs_only_invisibly_is_taken(create_lobby, raw_name):
    table = create_lobby(["Ann B"])
    assert table.expect_error("Eve", commands.TakeSeat(raw_name)).key == "name-taken"


@pytest.mark.parametrize("name", ["👩\u200d👧", "❤\ufe0f", "علی\u200cرضا", "민수", "Änn"])
def test_visible_name_is_unchanged(name):
    assert normalize_name(name) == name
    assert not is_same_name(name, "Ann")
