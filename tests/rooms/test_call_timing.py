"""What other clients receive, and when, must not depend on the cards of a seat that may call."""

from random import Random

import pytest

from mayi import Move
from mayi.schemas import commands
from tests.conftest import FULL
from tests.support.table_driver import WATCHER_ID, TableDriver

# The top discard is KH.
HELPED_CARDS, UNHELPED_CARDS = "KS KD 4C 9H", "2S 2D 4C 4H"


def record_timeline(create_table, seed, held):
    """Return, for each half second after a draw, the snapshots that others have received."""
    rng = Random(seed)
    is_solo = rng.random() < 0.5
    rules = {"extends": rng.choice(["may-i", "contract-rummy", "finnish-shanghai"])}
    seats = ["Ann", *(["easy", "easy"] if is_solo else ["Bob", "Cy"])]
    table = create_table(seats, rules, hands=[held, "3C", "5H"], turn=rng.choice([1, 2]))
    table.set_preferences("Ann", rng.choice(["quick", "normal", "wait"]), only_helpful=True)
    if not is_solo:
        table.play_moves(seats[table.get_snapshot().board.turn_seat], "draw")
    observer_ids = [WATCHER_ID] if is_solo else [WATCHER_ID, "Bob", "Cy"]
    timeline = []
    for _ in range(16):
        table.advance_time(0.5)
        for client_id in observer_ids:
            snapshots = b"".join(table.received_snapshots[client_id])
            timeline.append(snapshots.replace(table.code.encode(), b""))
    return timeline


@pytest.mark.parametrize("seed", range(200 if FULL else 12))
def test_timeline_is_the_same_whether_or_not_the_discard_helps(create_table, seed):
    expected = record_timeline(create_table, seed, HELPED_CARDS)
    assert record_timeline(create_table, seed, UNHELPED_CARDS) == expected


@pytest.mark.parametrize(("held", "expected"), [(HELPED_CARDS, False), (UNHELPED_CARDS, True)])
def test_unwatched_solo_player_is_skipped_for_an_unhelpful_card(create_table, held, expected):
    table = create_table(["Ann", "easy", "easy"], hands=[held, "3C", "5H"], turn=1)
    table.set_preferences("Ann", only_helpful=True)
    assert not table.get_private("Ann").call_status.is_skipped
    room = table.room.copy()
    room.table.state.is_watched = False
    snapshot = room.build_snapshot("Ann", table.build_context())
    assert snapshot.private.call_status.is_skipped == expected


def test_new_watcher_cannot_tell_whether_a_solo_table_had_stopped(create_driver, monkeypatch):
    monkeypatch.setattr("mayi.bots.neural.expert.ExpertBot.choose", lambda *_: Move("pass"))
    timelines = []
    for held, expected_turn_seat in (("8H 8D 4C", 1), ("JH 7C 4C", 0)):
        table = create_driver(TableDriver)
        with monkeypatch.context() as patch:  # the driver's own watcher must not count yet
            patch.setattr("mayi.rooms.table.timers.update_watched_flag", lambda *_: None)
            table.open_lobby(["Ann", "steady", "steady"])
            table.start_from_position(
                hands=[held, "2D 2C KH KD 5D 5C", "3D 3C QH QD AD AC"], discards="8S", turn=1
            )
            table.advance_time(30)
            assert table.get_snapshot("Ann").board.turn_seat == expected_turn_seat
        table.connect_client("visitor")
        while table.get_snapshot("Ann").board.turn_seat != 0:
            window = table.get_snapshot("Ann").board.call_window
            table.try_command("Ann", commands.AnswerCall(window.id, "pass"))
            table.advance_time(5)
        table.play_moves("Ann", "take")
        snapshots = b"".join(table.received_snapshots["visitor"])
        timelines.append(snapshots.replace(table.code.encode(), b""))
        table.play_moves("Ann", f"discard {held.split()[0]}")
        assert table.get_snapshot("visitor").board.top_discards[0] == held.split()[0]
    assert timelines[0] == timelines[1]
