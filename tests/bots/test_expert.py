"""The expert's choice of actions, and its use of the standings."""

from itertools import combinations

import pytest

from mayi import COMPILED, Game, Rules
from mayi.analysis import evaluate_moves
from mayi.bots.neural.candidates import MAX_CANDIDATES, list_candidates
from mayi.bots.neural.expert import ExpertBot
from tests.conftest import FULL
from tests.support.positions import (
    build_melds,
    build_position,
    choose_move,
    iterate_decisions,
)


def list_moves(view, **options):
    return [str(candidate.move) for candidate in list_candidates(view, False, **options)]


def test_taken_card_is_not_thrown_back_though_a_hint_may_discard_it():
    game = build_position(["2D 2H 2C 5S 5H 7D 7C"], discards="KS")
    game.play(0, "take")
    assert choose_move("expert", game) != "discard KS"
    assert str(evaluate_moves(game.view(0))[0].move) == "discard KS"


def test_taken_card_is_discarded_if_it_is_the_only_discard():
    game = build_position(["JD"], melds=build_melds(0, "8S 8H 8D", "4S 4H 4C"), discards="JD")
    game.play(0, "take")
    assert list_moves(game.view(0)) == ["discard JD"]


@pytest.mark.parametrize("seed", range(80 if FULL else 2 if COMPILED else 0))
def test_expert_throws_back_no_card_unless_it_goes_out(seed):
    take_count = 0
    for view, move in iterate_decisions(Game(Rules.preset("may-i"), 4, seed), ["expert"]):
        take_count += move.kind == "take"
        if move.kind == "discard" and move.card == view.just_taken:
            assert set(view.held) == {move.card}
    assert take_count > 10


@pytest.mark.parametrize(("progress", "expected"), [("own", False), (None, True)])
def test_opening_may_be_held_back_unless_it_advances_the_seat(progress, expected):
    rules = {"progress": progress} if progress else "may-i"
    game = build_position(["4S 4H 4D 9S 9H 9D KS 2C"], rules, phase="play")
    assert ("discard KS" in list_moves(game.view(0))) is expected


def test_effort_adds_openings_after_the_largest():
    game = build_position(["4H 5H 6H JK 9S 9D 9C 9H KC QD 2S"], hand=2, phase="play")
    few, many = (
        [move for move in list_moves(game.view(0), effort=effort) if move.startswith("down")]
        for effort in (0, 300)
    )
    assert few == many[:1]
    assert 2 < len(set(many)) == len(many) < MAX_CANDIDATES


def test_large_hand_has_every_discard_in_a_hint_and_only_the_likely_ones_in_play():
    hand = "JK 4H 5H 6H 9S 9D KC QD 2S 3C JH 7C 8D AS 10C"
    view = build_position([hand], hand=7, phase="play").view(0)
    assert {move for _, move in ExpertBot().rank_moves(view)} == set(view.moves)
    moves = {str(move) for _, move in ExpertBot().rank_moves(view, plays_to_win=True)}
    assert len(moves) == MAX_CANDIDATES
    assert not moves & {"discard JK", "discard 5H"}


def test_additions_with_the_same_effect_are_listed_once():
    melds = build_melds(0, "8S 8H 8D", "4H 5H 6H 7H") + build_melds(1, "KS KH KC", "9C 10C JC QC")
    game = build_position(["JK 2D AS", "3D"], hand=2, melds=melds, phase="play")
    additions = [move for move in list_moves(game.view(0)) if move.startswith("add")]
    assert additions == [
        "add JK 1",
        "add JK 2 low",
        "add JK 2 high",
        "add JK 4 low",
        "add JK 4 high",
    ]


def test_standings_change_the_losses_only_if_the_expert_plays_to_win():
    def rank_moves(totals, plays_to_win):
        hands, scores = ["4H 5H 7H 9S 9D KC QD 2S 3S JH 6C 8D AS"], [totals, *[[0] * 3] * 5]
        game = build_position(hands, hand=7, phase="play", scores=scores)
        return ExpertBot().rank_moves(game.view(0), plays_to_win)

    trailing, leading = [170, 100, 100], [100, 170, 170]
    assert rank_moves(trailing, plays_to_win=True) != rank_moves(leading, plays_to_win=True)
    assert rank_moves(trailing, plays_to_win=False) == rank_moves(leading, plays_to_win=False)


def test_trailing_seat_holds_back_an_opening_more_often_than_a_leading_one():
    def count_held_openings(own_total):
        scores, count = [[own_total, 100, 100], *[[0] * 3] * 5], 0
        for cards in combinations(["2S", "4D", "7C", "9D", "QH", "KS"], 3):
            hand = " ".join(["3H 4H 5H 6H 7S 8S 9S 10S 10C JC QC KC", *cards])
            game = build_position([hand], hand=7, phase="play", scores=scores)
            count += choose_move("expert", game).startswith("discard")
        return count

    assert count_held_openings(160) > count_held_openings(40)
