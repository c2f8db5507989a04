import pytest

from mayi.schemas import commands

MAX_ITERATIONS = 200


def follow_tip(table, uses_lay_off_all):
    """Make the move that the current tip asks for. If it is not legal yet, advance the clock."""
    snapshot = table.get_snapshot("Ann")
    tip, private = snapshot.tutorial_tip, snapshot.private
    moves = [m for m in private.legal_moves if (m.kind, m.card) == (tip.move_kind, tip.card)]
    if tip.move_kind == "call":
        table.answer_call("Ann", "call")
    elif tip.move_kind == "down":
        cards = [card for meld in private.suggested_opening for card in meld.cards]
        table.lay_cards("Ann", " ".join(cards), arrangement_index=0)
    elif tip.move_kind == "add" and uses_lay_off_all:
        table.lay_off_cards("Ann")
    elif moves:
        table.play_moves("Ann", moves[0].notation)
    else:
        table.advance_time(0.5)


@pytest.mark.parametrize("uses_lay_off_all", [False, True])
def test_following_the_tips_wins_the_hand(tutorial, uses_lay_off_all):
    tip_ids = []
    for _ in range(MAX_ITERATIONS):
        snapshot = tutorial.get_snapshot("Ann")
        tip_ids.append(snapshot.tutorial_tip.id)
        if snapshot.stage == "over":
            break
        follow_tip(tutorial, uses_lay_off_all)
    expected = "draw discard watch call called draw-again down after-down others take add".split()
    expected += ["score"] if uses_lay_off_all else ["add-more", "score"]
    assert list(dict.fromkeys(tip_ids)) == expected
    assert tutorial.get_snapshot().hand_summary.winner_seat == 0
    assert tutorial.expect_error("Ann", commands.CreateRematch()).key == "not-over"


def test_commands_outside_the_script_are_refused(tutorial):
    def get_move_error_key(move):
        command = commands.PlayMove(tutorial.get_state_token("Ann"), move)
        return tutorial.expect_error("Ann", command).key

    assert get_move_error_key("take") == "lesson"
    assert tutorial.expect_error("Ann", commands.ProposeVote("last-hand")).key == "lesson"
    seat_request = commands.RequestSeat(tutorial.get_seat_id("Robin"), "Eve")
    assert tutorial.expect_error("Eve", seat_request).key == "lesson"
    tutorial.play_moves("Ann", "draw")
    tutorial.advance_time(5)
    assert get_move_error_key("discard 9S") == "lesson"
    tutorial.play_moves("Ann", "discard KH")
    tutorial.advance_time(600)
    assert tutorial.get_snapshot().board.call_window.card == "9D"
    pass_command = commands.AnswerCall(tutorial.window_id, "pass")
    assert tutorial.expect_error("Ann", pass_command).key == "lesson"


@pytest.mark.parametrize("first_discard", ["KH", "QS"])
@pytest.mark.parametrize("nines", ["9S 9H 9D", "9S 9D 9C", "9S 9H 9D 9C"])
def test_any_correct_move_leads_to_the_end(tutorial, first_discard, nines):
    for _ in range(MAX_ITERATIONS):
        snapshot = tutorial.get_snapshot("Ann")
        if snapshot.stage == "over":
            break
        tip, legal_moves = snapshot.tutorial_tip, snapshot.private.legal_moves
        if tip.id == "discard" and legal_moves:
            tutorial.play_moves("Ann", f"discard {first_discard}")
        elif tip.id == "down" and legal_moves:
            tutorial.play_moves("Ann", f"down {nines} / 4C 5C 6C JK")
        elif (tip.move_kind, tip.card) == ("add", ""):
            tutorial.play_moves("Ann", f"discard {snapshot.private.held_cards[0]}")
        else:
            follow_tip(tutorial, uses_lay_off_all=False)
    assert tutorial.get_snapshot().hand_summary.winner_seat == 0
