"""The pace for a lone person among bots."""

from statistics import fmean

import pytest

from bench.pace import measure_pace
from mayi import Move, Rules
from mayi.engine.record import Record
from mayi.rooms import factory
from mayi.schemas import commands
from mayi.service.analysis_api import build_replay
from tests.support.table_driver import WATCHER_ID, TableDriver

SEATS = ["Ann", "steady", "steady"]
# Neither bot takes or calls 8S.
BOT_HANDS = ["2D 2C KH KD 5D 5C", "3D 3C QH QD AD AC"]
UNRELATED_CARDS = "3H 3S JD 4H 4C 4D"


@pytest.fixture
def create_solo_table(create_driver, monkeypatch):
    """The first bot is to draw, with 8S on top. The expert's answer is `screening_move`."""

    def build_table(held, rules=None, screening_move="pass", **position):
        monkeypatch.setattr(
            "mayi.bots.neural.expert.ExpertBot.choose", lambda *_: Move(screening_move)
        )
        # The driver's watcher would make the table stop for every discard.
        monkeypatch.setattr("mayi.rooms.table.timers.update_watched_flag", lambda *_: None)
        monkeypatch.setattr("mayi.rooms.table.snapshot.is_play_withheld", lambda _: False)
        table = create_driver(TableDriver)
        table.open_lobby(SEATS, rules)
        table.start_from_position(hands=[held, *BOT_HANDS], discards="8S", turn=1, **position)
        return table

    return build_table


@pytest.mark.parametrize("rules", [{}, {"call_priority": "first"}])
@pytest.mark.parametrize("pace", ["quick", "normal"])
def test_lone_person_has_no_deadline_and_loses_no_race(create_table, pace, rules):
    hands = ["KS KD 4C", "KC KS 3D", "2D 2C 5D"]
    table = create_table(SEATS, rules, hands=hands, turn=2)
    table.set_preferences("Ann", pace)
    # Ann's turn is next, so the bot with two kings has the lower priority.
    table.advance_time(3600)
    assert table.get_private("Ann").call_status.deadline is None
    table.answer_call("Ann", "call")
    assert "KH" in table.get_held_cards("Ann")


@pytest.mark.parametrize(
    ("held", "hand_number", "screening_move"),
    [
        ("9S 10S JS 2H 3H 4H 5H 7D 7C 7H", 2, "pass"),  # the contract is complete without it
        ("8H 8D 4C", 1, "pass"),
        (UNRELATED_CARDS, 1, "call"),
    ],
)
def test_table_stops_for_a_tempting_or_recommended_discard(
    create_solo_table, held, hand_number, screening_move
):
    table = create_solo_table(held, screening_move=screening_move, hand=hand_number)
    table.advance_time(3600)
    assert table.get_snapshot().board.call_window.card == "8S"
    assert not table.get_private("Ann").call_status.is_skipped


def test_skipped_discard_can_be_called_late_and_the_record_replays(create_solo_table):
    table = create_solo_table(UNRELATED_CARDS)
    table.advance_time(0.7)
    assert table.get_private("Ann").late_call_cards == ["8S"]
    window_id = table.window_id
    table.send_command("Ann", commands.CallLate("8S"))
    assert "8S" in table.get_held_cards("Ann")
    assert table.window_id == window_id
    assert table.expect_error("Ann", commands.CallLate("8S")).key == "no-offer"
    assert table.expect_error("Ann", commands.CallLate("banana")).key == "unreadable"
    assert table.expect_error(WATCHER_ID, commands.CallLate("8S")).key == "not-seated"
    record = Record.loads(Record.of(table.room.table.game, SEATS).dumps())
    frames = build_replay(record, 1).frames
    assert (0, "late-call 8S") in [(frame.seat, frame.move) for frame in frames]


def test_late_call_is_refused_among_people(create_table):
    table = create_table()
    table.play_moves("Ann", "draw")
    table.advance_time(7)
    assert table.get_private("Bob").late_call_cards == []
    assert table.expect_error("Bob", commands.CallLate("KH")).key == "not-alone"


@pytest.mark.parametrize("meld_cards", ["8H 8D 8C", "7H 7D 7C"])
def test_stop_does_not_show_whether_a_discard_is_playable(create_solo_table, meld_cards):
    melds = [{"owner": 2, "kind": "set", "cards": cards} for cards in (meld_cards, "6H 6D 6C")]
    table = create_solo_table(UNRELATED_CARDS, {"playable_discard": "shanghai"}, melds=melds)
    assert not table.get_private("Ann").call_status.is_skipped


@pytest.mark.parametrize("hand_limit", [1, 3, 99])
def test_game_ends_at_its_hand_limit(create_driver, hand_limit):
    table, rules = create_driver(TableDriver), Rules.from_dict({})
    context = table.build_context()
    table.open_room(
        factory.create_table(
            "Ann", "Ann", rules, SEATS[1:], context, start=True, hand_limit=hand_limit
        )
    )
    expected = min(hand_limit, rules.hand_count)
    assert table.get_snapshot().last_hand_number == expected
    for hand_number in range(1, expected + 1):
        assert not table.state.over
        table.send_command("Ann", commands.ProposeVote("end-hand"))
        table.send_command("Ann", commands.ConfirmReady(hand_number))
    assert table.state.over
    assert Record.loads(table.room.export_record()).game().over
    table.send_command("Ann", commands.CreateRematch())
    assert f'"hand_limit":{hand_limit}' in table.load_row(table.state.rematch).state


def test_default_pace_meets_its_goals():
    totals = measure_pace("steady", game_count=1, hand_limit=4)
    assert totals.pass_count <= totals.turn_count
    assert fmean(totals.round_seconds) <= 3
    assert totals.skipped_expert_call_count == 0 < totals.expert_call_count
