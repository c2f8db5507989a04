"""The standings, as inputs and as the quantities from which training estimates a chance to win."""

from math import isqrt
from typing import Final, final

from mypy_extensions import i64

from mayi.bots.features.rules import RuleFeatures
from mayi.bots.features.spec import append_flag, append_signed_value, append_value
from mayi.engine.view import View

STANDINGS_FEATURE_COUNT: Final = 13

_DEVIATION_PER_CONTRACT_CARD: Final = 4  # of one seat's standard points in one hand
# With `progress = "own"`, contracts decide the game and points only break a tie.
_SCORE_PER_CONTRACT: Final = 60
_TIE_BREAK_DIVISOR: Final = 8


@final
class Standings:
    """`scores` are in standard points, by seat, and the lowest leads.

    `hands_left` includes the current hand. `deviation` estimates the standard deviation of what
    those hands add to one seat's score. Both are 0 once the game is over.
    """

    def __init__(self, view: View, rule_features: RuleFeatures) -> None:
        rules, hand_count = view.hand_rules, view.rules.hand_count
        scores = [rule_features.convert_points(total) for total in view.totals]
        hands_left = view.last_hand - view.hand + 1
        if rules.own_progress:
            contracts_made = view.contracts_made
            hands_left = min(hands_left, hand_count - max(contracts_made))
            scores = [
                score // _TIE_BREAK_DIVISOR - _SCORE_PER_CONTRACT * contracts_made[seat]
                for seat, score in enumerate(scores)
            ]
        self.scores: Final = scores
        self.hands_left: Final = 0 if view.phase == "over" else hands_left
        self.deviation = 0
        if self.hands_left:
            size = rules.contract_size
            later_size = (size + view.rules.for_hand(hand_count, view.players).contract_size) // 2
            squared_sizes = size * size + (hands_left - 1) * later_size * later_size
            self.deviation = isqrt(_DEVIATION_PER_CONTRACT_CARD**2 * squared_sizes)

    def append_features(self, features: list[int], seat: int, tracked_seats: list[int]) -> None:
        """Append `STANDINGS_FEATURE_COUNT` features. In `tracked_seats`, `seat` means no seat."""
        scores, deviation = self.scores, max(1, self.deviation)
        append_flag(features, True)  # the standings count
        append_flag(features, self.hands_left == 1)
        append_value(features, 64 // max(1, self.hands_left))
        append_value(features, deviation // 2)
        best_score: i64 = min([score for other, score in enumerate(scores) if other != seat])
        # The lead over the best opponent, then over each tracked one, in deviations.
        append_signed_value(features, 48 * (best_score - scores[seat]) // deviation)
        for other in tracked_seats:
            append_signed_value(features, 48 * (scores[other] - scores[seat]) // deviation)
        append_value(features, 64 * deviation // (deviation + abs(int(best_score) - scores[seat])))
