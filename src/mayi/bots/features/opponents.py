"""Inputs that describe the opponents' public moves."""

from typing import Final

from mypy_extensions import i64

from mayi.bots.features.spec import append_flag, append_value
from mayi.bots.features.table import Table, append_calls_left
from mayi.bots.heuristics.open_ends import find_open_ends
from mayi.bots.heuristics.opponent_history import OpponentHistory
from mayi.cards.bitmask import count_bits
from mayi.cards.card import NO_CARD
from mayi.engine.view import View

_NOT_DOWN_PLANE_COUNT: Final = 5
_DOWN_PLANE_COUNT: Final = 2
_NOT_DOWN_FEATURE_COUNT: Final = 9
_DOWN_FEATURE_COUNT: Final = 8
_COMMON_FEATURE_COUNT: Final = 5


def select_tracked_seats(view: View, histories: list[OpponentHistory]) -> list[int]:
    """Return three seats, so that every table size has the same inputs.

    They are the next seat, the seat nearest to going out among those between, and the previous
    seat. At a small table, `view.seat` stands for a seat that does not exist.
    """
    seat, player_count = view.seat, view.players
    middle_seat, max_progress = seat, -1
    for offset in range(2, player_count - 1):
        other = (seat + offset) % player_count
        progress = 2000 - view.counts[other] if view.down[other] else histories[other].pickup_count
        if progress > max_progress:
            middle_seat, max_progress = other, progress
    previous_seat = (seat - 1) % player_count if player_count > 2 else seat
    return [(seat + 1) % player_count, middle_seat, previous_seat]


def append_opponent_inputs(
    planes: list[int], features: list[int], history: OpponentHistory, table: Table
) -> None:
    """Append the inputs of one tracked seat: a group if it is down, and another if it is not."""
    view, seat = table.view, history.seat
    if seat == view.seat:
        planes += [0] * (_NOT_DOWN_PLANE_COUNT + _DOWN_PLANE_COUNT + 1)
        features += [0] * (_NOT_DOWN_FEATURE_COUNT + _DOWN_FEATURE_COUNT + _COMMON_FEATURE_COUNT)
        return
    if view.down[seat]:
        planes += [0] * _NOT_DOWN_PLANE_COUNT
        features += [0] * _NOT_DOWN_FEATURE_COUNT
        _append_down_inputs(planes, features, history, table)
    else:
        _append_not_down_inputs(planes, features, history, table)
        planes += [0] * _DOWN_PLANE_COUNT
        features += [0] * _DOWN_FEATURE_COUNT
    planes.append(history.discarded_mask)
    append_flag(features, seat == view.turn)
    append_flag(features, seat == view.discarder)
    last_discard = history.last_discard
    points = 0 if last_discard == NO_CARD else table.rule_features.points_by_card[last_discard]
    append_value(features, 5 * points)
    append_value(
        features, 48 * len([card for card in view.known[seat] if table.rules.is_wild(card)])
    )
    append_value(features, 32 * count_bits(history.known_mask & table.open_ends.get_fit_mask()))


def _append_not_down_inputs(
    planes: list[int], features: list[int], history: OpponentHistory, table: Table
) -> None:
    view, seat = table.view, history.seat
    planes.append(history.known_mask)
    planes.append(history.last_pickup_mask)
    planes.append(history.declined_mask)
    planes.append(history.recent_rejected_mask)
    planes.append(history.latest_rejected_mask)
    append_flag(features, True)  # it is not down
    append_value(features, 8 * (view.counts[seat] - table.rules.contract_size + 4))
    append_value(features, 12 * history.pickup_count)
    append_value(features, 12 * len(view.known[seat]))
    append_value(features, 128 // (history.turns_since_pickup + 2))
    append_value(features, 16 * history.count_linked_cards(table.rules))
    append_value(features, 32 * history.rediscard_count)
    append_flag(features, seat == view.last_caller)
    append_calls_left(features, view, seat)


def _append_down_inputs(
    planes: list[int], features: list[int], history: OpponentHistory, table: Table
) -> None:
    view = table.view
    hand_size = view.counts[history.seat]
    # The cards that have come to fit since its last turn. It may hold those, unlike other fits.
    new_fit_mask: i64 = find_open_ends(
        view.melds[history.tried_meld_count :], table.rules
    ).get_fit_mask()
    new_fit_mask |= history.added_neighbor_mask & table.open_ends.get_run_mask()
    planes.append(history.known_mask)
    planes.append(new_fit_mask)
    append_flag(features, True)  # it is down
    append_value(features, 10 * hand_size)
    append_value(features, 96 // max(1, hand_size))
    append_flag(features, hand_size == 1)
    append_flag(features, hand_size == 2)
    append_flag(features, history.tried_meld_count == 0)  # it has had no turn to lay off yet
    append_value(features, table.compute_draw_chance(new_fit_mask))
    append_value(features, 16 * len(view.known[history.seat]))
