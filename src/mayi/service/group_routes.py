"""The routes under /api/groups."""

from typing import Any, cast

from mayi.rooms.serialization import decode_rules
from mayi.schemas import groups
from mayi.schemas.api import RoomCodeResponse
from mayi.schemas.hosting import TokenBody
from mayi.service.client import Client
from mayi.service.decoding import decode_request
from mayi.service.dependencies import ServiceDependencies
from mayi.service.errors import build_route_error
from mayi.service.groups import group_api, history_api
from mayi.service.groups.access import find_group
from mayi.service.player_links import LinkIssuer, create_player_link
from mayi.service.room_registry import RoomRegistry
from mayi.sheet import build_rule_sheet


def _decode_union(body: bytes, union_type: object) -> Any:
    return decode_request(body, cast(type, union_type))


async def handle_group_request(
    dependencies: ServiceDependencies,
    registry: RoomRegistry,
    client: Client,
    route: list[str],
    body: bytes,
) -> object:
    """`route` is the method followed by the path's segments. A result of bytes is a workbook."""
    match route:
        case ["POST"]:
            request = decode_request(body, groups.CreateGroupRequest)
            group = await group_api.create_new_group(dependencies, client, request)
            return await group_api.build_group_view(dependencies, group, client.client_id)
        case ["POST", "seat"]:
            seat_request = decode_request(body, groups.GroupSeatRequest)
            await group_api.admit_token_holder(dependencies, registry, client, seat_request)
            return None
        case [method, raw_code, *segments]:
            group = await find_group(dependencies, raw_code, client)
        case _:
            raise build_route_error()
    if not segments:
        if method == "POST":
            command = _decode_union(body, groups.GroupCommand)
            group = await group_api.execute_command(dependencies, registry, group, client, command)
        return await group_api.build_group_view(dependencies, group, client.client_id)

    member = group.require_member(client.client_id)
    group.require_not_deleted()
    match method, segments:
        case "POST", ["rooms"]:
            game_request = decode_request(body, groups.StartGroupGameRequest)
            code = await group_api.start_game(dependencies, registry, group, client, game_request)
            return RoomCodeResponse(code)
        case "POST", ["player-link"]:
            client.enforce_rate_limit("new_rooms")
            issuer = LinkIssuer(client.client_id, member.name)
            return TokenBody(await create_player_link(dependencies, client.client_id, issuer))
        case "GET", ["sheet"]:
            return build_rule_sheet(decode_rules(group.state.rules), None)
        case "POST", ["history"]:
            query = decode_request(body, groups.HistoryQuery)
            return await history_api.query_history(dependencies, group, client, query)
        case "POST", ["games"]:
            command = _decode_union(body, groups.HistoryCommand)
            await history_api.execute_command(dependencies, registry, group, client, command)
            return await group_api.build_group_view(dependencies, group, client.client_id)
        case "GET", ["history.xlsx"]:
            return await history_api.export_history(dependencies, group, client)
    raise build_route_error()
