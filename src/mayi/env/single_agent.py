"""A Gymnasium environment: one agent against bots."""

import operator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mayi import Game
from mayi.encoding.episode import compute_rewards
from mayi.env.config import (
    EnvironmentConfig,
    EpisodeKind,
    Opponents,
    RulesSource,
    build_action_mask,
    build_observation,
    gymnasium,
)

MASKED_ACTION_REWARD = -1000.0

type _Info = dict[str, Any]


class MayIGymEnv(gymnasium.Env):  # type: ignore[name-defined,misc]
    """Gymnasium requires every action to be accepted, so a masked one ends the episode."""

    def __init__(self, config: EnvironmentConfig) -> None:
        self._config = config
        self.rules, self.layout = config.rules, config.layout
        self.observation_space = config.build_observation_space()
        self.action_space = config.build_action_space()
        self._episode = config.create_episode()

    @property
    def game(self) -> Game:
        return self._episode.game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], _Info]:
        """Start an episode. `options` may have a "hand" number or a "position"."""
        super().reset(seed=seed)
        self._config.set_seed(seed)
        self._episode = self._config.create_episode(options)
        return self._observe_episode()

    def step(self, action: int) -> tuple[NDArray[Any], float, bool, bool, _Info]:
        """Apply `action`, and play the bots' moves until the agent's next decision."""
        episode, action = self._episode, operator.index(action)
        if not episode.state.is_action_legal(action):
            observation, info = self._observe_episode()
            info["masked_action"] = self.layout.name(action)
            return observation, MASKED_ACTION_REWARD, True, False, info
        episode.apply_action(action)
        reward = 0.0
        if episode.new_results:
            rewards = compute_rewards(episode.new_results, self._config.player_count)
            reward = rewards[episode.state.seat]
            episode.new_results.clear()
        observation, info = self._observe_episode()
        return observation, reward, episode.is_over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return whether each action is legal. sb3-contrib's MaskablePPO calls this name."""
        return build_action_mask(self._episode.state).view(np.bool_)

    def _observe_episode(self) -> tuple[NDArray[Any], _Info]:
        state = self._episode.state
        observation = build_observation(state, self._episode.totals, self.game.get_last_hand())
        return observation, {"seat": state.seat}


def make_gym_env(
    rules: RulesSource = "may-i",
    players: int = 4,
    opponents: Opponents = "steady",
    episode: EpisodeKind = "game",
) -> MayIGymEnv:
    """Return an environment for one agent. `opponents` is one bot or name for all, or one each."""
    return MayIGymEnv(EnvironmentConfig(rules, players, episode, opponents))
