"""The Room protocol for a table."""

from collections.abc import Callable
from typing import Final, Self

import msgspec

from mayi import Rules, View
from mayi.engine.record import Record
from mayi.i18n import Message, join_messages
from mayi.rooms.context import CommandContext
from mayi.rooms.errors import CommandError
from mayi.rooms.player_names import convert_stored_name, is_same_name
from mayi.rooms.room import (
    BotMoves,
    BotRequest,
    Presence,
    ScoreRow,
    SnapshotEncoder,
    Timer,
    find_sole_member_id,
)
from mayi.rooms.table import handlers, seat_links, snapshot, substitutes, timers
from mayi.rooms.table.result import build_table_result
from mayi.rooms.table.table import Table
from mayi.schemas.commands import CheckContract, Command
from mayi.schemas.responses import ContractCheckResult, Result
from mayi.schemas.snapshots import TableSnapshot
from mayi.schemas.stored import GroupLink, RoomOverview, Seat
from mayi.schemas.stored_groups import GameResult


class TableRoom:
    """See `Room` for the documentation of each member."""

    kind: Final = "table"

    def __init__(self, code: str, table: Table) -> None:
        self.code = code
        self.table = table

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def is_started(self) -> bool:
        return self.table.is_started

    @property
    def is_disposable(self) -> bool:
        state = self.table.state
        if self.is_started or state.is_rematch:
            return False
        is_prepared = len(state.seats) > 1 or bool(self.rules.get_overrides())
        return not (is_prepared and self.table.list_owned_seats())

    @property
    def player_count(self) -> int:
        return len(self.table.state.seats)

    def copy(self) -> Self:
        return type(self)(self.code, self.table.copy())

    def build_overview(self) -> RoomOverview:
        table, state = self.table, self.table.state
        return RoomOverview(
            format=1,
            rules_name=self.rules.name,
            player_names=[convert_stored_name(seat.name) for seat in state.seats],
            totals=table.game.totals if self.is_started else [],
            places=table.game.places if self.is_started else [],
            hand_number=state.hand,
            is_over=state.over,
            group_name=state.group.name if state.group else None,
            owner_ids=[seat.owner for seat in state.seats],
            awaited_ids=[
                seat.owner
                for seat_index, seat in enumerate(state.seats)
                if substitutes.is_seat_awaited(table, seat_index)
            ],
            sole_member_id=find_sole_member_id(self),
            played_at=state.moved_at,
        )

    @property
    def group_link(self) -> GroupLink | None:
        return self.table.state.group

    def build_result(self) -> GameResult | None:
        return build_table_result(self.table)

    def list_ownerships(self) -> list[Seat]:
        return self.table.list_owned_seats()

    def list_claimant_ids(self) -> list[str]:
        seats = self.table.state.seats
        claims = [claim for seat in seats for claim in (*seat.claims, seat.successor) if claim]
        return [claim.client_id for claim in claims]

    def handle_command(
        self, client_id: str, command: Command, context: CommandContext
    ) -> Result | None:
        return handlers.handle_command(self.table, client_id, command, context)

    def create_recovery_token(self, player_name: str, now: float, lifetime_seconds: float) -> str:
        seats = self.table.state.seats
        # An exact match has priority: stored names can differ only by an invisible character.
        for seat in sorted(seats, key=lambda seat: seat.name != player_name):
            if is_same_name(seat.name, player_name):
                return seat_links.issue_seat_link(seat, None, now + lifetime_seconds)
        names = join_messages([seat.name for seat in seats], "comma") if seats else ""
        raise CommandError("no-such-seat", Message("room-seat-name-not-found", names=names))

    def build_hint_view(self, client_id: str, seat_id: int = 0) -> View:
        return handlers.build_hint_view(
            self.table, handlers.require_seat(self.table, client_id, seat_id)
        )

    def prepare_contract_check(self, command: CheckContract) -> Callable[[], ContractCheckResult]:
        raise CommandError("not-a-pad", Message("room-not-a-pad"))

    def build_snapshot(self, client_id: str, context: CommandContext) -> TableSnapshot:
        return snapshot.build_table_snapshot(self.table, self.code, client_id, context)

    def create_snapshot_encoder(self, context: CommandContext) -> SnapshotEncoder:
        return snapshot.create_snapshot_encoder(self.table, self.code, context)

    def export_record(self) -> str:
        if not self.table.state.over:
            raise CommandError("not-over", Message("room-record-not-ready"))
        return Record.of(self.table.game, [seat.name for seat in self.table.state.seats]).dumps()

    def export_score_rows(self) -> list[ScoreRow]:
        raise CommandError("not-a-pad", Message("room-not-a-pad"))

    def list_bot_requests(self) -> list[BotRequest]:
        return timers.list_bot_requests(self.table)

    def get_next_timer(self, context: CommandContext, bot_moves: BotMoves) -> Timer | None:
        return timers.get_next_timer(self.table, context, bot_moves)

    @property
    def presence(self) -> Presence:
        return self.table.state.present

    def record_presence(self, presence: Presence, context: CommandContext) -> None:
        self.table.state.present = {
            server_id: list(client_ids) for server_id, client_ids in presence.items()
        }
        timers.update_disconnection_times(self.table, context)
        timers.update_watched_flag(self.table, context)

    @property
    def step_count(self) -> int:
        return self.table.step_count

    @property
    def unsaved_steps(self) -> list[str]:
        return self.table.unsaved_steps

    @property
    def spawned_room(self) -> TableRoom | None:
        rematch = self.table.unsaved_rematch
        return None if rematch is None else TableRoom(self.table.state.rematch, rematch)

    def encode_state(self) -> str:
        return msgspec.json.encode(self.table.state).decode()
