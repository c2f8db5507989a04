"""The service for the one client of a device, and the routes that only a device has."""

import asyncio
from collections.abc import AsyncIterable

from mayi.offline.backup_import import import_backup
from mayi.offline.document_store import DocumentRoomStore
from mayi.offline.documents import DocumentStorage, MemoryDocumentStorage
from mayi.offline.inline_executor import InlineExecutor
from mayi.offline.pad_replica import handle_replica_request
from mayi.rooms.context import Timings
from mayi.schemas.device import ROOM_KEY_PREFIX
from mayi.service import ApiResponse, Client, Service, SystemClock
from mayi.service.api_dispatcher import build_error_response, build_json_response
from mayi.service.jobs import INTERPRETED_REVIEW_EFFORT
from mayi.service.room_dispatcher import SendMessage

DEVICE_CLIENT_ID = "device"
"""It is stored in every room, and is the same on every device so that a backup opens anywhere."""


class DeviceHost:
    def __init__(self, storage: DocumentStorage, timings: Timings | None = None) -> None:
        store = DocumentRoomStore(storage)
        # A review blocks the only thread, and its rollouts are interpreted.
        self.service = Service(
            store, InlineExecutor(), SystemClock(), timings, review_effort=INTERPRETED_REVIEW_EFFORT
        )
        self._storage = storage

    async def handle_api_request(
        self, method: str, path: str, body: bytes, locale: str = ""
    ) -> ApiResponse:
        """Return the response to a request for a `path` such as "/api/home". Never raise.

        `locale` is the language of a file that the request downloads.
        """
        client = Client(DEVICE_CLIENT_ID)
        client.language_tags = locale
        try:
            match method, path.split("/"):
                case "POST", ["", "api", "device", "import"]:
                    return build_json_response(await import_backup(self._storage, body))
                case "POST", ["", "api", "device", "pad", *segments]:
                    return handle_replica_request(segments, body, client)
        except Exception as error:
            return build_error_response(error)
        return await self.service.handle_api_request(method, path, body, client)

    async def serve_room(
        self, raw_code: str, requests: AsyncIterable[str], send_message: SendMessage
    ) -> None:
        await self.service.serve_room(raw_code, Client(DEVICE_CLIENT_ID), requests, send_message)

    def refresh_document(self, key: str) -> None:
        """Load and publish the document under `key`, which another tab has changed."""
        if key.startswith(ROOM_KEY_PREFIX):
            self.service.registry.refresh_room(key.removeprefix(ROOM_KEY_PREFIX))


def build_empty_home() -> bytes:
    """Return the HomeResponse of a device that has no rooms, as JSON."""
    host = DeviceHost(MemoryDocumentStorage())
    return asyncio.run(host.handle_api_request("GET", "/api/home", b"")).body
