"""What a client can do to a room from its list of games."""

from mayi.i18n import Message
from mayi.rooms.errors import CommandError
from mayi.rooms.group.reported_results import convert_result_player
from mayi.rooms.room import find_sole_member_id, list_member_client_ids
from mayi.schemas.groups import RoomResult
from mayi.service.client import Client
from mayi.service.dependencies import ServiceDependencies
from mayi.service.room_registry import RoomRegistry
from mayi.service.room_session import RoomSession


async def apply_action(
    dependencies: ServiceDependencies,
    registry: RoomRegistry,
    client: Client,
    raw_code: str,
    action: str,
) -> None:
    """`action` is "delete", "hide" or "unhide". Raise CommandError if `client` may not take it."""
    client_id, store = client.require_id(), dependencies.store
    room = (await registry.find_session(raw_code, client)).room
    if client_id not in list_member_client_ids(room):
        raise CommandError("forbidden", Message("room-not-seated"))
    if action != "delete":
        await store.set_room_hidden(room.code, client_id, is_hidden=action == "hide")
    elif find_sole_member_id(room):
        await store.delete_room(room.code)
        registry.sessions.pop(room.code, None)
    else:
        raise CommandError("forbidden", Message("room-list-not-solo"))


def build_room_result(session: RoomSession) -> RoomResult:
    """Raise CommandError unless the game is finished."""
    room = session.room
    result = room.build_result()
    if result is None:
        raise CommandError("not-over", Message("group-game-not-finished"))
    return RoomResult(
        kind=room.kind,
        rules_key=result.rules_key,
        rules_name=result.rules_name,
        players=[convert_result_player(player) for player in result.players],
        played_at=room.build_overview().played_at or session.updated_at,
    )
