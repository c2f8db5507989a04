"""The question about a catch. As at a table, it is the same whether or not the discard fits."""

from mayi.cards import card_text
from mayi.cli.terminal.input_parser import parse_player_input
from mayi.engine import Game, IllegalMove, Move, View
from mayi.i18n import Message, UserError
from mayi.rooms.table.catch_claims import opens_catch_window, validate_claim
from mayi.rooms.table.lookahead import copy_after_passes


def find_catchable_discard(game: Game, seat: int) -> tuple[int, int] | None:
    """Return the hand number and history index of a discard about which `seat` is asked.

    Passes are ignored, because the engine records them only after a playable discard.
    """
    history = game.view(seat).history
    for index, event in reversed(list(enumerate(history))):
        if event.kind != "pass":
            is_asked = opens_catch_window(game, event) and game.validate_catcher(seat) is None
            return (game.hand, index) if is_asked else None
    return None


def build_uncaught_view(game: Game, seat: int) -> View:
    """Return the view of `seat` as if nobody caught the top discard."""
    return (copy_after_passes(game) if game.view(seat).catch_open else game).view(seat)


def build_catch_prompt(view: View) -> Message:
    return Message("terminal-prompt-catch", card=card_text(view.top), syntax=_format_syntax(view))


def parse_catch_answer(line: str, view: View) -> Move:
    """Return a pass or a claim, whose meld can be wrong. Raise UserError for any other fault."""
    is_answer = line.startswith("catch ") or line in ("", "n", "no", "pass", "pass all")
    if not is_answer:
        raise UserError(Message("terminal-catch-syntax", syntax=_format_syntax(view)))
    [answer] = parse_player_input(line, view)
    if answer.kind == "catch" and (refusal := validate_claim(view, answer)):
        raise IllegalMove.from_refusal(refusal)
    return answer


def explain_missing_hint(view: View) -> Message:
    """Return why the engine does not ask. A discard that fits was passed before a resume."""
    if any(meld.fits(view.top) for meld in view.melds):
        return Message("catch-window-closed")
    return Message("catch-hint-unplayable", card=card_text(view.top))


def _format_syntax(view: View) -> str:
    return "catch MELD discard CARD" if view.hand_rules.catch_discards else "catch MELD"
