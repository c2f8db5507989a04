"""Request and response bodies of the groups API. Times are Unix times, and dates are ISO 8601."""

import datetime
from typing import Annotated, Any, Final, Literal

from msgspec import Meta, Struct

from mayi.schemas.commands import ShortString
from mayi.schemas.stored_groups import DeviceAddition, GameKind
from mayi.schemas.values import MemberPicture

COLOR_COUNT: Final = 10
MAX_PHRASE_COUNT: Final = 12
MAX_RESULT_PLAYERS: Final = 40  # a score pad can have had more players than one hand allows

type RecordKind = Literal["lowest-score", "highest-score", "widest-win", "longest-streak"]
type Color = Annotated[int, Meta(ge=0, lt=COLOR_COUNT)]
type Line = Annotated[str, Meta(max_length=1000)]
type Identifier = Annotated[int, Meta(ge=0, le=2**53)]
type GameKey = Annotated[str, Meta(pattern="^[A-Za-z0-9]+$", max_length=32)]
type Time = Annotated[float, Meta(ge=0, le=1e10)]


class CreateGroupRequest(Struct, forbid_unknown_fields=True):
    """`rules` is a rule file as JSON. `utc_offset_minutes` is that of the client on 1 January."""

    name: Line
    member_name: ShortString
    rules: dict[str, Any] = {}
    utc_offset_minutes: Annotated[int, Meta(ge=-14 * 60, le=14 * 60)] = 0


# Commands that change the group.


class _Command(Struct, tag=True, forbid_unknown_fields=True):
    pass


class RequestToJoin(_Command):
    name: ShortString


class WithdrawJoinRequest(_Command):
    pass


class ApproveJoinRequest(_Command):
    """Add a member called `name` or, if `member_id` is not 0, a device to that member."""

    request_id: Identifier
    name: ShortString = ""
    member_id: Identifier = 0


class DeclineJoinRequest(_Command):
    request_id: Identifier


class AddMember(_Command):
    """Add a member who has no device."""

    name: ShortString


class UpdateMember(_Command):
    member_id: Identifier
    name: ShortString
    color: Color
    picture: MemberPicture


class SetOrganizer(_Command):
    member_id: Identifier
    enabled: bool


class RemoveMember(_Command):
    member_id: Identifier


class MergeMembers(_Command):
    source_id: Identifier
    target_id: Identifier


class RevokeOtherDevices(_Command):
    pass


class RenameGroup(_Command):
    name: Line


class SetGroupRules(_Command):
    rules: dict[str, Any]


class SetGroupPhrases(_Command):
    phrases: Annotated[list[Line], Meta(max_length=MAX_PHRASE_COUNT)]


class SetGroupCallUrl(_Command):
    url: Line


class ReplaceGroupLink(_Command):
    pass


class SetGroupDeleted(_Command):
    is_deleted: bool


type GroupCommand = (
    RequestToJoin
    | WithdrawJoinRequest
    | ApproveJoinRequest
    | DeclineJoinRequest
    | AddMember
    | UpdateMember
    | SetOrganizer
    | RemoveMember
    | MergeMembers
    | RevokeOtherDevices
    | RenameGroup
    | SetGroupRules
    | SetGroupPhrases
    | SetGroupCallUrl
    | ReplaceGroupLink
    | SetGroupDeleted
)


class StartGroupGameRequest(Struct, forbid_unknown_fields=True):
    """`member_ids` are in seating order."""

    kind: Literal["table", "pad"]
    member_ids: Annotated[list[Identifier], Meta(min_length=1, max_length=10)]


class GroupSeatRequest(Struct, forbid_unknown_fields=True):
    """A transfer token for a seat or a score pad in the room `code`."""

    code: ShortString
    token: ShortString


# Commands that change the history.


class ReportedPlayer(Struct):
    """`member_id` is 0 for nobody. `place` is None where it follows from `points`."""

    id: Identifier
    name: ShortString
    member_id: Identifier
    points: Annotated[int, Meta(ge=-(10**9), le=10**9)] | None
    place: Annotated[int, Meta(ge=1, le=MAX_RESULT_PLAYERS)] | None
    is_partial: bool = False


type ReportedPlayers = Annotated[list[ReportedPlayer], Meta(max_length=MAX_RESULT_PLAYERS)]


class RoomResult(Struct):
    """The outcome of a finished room."""

    kind: Literal["table", "pad"]
    rules_key: ShortString
    rules_name: Line
    players: ReportedPlayers
    played_at: Time


class AddRoomGame(_Command):
    """Add a finished room of this server. Only `id` and `member_id` of `players` are used."""

    code: ShortString
    players: ReportedPlayers


class SaveDeviceGame(_Command):
    """Add the result of a room on the sender's device, or replace one that the sender added.

    With `is_correction`, each player keeps their stored member, or gets the one with their name.
    """

    code: GameKey
    result: RoomResult
    is_correction: bool = False


class SavePaperGame(_Command):
    """Add or replace a typed result. Without `has_group_rules`, its points are not compared."""

    key: GameKey
    date: datetime.date
    players: ReportedPlayers
    has_group_rules: bool


class SetGameExcluded(_Command):
    game_id: ShortString
    is_excluded: bool


type HistoryCommand = AddRoomGame | SaveDeviceGame | SavePaperGame | SetGameExcluded


class HistoryQuery(Struct, forbid_unknown_fields=True):
    """`year` is None for all time. An unknown `rules_key` selects the rules played most."""

    year: int | None = None
    rules_key: ShortString = ""
    page_index: Identifier = 0


# Responses.


class GroupSummary(Struct):
    """`restorable_until` is set for a deleted group."""

    id: str
    name: str
    restorable_until: float | None


class MemberSummary(Struct):
    id: int
    name: str
    color: int
    picture: MemberPicture
    is_organizer: bool
    is_removed: bool
    device_count: int
    last_device_addition: DeviceAddition | None
    is_role_suspended: bool
    """Whether this organiser has no role until another member confirms their new device."""
    can_confirm_role: bool
    """Whether the viewer may end that suspension with SetOrganizer."""


class JoinRequestSummary(Struct):
    id: int
    name: str


class OpenRoom(Struct):
    code: str
    kind: str
    player_names: list[str | None]
    hand_number: int


class GroupNonMemberView(Struct, tag=True):
    """All that the link shows to a client that is not a member."""

    name: str
    has_join_request: bool


class GroupDeletedView(Struct, tag=True):
    name: str
    restorable_until: float
    can_restore: bool


class GroupMemberView(Struct, tag=True):
    """`history_version` changes whenever the history does."""

    id: str
    link_code: str
    name: str
    viewer_id: int
    members: list[MemberSummary]
    join_requests: list[JoinRequestSummary]
    open_rooms: list[OpenRoom]
    rules_name: str
    phrases: list[str]
    call_url: str
    history_version: int


type GroupView = GroupNonMemberView | GroupDeletedView | GroupMemberView


class MemberStanding(Struct):
    """`average_points` covers whole games under the selected rules. A streak counts wins."""

    member_id: int
    game_count: int
    win_count: int
    average_place: float
    average_points: float | None
    current_streak: int
    longest_streak: int


class HeadToHead(Struct):
    """How often `member_id` was placed ahead of, behind and level with `opponent_id`."""

    member_id: int
    opponent_id: int
    ahead_count: int
    behind_count: int
    tied_count: int


class GroupRecord(Struct):
    kind: RecordKind
    member_id: int
    value: int
    date: str


class RulesUsage(Struct):
    key: str
    name: str
    game_count: int


class ChartPoint(Struct):
    """The wins of each item of `HistoryResponse.standings`, in the first `game_count` games."""

    date: str
    game_count: int
    win_counts: list[int]


class GameSummary(Struct):
    """`players` are in order of place. `code` is set if this server has the room."""

    id: str
    code: str | None
    kind: GameKind
    date: str
    rules_name: str
    players: list[ReportedPlayer]
    is_excluded: bool


class HistoryResponse(Struct):
    """`games` is one page, newest first. `device_games` has `source_updated_at` by room code."""

    years: list[int]
    game_count: int
    rules: list[RulesUsage]
    rules_key: str
    standings: list[MemberStanding]
    head_to_head: list[HeadToHead]
    records: list[GroupRecord]
    chart: list[ChartPoint]
    games: list[GameSummary]
    page_count: int
    device_games: dict[str, float]
