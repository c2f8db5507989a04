"""Several seats on one device. Ann's client id owns her seat and those of her guests."""

import pytest

from mayi.rooms.owner_transfer import transfer_room
from mayi.rooms.serialization import restore_room
from mayi.schemas import commands
from mayi.schemas.stored import HandOrder, PlayerLink
from tests.support.positions import build_melds
from tests.support.table_driver import DEFAULT_HANDS

DEVICE = "Ann"


@pytest.fixture
def create_shared_table(create_lobby):
    """Seats Ann, then `guests`, then `others`, which are names or bot levels."""

    def build_table(guests=("Bob", "Cy"), others=("Di",), rules=None, **position):
        table = create_lobby([DEVICE], rules)
        for name in guests:
            table.send_command(DEVICE, commands.AddGuest(name))
        for name in others:
            if name.islower():
                table.send_command(DEVICE, commands.AddBot(name))
            else:
                table.send_command(name, commands.TakeSeat(name))
        table.start_from_position(**position)
        return table

    return build_table


def reveal_hand(table, name):
    table.send_command(DEVICE, commands.RevealHand(table.get_seat_id(name)))


def send_as(table, name, command):
    return table.send_command(DEVICE, command, table.get_seat_id(name))


def play_move(table, name, move):
    send_as(table, name, commands.PlayMove(table.get_state_token(DEVICE), move))


def start_turn(table, name):
    table.send_command(DEVICE, commands.PassAloud(table.window_id))
    reveal_hand(table, name)


def assert_covered(table):
    assert table.get_snapshot(DEVICE).shared_device.revealed_seat_id == 0
    content = table.received_snapshots[DEVICE][-1].decode()
    public_content = table.received_snapshots["watcher"][-1].decode()
    quoted_cards = [f'"{card}"' for card in " ".join(DEFAULT_HANDS).split()]
    assert [card for card in quoted_cards if card in content and card not in public_content] == []


def list_owners(table):
    return [seat.owner for seat in table.state.seats]


def test_hand_is_sent_only_from_its_reveal_to_the_end_of_the_turn(create_shared_table):
    table = create_shared_table()
    assert_covered(table)
    start_turn(table, "Ann")
    assert table.get_held_cards(DEVICE) == {"3C", "8H", "KS"}
    play_move(table, "Ann", "take")
    play_move(table, "Ann", "discard 3C")
    assert_covered(table)
    reveal_hand(table, "Bob")
    assert table.get_held_cards(DEVICE) == {"4D", "9S", "QH"}
    table.disconnect_client(DEVICE)
    assert_covered(table)


def test_seat_of_another_client_is_neither_revealed_nor_played(create_shared_table):
    table = create_shared_table(turn=3)
    reveal_hand(table, "Di")
    assert_covered(table)
    table.send_command("watcher", commands.RevealHand(table.get_seat_id("Ann")))
    assert table.get_private("watcher") is None
    move = commands.PlayMove(table.get_state_token("Di"), "draw")
    assert table.expect_error(DEVICE, move, table.get_seat_id("Di")).key == "not-seated"
    assert table.expect_error(DEVICE, commands.RequestHint()).key == "hand-covered"


def test_call_has_no_timeout_and_an_uncovered_card_covers_the_hand(create_shared_table):
    table = create_shared_table(others=["easy"], rules={"call_limit": 3}, discards="KH 9D")
    send_as(table, "Cy", commands.AnswerCall(table.window_id, "call"))
    reveal_hand(table, "Ann")
    play_move(table, "Ann", "draw")
    table.advance_time(3600)
    assert_covered(table)
    assert [seat.is_awaited for seat in table.get_snapshot().seats] == [False, True, True, False]
    start_turn(table, "Ann")
    assert [entry.name for entry in table.list_log_entries("won")] == ["Cy"]


def test_late_pass_does_not_answer_the_next_discard(create_shared_table):
    table = create_shared_table(turn=3)
    old_window_id = table.window_id
    reveal_hand(table, "Cy")
    table.play_moves("Di", "take", "discard AC")
    assert_covered(table)
    table.send_command(DEVICE, commands.PassAloud(old_window_id))
    local_seats = table.get_snapshot(DEVICE).shared_device.seats
    assert [seat.call_answer for seat in local_seats] == [None, "none", "none"]


def test_catch_is_asked_aloud(create_shared_table):
    table = create_shared_table(
        others=[],
        rules={"playable_discard": "shanghai"},
        hands=["9S KS 3C", *DEFAULT_HANDS[1:3]],
        phase="play",
        melds=build_melds(0, "9D 9H 9C", "QS QD QC"),
    )
    reveal_hand(table, "Ann")
    play_move(table, "Ann", "discard 9S")
    table.advance_time(3600)
    window_id = table.get_snapshot().board.catch_window.id
    send_as(table, "Cy", commands.AnswerCatch(window_id, "catch", 1))
    table.send_command(DEVICE, commands.PassAloud(window_id))
    assert [entry.name for entry in table.list_log_entries("caught")] == ["Cy"]
    assert_covered(table)


def test_hint_and_hand_order_are_those_of_the_named_seat(create_shared_table):
    table = create_shared_table()
    assert send_as(table, "Ann", commands.RequestHint()).move.kind in ("take", "draw")
    assert send_as(table, "Cy", commands.RequestHint()).move.kind in ("call", "pass")
    order = HandOrder(1, ["QH", "4D", "9S"], None)
    send_as(table, "Bob", commands.SaveHandOrder(order))
    assert_covered(table)
    for name, expected_order in [("Ann", None), ("Bob", order)]:
        reveal_hand(table, name)
        assert table.get_snapshot(DEVICE).shared_device.hand_order == expected_order


@pytest.mark.parametrize("is_guest_moved", [False, True])
def test_seats_of_one_device_are_one_approver(create_shared_table, is_guest_moved):
    table = create_shared_table()
    approver_ids = [DEVICE]
    if is_guest_moved:
        token = send_as(table, "Bob", commands.CreateTransferToken()).token
        table.send_command("phone", commands.RedeemTransferToken(token))
        approver_ids.append("phone")
    table.disconnect_client("Di")
    table.approve_request(table.request_seat("visitor", "Di"), *approver_ids)
    assert table.get_snapshot("visitor").watcher_status.reserved_seat == 3
    assert table.get_private("visitor") is None


def test_device_alone_neither_ends_nor_resumes_a_game(create_shared_table):
    table = create_shared_table(guests=["Bob"], others=["Cy", "Di"])
    table.send_command(DEVICE, commands.ProposeVote("finish"))
    assert table.get_snapshot().vote.undecided_seats == [2, 3]
    table.send_command(DEVICE, commands.WithdrawVote(table.state.ballot.id))
    assert table.get_snapshot().vote is None
    table.send_command(DEVICE, commands.SetPaused(True))
    for name in ("Cy", "Di"):
        table.disconnect_client(name)
    assert table.expect_error(DEVICE, commands.SetPaused(False)).key == "no-quorum"
    table.connect_client("Cy")
    table.send_command(DEVICE, commands.SetPaused(False))


def test_one_answer_votes_and_confirms_for_the_device(create_shared_table):
    table = create_shared_table(others=["easy"])
    send_as(table, "Ann", commands.SetBotSubstitute(table.get_seat_id("Ann"), True))
    table.send_command(DEVICE, commands.ProposeVote("end-hand"))
    snapshot = table.get_snapshot(DEVICE)
    assert snapshot.seats[snapshot.viewer_seat].is_awaited
    table.send_command(DEVICE, commands.ConfirmReady(1))
    assert table.state.hand == 2
    assert table.get_private(DEVICE) is None

    table.send_command(DEVICE, commands.ProposeVote("finish"))
    table.send_command(DEVICE, commands.CreateRematch())
    rematch = restore_room(table.load_row(table.state.rematch))
    assert rematch.is_started
    assert [seat.is_guest for seat in rematch.table.state.seats] == [False, True, True, False]


def test_seats_move_together_or_singly_and_only_to_their_own_group(create_shared_table):
    table = create_shared_table()
    token = table.send_command(DEVICE, commands.CreateTransferToken()).token
    assert table.expect_error("Di", commands.RedeemTransferToken(token)).key == "seated"
    table.send_command("tablet", commands.RedeemTransferToken(token))
    assert list_owners(table) == ["tablet", "tablet", "tablet", "Di"]
    assert table.get_private("tablet") is None
    for source_id, target_id in [("tablet", "phone"), ("phone", "tablet")]:
        seat_id = table.get_seat_id("Bob")
        token = table.send_command(source_id, commands.CreateTransferToken(), seat_id).token
        table.send_command(target_id, commands.RedeemTransferToken(token))
        assert list_owners(table) == ["tablet", target_id, "tablet", "Di"]


@pytest.mark.parametrize("command", [commands.CreateTransferToken(), commands.LeaveTable()])
def test_last_seat_stays_covered_for_the_hand_in_which_the_other_left(create_shared_table, command):
    table = create_shared_table(guests=["Bob"], others=["Cy"])
    reveal_hand(table, "Bob")
    if result := send_as(table, "Bob", command):
        table.send_command("phone", commands.RedeemTransferToken(result.token))
        assert table.get_held_cards("phone") == {"4D", "9S", "QH"}
    assert_covered(table)
    reveal_hand(table, "Ann")
    assert table.get_held_cards(DEVICE) == {"3C", "8H", "KS"}
    table.deal_next_hand()
    assert table.get_snapshot(DEVICE).shared_device is None


def test_every_seat_follows_the_device_to_a_new_address(create_shared_table):
    table = create_shared_table()
    table.disconnect_client(DEVICE)
    client_ids = {"old_client_id": DEVICE, "new_client_id": "new"}
    context = table.build_context()
    link = PlayerLink("", 0, "Di")
    table.apply_change(lambda room: transfer_room(room, context, **client_ids, link=link))
    table.deal_next_hand()
    assert list_owners(table) == ["new", "new", "new", "Di"]


def test_device_reclaims_a_seat_beside_those_that_it_kept(create_shared_table):
    table = create_shared_table()
    table.disconnect_client(DEVICE)
    table.approve_request(table.request_seat("visitor", "Bob"), "Di")
    table.deal_next_hand()
    assert list_owners(table) == [DEVICE, "visitor", DEVICE, "Di"]
    assert table.get_snapshot(DEVICE).watcher_status.claimed_seat == 1
    table.send_command(DEVICE, commands.ReclaimSeat())
    assert list_owners(table) == [DEVICE, DEVICE, DEVICE, "Di"]


def test_guests_are_added_once_and_leave_singly_or_together(create_lobby, create_shared_table):
    table = create_lobby(["Di", DEVICE])
    request = commands.Request("other-tab", 1, commands.AddGuest("Bob"))
    assert [table.send_request(DEVICE, request) for _ in range(2)] == [None, None]
    assert table.expect_error(DEVICE, commands.AddGuest("Di")).key == "name-taken"
    assert table.expect_error("watcher", commands.AddGuest("Eve")).key == "not-seated"
    table.send_command(DEVICE, commands.AddGuest("Cy"))
    send_as(table, "Bob", commands.LeaveTable())
    assert table.list_seat_names() == ["Di", "Ann", "Cy"]
    table.send_command(DEVICE, commands.LeaveTable())
    assert table.list_seat_names() == ["Di"]
    assert create_shared_table().expect_error(DEVICE, commands.AddGuest("Eve")).key == "started"
