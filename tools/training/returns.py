"""The λ-returns of a window of steps, and the sample of them on which the network trains."""

from typing import NamedTuple

import jax
import jax.numpy as jnp

from mayi.bots.neural.architecture import POINTS_PER_OUTPUT, Array
from mayi.bots.neural.candidates import MAX_CANDIDATES
from tools.training.actor_pool import Decisions

_MIN_PRIORITY_POINTS = 4  # added to each error, which bounds a sample's weight
_MIN_PRIORITY_DISTANCE = 0.35  # so that the critic also trains where the action was certain


class Steps(NamedTuple):
    """Decisions and their answers. `values` are the critic's, and `action_values` include them."""

    decisions: Decisions
    actions: Array
    probabilities: Array
    values: Array
    action_values: Array


class Batch(NamedTuple):
    """A sum over `step` with `weights` estimates a mean over all the decisions sampled from."""

    step: Steps
    returns: Array
    weights: Array


def compute_returns(window: Steps, td_lambda: float) -> Array:
    """Return the λ-return of each table's first step. The first axis of `window` is time.

    It follows the later decisions of the same seat, up to the end of the hand or the window, and
    corrects for what each of them gave up by exploring.
    """
    seats, later = window.decisions.seats, slice(1, None)
    has_rewards = window.decisions.has_rewards[later]
    ended_count = jnp.cumsum(has_rewards, 0)
    is_own = (seats[later] == seats[0]) & (ended_count == 0)
    own_count = jnp.cumsum(is_own, 0)
    terms = window.values[later] - td_lambda * window.action_values[later]
    total = jnp.where(is_own, td_lambda ** jnp.maximum(own_count - 1, 0) * terms, 0).sum(0)
    rewards = jnp.take_along_axis(window.decisions.rewards[later], seats[:1, :, None], 2)[..., 0]
    reward = jnp.where(has_rewards & (ended_count == 1), rewards, 0).sum(0) / POINTS_PER_OUTPUT
    is_last = is_own & (own_count == own_count[-1])
    last_value = jnp.where(is_last, window.action_values[later], 0).sum(0)
    last_value = jnp.where(own_count[-1] == 0, window.action_values[0], last_value)
    return total + td_lambda ** own_count[-1] * jnp.where(ended_count[-1] > 0, reward, last_value)


def sample_batch(step: Steps, returns: Array, row_count: int, seed: int) -> Batch:
    """Return `row_count` decisions of `step`, which must have more, by priority sampling.

    A priority estimates the size of the decision's gradient: its error, times how far its action
    was from the policy's mean.
    """
    offsets = jax.nn.one_hot(step.actions, MAX_CANDIDATES) - step.probabilities
    priorities = jnp.sqrt(jnp.square(offsets).sum(1) + _MIN_PRIORITY_DISTANCE**2)
    priorities *= abs(returns - step.action_values) + _MIN_PRIORITY_POINTS / POINTS_PER_OUTPUT
    keys = priorities / (1 - jax.random.uniform(jax.random.key(seed), priorities.shape))
    top_keys, indexes = jax.lax.top_k(keys, row_count + 1)
    weights = jnp.maximum(1, top_keys[-1] / priorities) / len(returns)
    batch: Batch = jax.tree.map(lambda items: items[indexes[:-1]], Batch(step, returns, weights))
    return batch
