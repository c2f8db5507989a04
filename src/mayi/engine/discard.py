"""The discard, plain or protected, which ends a turn."""

from typing import Final

from mypy_extensions import i64

from mayi.cards.bitmask import get_bit
from mayi.cards.card import NO_CARD, Card, describe_card
from mayi.engine.catches import (
    DISCARD_WILD,
    compute_discardable_mask,
    is_card_playable,
    open_catch_window,
)
from mayi.engine.event import DISCARD_EVENTS, Event
from mayi.engine.hand_state import HandState
from mayi.engine.melding import explain_missing_card
from mayi.engine.move import DISCARD_MOVES, Move
from mayi.engine.turn_end import end_turn
from mayi.i18n.message import Message
from mayi.melds.refusal import Refusal

_DISCARD_TAKEN: Final = Refusal("discard-taken", Message("refusal-discard-taken"))
_LAY_LAST_CARD: Final = Refusal("lay-last-card", Message("refusal-lay-last-card"))
_NO_PROTECT: Final = Refusal("no-protect", Message("refusal-no-protect"))
_PROTECT_LAST_CARD: Final = Refusal("not-playable", Message("refusal-protect-last-card"))


def compute_discard_mask(state: HandState) -> i64:
    """Return the mask of the cards that the turn player may discard.

    It is empty only for a last card that must be laid. No other restriction may leave no card.
    """
    rules, held = state.rules, state.held[state.turn]
    if rules.must_lay_last_card and len(held) == 1:
        return 0
    card_mask = compute_discardable_mask(held, rules)
    if not rules.discard_taken and state.just_taken != NO_CARD:
        other_card_mask = card_mask & ~get_bit(state.just_taken)
        if other_card_mask:
            return other_card_mask
    return card_mask


def validate_protect(state: HandState, card: Card) -> Refusal | None:
    """Return the reason that the turn player may not protect `card`, a legal discard, or None."""
    if not state.rules.has_protect:
        return _NO_PROTECT
    if len(state.held[state.turn]) == 1:
        return _PROTECT_LAST_CARD
    if not is_card_playable(state, card):
        return Refusal("not-playable", Message("refusal-not-playable", card=describe_card(card)))
    return None


def apply_discard(state: HandState, move: Move, is_protected: bool) -> Refusal | None:
    """Discard `move.card` and end the turn, or change nothing and return the refusal."""
    card, rules, held = move.card, state.rules, state.held[state.turn]
    if not state.is_card_held(card):
        return explain_missing_card(card)
    if rules.must_lay_last_card and len(held) == 1:
        return _LAY_LAST_CARD
    has_restriction = not (rules.discard_wilds and rules.discard_taken)
    if has_restriction and not compute_discard_mask(state) & get_bit(card):
        if card == state.just_taken and not rules.discard_taken:
            return _DISCARD_TAKEN
        return DISCARD_WILD
    if is_protected:
        refusal = validate_protect(state, card)
        if refusal:
            return refusal
    state.remove_card(card)
    state.discards.append(card)
    if move is DISCARD_MOVES[card]:
        state.history.append(DISCARD_EVENTS.get_event(state.turn, card))
    else:
        state.history.append(Event(move.kind, state.turn, card, move))
    if end_turn(state, True) and rules.has_catches and held:
        if is_protected:
            state.is_top_protected = True
        elif is_card_playable(state, card):
            open_catch_window(state)
    return None
