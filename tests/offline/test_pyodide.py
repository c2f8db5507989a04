"""The service under Pyodide in Node, where there are no threads, processes or sockets."""

import gzip
import io
import json
import subprocess
from pathlib import Path

import openpyxl

from mayi.engine.record import Record
from mayi.i18n import Message
from mayi.i18n.languages import list_locales
from mayi.i18n.translator import format_message
from mayi.offline.site_files import read_site_config
from mayi.server.page_version import STATIC_DIRECTORY

TIMEOUT_SECONDS = 240


def write_archives(output_directory):
    """Write the zip files that a browser assembles from the built runtime's parts."""
    manifest = read_site_config(STATIC_DIRECTORY)["runtime"]
    for name in ("application", "libraries"):
        parts = [(STATIC_DIRECTORY / part["path"]).read_bytes() for part in manifest[name]]
        (output_directory / f"{name}.zip").write_bytes(gzip.decompress(b"".join(parts)))


def test_tutorial_solo_hand_and_score_pad_run_under_pyodide(tmp_path):
    write_archives(tmp_path)
    command = ["node", Path(__file__).with_name("run_pyodide.mjs"), tmp_path]
    process = subprocess.run(
        command, capture_output=True, encoding="utf-8", timeout=TIMEOUT_SECONDS, check=False
    )
    assert process.returncode == 0, process.stderr
    assert process.stderr == ""  # the service logs its errors here
    results = json.loads(process.stdout)
    assert results["platform"] == "emscripten"

    assert results["tutorial"] == {"stage": "over", "winner": 0}

    # Native Python must deal the same cards from the same seed, or the moves would not replay.
    solo = results["solo"]
    record = Record.loads(solo["record"])
    game = record.game()
    assert (game.over, game.totals, game.results[0].reason) == (True, solo["totals"], "out")
    assert solo["hint"] in ("take", "draw")
    assert solo["frame_count"] == len(record.steps)

    assert results["pad"]["makes_contract"]
    assert results["pad"]["csv"].splitlines()[1] == '1,"two sets",0,54,12'
    workbook = openpyxl.load_workbook(io.BytesIO(bytes.fromhex(results["pad"]["xlsx_hex"])))
    assert list(workbook.active.values)[1] == (1, "two sets", 0, 54, 12)

    # The runtime holds only the locale data that the catalogs need.
    message = Message("group-device-count", count=2)
    expected = {locale: format_message(message, locale) for locale in list_locales()}
    assert results["plurals"] == expected

    assert sorted(room["kind"] for room in results["home"]["rooms"]) == ["pad", "table", "table"]
