"""Protecting and catching a discard at a table."""

import asyncio

import pytest

from mayi.schemas import commands
from mayi.schemas.codec import encode_json
from mayi.service.jobs import JobService
from tests.support.positions import build_melds
from tests.support.table_driver import WATCHER_ID

NAMES = ["Ann", "Bob", "Cy", "Di"]
PLAYABLE_CARD, UNPLAYABLE_CARD = "9S", "8S"


@pytest.fixture
def create_shanghai(create_table):
    """Ann is down, has drawn, and holds `card`. Meld 1 is a set of nines."""

    def build_table(card=PLAYABLE_CARD, seats=NAMES, **rules):
        return create_table(
            seats,
            {"playable_discard": "shanghai", "call_limit": 3} | rules,
            hands=[f"{card} KS 3C", "4D 7S QH", "5H 10C JS", "6S 7D AC"],
            phase="play",
            melds=build_melds(0, "9D 9H 9C", "QS QD QC"),
        )

    return build_table


def list_snapshot_texts(table, card):
    """Return every viewer's snapshot, without the room's code and with `card` masked."""
    texts = [encode_json(table.get_snapshot(name)).decode() for name in [*NAMES, WATCHER_ID]]
    return [text.replace(table.code, "").replace(card, "CARD") for text in texts]


def test_snapshots_and_waits_are_the_same_for_playable_and_unplayable_discards(create_shanghai):
    timelines = []
    for card in (PLAYABLE_CARD, UNPLAYABLE_CARD):
        table = create_shanghai(card, points={"8": 5, "9": 5})
        for name in NAMES:
            table.connect_client(name)
        timeline = [list_snapshot_texts(table, card)]
        table.play_moves("Ann", f"discard {card}")
        table.answer_catch("Cy", "catch", 2)
        error = table.expect_error("Bob", commands.PlayMove(table.get_state_token("Bob"), "draw"))
        assert error.key == "catch-open"
        for _ in range(8):
            timeline.append(list_snapshot_texts(table, card))
            table.advance_time(1)
        assert table.get_snapshot().board.catch_window is None
        assert [entry.name for entry in table.list_log_entries("wrong-catch")] == ["Cy"]
        timelines.append(timeline)
    assert timelines[0] == timelines[1]


@pytest.mark.parametrize("card", [PLAYABLE_CARD, UNPLAYABLE_CARD])
def test_bot_waits_for_the_catch_window_before_its_turn(create_shanghai, card):
    table = create_shanghai(card, seats=["Ann", "easy", "Cy", "Di"], call_priority="first")
    table.play_moves("Ann", f"discard {card}")
    table.advance_time(1.9)
    assert table.get_snapshot().log[0].kind == "discard"


def test_nearest_catcher_wins_and_only_two_seats_see_the_card(create_shanghai):
    table = create_shanghai()
    table.play_moves("Ann", "discard 9S")
    table.answer_catch("Di", "catch", 1)
    table.answer_catch("Cy", "catch", 1)
    assert not table.list_log_entries("caught")
    table.answer_catch("Bob", "pass")
    [entry] = table.list_log_entries("caught")
    assert (entry.name, entry.other_names) == ("Cy", ["Di"])
    [card] = {"5H", "10C", "JS"} - table.get_held_cards("Cy")
    assert table.get_held_cards("Ann") == {"KS", "3C", card}
    assert {table.get_private(name).handed_card.card for name in ("Ann", "Cy")} == {card}
    for client_id in ("Bob", "Di", WATCHER_ID):
        assert f'"{card}"'.encode() not in encode_json(table.get_snapshot(client_id))
    table.play_moves("Bob", "take")
    assert "KH" in table.get_held_cards("Bob")


def test_call_made_during_the_catch_window_counts_as_a_pass_and_stands(create_shanghai):
    table = create_shanghai()
    table.play_moves("Ann", "discard 9S")
    table.answer_call("Cy", "call")
    table.answer_call("Di", "pass")
    table.answer_catch("Bob", "pass")
    table.play_moves("Bob", "draw")
    assert "9S" in table.get_held_cards("Cy")


def test_choosing_a_meld_extends_the_deadline_once(create_shanghai):
    table = create_shanghai()
    table.play_moves("Ann", "discard 9S")
    for _ in range(3):
        table.answer_catch("Cy", "choosing")
        table.advance_time(3)
    assert table.get_snapshot().board.catch_window
    table.advance_time(1)
    assert table.get_snapshot().board.catch_window is None


def test_first_tap_on_catch_wins_under_first_caller_rules(create_shanghai):
    table = create_shanghai(call_priority="first")
    table.play_moves("Ann", "discard 9S")
    table.answer_catch("Di", "choosing")
    table.advance_time(1)
    table.answer_catch("Bob", "catch", 1)
    table.advance_time(2)
    table.answer_catch("Di", "catch", 1)
    assert [entry.name for entry in table.list_log_entries("caught")] == ["Di"]


def test_protected_discard_is_neither_caught_nor_taken(create_shanghai):
    table = create_shanghai()
    command = commands.PlayMove(table.get_state_token("Ann"), "protect KS")
    assert table.expect_error("Ann", command).key == "not-playable"
    table.play_moves("Ann", "protect 9S")
    assert table.get_snapshot().board.catch_window is None
    assert [move.kind for move in table.get_private("Bob").legal_moves] == ["draw"]
    assert table.get_private("Cy").call_status.refusal


def test_catcher_discard_is_hidden_unless_the_catch_wins(create_shanghai):
    table = create_shanghai(playable_discard="play")
    table.play_moves("Ann", "discard 9S")
    table.answer_catch("Di", "catch", 1, discard="AC")
    table.answer_catch("Bob", "catch", 1, discard="7S")
    snapshot = table.get_snapshot()
    assert snapshot.board.top_discards[0] == "7S"
    assert b'"AC"' not in encode_json(snapshot)


def test_hint_names_the_catch_or_says_that_nothing_fits(create_shanghai):
    table = create_shanghai()
    table.play_moves("Ann", "discard 9S")
    hint = table.send_command("Bob", commands.RequestHint())
    assert hint.move.notation in ("catch 1", "pass")
    assert "fits" in str(hint.reason)
    table = create_shanghai(UNPLAYABLE_CARD)
    table.play_moves("Ann", "discard 8S")
    assert "fits no meld" in str(table.try_command("Bob", commands.RequestHint()).message)
    assert table.list_log_entries("hint")


@pytest.mark.parametrize("level", ["expert", "my_bots:Slow"])
@pytest.mark.parametrize("card", [PLAYABLE_CARD, UNPLAYABLE_CARD])
def test_undecided_bot_does_not_lengthen_the_wait(create_shanghai, monkeypatch, card, level):
    requests = []

    async def never_decide(_jobs, _room_code, request):
        requests.append(request)
        raise asyncio.CancelledError

    monkeypatch.setattr(JobService, "choose_move_inline", lambda *_: None)
    monkeypatch.setattr(JobService, "choose_move", never_decide)
    table = create_shanghai(card, seats=["Ann", "Bob", "Cy", "easy"])
    table.apply_change(lambda room: setattr(room.table.state.seats[3], "bot", level))
    table.play_moves("Ann", f"discard {card}")
    for name in ("Bob", "Cy"):
        table.answer_catch(name, "pass")
    table.advance_time(0.39)
    assert table.get_snapshot().board.catch_window
    table.advance_time(0.02)
    assert table.get_snapshot().board.catch_window is None
    # A custom bot's job would delay its next decision.
    has_catch_job = any(request.key.startswith("catch") for request in requests)
    assert has_catch_job == (level == "expert" and card == PLAYABLE_CARD)
