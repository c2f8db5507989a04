"""The mutable state of one hand. `transition.apply_move` applies the rules that change it."""

from typing import Final, final

from mypy_extensions import i64

from mayi.cards.bitmask import ALL_CARDS_MASK, CardCounter, find_lowest_bit, get_bit
from mayi.cards.card import NO_CARD, Card, find_card_index
from mayi.engine.event import NO_SEAT, Event, HandResult
from mayi.melds.meld import Meld
from mayi.rules.hand_rules import HandRules

DRAW_PHASE: Final = 0
CALL_PHASE: Final = 1
PLAY_PHASE: Final = 2
OVER_PHASE: Final = 3
PHASE_NAMES: Final = ["draw", "calls", "play", "over"]


@final
class HandState:
    """Everything about one hand, hidden cards included.

    The top card of a pile is its last item. In a mask of seats, bit N is seat N. A field that
    `View` also has means the same there.
    """

    def __init__(
        self, seat_rules: list[HandRules], hand_number: int, dealer: int, seed: str
    ) -> None:
        """Create a state with no cards. The per-seat lists are empty until `initialize_seats`."""
        self.seat_rules: Final = seat_rules  # they differ only with `progress = "own"`
        self.hand_number: Final = hand_number
        self.player_count: Final[i64] = len(seat_rules)
        self.dealer: Final = dealer
        self.seed: Final = seed
        self.turn: i64 = (dealer + 1) % len(seat_rules)
        self.rules = seat_rules[self.turn]  # of the turn player; see `set_turn`
        self.phase: i64 = DRAW_PHASE
        self.held: list[list[Card]] = []  # by seat, each sorted
        self.stock: list[Card] = []
        self.discards: list[Card] = []
        self.melds: list[Meld] = []
        self.history: list[Event] = []
        self.result: HandResult | None = None

        self.down_mask: i64 = 0
        self.just_down = False  # whether the turn player went down in this turn
        self.just_taken: Card = NO_CARD  # the discard that the turn player took in this turn
        self.turns_without_draw: i64 = 0
        self.restock_count: i64 = 0
        self.first_round_turns: i64 = 0  # finished turns, up to `player_count`
        self.out_seats: tuple[int, ...] = ()  # the winner first
        # Both describe the current turn until a seat is out, and then the winning move's turn.
        self.has_laid_wild = False
        self.is_one_turn_out = False

        self.is_catch_open = False  # whether CALL_PHASE asks for catches instead of calls
        self.is_top_protected = False  # whether the top discard cannot be taken or called
        self.unanswered_mask: i64 = 0  # seats that have yet to answer for the top discard
        self.caller_mask: i64 = 0  # seats that have called or caught the top discard
        self.discarder: i64 = NO_SEAT  # the seat that discarded the top discard
        self.last_caller: i64 = NO_SEAT  # the seat that last won a call in this turn
        self.calls_left: list[int] = []  # by seat; UNLIMITED if there is no limit
        self.calls_won: list[int] = []  # by seat, in this hand

        # What a player with perfect memory knows. Only views and observations read these fields.
        self.known: list[CardCounter] = []  # by seat: cards seen entering the hand and not leaving
        self._known_cards: tuple[tuple[Card, ...], ...] = ()  # cache of `list_known_cards`
        self._stale_known_mask: i64 = -1  # the seats whose item of `_known_cards` is out of date
        self.stock_pool: tuple[Card, ...] = ()  # the discards shuffled in by the last restock
        self.drawn_since_restock: list[list[Card]] = []  # by seat

    def initialize_seats(self, calls_left: list[int]) -> None:
        """Give each seat an empty hand and its item of `calls_left`."""
        self.calls_left = calls_left
        for _ in range(self.player_count):
            self.held.append([])
            self.known.append(CardCounter())
            self.drawn_since_restock.append([])
            self.calls_won.append(0)

    def copy(self) -> HandState:
        """Return a state that shares no mutable object with this one."""
        state = HandState(self.seat_rules, self.hand_number, self.dealer, self.seed)
        state.set_turn(self.turn)
        state.phase = self.phase
        state.held = [cards.copy() for cards in self.held]
        state.stock = self.stock.copy()
        state.discards = self.discards.copy()
        state.melds = self.melds.copy()
        state.history = self.history.copy()
        state.result = self.result
        state.down_mask = self.down_mask
        state.just_down = self.just_down
        state.just_taken = self.just_taken
        state.turns_without_draw = self.turns_without_draw
        state.restock_count = self.restock_count
        state.first_round_turns = self.first_round_turns
        state.out_seats = self.out_seats
        state.has_laid_wild = self.has_laid_wild
        state.is_one_turn_out = self.is_one_turn_out
        state.is_catch_open = self.is_catch_open
        state.is_top_protected = self.is_top_protected
        state.unanswered_mask = self.unanswered_mask
        state.caller_mask = self.caller_mask
        state.discarder = self.discarder
        state.last_caller = self.last_caller
        state.calls_left = self.calls_left.copy()
        state.calls_won = self.calls_won.copy()
        state.known = [counter.copy_cards(ALL_CARDS_MASK) for counter in self.known]
        state._known_cards = self._known_cards
        state._stale_known_mask = self._stale_known_mask
        state.stock_pool = self.stock_pool
        state.drawn_since_restock = [cards.copy() for cards in self.drawn_since_restock]
        return state

    def set_turn(self, seat: i64) -> None:
        self.turn = seat
        self.rules = self.seat_rules[seat]

    def list_contracts(self) -> tuple[int, ...]:
        """Return the number of each seat's entry of `hands`."""
        return tuple([rules.number for rules in self.seat_rules])

    def is_seat_down(self, seat: i64) -> bool:
        return self.down_mask & get_bit(seat) != 0

    def is_stock_order_public(self) -> bool:
        """Return whether the stock is the flipped discard pile, whose order every seat has seen."""
        return self.restock_count > 0 and self.rules.flip_stock

    def list_seats_in_turn_order(self, seat_mask: i64) -> list[int]:
        """Return the seats in `seat_mask` in order of play, starting at the turn player."""
        seats: list[int] = []
        seat = self.turn
        for _ in range(self.player_count):
            if seat_mask & get_bit(seat):
                seats.append(seat)
            seat = seat + 1 if seat + 1 < self.player_count else 0
        return seats

    def find_first_seat(self, seat_mask: i64) -> i64:
        """Return the first of `list_seats_in_turn_order(seat_mask)`, which must not be empty."""
        return find_lowest_bit(seat_mask & -get_bit(self.turn) or seat_mask)

    def find_first_waiting_seat(self) -> i64:
        """Return the first of `list_waiting_seats()`. The hand must not be over."""
        return self.find_first_seat(self.unanswered_mask) if self.phase == CALL_PHASE else self.turn

    def list_waiting_seats(self) -> list[int]:
        """Return the seats that may move, highest call priority first."""
        if self.phase == CALL_PHASE:
            return self.list_seats_in_turn_order(self.unanswered_mask)
        return [] if self.phase == OVER_PHASE else [self.turn]

    def record_answer(self, seat: i64, is_claim: bool) -> i64:
        """Record that `seat` claims (calls or catches) the top discard, or passes.

        Return the winner once no outstanding answer can change it, and otherwise NO_SEAT.
        """
        self.unanswered_mask &= ~get_bit(seat)
        if is_claim:
            self.caller_mask |= get_bit(seat)
        if not self.caller_mask:
            return NO_SEAT
        winner = seat
        if not self.rules.first_call_wins:
            winner = self.find_first_seat(self.caller_mask | self.unanswered_mask)
        if not self.caller_mask & get_bit(winner):
            return NO_SEAT
        self.unanswered_mask = self.caller_mask = 0
        return winner

    def give_hidden_card(self, seat: i64, card: Card) -> None:
        _insert_sorted(self.held[seat], card)

    def give_visible_card(self, seat: i64, card: Card) -> None:
        _insert_sorted(self.held[seat], card)
        self.known[seat].add_card(card)
        self._stale_known_mask |= get_bit(seat)

    def remove_card(self, card: Card) -> None:
        """Remove one copy of `card`, which is played face up, from the turn player's hand."""
        self.remove_seat_card(self.turn, card)

    def remove_seat_card(self, seat: i64, card: Card) -> None:
        _remove_if_present(self.held[seat], card)
        self.remove_known_card(seat, card)

    def remove_known_card(self, seat: i64, card: Card) -> None:
        """Remove one copy of `card`, if there is one, from the known cards of `seat`."""
        self.known[seat].remove_card_if_present(card)
        self._stale_known_mask |= get_bit(seat)

    def list_known_cards(self) -> tuple[tuple[Card, ...], ...]:
        """Return the sorted known cards of each seat."""
        if self._stale_known_mask:
            self._known_cards = tuple(
                [
                    tuple(self.known[seat].list_cards())
                    if self._stale_known_mask & get_bit(seat)
                    else self._known_cards[seat]
                    for seat in range(self.player_count)
                ]
            )
            self._stale_known_mask = 0
        return self._known_cards

    def is_card_held(self, card: Card) -> bool:
        """Return whether the turn player holds `card`."""
        return find_card_index(self.held[self.turn], card) >= 0


# mypyc compiles these loops to native comparisons; `bisect`, `in` and `list.remove` are generic.


def _insert_sorted(cards: list[Card], card: Card) -> None:
    index: i64 = len(cards)
    while index and cards[index - 1] > card:
        index -= 1
    cards.insert(index, card)


def _remove_if_present(cards: list[Card], card: Card) -> None:
    index = find_card_index(cards, card)
    if index >= 0:
        cards.pop(index)
