"""The transfer of what one client owns to another, when a player link is redeemed."""

from dataclasses import dataclass
from functools import partial

from mayi.rooms.errors import CommandError, CorruptRoomError
from mayi.rooms.owner_transfer import transfer_room
from mayi.schemas.profile import ProfileChange
from mayi.schemas.stored import PlayerLink
from mayi.service import profile_api
from mayi.service.client import Client
from mayi.service.dependencies import ServiceDependencies
from mayi.service.errors import report_error
from mayi.service.room_registry import RoomRegistry

_MAX_TRANSFERRED_ROOMS = 10_000


@dataclass(frozen=True)
class ClientTransfer:
    """The issuer of `link` is the old client or the host, who can be its opponent."""

    dependencies: ServiceDependencies
    registry: RoomRegistry
    old_client_id: str
    new_client: Client
    link: PlayerLink


async def transfer_profile(transfer: ClientTransfer) -> None:
    """Copy the entries whose keys the new client's profile lacks."""
    profile = await profile_api.load_profile(transfer.dependencies, transfer.old_client_id)
    changes = [ProfileChange(key, None, value) for key, value in profile.entries.items()]
    await profile_api.update_profile(transfer.dependencies, transfer.new_client, changes)


async def list_old_room_codes(transfer: ClientTransfer) -> list[str]:
    """Return the oldest first, so that a transfer preserves their order by time of change."""
    store = transfer.dependencies.store
    rows = await store.list_rooms(transfer.old_client_id, _MAX_TRANSFERRED_ROOMS)
    return [row.code for row in reversed(rows)]


async def transfer_rooms(transfer: ClientTransfer, codes: list[str]) -> list[str]:
    """Transfer each seat and score pad, except in a room that is corrupt or that refuses it.

    Return the codes of the rooms that refused only because the seat's owner is connected.
    """
    change = partial(
        transfer_room,
        old_client_id=transfer.old_client_id,
        new_client_id=transfer.new_client.client_id,
        link=transfer.link,
    )
    skipped_codes = []
    for code in codes:
        try:
            session = await transfer.registry.find_session(code, Client(""))
            await session.apply_change(change)
        except (CommandError, CorruptRoomError) as error:
            error_key = report_error(error).key
            if error_key == "not-saved":
                raise
            if error_key == "still-here":
                skipped_codes.append(code)
    return skipped_codes
