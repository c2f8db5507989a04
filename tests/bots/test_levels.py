"""Behaviour that the bot levels have in common."""

import pickle
from random import Random

import pytest

from mayi import Game, Rules, bots
from mayi.rules import PRESETS
from tests.conftest import FULL
from tests.support.positions import (
    build_melds,
    build_position,
    choose_move,
    iterate_decisions,
    load_one_hand_rules,
    play_game,
)
from tests.support.random_rules import generate_playable_rules

MIXED_TABLE = ["expert", "easy", "steady", "rival"]

all_levels = pytest.mark.parametrize("level", bots.LEVELS)
card_counting_levels = pytest.mark.parametrize("level", ["steady", "expert"])


@pytest.mark.parametrize("preset", PRESETS)
def test_bots_go_down_in_last_hand_at_largest_table(preset):
    rules = load_one_hand_rules(preset, Rules.preset(preset).hand_count)
    game = play_game(Game(rules, rules.max_players, 1), MIXED_TABLE, effort=0)
    assert game.results[0].melds


@pytest.mark.parametrize("seed", range(600 if FULL else 12))
def test_bots_finish_game_with_legal_moves_under_random_rules(seed):
    rng = Random(seed)
    rules = generate_playable_rules(rng)
    game = Game(rules, rng.randint(rules.min_players, rules.max_players), seed)
    play_game(game, MIXED_TABLE, effort=bots.DEFAULT_EFFORT // 20)
    extra_hand_count = len(game.results) - rules.hand_count
    assert extra_hand_count >= 0 if game.hand_rules.own_progress else extra_hand_count == 0


@all_levels
def test_reused_bot_chooses_same_moves_as_new_bot(level):
    reused_bots = [bots.create(level, seat, effort=10) for seat in range(3)]
    for view, move in iterate_decisions(
        Game(load_one_hand_rules("may-i", 2), 3, 4), [level], effort=10
    ):
        assert reused_bots[view.seat].choose(pickle.loads(pickle.dumps(view))) == move


@all_levels
def test_bot_takes_discard_that_completes_contract(level):
    assert choose_move(level, build_position(["8S 8H 8D QS QD 2D 4H"], discards="QC")) == "take"


@all_levels
def test_bot_goes_out_when_possible(level):
    game = build_position(
        ["8C 5H JK KH"], phase="play", melds=build_melds(0, "8S 8H 8D", "7H 8H 9H 10H")
    )
    while not game.results:
        game.play(0, choose_move(level, game))
    assert game.results[0].winner == 0


@all_levels
def test_bot_keeps_joker_and_pairs_when_discarding(level):
    game = build_position(["8S 8H QS QD JK 2D 4H KH"], phase="play")
    assert choose_move(level, game) in ("discard 2D", "discard 4H", "discard KH")


@all_levels
def test_bot_swaps_for_wild_when_allowed(level):
    table_melds = build_melds(0, "8S 8H 8D", "7H JK 9H 10H")
    game = build_position(["8H KH QD 2D"], "liverpool", hand=2, phase="play", melds=table_melds)
    assert choose_move(level, game).startswith("swap 8H 2")


@all_levels
def test_bot_calls_enough_to_go_out_when_contract_exceeds_deal(level):
    rules = Rules.from_dict({"hands": [{"deal": 6, "sets": 3}], "call_limit": 3})
    games = [play_game(Game(rules, 4, seed), [level], effort=0) for seed in range(3)]
    assert [game.results[0].reason for game in games] == ["out"] * 3


@card_counting_levels
def test_bot_keeps_card_that_lets_next_seat_go_out(level):
    table_melds = build_melds(1, "KC KC KH", "8S 8H 8D") + build_melds(2, "7S 7S 7D", "9S 9H 9H")
    hands = ["KH QD QC QS AH AS JD 10C 5C 6H 3S", "4H", "2C 3C 4S"]
    game = build_position(hands, phase="play", melds=table_melds)
    assert choose_move(level, game) != "discard KH"


@card_counting_levels
def test_bot_breaks_pair_whose_outs_are_discarded(level):
    game = build_position(["8S 8H 10S 10D QS QD QC"], phase="play", discards="8C 8C 8D 8S 8H")
    assert choose_move(level, game) in ("discard 8S", "discard 8H")
