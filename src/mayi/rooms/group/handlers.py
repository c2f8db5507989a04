"""Check the sender's permission for a command on a group, and apply it."""

import json
from typing import Final

from mayi.i18n import Message
from mayi.rooms.credentials import generate_token
from mayi.rooms.errors import CommandError
from mayi.rooms.group.group import (
    MAX_GROUP_NAME_LENGTH,
    Group,
    build_unknown_member_error,
    has_organizer_claim,
    require_organizer,
)
from mayi.rooms.parsing import parse_rules
from mayi.rooms.player_names import normalize_name
from mayi.rooms.user_text import normalize_line, validate_https_url
from mayi.schemas import groups
from mayi.schemas.stored_groups import DeviceAddition, GroupMember, JoinRequest

MAX_JOIN_REQUESTS: Final = 20
MAX_PHRASE_LENGTH: Final = 40


def handle_command(group: Group, client_id: str, command: groups.GroupCommand, now: float) -> None:
    """Raise CommandError if `command` is invalid or not permitted. `group` can be left changed."""
    if isinstance(command, groups.SetGroupDeleted):
        sender = group.require_member(client_id)
        # A deleted group takes no other command, so a suspended role cannot be confirmed first.
        if command.is_deleted or not has_organizer_claim(sender):
            require_organizer(sender)
        group.deleted_at = (group.deleted_at or now) if command.is_deleted else None
        return
    group.require_not_deleted()
    state = group.state
    state.join_requests = group.list_join_requests(now)
    other_requests = [request for request in state.join_requests if request.client_id != client_id]
    match command:
        case groups.RequestToJoin():
            # No uniqueness check: its error would reveal the members' names to a non-member.
            request = JoinRequest(group.allocate_id(), client_id, normalize_name(command.name), now)
            state.join_requests = [*other_requests, request][-MAX_JOIN_REQUESTS:]
        case groups.WithdrawJoinRequest():
            state.join_requests = other_requests
        case _:
            _handle_member_command(group, client_id, command, now)


def _handle_member_command(
    group: Group, client_id: str, command: groups.GroupCommand, now: float
) -> None:
    state, sender = group.state, group.require_member(client_id)
    match command:
        case groups.ApproveJoinRequest():
            _approve_request(group, sender, command, now)
        case groups.DeclineJoinRequest():
            state.join_requests = [
                request for request in state.join_requests if request.id != command.request_id
            ]
        case groups.AddMember():
            group.add_member(command.name)
        case groups.UpdateMember():
            member = group.get_member(command.member_id)
            if member is not sender:
                require_organizer(sender)
            member.name = group.validate_member_name(command.name, member)
            member.color, member.picture = command.color, command.picture
        case groups.RemoveMember():
            if command.member_id != sender.id:
                require_organizer(sender)
            group.get_member(command.member_id, allow_removed=True).is_removed = True
            state.access_revision += 1
        case groups.SetOrganizer():
            _set_organizer(group, sender, command)
        case groups.RevokeOtherDevices():
            group.set_devices(sender, [client_id])
        case groups.SetGroupRules():
            state.rules = json.dumps(parse_rules(command.rules).to_dict())
        case groups.SetGroupPhrases():
            phrases = [normalize_line(phrase, MAX_PHRASE_LENGTH) for phrase in command.phrases]
            state.phrases = list(dict.fromkeys(phrases))
        case groups.SetGroupCallUrl():
            state.call_url = validate_https_url(command.url) if command.url.strip() else ""
        case _:
            require_organizer(sender)
            _handle_organizer_command(group, command)
    if not any(has_organizer_claim(member) and member.client_ids for member in group.members):
        raise CommandError("last-organizer", Message("group-last-organizer"))


def _set_organizer(group: Group, sender: GroupMember, command: groups.SetOrganizer) -> None:
    member = group.get_member(command.member_id)
    if not (command.enabled and group.can_confirm_role(sender, member)):
        require_organizer(sender)
    member.is_organizer, member.role_confirmer_ids = command.enabled, []


def _handle_organizer_command(group: Group, command: groups.GroupCommand) -> None:
    state = group.state
    match command:
        case groups.MergeMembers():
            _merge_members(group, command)
        case groups.RenameGroup():
            state.name = normalize_line(command.name, MAX_GROUP_NAME_LENGTH)
        case groups.ReplaceGroupLink():
            state.link_secret, state.join_requests = generate_token(), []


def _approve_request(
    group: Group, sender: GroupMember, command: groups.ApproveJoinRequest, now: float
) -> None:
    requests = group.state.join_requests
    request = next((request for request in requests if request.id == command.request_id), None)
    if request is None:
        raise CommandError("no-such-request", Message("group-request-not-found"))
    requests.remove(request)
    if not command.member_id:
        group.add_member(command.name or request.name).client_ids = [request.client_id]
        return
    member = group.get_member(command.member_id)
    if member is not sender and (member.client_ids or member.is_organizer):
        require_organizer(sender)
    group.add_device(member, request.client_id, DeviceAddition(sender.name, now))


def _merge_members(group: Group, command: groups.MergeMembers) -> None:
    """Give the source's results and devices to the target. A seat stays with its own client."""
    source = group.get_member(command.source_id, allow_removed=True)
    target = group.get_member(command.target_id)
    if source is target or source.merged_into:
        raise build_unknown_member_error()
    if not source.is_removed:
        group.set_devices(target, [*source.client_ids, *target.client_ids])
        if source.is_organizer:
            target.is_organizer, target.role_confirmer_ids = True, []
        source.client_ids, source.is_removed = [], True
    for member in group.state.members:
        if source.id in (member.id, member.merged_into):
            member.merged_into = target.id
