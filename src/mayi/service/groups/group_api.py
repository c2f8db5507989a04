"""Create a group, show it, change it, and start its games."""

from mayi.i18n import Message
from mayi.rooms.credentials import generate_room_code
from mayi.rooms.errors import CommandError, CorruptRoomError
from mayi.rooms.group import handlers, history, room_links
from mayi.rooms.group.group import (
    RESTORE_PERIOD_SECONDS,
    Group,
    build_non_member_error,
    create_group,
    has_organizer_claim,
)
from mayi.rooms.parsing import parse_rules
from mayi.rooms.serialization import decode_rules
from mayi.schemas import groups
from mayi.schemas.stored_groups import DeviceAddition, GroupMember
from mayi.service import room_list
from mayi.service.client import Client
from mayi.service.dependencies import ServiceDependencies
from mayi.service.errors import report_error
from mayi.service.groups import repository
from mayi.service.groups.access import sync_session
from mayi.service.room_registry import RoomRegistry


async def create_new_group(
    dependencies: ServiceDependencies, client: Client, request: groups.CreateGroupRequest
) -> Group:
    client_id = client.require_id()
    client.enforce_rate_limit("new_rooms")
    rules = parse_rules(request.rules)
    group = create_group(
        client_id, request.name, request.member_name, rules, request.utc_offset_minutes
    )
    while not await repository.save_group(dependencies, group):
        group.id = generate_room_code()
    return group


def _summarize_member(
    group: Group, member: GroupMember, viewer: GroupMember
) -> groups.MemberSummary:
    return groups.MemberSummary(
        id=member.id,
        name=member.name,
        color=member.color,
        picture=member.picture,
        is_organizer=member.is_organizer,
        is_removed=member.is_removed,
        device_count=len(member.client_ids),
        last_device_addition=member.last_device_addition,
        is_role_suspended=bool(member.role_confirmer_ids),
        can_confirm_role=group.can_confirm_role(viewer, member),
    )


async def build_group_view(
    dependencies: ServiceDependencies, group: Group, client_id: str
) -> groups.GroupView:
    state, viewer = group.state, group.find_client_member(client_id)
    requests = group.list_join_requests(dependencies.clock.get_time())
    if viewer is None:
        has_request = any(request.client_id == client_id for request in requests)
        return groups.GroupNonMemberView(state.name, has_request)
    if group.deleted_at is not None:
        restorable_until = group.deleted_at + RESTORE_PERIOD_SECONDS
        return groups.GroupDeletedView(state.name, restorable_until, has_organizer_claim(viewer))
    store = repository.get_group_store(dependencies)
    _, write_count = await store.count_games(group.id)
    listings = await store.list_open_rooms(group.id)
    return groups.GroupMemberView(
        id=group.id,
        link_code=group.id + state.link_secret,
        name=state.name,
        viewer_id=viewer.id,
        members=[
            _summarize_member(group, member, viewer)
            for member in state.members
            if not member.merged_into
        ],
        join_requests=[groups.JoinRequestSummary(request.id, request.name) for request in requests],
        open_rooms=[
            groups.OpenRoom(room.code, room.kind, room.player_names, room.hand_number)
            for room in await room_list.summarize_listings(dependencies, listings, client_id)
            if room.player_names
        ],
        rules_name=decode_rules(state.rules).name,
        phrases=state.phrases,
        call_url=state.call_url,
        history_version=write_count + sum(bool(member.merged_into) for member in state.members),
    )


async def execute_command(
    dependencies: ServiceDependencies,
    registry: RoomRegistry,
    group: Group,
    client: Client,
    command: groups.GroupCommand,
) -> Group:
    """Return the changed group. Raise CommandError if `command` is refused."""
    client_id, now = client.client_id, dependencies.clock.get_time()
    client.enforce_rate_limit("expensive_requests")

    def apply_command(stored_group: Group) -> None:
        handlers.handle_command(stored_group, client_id, command, now)

    if isinstance(command, groups.MergeMembers):
        await _require_no_shared_game(dependencies, group, client, command)
    changed_group = await repository.change_group(dependencies, group.id, apply_command)
    if changed_group.find_client_member(client_id) or group.find_client_member(client_id):
        await _sync_rooms(dependencies, registry, changed_group)
    return changed_group


async def _require_no_shared_game(
    dependencies: ServiceDependencies, group: Group, client: Client, command: groups.MergeMembers
) -> None:
    group.require_member(client.client_id)
    rows = await repository.get_group_store(dependencies).list_games(group.id)
    member_ids = {command.source_id, command.target_id}
    if await dependencies.jobs.run_client_job(
        "request", client, history.have_shared_game, group, rows, member_ids
    ):
        raise CommandError("played-together", Message("group-merge-shared-game"))


async def _sync_rooms(
    dependencies: ServiceDependencies, registry: RoomRegistry, group: Group
) -> None:
    """Update the rooms that are in use. Any other is updated when a member opens it."""
    codes = {
        code
        for code, session in registry.sessions.items()
        if (link := session.room.group_link) and link.id == group.id
    }
    listings = await repository.get_group_store(dependencies).list_open_rooms(group.id)
    recent_time = dependencies.clock.get_time() - RESTORE_PERIOD_SECONDS
    codes.update(listing.code for listing in listings if listing.updated > recent_time)
    for code in codes:
        try:
            await sync_session(await registry.find_session(code, Client("")), group, "")
        except (CommandError, CorruptRoomError) as error:
            report_error(error)


async def start_game(
    dependencies: ServiceDependencies,
    registry: RoomRegistry,
    group: Group,
    client: Client,
    request: groups.StartGroupGameRequest,
) -> str:
    """Create a lobby or a score pad with the group's rules, and return its code."""
    client.enforce_rate_limit("new_rooms")
    members = [group.get_member(member_id) for member_id in dict.fromkeys(request.member_ids)]
    is_pad, rules = request.kind == "pad", decode_rules(group.state.rules)
    create_room = room_links.create_group_pad if is_pad else room_links.create_group_table
    room = create_room(group, client.client_id, members, rules, dependencies.build_context())
    return await registry.create_room(room)


async def admit_token_holder(
    dependencies: ServiceDependencies,
    registry: RoomRegistry,
    client: Client,
    request: groups.GroupSeatRequest,
) -> None:
    """Make `client` a device of the member whose seat or pad the token moves.

    The token stays valid, so that `client` can then connect to the room and redeem it.
    """
    client_id, now = client.require_id(), dependencies.clock.get_time()
    client.enforce_rate_limit("wrong_codes")
    room = (await registry.find_session(request.code, client)).room
    owner_id = room_links.find_token_owner(room, request.token, now)
    if not owner_id or room.group_link is None or not room.group_link.is_private:
        raise build_non_member_error()

    def add_device(group: Group) -> None:
        member = group.require_member(owner_id)
        group.add_device(member, client_id, DeviceAddition(member.name, now))

    await repository.change_group(dependencies, room.group_link.id, add_device)
