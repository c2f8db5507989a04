"""The row that the expert's network reads."""

from random import Random

import pytest

from mayi import COMPILED, Game
from mayi.bots.features.decision import DecisionEncoder
from mayi.bots.features.hand import Hand
from mayi.bots.features.rules import get_rule_features
from mayi.bots.features.spec import CANDIDATE_SIZE, CANDIDATES_OFFSET
from mayi.bots.features.standings import Standings
from mayi.bots.neural.candidates import list_candidates
from mayi.bots.neural.forced_moves import find_forced_move
from mayi.cards import parse_cards
from tests.conftest import FULL
from tests.support.positions import build_position, iterate_decisions
from tests.support.random_rules import generate_playable_rules


def encode_view(view, plays_to_win=True):
    return DecisionEncoder(view).encode_row(list_candidates(view, True), plays_to_win)


def build_next_hands(view):
    table = DecisionEncoder(view).table
    hand = Hand(list(view.held), 8, table.rules, table.open_ends, table)
    return {str(item.move): item.build_next_hand(hand) for item in list_candidates(view, True)}


def build_scored_view(totals, hand_number=7):
    scores = [totals, *[[0] * len(totals)] * (hand_number - 2)]
    return build_position(["2D", "3D", "4D", "5D"], hand=hand_number, scores=scores).view(0)


@pytest.mark.parametrize("seed", range(300 if FULL else 20 if COMPILED else 2))
def test_row_has_one_size_under_random_rules_and_table_sizes(seed):
    rng = Random(seed)
    rules = generate_playable_rules(rng)
    game = Game(rules, rng.randint(rules.min_players, rules.max_players), seed)
    sizes = set()
    for _, (view, _) in zip(
        range(400), iterate_decisions(game, ["steady", "random"]), strict=False
    ):
        if find_forced_move(view) is None:
            sizes.add(len(encode_view(view)) - CANDIDATE_SIZE * len(list_candidates(view, True)))
    assert sizes == {CANDIDATES_OFFSET}


def test_each_pickup_leaves_its_own_hand_and_a_call_adds_the_penalty_cards():
    rules = {"turn_player_calls": True, "call_cost": 2}
    hands = build_next_hands(build_position(["5S 5H 9S 9H 9D KC 2D"], rules, discards="5C").view(0))
    assert {
        move: (len(hand.held), hand.turn_size, hand.estimate.missing_count)
        for move, hand in hands.items()
    } == {"draw": (7, 8, 1), "take": (8, 8, 0), "call": (8, 11, 0)}


def test_discard_can_break_the_contract_and_an_opening_leaves_only_deadwood():
    hands = build_next_hands(build_position(["5S 5H 5C 9S 9H 9D KC 2D"], phase="play").view(0))
    assert [hands[f"discard {card}"].estimate.missing_count for card in ("KC", "5S")] == [0, 1]
    (opened_hand,) = (hand for move, hand in hands.items() if move.startswith("down"))
    assert opened_hand.estimate is None
    assert sorted(opened_hand.deadwood) == sorted(parse_cards("KC 2D"))


def test_standings_change_the_row_only_if_the_seat_plays_to_win():
    leading, trailing = build_scored_view([0, 90, 90, 90]), build_scored_view([90, 0, 90, 90])
    assert encode_view(leading) != encode_view(trailing)
    assert encode_view(leading, plays_to_win=False) == encode_view(trailing, plays_to_win=False)


def test_deviation_grows_with_the_hands_left():
    views = [build_scored_view([0, 90, 90, 90], hand_number) for hand_number in (7, 6, 3)]
    standings = [Standings(view, get_rule_features(view.hand_rules)) for view in views]
    assert [item.hands_left for item in standings] == [1, 2, 5]
    assert [item.deviation for item in standings] == [48, 62, 86]
