"""The `mayi` command.

Each module in `commands` is one command: its docstring is the help text, `add_arguments`
declares its arguments and `run_command` executes it. Only the requested command is imported.
"""

import argparse
import atexit
import gc
import io
import os
import re
import sys
from importlib import import_module
from typing import NoReturn

from mayi.i18n import Message, UserError
from mayi.i18n.languages import DEFAULT_LOCALE, active_locale, list_locales

COMMAND_NAMES = (
    "arena backup export-decisions export-site "
    "play recover remove replay rules score serve solve transfer"
).split()
PLAYER_COMMAND_NAMES = ("play", "replay", "rules", "score", "solve")

EXIT_INVALID_INPUT = 2
EXIT_INTERRUPTED = 130
EXIT_BROKEN_PIPE = 141

_GC_ALLOCATION_THRESHOLD = 200_000


class _RedactingParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """argparse quotes the arguments that it refuses, and a URL can hold a password."""
        super().error(re.sub(r"(?<=:)[^\s:]*(?=@)|(?<=password=)[^\s&]*", "***", message))


def main(argv: list[str] | None = None) -> int:
    """Run the command in `argv` (default: the process's arguments) and return its exit status."""
    arguments = sys.argv[1:] if argv is None else argv
    if not arguments or (arguments[0].startswith("--") and arguments[0] != "--help"):
        arguments = ["serve", "--open", *arguments]
    if argv is None and arguments[0] in PLAYER_COMMAND_NAMES:
        _reduce_garbage_collection()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a Windows pipe cannot encode suit symbols
    args = _build_parser(arguments[0]).parse_args(arguments)
    locale_token = active_locale.set(DEFAULT_LOCALE if args.json else args.language)
    try:
        exit_status = int(args.run_command(args) or 0)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has exited
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return EXIT_BROKEN_PIPE
    except (UserError, OSError) as error:  # any other exception is a bug, and keeps its traceback
        print(f"mayi: {error}", file=sys.stderr)
        return EXIT_INVALID_INPUT
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    finally:
        active_locale.reset(locale_token)
    return exit_status


def _reduce_garbage_collection() -> None:
    """Skip the collections at start-up and at exit, which scan the modules and free nothing."""
    gc.set_threshold(_GC_ALLOCATION_THRESHOLD)
    atexit.register(gc.freeze)


def run_program() -> int:
    """Like `main`, but after a double-click it keeps the window open until an error is read."""
    exit_status = main()
    if exit_status == EXIT_INVALID_INPUT and len(sys.argv) == 1 and sys.stdin.isatty():
        input(Message("program-press-enter"))
    return exit_status


def _build_parser(requested_name: str) -> argparse.ArgumentParser:
    """Return a parser for the requested command alone, or for all if there is no such command."""
    parser = _RedactingParser(
        prog="mayi", description="May I?, by your rules. With no command, it opens the table."
    )
    parser.set_defaults(json=False, language=DEFAULT_LOCALE)
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name in [requested_name] if requested_name in COMMAND_NAMES else COMMAND_NAMES:
        command = import_module(f"mayi.cli.commands.{name.replace('-', '_')}")
        subparser = subparsers.add_parser(name, help=command.__doc__, description=command.__doc__)
        command.add_arguments(subparser)
        if name in PLAYER_COMMAND_NAMES:
            subparser.add_argument(
                "--language",
                choices=list_locales(),
                default=DEFAULT_LOCALE,
                help="the language of the text, but not of JSON (default: %(default)s)",
            )
        subparser.set_defaults(run_command=command.run_command)
    return parser
