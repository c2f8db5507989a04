"""A Gymnasium vector environment, whose loops over episodes are compiled."""

from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mayi.encoding.batch import EncodedBatch, apply_actions, encode_episodes
from mayi.encoding.episode import compute_rewards
from mayi.env.config import (
    MASK_DTYPE,
    OBSERVATION_DTYPE,
    EnvironmentConfig,
    EpisodeKind,
    Opponents,
    RulesSource,
    gymnasium,
)

type _Arrays = dict[str, NDArray[Any]]


def _wrap_observations(batch: EncodedBatch) -> _Arrays:
    """Return arrays that share the buffers of `batch`."""
    row_count, layout = len(batch.seats), batch.layout
    return {
        "observation": np.ndarray(
            (row_count, layout.observation_size), OBSERVATION_DTYPE, batch.observations
        ),
        "action_mask": np.ndarray((row_count, layout.action_count), MASK_DTYPE, batch.masks),
    }


class MayIVectorEnv(gymnasium.vector.VectorEnv):  # type: ignore[name-defined,misc]
    """An episode that ends is replaced in the same step, so every row has a legal action."""

    metadata: ClassVar[dict[str, Any]] = {
        "autoreset_mode": gymnasium.vector.AutoresetMode.SAME_STEP
    }

    def __init__(self, env_count: int, config: EnvironmentConfig) -> None:
        if env_count < 1:
            raise ValueError(f"env_count must be at least 1, got {env_count}")
        self._config, self.num_envs = config, env_count
        self.rules, self.layout = config.rules, config.layout
        self.single_observation_space = config.build_masked_observation_space()
        self.single_action_space = config.build_action_space()
        batch_space = gymnasium.vector.utils.batch_space
        self.observation_space = batch_space(self.single_observation_space, env_count)
        self.action_space = batch_space(self.single_action_space, env_count)
        self._all_rows = np.ones(env_count, np.bool_)
        self.reset()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Arrays, _Arrays]:
        """Start every episode. `options` also apply to the episodes that replace these."""
        super().reset(seed=seed)
        self._config.set_seed(seed)
        self.episodes = [self._config.create_episode(options) for _ in range(self.num_envs)]
        self._options = options
        batch = encode_episodes(self.episodes)
        self._acting_seats, seats = bytes(batch.seats), np.frombuffer(batch.seats, np.int8)
        return _wrap_observations(batch), {"seat": seats, "_seat": self._all_rows.copy()}

    def step(
        self, actions: ArrayLike
    ) -> tuple[_Arrays, NDArray[Any], NDArray[np.bool_], NDArray[np.bool_], _Arrays]:
        """Apply one action to each episode. If any is masked, raise IllegalMove and apply none."""
        batch = EncodedBatch(self.layout, self.num_envs)  # new, so the caller may keep the arrays
        ended_indexes = apply_actions(self.episodes, np.asarray(actions).tolist(), batch)
        rewards = np.zeros(self.num_envs)
        seat_rewards = np.zeros((self.num_envs, self._config.player_count))
        terminations = np.zeros(self.num_envs, np.bool_)
        final_observations = {}
        for index in ended_indexes:
            episode = self.episodes[index]
            seat_rewards[index] = compute_rewards(episode.new_results, self._config.player_count)
            rewards[index] = seat_rewards[index, self._acting_seats[index]]
            episode.new_results.clear()
            if episode.is_over:
                terminations[index] = True
                arrays = _wrap_observations(encode_episodes([episode]))
                final_observations[index] = {name: rows[0] for name, rows in arrays.items()}
                self.episodes[index] = self._config.create_episode(self._options)
                batch.write_row(index, self.episodes[index])
        self._acting_seats = bytes(batch.seats)
        info: dict[str, Any] = {
            "seat": np.frombuffer(batch.seats, np.int8),
            "rewards": seat_rewards,
            # By Gymnasium's convention, `_KEY` says which rows have a value for `KEY`.
            "_seat": self._all_rows.copy(),
            "_rewards": self._all_rows.copy(),
        }
        if final_observations:
            rows = np.array([final_observations.get(index) for index in range(self.num_envs)])
            info |= {"final_obs": rows, "_final_obs": terminations.copy()}
            info |= {"final_info": {}, "_final_info": terminations.copy()}
        truncations = np.zeros(self.num_envs, np.bool_)
        return _wrap_observations(batch), rewards, terminations, truncations, info


def make_vector_env(
    env_count: int,
    rules: RulesSource = "may-i",
    players: int = 4,
    opponents: Opponents | None = None,
    episode: EpisodeKind = "game",
) -> MayIVectorEnv:
    """Return `env_count` environments. Without `opponents`, the caller plays every seat."""
    return MayIVectorEnv(env_count, EnvironmentConfig(rules, players, episode, opponents))
