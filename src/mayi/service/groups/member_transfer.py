"""Restore a client's memberships when its player link is redeemed."""

from mayi.rooms.group.group import Group
from mayi.schemas.stored_groups import DeviceAddition
from mayi.service.client_transfer import ClientTransfer
from mayi.service.groups.repository import change_group, list_groups


async def transfer_memberships(transfer: ClientTransfer) -> None:
    """Make the new client another device of each member. Every member sees who issued the link.

    The issuer can have redeemed it, so an organiser's role is suspended unless the issuer has one.
    """
    dependencies, new_client_id = transfer.dependencies, transfer.new_client.client_id
    addition = DeviceAddition(transfer.link.issuer_name, dependencies.clock.get_time())

    def add_device(group: Group) -> None:
        member = group.find_client_member(transfer.old_client_id)
        if member is None or group.find_client_member(new_client_id):
            return
        issuer = group.find_client_member(transfer.link.issuer_id)
        if member.is_organizer and not (issuer and issuer.is_organizer):
            group.suspend_role(member, issuer)
        group.add_device(member, new_client_id, addition)

    for group in await list_groups(dependencies, transfer.old_client_id):
        await change_group(dependencies, group.id, add_device)
