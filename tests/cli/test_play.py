"""`mayi play`, through a pipe."""

import io
import json
import subprocess
import sys

import pytest

from mayi import Game, Rules, bots
from mayi.cli import main
from mayi.cli.terminal.catch_prompt import find_catchable_discard
from mayi.cli.terminal.save_file import SaveFile
from mayi.engine.record import Record


@pytest.fixture
def run_play(tmp_path, capsys, monkeypatch):
    def run_command(input_lines, *options, status=0):
        monkeypatch.setattr(sys, "stdin", io.StringIO(input_lines))
        assert main(["play", "--data", str(tmp_path), *map(str, options)]) == status
        captured = capsys.readouterr()
        return " ".join((captured.out + captured.err).split())

    return run_command


@pytest.fixture
def save_position(tmp_path):
    def write_record(held, rules="", names=("You", "Ada (easy)", "Ben (easy)"), **position):
        position = {"phase": "play", "hands": [held, "3D 9H", "QH 2S"], **position}
        path = tmp_path / "save_position.json"
        record = Record.of(Game.from_position(Rules.parse(rules), position), names)
        path.write_text(record.dumps(), "utf-8")
        return path

    return write_record


def load_records(data_directory):
    return [
        Record.loads(path.read_bytes()) for path in sorted(data_directory.glob("terminal/*.json"))
    ]


@pytest.mark.parametrize("preset", ["may-i", "contract-rummy", "shanghai", "progressive"])
def test_game_resumes_and_finishes_in_second_run(run_play, tmp_path, preset):
    game, steady, input_lines = Game(Rules.preset(preset), 3, seed=5), bots.create("steady"), []
    while not game.over:
        view = game.view(0)
        seat = 0 if view.catch_open and view.moves else game.waiting[0]
        if find_catchable_discard(game, 0) and view.history[-1].kind == "discard":
            input_lines += ["pass\n"] * (not view.catch_open)
        move = steady.choose(game.view(seat))
        input_lines += [f"{move}\n"] * (seat == 0)
        game.play(seat, move)
    split_index = input_lines.index("draw\n", 40) + 1
    options = "--rules", preset, "--players", 3, "--seed", 5
    first = run_play("".join(input_lines[:split_index]), *options)
    second = run_play("".join(input_lines[split_index:]))
    assert ("Resuming" in first, "Resuming" in second) == (False, True)
    assert f"Total {' '.join(map(str, game.totals))} The game is over." in second
    assert [record.steps for record in load_records(tmp_path)] == [game.steps()]
    assert "A new game" in run_play("quit\n")


def test_new_game_keeps_previous_save(run_play, tmp_path):
    run_play("", "--seed", 1, "--bots", "easy,random")
    run_play("", "--new")
    assert [record.names[1:] for record in load_records(tmp_path)] == [
        ["Ada (easy)", "Ben (random)"],
        ["Ada (steady)", "Ben (steady)", "Cleo (steady)"],
    ]


def test_abbreviated_melding_commands(run_play, save_position):
    melds = [{"owner": 1, "kind": "run", "cards": "5C 6C JK 8C"}]
    path = save_position("4S 4H 4D 9S 9S 9D 9C 10C JC KS", "lay_off = same-turn", melds=melds)
    output = run_play(
        "add 9c\ndown 4s 4h 4d / 9s 9s 9d\nadd 9c\nadd 9c 1\nadd all\nks\n", "--resume", path
    )
    assert "! You must go down before" in output
    assert "! Say which: add 9C 1, add 9C 3." in output
    assert "meld 1: 5C 6C JK=7C 8C" in output
    assert "You added the JC to meld 1." in output
    assert "Hand 1 is over. You went out. You 0 out Ada 12 9H 3D" in output


def test_display_commands_and_invalid_input_change_nothing(run_play, save_position):
    path = save_position("4S 4H 4D 9S 9H 9D KS")
    output = run_play(
        "help\nhint\ntable\nscores\nsort\nrules\n\nknock\n7h\ntake\n", "--resume", path
    )
    for expected_text in [
        "Type: down",
        "'knock' is not a move",
        "not hold the seven",
        "A run (or seq",
    ]:
        assert expected_text in output
    assert "QH 2S" not in output
    assert Record.loads(path.read_bytes()).steps == []


def test_call_prints_penalty_card(run_play, save_position):
    path = save_position(
        "4S 4H", "call_limit = 1", phase="draw", turn=2, stock="7D 8D", discards="KC"
    )
    output = run_play("y\n", "--resume", path, "--bots", "steady")
    assert "KC is on offer, with 1 penalty card" in output
    assert "You called and got the KC." in output
    assert "You drew 7D." in output


@pytest.mark.parametrize(("terminal", "no_color"), [(True, ""), (True, "1"), (False, "")])
def test_color_requires_terminal_without_no_color(run_play, monkeypatch, terminal, no_color):
    for name, value in {"NO_COLOR": no_color, "TERM": "xterm", "WT_SESSION": "1"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    assert ("\x1b[" in run_play("", "--seed", 1)) == (terminal and not no_color)


def test_save_file_cannot_name_code_to_import(run_play, save_position):
    path = save_position("4S 4H", names=["You", "Ada (theirs:Bot)", "Ben (easy)"])
    assert "Name them with --bots" in run_play("", "--resume", path, status=2)


def test_damaged_save_is_reported_and_unchanged(run_play, tmp_path):
    run_play("", "--seed", 1)
    (path,) = tmp_path.glob("terminal/*.json")
    damaged = json.dumps(json.loads(path.read_bytes()) | {"moves": ["0 pass"]})
    path.write_text(damaged)
    assert "use --new" in run_play("", status=2)
    assert "A new game" in run_play("", "--new")
    assert path.read_text() == damaged


def test_locked_game_cannot_be_opened(run_play, save_position):
    with SaveFile(save_position("4S 4H")).acquire_lock() as save:
        assert "open in another terminal" in run_play("", "--resume", save.path, status=2)


@pytest.mark.parametrize(
    ("options", "expected_error"),
    [
        (["--players", 2], "3 to 8 players"),
        (["--players", 4, "--bots", "easy,easy"], "seats for 3"),
        (["--bots", "wizard"], "no bot 'wizard'"),
        (["--resume", "game.json", "--seed", 1], "--resume alone"),
        (["--resume", "no-such-game.json"], "no saved game"),
    ],
)
def test_invalid_options_create_no_save(run_play, tmp_path, options, expected_error):
    assert expected_error in run_play("", *options, status=2)
    assert load_records(tmp_path) == []


def test_bot_seeds_do_not_reveal_game_seed(run_play, monkeypatch):
    seeds, create_bot, game_seed = [], bots.create, 1 << 100
    monkeypatch.setattr(bots, "create", lambda level, seed: seeds.append(seed) or create_bot(level))
    run_play("", "--seed", game_seed)
    assert len(set(seeds)) == 3
    assert max(seeds) < 1 << 20


def test_player_protects_and_catches(run_play, save_position):
    melds = [{"owner": 0, "kind": "set", "cards": "9S 9H 9D"}]
    path = save_position("9C KS", "playable_discard = shanghai", melds=melds)
    output = run_play("help\nprotect ks\nprotect 9c\n", "--resume", path)
    assert "catch 2" in output
    assert "fits no meld, so it cannot be protected" in output
    assert "You discarded the 9C and said “Shanghai”" in output


@pytest.fixture
def save_discard(tmp_path):
    """Write a game in which Ben has discarded `card`. Meld 1 is a set of nines, and 2 of fours."""

    def write_record(card, rules="playable_discard = shanghai"):
        melds = [{"owner": 2, "kind": "set", "cards": cards} for cards in ("9S 9H 9D", "4S 4H 4D")]
        hands = ["KS KS", "3D", f"{card} 2S"]
        position = {"phase": "play", "turn": 2, "hands": hands, "melds": melds}
        game = Game.from_position(Rules.parse(rules), position | {"stock": "JD JC JH"})
        game.play(2, f"discard {card}")
        path = tmp_path / "save_discard.json"
        path.write_text(Record.of(game, ["You", "Ada (easy)", "Ben (easy)"]).dumps(), "utf-8")
        return path

    return write_record


def test_player_catches_for_a_named_meld(run_play, save_discard):
    output = run_play("catch\ncatch 7\ncatch 1\n", "--resume", save_discard("9C"))
    assert "9C was discarded. Does it fit a meld? catch MELD or pass" in output
    assert "You caught the 9C and added it to meld 1." in output
    assert "You gave up KS." in output


def test_catcher_names_a_held_discard(run_play, save_discard):
    path = save_discard("9C", "playable_discard = play")
    output = run_play("catch 1\ncatch 1 discard 5C\ncatch 1 discard ks\n", "--resume", path)
    assert "You caught the 9C and added it to meld 1." in output


@pytest.mark.parametrize(
    "input_lines", ["table\n\n", "catch 2\n", "catch\ny\ncatch 7\ndraw\nadd all\nn\n", "pass all\n"]
)
def test_output_is_the_same_whether_or_not_a_discard_is_playable(
    run_play, save_discard, input_lines
):
    outputs = []
    for card in ("9C", "8C"):
        path = save_discard(card)
        output = "".join(run_play(input_lines, "--resume", path) for _ in range(2))
        outputs.append(output.replace(card, "CARD"))
    assert "Does it fit a meld?" in outputs[0]
    assert outputs[0] == outputs[1]


def test_turn_does_not_show_which_held_cards_fit_under_catches(run_play, save_position):
    melds = [{"owner": 0, "kind": "set", "cards": "9S 9H 9D"}]
    outputs = []
    for card in ("9C", "7C"):
        path = save_position(f"{card} KS", "playable_discard = shanghai", melds=melds)
        output = run_play(f"add all\nadd {card}\n", "--resume", path)
        outputs.append(output.replace(card, "CARD"))
    assert outputs[0] == outputs[1]


def test_table_shows_each_contract_with_own_progress(run_play, save_position):
    melds = [{"owner": 0, "kind": "set", "cards": "9S 9H 9D"}]
    path = save_position("7S 7H 7D KS", "extends = frustration", melds=melds, contracts="14 2 1")
    output = run_play("meld 7s 7h 7d\nks\n", "--resume", path)
    assert "contract 2 (a set and a run)" in output
    assert "You laid a new meld: 7S 7H 7D." in output
    assert "Contracts 14 1 0 The game is over. You won." in output


def test_first_prompt_needs_no_slow_import(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "mayi", "play", "--data", tmp_path]
    process = subprocess.run(command, input="", capture_output=True, text=True, check=True)
    modules = {line.rpartition("|")[2].strip() for line in process.stderr.splitlines()}
    assert "mayi.cli.terminal.session" in modules
    assert modules.isdisjoint({"mayi.sheet", "msgspec", "numpy", "rich"})
