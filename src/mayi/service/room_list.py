"""A client's list of games: its sections and pages."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import Final, cast

import msgspec

from mayi.i18n import Message
from mayi.rooms.errors import CommandError
from mayi.rooms.serialization import restore_room
from mayi.schemas.api import RoomSection, RoomSummary
from mayi.schemas.stored import RoomListing, RoomOverview
from mayi.schemas.values import RoomKind
from mayi.service.dependencies import ServiceDependencies
from mayi.service.errors import report_error

PAGE_SIZE: Final = 20

_OVERVIEW_DECODER: Final = msgspec.json.Decoder(RoomOverview)


def build_room_summary(listing: RoomListing, overview: RoomOverview, client_id: str) -> RoomSummary:
    owner_ids, is_turn = overview.owner_ids, client_id in overview.awaited_ids
    section: RoomSection = "finished" if overview.is_over else "unfinished"
    return RoomSummary(
        code=listing.code,
        kind=cast(RoomKind, listing.kind),
        section="hidden" if listing.is_hidden else section,
        rules_name=overview.rules_name,
        group_name=overview.group_name,
        player_names=overview.player_names,
        viewer_index=owner_ids.index(client_id) if client_id in owner_ids else None,
        totals=overview.totals,
        places=overview.places,
        hand_number=overview.hand_number,
        is_over=overview.is_over,
        is_viewer_turn=is_turn,
        can_delete=overview.sole_member_id == client_id,
        updated_at=overview.played_at or listing.updated,
    )


async def _load_overview(dependencies: ServiceDependencies, listing: RoomListing) -> RoomOverview:
    """Replay a room that has no valid overview, and store the result for the next time."""
    with suppress(msgspec.DecodeError):
        return _OVERVIEW_DECODER.decode(listing.overview)
    row = await dependencies.store.load_room(listing.code)
    if row is None:
        raise CommandError("no-such-room", Message("service-room-deleted"))
    overview = restore_room(row).build_overview()
    content = msgspec.json.encode(overview).decode()
    await dependencies.store.save_overview(row.code, row.version, content)
    return overview


async def summarize_listings(
    dependencies: ServiceDependencies, listings: Iterable[RoomListing], client_id: str
) -> list[RoomSummary]:
    summaries = []
    for listing in listings:
        try:
            overview = await _load_overview(dependencies, listing)
        except Exception as error:  # one room that fails must not hide the others
            report_error(error)
        else:
            summaries.append(build_room_summary(listing, overview, client_id))
    return summaries


def _build_sort_key(room: RoomSummary) -> tuple[bool, float, str]:
    return not room.is_viewer_turn, -room.updated_at, room.code


async def _list_summaries(dependencies: ServiceDependencies, client_id: str) -> list[RoomSummary]:
    listings = await dependencies.store.list_room_overviews(client_id)
    return sorted(await summarize_listings(dependencies, listings, client_id), key=_build_sort_key)


async def list_first_pages(
    dependencies: ServiceDependencies, client_id: str
) -> tuple[list[RoomSummary], dict[str, int]]:
    """Return the first page of every section, and the number of rooms in each."""
    counts: Counter[str] = Counter()
    rooms = []
    for room in await _list_summaries(dependencies, client_id):
        counts[room.section] += 1
        if counts[room.section] <= PAGE_SIZE:
            rooms.append(room)
    return rooms, dict(counts)


async def list_next_page(
    dependencies: ServiceDependencies, client_id: str, after: RoomSummary
) -> list[RoomSummary]:
    """Return the rooms that follow `after` in its section."""
    section, last_key = after.section, _build_sort_key(after)
    rooms = await _list_summaries(dependencies, client_id)
    later_rooms = [room for room in rooms if _build_sort_key(room) > last_key]
    return [room for room in later_rooms if room.section == section][:PAGE_SIZE]
