"""The expert's price for each move that it considers."""

from dataclasses import dataclass

from mayi.bots import DEFAULT_EFFORT
from mayi.bots.neural.expert import ExpertBot
from mayi.bots.neural.forced_moves import find_forced_move
from mayi.engine import Move, View


@dataclass(frozen=True)
class MoveValue:
    """`point_loss` is the estimated cost against the best move, relative to the other seats."""

    move: Move
    point_loss: float


def evaluate_moves(view: View, effort: int | None = None) -> list[MoveValue]:
    """Return the candidate moves, best first. An obvious move, such as a lay-off, comes alone.

    Raise ValueError if `view.moves` is empty.
    """
    if not view.moves:
        raise ValueError(f"seat {view.seat} has no legal move in phase {view.phase!r}")
    if forced_move := find_forced_move(view):
        return [MoveValue(forced_move, 0.0)]
    expert = ExpertBot(DEFAULT_EFFORT if effort is None else effort)
    return [MoveValue(move, round(loss, 2)) for loss, move in expert.rank_moves(view)]
