"""Every struct that is saved in the database.

Field names are frozen, so each is documented. A new field needs a default; any other change needs
a new `format` number and a migration. Times are Unix timestamps in seconds, and cards and moves
are in notation. A client id is the hash of a browser's secret cookie.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Final, Literal

from msgspec import Meta, Struct

from mayi.schemas.values import LogKind, MemberPicture, Motion, NoticeKind, Pace

UNNAMED_PLAYER: Final = "Player"
"""The reserved name under which a table or record stores a player who gave no name."""


@dataclass(slots=True)
class RoomRow:
    """A row of the `rooms` table, and the room's steps from index `first_step` onwards."""

    code: str
    kind: str
    """A RoomKind."""
    version: int
    """1 for a new room, incremented by each write."""
    rules: str
    """`Rules.to_dict()` as JSON."""
    state: str
    """A TableState or PadState as JSON."""
    updated: float
    """The time of the last write."""
    first_step: int = 0
    steps: Sequence[str] = ()


class RoomOverview(Struct, kw_only=True, omit_defaults=True, gc=False):
    """What a list of rooms shows. It is public, and is computed again if it does not decode."""

    format: Literal[1]
    rules_name: str
    player_names: list[str | None]
    totals: list[int]
    places: list[int]
    hand_number: int
    """0 in a lobby and on a finished score pad."""
    is_over: bool
    group_name: str | None = None
    """None outside a group, and "" for a room that is not private to its group."""
    owner_ids: list[str] = []
    """The client id of each seat's owner."""
    awaited_ids: list[str] = []
    """The client ids for which the game is waiting."""
    sole_member_id: str = ""
    """The client id of the only person who has a part in the room, or ""."""
    played_at: float = 0
    """The time of a table's last move, or 0."""


@dataclass(slots=True)
class RoomListing:
    """The columns of a room that a list needs. `overview` is a RoomOverview as JSON, or ""."""

    code: str
    kind: str
    overview: str
    updated: float
    is_hidden: bool = False


@dataclass(slots=True)
class GroupGameWrite:
    """A request to insert or replace a game in a group's history."""

    group_id: str
    result: str | None
    """A GameResult as JSON, or None for a game that is not finished."""
    played_at: float
    replaces_time: bool = False
    """Whether `played_at` replaces the time of an earlier result."""


@dataclass(slots=True)
class RoomWrite:
    """A request to replace version `row.version - 1` of a room, or to insert version 1."""

    row: RoomRow
    started: bool
    """False for a room that expires: see `Room.is_disposable`."""
    members: set[str] | None = None
    """The result of `list_member_client_ids`, or None if it is unchanged."""
    spawned: RoomWrite | None = None
    """A new room (a rematch) to insert in the same transaction."""
    overview: str = ""
    """A RoomOverview as JSON."""
    group_game: GroupGameWrite | None = None
    """The room's game in its group's history, or None if it has none or that is unchanged."""


@dataclass(slots=True)
class ProfileRow:
    """A row of the `profiles` table."""

    client_id: str
    version: int
    """1 for a new profile, incremented by each write."""
    state: str
    """A ProfileState as JSON."""
    updated: float
    """The time of the last write."""


class PlayerLink(Struct, omit_defaults=True):
    """A token that transfers what one client owns to another client."""

    token_hash: str
    expires_at: float
    issuer_name: str
    redeemer_id: str = ""
    """The client that has redeemed it, or ""."""
    is_complete: bool = False
    """Whether the transfer to `redeemer_id` has finished, apart from `skipped_room_codes`."""
    issuer_id: str = ""
    """The client that made it."""
    skipped_room_codes: list[str] = []
    """The tables at which the old client was connected. A repeated redemption transfers them."""


class ProfileState(Struct, kw_only=True, omit_defaults=True):
    """What one client's page keeps on its host."""

    format: Literal[1]
    entries: dict[str, str]
    """JSON text by key: a setting under its localStorage key, a rule set under "rules.KEY"."""
    link: PlayerLink | None = None


class GroupLink(Struct, omit_defaults=True):
    """The group in which a room counts. The fields after `is_private` are copied from the group."""

    id: str
    is_private: bool = True
    """Whether only members may open the room. False for a game that was added afterwards."""
    name: str = ""
    access_revision: int = 0
    phrases: list[str] = []
    call_url: str = ""


class MemberBadge(Struct, frozen=True, gc=False):
    """The member of the table's group for whom a seat counts."""

    id: int
    color: int
    picture: MemberPicture


class Ownership(Struct, omit_defaults=True, kw_only=True):
    """The credentials of a seat, or of a score pad's keeper."""

    owner: str = ""
    """The owner's client id, or "" if there is no owner."""
    ticket: str = ""
    """The hash of the unredeemed transfer token, or ""."""
    ticket_until: float = 0
    """The time at which the transfer token expires."""
    sent: dict[str, int] = {}
    """The number of the last applied request by tab id, least recently used tab first."""


class SeatClaim(Struct):
    """A client that owned a seat, or that will own it."""

    client_id: str
    name: str
    """The seat's name while this client owns it."""


class SeatLink(Struct):
    """An unredeemed token for a seat, which its owner did not issue."""

    token_hash: str
    expires_at: float
    issuer_name: str | None
    """None for the server's operator."""


class HandOrder(Struct):
    """The order in which a player on a shared device last saw their cards."""

    hand_number: Annotated[int, Meta(ge=0, le=1_000_000)]
    cards: Annotated[list[Annotated[str, Meta(max_length=8)]], Meta(max_length=200)]
    sort_mode: Literal["rank", "suit", "contract"] | None
    """How the page inserts new cards. None appends them."""


class Seat(Ownership, kw_only=True):
    """A seat at a table. It has either an `owner` or a `bot`, until the game is over."""

    id: int
    """Unlike the seat's index, this is unchanged when the seats are reordered."""
    name: str
    """The player's name, or UNNAMED_PLAYER."""
    bot: str = ""
    """The bot's level, or "" for a human player."""
    covered: bool = False
    """Whether a bot substitute plays for the owner."""
    away_since: float | None = None
    """Since when the owner has been disconnected while another player is connected."""
    pace: Pace = "normal"
    """The seat's call timeout."""
    only_helpful: bool = False
    """Whether the table waits for this seat's call answer only if the discard is of interest."""
    quiet_hand: int = 0
    """The number of the hand in which the table does not wait for its call answers, or 0."""
    owner_since: int = 0
    """The value of `TableState.last_id` when the owner was seated, or 0 if it is not known."""
    successor: SeatClaim | None = None
    """The client that becomes the owner at the next deal."""
    is_successor_returning: bool = False
    """Whether `successor` came by the owner's PlayerLink."""
    claims: list[SeatClaim] = []
    """The former owners who can take the seat back, oldest first."""
    links: list[SeatLink] = []
    device_group: int = 0
    """The id of the first seat on a shared device, or 0. A change of owner does not change it."""
    hand_order: HandOrder | None = None
    last_shared_hand: int = 0
    """The number of the hand in which another seat last left the owner's device, or 0."""
    member: MemberBadge | None = None
    standing_calls: list[str] = []
    """In a slow game: the cards ("9H") and ranks ("7") that the seat calls. They are private."""
    standing_catch: bool = False
    """In a slow game: whether the seat catches playable discards."""
    last_move_id: int = 0
    """In a slow game: the value of `TableState.last_id` after the owner's last move."""
    confirmed_hand: int = 0
    """In a slow game: the number of the last hand whose result the owner has confirmed."""

    @property
    def is_guest(self) -> bool:
        """Whether the seat was added on the device of another seat."""
        return self.device_group not in (0, self.id)

    @property
    def is_played_by_human(self) -> bool:
        return not self.bot and not self.covered


class CallAnswer(Struct, array_like=True):
    """A seat's answer to "May I?". It is stored as an array, so the field order is frozen."""

    call: bool
    """True for a call, False for a pass."""
    at: float
    """The time of the answer."""


class CatchClaim(Struct, omit_defaults=True):
    """A seat's attempt to catch the top discard. It is judged only when the catch is resolved."""

    at: float
    """The time of a pass, or the time at which the seat started to select a meld."""
    meld_number: int
    """0 for a pass."""
    end: str = ""
    """The preferred end of a run, or ""."""
    discard: str = ""
    """The catcher's own discard, if the rules require one."""


class HandedCard(Struct):
    """The card that a catcher gave to a discarder. Only those two seats may see it."""

    log_entry_id: int
    card: str
    seats: tuple[int, int]
    """The indexes of the catcher and the discarder."""


class CallWindow(Struct, omit_defaults=True):
    """The period in which the top discard can be caught or called."""

    id: int
    at: float
    """The time at which the window opened."""
    uncovered: bool = False
    """Whether the card became the top discard because the one above it was called."""
    wishes: dict[int, CallAnswer] = {}
    """Human players' answers by seat index. They are private until the window is resolved."""
    is_recommended: bool = False
    """Whether the screening bot would call in the lone person's seat, so that the table stops."""
    is_catchable: bool = False
    """Whether the table is waiting for catches. It does not depend on the card being playable."""
    catch_claims: dict[int, CatchClaim] = {}
    """Human players' claims by seat index. They are private until the catch is resolved."""
    choosing_since: dict[int, float] = {}
    """By seat index: the time at which the seat first started to select a meld for a catch."""


class SeatRequest(Struct, omit_defaults=True):
    """A watcher's request to take over a seat."""

    id: int
    who: str
    """The requester's client id."""
    name: str
    """The seat's name if the request is approved."""
    seat: int
    """The seat's id."""
    at: float
    """The time of the request."""
    approvals: list[int] = []
    """The ids of the seats that have approved it."""


class VoteState(Struct, omit_defaults=True):
    """A vote in progress."""

    motion: Motion
    agreed: list[int]
    """The indexes of the seats that voted for the motion, sorted."""
    id: int = 0


class TurnDraft(Struct, omit_defaults=True):
    """The turn player's uncommitted moves, which no other seat sees."""

    groups: list[list[str]] = []
    """The moves, grouped by command. An undo removes the last group."""
    pending: list[tuple[str, str]] = []
    """The kind ("set" or "run") and the cards of each meld of an incomplete opening."""
    revision: int = 0
    """Incremented by each change to the draft."""

    def list_moves(self) -> list[str]:
        return [move for group in self.groups for move in group]


class LogEntry(Struct, frozen=True, omit_defaults=True, gc=False):
    """A public event at a table."""

    id: int
    kind: LogKind
    name: str = ""
    """The name that `seat` had at the time."""
    seat: int | None = None
    """The index of the seat that the event is about."""
    cards: tuple[str, ...] = ()
    others: tuple[str, ...] = ()
    """The names of the losing callers ("won"), or of the approvers or issuer of a handover."""
    text: str = ""
    """A reason ("won", "no-winner"), a motion, a requester's name or an emoji."""


class TalkMessage(Struct, frozen=True, gc=False):
    """A player's typed message. Its `id` is from the same sequence as those of log entries."""

    id: int
    seat_id: int
    name: str
    """The name that the seat had at the time."""
    text: str
    at: float
    """The time of sending."""


class TableState(Struct, omit_defaults=True, kw_only=True):
    """The state of a table, other than its rules and its steps."""

    format: Literal[1]
    seats: list[Seat] = []
    """In turn order."""
    host: int = 0
    """The id of the host's seat."""
    last_id: int = 0
    """The last id given to a seat, call window, seat request or log entry."""
    seed: Annotated[str, Meta(pattern=r"^[0-9]{0,39}$")] = ""
    """The game's secret seed in decimal, or "" in the lobby."""
    position: dict[str, Any] | None = None
    """The deal that a retried hand starts from, or None if `seed` deals every hand."""
    hints: bool = True
    """Whether hints are allowed."""
    lesson: int | None = None
    """The index of the next step in the tutorial's script, or None in a standard game."""
    moved_at: float = 0
    """The time of the last move, deal, pause or resumption."""
    offer: CallWindow | None = None
    """The open call window."""
    draft: TurnDraft | None = None
    handed_card: HandedCard | None = None
    """The latest one of this hand."""
    ready: list[int] | None = None
    """The indexes of the seats that have confirmed the hand's result, or None during a hand."""
    over: bool = False
    """Whether the game is over."""
    hand: int = 0
    """The number of the last hand that was started, or 0 in the lobby."""
    hand_limit: int = 0
    """The number of the hand after which the game stops, or 0 to play every hand."""
    paused: bool = False
    suspended: bool = False
    """Whether the game is `paused` with only its standings shown."""
    hurried: bool = False
    """Whether bots move with the shorter delay."""
    ballot: VoteState | None = None
    """The vote in progress."""
    asks: list[SeatRequest] = []
    """Seat requests, oldest first. Some may have expired."""
    rematch: str = ""
    """The room code of the rematch, or ""."""
    is_rematch: bool = False
    is_slow: bool = False
    """Whether the table waits only for the turn player, and runs while nobody is connected."""
    messages: list[TalkMessage] = []
    """The most recent ones, oldest first."""
    call_url: str = ""
    """The pinned https link, or ""."""
    group: GroupLink | None = None
    is_watched: bool = False
    """Whether another client has connected in this hand, at a table with one owned seat."""
    is_play_withheld: bool = False
    """Whether watchers wait for the end of that seat's turn, as discards were being skipped."""
    handovers: list[LogEntry] = []
    """The changes of ownership that the owner did not make, oldest first."""
    notices: dict[str, NoticeKind] = {}
    """By client id, oldest first."""
    log: list[LogEntry] = []
    """The most recent events, newest first."""
    present: dict[str, list[str]] = {}
    """The client ids of the connected seat owners, by server id."""


class ScoreEntry(Struct, omit_defaults=True):
    """One player's result for one hand on a score pad."""

    points: int | None = None
    """None until the score is entered."""
    cards: list[str] = []
    """The cards from which `points` was computed, if any were entered."""
    calls: int = 0
    """The number of calls that the player won."""
    went_down: bool = False
    """Whether the player made their contract. It counts only if `progress` is "own"."""
    is_one_turn: bool = False
    """Whether the player went down and out in one turn, which can multiply the others' points."""
    has_cut: bool = False
    """Whether the player cut the pack exactly. `points` does not include the bonus."""


class PadPlayer(Struct, omit_defaults=True):
    """A player on a score pad."""

    id: int
    """Unique within the pad, and never changed. A founding player's id is their first index."""
    name: str
    first_hand: int = 1
    """The number of the hand in which the player joined."""
    last_hand: int | None = None
    """The number of the last hand before the player left, or None if they play to the end."""
    start: int | None = 0
    """The initial total, or None for the highest total after the hand before `first_hand`."""
    is_removed: bool = False
    """A removed player counts in no hand, and is stored only so that they can be restored."""
    entries: dict[int, ScoreEntry] = {}
    """By hand number."""
    member_id: int | None = None
    """The member of the pad's group for whom the player counts, 0 for none, or None if not set."""


class PadState(Struct, omit_defaults=True, kw_only=True):
    """The state of a score pad, other than its rules. Format 1 had indexes in place of ids."""

    format: Literal[2]
    keeper: Ownership
    """The only client that may write."""
    players: list[PadPlayer]
    """In seating order."""
    group: GroupLink | None = None
    dealers: dict[int, int] = {}
    """The dealer's player id by hand number, only where it was set explicitly."""
    past_dealers: dict[int, int] = {}
    """The same for each hand that had been dealt when the players or their seats last changed."""
