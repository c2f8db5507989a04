"""The probabilities of completing runs."""

from itertools import product
from math import prod

import pytest

from mayi import Rules
from mayi.bots.heuristics.run_probability import PROBABILITY_SCALE, RunProbabilities
from mayi.bots.heuristics.slot_weights import DrawWeights
from mayi.cards import parse_cards
from mayi.cards.bitmask import build_card_mask


def enumerate_suit_probabilities(suit_mask, arrival_probability):
    """Return the probabilities of 0, 1, and 2 or more runs in a suit, from every outcome."""
    missing_count = 13 - suit_mask.bit_count()
    probabilities = [0.0] * 3
    for presence in product(*("1" if suit_mask >> rank & 1 else "01" for rank in range(13))):
        absent_count = presence.count("0")
        arrived_count = missing_count - absent_count
        run_count = min("".join(presence).count("1111"), 2)
        probabilities[run_count] += (
            arrival_probability**arrived_count * (1 - arrival_probability) ** absent_count
        )
    return probabilities


def test_run_probabilities_match_exhaustive_enumeration():
    rules, draw_horizon = Rules.from_dict({"ace": "low"}).for_hand(7, 4), 8
    held_mask = build_card_mask(parse_cards("2S 3S 5S 8S 9S JS 4H 5H KD"))
    draw_weights = DrawWeights([2] * 53, rules)
    arrival_probability = draw_horizon * draw_weights.by_card[0] / 256
    suits = [
        enumerate_suit_probabilities(held_mask >> 13 * suit & 0x1FFF, arrival_probability)
        for suit in range(4)
    ]
    expected = [
        sum(
            prod(suit[count] for suit, count in zip(suits, run_counts, strict=True))
            for run_counts in product(range(3), repeat=4)
            if sum(run_counts) >= min_count
        )
        for min_count in range(4)
    ]
    scaled = RunProbabilities(draw_weights, rules).compute_probabilities(held_mask, draw_horizon)
    actual = [probability / PROBABILITY_SCALE for probability in scaled]
    assert actual == pytest.approx(expected, abs=1e-4)
