"""A score pad's players and seats, and edits that conflict."""

import pytest

from mayi.rules import PRESETS
from mayi.schemas.commands import (
    AddPlayer,
    CheckContract,
    CountCalls,
    PlayerFields,
    ReseatPlayers,
    Score,
    SetDealer,
    UpdatePlayer,
)
from mayi.service.room_api import build_room_sheet
from tests.support.table_driver import KEEPER_ID

LATECOMER_ID = 900


def build_update(player_id, field_name, previous_value, value):
    changes, previous = ({field_name: item} for item in (value, previous_value))
    return UpdatePlayer(player_id, PlayerFields(**changes), PlayerFields(**previous))


def send_edits(pad, *edits):
    for edit in edits:
        pad.send_command(KEEPER_ID, edit)
    return pad.get_snapshot()


def list_dealer_ids(snapshot):
    return [hand.dealer_id for hand in snapshot.hands]


def test_latecomer_starts_on_the_highest_total_of_the_finished_hand(create_pad):
    pad = create_pad()
    pad.enter_scores(1, 0, 30)
    send_edits(pad, AddPlayer(LATECOMER_ID, "Di", first_hand=2, after=0))
    assert pad.expect_error(KEEPER_ID, Score(1, LATECOMER_ID, 5)).key == "no-such-hand"
    snapshot = send_edits(pad, Score(1, 2, 115), Score(2, 2, 50))
    assert (snapshot.current_hand_number, snapshot.scores.totals) == (2, [0, 115, 30, 165])
    assert list_dealer_ids(snapshot)[:5] == [0, LATECOMER_ID, 1, 2, 0]
    assert send_edits(pad, Score(1, 2, 15, previous_points=115)).scores.totals[1] == 30


def test_start_and_first_hand_are_correctable(create_pad):
    pad = create_pad()
    pad.enter_scores(1, 0, 30, 20)
    assert send_edits(pad, AddPlayer(LATECOMER_ID, "Di", 1, 1300)).current_hand_number == 1
    snapshot = send_edits(
        pad,
        build_update(LATECOMER_ID, "start", 1300, 130),
        build_update(LATECOMER_ID, "first_hand", 1, 2),
    )
    assert (snapshot.current_hand_number, snapshot.scores.totals) == (2, [0, 30, 20, 130])


@pytest.mark.parametrize(("period", "expected"), [("carry", [2, 4]), ("game", [2, 2])])
def test_latecomer_gets_no_calls_from_missed_hands(create_pad, period, expected):
    pad = create_pad(call_limit=2, call_limit_per=period)
    latecomer = send_edits(pad, AddPlayer(LATECOMER_ID, "Di", first_hand=3)).players[-1]
    assert [entry.calls_left for entry in latecomer.entries[:4]] == [None, None, *expected]


def test_player_who_leaves_is_skipped_and_cannot_win(create_pad):
    pad = create_pad(hands=[{"deal": 7, "sets": 1}] * 2)
    pad.enter_scores(1, 40, 0, 20)
    snapshot = send_edits(
        pad, build_update(1, "last_hand", None, 1), Score(2, 0, 0), Score(2, 2, 5)
    )
    assert (snapshot.current_hand_number, snapshot.scores.places) == (None, [2, 3, 1])
    assert list_dealer_ids(snapshot) == [0, 2]


def test_change_that_would_hide_a_score_or_empty_a_hand_is_refused(create_pad):
    pad = create_pad(["Ann", "Bob"])
    pad.enter_scores(1, 40)
    assert pad.expect_error(KEEPER_ID, build_update(0, "first_hand", 1, 2)).key == "has-score"
    assert pad.expect_error(KEEPER_ID, build_update(1, "last_hand", None, 3)).key == "table-size"


def test_removed_player_is_restored_with_their_scores(create_pad):
    pad = create_pad()
    pad.enter_scores(1, 0, 30, 20)
    assert send_edits(pad, build_update(1, "is_removed", False, True)).scores.totals == [0, 20]
    assert pad.room.build_overview().player_names == ["Ann", "Cy"]
    assert send_edits(pad, build_update(1, "is_removed", True, False)).scores.totals == [0, 30, 20]


def test_reseating_keeps_scores_and_past_dealers(create_pad):
    pad = create_pad()
    pad.enter_scores(1, 0, 30, 20)
    snapshot = send_edits(pad, ReseatPlayers([1, 0, 2], [0, 1, 2]), Score(2, 0, 7))
    assert snapshot.scores.totals == [30, 7, 20]
    assert list_dealer_ids(snapshot)[:4] == [0, 2, 1, 0]


@pytest.mark.parametrize(
    ("first_edit", "second_edit"),
    [
        (Score(1, 0, 5), Score(1, 0, cards=["KS"])),
        (CountCalls(1, 0, 2), CountCalls(1, 0, 1)),
        (SetDealer(2, 0), SetDealer(2, 2)),
        (AddPlayer(LATECOMER_ID, "Di", 2), AddPlayer(LATECOMER_ID, "Eve", 2)),
        (build_update(0, "name", "Ann", " Annie"), build_update(0, "name", "Ann", "Anna")),
        (build_update(0, "start", 0, None), build_update(0, "start", 0, 5)),
        (ReseatPlayers([1, 0, 2], [0, 1, 2]), ReseatPlayers([0, 2, 1], [0, 1, 2])),
    ],
)
def test_edit_never_replaces_a_value_that_its_sender_has_not_seen(
    create_pad, first_edit, second_edit
):
    pad = create_pad()
    snapshot = send_edits(pad, first_edit)
    assert pad.expect_error(KEEPER_ID, second_edit).key == "conflict"
    assert send_edits(pad, first_edit) == snapshot


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("player_count", [2, 10])
def test_every_preset_takes_2_to_10_players(create_pad, preset, player_count):
    pad = create_pad([f"P{index}" for index in range(player_count)], extends=preset)
    pad.enter_scores(1, *range(player_count))
    for hand in pad.get_snapshot().hands:
        assert 52 * hand.deck_count + hand.joker_count > player_count * hand.contract.deal_size
    assert build_room_sheet(pad.room).hands
    assert not pad.send_command(KEEPER_ID, CheckContract(1, ["AS"])).makes_contract


def test_eleventh_player_is_refused(create_pad):
    pad = create_pad([f"P{index}" for index in range(10)])
    assert pad.expect_error(KEEPER_ID, AddPlayer(LATECOMER_ID, "Di", 2)).key == "table-size"
