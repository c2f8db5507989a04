"""What is saved of a group and its games. The rules of `mayi.schemas.stored` apply."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec import Struct

from mayi.schemas.values import MemberPicture

type GameKind = Literal["table", "pad", "paper"]


class DeviceAddition(Struct):
    """A client that became an existing member's."""

    issuer_name: str
    """The person who approved it, or who issued its link."""
    added_at: float


class GroupMember(Struct, omit_defaults=True):
    id: int
    """From 1. It is never reused."""
    name: str
    color: int
    picture: MemberPicture
    client_ids: list[str] = []
    """Oldest first. It is empty for someone who appears only on score pads and on paper."""
    is_organizer: bool = False
    is_removed: bool = False
    """A removed member has no access, and stays in the history."""
    merged_into: int = 0
    """The id of the member who has this removed member's results, or 0."""
    last_device_addition: DeviceAddition | None = None
    role_confirmer_ids: list[int] = []
    """While the organiser's role is suspended, the ids of the members who may restore it."""


class JoinRequest(Struct):
    id: int
    client_id: str
    name: str
    requested_at: float


class GroupState(Struct, omit_defaults=True, kw_only=True):
    format: Literal[1]
    name: str
    link_secret: str
    """The group's link is its id followed by this."""
    rules: str
    """`Rules.to_dict()` as JSON."""
    utc_offset_minutes: int
    """The offset that gives each game its date and year."""
    members: list[GroupMember]
    last_id: int
    """The last id given to a member or a join request."""
    join_requests: list[JoinRequest] = []
    phrases: list[str] = []
    call_url: str = ""
    access_revision: int = 0
    """Incremented whenever a client loses access."""


@dataclass(slots=True)
class GroupRow:
    """A row of the `player_groups` table."""

    id: str
    version: int
    """1 for a new group, incremented by each write."""
    state: str
    """A GroupState as JSON."""
    deleted: float | None
    """The time of deletion, while the group can still be restored."""


class ResultPlayer(Struct, omit_defaults=True, gc=False):
    id: int
    """The id of the seat or of the pad's player."""
    name: str
    place: int
    """From 1. Tied players share a place."""
    points: int | None
    member_id: int = 0
    """0 for a bot or a guest."""
    is_partial: bool = False
    """Whether the player missed any hand of the rules, so that `points` is not comparable."""


class GameResult(Struct, omit_defaults=True, kw_only=True):
    """A finished game."""

    format: Literal[1]
    kind: GameKind
    rules_key: str
    """Equal for rules that play alike, or "" if the rules are not known."""
    rules_name: str
    players: list[ResultPlayer]
    source_updated_at: float = 0
    """For a game that is stored on a device: the time of that room's last change."""
    reporter_id: int = 0
    """For such a game: the id of the member who added it, or 0 if that is not known."""


class GroupGameRow(NamedTuple):
    """A finished game in the `group_games` table."""

    id: str
    code: str | None
    """The room's code, if this server has the room."""
    result: str
    """A GameResult as JSON."""
    played: float
    is_excluded: int
