"""mayi backup, recover and transfer."""

import io
import re
import time
from contextlib import closing
from pathlib import Path

import pytest

from mayi.cli import main
from mayi.cli.data_directory import lock_data_directory
from mayi.schemas import commands
from mayi.storage import SQLITE_FILENAME, copy_database, open_database
from tests.support.databases import execute_sql, read_table
from tests.support.fake_clock import ManualClock


def run_command(location, *arguments):
    """Return the exit status of `mayi ARGUMENTS` on the database at `location`."""
    option = f"--data={location.parent}" if isinstance(location, Path) else f"--database={location}"
    return main([*map(str, arguments), option])


def read_all_tables(location):
    return [read_table(location, table_name) for table_name in ("rooms", "steps", "members")]


def redeem_printed_token(client, capsys):
    token = re.search(rf"/t/{client.code}#seat=(\w+)", capsys.readouterr().out)[1]
    client.execute_command(commands.RedeemTransferToken(token))


def test_backup_of_running_server_can_be_served(start_server, database_location, tmp_path, capsys):
    mover, *_ = start_server(database_location).start_game()
    mover.play_move("take")
    backup_path = tmp_path / "restored" / SQLITE_FILENAME
    backup_path.parent.mkdir()
    assert run_command(database_location, "backup", backup_path) == 0
    assert list(backup_path.parent.iterdir()) == [backup_path]
    assert backup_path.stat().st_mode & 0o077 == 0
    assert read_all_tables(backup_path) == read_all_tables(database_location)
    assert run_command(database_location, "backup", backup_path) == 2
    output = capsys.readouterr()
    assert "Saved 1 tables and pads" in output.out
    assert "exists already" in output.err
    client = start_server(backup_path).create_client(secret=mover.api_client.secret)
    assert client.join_room(mover.code).snapshot.private == mover.snapshot.private


def test_recover_transfers_seat_while_server_runs(start_server, database_location, capsys):
    server = start_server(database_location, clock=ManualClock(time.time()))
    [old_device] = [player for player in server.start_game() if player.snapshot.viewer_seat == 1]
    code, held_cards = old_device.code, old_device.snapshot.private.held_cards
    new_device = server.create_client().join_room(code)
    assert run_command(database_location, "recover", code, "Zed") == 2
    assert run_command(database_location, "recover", "NOPE", "Bob") == 2
    assert re.search(r"Ann, Bob, Cy.*\n.*no table", capsys.readouterr().err)
    assert run_command(database_location, "recover", f"https://example.org/t/{code}/", "bob") == 0
    redeem_printed_token(new_device, capsys)
    assert new_device.snapshot.private.held_cards == held_cards
    assert old_device.fetch_snapshot().private is None


def test_recover_transfers_score_pad(start_server, capsys):
    server = start_server(clock=ManualClock(time.time()))
    new_device = server.create_client().join_room(server.create_client().create_room("pad"))
    assert run_command(server.location, "recover", new_device.code) == 0
    redeem_printed_token(new_device, capsys)
    assert new_device.snapshot.is_keeper


def test_recover_reports_corrupt_room(server, capsys):
    code = server.create_client().create_room("pad")
    execute_sql(server.location, "UPDATE rooms SET state = '{'")
    assert run_command(server.location, "recover", code) == 2
    assert "damaged" in capsys.readouterr().err


def test_transfer_needs_stopped_server_and_empty_target(server, postgres_cluster, capsys):
    server.start_game()[0].play_move("take")
    server.stop()
    target_url = postgres_cluster.create_database()
    arguments = ["transfer", f"--database={target_url}"]
    with lock_data_directory(server.location.parent):
        assert run_command(server.location, *arguments) == 2
    assert run_command(server.location, *arguments) == 0
    assert run_command(server.location, *arguments) == 2
    assert re.search(r"already running.*\n.*already holds tables", capsys.readouterr().err)
    assert read_all_tables(target_url) == read_all_tables(server.location)


@pytest.mark.parametrize("command", ["backup x", "recover A", "transfer --database=not-a-url"])
def test_directory_without_database_is_reported_and_left_empty(command, tmp_path, capsys):
    assert run_command(tmp_path / SQLITE_FILENAME, *command.split()) == 2
    assert "no saved tables" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_remove_deletes_one_room_while_server_runs(start_server, database_location, monkeypatch):
    server = start_server(database_location)
    player, other_code = server.start_game()[0], server.create_client().create_room("pad")
    player.play_move("take")
    monkeypatch.setattr("sys.stdin", io.StringIO("no\nyes\n"))
    assert run_command(database_location, "remove", player.code) == 2
    assert len(read_table(database_location, "rooms")) == 2
    link = f"https://example.org/t/{player.code.lower()}/?from=chat#seat=a/b"
    assert run_command(database_location, "remove", link) == 0
    assert [len(rows) for rows in read_all_tables(database_location)] == [1, 0, 1]
    assert other_code in str(read_table(database_location, "rooms"))
    assert player.send_command(commands.SendReaction("👍")).key == "no-such-room"
    assert run_command(database_location, "remove", player.code, "--yes") == 2


@pytest.mark.parametrize(
    "sql", ["UPDATE rooms SET state = '{'", "DELETE FROM steps", "UPDATE steps SET step = '0 x'"]
)
def test_backup_names_corrupt_rooms_and_keeps_the_copy(server, tmp_path, capsys, sql):
    player = server.start_game()[0]
    player.play_move("take")
    execute_sql(server.location, sql)
    assert run_command(server.location, "backup", tmp_path / "copy") == 2
    assert f"do not open: {player.code}." in capsys.readouterr().err
    assert read_all_tables(tmp_path / "copy") == read_all_tables(server.location)


def test_backup_reports_damaged_index(server, tmp_path, capsys):
    server.start_game()
    server.stop()
    sql = "SELECT rootpage FROM sqlite_schema WHERE name = 'members_by_code'"
    [row] = execute_sql(server.location, sql)
    with server.location.open("r+b") as file:
        file.seek(4096 * row["rootpage"] - 8)
        file.write(b"########")
    assert run_command(server.location, "backup", tmp_path / "copy") == 2
    assert re.search("damaged|malformed", capsys.readouterr().err)


def test_copy_lifts_idle_timeout_of_postgres_source(postgres_cluster, tmp_path, monkeypatch):
    """A slow flush of the target leaves the source's transaction idle."""
    with (
        closing(open_database(postgres_cluster.create_database())) as source,
        closing(open_database(tmp_path / "copy")) as target,
    ):
        source.execute_sql("SET idle_in_transaction_session_timeout = '500ms'")
        execute_target_sql = target.execute_sql

        def execute_with_slow_commit(sql, *arguments):
            time.sleep(0.7 * (sql == "COMMIT"))
            return execute_target_sql(sql, *arguments)

        monkeypatch.setattr(target, "execute_sql", execute_with_slow_commit)
        assert copy_database(source, target) == 0
