"""Train the expert's network by self-play:  python -m tools.train_expert train DIRECTORY

It requires the dependency group `train` and the compiled core. The same command resumes from the
last checkpoint in DIRECTORY. `gate` ships a weights file that it has written, and `label` records
the move values of another checkout's expert, for `train --labels`.
"""

import argparse
import os
import shutil
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import inf
from multiprocessing import get_context
from pathlib import Path

from mayi.bots.neural.weights import DEFAULT_WEIGHTS_PATH
from tools.training.gate import run_gate
from tools.training.teacher import record_labels, save_labels


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=os.process_cpu_count(), help="worker processes")
    commands = parser.add_subparsers(dest="command", required=True)
    formatter = argparse.ArgumentDefaultsHelpFormatter
    train = commands.add_parser("train", formatter_class=formatter)
    train.add_argument("directory", type=Path)
    train.add_argument(
        "--design",
        type=int,
        nargs=5,
        default=[48, 64, 1, 128, 192],
        metavar=("CARD_WIDTH", "TABLE_WIDTH", "BLOCKS", "MOVE_WIDTH", "CRITIC_WIDTH"),
        help="the size of the network",
    )
    train.add_argument(
        "--initial-weights", type=Path, help="a network to continue, in place of the imitation"
    )
    train.add_argument("--labels", type=Path, help="a teacher's move values, from `label`")
    for flag, default, help_text in [
        ("--decisions", 14_000_000, "decisions of self-play in all; a game has about 700"),
        ("--checkpoint-decisions", 500_000, "decisions between checkpoints"),
        ("--critic-decisions", 1_000_000, "decisions before the initial weights start to change"),
        ("--tables", 768, "decisions that each worker supplies for one training step"),
        ("--learning-rate", 5e-4, "at the start; it falls linearly"),
        ("--td-lambda", 0.6, "the weight of a seat's later decisions in a return"),
        ("--temperature", 0.8, "of the exploration at the start, in points"),
        ("--imitation-steps", 4000, "training steps on the labels alone, before self-play"),
        ("--label-weight", 0.1, "the weight of the labels against the returns of self-play"),
        ("--max-seconds", inf, "save a checkpoint and stop after this time"),
        ("--seed", 0, "decides the deals and the initial weights"),
    ]:
        train.add_argument(flag, type=type(default), default=default, help=help_text)
    gate = commands.add_parser("gate", formatter_class=formatter)
    gate.add_argument("candidate", type=Path)
    gate.add_argument(
        "--incumbent",
        type=Path,
        default=DEFAULT_WEIGHTS_PATH,
        help="the weights to beat, which the candidate then replaces",
    )
    gate.add_argument("--games", type=int, default=4000, help="games under `may-i`")
    label = commands.add_parser("label", formatter_class=formatter)
    label.add_argument("python", type=Path, help="the interpreter of the teacher's checkout")
    label.add_argument("output", type=Path)
    label.add_argument("--decisions", type=int, default=400_000, help="each takes 2.3 kB")
    return parser


def run_training(args: argparse.Namespace) -> None:
    # Imported here so that the workers, which import this module, do not load JAX.
    from tools.training.model import Design  # noqa: PLC0415
    from tools.training.trainer import Trainer, TrainingConfig  # noqa: PLC0415

    fields = {key: value for key, value in vars(args).items() if key != "command"}
    fields["design"] = Design(*args.design)
    Trainer(TrainingConfig(**fields)).train_network()


def run_weights_gate(args: argparse.Namespace) -> None:
    with ProcessPoolExecutor(args.jobs, get_context("spawn")) as pool:
        if not run_gate(args.candidate, args.incumbent, args.games, pool):
            raise SystemExit(f"{args.candidate} did not pass the gate")
    shutil.copyfile(args.candidate, args.incumbent)
    print(f"Replaced {args.incumbent}. Update the expert's digests in the tests.")


def write_labels(args: argparse.Namespace) -> None:
    record_part = partial(record_labels, args.python, args.decisions // args.jobs)
    with ProcessPoolExecutor(args.jobs, get_context("spawn")) as pool:
        parts = pool.map(record_part, [f"labels/{index}" for index in range(args.jobs)])
        save_labels(list(parts), args.output)


def main(argv: list[str] | None = None) -> None:
    args = build_parser().parse_args(argv)
    {"train": run_training, "gate": run_weights_gate, "label": write_labels}[args.command](args)


if __name__ == "__main__":
    main()
