"""Transitions that need no command: bot moves, call resolution, deals, votes, host changes."""

from functools import partial

from mayi.engine import Step
from mayi.rooms.context import CommandContext
from mayi.rooms.room import SUBSTITUTE_BOT, BotMoves, BotRequest, Timer
from mayi.rooms.table import call_window, catch_window, handover, pacing, seat_requests, voting
from mayi.rooms.table.seating import set_host
from mayi.rooms.table.table import Table


def list_bot_requests(table: Table) -> list[BotRequest]:
    """Return the turn move and the call answers that bots must compute now."""
    if table.stage != "play" or not table.mode.needs_bot_decisions or not table.has_active_human:
        return []
    window, view = table.state.offer, table.public_view
    requests = catch_window.list_bot_requests(table)
    for seat_index, seat in enumerate(table.state.seats):
        if seat.is_played_by_human:
            continue
        level = seat.bot or SUBSTITUTE_BOT
        if seat_index == view.turn and view.phase != "calls":
            if catch_window.get_open_window(table):
                continue
            build_view = partial(table.game.view, seat_index)
            requests.append(BotRequest(_build_turn_request_key(table), level, build_view))
        elif window and call_window.can_seat_call(table, seat_index):
            key = call_window.build_call_request_key(window, seat_index)
            build_view = partial(call_window.build_caller_view, table, seat_index)
            requests.append(BotRequest(key, level, build_view))
    if screening_request := call_window.get_screening_request(table):
        requests.append(screening_request)
    return requests


def get_next_timer(table: Table, context: CommandContext, bot_moves: BotMoves) -> Timer | None:
    timers = (
        voting.get_vote_timer(table, context.now),
        seat_requests.get_request_timer(table, context),
        _get_final_handover_timer(table, context.now),
        _get_host_timer(table, context),
        call_window.get_screening_timer(table, context.now, bot_moves),
        _get_game_timer(table, context, bot_moves),
    )
    return min(filter(None, timers), key=lambda timer: timer.due_at, default=None)


def update_disconnection_times(table: Table, context: CommandContext) -> None:
    """Set each `Seat.away_since`. An absence is timed only while another player is connected."""
    owned_seats, connected_ids = table.list_owned_seats(), context.connected_client_ids
    is_any_connected = any(seat.owner in connected_ids for seat in owned_seats)
    for seat in owned_seats:
        is_absent = is_any_connected and seat.owner not in connected_ids
        seat.away_since = (seat.away_since or context.now) if is_absent else None


def update_watched_flag(table: Table, context: CommandContext) -> None:
    """Set `TableState.is_watched`. It is stored, since a server knows only its own watchers."""
    state, owner_ids = table.state, {seat.owner for seat in table.list_owned_seats()}
    if len(owner_ids) == 1 and not state.over and context.connected_client_ids - owner_ids:
        state.is_play_withheld = table.stage == "play" and pacing.is_play_withheld(state)
        state.is_watched = True


def _deal_next_hand(table: Table, context: CommandContext) -> None:
    table.start_hand(context.now)
    handover.complete_handovers(table)
    table.state.is_watched = False
    update_watched_flag(table, context)
    table.state.is_play_withheld = False  # no discard of this hand has been skipped


def _get_final_handover_timer(table: Table, now: float) -> Timer | None:
    """Return the timer that seats the successors of a finished game, for its rematch."""
    if table.state.over and any(seat.successor for seat in table.state.seats):
        return Timer(now, partial(handover.complete_handovers, table))
    return None


def _build_turn_request_key(table: Table) -> str:
    """Return the `BotRequest.key` of the turn player's next move. It also seeds the bot."""
    return f"turn {table.step_count}"


def _get_host_timer(table: Table, context: CommandContext) -> Timer | None:
    """Return the timer that replaces a disconnected host with the first connected player."""
    connected_ids = context.connected_client_ids
    for seat in table.state.seats:
        if seat.away_since is None or seat.id != table.state.host or seat.owner in connected_ids:
            continue
        if table.state.is_slow and not seat.covered:
            continue
        host_candidates = [other for other in table.state.seats if other.owner in connected_ids]
        if host_candidates:
            due_at = seat.away_since + context.timings.host_timeout
            return Timer(due_at, partial(set_host, table, host_candidates[0]))
    return None


def _get_game_timer(table: Table, context: CommandContext, bot_moves: BotMoves) -> Timer | None:
    state, now = table.state, context.now
    human_seats = set(table.list_human_seat_indexes())
    if not table.is_in_progress or state.paused or not table.has_active_human:
        return None
    if state.ready is not None:
        is_everyone_ready = state.is_slow or human_seats <= set(state.ready)
        return Timer(now, partial(_deal_next_hand, table, context)) if is_everyone_ready else None
    if window := catch_window.get_open_window(table):
        return catch_window.get_resolution_timer(table, window, context, bot_moves)
    if table.public_view.phase == "calls":
        return call_window.get_resolution_timer(table, context, bot_moves)
    if table.public_view.turn in human_seats:
        return None
    return _get_bot_move_timer(table, context, bot_moves)


def _get_bot_move_timer(table: Table, context: CommandContext, bot_moves: BotMoves) -> Timer | None:
    move = table.mode.get_bot_turn_move(_build_turn_request_key(table), bot_moves)
    if move is None:
        return None
    timings = context.timings
    delay = timings.fast_bot_move_delay if table.state.hurried else timings.bot_move_delay
    due_at = table.state.moved_at + delay * table.mode.bot_delay_factor
    steps = [Step(table.public_view.turn, move)]
    return Timer(due_at, partial(table.commit_steps, steps, context.now))
