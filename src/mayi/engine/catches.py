"""Catching a playable discard: the answers, and what the winning catch does."""

from typing import Final

from mypy_extensions import i64

from mayi.cards.bitmask import build_card_mask, get_bit, list_mask_cards
from mayi.cards.card import NO_CARD, Card
from mayi.cards.shuffle import draw_random_index
from mayi.engine.calls import ALREADY_OUT
from mayi.engine.event import NO_SEAT, Event
from mayi.engine.hand_state import CALL_PHASE, DRAW_PHASE, HandState
from mayi.engine.melding import explain_missing_card, extend_meld, validate_meld_number
from mayi.engine.move import PASS, Move
from mayi.engine.turn_end import record_seat_out
from mayi.i18n.message import Message
from mayi.melds.refusal import Refusal
from mayi.rules.hand_rules import HandRules

DISCARD_WILD: Final = Refusal("discard-wild", Message("refusal-discard-wild"))
_NO_CATCHES: Final = Refusal("no-catches", Message("refusal-no-catches"))
_NOTHING_TO_CATCH: Final = Refusal("nothing-to-catch", Message("refusal-nothing-to-catch"))
_OWN_DISCARD: Final = Refusal("own-discard", Message("refusal-catch-own-discard"))
_LAST_CARD: Final = Refusal("catch-last-card", Message("refusal-catch-last-card"))
_NEEDS_DISCARD: Final = Refusal("catch-needs-discard", Message("refusal-catch-needs-discard"))
_NO_DISCARD: Final = Refusal("catch-without-discard", Message("refusal-catch-without-discard"))
_ALREADY_ANSWERED: Final = Refusal("already-answered", Message("refusal-already-answered"))


def is_card_playable(state: HandState, card: Card) -> bool:
    """Return whether `card` fits any meld as an addition."""
    return any(meld.fits(card) for meld in state.melds)


def compute_discardable_mask(cards: list[Card], rules: HandRules) -> i64:
    """Return the mask of the `cards` that the option `discard_wilds` lets their holder discard."""
    card_mask = build_card_mask(cards)
    if not rules.discard_wilds and card_mask & ~rules.wild_mask:
        return card_mask & ~rules.wild_mask
    return card_mask


def validate_catcher(state: HandState, seat: i64) -> Refusal | None:
    """Return the reason that `seat` may not catch the top discard even if it is playable."""
    if seat == state.discarder:
        return _OWN_DISCARD
    if not state.held[seat]:
        return ALREADY_OUT
    if len(state.held[seat]) == 1 and not state.is_seat_down(seat):
        return _LAST_CARD
    return None


def open_catch_window(state: HandState) -> None:
    """Wait for an answer from every seat that may catch the top discard, if there is one."""
    for seat in range(state.player_count):
        if validate_catcher(state, seat) is None:
            state.unanswered_mask |= get_bit(seat)
    if state.unanswered_mask:
        state.phase, state.is_catch_open = CALL_PHASE, True


def list_catch_discards(state: HandState, seat: i64) -> list[Card]:
    """Return each legal `Move.card` for a catch by `seat`."""
    rules = state.seat_rules[seat]
    if not rules.catch_discards:
        return [NO_CARD]
    return list_mask_cards(compute_discardable_mask(state.held[seat], rules))


def list_catches(state: HandState, seat: i64) -> list[Move]:
    """Return the catches of `seat`, which must be in `unanswered_mask`."""
    discards = list_catch_discards(state, seat)
    return [
        Move("catch", card, meld_number, end)
        for meld_number, meld in enumerate(state.melds, 1)
        for end in meld.list_notation_ends(state.discards[-1])
        for card in discards
    ]


def apply_catch_answer(state: HandState, seat: i64, move: Move) -> Refusal | None:
    """Record a catch or a pass from `seat`, or change nothing and return the refusal."""
    if not state.is_catch_open:
        return _NOTHING_TO_CATCH if state.rules.has_catches else _NO_CATCHES
    if not state.unanswered_mask & get_bit(seat):
        return validate_catcher(state, seat) or _ALREADY_ANSWERED
    card, is_catch = state.discards[-1], move.kind == "catch"
    if is_catch:
        refusal = _validate_catch(state, seat, move)
        if refusal:
            return refusal
        end = state.melds[move.meld - 1].get_notation_end(card, move.end)
        move = Move("catch", move.card, move.meld, end)
    state.history.append(Event(move.kind, seat, card, move if is_catch else PASS))
    winner = state.record_answer(seat, is_catch)
    if not state.unanswered_mask:
        state.phase, state.is_catch_open = DRAW_PHASE, False
    if winner != NO_SEAT:
        catch = state.history[find_catch_index(state, winner)].move
        assert catch is not None
        _apply_catch(state, winner, catch)
    return None


def find_catch_index(state: HandState, seat: i64) -> int:
    """Return the index in `state.history` of the latest catch by `seat`, which must exist."""
    index = len(state.history) - 1
    while state.history[index].kind != "catch" or state.history[index].seat != seat:
        index -= 1
    return index


def _validate_catch(state: HandState, seat: i64, move: Move) -> Refusal | None:
    refusal = validate_meld_number(state, move.meld)
    if refusal:
        return refusal
    extended_meld = extend_meld(state.melds[move.meld - 1], state.discards[-1], move.end)
    if isinstance(extended_meld, Refusal):
        return extended_meld
    if move.card in list_catch_discards(state, seat):
        return None
    if not state.rules.catch_discards:
        return _NO_DISCARD
    if move.card == NO_CARD:
        return _NEEDS_DISCARD
    return DISCARD_WILD if move.card in state.held[seat] else explain_missing_card(move.card)


def _apply_catch(state: HandState, catcher: i64, move: Move) -> None:
    card = state.discards.pop()
    state.melds[move.meld - 1] = state.melds[move.meld - 1].lay_off_card(card, move.end)
    state.history.append(Event("caught", catcher, card, meld=move.meld))
    if state.rules.catch_discards:
        state.remove_seat_card(catcher, move.card)
        state.discards.append(move.card)
        state.discarder, state.is_top_protected = catcher, True
        state.history.append(Event("rediscard", catcher, move.card))
    else:
        _hand_card_to_discarder(state, catcher)
    if not state.held[catcher]:
        record_seat_out(state, catcher, state.first_round_turns)


def _hand_card_to_discarder(state: HandState, catcher: i64) -> None:
    held = state.held[catcher]
    key = f"{state.seed}/catch/{state.hand_number}/{len(state.history)}"
    state.give_hidden_card(state.discarder, held.pop(draw_random_index(len(held), key)))
    # Any known card may be the one that left, so one copy of each is unknown from here on.
    for card in set(state.known[catcher].list_cards()):
        state.remove_known_card(catcher, card)
    state.discarder = NO_SEAT
    state.history.append(Event("handed", catcher))
