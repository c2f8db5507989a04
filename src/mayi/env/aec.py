"""The PettingZoo agent-environment cycle (AEC) adapter around `Game` and `mayi.encoding`."""

import operator
from typing import Any, ClassVar, Literal

import numpy as np
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from mayi import Move, View
from mayi.encoding import ActionState
from mayi.encoding.episode import compute_rewards
from mayi.engine import parse_move
from mayi.env.config import (
    MASK_DTYPE,
    EnvironmentConfig,
    EpisodeKind,
    RulesSource,
    build_action_mask,
    build_observation,
)


class MayIEnv(AECEnv):  # type: ignore[misc]
    """An environment whose episode is a whole game or one hand.

    `rules` is a Rules, a preset's name or the path of a rule file. The constructor raises
    RulesError if they are invalid or do not allow `players` players, and ValueError for an unknown
    `episode` or `render_mode`.

    `step` validates actions itself, so PettingZoo's wrappers, which are slow, are not required.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "may_i_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }
    _acting_agent: str  # differs from `agent_selection` only while terminated agents are removed
    _has_rewards: bool  # whether the previous step filled `rewards`, which must then be cleared

    def __init__(
        self,
        rules: RulesSource = "may-i",
        players: int = 4,
        episode: EpisodeKind = "game",
        render_mode: Literal["ansi", "human"] | None = None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, got {render_mode!r}")
        self._config = config = EnvironmentConfig(rules, players, episode)
        self.episode, self.render_mode = episode, render_mode
        self.rules, self.layout = config.rules, config.layout
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.observation_spaces = {
            agent: config.build_masked_observation_space() for agent in self.possible_agents
        }
        self.action_spaces = {agent: config.build_action_space() for agent in self.possible_agents}
        self.reset()

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start an episode. `seed` determines it and all later episodes that are given no seed.

        `options={"hand": 3}` starts at hand 3; RulesError is raised if there is no such hand. By
        default a game starts at hand 1, and a one-hand episode at a random hand.
        `options={"position": {...}}` starts from a position.
        """
        self._config.set_seed(seed)
        self._episode = self._config.create_episode(options)
        self.game = self._episode.game
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._has_rewards = False
        self._select_acting_agent()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """Return the observation and the action mask, which is all 0 unless `agent` is to act."""
        if agent == self._acting_agent:
            state = self._episode.state
            action_mask = build_action_mask(state)
        else:
            state = ActionState(self.layout, self.game, self.possible_agents.index(agent))
            action_mask = np.zeros(self.layout.action_count, MASK_DTYPE)
        observation = build_observation(state, self._episode.totals, self.game.get_last_hand())
        return {"observation": observation, "action_mask": action_mask}

    def step(self, action: int | None) -> None:
        """Apply `action` for the selected agent. It must be None if that agent has terminated.

        Raise IllegalMove if `action` is masked, and ValueError if it is out of range or an
        unexpected None. The environment is then unchanged.
        """
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"action must not be None, because {agent} has not terminated")
        episode = self._episode
        episode.apply_action(operator.index(action))
        self._cumulative_rewards[agent] = 0.0
        if self._has_rewards:
            self._clear_rewards()
            self._has_rewards = False
        if episode.new_results:
            self._assign_rewards()
        if episode.is_over:
            self.terminations = dict.fromkeys(self.agents, True)
        self._select_acting_agent()
        if self.render_mode == "human" and not episode.state.is_move_started():
            self.render()

    def _select_acting_agent(self) -> None:
        seat = self._episode.state.seat
        self.agent_selection = self._acting_agent = self.possible_agents[seat]

    def _assign_rewards(self) -> None:
        result = self._episode.new_results.pop()
        rewards = compute_rewards([result], len(self.agents))
        for agent, reward, points in zip(self.agents, rewards, result.points, strict=True):
            self.rewards[agent] = reward
            self.infos[agent] = {"hand": result.hand, "points": points}
        self._accumulate_rewards()
        self._has_rewards = True

    def view(self, agent: str) -> View:
        """Return the View that a bot in the seat of `agent` would receive."""
        return self.game.view(self.possible_agents.index(agent))

    def actions_for(self, move: Move | str) -> list[int]:
        """Return the actions by which the selected agent plays `move`, or raise IllegalMove."""
        parsed_move = parse_move(move) if isinstance(move, str) else move
        return self._episode.state.list_move_actions(parsed_move)

    def render(self) -> str | None:
        """Return (mode "ansi") or print (mode "human") the table, including the hidden cards."""
        if self.render_mode == "human":
            print(self.game, end="\n\n")
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Do nothing. PettingZoo requires `close` in an environment that defines `render`."""
