"""Give one client's seats or score pad to the same person's client at a new address."""

from mayi.rooms.context import CommandContext
from mayi.rooms.credentials import transfer_ownership
from mayi.rooms.room import Room
from mayi.rooms.table import handover, voting
from mayi.rooms.table.table import Table
from mayi.rooms.table.table_room import TableRoom
from mayi.schemas.stored import PlayerLink, SeatClaim


def transfer_room(
    room: Room, context: CommandContext, *, old_client_id: str, new_client_id: str, link: PlayerLink
) -> None:
    """Do nothing if `old_client_id` owns nothing in `room`. Raise CommandError if it is refused.

    The issuer can be an opponent, so a seat goes by handover. Claims are not transferred, because
    taking a seat back shows its cards at once.
    """
    if isinstance(room, TableRoom):
        for seat_index, seat in enumerate(room.table.state.seats):
            # The old client is a successor if the address changes twice within one hand.
            if old_client_id in (seat.owner, seat.successor and seat.successor.client_id):
                _transfer_seat(
                    room.table, seat_index, context, (old_client_id, new_client_id), link
                )
        return
    for ownership in room.list_ownerships():
        if ownership.owner == old_client_id:
            transfer_ownership(ownership, new_client_id)


def _transfer_seat(
    table: Table,
    seat_index: int,
    context: CommandContext,
    client_ids: tuple[str, str],
    link: PlayerLink,
) -> None:
    old_client_id, new_client_id = client_ids
    seat = table.state.seats[seat_index]
    name, is_returning = seat.name, True
    if seat.successor and seat.successor.client_id == old_client_id:
        name, is_returning, seat.successor = seat.successor.name, seat.is_successor_returning, None
    table.mode.require_standard_game()
    handover.require_additional_seat_allowed(table, new_client_id, seat)
    # Only the owner's own link takes a seat from a connected owner.
    if seat.successor or link.issuer_id != old_client_id:
        handover.require_available_seat(seat, context)
    table.record_handover("handover-link", seat_index, (link.issuer_name,), name)
    handover.hand_over_seat(table, seat_index, SeatClaim(new_client_id, name))
    seat.is_successor_returning = is_returning
    # Only an owner can resume a paused game, and there may be none left who can connect.
    has_connected_owner = any(
        other.owner in context.connected_client_ids for other in table.state.seats
    )
    has_quorum = not voting.count_missing_for_quorum(table, context)
    if table.state.paused and has_quorum and not has_connected_owner:
        voting.set_paused(table, seat_index, context, paused=False)
