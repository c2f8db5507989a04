"""The events of a hand, and its result. No event in a view contains a hidden card."""

from collections.abc import Sequence
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from mayi.cards.card import JOKER, NO_CARD, Card, card_text
from mayi.engine.move import CALL, DISCARD_MOVES, DRAW, PASS, TAKE, Move
from mayi.melds.meld import Meld

NO_SEAT: Final = -1
_CARD_VALUE_COUNT: Final = 54  # every card, and NO_CARD


@final
class HandResult:
    """The outcome of hand number `hand`. `points`, `held` and `calls` (won) are indexed by seat.

    `reason` is "out" if `winner` went out. Otherwise `winner` is NO_SEAT, and `reason` is "stock"
    (it was exhausted), "stalled" (MAX_TURNS_WITHOUT_DRAW was reached), "agreed" (`Game.end_hand`)
    or "given" (a row of the "scores" of a position). With `progress = "own"`, `contracts` is the
    entry of `hands` that each seat played; otherwise it is empty.
    """

    def __init__(
        self,
        hand: int,
        reason: str,
        winner: int,
        points: tuple[int, ...],
        held: tuple[tuple[Card, ...], ...],
        calls: tuple[int, ...],
        melds: tuple[Meld, ...],
        contracts: tuple[int, ...] = (),
    ) -> None:
        self.hand: Final = hand
        self.reason: Final = reason
        self.winner: Final = winner
        self.points: Final = points
        self.held: Final = held
        self.calls: Final = calls
        self.melds: Final = melds
        self.contracts: Final = contracts

    def _get_fields(self) -> tuple[object, ...]:
        return (
            self.hand,
            self.reason,
            self.winner,
            self.points,
            self.held,
            self.calls,
            self.melds,
            self.contracts,
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, HandResult) and self._get_fields() == other._get_fields()

    def __hash__(self) -> int:
        return hash(self._get_fields())

    def __reduce__(self) -> tuple[object, ...]:
        return HandResult, self._get_fields()

    def __repr__(self) -> str:
        return f"<hand {self.hand} ({self.reason}): {self.points}>"


@final
@mypyc_attr(acyclic=True)
class Event:
    """One public occurrence. For a move, `kind` is `move.kind`. The other kinds are:

    deal       `seat` has dealt, and `card` is turned up
    won        `seat` gets the called `card`
    stock      `seat` gets a stock card; `card` is NO_CARD unless the stock's order is public
    restock    the discards have become the stock
    caught     the catch of `seat` has won, and the discard `card` joins meld number `meld`
    handed     a hidden card moves from the catcher `seat` to the discarder
    rediscard  the catcher `seat` discards `card`
    no-discard the turn of `seat` ends, because its last card can be neither laid nor discarded
    out        `seat` is out, but the first round is played to its end
    late-call  `seat` calls `card`, on which it had passed; `won` follows
    last-hand  the players have agreed to stop after this hand
    end        the hand is over; see `result`

    For take, draw, call, pass and catch, `card` is the top discard. The `move` of a catch can name
    a card that is still held, which `View.history` shows only to the catcher.
    """

    def __init__(
        self,
        kind: str,
        seat: int,
        card: Card = NO_CARD,
        move: Move | None = None,
        result: HandResult | None = None,
        meld: int = 0,
    ) -> None:
        self.kind: Final = kind
        self.seat: Final = seat
        self.card: Final = card
        self.move: Final = move
        self.result: Final = result
        self.meld: Final = meld

    def _get_fields(self) -> tuple[object, ...]:
        return self.kind, self.seat, self.card, self.move, self.result, self.meld

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self._get_fields() == other._get_fields()

    def __hash__(self) -> int:
        return hash(self._get_fields())

    def __reduce__(self) -> tuple[object, ...]:
        return Event, self._get_fields()

    def __repr__(self) -> str:
        if self.result is not None:
            return repr(self.result)
        prefix = "" if self.seat == NO_SEAT else f"seat {self.seat}: "
        if self.move is not None and (self.move.melds or self.move.card != NO_CARD):
            return f"<{prefix}{self.move}>"
        suffix = "" if self.card == NO_CARD else f" {card_text(self.card)}"
        return f"<{prefix}{self.kind}{suffix}>"


@final
class EventCache:
    """The events of one kind, by seat and card. Games share them, so a move allocates none.

    `moves` is indexed by card, and its last item is for NO_CARD.
    """

    def __init__(self, kind: str, moves: Sequence[Move | None]) -> None:
        self._kind: Final = kind
        self._moves: Final = moves
        self._events: list[Event] = []

    def get_event(self, seat: i64, card: i64) -> Event:
        """`card` may be NO_CARD."""
        index = _CARD_VALUE_COUNT * seat + card - NO_CARD
        events = self._events  # replaced, never modified, so threads need no lock
        if index >= len(events):
            events = self._events = [
                Event(self._kind, event_seat, event_card, self._moves[event_card])
                for event_seat in range(seat + 1)
                for event_card in range(NO_CARD, JOKER + 1)
            ]
        return events[index]


TAKE_EVENTS: Final = EventCache("take", [TAKE] * _CARD_VALUE_COUNT)
DRAW_EVENTS: Final = EventCache("draw", [DRAW] * _CARD_VALUE_COUNT)
CALL_EVENTS: Final = EventCache("call", [CALL] * _CARD_VALUE_COUNT)
PASS_EVENTS: Final = EventCache("pass", [PASS] * _CARD_VALUE_COUNT)
WON_EVENTS: Final = EventCache("won", [None] * _CARD_VALUE_COUNT)
STOCK_EVENTS: Final = EventCache("stock", [None] * _CARD_VALUE_COUNT)
DISCARD_EVENTS: Final = EventCache("discard", [*DISCARD_MOVES, None])
