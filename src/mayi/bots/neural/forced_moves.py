"""The moves that the expert plays without running its network."""

from typing import Final

from mayi.bots.decisions import (
    choose_catch,
    choose_last_card_move,
    completes_new_meld,
    count_hand_size_deficit,
)
from mayi.bots.steady import Steady
from mayi.engine.move import PASS, Move
from mayi.engine.view import View
from mayi.solver.additions import best_additions

_MAX_RESTOCKS: Final = 1  # after more, `Steady` plays, so that the hand has a winner
_STEADY_BOT: Final = Steady()


def find_forced_move(view: View) -> Move | None:
    """Return the move to play without evaluation, or None if the candidates must be evaluated.

    A move is forced if it is the only one, is clearly best, or prevents the hand from stalling.
    """
    rules, held = view.hand_rules, view.held
    if len(view.moves) == 1:
        return view.moves[0]
    if view.restocks > _MAX_RESTOCKS:
        return _STEADY_BOT.choose(view)
    if view.catch_open:
        # A seat that is down always gains by shedding a card, and one that is too small never does.
        is_clear = view.down[view.seat] or count_hand_size_deficit(view) >= 0 or len(held) < 2
        return choose_catch(view) if is_clear else None
    if view.phase == "calls":
        return PASS if view.down[view.seat] else None
    if view.phase == "draw":
        is_stalling = view.turns_without_draw >= view.players
        has_new_meld = view.down[view.seat] and completes_new_meld(view)
        return _STEADY_BOT.choose(view) if is_stalling or has_new_meld else None
    move = choose_last_card_move(view) or _STEADY_BOT.lay(view)
    if move is None:
        return _STEADY_BOT.choose(view) if len(held) == 1 else None
    if move.kind != "down" and move.kind != "add":
        return move
    if move.kind == "down":
        goes_out = sum([len(meld) for meld in move.melds]) >= len(held) - 1
        return move if goes_out else None
    if len(held) == 1:
        return move
    # Natural cards are always laid off. A wild may be worth keeping, unless the seat can go out.
    additions = best_additions(held, view.melds, rules)
    adds_only_wilds = all([rules.is_wild(card) for card, _, _ in additions])
    return None if adds_only_wilds and len(additions) < len(held) - 1 else move
