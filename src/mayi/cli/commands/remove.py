"""Delete a table or a score pad for good. The server may be running."""

import argparse
import asyncio
import sys

from mayi.cli.data_directory import add_database_arguments, open_existing_database
from mayi.i18n import Message, UserError
from mayi.rooms.credentials import parse_room_reference
from mayi.storage import Database, SqlRoomStore


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("code", help="the table's code, or its link")
    parser.add_argument("--yes", action="store_true", help="do not ask first")
    add_database_arguments(parser)


async def _delete_room(database: Database, code: str) -> bool:
    """The room is never loaded, so a damaged one can be deleted too."""
    store = SqlRoomStore(database)
    try:
        return await store.delete_room(code)
    finally:
        await store.close()


def run_command(args: argparse.Namespace) -> None:
    code = parse_room_reference(args.code)
    if not args.yes:
        print(Message("remove-command-confirm", code=code), end=" ", flush=True)
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            raise UserError(Message("remove-command-cancelled"))
    if not asyncio.run(_delete_room(open_existing_database(args), code)):
        raise UserError(Message("remove-command-not-found", code=code))
    print(Message("remove-command-done", code=code))
