"""Inputs that describe the points in a hand, and the cards that are hard to shed.

A card has a gap of n if it fits a run once n other cards have been added to that run.
"""

from mypy_extensions import i64

from mayi.bots.features.hand import Hand
from mayi.bots.features.spec import append_flag, append_value
from mayi.bots.heuristics.neighbor_masks import NEIGHBOR_MASKS
from mayi.cards.bitmask import count_bits, get_bit


def append_shedding_features(features: list[int], hand: Hand) -> None:
    """Append the size and the points of the hand and of its deadwood."""
    table, deadwood_count = hand.table, len(hand.deadwood)
    append_value(features, 5 * len(hand.held))
    append_value(features, table.sum_points(hand.held) // 2)
    append_value(features, 32 * hand.wild_count)
    append_flag(features, hand.wild_count > 0)
    append_value(features, 32 * hand.spare_wild_count)
    append_value(features, 10 * deadwood_count)
    for limit in range(4):
        append_flag(features, deadwood_count <= limit)
    append_value(features, table.sum_points(hand.deadwood))
    gap_1_mask = hand.extended_ends.get_fit_mask()
    append_value(features, 24 * count_bits(hand.deadwood_mask & gap_1_mask))


def append_deadwood_details(features: list[int], hand: Hand) -> None:
    """Append how near the deadwood is to fitting, and what of it would remain after the opening."""
    table, rules = hand.table, hand.table.rules
    gap_1_mask = hand.extended_ends.get_fit_mask()
    gap_2_mask = hand.extended_ends.extend_runs().get_fit_mask()
    max_points: i64 = 0
    second_points: i64 = 0
    gap_1_count: i64 = 0
    gap_1_points: i64 = 0
    gap_filler_mask: i64 = 0
    linked_count: i64 = 0  # the cards that could be laid off together with an earlier one
    future_meld_supply: i64 = 0  # of the cards for melds that the deadwood would fit
    visited_mask: i64 = 0
    for card in hand.deadwood:
        points: i64 = table.rule_features.points_by_card[card]
        if points > max_points:
            max_points, second_points = points, max_points
        elif points > second_points:
            second_points = points
        neighbors = NEIGHBOR_MASKS[card]
        if get_bit(card) & gap_1_mask:
            gap_1_count += 1
            gap_1_points += points
            gap_filler_mask |= neighbors.distance_1 & hand.open_ends.get_run_mask()
        if visited_mask & (neighbors.distance_1 if rules.runs else neighbors.same_rank):
            linked_count += 1
        visited_mask |= get_bit(card)
        if rules.sets:
            future_meld_supply += table.draw_weights.by_rank[card % 13]
        if rules.runs:
            run_mask = neighbors.distance_1 | neighbors.distance_2 | neighbors.distance_3
            future_meld_supply += table.compute_draw_chance(run_mask)
    # Each spare wild fills one gap, and each card that the contract gains displaces one.
    remaining_count = len(hand.deadwood) - max(0, min(gap_1_count, hand.spare_wild_count))
    if hand.estimate is not None:
        remaining_count += hand.turn_size - 1 - len(hand.held) - hand.estimate.missing_count
    for limit in range(i64(4)):
        append_flag(features, remaining_count <= limit)
    append_value(features, 3 * table.sum_points(hand.held) if hand.estimate is None else 0)
    append_value(features, 6 * max_points)
    append_value(features, 6 * second_points)
    append_value(features, 5 * gap_1_points)
    append_value(features, 40 * count_bits(hand.deadwood_mask & gap_2_mask & ~gap_1_mask))
    append_value(features, 40 * linked_count)
    append_value(features, 6 * table.compute_draw_chance(gap_filler_mask))
    append_value(features, 2 * table.compute_draw_chance(hand.open_ends.get_fit_mask()))
    append_value(features, future_meld_supply // 2)
