"""The `expert` bot: ranks its moves with a network that self-play has trained."""

from typing import TYPE_CHECKING, Final

from mayi.bots.effort import DEFAULT_EFFORT
from mayi.bots.features.decision import DecisionEncoder
from mayi.bots.heuristics.point_scale import STANDARD_SUIT_POINTS
from mayi.bots.neural.candidates import MAX_CANDIDATES, list_candidates
from mayi.bots.neural.forced_moves import find_forced_move
from mayi.engine.move import Move
from mayi.engine.view import View

if TYPE_CHECKING:
    from mayi.bots.neural.network import ExactNetwork


class ExpertBot:
    """`effort` is as `DEFAULT_EFFORT` describes."""

    def __init__(self, effort: int = DEFAULT_EFFORT, network: ExactNetwork | None = None) -> None:
        # Imported here so that NumPy is loaded only when an expert is created.
        from mayi.bots.neural.weights import load_default_network  # noqa: PLC0415

        self.effort: Final = effort
        self.network: Final = network or load_default_network()

    def choose(self, view: View) -> Move:
        return find_forced_move(view) or self.rank_moves(view, plays_to_win=True)[0][1]

    def rank_moves(self, view: View, plays_to_win: bool = False) -> list[tuple[float, Move]]:
        """Return (loss, move) for each candidate, best first. `view` must have no forced move.

        A loss is what the move costs against the best one: the seat's expected points in this hand
        minus its opponents' mean. If `plays_to_win`, it is mostly the chance to win the game, on
        the same scale, and a card just taken and the unlikeliest discards are left out.
        """
        candidates = list_candidates(view, not plays_to_win, self.effort)
        if plays_to_win:
            candidates = candidates[:MAX_CANDIDATES]
        encoder = DecisionEncoder(view)
        values = self.network.evaluate_row(encoder.encode_row(candidates, plays_to_win))
        ranking = sorted([(-value, index) for index, value in enumerate(values)])
        point_scale = encoder.table.rule_features.suit_points / STANDARD_SUIT_POINTS
        return [
            (point_scale * (loss - ranking[0][0]), candidates[index].move)
            for loss, index in ranking
        ]
