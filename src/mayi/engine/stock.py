"""Dealing, drawing from the stock, and restocking from the discard pile."""

from mypy_extensions import i64

from mayi.cards.card import NO_CARD
from mayi.cards.shuffle import shuffle_cards
from mayi.engine.event import NO_SEAT, STOCK_EVENTS, Event
from mayi.engine.hand_state import HandState
from mayi.engine.scoring import end_hand


def deal_cards(state: HandState) -> None:
    """Shuffle the pack, deal to every seat, and turn up the first discard."""
    state.stock = list(state.rules.pack)
    shuffle_cards(state.stock, f"{state.seed}/deal/{state.hand_number}")
    for round_index in range(max([rules.deal for rules in state.seat_rules])):
        for offset in range(state.player_count):
            seat = (state.turn + offset) % state.player_count
            if round_index < state.seat_rules[seat].deal:
                state.give_hidden_card(seat, state.stock.pop())
    state.discards.append(state.stock.pop())
    state.history.append(Event("deal", state.dealer, state.discards[-1]))


def is_stock_exhausted(state: HandState) -> bool:
    """Return whether the stock is empty and no restock is possible."""
    if state.stock:
        return False
    kept_discard_count = 0 if state.rules.flip_stock else 1
    return state.restock_count >= state.rules.restocks or len(state.discards) <= kept_discard_count


def give_stock_card(state: HandState, seat: i64) -> bool:
    """Give the top stock card to `seat`, restocking first if needed, and return True.

    If the stock is exhausted, end the hand and return False.
    """
    if not state.stock:
        if is_stock_exhausted(state):
            end_hand(state, "stock")
            return False
        _restock_from_discards(state)
    card = state.stock.pop()
    if state.is_stock_order_public():
        state.give_visible_card(seat, card)
        state.history.append(STOCK_EVENTS.get_event(seat, card))
        return True
    state.give_hidden_card(seat, card)
    if state.restock_count:
        state.drawn_since_restock[seat].append(card)
    state.history.append(STOCK_EVENTS.get_event(seat, NO_CARD))
    return True


def _restock_from_discards(state: HandState) -> None:
    state.restock_count += 1
    if state.rules.flip_stock:
        state.stock, state.discards = state.discards[::-1], []
    else:
        state.stock, state.discards = sorted(state.discards[:-1]), state.discards[-1:]
        state.stock_pool = tuple(state.stock)
        state.drawn_since_restock = [[] for _ in state.drawn_since_restock]
        shuffle_key = f"{state.seed}/restock/{state.hand_number}/{state.restock_count}"
        shuffle_cards(state.stock, shuffle_key)
    state.history.append(Event("restock", NO_SEAT))
