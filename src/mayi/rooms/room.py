"""The interface through which the service uses a table or a score pad."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final, NamedTuple, Protocol, Self

from mayi import Move, Rules, View
from mayi.i18n import Message
from mayi.rooms.context import CommandContext
from mayi.schemas.commands import CheckContract, Command
from mayi.schemas.responses import ContractCheckResult, Result
from mayi.schemas.snapshots import Snapshot
from mayi.schemas.stored import GroupLink, Ownership, RoomOverview
from mayi.schemas.stored_groups import GameResult
from mayi.schemas.values import RoomKind

SUBSTITUTE_BOT: Final = "steady"
"""The level of the bot that plays for an absent player, or for a bot that fails."""

type BotMoves = Mapping[str, Move]
"""The moves that bots have chosen, by `BotRequest.key`."""

type ScoreRow = list[Message | str | int | None]
"""The cells of one row of a spreadsheet. None is an empty cell."""

type Presence = Mapping[str, Sequence[str]]
"""The client ids of the connected members, by server id."""


class BotRequest(NamedTuple):
    """A decision that a bot must make. `key` is unique to it, so a late move is never applied."""

    key: str
    level: str
    build_view: Callable[[], View]


class Timer(NamedTuple):
    """A state transition that needs no command. Calling `action` applies it to the room."""

    due_at: float
    action: Callable[[], None]


class SnapshotEncoder(Protocol):
    def __call__(self, client_id: str, revealed_seat_id: int = 0, /) -> bytes:
        """A client with several seats gets only the hand of `revealed_seat_id`, or none for 0."""


class Room(Protocol):
    """A state machine with no I/O.

    A method that changes the room can leave it partly changed when it raises. Call it on a
    `copy()`, and replace the original only after the copy is saved.
    """

    code: str

    @property
    def kind(self) -> RoomKind: ...

    @property
    def rules(self) -> Rules: ...

    @property
    def is_started(self) -> bool:
        """Whether the cards have been dealt, or a score pad has an entry."""

    @property
    def is_disposable(self) -> bool:
        """Whether the room holds nothing that a player set up or entered, so that it may expire."""

    @property
    def player_count(self) -> int: ...

    def copy(self) -> Self:
        """Return an independent copy, with no `unsaved_steps` and no `spawned_room`."""

    def build_overview(self) -> RoomOverview: ...

    @property
    def group_link(self) -> GroupLink | None: ...

    def build_result(self) -> GameResult | None:
        """Return the places and points, or None unless the game is finished."""

    # Commands.

    def list_ownerships(self) -> Sequence[Ownership]:
        """Return the credentials of each member: the seat owners, or the score pad's keeper."""

    def list_claimant_ids(self) -> Sequence[str]:
        """Return the client ids that can take a seat back, or that get one at the next deal."""

    def handle_command(
        self, client_id: str, command: Command, context: CommandContext
    ) -> Result | None:
        """Apply `command`. Raise CommandError if it is refused."""

    def create_recovery_token(self, player_name: str, now: float, lifetime_seconds: float) -> str:
        """Return a token for the named seat, or for a score pad. Raise CommandError if none."""

    def build_hint_view(self, client_id: str, seat_id: int = 0) -> View:
        """Return the view for the client's pending decision. Raise CommandError if it has none."""

    def prepare_contract_check(self, command: CheckContract) -> Callable[[], ContractCheckResult]:
        """Return a picklable job, which can be slow. It, or this method, can raise CommandError."""

    # Snapshots and exports.

    def build_snapshot(self, client_id: str, context: CommandContext) -> Snapshot:
        """Return what `client_id` may see. A client that is not a member is a watcher."""

    def create_snapshot_encoder(self, context: CommandContext) -> SnapshotEncoder:
        """Return a function from a client id to the JSON of `build_snapshot`.

        Its calls share the work on the public parts. It is valid until the room changes.
        """

    def export_record(self) -> str:
        """Return the game record as JSON. Raise CommandError unless this is a finished table."""

    def export_score_rows(self) -> list[ScoreRow]:
        """Return the scores as a table. Raise CommandError unless this is a score pad."""

    # Bots, timers and presence. A score pad has none of them.

    def list_bot_requests(self) -> list[BotRequest]:
        """Return the decisions that bots must make in the current state."""

    def get_next_timer(self, context: CommandContext, bot_moves: BotMoves) -> Timer | None:
        """Return the earliest timer, or None if only a command or a bot move can cause one."""

    @property
    def presence(self) -> Presence:
        """The value last passed to `record_presence`."""

    def record_presence(self, presence: Presence, context: CommandContext) -> None:
        """Store `presence`, and start or reset the timeout of each disconnected member."""

    # Serialization.

    @property
    def step_count(self) -> int:
        """The number of steps in the game, including `unsaved_steps`."""

    @property
    def unsaved_steps(self) -> Sequence[str]:
        """The steps made since this object was copied or restored."""

    @property
    def spawned_room(self) -> Room | None:
        """A rematch that was created since this object was copied or restored."""

    def encode_state(self) -> str:
        """Return the value of `RoomRow.state`."""


def list_member_client_ids(room: Room) -> set[str]:
    """Return the client ids that own or have a claim to a seat in `room`, or its keeper's."""
    return {ownership.owner for ownership in room.list_ownerships()}.union(room.list_claimant_ids())


def find_sole_member_id(room: Room) -> str:
    """Return the only member of a room that is in no group, or ""."""
    member_ids = list_member_client_ids(room)
    return member_ids.pop() if len(member_ids) == 1 and room.group_link is None else ""


def run_due_timers(room: Room, context: CommandContext, bot_moves: BotMoves) -> None:
    """Apply timers to `room` until none is due at `context.now`."""
    while (timer := room.get_next_timer(context, bot_moves)) and timer.due_at <= context.now:
        timer.action()
