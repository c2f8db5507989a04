"""Inputs that depend only on the rules of the hand."""

from functools import lru_cache
from typing import Final, final

from mayi.bots.features.spec import append_flag, append_value
from mayi.bots.heuristics.point_scale import STANDARD_SUIT_POINTS, compute_suit_points
from mayi.cards.card import JOKER
from mayi.rules.hand_rules import HandRules


@final
class RuleFeatures:
    """`points_by_card` is in standard points, and `point_values` is its card value."""

    def __init__(self, rules: HandRules) -> None:
        self.suit_points: Final = compute_suit_points(rules)
        self.points_by_card: Final = bytes(
            [min(self.convert_points(points), 63) for points in rules.points]
        )
        self.point_values: Final = bytes([4 * points for points in self.points_by_card[:JOKER]])
        features: list[int] = []
        for flag in _list_rule_flags(rules):
            append_flag(features, flag)
        for value in (
            12 * rules.players,
            20 * rules.decks,
            24 * len(rules.sets),
            24 * len(rules.runs),
            8 * max(rules.sets, default=0),
            8 * max(rules.runs, default=0),
            6 * rules.contract_size,
            4 * rules.deal,
            32 * rules.call_cost,
            2 * self.points_by_card[JOKER],
            2 * self.convert_points(rules.out_bonus),
            2 * self.convert_points(rules.one_turn_bonus + rules.no_wild_bonus),
            64 * (rules.one_turn_multiplier - 1),
            12 * min(rules.restocks, 5),
        ):
            append_value(features, value)
        self.features: Final = bytes(features)

    def convert_points(self, points: int) -> int:
        """Return `points` in standard points."""
        return points * STANDARD_SUIT_POINTS // self.suit_points


@lru_cache(maxsize=1024)
def get_rule_features(rules: HandRules) -> RuleFeatures:
    return RuleFeatures(rules)


def _list_rule_flags(rules: HandRules) -> list[bool]:
    """Return flags that are mostly false under `may-i`."""
    return [
        rules.whole,
        rules.is_opening_exact,
        rules.lay_off_same_turn,
        rules.new_melds,
        rules.own_progress,
        not rules.sets,
        not rules.runs,
        rules.swap_runs,
        rules.swap_sets,
        rules.swap_runs and rules.keep_swapped_wild,
        rules.max_wilds[4] < 2,  # a meld of four may have at most one wild
        rules.max_wilds[4] < 3,
        not rules.discard_wilds,
        rules.runs_wrap,
        rules.max_run_length < 14,
        rules.has_mixed_runs,
        rules.distinct_set_suits,
        not rules.runs_may_touch,
        rules.must_discard,
        rules.must_lay_last_card,
        rules.has_catches,
        rules.has_protect,
        not rules.take_when_down,
        not rules.call_chain,
        not rules.call_once_anyone_down,
        rules.call_limit == 0,
        rules.turn_player_calls,
        rules.flip_stock,
    ]
