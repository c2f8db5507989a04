"""Sample a complete hand state that is consistent with one seat's view."""

from collections.abc import Sequence

from mayi.cards.bitmask import build_card_counter, get_bit
from mayi.cards.card import Card, card_text, remove_cards
from mayi.cards.shuffle import draw_random_index, shuffle_cards
from mayi.engine.catches import find_catch_index, list_catch_discards
from mayi.engine.event import Event
from mayi.engine.hand_state import OVER_PHASE, PHASE_NAMES, HandState
from mayi.engine.legal_moves import generate_legal_moves
from mayi.engine.move import Move
from mayi.engine.view import View


def sample_hand_state(
    view: View, seed: str, guess: Sequence[Sequence[Card]] | None = None
) -> HandState:
    """Return a state that gives `view.seat` exactly `view`, with the unseen cards dealt by `seed`.

    `guess` lists, by seat, unseen cards that the seat must hold in addition to its known cards.
    Raise ValueError if it has more copies of a card, or more cards for a seat, than `view` allows.
    """
    state = _build_visible_state(view, seed)
    unseen_counts = view.unseen()
    if state.phase == OVER_PHASE:  # the last result shows every held card
        state.result = view.results[-1]
        guess = [
            remove_cards(cards, state.held[seat]) for seat, cards in enumerate(state.result.held)
        ]
    for seat, cards in enumerate(guess or ()):
        for card in cards:
            if not unseen_counts[card]:
                raise ValueError(f"guess[{seat}] has {card_text(card)}, but no copy is unseen")
            if len(state.held[seat]) == view.counts[seat]:
                raise ValueError(f"guess[{seat}] overfills a hand of {view.counts[seat]} cards")
            unseen_counts[card] -= 1
            state.held[seat].append(card)
    if view.phase == "play" and state.rules.must_lay_last_card and view.counts[view.turn] == 1:
        _sample_last_card(state, unseen_counts)
    _deal_unseen_cards(state, view, unseen_counts)
    if view.catch_open:
        for seat in view.callers:
            if seat != view.seat:
                _sample_catch_discard(state, seat)
    return state


def _sample_last_card(state: HandState, unseen_counts: list[int]) -> None:
    """Give the turn player a last card that can be laid: any other would have ended the turn."""
    held = state.held[state.turn]
    if held:
        if not generate_legal_moves(state, state.turn):
            raise ValueError(f"guess[{state.turn}] is {card_text(held[0])}, which cannot be laid")
        return
    candidates = [card for card, count in enumerate(unseen_counts) for _ in range(count)]
    shuffle_cards(candidates, f"{state.seed}/last-card")
    for card in candidates:
        state.held[state.turn] = [card]
        if generate_legal_moves(state, state.turn):
            unseen_counts[card] -= 1
            return
    raise ValueError(f"guess leaves seat {state.turn} no last card that can be laid")


def _sample_catch_discard(state: HandState, seat: int) -> None:
    """Give the pending catch of `seat`, whose discard the view hides, a legal one."""
    index, cards = find_catch_index(state, seat), list_catch_discards(state, seat)
    event = state.history[index]
    assert event.move is not None
    card = cards[draw_random_index(len(cards), f"{state.seed}/catch-discard/{seat}")]
    move = Move("catch", card, event.move.meld, event.move.end)
    state.history[index] = Event("catch", seat, event.card, move)


def _build_visible_state(view: View, seed: str) -> HandState:
    """Return a state with all that `view` shows: no stock, and only known cards in other hands."""
    seat_rules = [view.rules.for_hand(number, view.players) for number in view.contracts]
    state = HandState(seat_rules, view.hand, view.dealer, seed)
    state.set_turn(view.turn)
    state.phase = PHASE_NAMES.index(view.phase)
    state.discards = list(view.discards[::-1])
    state.melds = list(view.melds)
    state.history = list(view.history)
    state.just_down = view.just_down
    state.just_taken = view.just_taken
    state.turns_without_draw = view.turns_without_draw
    state.restock_count = view.restocks
    state.first_round_turns = view.first_round_turns
    state.out_seats = view.out
    state.is_one_turn_out = view.out_in_one_turn
    state.has_laid_wild = view.laid_wild
    state.is_catch_open = view.catch_open
    state.is_top_protected = view.top_protected
    state.discarder = view.discarder
    state.last_caller = view.last_caller
    state.calls_left = list(view.calls_left)
    state.calls_won = list(view.calls_won)
    state.stock_pool = view.stock_pool
    for seat in range(view.players):
        state.held.append(list(view.held if seat == view.seat else view.known[seat]))
        state.known.append(build_card_counter(list(view.known[seat])))
        state.drawn_since_restock.append([])
        if view.down[seat]:
            state.down_mask |= get_bit(seat)
        if seat in view.callers:
            state.caller_mask |= get_bit(seat)
        if view.phase == "calls" and seat in view.waiting:
            state.unanswered_mask |= get_bit(seat)
    return state


def _deal_unseen_cards(state: HandState, view: View, unseen_counts: list[int]) -> None:
    """Fill the stock and the hands to their sizes in `view`. `unseen_counts` is indexed by card."""
    # After a restock, the stock can hold only the discards that were shuffled into it.
    stock_candidates = []
    for card in view.stock_pool:
        if unseen_counts[card]:
            unseen_counts[card] -= 1
            stock_candidates.append(card)
    if stock_candidates:
        shuffle_cards(stock_candidates, f"{state.seed}/pool")
    state.stock = list(view.stock_order[::-1]) or stock_candidates[: view.stock_size]
    undealt_cards = stock_candidates[view.stock_size :]
    for card, copy_count in enumerate(unseen_counts):
        for _ in range(copy_count):
            undealt_cards.append(card)
    shuffle_cards(undealt_cards, f"{state.seed}/redeal")
    for seat, cards in enumerate(state.held):
        while len(cards) < view.counts[seat]:
            cards.append(undealt_cards.pop())
        cards.sort()
    while len(state.stock) < view.stock_size:
        state.stock.append(undealt_cards.pop())
