import pytest

from mayi.schemas import commands
from mayi.service.spreadsheets import encode_csv
from tests.support.table_driver import KEEPER_ID, WATCHER_ID


@pytest.mark.parametrize(("preset", "expected_points"), [("may-i", 54), ("wild-twos", 84)])
def test_entered_cards_are_scored_by_the_rules(create_pad, preset, expected_points):
    pad = create_pad(extends=preset)
    pad.send_command(KEEPER_ID, commands.Score(1, 1, cards=["KS", "AS", "4S", "JK"]))
    snapshot = pad.get_snapshot()
    assert snapshot.scores.hand_points == [[None, expected_points, None]]
    assert snapshot.players[1].entries[0].cards == ["KS", "AS", "4S", "JK"]


def test_correction_updates_every_later_total(create_pad):
    pad = create_pad()
    pad.enter_scores(1, 0, 30, 20)
    pad.enter_scores(2, 15, 0, 5)
    snapshot = pad.get_snapshot()
    assert (snapshot.current_hand_number, snapshot.scores.places) == (3, [1, 3, 2])
    pad.send_command(KEEPER_ID, commands.Score(1, 1, 3, previous_points=30))
    assert pad.get_snapshot().scores.running_totals == [[0, 0, 0], [0, 3, 20], [15, 3, 25]]
    pad.send_command(KEEPER_ID, commands.Score(1, 2, previous_points=20))
    snapshot = pad.get_snapshot()
    assert (snapshot.current_hand_number, snapshot.scores.totals) == (1, [15, 3, 5])


def test_deal_rotates_from_the_chosen_dealer(create_pad):
    pad = create_pad()
    pad.enter_scores(1, 0, 1, 2)
    pad.send_command(KEEPER_ID, commands.SetDealer(2, 0))
    assert [hand.dealer_id for hand in pad.get_snapshot().hands[:4]] == [0, 0, 1, 2]


@pytest.mark.parametrize(("limit_period", "left_in_hand_2"), [("hand", 3), ("game", 1)])
def test_calls_left_follow_the_limit_period(create_pad, limit_period, left_in_hand_2):
    pad = create_pad(call_limit=3, call_limit_per=limit_period)
    pad.send_command(KEEPER_ID, commands.CountCalls(1, 0, 2))
    entries = pad.get_snapshot().players[0].entries
    assert [entry.calls_left for entry in entries[:2]] == [1, left_in_hand_2]


def test_last_score_ends_the_game(create_pad):
    pad = create_pad(hands=[{"deal": 7, "sets": 1}])
    pad.enter_scores(1, 0, 1, 2)
    assert pad.get_snapshot().current_hand_number is None
    assert pad.room.build_overview().is_over


def test_only_the_current_keeper_can_write(create_pad):
    pad = create_pad()
    assert pad.expect_error("Bob", commands.Score(1, 0, 5)).key == "not-keeper"
    token = pad.send_command(KEEPER_ID, commands.CreateTransferToken()).token
    pad.send_command("Bob", commands.RedeemTransferToken(token))
    pad.send_command("Bob", commands.Score(1, 0, 7))
    assert pad.get_snapshot().scores.totals == [7, 0, 0]
    assert pad.expect_error(KEEPER_ID, commands.Score(1, 0, 5)).key == "not-keeper"


@pytest.mark.parametrize(
    ("command", "expected_key"),
    [
        (commands.Score(1, 3, 5), "no-such-player"),
        (commands.SetDealer(1, 3), "no-such-player"),
        (commands.Score(8, 0, 5), "no-such-hand"),
        (commands.Score(1, 0, cards=["1X"]), "unreadable"),
        (commands.AddPlayer(9, "bob", 1), "name-taken"),
        (commands.AddPlayer(9, "Di", 8), "no-such-hand"),
        (commands.AddPlayer(9, "Di", 0), "no-such-hand"),
        (commands.ReseatPlayers([1, 7], [7, 1]), "no-such-player"),
        (commands.CheckContract(8, ["AS"]), "no-such-hand"),
        (commands.CheckContract(1, ["AS"] * 3), "too-many"),
        (commands.RedeemTransferToken("wrong"), "bad-ticket"),
        (commands.StartGame(), "not-a-table"),
        (commands.RequestHint(), "not-a-table"),
    ],
)
def test_invalid_command_is_refused_with_its_key(create_pad, command, expected_key):
    assert create_pad(max_players=3).expect_error(KEEPER_ID, command).key == expected_key


def test_watcher_can_check_a_contract(create_pad):
    command = commands.CheckContract(1, "9S 9H 9D 4C 4D 4H KS".split())
    result = create_pad().send_command(WATCHER_ID, command)
    assert (result.makes_contract, len(result.opening), result.remaining_cards) == (True, 2, ["KS"])
    assert str(result.reason) == "These cards make two sets."


def test_score_rows_have_every_score(create_pad):
    pad = create_pad(["Zoë", "=1+1"])
    pad.enter_scores(1, 30, -5)
    pad.send_command(KEEPER_ID, commands.AddPlayer(9, 'Di "D"', first_hand=2))
    pad.enter_scores(2, 7)
    assert encode_csv(pad.room.export_score_rows(), str).decode().splitlines() == [
        '\ufeff"Hand","Contract","Zoë","\'=1+1","Di ""D"""',
        '"Start",,0,0,30',
        '1,"two sets",30,-5,',
        '2,"a set and a run",7,,',
        '"Total",,37,-5,30',
    ]
