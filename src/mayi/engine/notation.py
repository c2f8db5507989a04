"""Parse moves, and parse and format the steps of a record. `str(move)` formats a move."""

import re
from typing import Final, Literal, final

from mayi.cards.card import NO_CARD, Card, card_text, parse_card
from mayi.cards.errors import CardError
from mayi.engine.errors import IllegalMove
from mayi.engine.event import NO_SEAT, Event
from mayi.engine.move import CALL, DISCARD_MOVES, DRAW, PASS, TAKE, Move
from mayi.i18n.message import Message
from mayi.melds.notation import parse_meld_cards
from mayi.melds.refusal import Refusal

_CONSTANT_MOVES_BY_TEXT: Final = {
    str(move): move for move in [TAKE, DRAW, CALL, PASS, *DISCARD_MOVES]
}
_ADD_OR_SWAP_PATTERN: Final = re.compile(
    r"(?:add|swap) (?P<card>\S+) (?:to )?(?P<meld>[0-9]{1,3})"
    r"(?: to (?P<to>[1-9][0-9]{0,2}))?(?: (?P<end>low|high))?"
)
_CATCH_PATTERN: Final = re.compile(
    r"catch (?P<meld>[0-9]{1,3})(?: (?P<end>low|high))?(?: discard (?P<card>\S+))?"
)


def parse_move(text: str) -> Move:
    """Parse a move, ignoring case and extra whitespace. Its legality is not checked.

    Raise IllegalMove with the key "unreadable" if `text` is not a move.
    """
    move = _CONSTANT_MOVES_BY_TEXT.get(text)
    if move is not None:
        return move
    try:
        return _parse_normalized_move(" ".join(text.lower().split()))
    except CardError as error:
        raise _create_syntax_error(error.message) from None


def parse_move_value(value: object) -> Move:
    """Do as `parse_move`, but raise IllegalMove also if `value` is not a string."""
    if not isinstance(value, str):
        message = Message("refusal-not-a-move-value", value=repr(value))
        raise IllegalMove.from_refusal(Refusal("unreadable", message))
    return parse_move(value)


def _parse_normalized_move(text: str) -> Move:
    if text in _CONSTANT_MOVES_BY_TEXT:
        return _CONSTANT_MOVES_BY_TEXT[text]
    kind, _, arguments = text.partition(" ")
    if kind == "discard" and arguments:
        return DISCARD_MOVES[parse_card(arguments)]
    if kind == "protect" and arguments:
        return Move("protect", parse_card(arguments))
    if kind == "meld" and arguments and "/" not in arguments:
        return Move("meld", melds=(parse_meld_cards(arguments),))
    match = _CATCH_PATTERN.fullmatch(text)
    if match:
        card = parse_card(match["card"]) if match["card"] else NO_CARD
        return Move("catch", card, int(match["meld"]), match["end"] or "")
    if kind == "down" and arguments:
        melds = [parse_meld_cards(meld_text) for meld_text in arguments.split("/")]
        return Move("down", melds=tuple(melds))
    match = _ADD_OR_SWAP_PATTERN.fullmatch(text)
    if match and (kind == "swap" or not match["to"]):
        target_number = int(match["to"]) if match["to"] else 0
        card = parse_card(match["card"])
        return Move(kind, card, int(match["meld"]), match["end"] or "", target_number)
    if kind in ("down", "add", "swap", "meld", "discard", "protect", "catch"):
        raise _create_syntax_error(Message("refusal-move-syntax", kind=kind))
    raise _create_syntax_error(Message("refusal-unknown-move-kind", quoted_text=repr(text[:30])))


def _create_syntax_error(message: Message) -> IllegalMove:
    return IllegalMove.from_refusal(Refusal("unreadable", message))


@final
class Step:
    """One entry of a game record: the `move` of a `seat`, or an `agreement` of all players.

    For an agreement, `seat` is NO_SEAT and `move` is None. `kind` is `move.kind` or `agreement`.
    The agreement "late-call" has the `seat` that calls, and the `card`.
    """

    def __init__(
        self,
        seat: int,
        move: Move | None,
        agreement: Literal["", "end-hand", "last-hand", "late-call"] = "",
        card: Card = NO_CARD,
    ) -> None:
        self.seat: Final = seat
        self.move: Final = move
        self.card: Final = card
        self.kind: Final[str] = agreement if move is None else move.kind

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Step) and format_step(self) == format_step(other)

    def __hash__(self) -> int:
        return hash(format_step(self))

    def __reduce__(self) -> tuple[object, ...]:
        return Step, (self.seat, self.move, self.kind if self.move is None else "", self.card)

    def __repr__(self) -> str:
        return f"<Step {format_step(self)}>"


END_HAND: Final = Step(NO_SEAT, None, "end-hand")
LAST_HAND: Final = Step(NO_SEAT, None, "last-hand")


def parse_step(text: str) -> Step:
    """Parse a seat and its move ("2 discard KH"), "2 late-call KH", "end-hand" or "last-hand".

    Raise IllegalMove with the key "unreadable" for any other text.
    """
    if text == END_HAND.kind:
        return END_HAND
    if text == LAST_HAND.kind:
        return LAST_HAND
    seat_text, _, move_text = text.partition(" ")
    if len(seat_text) != 1 or seat_text not in "0123456789":
        message = Message("refusal-step-without-seat", quoted_text=repr(text[:30]))
        raise _create_syntax_error(message)
    if move_text.startswith("late-call "):
        try:
            return Step(int(seat_text), None, "late-call", parse_card(move_text.split(" ", 1)[1]))
        except CardError as error:
            raise _create_syntax_error(error.message) from None
    return Step(int(seat_text), parse_move(move_text))


def format_step(step: Step) -> str:
    """Return the stored notation of `step`, which `parse_step` accepts."""
    if step.kind == "late-call":
        return f"{step.seat} late-call {card_text(step.card)}"
    return step.kind if step.move is None else f"{step.seat} {step.move}"


def extract_steps(events: list[Event]) -> list[Step]:
    """Return the steps that caused `events`, in order."""
    steps = []
    for event in events:
        if event.move is not None:
            steps.append(Step(event.seat, event.move))
        elif event.kind == "late-call":
            steps.append(Step(event.seat, None, "late-call", event.card))
        elif event.kind == "last-hand":
            steps.append(LAST_HAND)
        elif event.result is not None and event.result.reason == "agreed":
            steps.append(END_HAND)
    return steps
