"""What test_pyodide.py runs under Pyodide. It may import only what the service needs."""

import json
import sys
from random import Random
from unittest.mock import patch

from bench.support.snapshot_player import choose_move
from mayi.i18n import Message
from mayi.i18n.languages import list_locales
from mayi.i18n.translator import format_message
from mayi.offline import InlineExecutor, MemoryRoomStore
from mayi.rooms.context import Timings
from mayi.rooms.table import seating, tutorial
from mayi.schemas import commands
from mayi.service import Service, SystemClock
from tests.support.service_client import ServiceClient

SOLO_RULES = {"hands": [{"deal": 7, "sets": 1}]}
SOLO_SEED = 1


async def fetch_text(client, method, path, body=b""):
    response = await client.call_api(method, path, body)
    assert response.status == 200, response.body
    return response.body.decode("utf-8-sig")


async def play_tutorial(client):
    code = await client.create_room("tutorial", [None])
    async with client.join_room(code):
        for step in tutorial.SCRIPT:
            if step.seat_index != tutorial.PLAYER_SEAT:
                continue
            snapshot = await client.wait_for_snapshot(
                lambda snapshot, step=step: snapshot.tutorial_tip.move_kind == step.move.kind
            )
            if step.move.kind == "call":
                command = commands.AnswerCall(snapshot.board.call_window.id, "call")
            else:
                command = commands.PlayMove(snapshot.private.state_token, str(step.move))
            await client.execute_command(command)
        return {"stage": client.snapshot.stage, "winner": client.snapshot.hand_summary.winner_seat}


async def play_solo_hand(client):
    with patch.object(seating, "randbits", return_value=SOLO_SEED):
        code = await client.create_room(
            "solo", ["Ann"], bot_levels=["easy", "steady", "expert"], rules=SOLO_RULES
        )

    def needs_player(snapshot):
        return snapshot.stage == "over" or snapshot.private.legal_moves

    async with client.join_room(code):
        await client.execute_command(commands.SetPreferences("normal", False, quiet=True))
        await client.wait_for_snapshot(needs_player)
        hint, rng = await client.execute_command(commands.RequestHint()), Random(0)
        while (snapshot := await client.wait_for_snapshot(needs_player)).stage != "over":
            await client.execute_command(choose_move(snapshot, rng))
    record = await fetch_text(client, "GET", f"/api/rooms/{code}/record")
    replay = json.loads(await fetch_text(client, "POST", "/api/replay/1", record.encode()))
    return {
        "hint": hint.move.notation,
        "totals": snapshot.scores.totals,
        "record": record,
        "frame_count": len(replay["frames"]),
    }


async def keep_score(client):
    code = await client.create_room("pad", ["Ann", "Zoë", "Cy"])
    async with client.join_room(code):
        await client.execute_command(commands.Score(1, 0, 0))
        await client.execute_command(commands.Score(1, 1, cards=["KS", "AH", "4C", "JK"]))
        await client.execute_command(commands.Score(1, 2, 12))
        check = commands.CheckContract(1, "9S 9H 9D 4C 4D JK".split())
        makes_contract = (await client.execute_command(check)).makes_contract
    scores_csv = await fetch_text(client, "GET", f"/api/rooms/{code}/scores.csv")
    workbook = (await client.call_api("GET", f"/api/rooms/{code}/scores.xlsx")).body
    return {"makes_contract": makes_contract, "csv": scores_csv, "xlsx_hex": workbook.hex()}


async def run_scenarios():
    timings = Timings(bot_move_delay=0, bot_answer_delay=0, human_reaction_delay=0)
    service = Service(MemoryRoomStore(), InlineExecutor(), SystemClock(), timings)
    client = ServiceClient(service, "ann")
    service.start_maintenance()
    results = {
        "platform": sys.platform,
        "tutorial": await play_tutorial(client),
        "solo": await play_solo_hand(client),
        "pad": await keep_score(client),
        "plurals": {
            locale: format_message(Message("group-device-count", count=2), locale)
            for locale in list_locales()
        },
        "home": json.loads(await fetch_text(client, "GET", "/api/home")),
    }
    await service.close()
    return json.dumps(results)
