"""The λ-returns, and the priority sample of them."""

import jax
import numpy as np

from mayi.bots.neural.architecture import POINTS_PER_OUTPUT
from mayi.bots.neural.candidates import MAX_CANDIDATES
from tools.training.actor_pool import Decisions
from tools.training.returns import Steps, compute_returns, sample_batch


def test_returns_equal_the_recursive_definition():
    rng, shape = np.random.default_rng(0), (24, 100)
    seats, has_rewards = rng.integers(6, size=shape), rng.random(shape) < 0.05
    rewards, (values, action_values) = rng.normal(0, 30, (*shape, 6)), rng.normal(size=(2, *shape))

    def compute_return(step, table):
        for later in range(step + 1, len(seats)):
            if has_rewards[later, table]:
                return rewards[later, table, seats[0, table]] / POINTS_PER_OUTPUT
            if seats[later, table] == seats[0, table]:
                error = compute_return(later, table) - action_values[later, table]
                return values[later, table] + 0.8 * error
        return action_values[step, table]

    decisions = Decisions(None, seats, None, has_rewards, rewards)
    returns = jax.jit(compute_returns)(Steps(decisions, None, None, values, action_values), 0.8)
    np.testing.assert_allclose(
        returns, [compute_return(0, table) for table in range(100)], atol=1e-4
    )


def test_sample_prefers_large_errors_and_its_weights_remove_that_bias():
    rng, indexes = np.random.default_rng(0), np.arange(30)
    probabilities = rng.dirichlet(np.full(MAX_CANDIDATES, 0.05), len(indexes))
    step = Steps(indexes, probabilities.argmax(1), probabilities, 0 * indexes, 0 * indexes)
    returns = np.where(indexes < 5, 10.0, 0.5)
    sample_batches = jax.jit(jax.vmap(sample_batch, (None, None, None, 0)), static_argnums=2)
    batches = sample_batches(step, returns, 10, np.arange(4000))
    sampled_indexes = np.ravel(batches.step.decisions)
    np.testing.assert_array_equal(np.ravel(batches.returns), returns[sampled_indexes])
    counts = np.bincount(sampled_indexes)
    assert counts[:5].min() > 2 * counts[5:].max()
    mean_weights = np.bincount(sampled_indexes, np.ravel(batches.weights)) / 4000
    np.testing.assert_allclose(mean_weights, 1 / len(indexes), rtol=0.2)
