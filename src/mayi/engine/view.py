"""The information that one seat has about a game.

`build_view` copies only the visible fields, so a field added to the state is hidden by default.
"""

from typing import Any, Final, final

from mayi.cards.card import NO_CARD, Card, card_text, cards_text, remove_cards
from mayi.engine.event import Event, HandResult
from mayi.engine.hand_state import PHASE_NAMES, HandState
from mayi.engine.legal_moves import generate_legal_moves
from mayi.engine.move import Move
from mayi.engine.progress import count_contracts_made
from mayi.engine.scoring import compute_places, compute_totals
from mayi.melds.meld import Meld
from mayi.melds.opening import describe_contract
from mayi.rules.hand_rules import HandRules
from mayi.rules.ruleset import Rules

WATCHER: Final = -1
"""The `seat` of a spectator, who sees only face-up cards."""

# In the order of the constructor's parameters.
_FIELD_NAMES: Final = """rules hand_rules seat dealer turn phase waiting moves held counts known
    stock_size stock_order stock_pool discards melds down just_down just_taken callers discarder
    last_caller calls_left calls_won restocks turns_without_draw history results
    last_hand hand _own_contracts catch_open top_protected first_round_turns out out_in_one_turn
    laid_wild""".split()


@final
class View:
    """A snapshot that later moves do not change. docs/bots.md describes each field."""

    def __init__(
        self,
        rules: Rules,
        hand_rules: HandRules,
        seat: int,
        dealer: int,
        turn: int,
        phase: str,
        waiting: list[int],
        moves: list[Move],
        held: tuple[Card, ...],
        counts: tuple[int, ...],
        known: tuple[tuple[Card, ...], ...],
        stock_size: int,
        stock_order: tuple[Card, ...],
        stock_pool: tuple[Card, ...],
        discards: tuple[Card, ...],
        melds: tuple[Meld, ...],
        down: tuple[bool, ...],
        just_down: bool,
        just_taken: Card,
        callers: list[int],
        discarder: int,
        last_caller: int,
        calls_left: tuple[int, ...],
        calls_won: tuple[int, ...],
        restocks: int,
        turns_without_draw: int,
        history: tuple[Event, ...],
        results: tuple[HandResult, ...],
        last_hand: int,
        hand: int,
        own_contracts: tuple[int, ...],
        catch_open: bool,
        top_protected: bool,
        first_round_turns: int,
        out: tuple[int, ...],
        out_in_one_turn: bool,
        laid_wild: bool,
    ) -> None:
        self.rules: Final = rules
        self.hand_rules: Final = hand_rules
        self.hand: Final = hand
        self.players: Final = hand_rules.players
        self.seat: Final = seat
        self.dealer: Final = dealer
        self.turn: Final = turn
        self.phase: Final = phase
        self.waiting: Final = waiting
        self.moves: Final = moves
        self.held: Final = held
        self.counts: Final = counts
        self.known: Final = known
        self.stock_size: Final = stock_size
        self.stock_order: Final = stock_order
        self.stock_pool: Final = stock_pool
        self.discards: Final = discards
        self.melds: Final = melds
        self.down: Final = down
        self.just_down: Final = just_down
        self.just_taken: Final = just_taken
        self.callers: Final = callers
        self.discarder: Final = discarder
        self.last_caller: Final = last_caller
        self.calls_left: Final = calls_left
        self.calls_won: Final = calls_won
        self.restocks: Final = restocks
        self.turns_without_draw: Final = turns_without_draw
        self.history: Final = history
        self.results: Final = results
        self.last_hand: Final = last_hand
        self._own_contracts: Final = own_contracts  # empty unless `progress` is "own"
        self.catch_open: Final = catch_open
        self.top_protected: Final = top_protected
        self.first_round_turns: Final = first_round_turns
        self.out: Final = out
        self.out_in_one_turn: Final = out_in_one_turn
        self.laid_wild: Final = laid_wild

    @property
    def top(self) -> Card:
        """The top discard, or NO_CARD."""
        return self.discards[0] if self.discards else NO_CARD

    @property
    def totals(self) -> list[int]:
        return compute_totals(self.results, self.players)

    @property
    def contracts(self) -> tuple[int, ...]:
        """The number of each seat's entry of `hands`."""
        return self._own_contracts or tuple([self.hand] * self.players)

    @property
    def contracts_made(self) -> list[int]:
        """Each seat's contracts from finished hands: all 0 unless `progress` is "own"."""
        return count_contracts_made(
            self.hand_rules, self.contracts, self.down, self.phase == "over"
        )

    @property
    def places(self) -> list[int]:
        return compute_places(self.totals, self.contracts_made)

    def get_seat_rules(self, seat: int) -> HandRules:
        return self.rules.for_hand(self.contracts[seat], self.players)

    def unseen(self) -> list[int]:
        """Return, indexed by card, the number of copies whose location this seat does not know."""
        counts = [self.hand_rules.decks] * 52 + [self.hand_rules.jokers]
        for cards in (self.held, self.discards, self.stock_order):
            for card in cards:
                counts[card] -= 1
        for meld in self.melds:
            for card in meld.cards:
                counts[card] -= 1
        for seat, cards in enumerate(self.known):
            if seat != self.seat:
                for card in cards:
                    counts[card] -= 1
        return counts

    def _get_fields(self) -> tuple[Any, ...]:
        return tuple([getattr(self, name) for name in _FIELD_NAMES])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._get_fields() == other._get_fields()

    def __hash__(self) -> int:
        return hash((self.seat, self.held, self.discards))

    def __reduce__(self) -> tuple[object, ...]:
        return View, self._get_fields()

    def __repr__(self) -> str:
        return (
            f"<View of seat {self.seat}: hand {self.hand}, {self.phase}, {cards_text(self.held)}>"
        )

    def __str__(self) -> str:
        hand_texts = [f"{count} cards" for count in self.counts]
        if self.seat != WATCHER:
            hand_texts[self.seat] = cards_text(self.held)
        return self.format_table(hand_texts)

    def format_table(self, hand_texts: list[str]) -> str:
        """Return a dump of the table for debugging, with `hand_texts[seat]` as each hand."""
        top = card_text(self.top) if self.discards else "none"
        waiting = ", ".join([str(seat) for seat in self.waiting]) or "nobody"
        lines = [
            f"Hand {self.hand} of {self.last_hand}: {describe_contract(self.hand_rules)}",
            f"Phase {self.phase}, waiting for {waiting}; stock {self.stock_size}, discard {top}",
        ]
        for seat, total in enumerate(self.totals):
            turn_marker = ">" if seat == self.turn else " "
            lines.append(f"{turn_marker} seat {seat} ({total}): {hand_texts[seat]}")
            for meld_number, meld in enumerate(self.melds, 1):
                if meld.owner == seat:
                    lines.append(f"    meld {meld_number}: {meld}")
        return "\n".join(lines)


def build_view(
    state: HandState, seat: int, rules: Rules, results: tuple[HandResult, ...], last_hand: int
) -> View:
    """Return the view of `seat`, or of WATCHER. It shares no mutable object with `state`."""
    is_player = seat != WATCHER
    stock_pool = state.stock_pool
    if is_player and state.drawn_since_restock[seat]:
        stock_pool = tuple(remove_cards(stock_pool, state.drawn_since_restock[seat]))
    return View(
        rules=rules,
        hand_rules=state.seat_rules[seat] if is_player else state.rules,
        seat=seat,
        dealer=state.dealer,
        turn=state.turn,
        phase=PHASE_NAMES[state.phase],
        waiting=state.list_waiting_seats(),
        moves=generate_legal_moves(state, seat) if is_player else [],
        held=tuple(state.held[seat]) if is_player else (),
        counts=tuple([len(cards) for cards in state.held]),
        known=state.list_known_cards(),
        stock_size=len(state.stock),
        stock_order=_reverse_pile(state.stock) if state.is_stock_order_public() else (),
        stock_pool=stock_pool,
        discards=_reverse_pile(state.discards),
        melds=tuple(state.melds),
        down=tuple([state.is_seat_down(index) for index in range(state.rules.players)]),
        just_down=state.just_down,
        just_taken=state.just_taken,
        callers=state.list_seats_in_turn_order(state.caller_mask),
        discarder=state.discarder,
        last_caller=state.last_caller,
        calls_left=tuple(state.calls_left),
        calls_won=tuple(state.calls_won),
        restocks=state.restock_count,
        turns_without_draw=state.turns_without_draw,
        history=tuple(
            _hide_catch_discards(state.history, seat)
            if state.rules.catch_discards
            else state.history
        ),
        results=results,
        last_hand=last_hand,
        hand=state.hand_number,
        own_contracts=state.list_contracts() if state.rules.own_progress else (),
        catch_open=state.is_catch_open,
        top_protected=state.is_top_protected,
        first_round_turns=state.first_round_turns,
        out=state.out_seats,
        out_in_one_turn=state.is_one_turn_out,
        laid_wild=state.has_laid_wild,
    )


def _hide_catch_discards(history: list[Event], seat: int) -> list[Event]:
    """Return `history` without the cards that other seats offered to discard for a catch."""
    events = history.copy()
    for index, event in enumerate(history):
        move = event.move
        if move is not None and move.kind == "catch" and event.seat != seat:
            public_move = Move("catch", NO_CARD, move.meld, move.end)
            events[index] = Event("catch", event.seat, event.card, public_move)
    return events


def _reverse_pile(pile: list[Card]) -> tuple[Card, ...]:
    """Return `pile` with its top card first."""
    cards = pile.copy()
    cards.reverse()
    return tuple(cards)
