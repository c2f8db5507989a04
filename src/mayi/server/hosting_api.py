"""The routes under `/api/hosting`, for the browser that has presented a launch secret."""

import signal
from contextlib import suppress

import msgspec

from mayi.i18n import Message
from mayi.rooms.errors import CommandError, CorruptRoomError
from mayi.rooms.player_names import normalize_name
from mayi.rooms.serialization import restore_room
from mayi.schemas.hosting import (
    GuestListResponse,
    GuestSummary,
    HostingChange,
    PlayerLinkRequest,
    TokenBody,
)
from mayi.schemas.stored import UNNAMED_PLAYER, Seat
from mayi.server.context import ServerContext
from mayi.server.hosting.controller import HostingController
from mayi.server.hosting.state import consume_launch_secret
from mayi.service import Client
from mayi.service.decoding import decode_request
from mayi.service.errors import build_route_error
from mayi.service.player_links import LinkIssuer, create_player_link
from mayi.service.profile_api import load_profile

_MAX_LISTED_GUESTS = 50


def _build_permission_error() -> CommandError:
    return CommandError("forbidden", Message("hosting-not-operator"))


async def handle_hosting_request(
    context: ServerContext, method: str, subpath: str, body: bytes, client: Client
) -> object:
    """Return the response's content. Raise CommandError unless `client` is the operator."""
    hosting = context.hosting
    if hosting and (method, subpath) == ("POST", "/launch"):
        _redeem_launch_secret(hosting, client, decode_request(body, TokenBody).token)
        return None
    if hosting is None or not client.is_operator:
        raise _build_permission_error()
    match method, subpath:
        case "GET", "":
            return await _describe_hosting(context, hosting)
        case "POST", "":
            await hosting.apply_change(decode_request(body, HostingChange))
            return await _describe_hosting(context, hosting)
        case "GET", "/guests":
            return GuestListResponse(await _list_guests(context, hosting))
        case "POST", "/player-link":
            request = decode_request(body, PlayerLinkRequest)
            if request.client_id in hosting.state.guests:
                name = normalize_name(request.issuer_name or UNNAMED_PLAYER)
                dependencies, issuer = (
                    context.service.dependencies,
                    LinkIssuer(client.client_id, name),
                )
                return TokenBody(await create_player_link(dependencies, request.client_id, issuer))
        case "POST", "/stop":
            signal.raise_signal(signal.SIGTERM)  # uvicorn finishes this response first
            return None
    raise build_route_error()


def _redeem_launch_secret(hosting: HostingController, client: Client, secret: str) -> None:
    client_id = client.require_id()
    if consume_launch_secret(hosting.options.data_directory, secret):
        hosting.operator_ids.add(client_id)
    elif not client.is_operator:
        raise _build_permission_error()


async def _describe_hosting(context: ServerContext, hosting: HostingController) -> object:
    share_urls = context.list_share_urls()
    needs_player_links = bool(share_urls) and any(
        guest.is_address_outdated for guest in await _list_guests(context, hosting)
    )
    return hosting.build_response(next(iter(share_urls), ""), needs_player_links)


async def _list_guests(context: ServerContext, hosting: HostingController) -> list[GuestSummary]:
    """Return the latest guests that have a name, except those whose link has been redeemed."""
    summaries, share_urls = [], context.list_share_urls()
    has_public_url = any(url.startswith("https:") for url in share_urls)
    for client_id, guest in list(reversed(hosting.state.guests.items()))[:_MAX_LISTED_GUESTS]:
        profile = await load_profile(context.service.dependencies, client_id)
        is_served = guest.origin in share_urls
        if not is_served and profile.link and profile.link.is_complete:
            continue
        # While the tunnel is closed, there is no new address for a guest who came through it.
        is_outdated = not is_served and (has_public_url or guest.origin.startswith("http:"))
        name = _decode_name(profile.entries.get("name", "")) or await _find_seat_name(
            context, client_id
        )
        if name:
            summaries.append(GuestSummary(client_id, name, guest.last_seen_at, is_outdated))
    return summaries


def _decode_name(profile_value: str) -> str:
    """Return "" if the JSON in `profile_value` is not a valid name."""
    with suppress(msgspec.DecodeError, CommandError):
        return normalize_name(msgspec.json.decode(profile_value, type=str))
    return ""


async def _find_seat_name(context: ServerContext, client_id: str) -> str:
    """Return the name of the client's seat in its latest room, or ""."""
    for listed_row in await context.store.list_rooms(client_id, 1):
        with suppress(CorruptRoomError):
            row = await context.store.load_room(listed_row.code)
            for ownership in restore_room(row).list_ownerships() if row else ():
                if isinstance(ownership, Seat) and ownership.owner == client_id:
                    return ownership.name
    return ""
