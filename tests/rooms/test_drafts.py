import pytest

from mayi.schemas import commands

CLUB_RUN = [(0, "run", "4C 5C 6C 7C")]


def format_melds(melds):
    return [" ".join(meld.cards) for meld in melds]


def expect_lay_error(table, cards, arrangement_index=None):
    command = commands.LayCards(table.get_state_token("Ann"), cards.split(), arrangement_index)
    return table.expect_error("Ann", command)


def test_opening_is_private_until_the_discard(create_turn):
    table = create_turn("9S 9H 9D 4C 4D 4H KS 2C")
    snapshots_before = table.get_snapshot("Bob"), table.get_snapshot()
    table.lay_cards("Ann", "4C 9S 4D 9H 4H 9D")
    assert table.get_held_cards("Ann") == {"KS", "2C"}
    assert len(table.get_private("Ann").draft_melds) == 2
    assert (table.get_snapshot("Bob"), table.get_snapshot()) == snapshots_before
    table.play_moves("Ann", "discard KS")
    snapshot = table.get_snapshot()
    assert [entry.kind for entry in snapshot.log[:2]] == ["discard", "down"]
    assert (len(snapshot.board.melds), snapshot.seats[0].card_count) == (2, 1)


def test_suggested_opening_notation_lays_the_suggested_melds(create_turn):
    table = create_turn("9S 9H 9D 4C 5C 6C 7C KS 2C", hand_number=2)
    private = table.get_private("Ann")
    assert format_melds(private.suggested_opening) == ["9S 9H 9D", "4C 5C 6C 7C"]
    table.play_moves("Ann", private.suggested_opening_notation)
    assert table.get_private("Ann").draft_melds == private.suggested_opening
    assert table.get_private("Ann").suggested_opening_notation == ""


def test_opening_can_be_laid_meld_by_meld_and_undone(create_turn):
    table = create_turn("9S 9H 9D 4C 5C 6C 7C KS 2C", hand_number=2)
    initial_cards = table.get_held_cards("Ann")
    table.lay_cards("Ann", "7C 4C 6C 5C")
    assert format_melds(table.get_private("Ann").pending_melds) == ["4C 5C 6C 7C"]
    discard = commands.PlayMove(table.get_state_token("Ann"), "discard KS")
    assert table.expect_error("Ann", discard).key == "opening-unfinished"
    table.undo_draft("Ann")
    assert table.get_held_cards("Ann") == initial_cards
    table.lay_cards("Ann", "7C 4C 6C 5C")
    table.lay_cards("Ann", "9S 9H 9D")
    assert table.get_private("Ann").is_down
    assert expect_lay_error(table, "KS").key == "already-down"
    table.undo_draft("Ann")
    assert (table.get_held_cards("Ann"), table.get_private("Ann").is_down) == (initial_cards, False)
    undo = commands.UndoDraft(table.get_state_token("Ann"))
    assert table.expect_error("Ann", undo).key == "nothing-to-undo"


def test_ambiguous_wild_returns_choices_and_changes_nothing(create_turn):
    table = create_turn("9S 9H 9D 4C 5C 6C JK KS 2C", hand_number=2)
    room_before = table.room
    choices = [format_melds(melds) for melds in table.lay_cards("Ann", "JK 4C 5C 6C").arrangements]
    assert sorted(choices) == [["4C 5C 6C JK"], ["JK 4C 5C 6C"]]
    assert table.room is room_before
    assert expect_lay_error(table, "JK 4C 5C 6C", arrangement_index=2).key == "stale"
    table.lay_cards("Ann", "JK 4C 5C 6C", choices.index(["JK 4C 5C 6C"]))
    assert table.get_private("Ann").pending_melds[0].stands_for == ["3C", "", "", ""]


@pytest.mark.parametrize(
    ("cards", "expected_key"),
    [
        ("9S 9H 9D", "contract-lacking"),
        ("", "contract-lacking"),
        ("9S 9H", "set-too-short"),
        ("9S 9S 9S", "not-held"),
        ("9S 9X", "unreadable"),
    ],
)
def test_invalid_cards_are_refused_with_their_key(create_turn, cards, expected_key):
    table = create_turn("9S 9H 9D 4C 4D 5H KS 2C")
    assert table.get_private("Ann").missing_count == 1
    assert expect_lay_error(table, cards).key == expected_key


@pytest.mark.parametrize(
    ("held", "cards", "expected_ending"),
    [
        ("9S 9H 9D 4C 4D 4H KS", "", "two sets, all at once."),
        ("9S 9H 9D 4C 4D 5H KS", "9S 9H 9D", "two sets, all at once, and you lack 1 card."),
        ("9S 9H 9D 4C 3D 5H KS", "9S 9H 9D", "two sets, all at once, and you lack 2 cards."),
        ("9S 9H 9D 4C 4D 4H KS 10C", "9S 9H 10C 9D 4C 4D 4H", "the ten of clubs, they would be."),
        ("9S 9H 9D 4C 4D 4H KS 10C", "9S 9H 10C KS 4C 4D 4H", "Try laying one meld at a time."),
    ],
)
def test_invalid_opening_message_explains_the_fault(create_turn, held, cards, expected_ending):
    assert str(expect_lay_error(create_turn(held), cards).message).endswith(expected_ending)


def test_opening_with_an_extra_card_has_the_wrong_contract_key(create_turn):
    table = create_turn("9S 9H 9D 4C 4D 4H KS 10C")
    assert expect_lay_error(table, "9S 9H 9D 4C 4D 4H KS").key == "wrong-contract"


def test_cards_cannot_be_laid_out_of_turn_or_before_the_draw(create_table):
    table = create_table()
    lay_by_bob = commands.LayCards(table.get_state_token("Bob"), ["4D"])
    assert table.expect_error("Bob", lay_by_bob).key == "not-your-turn"
    assert expect_lay_error(table, "3C").key == "draw-first"


def test_move_with_an_old_state_token_is_stale(create_table):
    table = create_table()
    old_token = table.get_state_token("Ann")
    table.play_moves("Ann", "take")
    assert table.expect_error("Ann", commands.PlayMove(old_token, "discard 3C")).key == "stale"


def test_lay_off_all_orders_the_additions_and_is_one_undo_group(create_turn):
    table = create_turn("9C 8C KS 2D", melds=CLUB_RUN)
    assert table.get_private("Ann").lay_off_count == 2
    table.lay_off_cards("Ann")
    assert table.get_held_cards("Ann") == {"KS", "2D"}
    lay_off = commands.LayOffAll(table.get_state_token("Ann"))
    assert table.expect_error("Ann", lay_off).key == "nothing-fits"
    table.undo_draft("Ann")
    assert table.get_held_cards("Ann") == {"9C", "8C", "KS", "2D"}


def test_going_out_commits_the_draft_and_the_next_deal_waits_for_everyone(create_turn):
    table = create_turn("9C 8C", melds=CLUB_RUN)
    table.play_moves("Ann", "add 8C 1", "add 9C 1")
    snapshot = table.get_snapshot("Bob")
    assert (snapshot.stage, snapshot.private) == ("between-hands", None)
    assert (snapshot.hand_summary.winner_seat, snapshot.hand_summary.points) == (0, [0, 25, 25])
    assert (snapshot.log[0].kind, snapshot.log[0].name) == ("out", "Ann")
    table.send_command("Ann", commands.ConfirmReady(1))
    table.send_command("Bob", commands.ConfirmReady(1))
    table.send_command("Cy", commands.ConfirmReady(7))
    table.advance_time(3600)
    assert [seat.is_awaited for seat in table.get_snapshot().seats] == [False, False, True]
    table.send_command("Cy", commands.ConfirmReady(1))
    assert table.get_snapshot().board.contract.hand_number == 2


def test_swap_is_private_until_the_discard(create_turn):
    rules = {"swap": "runs", "swapped_wild": "keep"}
    melds = [(0, "set", "9S 9H 9D"), (1, "run", "4C 5C JK 7C")]
    table = create_turn("6C KS 2D", rules=rules, melds=melds)
    table.play_moves("Ann", "swap 6C 2")
    assert table.get_held_cards("Ann") == {"JK", "KS", "2D"}
    assert format_melds(table.get_snapshot("Bob").board.melds)[1] == "4C 5C JK 7C"
    table.play_moves("Ann", "discard KS")
    assert format_melds(table.get_snapshot("Bob").board.melds)[1] == "4C 5C 6C 7C"


def test_hint_follows_the_draft_and_is_logged_once(create_turn):
    table = create_turn("9S 9H 9D 4C 4D 4H KS 2C")
    table.lay_cards("Ann", "4C 9S 4D 9H 4H 9D")
    assert len(table.room.build_hint_view("Ann").held) == 2
    for _ in range(2):
        assert table.send_command("Ann", commands.RequestHint()).move.kind == "discard"
    assert [entry.name for entry in table.list_log_entries("hint")] == ["Ann"]
    assert table.expect_error("Bob", commands.RequestHint()).key == "nothing-to-decide"
    table.send_command("Ann", commands.SetHints(False))
    assert table.expect_error("Ann", commands.RequestHint()).key == "no-hints"


@pytest.mark.parametrize("name", ["Bob", "Cy", "Di"])
def test_call_hint_is_refused_if_the_draw_would_end_the_hand(create_table, name):
    table = create_table(rules={"restocks": 0}, stock="")
    assert table.expect_error(name, commands.RequestHint()).key == "nothing-to-decide"


def test_hint_completes_a_half_laid_opening(create_turn):
    table = create_turn("9S 9H 9D 4C 5C 6C 7C 8C KS 2H", hand_number=2)
    table.lay_cards("Ann", "5C 6C 7C 8C")
    hint = table.send_command("Ann", commands.RequestHint())
    assert hint.melds == [["9S", "9H", "9D"], ["5C", "6C", "7C", "8C"]]
    table.play_moves("Ann", hint.move.notation)
    assert table.get_held_cards("Ann") == {"4C", "KS", "2H"}
