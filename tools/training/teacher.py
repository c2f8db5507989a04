"""Record a teacher's move values as labels. The teacher is the expert of another checkout.

This carries strength over to a new design or new features, for which old weights do not load. The
two processes exchange pickled views, so both checkouts need the same `View`.
"""

import pickle
import subprocess
from math import exp
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from mayi.bots.features.rules import get_rule_features
from mayi.bots.features.spec import FEATURE_VERSION
from mayi.bots.heuristics.point_scale import STANDARD_SUIT_POINTS
from mayi.bots.neural.architecture import Array
from mayi.bots.neural.candidates import MAX_CANDIDATES
from mayi.bots.neural.weights import load_feature_arrays
from tools.training.self_play import SelfPlayTable

_TEMPERATURE = 0.3  # of the teacher's own play, in standard points
_TEACHER_SCRIPT = """
import pickle, sys
from mayi.analysis import evaluate_moves
while sys.stdin.buffer.peek(1):
    values = evaluate_moves(pickle.load(sys.stdin.buffer))
    pickle.dump({str(value.move): value.point_loss for value in values[::-1]}, sys.stdout.buffer)
    sys.stdout.buffer.flush()
"""


class Labels(NamedTuple):
    """`rows` are as in `Decisions`. `values` are by action, in standard points, or else NaN."""

    rows: Array
    values: Array


def _request_values(teacher: subprocess.Popen[bytes], table: SelfPlayTable) -> dict[int, float]:
    """Return the value of each action that the teacher ranks. Raise EOFError if it has failed."""
    assert teacher.stdin and teacher.stdout
    pickle.dump(table.view, teacher.stdin)
    teacher.stdin.flush()
    loss_by_move = pickle.load(teacher.stdout)
    scale = STANDARD_SUIT_POINTS / get_rule_features(table.view.hand_rules).suit_points
    return {
        action: -scale * loss_by_move[move]
        for action, candidate in enumerate(table.candidates)
        if (move := str(candidate.move)) in loss_by_move
    }


def record_labels(python: Path, row_count: int, seed: str) -> Labels:
    """Let the expert that `python` imports play sampled games, and label `row_count` decisions."""
    rng, rows = Random(seed), list[bytes]()
    table = SelfPlayTable(rng, False, [])
    values = np.full((row_count, MAX_CANDIDATES), np.nan, np.float32)
    pipe = subprocess.PIPE
    with subprocess.Popen([python, "-c", _TEACHER_SCRIPT], stdin=pipe, stdout=pipe) as teacher:
        while len(rows) < row_count:
            value_by_action = _request_values(teacher, table) or {
                rng.randrange(len(table.candidates)): 0.0
            }
            actions, max_value = list(value_by_action), max(value_by_action.values())
            if len(actions) > 1:
                values[len(rows), actions] = list(value_by_action.values())
                rows.append(table.row)
            odds = [exp((value - max_value) / _TEMPERATURE) for value in value_by_action.values()]
            table.apply_action(rng.choices(actions, odds)[0])
    return Labels(np.frombuffer(b"".join(rows), np.uint32).reshape(row_count, -1), values)


def save_labels(parts: list[Labels], path: Path) -> None:
    rows, values = (np.concatenate(arrays) for arrays in zip(*parts, strict=True))
    with path.open("wb") as file:
        np.savez(file, feature_version=FEATURE_VERSION, rows=rows, values=values)


def load_labels(path: Path) -> Labels:
    """Raise ValueError if the labels in `path` are for other features."""
    return Labels(**load_feature_arrays(path))
