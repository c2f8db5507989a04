"""Sampled games that stop at each decision of a network, and go on with its action."""

from random import Random
from typing import NamedTuple

from mayi import bots
from mayi.bots.features.decision import DecisionEncoder
from mayi.bots.features.rules import get_rule_features
from mayi.bots.features.standings import Standings
from mayi.bots.neural.candidates import MAX_CANDIDATES, list_candidates
from mayi.bots.neural.forced_moves import find_forced_move
from mayi.engine.move import Move
from mayi.engine.view import WATCHER, View
from tools.training.game_sampler import EVALUATED, NETWORK_ROLES, sample_game
from tools.training.hidden_inputs import ROW_SIZE, HiddenEncoder
from tools.training.outcomes import compute_game_rewards, compute_margins

_POINTS_ONLY_PROBABILITY = 0.15  # that a hand ignores the standings, as the coach does


class Evaluation(NamedTuple):
    """One game against three `steady`. `lead` is their mean total minus the network's."""

    preset: str
    win_share: float
    lead: float


class SelfPlayTable:
    """An endless series of games. `row` encodes the decision of `seat`, whose role is `role_index`.

    An action is an index into `candidates`. `rewards` is indexed by seat if a hand has ended since
    the previous decision, and is otherwise empty. Finished evaluation games go to `evaluations`.
    """

    def __init__(self, rng: Random, has_checkpoint: bool, evaluations: list[Evaluation]) -> None:
        self._rng, self._has_checkpoint, self._evaluations = rng, has_checkpoint, evaluations
        self.row = b""
        self.seat = 0
        self.role_index = 0
        self.rewards: list[float] = []
        self._start_game()
        self._advance_to_decision()

    def apply_action(self, action: int) -> None:
        self.rewards = []
        self._play_move(self.seat, self.candidates[action].move)
        self._advance_to_decision()

    def _start_game(self) -> None:
        sample = sample_game(self._rng, self._has_checkpoint)
        self._game, self._preset, self._roles = sample.game, sample.preset, sample.roles
        self._bots = [
            None if role in NETWORK_ROLES else bots.create(role, self._rng.getrandbits(20))
            for role in sample.roles
        ]
        self._hidden_encoder = HiddenEncoder(sample.game)
        self._start_hand()

    def _start_hand(self) -> None:
        self._finished_hand_count = len(self._game.results)
        self._standings = self._compute_standings()
        is_evaluation = self._roles[0] == EVALUATED
        self._plays_to_win = is_evaluation or self._rng.random() > _POINTS_ONLY_PROBABILITY

    def _compute_standings(self) -> Standings:
        view = self._game.view(WATCHER)
        return Standings(view, get_rule_features(view.hand_rules))

    def _advance_to_decision(self) -> None:
        while True:
            seat = self._game.waiting[0]
            view, bot = self._game.view(seat), self._bots[seat]
            move = find_forced_move(view) if bot is None else bot.choose(view)
            if move is None:
                self._encode_decision(view)
                return
            self._play_move(seat, move)

    def _encode_decision(self, view: View) -> None:
        self.view = view
        self.candidates = list_candidates(view, not self._plays_to_win)[:MAX_CANDIDATES]
        encoder = DecisionEncoder(view)
        row = encoder.encode_row(self.candidates, self._plays_to_win).ljust(ROW_SIZE, b"\0")
        self.row = row + self._hidden_encoder.encode_opponents(encoder)
        self.seat, self.role_index = view.seat, NETWORK_ROLES.index(self._roles[view.seat])

    def _play_move(self, seat: int, move: Move | str) -> None:
        game = self._game
        game.play(seat, move)
        if len(game.results) == self._finished_hand_count:
            return
        self.rewards = self.rewards or self._compute_rewards()
        if not game.over:
            self._start_hand()
            return
        if self._roles[0] == EVALUATED:
            places, lead = game.places, compute_margins([float(total) for total in game.totals])[0]
            win_share = 1 / places.count(1) if places[0] == 1 else 0.0
            self._evaluations.append(Evaluation(self._preset, win_share, lead))
        self._start_game()

    def _compute_rewards(self) -> list[float]:
        if self._plays_to_win:
            return compute_game_rewards(self._standings, self._compute_standings())
        convert_points = get_rule_features(self._game.hand_rules).convert_points
        points = self._game.results[-1].points
        return compute_margins([float(convert_points(seat_points)) for seat_points in points])
