"""Read, export and add to a group's history. The caller checks that the client is a member."""

from datetime import timedelta
from typing import Final

import msgspec

from mayi.i18n import Message
from mayi.rooms.context import CommandContext
from mayi.rooms.errors import CommandError
from mayi.rooms.group import history, reported_results, room_links
from mayi.rooms.group.group import Group, require_organizer
from mayi.rooms.group.history_sheets import build_history_sheets
from mayi.rooms.room import Room, list_member_client_ids
from mayi.rooms.serialization import decode_rules
from mayi.schemas import groups
from mayi.schemas.stored import GroupGameWrite
from mayi.schemas.stored_groups import GameResult, GroupGameRow
from mayi.service.client import Client
from mayi.service.dependencies import ServiceDependencies
from mayi.service.groups.repository import get_group_store
from mayi.service.room_registry import RoomRegistry
from mayi.service.spreadsheets import encode_workbook

MAX_GAME_COUNT: Final = 20_000
_MAX_INLINE_GAME_COUNT: Final = 300  # a few milliseconds, which is less than a worker's start
_MIN_YEAR: Final = 1900


async def query_history(
    dependencies: ServiceDependencies, group: Group, client: Client, query: groups.HistoryQuery
) -> groups.HistoryResponse:
    client.enforce_rate_limit("expensive_requests")
    rows = await get_group_store(dependencies).list_games(group.id)
    if len(rows) <= _MAX_INLINE_GAME_COUNT:
        return history.build_history(group, rows, query)
    jobs = dependencies.jobs
    return await jobs.run_client_job("request", client, history.build_history, group, rows, query)


def encode_history_workbook(group: Group, rows: list[GroupGameRow], language_tags: str) -> bytes:
    client = Client("")
    client.language_tags = language_tags
    sheets = {
        client.format_message(name): sheet_rows
        for name, sheet_rows in build_history_sheets(group, rows)
    }
    return encode_workbook(sheets, client.format_message)


async def export_history(dependencies: ServiceDependencies, group: Group, client: Client) -> bytes:
    client.enforce_rate_limit("expensive_requests")
    rows = await get_group_store(dependencies).list_games(group.id)
    return await dependencies.jobs.run_client_job(
        "review", client, encode_history_workbook, group, rows, client.language_tags
    )


async def execute_command(
    dependencies: ServiceDependencies,
    registry: RoomRegistry,
    group: Group,
    client: Client,
    command: groups.HistoryCommand,
) -> None:
    """Raise CommandError if `command` is refused. Repeating a command changes nothing."""
    client.enforce_rate_limit("expensive_requests")
    match command:
        case groups.AddRoomGame():
            await _add_room_game(registry, group, client, command)
        case groups.SaveDeviceGame():
            await _save_device_game(dependencies, group, client, command)
        case groups.SavePaperGame():
            await _save_paper_game(dependencies, group, command)
        case groups.SetGameExcluded():
            require_organizer(group.require_member(client.client_id))
            await get_group_store(dependencies).set_game_excluded(
                group.id, command.game_id, is_excluded=command.is_excluded
            )


async def _add_room_game(
    registry: RoomRegistry, group: Group, client: Client, command: groups.AddRoomGame
) -> None:
    """A player of the room may add it. Once it counts, only an organiser may change who played."""
    members = reported_results.resolve_members(group, command.players)
    sender = group.require_member(client.client_id)

    def link_room(room: Room, _context: CommandContext) -> None:
        counted_result = room.build_result() if room.group_link else None
        can_reassign = sender.is_organizer and room.group_link is not None
        if client.client_id not in list_member_client_ids(room) and not can_reassign:
            raise CommandError("forbidden", Message("group-game-not-own"))
        room_links.link_finished_room(room, group, members)
        if counted_result and counted_result != room.build_result():
            require_organizer(sender)

    session = await registry.find_session(command.code, client)
    await session.apply_change(link_room)


async def _save_result(
    dependencies: ServiceDependencies,
    group: Group,
    game_id: str,
    result: GameResult,
    played_at: float,
) -> None:
    store = get_group_store(dependencies)
    game_count, _ = await store.count_games(group.id)
    if game_count >= MAX_GAME_COUNT and not await store.load_game(group.id, game_id):
        raise CommandError("group-full", Message("group-history-full", count=MAX_GAME_COUNT))
    content = msgspec.json.encode(result).decode()
    write = GroupGameWrite(group.id, content, played_at, replaces_time=result.kind == "paper")
    await store.save_game(game_id, write)


async def _save_device_game(
    dependencies: ServiceDependencies, group: Group, client: Client, command: groups.SaveDeviceGame
) -> None:
    game_id, reported = history.DEVICE_GAME_PREFIX + command.code, command.result
    stored_row = await get_group_store(dependencies).load_game(group.id, game_id)
    sender = group.require_member(client.client_id)
    if stored_row:
        stored = history.decode_result(stored_row.result)
        reported_results.require_reporter(group, sender, stored)
        if command.is_correction:
            if stored.source_updated_at >= reported.played_at:
                return
            reported_results.copy_member_ids(group, stored, reported.players)
        elif stored.source_updated_at > reported.played_at:
            raise CommandError("outdated-result", Message("group-result-outdated"))
    result = reported_results.build_device_result(group, reported, sender)
    played_at = min(reported.played_at, dependencies.clock.get_time())
    await _save_result(dependencies, group, game_id, result, played_at)


async def _save_paper_game(
    dependencies: ServiceDependencies, group: Group, command: groups.SavePaperGame
) -> None:
    now = dependencies.clock.get_time()
    latest_date = history.compute_date(group, now) + timedelta(1)  # a member can live further east
    if command.date.year < _MIN_YEAR or command.date > latest_date:
        raise CommandError("bad-date", Message("group-result-date"))
    game_id = history.PAPER_GAME_PREFIX + command.key
    stored_row = await get_group_store(dependencies).load_game(group.id, game_id)
    rules = decode_rules(group.state.rules) if command.has_group_rules else None
    result = reported_results.build_paper_result(group, command.players, rules)
    # This offset, of under an hour, keeps the games of one day in the order of their entry.
    played_at = history.compute_noon_time(group, command.date) + now / 1e6
    if stored_row:
        stored = history.decode_result(stored_row.result)
        if rules and stored.rules_key:  # the group's rules can have changed since
            result.rules_key, result.rules_name = stored.rules_key, stored.rules_name
        if history.compute_date(group, stored_row.played) == command.date:
            played_at = stored_row.played
    await _save_result(dependencies, group, game_id, result, played_at)
