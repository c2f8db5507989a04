"""Check the sender's permission for a command at a table, and dispatch it."""

from typing import Final

from mayi import View
from mayi.i18n import Message
from mayi.rooms.context import CommandContext
from mayi.rooms.errors import CommandError
from mayi.rooms.parsing import parse_rules
from mayi.rooms.table import (
    call_window,
    catch_window,
    drafts,
    hand_cover,
    handover,
    seat_links,
    seat_requests,
    seating,
    seating_offer,
    shared_device,
    slow_game,
    substitutes,
    talk,
    voting,
)
from mayi.rooms.table.table import Table
from mayi.schemas import commands
from mayi.schemas.responses import Result, TransferToken

# A seat's owner who sends one of these takes the seat back from its bot substitute.
_GAMEPLAY_COMMANDS: Final = (
    commands.PlayMove,
    commands.LayCards,
    commands.PlayOnMeld,
    commands.LayOffAll,
    commands.UndoDraft,
    commands.AnswerCall,
    commands.AnswerCatch,
    commands.CallLate,
    commands.ConfirmReady,
)
# A shared device must say which of its seats sends one of these.
_SINGLE_SEAT_COMMANDS: Final = (
    *(command_type for command_type in _GAMEPLAY_COMMANDS if command_type != commands.ConfirmReady),
    commands.RequestHint,
    commands.SaveHandOrder,
    commands.SetStandingCall,
    commands.SetStandingCatch,
)


def handle_command(
    table: Table, client_id: str, command: commands.Command, context: CommandContext
) -> Result | None:
    """Apply `command`. Raise CommandError if it is invalid, or not permitted for `client_id`."""
    match command:
        case commands.TakeSeat():
            seating.take_seat(table, client_id, command.name)
        case commands.RequestSeat():
            seat_requests.request_seat(table, client_id, command, context)
        case commands.CancelSeatRequest():
            seat_requests.cancel_request(table, client_id)
        case commands.ReclaimSeat():
            handover.reclaim_seat(table, client_id)
        case commands.ReleaseSeatClaim():
            handover.release_claim(table, client_id)
        case commands.RedeemTransferToken():
            seat_links.redeem_token(table, client_id, command, context)
        case _:
            if isinstance(command, _SINGLE_SEAT_COMMANDS):
                shared_device.require_named_seat(table, client_id, context.seat_id)
            seat_index = require_seat(table, client_id, context.seat_id)
            step_count = table.step_count
            result = _handle_player_command(table, seat_index, command, context)
            if table.state.is_slow and table.step_count > step_count:
                table.state.seats[seat_index].last_move_id = table.state.last_id
            return result
    return None


def require_seat(table: Table, client_id: str, seat_id: int = 0) -> int:
    """Return the result of `select_seat_index`. Raise CommandError if that is None."""
    seat_index = shared_device.select_seat_index(table, client_id, seat_id)
    if seat_index is None:
        raise CommandError("not-seated", Message("room-not-seated"))
    return seat_index


def build_hint_view(table: Table, seat_index: int) -> View:
    """Return the view of this seat's pending decision, with its draft applied.

    Raise CommandError if hints are disabled, or if the seat has no decision to make.
    """
    _require_hints(table)
    if catch_view := catch_window.build_hint_view(table, seat_index):
        return catch_view
    if call_window.can_seat_call(table, seat_index):
        view = call_window.build_caller_view(table, seat_index)
    elif catch_window.can_seat_catch(table, seat_index):
        raise CommandError("nothing-to-catch", catch_window.explain_unplayable_discard(table))
    else:
        view = drafts.build_draft_game(table, seat_index).view(seat_index)
    # If the assumed draw ends the hand, the view is of the next deal, which must stay hidden.
    if not view.moves or view.hand != table.game.hand:
        raise CommandError("nothing-to-decide", Message("room-nothing-to-decide"))
    return view


def _require_hints(table: Table) -> None:
    table.require_hand_in_play()
    if not table.state.hints:
        raise CommandError("no-hints", Message("room-hints-disabled"))


def _handle_player_command(
    table: Table, seat_index: int, command: commands.Command, context: CommandContext
) -> Result | None:
    state, now = table.state, context.now
    seat = state.seats[seat_index]
    target_indexes = shared_device.list_target_indexes(table, seat_index, context.seat_id)
    if seat.covered and isinstance(command, _GAMEPLAY_COMMANDS):
        substitutes.set_bot_substitute(table, seat_index, seat_index, context, enabled=False)
    match command:
        case commands.PlayMove():
            drafts.play_move(table, seat_index, command, now)
        case commands.AnswerCall():
            call_window.record_answer(table, seat_index, command, now)
            catch_window.record_default_pass(table, seat_index, now)
        case commands.AnswerCatch():
            catch_window.record_answer(table, seat_index, command, now)
        case commands.CallLate():
            call_window.call_late(table, seat_index, command, now)
        case commands.LayCards():
            return drafts.lay_cards(table, seat_index, command, now)
        case commands.PlayOnMeld():
            return drafts.play_on_meld(table, seat_index, command, now)
        case commands.LayOffAll():
            drafts.lay_off_cards(table, seat_index, command, now)
        case commands.UndoDraft():
            drafts.undo_last_change(table, seat_index, command)
        case commands.RequestHint():
            _log_hint_request(table, seat_index)
        case commands.SetStandingCall():
            slow_game.set_standing_call(table, seat_index, command)
        case commands.SetStandingCatch():
            seat.standing_catch = command.enabled
        case commands.ConfirmReady() if state.is_slow:
            slow_game.confirm_result(table, target_indexes, command.hand_number)
        case commands.ConfirmReady():
            if state.ready is not None and command.hand_number == state.hand:
                state.ready = sorted({*state.ready, *target_indexes})
        case commands.AddGuest():
            shared_device.add_guest(table, seat_index, command.name)
        case commands.PassAloud():
            hand_cover.pass_unanswered(table, target_indexes, command.window_id, now)
        case commands.SaveHandOrder():
            seat.hand_order = command.order
        case commands.SetPreferences():
            seat.pace, seat.only_helpful = command.pace, command.only_helpful
            seat.quiet_hand = state.hand if command.quiet else 0
        case commands.SetFastBots():
            state.hurried = command.enabled
        case commands.SetPaused():
            voting.set_paused(table, seat_index, context, paused=command.paused)
        case commands.ProposeVote():
            voting.propose_vote(table, seat_index, command.motion)
        case commands.WithdrawVote():
            voting.withdraw_vote(table, seat_index, command.vote_id)
        case commands.SuspendGame():
            voting.suspend_game(table, seat_index, command.vote_id, context)
        case commands.CastVote():
            voting.cast_vote(table, seat_index, command)
        case commands.SetBotSubstitute():
            target_index = table.get_seat_index(command.seat_id)
            substitutes.set_bot_substitute(
                table, seat_index, target_index, context, enabled=command.enabled
            )
        case commands.SendReaction():
            table.add_log_entry("reaction", seat_index, text=command.reaction)
        case commands.SendTalk():
            talk.add_message(table, seat_index, command.text, now)
        case commands.PinLink():
            talk.pin_link(table, command.url)
        case commands.AnswerSeatRequest():
            seat_requests.answer_request(table, seat_index, command, context)
        case commands.CreateTransferToken():
            return TransferToken(shared_device.create_device_token(table, target_indexes, now))
        case commands.CreateSeatLink():
            token = seat_links.issue_handover_link(table, seat_index, command.seat_id, context)
            return TransferToken(token)
        case commands.LeaveTable():
            for index in reversed(target_indexes):  # leaving a lobby shifts the later indexes
                seating.leave_table(table, index)
        case commands.CreateRematch():
            seating.create_rematch(table, seat, context)
        case commands.StartGame() if seating.can_deal(table, seat, context):
            seating.start_game(table, now)
        case _ if seat.id != state.host:
            raise CommandError("not-host", Message("room-not-host"))
        case _:
            _handle_host_command(table, command, context)
    return None


def _handle_host_command(table: Table, command: commands.Command, context: CommandContext) -> None:
    match command:
        case commands.AddBot():
            seating.add_bot(table, command.level, context)
        case commands.RemoveSeat():
            seating.remove_seat(table, command.seat_id, context)
        case commands.MoveSeat():
            seating.move_seat(table, command.seat_id, command.target_index)
        case commands.SetRules():
            seating.require_lobby(table)
            table.rules = parse_rules(command.rules)
        case commands.FitRulesToSeats():
            seating_offer.accept_seating_offer(table, command.seat_count)
        case commands.SetSlow():
            seating.require_lobby(table)
            table.state.is_slow = command.enabled
        case commands.SetHints():
            table.state.hints = command.enabled
        case _:
            raise CommandError("not-a-pad", Message("room-not-a-pad"))


def _log_hint_request(table: Table, seat_index: int) -> None:
    """Log that this seat took a hint, once for consecutive hints. The service computes the hint."""
    _require_hints(table)
    # To a seat that may catch, even the refusal is a hint: it says that the discard fits no meld.
    if not catch_window.can_seat_catch(table, seat_index):
        build_hint_view(table, seat_index)  # raises if no hint is available
    if not any((entry.kind, entry.seat) == ("hint", seat_index) for entry in table.state.log[:1]):
        table.add_log_entry("hint", seat_index)
