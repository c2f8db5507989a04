"""Assemble the row of one decision."""

from struct import Struct
from typing import Final, final

from mayi.bots.decisions import count_hand_size_deficit
from mayi.bots.features.candidate import Candidate
from mayi.bots.features.contract import (
    append_contract_details,
    append_distance_features,
    append_share_values,
    compute_total_surprisal,
)
from mayi.bots.features.deadwood import append_deadwood_details, append_shedding_features
from mayi.bots.features.hand import Hand
from mayi.bots.features.opponents import append_opponent_inputs, select_tracked_seats
from mayi.bots.features.spec import PLANE_COUNT, append_flag, append_signed_value, append_value
from mayi.bots.features.standings import STANDINGS_FEATURE_COUNT, Standings
from mayi.bots.features.table import Table
from mayi.bots.heuristics.opponent_history import build_seat_histories
from mayi.cards.bitmask import build_card_mask, get_bit
from mayi.engine.view import View

_PICKUP_FEATURE_COUNT: Final = 8
_PLANES: Final = Struct(f"<{PLANE_COUNT}q")


@final
class DecisionEncoder:
    """Encodes the decision of `view.seat`. `tracked_seats` is as in `select_tracked_seats`."""

    def __init__(self, view: View) -> None:
        self._histories: Final = build_seat_histories(view)
        self.table: Final = Table(view)
        self.tracked_seats: Final = select_tracked_seats(view, self._histories)

    def encode_row(self, candidates: list[Candidate], plays_to_win: bool) -> bytes:
        """Return the row that `spec` describes. Unless `plays_to_win`, it omits the standings."""
        table = self.table
        view, own_history = table.view, self._histories[table.view.seat]
        turn_size = 0 if view.down[view.seat] else len(view.held) + (view.phase != "play")
        hand = Hand(list(view.held), turn_size, table.rules, table.open_ends, table)
        next_hands = [candidate.build_next_hand(hand) for candidate in candidates]

        held_mask, repeated_mask = hand.build_held_masks()
        planes: list[int] = [held_mask]
        table.append_planes(planes)
        planes.append(repeated_mask)
        hand.append_plan_planes(planes)
        # What the opponents have seen of this seat.
        planes.append(build_card_mask(list(view.known[view.seat])))
        planes.append(own_history.discarded_mask)
        planes.append(own_history.declined_mask)
        planes.append(own_history.latest_rejected_mask)

        values: list[int] = []
        table.append_drawable_values(values)
        append_share_values(values, hand)

        features: list[int] = []
        table.append_features(features, own_history)
        append_shedding_features(features, hand)
        append_distance_features(features, hand)
        append_value(features, 32 * count_hand_size_deficit(view) if turn_size else 0)
        _append_pickup_features(features, hand, next_hands)
        for seat in self.tracked_seats:
            append_opponent_inputs(planes, features, self._histories[seat], table)
        if plays_to_win:
            standings = Standings(view, table.rule_features)
            standings.append_features(features, view.seat, self.tracked_seats)
        else:
            features += [0] * STANDINGS_FEATURE_COUNT
        append_contract_details(features, hand)
        append_deadwood_details(features, hand)

        parts = [_PLANES.pack(*planes), bytes(values), table.rule_features.point_values]
        parts += [table.rule_features.features, bytes(features)]
        for index, candidate in enumerate(candidates):
            parts.append(candidate.encode_inputs(next_hands[index]))
        return b"".join(parts)


def _append_pickup_features(features: list[int], hand: Hand, next_hands: list[Hand]) -> None:
    """Append what the top discard would change in `hand`: all 0 if it is not on offer."""
    larger_hands = [other for other in next_hands if len(other.held) > len(hand.held)]
    if not larger_hands:
        features += [0] * _PICKUP_FEATURE_COUNT
        return
    next_hand, table = larger_hands[0], hand.table
    append_signed_value(features, 32 * (len(hand.deadwood) - len(next_hand.deadwood) + 1))
    gain = compute_total_surprisal(hand) - compute_total_surprisal(next_hand)
    append_value(features, 2 * gain)
    append_value(features, 12 * gain if gain < 8 else 96)  # separates small gains
    missing_count = -1 if next_hand.estimate is None else next_hand.estimate.missing_count
    append_flag(features, missing_count == 0)
    append_flag(features, missing_count == 1)
    append_flag(features, hand.get_outs_mask() & get_bit(table.view.top) != 0)
    append_value(features, table.compute_draw_chance(next_hand.get_outs_mask()))
