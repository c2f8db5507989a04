"""Make a link that gives a seat, or a score pad, back to someone who has lost it."""

import argparse
import asyncio

from mayi.cli.data_directory import add_database_arguments, open_existing_database
from mayi.i18n import Message, UserError
from mayi.offline import InlineExecutor
from mayi.rooms.credentials import parse_room_reference
from mayi.rooms.errors import CorruptRoomError
from mayi.service import Service, SystemClock
from mayi.storage import Database, SqlRoomStore

TOKEN_LIFETIME_HOURS = 24


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("code", help="the table's code, or its link")
    parser.add_argument("name", nargs="?", default="", help="whose seat (not needed for a pad)")
    add_database_arguments(parser)


async def _create_token(database: Database, code: str, player_name: str) -> str:
    service = Service(SqlRoomStore(database), InlineExecutor(), SystemClock())
    try:
        return await service.create_recovery_token(code, player_name, TOKEN_LIFETIME_HOURS * 3600)
    except CorruptRoomError:
        raise UserError(Message("service-room-corrupt")) from None
    finally:
        await service.close()


def run_command(args: argparse.Namespace) -> None:
    code = parse_room_reference(args.code)
    token = asyncio.run(_create_token(open_existing_database(args), code, args.name))
    print(Message("recover-command-link", path=f"/t/{code}#seat={token}"))
    print(Message("recover-command-lifetime", hours=TOKEN_LIFETIME_HOURS))
