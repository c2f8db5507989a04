"""A table under the options that change melds, turns, scoring and progress."""

import pytest

from mayi.schemas import commands

OPENING = [(0, "set", "9D 9H 9C"), (0, "set", "QS QD QC")]


def test_player_chooses_the_rank_of_a_set_of_jokers(create_turn):
    table = create_turn("JK JK JK 8S 8H 8D KS 7C", rules={"all_wild_melds": True})
    assert len(table.lay_cards("Ann", "JK JK JK").arrangements) == 13
    table.lay_cards("Ann", "JK JK JK", 8)
    table.lay_cards("Ann", "8S 8H 8D")
    assert table.get_private("Ann").draft_melds[0].stands_for == ["9", "9", "9"]


def test_player_who_is_down_lays_a_further_meld(create_turn):
    table = create_turn("7S 7H 7D 5C 6C KS", rules={"new_melds": True}, melds=OPENING)
    table.lay_cards("Ann", "7S 7H 7D")
    assert table.get_held_cards("Ann") == {"5C", "6C", "KS"}


def test_lay_off_all_includes_further_melds(create_turn):
    table = create_turn("7S 7H 7D 7C 9S KS 6D", rules={"new_melds": True}, melds=OPENING)
    assert table.get_private("Ann").lay_off_count == 5
    table.lay_off_cards("Ann")
    assert table.get_held_cards("Ann") == {"KS", "6D"}


def test_ambiguous_card_on_a_meld_returns_the_choices(create_turn):
    melds = [(0, "set", "9D 9H 9C"), (0, "run", "4C 5C 6C 7C")]
    table = create_turn("JK KS 3D", 2, {"playable_discard": "shanghai"}, melds)
    result = table.send_command("Ann", commands.PlayOnMeld(table.get_state_token("Ann"), "JK", 2))
    assert [move.notation for move in result.moves] == ["add JK 2 low", "add JK 2 high"]


def test_turn_is_drafted_while_the_others_are_asked(create_table):
    hands = ["7S 7H 7D 8S 8H 8D KS", "4D 9S QH", "5H 10C JS", "6S 6D AC"]
    table = create_table(rules={"call_window": "after-draw"}, hands=hands)
    table.play_moves("Ann", "draw", "down 7S 7H 7D / 8S 8H 8D")
    discard = commands.PlayMove(table.get_state_token("Ann"), "discard KS")
    assert table.expect_error("Ann", discard).key == "calls-open"
    table.answer_call("Bob", "call")
    table.play_moves("Ann", "discard KS")
    assert len(table.get_snapshot().board.melds) == 2


def test_turn_ends_when_the_last_card_cannot_be_laid(create_turn):
    table = create_turn("9S KS", rules={"last_card": "laid"}, melds=OPENING)
    table.play_moves("Ann", "add 9S 1")
    snapshot = table.get_snapshot()
    assert (snapshot.board.turn_seat, snapshot.log[0].kind) == (1, "no-discard")


def test_hand_summary_explains_the_bonuses_and_the_multiplier(create_turn):
    rules = {"out_bonus": 10, "no_wild_bonus": 50, "one_turn_multiplier": 2}
    table = create_turn("7S 7H 7D 8S 8H 8D KS", rules=rules)
    table.play_moves("Ann", "down 7S 7H 7D / 8S 8H 8D", "discard KS")
    assert [str(note) for note in table.get_snapshot().hand_summary.score_notes] == [
        "Going out scores \N{MINUS SIGN}10.",
        "Going down and out in one turn with no wild scores \N{MINUS SIGN}50.",
        "The winner went down and out in one turn, so the others\N{RIGHT SINGLE QUOTATION MARK} "
        "points are multiplied by 2.",
    ]


def test_each_seat_sees_its_own_contract(create_table):
    table = create_table(rules={"progress": "own"}, hand=3, contracts="1 3 2 1")
    snapshot = table.get_snapshot("Bob")
    assert (snapshot.board.contract.hand_number, snapshot.board.contract.contract_number) == (3, 3)
    assert [seat.contract.contract_number for seat in snapshot.seats] == [1, 3, 2, 1]
    assert snapshot.scores.places == [3, 1, 2, 3]


@pytest.mark.parametrize(
    ("contract", "cards", "count"), [({"sets": 1}, 3, 13), ({"runs": 1}, 4, 44)]
)
def test_every_name_is_offered_for_an_opening_of_one_wild_meld(create_turn, contract, cards, count):
    rules = {"all_wild_melds": True, "ace": "either", "hands": [{"deal": 7} | contract]}
    table = create_turn("JK JK JK JK KS 7C", rules=rules)
    assert len(table.lay_cards("Ann", "JK " * cards).arrangements) == count


def test_opening_with_a_wild_meld_asks_for_its_name(create_turn):
    table = create_turn("JK JK JK 8S 8H 8D KS 7C", rules={"all_wild_melds": True})
    arrangements = table.lay_cards("Ann", "JK JK JK 8S 8H 8D").arrangements
    names = {meld.stands_for[0] for melds in arrangements for meld in melds if all(meld.stands_for)}
    assert len(names) >= 12


@pytest.mark.parametrize(
    ("swapped_wild", "expected"),
    [
        ("same-meld", {"swap 7C 2 to 2 low", "swap 7C 2 to 2 high"}),
        ("end-only", {"swap 7C 2 to 2 high"}),
        ("other-meld", {"swap 7C 2 to 1"}),
    ],
)
def test_only_the_allowed_targets_of_a_freed_wild_are_listed(create_turn, swapped_wild, expected):
    rules = {"swap": "runs", "swap_by": "down", "swapped_wild": swapped_wild}
    table = create_turn("7C KS 3D", 2, rules, [(0, "set", "9D 9H 9C"), (0, "run", "4C 5C 6C JK")])
    moves = table.get_private("Ann").legal_moves
    assert {move.notation for move in moves if move.kind == "swap"} == expected


def test_first_round_is_finished_after_a_player_goes_out(create_turn):
    table = create_turn("7S 7H 7D 8S 8H 8D KS", rules={"finish_first_round": True})
    table.play_moves("Ann", "down 7S 7H 7D / 8S 8H 8D", "discard KS")
    assert table.get_snapshot().log[0].kind == "out-early"
    table.play_moves("Bob", "take", "discard QH")
    table.play_moves("Cy", "take", "discard JS")
    assert table.get_snapshot().hand_summary.winner_seat == 0


def test_turn_player_calls_the_first_card_only_if_the_rules_allow_it(create_table):
    table = create_table(rules={"turn_player_calls": True, "call_cost": 1})
    table.play_moves("Ann", "call")
    assert {"KH", "2S"} <= table.get_held_cards("Ann")
    table = create_table(rules={"turn_player_calls": True, "call_first_card": False})
    assert [move.kind for move in table.get_private("Ann").legal_moves] == ["take", "draw"]
    assert table.get_private("Bob").call_status.refusal
