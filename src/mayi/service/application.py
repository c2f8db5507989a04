"""The service's entry point. A host gives it three ports, and passes it the clients' requests."""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator
from contextlib import asynccontextmanager

from mayi.rooms.context import CommandContext, Timings
from mayi.rooms.room import Room
from mayi.service.api_dispatcher import ApiDispatcher, ApiResponse
from mayi.service.background_tasks import BackgroundTasks
from mayi.service.client import Client
from mayi.service.dependencies import ServiceDependencies
from mayi.service.groups.access import RoomAccessGuard, sync_session
from mayi.service.groups.repository import purge_deleted_groups
from mayi.service.jobs import DEFAULT_REVIEW_EFFORT, JobService
from mayi.service.ports import Clock, JobExecutor, RoomStore, TimerHandle
from mayi.service.presence import PresenceTracker
from mayi.service.push import PushGateway
from mayi.service.room_dispatcher import (
    RoomConnection,
    SendMessage,
    count_occupancy,
    encode_connection_error,
)
from mayi.service.room_registry import RoomRegistry
from mayi.service.room_session import Subscriber

_EXPIRY_INTERVAL_SECONDS = 3600


class Service:
    """`custom_bots` are MODULE:CLASS names to offer.

    Use every method on one event loop. `close` also closes `store` and `executor`.
    """

    def __init__(
        self,
        store: RoomStore,
        executor: JobExecutor,
        clock: Clock,
        timings: Timings | None = None,
        custom_bots: tuple[str, ...] = (),
        review_effort: int = DEFAULT_REVIEW_EFFORT,
        push: PushGateway | None = None,
    ) -> None:
        self.tasks = BackgroundTasks()
        self.dependencies = ServiceDependencies(
            store=store,
            jobs=JobService(executor, custom_bots, review_effort),
            clock=clock,
            timings=timings or Timings(),
            presence=PresenceTracker(store.server_id),
            tasks=self.tasks,
            push=push,
        )
        self.registry = RoomRegistry(self.dependencies)
        self._api_dispatcher = ApiDispatcher(self.dependencies, self.registry)
        self._watch_task: asyncio.Task[None] | None = None
        self._expiry_handle: TimerHandle | None = None

    def start_maintenance(self) -> None:
        """Follow the changes of other servers, and delete expired rooms now and every hour."""
        self._watch_task = asyncio.create_task(self.dependencies.store.watch_changes(self.registry))
        self._start_expiry()

    def _start_expiry(self) -> None:
        self.tasks.start_task(self.registry.delete_expired_rooms())
        self.tasks.start_task(purge_deleted_groups(self.dependencies))
        clock = self.dependencies.clock
        self._expiry_handle = clock.call_later(_EXPIRY_INTERVAL_SECONDS, self._start_expiry)

    async def close(self) -> None:
        if self._watch_task is not None:
            self._watch_task.cancel()
        if self._expiry_handle is not None:
            self._expiry_handle.cancel()
        await self.tasks.cancel_tasks()
        for session in self.registry.sessions.values():
            session.cancel_schedule()
        self.dependencies.jobs.executor.close()
        await self.dependencies.store.close()

    async def handle_api_request(
        self, method: str, path: str, body: bytes, client: Client
    ) -> ApiResponse:
        """Return the response to a request for a `path` such as "/api/home". Never raise."""
        return await self._api_dispatcher.handle_request(method, path, body, client)

    @asynccontextmanager
    async def connect_room(
        self, raw_code: str, client: Client, send_message: SendMessage
    ) -> AsyncIterator[RoomConnection]:
        """Send `client` a snapshot now and after each change, until the context exits.

        Raise what `RoomRegistry.find_session` raises, or CommandError if `client` is refused.
        """
        client_id = client.require_id()
        session = await self.registry.find_session(raw_code, client)
        guard = RoomAccessGuard(self.dependencies, client)
        if group := await guard.check_access(session.room):
            await sync_session(session, group, client_id)
        session = self.registry.sessions.get(session.room.code, session)
        client.enforce_connection_limits(count_occupancy(session, client_id))
        client.record_invitation()
        connection = RoomConnection(self.dependencies, session, client, send_message, guard)
        subscriber = Subscriber(client_id, connection.schedule_snapshot)
        async with self.registry.subscribe_client(session, subscriber):
            yield connection

    async def serve_room(
        self,
        raw_code: str,
        client: Client,
        requests: AsyncIterable[bytes | str],
        send_message: SendMessage,
    ) -> None:
        """Connect `client` to a room, and respond to `requests` in order until they end.

        If connecting or `requests` raises, send a ConnectionClosed message and return.
        """
        try:
            async with self.connect_room(raw_code, client, send_message) as connection:
                async for content in requests:
                    await send_message(await connection.handle_request(content))
        except Exception as error:
            await send_message(encode_connection_error(error))

    async def create_recovery_token(
        self, raw_code: str, player_name: str, lifetime_seconds: float
    ) -> str:
        """Return a transfer token for a seat or a score pad, without the consent of its owner.

        This is for the host's operator: no request reaches it. Raise what
        `RoomRegistry.find_session` raises, or CommandError if no seat has `player_name`.
        """

        def create_token(room: Room, context: CommandContext) -> str:
            return room.create_recovery_token(player_name, context.now, lifetime_seconds)

        session = await self.registry.find_session(raw_code, Client(""))
        return await session.apply_change(create_token)
