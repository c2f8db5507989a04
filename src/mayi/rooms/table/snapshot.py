"""Build a table's snapshot for each viewer. Cards come only from that viewer's engine View."""

from functools import lru_cache
from typing import Final

from msgspec import Raw
from msgspec.structs import replace

from mayi.cards import card_text
from mayi.rooms import converters
from mayi.rooms.context import CommandContext
from mayi.rooms.player_names import convert_stored_name
from mayi.rooms.room import SnapshotEncoder
from mayi.rooms.table import (
    catch_window,
    hand_cover,
    handover,
    seat_requests,
    seating,
    shared_device,
    substitutes,
    voting,
)
from mayi.rooms.table.pacing import can_skip_unhelpful, is_play_withheld, shares_device
from mayi.rooms.table.private_snapshot import build_private_snapshot
from mayi.rooms.table.seating_offer import build_seating_offer
from mayi.rooms.table.slow_game import build_slow_seat_snapshot
from mayi.rooms.table.table import Table
from mayi.rooms.table.talk import build_talk_snapshot
from mayi.rules import UNLIMITED, HandRules
from mayi.schemas.codec import encode_json
from mayi.schemas.snapshots import (
    BoardSnapshot,
    CallWindowSnapshot,
    CatchWindowSnapshot,
    ScoreTable,
    SeatPreferences,
    SeatRequestSnapshot,
    SeatSnapshot,
    TableSnapshot,
    VoteSnapshot,
    WatcherStatus,
)
from mayi.schemas.stored import SeatRequest, VoteState

_PRE_ENCODED_FIELDS: Final = ("seats", "board", "scores", "log")


def build_table_snapshot(
    table: Table, code: str, client_id: str, context: CommandContext
) -> TableSnapshot:
    public_snapshot = _build_public_snapshot(table, code, context)
    return _add_viewer_fields(public_snapshot, table, client_id, context)


def create_snapshot_encoder(table: Table, code: str, context: CommandContext) -> SnapshotEncoder:
    """Return a function from a client id to JSON. The large public fields are encoded once."""
    snapshot = _build_public_snapshot(table, code, context)
    for field_name in _PRE_ENCODED_FIELDS:
        setattr(snapshot, field_name, Raw(encode_json(getattr(snapshot, field_name))))
    return lambda client_id, revealed_seat_id=0: encode_json(
        _add_viewer_fields(snapshot, table, client_id, context, revealed_seat_id)
    )


def _build_public_snapshot(table: Table, code: str, context: CommandContext) -> TableSnapshot:
    """Return the fields that are the same for every viewer, with the others empty."""
    state, stage = table.state, table.stage
    results = () if stage == "lobby" else table.game.results
    if stage == "lobby":
        last_hand_number = table.rules.hand_count
    else:
        last_hand_number = state.hand if state.over else table.public_view.last_hand
        last_hand_number = min(last_hand_number, state.hand_limit or last_hand_number)
    has_own_progress = stage != "lobby" and table.game.hand_rules.own_progress
    contracts_made = tuple(table.game.contracts_made) if has_own_progress else ()
    has_summary = stage in ("between-hands", "over") and not state.suspended
    has_board = stage == "play" and not state.suspended
    return TableSnapshot(
        code=code,
        rules=converters.summarize_rules(table.rules),
        stage=stage,
        seats=_build_seat_snapshots(table, context, shows_play=True),
        viewer_seat=None,
        board=_build_board_snapshot(table, table.public_view.hand_rules) if has_board else None,
        private=None,
        preferences=None,
        hand_summary=converters.convert_hand_result(results[-1], table.rules)
        if has_summary
        else None,
        scores=_build_scores(
            tuple(result.points for result in results), len(state.seats), contracts_made
        ),
        last_hand_number=last_hand_number,
        log=table.log_snapshot,
        seat_requests=[],
        watcher_status=None,
        handovers=[converters.convert_log_entry(entry) for entry in state.handovers],
        vote=_build_vote_snapshot(table, state.ballot, context) if state.ballot else None,
        is_paused=state.paused,
        is_suspended=state.suspended,
        quorum_missing_count=voting.count_missing_for_quorum(table, context),
        can_deal=False,
        can_skip_unhelpful=False,
        fast_bots_enabled=state.hurried,
        hints_enabled=state.hints,
        bot_levels=list(context.bot_levels),
        rematch_code=state.rematch,
        tutorial_tip=None,
        seating_offer=build_seating_offer(table),
        is_slow=state.is_slow,
        group=converters.convert_group_link(state.group),
    )


def _add_viewer_fields(
    public_snapshot: TableSnapshot,
    table: Table,
    client_id: str,
    context: CommandContext,
    revealed_seat_id: int = 0,
) -> TableSnapshot:
    """Return a copy of `public_snapshot` with the fields that depend on `client_id`."""
    requests = [
        _build_request_snapshot(table, request, client_id, context)
        for request in seat_requests.list_open_requests(table, context)
    ]
    snapshot = replace(public_snapshot, seat_requests=requests)
    seat_index = shared_device.select_seat_index(table, client_id, revealed_seat_id)
    if seat_index is None:
        snapshot.watcher_status = _build_watcher_status(table, client_id)
        if snapshot.stage == "play" and is_play_withheld(table.state):
            snapshot.board, snapshot.log = None, []
            snapshot.seats = _build_seat_snapshots(table, context, shows_play=False)
        return snapshot
    seat, stage = table.state.seats[seat_index], snapshot.stage
    is_quiet = stage != "lobby" and seat.quiet_hand == table.state.hand
    snapshot.viewer_seat = seat_index
    snapshot.shared_device = hand_cover.build_device_snapshot(table, seat_index, revealed_seat_id)
    is_covered = snapshot.shared_device is not None and not revealed_seat_id
    if seat.device_group and (claim_indexes := handover.find_claim(table, client_id)):
        claimed_seat = table.state.seats[claim_indexes[0]]
        if claimed_seat.owner != client_id and handover.can_hold_seat(
            table, client_id, claimed_seat
        ):
            snapshot.watcher_status = WatcherStatus(None, claim_indexes[0], None)
    if snapshot.shared_device is None:
        snapshot.preferences = SeatPreferences(seat.pace, seat.only_helpful, is_quiet)
    snapshot.talk = build_talk_snapshot(table)
    if table.state.is_slow and stage != "lobby" and not table.state.suspended:
        snapshot.slow_seat = build_slow_seat_snapshot(table, seat_index, is_covered=is_covered)
    snapshot.can_deal = stage == "lobby" and seating.can_deal(table, seat, context)
    snapshot.can_skip_unhelpful = can_skip_unhelpful(table.state)
    if stage == "play" and not table.state.suspended and not is_covered:
        snapshot.private = build_private_snapshot(table, seat_index, context.timings)
        if snapshot.rules.has_own_progress:
            snapshot.board = _build_board_snapshot(table, table.game.get_seat_rules(seat_index))
    if stage != "lobby":
        snapshot.tutorial_tip = table.mode.build_tip(table.public_view)
    return snapshot


def _build_request_snapshot(
    table: Table, request: SeatRequest, client_id: str, context: CommandContext
) -> SeatRequestSnapshot:
    awaited_seats = seat_requests.list_awaited_approvers(table, request, context)
    return SeatRequestSnapshot(
        id=request.id,
        seat_index=table.get_seat_index(request.seat),
        requester_name=convert_stored_name(request.name),
        is_from_viewer=request.who == client_id,
        awaited_seats=[table.get_seat_index(seat.id) for seat in awaited_seats],
    )


def _build_watcher_status(table: Table, client_id: str) -> WatcherStatus:
    claim_indexes = handover.find_claim(table, client_id)
    return WatcherStatus(
        reserved_seat=handover.find_successor_seat_index(table, client_id),
        claimed_seat=claim_indexes[0] if claim_indexes else None,
        notice=table.state.notices.get(client_id),
    )


def _build_vote_snapshot(table: Table, vote: VoteState, context: CommandContext) -> VoteSnapshot:
    return VoteSnapshot(
        id=vote.id,
        motion=vote.motion,
        seats_in_favor=vote.agreed,
        undecided_seats=voting.list_undecided_indexes(table, vote),
        can_suspend=voting.can_suspend_game(table, vote, context),
    )


@lru_cache(maxsize=1024)
def _build_scores(
    hand_points: tuple[tuple[int, ...], ...], seat_count: int, contracts_made: tuple[int, ...]
) -> ScoreTable:
    return converters.build_score_table(
        [list(row) for row in hand_points], [0] * seat_count, contracts_made
    )


def _build_seat_snapshots(
    table: Table, context: CommandContext, *, shows_play: bool
) -> list[SeatSnapshot]:
    view = table.public_view if shows_play and table.stage == "play" else None
    seat_rules = []
    if table.is_in_progress:
        seat_rules = [table.game.get_seat_rules(index) for index in range(table.game.players)]
    return [
        SeatSnapshot(
            id=seat.id,
            name=convert_stored_name(seat.name),
            bot_level=seat.bot,
            is_host=seat.id == table.state.host,
            is_disconnected=not seat.bot and seat.owner not in context.connected_client_ids,
            is_available=handover.is_seat_available(seat, context),
            has_successor=seat.successor is not None,
            has_bot_substitute=seat.covered,
            substitution_allowed_at=substitutes.get_substitution_time(table, index, context)
            if shows_play
            else None,
            shares_device=shares_device(table.state, seat),
            is_awaited=shows_play and substitutes.is_seat_awaited(table, index),
            card_count=view.counts[index] if view else 0,
            is_down=view.down[index] if view else False,
            member=seat.member,
            calls_left=view.calls_left[index]
            if view and seat_rules[index].call_limit not in (0, UNLIMITED)
            else None,
            contract=converters.convert_contract(seat_rules[index], table.state.hand)
            if seat_rules and seat_rules[index].own_progress
            else None,
        )
        for index, seat in enumerate(table.state.seats)
    ]


def _build_board_snapshot(table: Table, rules: HandRules) -> BoardSnapshot:
    """`rules` are the viewer's."""
    view, window = table.public_view, table.state.offer
    window_snapshot = catch_snapshot = None
    if window and catch_window.get_open_window(table):
        catch_snapshot = CatchWindowSnapshot(window.id, card_text(view.top), rules.catch_discards)
    if window and view.discards and rules.call_limit != 0:
        window_snapshot = CallWindowSnapshot(window.id, card_text(view.top), rules.call_cost)
    return BoardSnapshot(
        contract=converters.convert_contract(rules, view.hand),
        dealer_seat=view.dealer,
        turn_seat=view.turn,
        phase=view.phase,
        stock_size=view.stock_size,
        top_discards=converters.convert_cards(view.discards[:2]),
        melds=converters.convert_melds(view.melds),
        call_window=window_snapshot,
        catch_window=catch_snapshot,
        hides_playable_cards=rules.has_catches,
    )
