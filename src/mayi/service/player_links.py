"""Single-use links that restore a player's profile, seats and score pads at a new address.

A token is the old client id followed by a secret, whose hash is stored in that client's profile.
"""

from typing import NamedTuple

from mayi.i18n import Message
from mayi.rooms.credentials import TRANSFER_TOKEN_LENGTH, generate_token, hash_token
from mayi.rooms.errors import CommandError
from mayi.schemas.stored import PlayerLink, ProfileState
from mayi.service.client import Client
from mayi.service.client_transfer import (
    ClientTransfer,
    list_old_room_codes,
    transfer_profile,
    transfer_rooms,
)
from mayi.service.dependencies import ServiceDependencies
from mayi.service.groups.member_transfer import transfer_memberships
from mayi.service.profile_api import change_profile
from mayi.service.room_registry import RoomRegistry

PLAYER_LINK_LIFETIME_SECONDS = 7 * 24 * 3600


class LinkIssuer(NamedTuple):
    client_id: str
    name: str


async def create_player_link(
    dependencies: ServiceDependencies, client_id: str, issuer: LinkIssuer
) -> str:
    """Return a token that replaces any earlier one. The caller checks the issuer's permission."""
    secret = generate_token()
    expires_at = dependencies.clock.get_time() + PLAYER_LINK_LIFETIME_SECONDS

    def store_link(profile: ProfileState, _is_stored: bool) -> None:
        profile.link = PlayerLink(
            hash_token(secret), expires_at, issuer.name, issuer_id=issuer.client_id
        )

    await change_profile(dependencies, client_id, store_link)
    return client_id + secret


async def redeem_player_link(
    dependencies: ServiceDependencies, registry: RoomRegistry, client: Client, token: str
) -> None:
    """Raise CommandError if `token` is invalid, has expired, or another client has redeemed it.

    Also raise it, after transferring everything else, if a seat was skipped. The client that
    redeemed the token can repeat the call, which finishes an interrupted or partial transfer.
    """
    client_id = client.require_id()
    client.enforce_rate_limit("wrong_codes")
    old_client_id, secret = token[:-TRANSFER_TOKEN_LENGTH], token[-TRANSFER_TOKEN_LENGTH:]
    if old_client_id == client_id:
        return

    def claim_link(profile: ProfileState, _is_stored: bool) -> None:
        link = profile.link
        if (
            link is None
            or link.token_hash != hash_token(secret)
            or link.expires_at <= dependencies.clock.get_time()
            or link.redeemer_id not in ("", client_id)
        ):
            raise CommandError("bad-ticket", Message("hosting-player-link-invalid"))
        if link.issuer_id == client_id:
            raise CommandError("forbidden", Message("hosting-player-link-issuer"))
        link.redeemer_id = client_id

    link = (await change_profile(dependencies, old_client_id, claim_link)).link
    assert link is not None, "claim_link accepted a profile without a link"
    client.record_invitation()
    transfer = ClientTransfer(dependencies, registry, old_client_id, client, link)
    skipped_codes = await _run_transfer(transfer)

    def complete_link(profile: ProfileState, _is_stored: bool) -> None:
        if profile.link and profile.link.redeemer_id == client_id:
            profile.link.is_complete, profile.link.skipped_room_codes = True, skipped_codes

    await change_profile(dependencies, old_client_id, complete_link)
    if skipped_codes:
        raise CommandError("still-here", Message("hosting-player-link-seat-in-use"))


async def _run_transfer(transfer: ClientTransfer) -> list[str]:
    """Transfer what the link has not yet transferred, and return the skipped rooms' codes.

    Each step is idempotent, because an interrupted transfer starts again.
    """
    if transfer.link.is_complete:
        return await transfer_rooms(transfer, transfer.link.skipped_room_codes)
    await transfer_memberships(transfer)
    await transfer_profile(transfer)
    return await transfer_rooms(transfer, await list_old_room_codes(transfer))
