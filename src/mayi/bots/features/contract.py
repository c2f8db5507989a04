"""Inputs that describe a hand's progress towards the contract: all 0 if the seat is down."""

from math import frexp, isqrt
from typing import Final

from mypy_extensions import i64

from mayi.bots.features.hand import Hand
from mayi.bots.features.spec import NATURAL_CARD_COUNT, append_flag, append_value
from mayi.bots.heuristics.contract_estimate import ContractEstimate
from mayi.bots.heuristics.run_probability import PROBABILITY_SCALE
from mayi.cards.bitmask import build_card_mask, count_bits

_DISTANCE_FEATURE_COUNT: Final = 13
_RUN_FEATURE_COUNT: Final = 10
_DETAIL_FEATURE_COUNT: Final = 13 + _RUN_FEATURE_COUNT
_DRAW_HORIZONS: Final = [3, 8]  # a short and a long one, for `RunProbabilities`

# A card's need is the thousandths of the plans' weight that discarding it would lose.
_UNUSED_NEED_LIMIT: Final = 25
_SPARE_NEED_LIMIT: Final = 150
_MAX_SHARE: Final = 2000
# A square root keeps small shares apart.
_VALUE_BY_SHARE: Final = bytes([isqrt(4 * share) for share in range(_MAX_SHARE + 1)])


def append_share_values(values: list[int], hand: Hand) -> None:
    """Append two card values: the share of the plans that need the card, and that await it."""
    if hand.estimate is None:
        values += [0] * (2 * NATURAL_CARD_COUNT)
        return
    for shares in (hand.estimate.compute_essential_shares(), hand.estimate.compute_hole_shares()):
        for card in range(i64(NATURAL_CARD_COUNT)):
            values.append(_VALUE_BY_SHARE[min(shares[card], _MAX_SHARE)])


def append_distance_features(features: list[int], hand: Hand) -> None:
    """Append the number of missing cards, and how likely they are to come."""
    estimate = hand.estimate
    if estimate is None:
        features += [0] * _DISTANCE_FEATURE_COUNT
        return
    missing_count = estimate.missing_count
    for count in range(i64(5)):
        append_flag(features, missing_count == count)
    append_flag(features, True)  # it is not down
    append_value(features, 16 * missing_count)
    append_value(features, _compute_plan_surprisal(estimate.nearest_weight, missing_count) // 2)
    append_value(features, compute_total_surprisal(hand) // 2)
    outs_chance = hand.table.compute_draw_chance(estimate.outs_mask)
    append_value(features, outs_chance)
    append_value(features, 2 * outs_chance if missing_count == 1 else 0)
    complete_meld_count: i64 = 0
    max_hole_count: i64 = 0
    for slot in estimate.likeliest_plan:
        hole_count = slot.placement.size - slot.held_count
        complete_meld_count += 0 if hole_count else 1
        max_hole_count = hole_count if hole_count > max_hole_count else max_hole_count
    append_value(features, 32 * complete_meld_count)
    append_value(features, 20 * max_hole_count)


def append_contract_details(features: list[int], hand: Hand) -> None:
    """Append the features that tell apart hands at the same distance."""
    estimate, table = hand.estimate, hand.table
    if estimate is None:
        features += [0] * _DETAIL_FEATURE_COUNT
        return
    outs_mask = estimate.outs_mask
    append_value(features, 2 * _approximate_log(float(table.compute_draw_chance(outs_mask) + 1)))
    # An out that can be laid off is seldom discarded.
    append_value(
        features, 3 * table.compute_draw_chance(outs_mask & table.open_ends.get_fit_mask())
    )
    min_hole_chance: i64 = 64  # the draw chance for each hole of the hardest meld
    run_hole_count: i64 = 0
    for slot in estimate.likeliest_plan:
        hole_count = slot.placement.size - slot.held_count
        run_hole_count += hole_count if slot.placement.is_run else 0
        if hole_count:
            hole_chance = table.compute_draw_chance(slot.hole_mask) // hole_count
            min_hole_chance = hole_chance if hole_chance < min_hole_chance else min_hole_chance
    append_value(features, 6 * min_hole_chance if min_hole_chance < 64 else 0)
    append_value(features, 24 * run_hole_count)
    # The cards that only calls can supply.
    append_value(features, 64 * (table.rules.contract_size - hand.turn_size))
    _append_spare_card_features(features, hand, estimate)
    _append_run_features(features, hand)


def _append_spare_card_features(
    features: list[int], hand: Hand, estimate: ContractEstimate
) -> None:
    """Append what the next discards would cost the contract, and the points that they shed."""
    need_by_card, cards = estimate.compute_essential_shares(), hand.natural_cards
    needs = sorted([need_by_card[card] for card in cards])
    for index in range(3):
        append_value(
            features, _VALUE_BY_SHARE[min(needs[index], 1000)] if index < len(needs) else 64
        )
    unused_count: i64 = 0
    spare_count: i64 = 0
    spare_points: i64 = 0
    max_spare_points: i64 = 0
    for card in cards:
        need: i64 = need_by_card[card]
        if need < _SPARE_NEED_LIMIT:
            points: i64 = hand.table.rule_features.points_by_card[card]
            unused_count += 1 if need < _UNUSED_NEED_LIMIT else 0
            spare_count += 1
            spare_points += points
            max_spare_points = points if points > max_spare_points else max_spare_points
    append_value(features, 20 * unused_count)
    append_value(features, 20 * spare_count)
    append_value(features, 2 * spare_points)
    append_value(features, 6 * max_spare_points)
    append_value(features, 40 * (len(cards) - count_bits(build_card_mask(cards))))  # extra copies


def _append_run_features(features: list[int], hand: Hand) -> None:
    """Append five features about completing the contract's runs, for each draw horizon."""
    required_count = min(len(hand.table.rules.runs), 3)
    if not required_count:
        features += [0] * _RUN_FEATURE_COUNT
        return
    held_mask = build_card_mask(hand.natural_cards)
    for horizon in _DRAW_HORIZONS:
        probabilities = hand.table.run_probabilities.compute_probabilities(held_mask, horizon)
        for run_count in range(required_count - 1, required_count + 1):
            probability = probabilities[run_count]
            append_value(features, 255 * probability // PROBABILITY_SCALE)
            append_value(features, -_approximate_log((probability + 1) / PROBABILITY_SCALE))
        append_value(features, 96 * sum(probabilities[1:]) // PROBABILITY_SCALE)  # the mean count


def compute_total_surprisal(hand: Hand) -> i64:
    """Return the surprisal of completing any plan, or 0 if the seat is down."""
    estimate = hand.estimate
    if estimate is None:
        return 0
    return _compute_plan_surprisal(estimate.total_weight, estimate.missing_count)


def _compute_plan_surprisal(plan_weight: float, missing_count: i64) -> i64:
    """Return about `128 - 16 * log2(plan_weight / 64**missing_count)`, and at most 510.

    On the scale of `DrawWeights`, 64 is the weight of a card that is already held.
    """
    if not plan_weight:
        return 510
    surprisal: i64 = 128 + 96 * missing_count - _approximate_log(plan_weight)
    return surprisal if surprisal < 510 else 510


def _approximate_log(value: float) -> i64:
    """Return about `16 * log2(value)`. Unlike `math.log2`, it is identical on every platform."""
    mantissa, exponent = frexp(value)
    return 16 * exponent + int(32.0 * mantissa) - 32
