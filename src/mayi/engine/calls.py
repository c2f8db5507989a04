"""The start of a turn: take, draw, call and pass, and the limit on calls."""

from typing import Final

from mypy_extensions import i64

from mayi.cards.bitmask import get_bit
from mayi.cards.card import NO_CARD, Card
from mayi.engine.event import (
    CALL_EVENTS,
    DRAW_EVENTS,
    NO_SEAT,
    PASS_EVENTS,
    TAKE_EVENTS,
    WON_EVENTS,
)
from mayi.engine.hand_state import CALL_PHASE, DRAW_PHASE, OVER_PHASE, PLAY_PHASE, HandState
from mayi.engine.scoring import end_hand
from mayi.engine.stock import give_stock_card, is_stock_exhausted
from mayi.i18n.message import Message
from mayi.melds.refusal import Refusal
from mayi.rules.hand_rules import UNLIMITED, HandRules

# Constants, because `validate_call` runs for every seat at every draw.
_NO_DISCARD: Final = Refusal("no-discard", Message("refusal-no-discard"))
_TAKE_WHEN_DOWN: Final = Refusal("take-when-down", Message("refusal-take-when-down"))
_NO_OFFER: Final = Refusal("no-offer", Message("refusal-no-offer"))
_NO_CALLS: Final = Refusal("no-calls", Message("refusal-no-calls"))
_OWN_TURN: Final = Refusal("own-turn", Message("refusal-own-turn"))
_OWN_DISCARD: Final = Refusal("own-discard", Message("refusal-own-discard"))
_TWICE_RUNNING: Final = Refusal("twice-running", Message("refusal-twice-running"))
_CALLS_USED: Final = Refusal("calls-used", Message("refusal-calls-used"))
_CALLER_DOWN: Final = Refusal("caller-down", Message("refusal-caller-down"))
_CALLS_CLOSED: Final = Refusal("calls-closed", Message("refusal-calls-closed"))
_PROTECTED: Final = Refusal("protected", Message("refusal-protected"))
_FIRST_CARD: Final = Refusal("first-card", Message("refusal-first-card"))
_ONE_CALL_A_TURN: Final = Refusal("one-call-a-turn", Message("refusal-one-call-a-turn"))
CATCH_OPEN: Final = Refusal("catch-open", Message("refusal-catch-open"))
ALREADY_OUT: Final = Refusal("already-out", Message("refusal-already-out"))


def count_calls_left(rules: HandRules, calls_won_by_hand: dict[int, int]) -> int:
    """Return how many more calls a player may win in the hand of `rules`, or UNLIMITED.

    `calls_won_by_hand` maps a hand number to the calls that the player won in it; an absent hand
    counts as 0. The result is negative if those exceed the limit, which the engine never allows.
    """
    if rules.call_limit == UNLIMITED:
        return UNLIMITED
    counted_hands = [*rules.call_limit_hands, rules.number]
    return rules.call_limit - sum([calls_won_by_hand.get(number, 0) for number in counted_hands])


def validate_take(state: HandState) -> Refusal | None:
    """Return the reason that the turn player may not take the top discard, or None."""
    if not state.discards:
        return _NO_DISCARD
    if state.is_top_protected:
        return _PROTECTED
    if not state.rules.take_when_down and state.is_seat_down(state.turn):
        return _TAKE_WHEN_DOWN
    return None


def apply_take(state: HandState) -> Refusal | None:
    """Give the top discard to the turn player, or change nothing and return the refusal."""
    refusal = validate_take(state)
    if refusal is not None:
        return refusal
    card = state.just_taken = state.discards.pop()
    state.give_visible_card(state.turn, card)
    state.discarder = state.last_caller = NO_SEAT
    state.turns_without_draw += 1
    state.phase = PLAY_PHASE
    state.history.append(TAKE_EVENTS.get_event(state.turn, card))
    return None


def validate_call(state: HandState, seat: i64) -> Refusal | None:
    """Return the reason that `seat` may not call the top discard after a draw, or None.

    The turn player, if the rules let them call at all, calls before drawing.
    """
    rules = state.seat_rules[seat]
    if rules.call_limit == 0:
        return _NO_CALLS
    if state.phase == PLAY_PHASE or state.phase == OVER_PHASE or not state.discards:
        return _NO_OFFER
    if state.is_catch_open:
        return CATCH_OPEN
    if seat == state.turn and not (rules.turn_player_calls and state.phase == DRAW_PHASE):
        return _OWN_TURN
    if state.is_top_protected:
        return _PROTECTED
    if not rules.call_first_card and not state.first_round_turns:
        return _FIRST_CARD
    if not state.held[seat]:
        return ALREADY_OUT
    if state.last_caller == state.turn and (seat == state.turn or not rules.call_chain):
        return _ONE_CALL_A_TURN
    if state.down_mask and not rules.call_once_anyone_down:
        return _CALLS_CLOSED
    if not rules.call_when_down and state.is_seat_down(seat):
        return _CALLER_DOWN
    if state.calls_left[seat] == 0:
        return _CALLS_USED
    if seat == state.discarder and not rules.call_own_discard:
        return _OWN_DISCARD
    if seat == state.last_caller and not rules.call_twice_running:
        return _TWICE_RUNNING
    return None


def apply_draw(state: HandState) -> None:
    """Decline the top discard. The turn player gets a stock card before or after the calls."""
    declined_card = state.discards[-1] if state.discards else NO_CARD
    state.history.append(DRAW_EVENTS.get_event(state.turn, declined_card))
    state.turns_without_draw = 0
    if is_stock_exhausted(state):
        end_hand(state, "stock")
        return
    if state.rules.call_after_draw:
        give_stock_card(state, state.turn)
    _offer_top_discard(state)


def apply_turn_player_call(state: HandState) -> Refusal | None:
    """Give the turn player the top discard at the cost of a call. They still take or draw."""
    refusal = validate_call(state, state.turn)
    if refusal is None:
        state.history.append(CALL_EVENTS.get_event(state.turn, state.discards[-1]))
        _give_called_card(state, state.turn)
    return refusal


def _offer_top_discard(state: HandState) -> None:
    """Wait for an answer from every seat that may call. If there is none, finish the draw."""
    state.phase = CALL_PHASE
    for seat in range(state.player_count):
        if validate_call(state, seat) is None:
            state.unanswered_mask |= get_bit(seat)
    if not state.unanswered_mask:
        _finish_draw(state)


def apply_call_answer(state: HandState, seat: i64, is_call: bool) -> None:
    """Record a call or a pass from `seat`, which must be in `unanswered_mask`.

    The discard is awarded as soon as no outstanding answer can change its winner.
    """
    events = CALL_EVENTS if is_call else PASS_EVENTS
    state.history.append(events.get_event(seat, state.discards[-1]))
    winner = state.record_answer(seat, is_call)
    if winner == NO_SEAT:
        if not state.unanswered_mask:
            _finish_draw(state)
    elif _give_called_card(state, winner):
        if state.rules.call_chain:
            _offer_top_discard(state)
        else:
            _finish_draw(state)


def _give_called_card(state: HandState, winner: i64) -> bool:
    """Give `winner` the top discard and the penalty cards. Return False if that ends the hand."""
    card = state.discards.pop()
    state.discarder, state.last_caller = NO_SEAT, winner
    award_called_card(state, winner, card)
    return state.phase != OVER_PHASE


def award_called_card(state: HandState, winner: i64, card: Card) -> None:
    """Count a call, and give `winner` the penalty cards and `card`, which has left the pile."""
    state.calls_won[winner] += 1
    if state.calls_left[winner] != UNLIMITED:
        state.calls_left[winner] -= 1
    state.give_visible_card(winner, card)
    state.history.append(WON_EVENTS.get_event(winner, card))
    for _ in range(state.seat_rules[winner].call_cost):
        if not give_stock_card(state, winner):
            break


def _finish_draw(state: HandState) -> None:
    state.phase = PLAY_PHASE
    state.last_caller = NO_SEAT
    state.is_top_protected = False
    if not state.rules.call_after_draw:
        give_stock_card(state, state.turn)
