"""Parse a player's input into moves: the notation, and its abbreviations."""

from contextlib import suppress

from mayi.cards import CardError, parse_card
from mayi.engine import Move, View, parse_move
from mayi.i18n import Message, UserError
from mayi.rules import HandRules
from mayi.solver import best_additions, best_opening

_HELP_ENTRIES = {
    "take, t": Message("terminal-help-take"),
    "draw, d": Message("terminal-help-draw"),
    "call, y": Message("terminal-help-call"),
    "pass, n, Enter": Message("terminal-help-pass"),
    "down": Message("terminal-help-down"),
    "add 8C 2": Message("terminal-help-add"),
    "swap 6C 2": Message("terminal-help-swap"),
    "discard KH, KH": Message("terminal-help-discard"),
    "meld 7S 7H 7D": Message("terminal-help-meld"),
    "protect KH": Message("terminal-help-protect"),
    "catch 2": Message("terminal-help-catch"),
    "hint": Message("terminal-help-hint"),
    "table, scores": Message("terminal-help-table"),
    "sort": Message("terminal-help-sort"),
    "rules": Message("terminal-help-rules"),
    "quit": Message("terminal-help-quit"),
}
_ABBREVIATIONS = {"t": "take", "d": "draw", "y": "call", "yes": "call", "n": "pass", "no": "pass"}


def list_help_entries(rules: HandRules) -> list[tuple[str, Message]]:
    """Return the syntax and description of each command that `rules` have."""
    is_available = {
        "meld": rules.new_melds,
        "protect": rules.has_protect,
        "catch": rules.has_catches,
    }
    return [entry for entry in _HELP_ENTRIES.items() if is_available.get(entry[0].split()[0], True)]


def parse_player_input(raw_text: str, view: View) -> list[Move]:
    """Return the moves that `raw_text` means, which may be illegal. Raise UserError if none."""
    match raw_text.split():
        case [] | ["pass", "all"]:
            return [Move("pass")]
        case ["may", "i" | "i?"]:
            return [Move("call")]
        case ["down"]:
            opening = best_opening(view.held, view.hand_rules)
            if opening is None and view.phase == "play" and not view.down[view.seat]:
                from mayi.sheet import evaluate_contract  # noqa: PLC0415 (slow to import)

                raise UserError(evaluate_contract(list(view.held), view.hand_rules).reason)
            return [Move("down", melds=opening or ())]
        case ["add" | "swap" as kind, _] if view.hand_rules.has_catches:
            raise UserError(Message("terminal-meld-required", kind=kind))
        case ["add", "all"]:
            if additions := best_additions(view.held, view.melds, view.hand_rules):
                return [Move("add", *addition) for addition in additions]
            raise UserError(Message("terminal-nothing-to-add"))
        case ["add" | "swap" as kind, card_notation]:
            card = parse_card(card_notation)
            moves = [move for move in view.moves if (move.kind, move.card) == (kind, card)]
            if len(moves) > 1:
                raise UserError(Message("terminal-ambiguous", moves=", ".join(map(str, moves))))
            return moves or [Move(kind, card, 1)]  # illegal, so the engine gives the reason
        case [word]:
            with suppress(CardError):
                return [Move("discard", parse_card(word))]
    return [parse_move(_ABBREVIATIONS.get(raw_text, raw_text))]
