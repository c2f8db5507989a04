"""What every environment shares: its arguments, its spaces and how it starts an episode."""

import operator
import os
from collections.abc import Sequence
from importlib import import_module
from random import Random
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from mayi import Game, Rules, bots
from mayi.encoding import ActionState, EncodingLayout, encode_observation
from mayi.encoding.episode import ChooseMove, Episode
from mayi.engine.single_hand import create_game_at_hand

# Imported dynamically, because mypy does not terminate on Gymnasium 1.4's annotations.
gymnasium = import_module("gymnasium")

OBSERVATION_DTYPE = np.dtype("<i2")
MASK_DTYPE = np.dtype(np.int8)

type RulesSource = Rules | str | os.PathLike[str]
type EpisodeKind = Literal["game", "hand"]
type Opponents = str | bots.Bot | Sequence[str | bots.Bot]

_MAX_REDEAL_COUNT = 100


def resolve_rules(source: RulesSource) -> Rules:
    return source if isinstance(source, Rules) else Rules.resolve_source(source)


def validate_episode_kind(episode: str) -> None:
    if episode not in ("game", "hand"):
        raise ValueError(f"episode must be 'game' or 'hand', got {episode!r}")


def build_observation(state: ActionState, totals: list[int], last_hand: int) -> NDArray[Any]:
    return np.frombuffer(encode_observation(state, totals, last_hand), OBSERVATION_DTYPE)


def build_action_mask(state: ActionState) -> NDArray[Any]:
    return np.frombuffer(state.build_action_mask(), MASK_DTYPE)


class EnvironmentConfig:
    """Raises RulesError for invalid `rules` or `player_count`, and ValueError for the rest."""

    def __init__(
        self,
        rules: RulesSource,
        player_count: int,
        episode: EpisodeKind,
        opponents: Opponents | None = None,
    ) -> None:
        validate_episode_kind(episode)
        self.rules, self.player_count, self.episode = resolve_rules(rules), player_count, episode
        self.layout = EncodingLayout(self.rules, player_count)
        self.rng = Random()
        if opponents is None:
            self._opponents = []
        elif isinstance(opponents, str) or not isinstance(opponents, Sequence):
            self._opponents = [opponents] * (player_count - 1)
        elif len(opponents) == player_count - 1:
            self._opponents = list(opponents)
        else:
            raise ValueError(f"expected {player_count - 1} opponents, got {len(opponents)}")

    def build_observation_space(self) -> Any:
        min_values, max_values = np.array(self.layout.min_values), np.array(self.layout.max_values)
        return gymnasium.spaces.Box(min_values, max_values, dtype=np.int16)

    def build_masked_observation_space(self) -> Any:
        return gymnasium.spaces.Dict(
            observation=self.build_observation_space(),
            action_mask=gymnasium.spaces.Box(0, 1, (self.layout.action_count,), np.int8),
        )

    def build_action_space(self) -> Any:
        return gymnasium.spaces.Discrete(self.layout.action_count)

    def set_seed(self, seed: int | None) -> None:
        """Make all later episodes depend only on `seed`. None changes nothing."""
        if seed is not None:
            self.rng.seed(operator.index(seed))

    def create_episode(self, options: dict[str, Any] | None = None) -> Episode:
        """Return an episode in which the agent has a decision. `options` are those of `reset`."""
        options = options or {}
        if "position" in options and "hand" in options:
            raise ValueError("options has both 'position' and 'hand'; put the hand in the position")
        for _ in range(_MAX_REDEAL_COUNT):  # a bot can go out before the agent's first decision
            game = self._create_game(options)
            if self.episode == "hand":
                game.stop_after_hand()
            agent_seat = game.waiting[0] if "position" in options else None
            episode = Episode(self.layout, game, self._create_opponents(agent_seat))
            if not episode.is_over:
                return episode
        raise ValueError(f"the agent had no decision in {_MAX_REDEAL_COUNT} episodes")

    def _create_game(self, options: dict[str, Any]) -> Game:
        if "position" in options:
            position = {"seed": str(self.rng.getrandbits(128))} | options["position"]
            game = Game.from_position(self.rules, position)
            if game.players != self.player_count:
                raise ValueError(f"the position has {game.players} seats, not {self.player_count}")
            return game
        default_hand = self.rng.randint(1, self.rules.hand_count) if self.episode == "hand" else 1
        number = self.rules.for_hand(options.get("hand", default_hand), self.player_count).number
        seed = self.rng.getrandbits(128)
        game = Game(self.rules, self.player_count, seed)
        if number > 1 and game.hand_rules.own_progress:  # ending a hand would advance no seat
            return create_game_at_hand(self.rules, self.player_count, seed, number)
        while game.hand < number:
            game.end_hand()
        return game

    def _create_opponents(self, agent_seat: int | None) -> list[ChooseMove | None]:
        """Seat the opponents in order from the agent's left. Its default seat is random."""
        if not self._opponents:
            return [None] * self.player_count
        if agent_seat is None:
            agent_seat = self.rng.randrange(self.player_count)
        choosers: list[ChooseMove | None] = [None]
        for opponent in self._opponents:
            seed = self.rng.getrandbits(20)
            bot = bots.create(opponent, seed) if isinstance(opponent, str) else opponent
            choosers.append(bot.choose)
        return [choosers[seat - agent_seat] for seat in range(self.player_count)]
