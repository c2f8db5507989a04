"""One episode, stepped by action number. Every environment is an adapter around this class."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from mayi.encoding.action_state import ActionState
from mayi.encoding.layout import EncodingLayout
from mayi.engine.event import HandResult
from mayi.engine.game import Game
from mayi.engine.move import Move
from mayi.engine.notation import parse_move_value
from mayi.engine.view import View

type ChooseMove = Callable[[View], Move | str]


@final
class Episode:
    """`game` from its present hand on. `opponents` has a bot's `choose`, or None, for each seat.

    Bots move at once, so `state` belongs to a seat without one. When `is_over`, it belongs to
    the seat that acted last. `new_results` collects the hands that have ended, until the caller
    clears it. `totals` has each seat's points in the hands of this episode.
    """

    def __init__(
        self, layout: EncodingLayout, game: Game, opponents: list[ChooseMove | None]
    ) -> None:
        self.layout: Final = layout
        self.game: Final = game
        self.totals: list[int] = [0] * game.players
        self.new_results: Final[list[HandResult]] = []
        self.is_over = False
        self._opponents: Final = opponents
        self.state: ActionState = self._advance_to_agent(opponents.index(None))

    def apply_action(self, action: int) -> None:
        """Raise IllegalMove if `action` is masked, and ValueError if it is out of range."""
        move_or_state = self.state.apply_action(action)
        if isinstance(move_or_state, ActionState):
            self.state = move_or_state
        else:
            seat = self.state.seat
            self._play_move(seat, move_or_state)
            self.state = self._advance_to_agent(seat)

    def _play_move(self, seat: i64, move: Move) -> None:
        result = self.game.apply_move(seat, move)
        if result is not None:
            self.new_results.append(result)
            for index, points in enumerate(result.points):
                self.totals[index] += points

    def _advance_to_agent(self, last_agent_seat: i64) -> ActionState:
        game = self.game
        while not game.over:
            seat = game.get_hand_state().find_first_waiting_seat()
            choose_move = self._opponents[seat]
            if choose_move is None:
                return ActionState(self.layout, game, seat)
            move: object = choose_move(game.view(seat))
            self._play_move(seat, move if isinstance(move, Move) else parse_move_value(move))
        self.is_over = True
        return ActionState(self.layout, game, last_agent_seat)

    def __reduce__(self) -> tuple[object, ...]:
        attributes = self.totals, self.new_results, self.state
        return _restore_episode, (self.layout, self.game, self._opponents, *attributes)


def _restore_episode(
    layout: EncodingLayout,
    game: Game,
    opponents: list[ChooseMove | None],
    totals: list[int],
    new_results: list[HandResult],
    state: ActionState,
) -> Episode:
    episode = Episode(layout, game, opponents)
    episode.totals, episode.state = totals, state
    episode.new_results.extend(new_results)
    return episode


def compute_rewards(results: list[HandResult], player_count: int) -> list[float]:
    """Return, for each seat, the mean of the other seats' points in `results` minus its own."""
    points = [sum([result.points[seat] for result in results]) for seat in range(player_count)]
    total_points = sum(points)
    return [(total_points - own) / (player_count - 1) - own for own in points]
