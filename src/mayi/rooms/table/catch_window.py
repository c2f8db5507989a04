"""Catches. Once a meld is down, every plain discard gets the same wait, playable or not.

A claim is private, retractable and unjudged until the catch is resolved. Only this module reads
whether `Table.committed_game` has an open catch.
"""

from functools import partial
from math import inf

from mayi import Move, View
from mayi.bots import LEVELS
from mayi.bots.decisions import choose_catch
from mayi.cards import NO_CARD, card_text
from mayi.cards.card import describe_card, remove_cards
from mayi.engine import Step
from mayi.engine.move import PASS
from mayi.i18n import Message
from mayi.rooms.context import CommandContext, Timings
from mayi.rooms.errors import CommandError
from mayi.rooms.parsing import parse_card_list
from mayi.rooms.room import SUBSTITUTE_BOT, BotMoves, BotRequest, Timer
from mayi.rooms.table.call_window import compute_deadline
from mayi.rooms.table.catch_claims import find_claimed_catch, validate_claim
from mayi.rooms.table.claim_race import RaceResult, resolve_race
from mayi.rooms.table.slow_game import choose_standing_catch
from mayi.rooms.table.table import Table
from mayi.schemas.commands import AnswerCatch, CatchChoice
from mayi.schemas.snapshots import CatchStatus
from mayi.schemas.stored import CallAnswer, CallWindow, CatchClaim, HandedCard


def get_open_window(table: Table) -> CallWindow | None:
    window = table.state.offer
    return window if window and window.is_catchable else None


def can_seat_catch(table: Table, seat_index: int) -> bool:
    """Return whether the seat is asked. This does not depend on the discard being playable."""
    return get_open_window(table) is not None and table.game.validate_catcher(seat_index) is None


def record_answer(table: Table, seat_index: int, command: AnswerCatch, now: float) -> None:
    """Store or retract an answer. Raise CommandError for a fault other than a wrong meld."""
    table.require_hand_in_play()
    window = get_open_window(table)
    if window is None or window.id != command.window_id or table.state.is_slow:
        raise CommandError("offer-gone", Message("catch-window-closed"))
    if refusal := table.game.validate_catcher(seat_index):
        raise CommandError(refusal.key, refusal.message)
    window.catch_claims.pop(seat_index, None)
    if command.answer == "pass":
        window.catch_claims[seat_index] = CatchClaim(now, 0)
    elif command.answer == "choosing":
        window.choosing_since.setdefault(seat_index, now)
    elif command.answer == "catch":
        view = table.game.view(seat_index)
        discard = command.discard if view.hand_rules.catch_discards else ""
        move = _build_claim_move(command.meld_number, command.end, discard)
        if refusal := validate_claim(view, move):
            raise CommandError(refusal.key, refusal.message)
        window.catch_claims[seat_index] = CatchClaim(
            window.choosing_since.setdefault(seat_index, now),
            command.meld_number,
            command.end,
            card_text(move.card) if discard else "",
        )


def record_default_pass(table: Table, seat_index: int, now: float) -> None:
    """Store a pass for a seat that may catch and has no claim, as it has answered "May I?"."""
    if (window := get_open_window(table)) and can_seat_catch(table, seat_index):
        window.catch_claims.setdefault(seat_index, CatchClaim(now, 0))


def _build_claim_move(meld_number: int, end: str, discard: str) -> Move:
    """`discard` is a card's notation or "". Raise CommandError if it is unreadable."""
    return Move("catch", parse_card_list([discard])[0] if discard else NO_CARD, meld_number, end)


def get_catch_answer(table: Table, seat_index: int) -> CatchChoice | None:
    """Return None if the seat is not asked."""
    window = get_open_window(table)
    if window is None or table.state.is_slow or not can_seat_catch(table, seat_index):
        return None
    claim = window.catch_claims.get(seat_index)
    return "none" if claim is None else "catch" if claim.meld_number else "pass"


def build_catch_status(table: Table, seat_index: int, timings: Timings) -> CatchStatus | None:
    window, answer = get_open_window(table), get_catch_answer(table, seat_index)
    if window is None or answer is None:
        return None
    deadline = _compute_catch_deadline(table, window, seat_index, timings)
    return CatchStatus(answer, window.at, None if deadline == inf else deadline)


def _compute_catch_deadline(
    table: Table, window: CallWindow, seat_index: int, timings: Timings
) -> float:
    choice_deadline = window.choosing_since.get(seat_index, -inf) + timings.catch_choice_timeout
    return max(compute_deadline(table, window, seat_index, timings), choice_deadline)


def build_hint_view(table: Table, seat_index: int) -> View | None:
    """Return the view in which the seat answers a catch, or None if the engine does not ask it."""
    view = table.committed_game.view(seat_index)
    return view if view.catch_open and view.moves else None


def explain_unplayable_discard(table: Table) -> Message:
    return Message("catch-hint-unplayable", card=describe_card(table.public_view.top))


def list_bot_requests(table: Table) -> list[BotRequest]:
    """A custom bot is not asked: a slow job would delay its next move, and so show the catch."""
    window, game, seats = get_open_window(table), table.committed_game, table.state.seats
    if window is None or game is table.game:
        return []
    return [
        BotRequest(
            _build_request_key(window, index),
            seats[index].bot or SUBSTITUTE_BOT,
            partial(game.view, index),
        )
        for index in game.waiting
        if not seats[index].is_played_by_human and seats[index].bot in ("", *LEVELS)
    ]


def _build_request_key(window: CallWindow, seat_index: int) -> str:
    return f"catch {window.id} {seat_index}"


def _get_bot_answer(table: Table, window: CallWindow, seat_index: int, bot_moves: BotMoves) -> Move:
    """Return the bot's decision or, until there is one, `steady`'s. Waiting for it would show."""
    move = bot_moves.get(_build_request_key(window, seat_index))
    return move or choose_catch(table.committed_game.view(seat_index))


def get_resolution_timer(
    table: Table, window: CallWindow, context: CommandContext, bot_moves: BotMoves
) -> Timer | None:
    """Return the timer that ends the wait. Without a valid catch, it is the same for any card."""
    catches: dict[int, Move] = {}
    move: Move | None
    human_answers: dict[int, CallAnswer] = {}
    bot_choices: dict[int, bool | None] = {}
    for seat_index, seat in enumerate(table.state.seats):
        if not can_seat_catch(table, seat_index):
            continue
        moves = table.committed_game.moves(seat_index)
        legal_catches = [move for move in moves if move.kind == "catch"]
        if not seat.is_played_by_human:
            move = _get_bot_answer(table, window, seat_index, bot_moves) if legal_catches else PASS
            bot_choices[seat_index] = move in legal_catches
        elif table.state.is_slow:
            move = choose_standing_catch(table, seat_index) if legal_catches else PASS
            human_answers[seat_index] = CallAnswer(move in legal_catches, window.at)
        elif claim := window.catch_claims.get(seat_index):
            claim_move = _build_claim_move(claim.meld_number, claim.end, claim.discard)
            move = find_claimed_catch(claim_move, legal_catches)
            human_answers[seat_index] = CallAnswer(move is not None, claim.at)
        else:
            move = None
            is_quiet = (
                seat.quiet_hand == table.state.hand and seat_index not in window.choosing_since
            )
            deadline = _compute_catch_deadline(table, window, seat_index, context.timings)
            human_answers[seat_index] = CallAnswer(False, window.at if is_quiet else deadline)
        if move and move in legal_catches:
            catches[seat_index] = move
    race = resolve_race(table, window, human_answers, bot_choices, context)
    if table.game.hand_rules.first_call_wins:
        # A claim counts from the tap on Catch, so a seat that is still choosing may yet be first.
        choice_times = [
            answer.at
            for seat_index, answer in human_answers.items()
            if window.choosing_since.get(seat_index, inf) <= race.due_at
        ]
        race = race._replace(due_at=max([race.due_at, *choice_times]))
    timer = Timer(race.due_at, partial(_close_window, table, window, race, catches, context.now))
    return timer if timer.due_at < inf else None


def _close_window(
    table: Table, window: CallWindow, race: RaceResult, catches: dict[int, Move], now: float
) -> None:
    view, is_playable = table.public_view, table.committed_game is not table.game
    for seat_index, claim in sorted(window.catch_claims.items()):
        if claim.meld_number and seat_index not in catches:
            table.add_log_entry("wrong-catch", seat_index, cards=(card_text(view.top),))
    held_before = table.committed_game.view(view.discarder).held
    window.is_catchable, window.catch_claims, window.choosing_since = False, {}, {}
    table.state.moved_at = now
    if not is_playable:
        return
    steps = [Step(seat, catches[seat] if is_claim else PASS) for seat, is_claim in race.answers]
    table.commit_steps(steps, now, race.outcome)
    catcher, is_caught = race.answers[-1]
    if is_caught and view.hand_rules.has_protect and table.stage == "play":
        [card] = remove_cards(table.game.view(view.discarder).held, held_before)
        discarder_name = table.state.seats[view.discarder].name
        table.add_log_entry("handed", catcher, other_names=(discarder_name,))
        seats = catcher, view.discarder
        table.state.handed_card = HandedCard(table.state.log[0].id, card_text(card), seats)
