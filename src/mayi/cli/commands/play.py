"""Play against bots in the terminal. With no options, it resumes an unfinished game."""

import argparse
from pathlib import Path
from secrets import randbits

from mayi import Game, Rules, bots
from mayi.bots.seeds import derive_bot_seed
from mayi.cli.arguments import add_data_directory_argument
from mayi.cli.terminal.save_file import SaveFile
from mayi.cli.terminal.session import TerminalSession
from mayi.i18n import Message, UserError
from mayi.rules.preset_loader import DEFAULT_PRESET

_DEFAULT_PLAYER_COUNT = 4
_DEFAULT_LEVEL = "steady"
_BOT_NAMES = "Ada Ben Cleo Dev Eva Finn Gus Hana Ivo".split()


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--new", action="store_true", help="start a new game; the old one is kept")
    parser.add_argument("--rules", metavar="NAME_OR_FILE", help="start a game by these rules")
    parser.add_argument("--players", type=int, metavar="N", help="start a game for N, you included")
    parser.add_argument("--seed", type=int, metavar="N", help="start a game with these deals")
    parser.add_argument(
        "--bots",
        metavar="BOT,...",
        help="a level or module:Class for all the bots, or one for each (default: steady)",
    )
    parser.add_argument("--resume", type=Path, metavar="FILE", help="go on with this saved game")
    add_data_directory_argument(parser)


def run_command(args: argparse.Namespace) -> None:
    save_directory = args.data / "terminal"
    existing_file = _find_save_file(args, save_directory)
    with (existing_file or SaveFile.allocate_file(save_directory)).acquire_lock() as save_file:
        game, saved_levels = save_file.read_game() if existing_file else (_create_game(args), [])
        levels = _resolve_bot_levels(args.bots, saved_levels, game.players - 1)
        bots_by_seat = {
            seat: bots.create(level, derive_bot_seed(game.seed, seat))
            for seat, level in enumerate(levels, 1)
        }
        names = [str(Message("terminal-you")), *_BOT_NAMES[: len(levels)]]
        if existing_file:
            print(Message("terminal-resumed-game", rules=game.rules.name))
        else:
            print(Message("terminal-new-game", rules=game.rules.name))

        def save_game() -> None:
            save_file.write_game(game, names, levels)

        try:
            TerminalSession(game, names, bots_by_seat, save_game).play_game()
        finally:
            save_game()
            print(f"\n{Message('terminal-saved', path=str(save_file.path))}")


def _find_save_file(args: argparse.Namespace, save_directory: Path) -> SaveFile | None:
    """Return the file to resume, or None to start a game."""
    is_new_game = args.new or (args.rules, args.players, args.seed) != (None, None, None)
    if not args.resume:
        return None if is_new_game else SaveFile.find_unfinished(save_directory)
    if is_new_game:
        raise UserError(Message("terminal-resume-conflict"))
    if not args.resume.is_file():
        raise UserError(Message("terminal-no-saved-game", path=str(args.resume)))
    return SaveFile(args.resume)


def _create_game(args: argparse.Namespace) -> Game:
    rules = Rules.preset(DEFAULT_PRESET) if args.rules is None else Rules.resolve_source(args.rules)
    player_count = min(max(_DEFAULT_PLAYER_COUNT, rules.min_players), rules.max_players)
    if args.players is not None:
        player_count = args.players
    elif args.bots and "," in args.bots:
        player_count = args.bots.count(",") + 2
    return Game(rules, player_count, randbits(128) if args.seed is None else args.seed)


def _resolve_bot_levels(argument: str | None, saved_levels: list[str], bot_count: int) -> list[str]:
    """Return a level for each bot, from the `--bots` argument or else from the saved game."""
    if argument is None:
        # Only the command line may name code to import, never a file.
        if not set(saved_levels) <= set(bots.NAMES):
            raise UserError(Message("terminal-custom-bots-saved"))
        return saved_levels or [_DEFAULT_LEVEL] * bot_count
    levels = [level.strip() for level in argument.split(",")]
    if len(levels) not in (1, bot_count):
        raise UserError(Message("terminal-wrong-bot-count", count=len(levels), seats=bot_count))
    return levels * (bot_count // len(levels))
