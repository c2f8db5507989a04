"""Seat a trained policy as a bot."""

import operator
from collections.abc import Callable
from functools import lru_cache
from typing import Any, SupportsIndex

from numpy.typing import NDArray

from mayi import Game, Move, View
from mayi.encoding import ActionState, EncodingLayout
from mayi.env.config import EpisodeKind, build_action_mask, build_observation, validate_episode_kind

_get_layout = lru_cache(maxsize=16)(EncodingLayout)


class PolicyBot:
    """A bot that calls `policy(observation, action_mask)` until the actions make a move.

    `episode` is what the policy was trained on. With "hand", each hand is shown to it as a one-hand
    episode would be: the last hand, with totals of 0.
    """

    def __init__(
        self,
        policy: Callable[[NDArray[Any], NDArray[Any]], SupportsIndex],
        episode: EpisodeKind = "game",
    ) -> None:
        validate_episode_kind(episode)
        self.policy, self.episode = policy, episode

    def choose(self, view: View) -> Move:
        """Raise IllegalMove if the policy returns a masked action."""
        if self.episode == "hand":
            totals, last_hand = [0] * view.players, view.hand
        else:
            totals, last_hand = view.totals, view.last_hand
        game = Game.from_view(view, seed=0)  # the encoding does not depend on the sampled cards
        layout = _get_layout(view.rules, view.players)
        state: Move | ActionState = ActionState(layout, game, view.seat)
        while isinstance(state, ActionState):
            observation = build_observation(state, totals, last_hand)
            action = self.policy(observation, build_action_mask(state))
            state = state.apply_action(operator.index(action))
        return state
