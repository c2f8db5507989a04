"""Step through a saved game."""

import argparse
import sys
from pathlib import Path

from mayi import COMPILED, bots
from mayi.analysis.review import Mistake, review_game
from mayi.cli.record_file import read_record
from mayi.cli.transcript import TurnTranscript, generate_transcripts, list_seat_names
from mayi.engine.record import Record
from mayi.i18n import Message, UserError

_INTERPRETED_SLOWDOWN = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a game record")
    parser.add_argument("--face-up", action="store_true", help="show everyone's cards")
    parser.add_argument("--seat", metavar="SEAT", help="show one player's cards: a name or number")
    parser.add_argument("--review", metavar="SEAT", help="point out a player's costliest decisions")
    parser.add_argument("--effort", type=int, metavar="N", help="how much work the review may do")
    parser.add_argument("--hand", type=int, metavar="N", help="show only this hand")
    parser.add_argument("--all", action="store_true", help="print it all without pausing")


def run_command(args: argparse.Namespace) -> None:
    record = read_record(args.file)
    seats = [_parse_seat(record, text) for text in (args.seat, args.review) if text is not None]
    first_hand = record.create_initial_game().hand
    if args.hand is not None and not first_hand <= args.hand <= record.game().hand:
        raise UserError(Message("replay-command-no-such-hand", hand=args.hand))
    mistakes = []
    if args.review is not None:
        default_effort = bots.DEFAULT_EFFORT // (1 if COMPILED else _INTERPRETED_SLOWDOWN)
        effort = default_effort if args.effort is None else args.effort
        print(Message("replay-command-reviewing"), file=sys.stderr, flush=True)
        mistakes = review_game(record, seats[-1], effort)
    notes = {mistake.step: str(_describe_mistake(mistake)) for mistake in mistakes}
    turns = generate_transcripts(record, range(record.players) if args.face_up else seats, notes)
    selected_turns = [turn for turn in turns if args.hand in (None, turn.hand)]
    if args.all or not (sys.stdin.isatty() and sys.stdout.isatty()):
        print("\n\n".join("\n".join(turn.lines) for turn in selected_turns))
    else:
        run_pager(selected_turns)
    if args.review is not None:
        _print_review(list_seat_names(record)[seats[-1]], mistakes)


def run_pager(turns: list[TurnTranscript]) -> None:
    """Print one turn at a time, reading a navigation key after each."""
    index = 0
    while index < len(turns):
        print("\n" + "\n".join(turns[index].lines))
        try:
            key = input(f"{Message('replay-command-prompt')} ").strip().lower()[:1]
        except EOFError:
            return
        if key == "q":
            return
        if key == "h":
            index += sum(turn.hand == turns[index].hand for turn in turns[index:])
        else:
            index = max(0, index - 1) if key == "b" else index + 1


def _parse_seat(record: Record, raw_text: str) -> int:
    """Return the seat with this name or number. Raise UserError if there is none."""
    names = list_seat_names(record)
    for seat, name in enumerate(names):
        if raw_text.casefold() in (name.casefold(), str(seat)):
            return seat
    seats = ", ".join(f"{seat} ({name})" for seat, name in enumerate(names))
    raise UserError(Message("replay-command-no-such-seat", text=repr(raw_text), seats=seats))


def _describe_mistake(mistake: Mistake) -> Message:
    message = Message(
        "replay-command-cost", points=round(mistake.point_loss), reason=mistake.reason
    )
    if mistake.best_move.startswith("down"):  # the reason does not list an opening's cards
        return Message("replay-command-with-move", text=message, move=mistake.best_move)
    return message


def _print_review(name: str, mistakes: list[Mistake]) -> None:
    print(f"\n{Message('replay-command-review', name=name)}")
    for mistake in mistakes:
        advice, move = _describe_mistake(mistake), mistake.played_move
        print(f"  {Message('replay-command-mistake', hand=mistake.hand, move=move, advice=advice)}")
    if not mistakes:
        print(f"  {Message('replay-command-no-mistakes')}")
