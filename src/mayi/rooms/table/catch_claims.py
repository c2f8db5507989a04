"""The rules for asking about a catch without revealing whether the discard is playable.

A table and the terminal game share them.
"""

from collections.abc import Iterable

from mayi import WATCHER, Event, Game, Move, View
from mayi.cards import NO_CARD
from mayi.cards.bitmask import get_bit
from mayi.engine.catches import DISCARD_WILD, compute_discardable_mask
from mayi.engine.melding import explain_missing_card
from mayi.i18n import Message
from mayi.melds.refusal import Refusal


def opens_catch_window(game: Game, event: Event) -> bool:
    """Return whether seats are asked about a catch after `event`, which `game` has applied."""
    if event.kind != "discard" or not game.hand_rules.has_catches:
        return False
    view = game.view(WATCHER)
    return bool(view.melds and view.counts[event.seat]) and any(
        game.validate_catcher(seat_index) is None for seat_index in range(view.players)
    )


def validate_claim(view: View, claim: Move) -> Refusal | None:
    """Return any fault of the catch `claim`, except that the discard does not fit its meld."""
    if not 1 <= claim.meld <= len(view.melds):
        return Refusal("no-such-meld", Message("refusal-no-such-meld", meld_number=claim.meld))
    if not view.hand_rules.catch_discards:
        return None
    if claim.card == NO_CARD:
        return Refusal("catch-needs-discard", Message("refusal-catch-needs-discard"))
    if compute_discardable_mask(list(view.held), view.hand_rules) & get_bit(claim.card):
        return None
    return DISCARD_WILD if claim.card in view.held else explain_missing_card(claim.card)


def find_claimed_catch(claim: Move, legal_moves: Iterable[Move]) -> Move | None:
    """Return the legal catch that `claim` means. Its `end` matters only if both ends fit."""
    matches = [
        move
        for move in legal_moves
        if (move.kind, move.meld) == ("catch", claim.meld) and move.card in (NO_CARD, claim.card)
    ]
    return max(matches, key=lambda move: move.end == claim.end, default=None)
