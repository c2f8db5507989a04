"""A link that restores a player at a new address."""

import json
from contextlib import AsyncExitStack

import pytest

from mayi.offline import InlineExecutor, MemoryRoomStore
from mayi.schemas import commands
from mayi.service import Service, player_links
from mayi.service.ports import StorageError
from tests.support.fake_clock import FakeClock
from tests.support.service_client import ServiceClient

pytestmark = pytest.mark.anyio


@pytest.fixture
def service():
    return Service(MemoryRoomStore(), InlineExecutor(), FakeClock())


async def start_table(service, *, is_paused=False):
    """Return the code of a game, and its clients ann, bob and cy, who have all disconnected."""
    clients = [ServiceClient(service, client_id) for client_id in ("ann", "bob", "cy")]
    code = await clients[0].create_room("family")
    async with AsyncExitStack() as stack:
        for client in clients:
            await stack.enter_async_context(client.join_room(code))
        for client, name in zip(clients[1:], ("Bob", "Cy"), strict=True):
            await client.execute_command(commands.TakeSeat(name))
        await clients[0].execute_command(commands.StartGame())
        await clients[0].execute_command(commands.SetPaused(is_paused))
    await service.tasks.cancel_tasks()
    return code, clients


async def create_link(service, client_id, issuer_id="ann"):
    issuer = player_links.LinkIssuer(issuer_id, issuer_id.title())
    return await player_links.create_player_link(service.dependencies, client_id, issuer)


async def redeem_link(service, client_id, token):
    client = ServiceClient(service, client_id)
    return (await client.call_api("POST", "/api/player-link", {"token": token})).status


async def restore_client(service, old_client_id, new_client_id):
    token = await create_link(service, old_client_id)
    assert await redeem_link(service, new_client_id, token) == 200
    return ServiceClient(service, new_client_id)


async def update_profile(client, **entries):
    changes = [{"key": key, "expected": None, "value": value} for key, value in entries.items()]
    response = await client.call_api("POST", "/api/profile", {"changes": changes})
    return json.loads(response.body)["entries"]


async def test_link_restores_profile_and_pad_once(service):
    bob, new_bob = ServiceClient(service, "bob"), ServiceClient(service, "new-bob")
    pad_code, token = await bob.create_room("pad"), await create_link(service, "bob")
    await update_profile(bob, name='"Bob"', theme='"dark"')
    await update_profile(new_bob, theme='"light"')
    assert await redeem_link(service, "stranger", "bob" + "A" * 12) == 422
    assert await redeem_link(service, "new-bob", token) == 200
    assert await redeem_link(service, "stranger", token) == 422
    assert await update_profile(new_bob) == {"name": '"Bob"', "theme": '"light"'}
    async with new_bob.join_room(pad_code):
        await new_bob.execute_command(commands.CreateTransferToken())


async def test_link_expires_and_is_replaced_by_a_newer_one(service):
    old_token, token = await create_link(service, "bob"), await create_link(service, "bob")
    assert await redeem_link(service, "new-bob", old_token) == 422
    clock = service.dependencies.clock
    expiry_time = clock.get_time() + player_links.PLAYER_LINK_LIFETIME_SECONDS
    clock.get_time = lambda: expiry_time
    assert await redeem_link(service, "new-bob", token) == 422


async def test_seat_is_announced_and_shows_no_cards_until_the_next_deal(service):
    code, (ann, old_bob, cy) = await start_table(service)
    await restore_client(service, "bob", "second-bob")
    bob = await restore_client(service, "second-bob", "third-bob")
    async with bob.join_room(code), ann.join_room(code), cy.join_room(code):
        assert bob.snapshot.private is None
        assert [entry.kind for entry in cy.snapshot.handovers] == ["handover-link"] * 2
        async with old_bob.join_room(code):
            for client in (ann, cy, old_bob):
                await client.execute_command(commands.ProposeVote("end-hand"))
        for client in (ann, cy):
            await client.execute_command(commands.ConfirmReady(1))
        assert bob.snapshot.private.held_cards


async def test_repeated_link_does_not_take_a_reclaimed_seat_again(service):
    code, (_, bob, _) = await start_table(service)
    token = await create_link(service, "bob")
    await redeem_link(service, "ann-incognito", token)
    async with bob.join_room(code):
        await bob.execute_command(commands.SetBotSubstitute(bob.snapshot.seats[1].id, False))
    assert await redeem_link(service, "ann-incognito", token) == 200
    assert await service.dependencies.store.list_rooms("ann-incognito", 1) == []


async def test_interrupted_transfer_is_finished_by_the_same_browser(service, monkeypatch):
    async def fail_to_save(_write):
        raise StorageError("the disk is full")

    (code, _), token = await start_table(service), await create_link(service, "bob")
    store = service.dependencies.store
    with monkeypatch.context() as patch:
        patch.setattr(store, "save_room", fail_to_save)
        assert await redeem_link(service, "new-bob", token) == 503
    assert await redeem_link(service, "new-bob", token) == 200
    assert await store.is_member("new-bob", code)


async def test_restored_player_counts_towards_resuming_a_paused_game(service):
    code, (ann, *_) = await start_table(service, is_paused=True)
    async with ann.join_room(code):
        assert (await ann.send_command(commands.SetPaused(False))).key == "no-quorum"
        await restore_client(service, "bob", "new-bob")
        await ann.execute_command(commands.SetPaused(False))


async def test_paused_game_resumes_if_all_its_people_come_by_link(service):
    code, _ = await start_table(service, is_paused=True)
    for client_id, is_expected_paused in (("bob", True), ("cy", False)):
        client = await restore_client(service, client_id, f"new-{client_id}")
        async with client.join_room(code):
            assert client.connection.session.room.table.state.paused == is_expected_paused


async def test_issuer_cannot_redeem_a_link_or_use_it_up(service):
    token = await create_link(service, "bob")
    assert await redeem_link(service, "ann", token) == 403
    assert await redeem_link(service, "new-bob", token) == 200


async def test_own_link_takes_a_seat_from_a_connected_device(service):
    code, (_, bob, _) = await start_table(service)
    async with bob.join_room(code):
        assert (
            await redeem_link(service, "new-bob", await create_link(service, "bob", "bob")) == 200
        )
    assert await service.dependencies.store.is_member("new-bob", code)


async def test_hosts_link_reports_a_connected_seat_and_later_takes_only_that_one(service):
    reclaimed_code, _ = await start_table(service)
    code, (_, bob, _) = await start_table(service)
    token, store = await create_link(service, "bob"), service.dependencies.store
    async with bob.join_room(code):
        assert await redeem_link(service, "new-bob", token) == 422
    assert [row.code for row in await store.list_rooms("new-bob", 9)] == [reclaimed_code]
    async with bob.join_room(reclaimed_code):
        await bob.execute_command(commands.SetBotSubstitute(bob.snapshot.seats[1].id, False))
    assert await redeem_link(service, "new-bob", token) == 200
    assert [row.code for row in await store.list_rooms("new-bob", 9)] == [code]
