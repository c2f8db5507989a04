"""A human player's turn. Openings, additions and swaps stay in a private draft until it ends."""

from typing import Final

from mayi import Game, Move
from mayi.engine import Step, parse_move
from mayi.i18n import Message
from mayi.melds import (
    Meld,
    Refusal,
    describe_contract,
    get_new_meld_cards,
    parse_meld_cards,
    validate_run,
    validate_set,
)
from mayi.rooms.converters import convert_meld_move, convert_melds
from mayi.rooms.errors import CommandError, reraise_as_command_error
from mayi.rooms.parsing import parse_card_list
from mayi.rooms.table.arrangements import list_arrangements
from mayi.rooms.table.catch_window import get_open_window
from mayi.rooms.table.lookahead import copy_after_passes, has_turn_ended
from mayi.rooms.table.table import Table
from mayi.rooms.table.turn_planner import plan_lay_off
from mayi.schemas import commands
from mayi.schemas.responses import ArrangementChoices, MoveChoices
from mayi.schemas.stored import TurnDraft

# These moves end the turn or can reveal a card, so they cannot be undone.
_COMMITTING_MOVE_KINDS: Final = ("take", "draw", "call", "discard", "protect")


def get_draft(table: Table, seat_index: int) -> TurnDraft:
    """Return this seat's draft, or an empty one that is not stored."""
    draft = table.state.draft
    return draft if draft and table.public_view.turn == seat_index else TurnDraft()


def build_state_token(table: Table, draft: TurnDraft) -> str:
    """Return a string that changes with each change to `draft`, and each step but a pass.

    Passes would show that a discard was playable, and would interrupt an early draft.
    """
    return f"{table.step_count - table.pass_count}.{draft.revision}"


def is_drafting_early(table: Table, seat_index: int) -> bool:
    """Return whether this seat has its stock card while the others are still asked to call."""
    view = table.public_view
    return view.phase == "calls" and view.turn == seat_index and view.hand_rules.call_after_draw


def build_draft_game(table: Table, seat_index: int) -> Game:
    """Return the game with this seat's draft applied. It can be `table.game`: do not change it."""
    moves = get_draft(table, seat_index).list_moves()
    if is_drafting_early(table, seat_index):
        game = copy_after_passes(table.game)  # no call changes this seat's cards or the melds
    else:
        game = table.game.copy() if moves else table.game
    for move in moves:
        game.play(seat_index, move)
    return game


def parse_pending_melds(table: Table, seat_index: int) -> list[Meld]:
    """Return the melds of this seat's incomplete opening. Raise a UserError if one is invalid."""
    melds = []
    for kind, cards in get_draft(table, seat_index).pending:
        validate_meld = validate_run if kind == "run" else validate_set
        meld = validate_meld(parse_meld_cards(cards), table.game.hand_rules, seat_index)
        if isinstance(meld, Refusal):
            raise CommandError(meld.key, meld.message)
        melds.append(meld)
    return melds


def play_move(table: Table, seat_index: int, command: commands.PlayMove, now: float) -> None:
    draft = _get_current_draft(table, seat_index, command.state_token)
    with reraise_as_command_error():
        move = parse_move(command.move)
    if draft.pending and move.kind != "down":
        contract = describe_contract(table.game.hand_rules)
        message = Message("draft-opening-unfinished", contract=contract)
        raise CommandError("opening-unfinished", message)
    draft.pending = []
    _append_moves(table, seat_index, draft, [move], now)


def play_on_meld(
    table: Table, seat_index: int, command: commands.PlayOnMeld, now: float
) -> MoveChoices | None:
    """Add or swap the card. If that needs a choice, return it and change nothing."""
    _get_current_draft(table, seat_index, command.state_token)
    [card] = parse_card_list([command.card])
    view = build_draft_game(table, seat_index).view(seat_index)
    moves = [
        move
        for move in view.moves
        if move.kind in ("add", "swap") and (move.card, move.meld) == (card, command.meld_number)
    ]
    if len(moves) > 1:
        return MoveChoices([convert_meld_move(move, view.melds) for move in moves])
    # With no legal move, the engine explains why the card cannot be added.
    move = moves[0] if moves else Move("add", card, command.meld_number)
    play_move(table, seat_index, commands.PlayMove(command.state_token, str(move)), now)
    return None


def lay_off_cards(table: Table, seat_index: int, command: commands.LayOffAll, now: float) -> None:
    draft = _get_current_draft(table, seat_index, command.state_token)
    moves = plan_lay_off(build_draft_game(table, seat_index), seat_index)
    if not moves:
        raise CommandError("nothing-fits", Message("draft-nothing-fits"))
    _append_moves(table, seat_index, draft, moves, now)


def lay_cards(
    table: Table, seat_index: int, command: commands.LayCards, now: float
) -> ArrangementChoices | None:
    """Add the cards to the opening. If that needs a choice, return it and change nothing."""
    draft = _get_current_draft(table, seat_index, command.state_token)
    pending_melds = parse_pending_melds(table, seat_index)
    view = build_draft_game(table, seat_index).view(seat_index)
    arrangements = list_arrangements(view, parse_card_list(command.cards), pending_melds)
    if command.arrangement_index is None and len(arrangements) > 1:
        return ArrangementChoices([convert_melds(melds) for melds in arrangements])
    arrangement_index = command.arrangement_index or 0
    if arrangement_index >= len(arrangements):
        raise CommandError("stale", Message("draft-arrangement-not-found"))

    melds = pending_melds + arrangements[arrangement_index]
    if view.down[seat_index]:
        move = Move("meld", melds=(get_new_meld_cards(melds[0]),))
        _append_moves(table, seat_index, draft, [move], now)
    elif len(melds) < len(view.hand_rules.sets) + len(view.hand_rules.runs):
        draft.pending = [(meld.kind, str(meld)) for meld in melds]
        _store_draft(table, draft)
    else:
        draft.pending = []
        sets_then_runs = sorted(melds, key=lambda meld: meld.is_run)
        move = Move("down", melds=tuple(meld.get_notation_cards() for meld in sets_then_runs))
        _append_moves(table, seat_index, draft, [move], now)
    return None


def undo_last_change(table: Table, seat_index: int, command: commands.UndoDraft) -> None:
    """Remove the last pending meld or, if there is none, the moves of the last command."""
    draft = _get_current_draft(table, seat_index, command.state_token)
    if draft.pending:
        draft.pending.pop()
    elif draft.groups:
        draft.groups.pop()
    else:
        raise CommandError("nothing-to-undo", Message("draft-nothing-to-undo"))
    _store_draft(table, draft)


def _get_current_draft(table: Table, seat_index: int, state_token: str) -> TurnDraft:
    """Return the seat's draft. Raise CommandError out of turn, or if `state_token` is stale."""
    table.require_hand_in_play()
    if table.public_view.turn != seat_index:
        raise CommandError("not-your-turn", Message("refusal-not-your-turn"))
    if get_open_window(table):
        raise CommandError("catch-open", Message("refusal-catch-open"))
    draft = get_draft(table, seat_index)
    if state_token != build_state_token(table, draft):
        raise CommandError("stale", Message("draft-state-changed"))
    return draft


def _store_draft(table: Table, draft: TurnDraft) -> None:
    draft.revision += 1
    table.state.draft = draft


def _append_moves(
    table: Table, seat_index: int, draft: TurnDraft, moves: list[Move], now: float
) -> None:
    """Add `moves` to `draft` as one undo group. Commit the draft if they cannot be undone."""
    game = build_draft_game(table, seat_index).copy()
    is_turn_over = False
    turn_moves = [parse_move(text) for text in draft.list_moves()]
    for move in moves:
        with reraise_as_command_error():
            is_turn_over = has_turn_ended(game.play(seat_index, move))
        table.mode.validate_move(move, turn_moves, len(game.results) > len(table.game.results))
        turn_moves.append(move)
    if is_turn_over or moves[-1].kind in _COMMITTING_MOVE_KINDS:
        table.state.draft = None
        table.commit_steps([Step(seat_index, move) for move in turn_moves], now)
    else:
        draft.groups.append([str(move) for move in moves])
        _store_draft(table, draft)
