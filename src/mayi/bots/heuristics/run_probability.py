"""The probability of completing n runs of four, if each missing card arrives independently.

Unlike `ContractEstimate`, this covers every plan and does not count overlapping plans twice.
"""

from typing import Final, final

from mypy_extensions import i64

from mayi.bots.heuristics.slot_weights import DrawWeights
from mayi.cards.bitmask import SUIT_MASK, get_bit
from mayi.rules.hand_rules import HandRules

_SCALE_BITS: Final = 24
PROBABILITY_SCALE: Final = 1 << _SCALE_BITS
"""A probability of 1 in fixed point."""


@final
class RunProbabilities:
    """Computes the probabilities for many hands, and caches those of each suit's cards."""

    def __init__(self, draw_weights: DrawWeights, rules: HandRules) -> None:
        self._draw_weights: Final = draw_weights
        self._rules: Final = rules
        self._suit_cache: Final[dict[int, tuple[i64, i64]]] = {}

    def compute_probabilities(self, held_mask: i64, draw_horizon: i64) -> list[int]:
        """Return the probabilities of at least 0, 1, 2 and 3 runs, out of `PROBABILITY_SCALE`.

        A card outside `held_mask` arrives with probability `draw_horizon * weight / 256`, where
        `weight` is its entry in `draw_weights`. `draw_horizon` must be at most 10.
        """
        at_least_1: i64 = 0
        at_least_2: i64 = 0
        at_least_3: i64 = 0
        for suit in range(i64(4)):
            key: int = (held_mask >> 13 * suit & SUIT_MASK) << 6 | suit << 4 | draw_horizon
            if key not in self._suit_cache:
                self._suit_cache[key] = _compute_suit_probabilities(
                    held_mask, 13 * suit, self._draw_weights, draw_horizon, self._rules
                )
            suit_1, suit_2 = self._suit_cache[key]
            # The number of runs in the earlier suits.
            exactly_0 = PROBABILITY_SCALE - at_least_1
            exactly_1 = at_least_1 - at_least_2
            exactly_2 = at_least_2 - at_least_3
            at_least_3 += (exactly_2 * suit_1 + exactly_1 * suit_2) >> _SCALE_BITS
            at_least_2 += (exactly_1 * suit_1 + exactly_0 * suit_2) >> _SCALE_BITS
            at_least_1 += exactly_0 * suit_1 >> _SCALE_BITS
        return [PROBABILITY_SCALE, at_least_1, at_least_2, at_least_3]


def _compute_suit_probabilities(
    held_mask: i64, ace_card: i64, draw_weights: DrawWeights, draw_horizon: i64, rules: HandRules
) -> tuple[i64, i64]:
    """Return the probabilities of at least 1 and at least 2 runs in the suit of `ace_card`."""
    # A Markov chain over the ranks, lowest first. `first_n` is the probability that no run is
    # complete and the last n cards are present; `second_n` is the same with one run complete.
    first_1: i64 = 0
    first_2: i64 = 0
    first_3: i64 = 0
    second_1: i64 = 0
    second_2: i64 = 0
    second_3: i64 = 0
    at_least_1: i64 = 0
    at_least_2: i64 = 0
    for rank_index in range(i64(rules.min_rank_index), i64(min(rules.max_rank_index, 13) + 1)):
        card = ace_card + rank_index if rank_index < 13 else ace_card
        weight: i64 = draw_weights.by_card[card]
        presence: i64 = 256 if held_mask & get_bit(card) else weight * draw_horizon  # out of 256
        first_0 = PROBABILITY_SCALE - at_least_1 - first_1 - first_2 - first_3
        second_0 = at_least_1 - at_least_2 - second_1 - second_2 - second_3
        at_least_1 += first_3 * presence >> 8
        at_least_2 += second_3 * presence >> 8
        first_3 = first_2 * presence >> 8
        first_2 = first_1 * presence >> 8
        first_1 = first_0 * presence >> 8
        second_3 = second_2 * presence >> 8
        second_2 = second_1 * presence >> 8
        second_1 = second_0 * presence >> 8
    return at_least_1, at_least_2
