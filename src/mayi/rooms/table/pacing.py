"""The pace for a lone person among bots, and the discards for which the table stops."""

from typing import Final

from mayi import View
from mayi.bots.heuristics.neighbor_masks import NEIGHBOR_MASKS
from mayi.cards.bitmask import build_card_mask, count_bits, get_bit
from mayi.schemas.stored import Seat, TableState
from mayi.solver import is_card_helpful

SCREENING_BOT: Final = "expert"
"""The table also stops for each discard that this bot would call in the person's seat."""

BRISK_DELAY_FACTOR: Final = 0.3
"""Multiplies the bots' move delay for a lone person who lets unhelpful discards go by."""


def has_lone_person(state: TableState) -> bool:
    """Return whether one seat of a live game has an owner. That person has no call timeout."""
    return not state.is_slow and sum(bool(seat.owner) for seat in state.seats) == 1


def has_lone_device(state: TableState) -> bool:
    """Return whether every person at the table is on one device."""
    return len({seat.owner for seat in state.seats if seat.owner}) == 1


def shares_device(state: TableState, seat: Seat) -> bool:
    return bool(seat.device_group and seat.owner) and any(
        other.owner == seat.owner for other in state.seats if other is not seat
    )


def has_hand_cover(state: TableState, seat: Seat) -> bool:
    """Return whether another person can be holding the seat's device, such as one who just left."""
    return shares_device(state, seat) or 0 < seat.last_shared_hand == state.hand


def is_answer_awaited(state: TableState, seat: Seat) -> bool:
    """Return whether the other people wait for this seat's call answers with no timeout."""
    return seat.pace == "wait" or has_hand_cover(state, seat)


def can_skip_unhelpful(state: TableState) -> bool:
    """Return whether no other client can time the call window, which would reveal held cards."""
    return not state.is_watched and has_lone_person(state)


def is_pace_brisk(state: TableState) -> bool:
    return has_lone_person(state) and any(seat.owner and seat.only_helpful for seat in state.seats)


def is_play_withheld(state: TableState) -> bool:
    """Return whether a watcher must not see the hand in play.

    A table that skips discards stops only for some, so its position would reveal held cards.
    """
    return state.is_play_withheld or (not state.is_watched and is_pace_brisk(state))


def is_discard_tempting(view: View) -> bool:
    """Return whether the top discard visibly goes with the seat's cards, even if a call is bad."""
    rules, card = view.hand_rules, view.top
    if rules.has_catches and view.melds:
        return True  # a stop for only some discards would show which ones are playable
    if view.down[view.seat]:
        return False
    if rules.is_wild(card) or is_card_helpful(view.held, card, rules, 0):
        return True
    naturals = [held_card for held_card in view.held if not rules.is_wild(held_card)]
    neighbors, held_mask = NEIGHBOR_MASKS[card], build_card_mask(naturals)
    same_rank_count = sum(bool(get_bit(held_card) & neighbors.same_rank) for held_card in naturals)
    if rules.sets and same_rank_count >= 2:
        return True
    # A run of three with at most one gap.
    return (
        bool(rules.runs)
        and card not in naturals
        and bool(held_mask & neighbors.distance_1)
        and count_bits(held_mask & (neighbors.distance_1 | neighbors.distance_2)) >= 2
    )
