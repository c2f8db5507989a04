"""Room codes, client ids and transfer tokens."""

import secrets
from collections.abc import Sequence
from hashlib import sha256
from typing import Final

from mayi.i18n import Message
from mayi.rooms.errors import CommandError
from mayi.schemas.stored import Ownership

CODE_ALPHABET: Final = "ACDEFHJKMNPRTWXY3479"  # no two characters look alike in either case
ROOM_CODE_LENGTH: Final = 7
TRANSFER_TOKEN_LENGTH: Final = 12
TRANSFER_TOKEN_LIFETIME_SECONDS: Final = 10 * 60
_MAX_RAW_CODE_LENGTH: Final = 40


def _generate_code(length: int) -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(length))


def generate_room_code() -> str:
    return _generate_code(ROOM_CODE_LENGTH)


def normalize_room_code(raw_text: str) -> str:
    """Return a typed room code or transfer token as upper-case ASCII letters and digits."""
    characters = raw_text[:_MAX_RAW_CODE_LENGTH].upper()
    return "".join(char for char in characters if char.isascii() and char.isalnum())


def parse_room_reference(raw_text: str) -> str:
    """Return the room code in `raw_text`, which is a code or a link with any query or fragment."""
    path = raw_text.partition("#")[0].partition("?")[0]
    return normalize_room_code(path.rstrip("/").rpartition("/")[2])


def hash_secret(secret: str) -> str:
    """Return the digest under which `secret` is stored. Secrets are random, so it has no salt."""
    return sha256(secret.encode()).hexdigest()[:32]


def generate_token() -> str:
    return _generate_code(TRANSFER_TOKEN_LENGTH)


def hash_token(raw_token: str) -> str:
    """Return the stored digest of a token, which may be as a user typed it."""
    return hash_secret(normalize_room_code(raw_token))


def create_transfer_token(
    ownership: Ownership, now: float, lifetime_seconds: float = TRANSFER_TOKEN_LIFETIME_SECONDS
) -> str:
    """Return a single-use token that transfers `ownership`. It invalidates any earlier token."""
    token = generate_token()
    ownership.ticket = hash_token(token)
    ownership.ticket_until = now + lifetime_seconds
    return token


def match_transfer_token(ownerships: Sequence[Ownership], token: str, now: float) -> int:
    """Return the index in `ownerships` that `token` is valid for. Raise CommandError if none."""
    token_hash = hash_token(token)
    for index, ownership in enumerate(ownerships):
        if now < ownership.ticket_until and ownership.ticket == token_hash:
            return index
    raise CommandError("bad-ticket", Message("room-transfer-token-invalid"))


def transfer_ownership(ownership: Ownership, client_id: str) -> None:
    """Set the owner to `client_id` ("" for none), and clear the token and the request numbers."""
    ownership.owner = client_id
    ownership.ticket, ownership.ticket_until = "", 0
    ownership.sent = {}
