"""The expert under the options that add moves or change the goal."""

from random import Random

import pytest

from mayi import COMPILED, Game, bots
from mayi.bots.neural.expert import ExpertBot
from mayi.bots.neural.forced_moves import find_forced_move
from tests.conftest import FULL
from tests.support.positions import build_melds, build_position, choose_move
from tests.support.random_rules import generate_playable_rules

MELDS = build_melds(1, "8S 8H 8D", "KS KH KC")


def rank_moves(game, seat=0):
    ranking = ExpertBot(0).rank_moves(game.view(seat))
    return [str(move) for _, move in ranking]


def build_catch_position(playable_discard, hand):
    """Return a game in which seat 0, holding `hand`, may catch the 8C."""
    rules = {"playable_discard": playable_discard}
    game = build_position([hand, "8C 2S 3S"], rules, melds=MELDS, turn=1, phase="play")
    game.play(1, "discard 8C")
    return game


def test_playable_discard_is_ranked_only_as_protected():
    rules = {"playable_discard": "shanghai"}
    game = build_position(["8C 2D 2H 5S 5H 9D QS"], rules, melds=MELDS, phase="play")
    assert set(map(str, game.moves(0))) - set(rank_moves(game)) == {"discard 8C"}


def test_catch_sheds_a_spare_card_and_every_answer_is_ranked():
    game = build_catch_position("play", "2D 2H 2C 5S 5H 5C 3D AH")
    assert choose_move("expert", game) in ("catch 1 discard AH", "catch 1 discard 3D")
    assert set(rank_moves(game)) == set(map(str, game.moves(0)))


def test_catch_for_a_random_card_is_declined_if_it_would_break_the_contract():
    game = build_catch_position("shanghai", "2D 2H 2C 5S 5H 5C 3D")
    assert rank_moves(game) == ["pass", "catch 1"]


def test_turn_player_call_is_ranked():
    game = build_position(
        ["2D 2H 5S 5H 9D QS KH 3C 7C AH"], {"turn_player_calls": True}, discards="5C"
    )
    assert sorted(rank_moves(game)) == ["call", "draw", "take"]
    assert rank_moves(game)[-1] == "draw"


def test_new_meld_is_completed_and_laid():
    melds = build_melds(0, "8S 8H 8D", "KS KH KC")
    game = build_position(["QS QD 3C 6D"], {"new_melds": True}, melds=melds, discards="QC")
    assert choose_move("expert", game) == "take"
    game.play(0, "take")
    assert choose_move("expert", game).startswith("meld Q")


def test_card_that_completes_a_mixed_suit_run_is_taken():
    rules = {"run_suits": "any", "hands": [{"runs": [7], "deal": 8}]}
    game = build_position(["3C 4D 5S 7H 8C 9H KH KC"], rules, discards="6D")
    assert choose_move("expert", game) == "take"


@pytest.mark.parametrize("seed", range(200 if FULL else 12 if COMPILED else 2))
def test_ranked_moves_are_legal_under_random_rules(seed):
    rng = Random(seed)
    rules = generate_playable_rules(rng)
    game = Game(rules, rules.min_players, seed)
    expert, opponent = ExpertBot(0), bots.create("random", seed)
    for _ in range(150):
        if game.over:
            break
        view = game.view(game.waiting[0])
        if find_forced_move(view) is None:
            for _, move in expert.rank_moves(view):
                game.copy().play(view.seat, move)  # raises IllegalMove
        game.play(view.seat, (opponent if view.seat == 1 else expert).choose(view))
