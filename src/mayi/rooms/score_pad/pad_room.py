"""The Room protocol for a score pad."""

import json
from collections.abc import Callable
from functools import partial
from typing import Final, Self

import msgspec

from mayi import Rules, View
from mayi.i18n import Message
from mayi.rooms.context import CommandContext
from mayi.rooms.credentials import create_transfer_token
from mayi.rooms.errors import CommandError
from mayi.rooms.parsing import parse_card_list
from mayi.rooms.room import (
    BotMoves,
    BotRequest,
    Presence,
    ScoreRow,
    SnapshotEncoder,
    Timer,
    find_sole_member_id,
)
from mayi.rooms.score_pad import handlers
from mayi.rooms.score_pad.edits import get_hand_player
from mayi.rooms.score_pad.pad import ScorePad
from mayi.rooms.score_pad.result import build_pad_result
from mayi.rooms.score_pad.scores import build_pad_scores, build_score_rows
from mayi.rooms.score_pad.snapshot import build_pad_snapshot
from mayi.schemas.codec import encode_json
from mayi.schemas.commands import CheckContract, Command
from mayi.schemas.responses import ContractCheckResult, Result
from mayi.schemas.snapshots import PadReplica, PadSnapshot
from mayi.schemas.stored import GroupLink, Ownership, PadState, RoomOverview
from mayi.schemas.stored_groups import GameResult


class ScorePadRoom:
    """See `Room` for the documentation of each member."""

    kind: Final = "pad"
    step_count: Final = 0
    unsaved_steps: Final = ()
    spawned_room: Final = None

    def __init__(self, code: str, pad: ScorePad) -> None:
        self.code = code
        self.pad = pad

    @property
    def rules(self) -> Rules:
        return self.pad.rules

    @property
    def is_started(self) -> bool:
        return any(player.entries for player in self.pad.state.players)

    @property
    def is_disposable(self) -> bool:
        state = self.pad.state
        has_initial_total = any(player.start != 0 for player in state.players)
        return not (
            self.is_started or has_initial_total or state.dealers or self.rules.get_overrides()
        )

    @property
    def player_count(self) -> int:
        return len(self.pad.players)

    def copy(self) -> Self:
        state = msgspec.json.decode(self.encode_state(), type=PadState)
        return type(self)(self.code, ScorePad(self.rules, state))

    def build_overview(self) -> RoomOverview:
        hand_number = self.pad.find_current_hand()
        scores, link = build_pad_scores(self.pad), self.group_link
        return RoomOverview(
            format=1,
            rules_name=self.rules.name,
            player_names=[player.name for player in self.pad.players],
            hand_number=hand_number or 0,
            is_over=hand_number is None,
            totals=scores.totals,
            places=scores.places,
            group_name=link.name if link else None,
            sole_member_id=find_sole_member_id(self),
        )

    @property
    def group_link(self) -> GroupLink | None:
        return self.pad.state.group

    def build_result(self) -> GameResult | None:
        return build_pad_result(self.pad)

    def list_ownerships(self) -> list[Ownership]:
        return [self.pad.state.keeper]

    def list_claimant_ids(self) -> list[str]:
        return []

    def handle_command(
        self, client_id: str, command: Command, context: CommandContext
    ) -> Result | None:
        return handlers.handle_command(self.pad, client_id, command, context.now)

    def create_recovery_token(self, player_name: str, now: float, lifetime_seconds: float) -> str:
        return create_transfer_token(self.pad.state.keeper, now, lifetime_seconds)

    def build_hint_view(self, client_id: str, seat_id: int = 0) -> View:
        raise CommandError("not-a-table", Message("room-not-a-table"))

    def prepare_contract_check(self, command: CheckContract) -> Callable[[], ContractCheckResult]:
        cards = parse_card_list(command.cards)
        hand_number, player = command.hand_number, None
        if command.player is not None:
            player = get_hand_player(self.pad, hand_number, command.player)
        return partial(handlers.check_contract, cards, self.pad.get_hand_rules(hand_number, player))

    def build_snapshot(self, client_id: str, context: CommandContext) -> PadSnapshot:
        snapshot = build_pad_snapshot(self.pad, self.code, client_id)
        if snapshot.is_keeper:
            state = msgspec.structs.replace(self.pad.state, keeper=Ownership())
            state_json = msgspec.json.encode(state).decode()
            snapshot.replica = PadReplica(self.code, json.dumps(self.rules.to_dict()), state_json)
        return snapshot

    def create_snapshot_encoder(self, context: CommandContext) -> SnapshotEncoder:
        return lambda client_id, _seat_id=0: encode_json(self.build_snapshot(client_id, context))

    def export_record(self) -> str:
        raise CommandError("not-over", Message("room-record-not-ready"))

    def export_score_rows(self) -> list[ScoreRow]:
        return build_score_rows(self.pad)

    def list_bot_requests(self) -> list[BotRequest]:
        return []

    def get_next_timer(self, context: CommandContext, bot_moves: BotMoves) -> Timer | None:
        return None

    @property
    def presence(self) -> Presence:
        return {}

    def record_presence(self, presence: Presence, context: CommandContext) -> None:
        """Do nothing: a score pad does not track connections."""

    def encode_state(self) -> str:
        return msgspec.json.encode(self.pad.state).decode()
