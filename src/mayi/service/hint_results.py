"""Hints in their wire form."""

from mayi import Move, View
from mayi.analysis.descriptions import SeatNames, describe_move
from mayi.analysis.hint_details import describe_danger
from mayi.analysis.hints import MoveHint, build_hint, compute_hint
from mayi.analysis.move_values import MoveValue
from mayi.i18n import Message
from mayi.rooms.converters import convert_cards, convert_meld_move, convert_move
from mayi.rooms.player_names import convert_stored_name
from mayi.schemas.responses import HintResult, MovePrice
from mayi.schemas.snapshots import LegalMove


def describe_stored_name(stored_name: str) -> Message:
    name = convert_stored_name(stored_name)
    return Message("service-replay-unnamed") if name is None else Message("verbatim", text=name)


def compute_hint_result(view: View, names: SeatNames, opening: Move | None) -> HintResult:
    """`opening` is the hint, if it is set: it completes an opening that the seat has begun."""
    if opening is None:
        return convert_hint(view, compute_hint(view, names=names), names)
    return convert_hint(view, build_hint(view, [MoveValue(opening, 0)], names), names)


def convert_hint(view: View, hint: MoveHint, names: SeatNames) -> HintResult:
    prices = [_convert_value(view, value, names) for value in hint.values]
    melds = [convert_cards(cards) for cards in hint.move.melds]
    return HintResult(prices[0].move, hint.reason, list(hint.details), melds, prices)


def _convert_value(view: View, value: MoveValue, names: SeatNames) -> MovePrice:
    move = value.move
    danger = describe_danger(view, move.card, names) if move.kind == "discard" else None
    label = describe_move(view, move)
    return MovePrice(_convert_move(view, move), label, round(value.point_loss), danger)


def _convert_move(view: View, move: Move) -> LegalMove:
    is_meld_move = move.kind in ("add", "swap")
    return convert_meld_move(move, view.melds) if is_meld_move else convert_move(move)
