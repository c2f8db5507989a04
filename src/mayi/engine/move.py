"""A move, and the formatting of its notation."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from mayi.cards.card import JOKER, NO_CARD, Card, card_text
from mayi.melds.notation import format_meld_cards
from mayi.melds.opening import Opening


@final
@mypyc_attr(acyclic=True)
class Move:
    """An immutable move. `str(move)` is its notation, which `parse_move` accepts.

    kind   take, draw, call, pass, down, add, swap, meld, discard, protect or catch
    card   the card that is added, swapped in or discarded; for a catch, the catcher's discard
    meld   the number, from 1, of the meld that receives `card`, or the card that is caught
    to     for a swap, the number of the meld that receives the freed wild; 0 if the wild is kept
    end    the end of a run, "low" or "high", that is extended; "" if only one end is possible
    melds  for down, the opening; for meld, the one new meld
    """

    def __init__(
        self,
        kind: str,
        card: Card = NO_CARD,
        meld: int = 0,
        end: str = "",
        to: int = 0,
        melds: Opening = (),
    ) -> None:
        self.kind: Final = kind
        self.card: Final = card
        self.meld: Final = meld
        self.end: Final = end
        self.to: Final = to
        self.melds: Final = melds

    def _get_fields(self) -> tuple[str, Card, int, str, int, Opening]:
        return self.kind, self.card, self.meld, self.end, self.to, self.melds

    def __eq__(self, other: object) -> bool:
        if self is other:
            return True
        return isinstance(other, Move) and self._get_fields() == other._get_fields()

    def __hash__(self) -> int:
        return hash(self._get_fields())

    def __reduce__(self) -> tuple[object, ...]:
        return Move, self._get_fields()

    def __str__(self) -> str:
        card = card_text(self.card) if self.card != NO_CARD else ""
        is_catch = self.kind == "catch"
        tokens = [
            self.kind,
            " / ".join([format_meld_cards(meld) for meld in self.melds]),
            "" if is_catch else card,
            str(self.meld) if self.meld else "",
            f"to {self.to}" if self.to else "",
            self.end,
            f"discard {card}" if is_catch and card else "",
        ]
        return " ".join([token for token in tokens if token])

    def __repr__(self) -> str:
        return f"<Move {self}>"


TAKE: Final = Move("take")
DRAW: Final = Move("draw")
CALL: Final = Move("call")
PASS: Final = Move("pass")
DISCARD_MOVES: Final = [Move("discard", card) for card in range(JOKER + 1)]  # indexed by card
