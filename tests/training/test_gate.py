"""The gate that weights pass before they ship."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from mayi import COMPILED
from mayi.analysis.confidence_intervals import Estimate
from mayi.bots.neural.weights import DEFAULT_WEIGHTS_PATH
from tools.training import gate


@pytest.mark.parametrize(
    ("main_low", "other_high", "expected"),
    [(0.26, 0.3, True), (0.24, 0.3, False), (0.26, 0.2, False)],
)
def test_gate_requires_a_clear_gain_and_no_clear_loss(monkeypatch, main_low, other_high, expected):
    def play_match(match, *_):
        wins = (
            Estimate(0.3, main_low, 0.4)
            if match.preset == "may-i"
            else Estimate(0.15, 0.1, other_high)
        )
        return gate.MatchScore(wins, Estimate(0, 0, 0))

    monkeypatch.setattr(gate, "play_match", play_match)
    assert gate.run_gate(DEFAULT_WEIGHTS_PATH, DEFAULT_WEIGHTS_PATH, 8, None) is expected


@pytest.mark.skipif(not COMPILED, reason="too slow on the interpreted build")
def test_weights_win_exactly_an_equal_share_against_themselves():
    match = gate.Match(DEFAULT_WEIGHTS_PATH, DEFAULT_WEIGHTS_PATH, "loba")
    with ThreadPoolExecutor(1) as pool:
        score = gate.play_match(match, 8, pool)
    assert (score.wins.value, score.lead.value) == pytest.approx((0.25, 0))
