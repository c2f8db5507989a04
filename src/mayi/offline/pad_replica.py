"""Compute a server's score pad on the keeper's device, while the server is unreachable."""

from contextlib import suppress

from mayi.rooms.errors import CommandError
from mayi.rooms.score_pad.edits import apply_edit
from mayi.rooms.score_pad.pad_room import ScorePadRoom
from mayi.rooms.score_pad.snapshot import build_pad_snapshot
from mayi.rooms.serialization import restore_room
from mayi.schemas.api import PadReplicaRequest
from mayi.schemas.stored import RoomListing, RoomRow
from mayi.service import ApiResponse, Client
from mayi.service.api_dispatcher import build_json_response, read_room
from mayi.service.decoding import decode_request
from mayi.service.room_list import build_room_summary


def handle_replica_request(segments: list[str], body: bytes, client: Client) -> ApiResponse:
    """Respond to a PadReplicaRequest. Nothing is stored: the page keeps the unsent edits.

    `segments` is ["snapshot"], ["summary"], ["check"], or a room's resource, such as ["sheet"].
    """
    request = decode_request(body, PadReplicaRequest)
    replica = request.replica
    row = RoomRow(replica.code, ScorePadRoom.kind, 1, replica.rules, replica.state, 0)
    room = restore_room(row)
    assert isinstance(room, ScorePadRoom)
    for edit in request.edits:
        with suppress(CommandError):  # the server refuses it too, and the page then shows it
            room_copy = room.copy()
            apply_edit(room_copy.pad, edit)
            room = room_copy
    match segments:
        case ["snapshot"]:
            keeper_id = room.pad.state.keeper.owner
            return build_json_response(build_pad_snapshot(room.pad, room.code, keeper_id))
        case ["summary"]:
            listing = RoomListing(room.code, room.kind, "", 0)
            return build_json_response(
                build_room_summary(listing, room.build_overview(), client.client_id)
            )
        case ["check"] if request.check:
            return build_json_response(room.prepare_contract_check(request.check)())
    return read_room(room, segments, client)
