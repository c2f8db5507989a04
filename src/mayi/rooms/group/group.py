"""A group's state, and the lookups and permission checks on it."""

import json
from collections import Counter
from dataclasses import dataclass
from typing import Final, get_args

from mayi import Rules
from mayi.i18n import Message
from mayi.rooms.credentials import generate_room_code, generate_token
from mayi.rooms.errors import CommandError
from mayi.rooms.player_names import is_same_name, validate_unique_name
from mayi.rooms.user_text import normalize_line
from mayi.schemas.groups import COLOR_COUNT
from mayi.schemas.stored_groups import DeviceAddition, GroupMember, GroupState, JoinRequest
from mayi.schemas.values import MemberPicture

MAX_GROUP_NAME_LENGTH: Final = 40
MAX_MEMBER_COUNT: Final = 50
MAX_STORED_MEMBER_COUNT: Final = 500
MAX_DEVICES_PER_MEMBER: Final = 16
JOIN_REQUEST_LIFETIME_SECONDS: Final = 7 * 24 * 3600
RESTORE_PERIOD_SECONDS: Final = 30 * 24 * 3600

_PICTURES: Final[tuple[MemberPicture, ...]] = get_args(MemberPicture.__value__)


def build_non_member_error() -> CommandError:
    return CommandError("not-in-group", Message("group-members-only"))


def build_unknown_member_error() -> CommandError:
    return CommandError("no-such-member", Message("group-member-not-found"))


def require_organizer(member: GroupMember) -> None:
    if not member.is_organizer:
        raise CommandError("forbidden", Message("group-organizers-only"))


def has_organizer_claim(member: GroupMember) -> bool:
    """Return whether `member` is an organiser, or was until the role was suspended."""
    return member.is_organizer or bool(member.role_confirmer_ids)


@dataclass
class Group:
    """`version` is that of the stored row, or 0 for a group that is not saved yet."""

    id: str
    version: int
    state: GroupState
    deleted_at: float | None = None

    @property
    def members(self) -> list[GroupMember]:
        """The members who are not removed."""
        return [member for member in self.state.members if not member.is_removed]

    def find_client_member(self, client_id: str) -> GroupMember | None:
        return next((member for member in self.members if client_id in member.client_ids), None)

    def find_named_member(self, name: str) -> GroupMember | None:
        return next((member for member in self.members if is_same_name(member.name, name)), None)

    def require_member(self, client_id: str) -> GroupMember:
        """Return the member who owns `client_id`. Raise CommandError if there is none."""
        if member := self.find_client_member(client_id):
            return member
        raise build_non_member_error()

    def require_not_deleted(self) -> None:
        if self.deleted_at is not None:
            raise CommandError("group-deleted", Message("group-deleted-error"))

    def get_member(self, member_id: int, *, allow_removed: bool = False) -> GroupMember:
        """Raise CommandError if no member has this id."""
        for member in self.state.members if allow_removed else self.members:
            if member.id == member_id:
                return member
        raise build_unknown_member_error()

    def list_client_ids(self) -> set[str]:
        return {client_id for member in self.members for client_id in member.client_ids}

    def list_join_requests(self, now: float) -> list[JoinRequest]:
        """Return the unexpired requests whose `client_id` belongs to no member."""
        return [
            request
            for request in self.state.join_requests
            if now < request.requested_at + JOIN_REQUEST_LIFETIME_SECONDS
            and not self.find_client_member(request.client_id)
        ]

    def build_result_owners(self) -> dict[int, int]:
        """Return, for each member's id, the id of the member who has their results."""
        return {member.id: member.merged_into or member.id for member in self.state.members}

    def allocate_id(self) -> int:
        self.state.last_id += 1
        return self.state.last_id

    def validate_member_name(self, raw_name: str, own_member: GroupMember | None = None) -> str:
        other_names = [member.name for member in self.members if member is not own_member]
        try:
            return validate_unique_name(raw_name, other_names)
        except CommandError as error:
            if error.key != "name-taken":
                raise
            raise CommandError(error.key, Message("group-name-taken")) from None

    def add_member(self, raw_name: str) -> GroupMember:
        """Add a member with the least used colour and picture, and no device."""
        members = self.members
        if len(members) >= MAX_MEMBER_COUNT or len(self.state.members) >= MAX_STORED_MEMBER_COUNT:
            raise CommandError("group-full", Message("group-full", count=MAX_MEMBER_COUNT))
        name = self.validate_member_name(raw_name)
        color_counts = Counter(member.color for member in members)
        picture_counts = Counter(member.picture for member in members)
        color = min(range(COLOR_COUNT), key=color_counts.__getitem__)
        picture = min(_PICTURES, key=picture_counts.__getitem__)
        member = GroupMember(self.allocate_id(), name, color, picture)
        self.state.members.append(member)
        return member

    def add_device(self, member: GroupMember, client_id: str, addition: DeviceAddition) -> None:
        """Append `client_id` to `member.client_ids`. No-op if any member already has it."""
        if not self.find_client_member(client_id):
            member.last_device_addition = addition
            self.set_devices(member, [*member.client_ids, client_id])

    def suspend_role(self, member: GroupMember, issuer: GroupMember | None) -> None:
        """Suspend `member.is_organizer` until a third member confirms it. No-op without one."""
        member.role_confirmer_ids = [
            other.id
            for other in self.members
            if other.client_ids and other is not member and other is not issuer
        ]
        member.is_organizer = not member.role_confirmer_ids

    def can_confirm_role(self, sender: GroupMember, member: GroupMember) -> bool:
        """Return whether `sender` may end a suspension. `member` may if every confirmer left."""
        if member.is_removed or not member.role_confirmer_ids:
            return False
        confirmer_ids = {other.id for other in self.members} & set(member.role_confirmer_ids)
        return sender.is_organizer or sender.id in (confirmer_ids or {member.id})

    def set_devices(self, member: GroupMember, client_ids: list[str]) -> None:
        """Keep the last MAX_DEVICES_PER_MEMBER of `client_ids`, and revoke every other's access."""
        kept_ids = client_ids[-MAX_DEVICES_PER_MEMBER:]
        if not {*member.client_ids, *client_ids} <= set(kept_ids):
            self.state.access_revision += 1
        member.client_ids = kept_ids


def create_group(
    client_id: str, raw_name: str, member_name: str, rules: Rules, utc_offset_minutes: int
) -> Group:
    """Return an unsaved group whose organiser is `client_id`. Raise CommandError for a bad name."""
    state = GroupState(
        format=1,
        name=normalize_line(raw_name, MAX_GROUP_NAME_LENGTH),
        link_secret=generate_token(),
        rules=json.dumps(rules.to_dict()),
        utc_offset_minutes=utc_offset_minutes,
        members=[],
        last_id=0,
    )
    group = Group(generate_room_code(), 0, state)
    founder = group.add_member(member_name)
    founder.client_ids, founder.is_organizer = [client_id], True
    return group
