"""Choose actions for the actors, and fit the network to their λ-returns.

The value of an action is the critic's value of the position, plus the network's value of the action
minus that of its best one. The critic sees the hidden cards, which takes their luck out of the
error that the network learns from. A decision gets its return when it leaves a window of steps.
"""

from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax  # type: ignore[import-untyped]

from mayi.bots.neural.architecture import POINTS_PER_OUTPUT, Array
from mayi.bots.neural.candidates import MAX_CANDIDATES
from tools.training.actor_pool import CHECKPOINT_STRIDE, GROUP_COUNT, Decisions
from tools.training.game_sampler import CHECKPOINT, EVALUATED, NETWORK_ROLES
from tools.training.imitation import compute_imitation_loss
from tools.training.model import (
    TRAINING_ONLY_STACKS,
    JaxBackend,
    Outputs,
    Parameters,
    compute_outputs,
)
from tools.training.returns import Batch, Steps, compute_returns, sample_batch
from tools.training.teacher import Labels

WINDOW_LENGTH = 64

_OPTIMIZER = optax.contrib.muon(1.0, weight_decay=0.02, consistent_rms=0.2)
_CRITIC_RATE_FACTOR = 2.5  # its targets are less noisy than the differences between actions
_WARMUP_STEP_COUNT = 200
_MIN_AVERAGING_RATE = 1 / 100  # the returns use the average, so a longer one delays the critic
_EXPLORATION_RATE = 0.004  # of a uniformly random action, so that bad moves have a value too
_TEMPERATURE_RANGE = (0.25, 2.0)  # each table's multiple of `Hyperparameters.temperature`
_GREEDY_TEMPERATURE = 1e-4
_OUTLIER_POINTS = 60
_ACTION_LOSS_WEIGHT = 4.0
_GUESS_LOSS_WEIGHT = 3.0


class Hyperparameters(NamedTuple):
    """`temperature`, in standard points, is that of the softmax by which the learner explores.

    `row_count` of each step's decisions are trained on. A teacher's labels count `label_weight`
    times as much as the returns. If `is_network_frozen`, the layers that play do not change.
    """

    learning_rate: float
    td_lambda: float
    temperature: float
    row_count: int
    label_weight: float
    is_network_frozen: bool = False


class _State(NamedTuple):
    """`averaged_parameters`, a moving average, is the network that plays."""

    parameters: Parameters
    averaged_parameters: Parameters
    optimizer_state: Any
    step_count: Array


def _select_values(values: Array, actions: Array) -> Array:
    return (values * jax.nn.one_hot(actions, MAX_CANDIDATES)).sum(1)


def _mask_action_values(outputs: Outputs) -> Array:
    return jnp.where(outputs.is_legal, outputs.action_values, -jnp.inf)


def _sample_step(
    parameters: Parameters,
    checkpoint: Parameters,
    decisions: Decisions,
    temperature: float,
    seed: int,
) -> Steps:
    outputs = compute_outputs(JaxBackend(parameters, needs_gradient=False), decisions.rows)
    values = _mask_action_values(outputs)
    old_backend = JaxBackend(checkpoint, needs_gradient=False)
    old_outputs = compute_outputs(old_backend, decisions.rows[::CHECKPOINT_STRIDE])
    old_values = values.at[::CHECKPOINT_STRIDE].set(_mask_action_values(old_outputs))
    roles = decisions.role_indexes[:, None]
    acting_values = jnp.where(roles == NETWORK_ROLES.index(CHECKPOINT), old_values, values)
    is_greedy = roles == NETWORK_ROLES.index(EVALUATED)
    temperatures = temperature * jnp.geomspace(*_TEMPERATURE_RANGE, len(values))[:, None]
    temperatures = jnp.where(is_greedy, _GREEDY_TEMPERATURE, temperatures / POINTS_PER_OUTPUT)
    uniform_share = jnp.where(is_greedy, 0, _EXPLORATION_RATE)
    probabilities = (1 - uniform_share) * jax.nn.softmax(acting_values / temperatures)
    probabilities += uniform_share * outputs.is_legal / outputs.is_legal.sum(1, keepdims=True)
    actions = jax.random.categorical(jax.random.key(seed), jnp.log(probabilities))
    regrets = values.max(1) - _select_values(outputs.action_values, actions)
    return Steps(
        decisions, actions, probabilities, outputs.critic_value, outputs.critic_value - regrets
    )


@partial(jax.jit, donate_argnames="window")
def _append_step(window: Steps, index: int, *arguments: Any) -> tuple[Steps, Array]:
    step = _sample_step(*arguments)
    window = jax.tree.map(lambda steps, item: steps.at[index].set(item), window, step)
    return window, step.actions


def _compute_error_loss(errors: Array) -> Array:
    """Return the squares, but linear for outliers, so that none dominates a batch."""
    return 2 * optax.huber_loss(errors, delta=_OUTLIER_POINTS / POINTS_PER_OUTPUT)


def _compute_loss(
    parameters: Parameters, batch: Batch, labels: Labels | None, label_weight: float
) -> tuple[Array, Array]:
    (step, returns, weights), freeze = batch, jax.lax.stop_gradient
    outputs = compute_outputs(JaxBackend(parameters), step.decisions.rows)
    # With the gradient centered on the acting policy, an error of the critic favors no action.
    mean_values = (step.probabilities * outputs.action_values).sum(1)
    advantages = _select_values(outputs.action_values, step.actions) - mean_values
    advantages -= freeze(_mask_action_values(outputs).max(1) - mean_values)
    value_loss = weights @ _compute_error_loss(returns - freeze(advantages) - outputs.critic_value)
    action_loss = weights @ _compute_error_loss(returns - step.values - advantages)
    guess_losses = optax.sigmoid_binary_cross_entropy(outputs.guess_logits, outputs.guess_labels)
    guess_loss = weights @ guess_losses.mean((1, 2))
    total_loss = value_loss + _ACTION_LOSS_WEIGHT * action_loss + _GUESS_LOSS_WEIGHT * guess_loss
    if labels is not None:
        label_loss = compute_imitation_loss(parameters, labels)
        total_loss += _ACTION_LOSS_WEIGHT * label_weight * label_loss
    return total_loss, jnp.stack([action_loss, guess_loss])


@partial(jax.jit, static_argnames="row_count")
def _extract_batch(
    window: Steps, oldest_index: int, td_lambda: float, row_count: int, seed: int
) -> Batch:
    indexes = (oldest_index + jnp.arange(WINDOW_LENGTH)) % WINDOW_LENGTH
    returns = compute_returns(jax.tree.map(lambda steps: steps[indexes], window), td_lambda)
    step = jax.tree.map(lambda steps: steps[oldest_index], window)
    return sample_batch(step, returns, row_count, seed)


def _update_state(
    state: _State, gradients: Parameters, learning_rate: float, is_network_frozen: bool = False
) -> _State:
    step_count = state.step_count + 1
    step_size = learning_rate * jnp.minimum(1, step_count / _WARMUP_STEP_COUNT)
    updates, optimizer_state = _OPTIMIZER.update(gradients, state.optimizer_state, state.parameters)
    parameters = {}
    for name, layer in state.parameters.items():
        is_training_only = name.startswith(TRAINING_ONLY_STACKS)
        factor = _CRITIC_RATE_FACTOR if is_training_only else jnp.where(is_network_frozen, 0, 1)
        parameters[name] = optax.tree.add_scale(layer, factor * step_size, updates[name])
    averaging_rate = jnp.maximum(_MIN_AVERAGING_RATE, 20 / (step_count + 19))
    averages = optax.incremental_update(parameters, state.averaged_parameters, averaging_rate)
    return _State(parameters, averages, optimizer_state, step_count)


@partial(jax.jit, donate_argnames="state")
def _train_step(
    state: _State, settings: Hyperparameters, batch: Batch, labels: Labels | None
) -> tuple[_State, Array]:
    gradients, losses = jax.grad(_compute_loss, has_aux=True)(
        state.parameters, batch, labels, settings.label_weight
    )
    state = _update_state(state, gradients, settings.learning_rate, settings.is_network_frozen)
    return state, losses


@partial(jax.jit, donate_argnames="state")
def _imitate_step(state: _State, learning_rate: float, labels: Labels) -> _State:
    gradients = jax.grad(compute_imitation_loss)(state.parameters, labels)
    return _update_state(state, gradients, learning_rate)


class Learner:
    """`checkpoint` plays the seats of that role. `losses` are those of the last training step."""

    def __init__(self, parameters: Parameters, seed: int) -> None:
        state = _State(parameters, parameters, _OPTIMIZER.init(parameters), np.int32(0))
        self._state: _State = jax.tree.map(jnp.array, state)
        self._rng = np.random.default_rng(seed)
        self._windows: dict[int, Steps] = {}
        self._step_counts = [0] * GROUP_COUNT
        self.checkpoint = self.copy_parameters()
        self.losses = jnp.full(2, jnp.nan)

    def copy_parameters(self) -> Parameters:
        """Return the parameters that play."""
        parameters: Parameters = jax.tree.map(jnp.copy, self._state.averaged_parameters)
        return parameters

    def choose_actions(self, group: int, decisions: Decisions, temperature: float) -> Array:
        seed = self._generate_seed()
        arguments = self._state.averaged_parameters, self.checkpoint, decisions, temperature, seed
        if group not in self._windows:
            self._windows[group] = jax.tree.map(
                lambda item: jnp.zeros((WINDOW_LENGTH, *item.shape), item.dtype),
                jax.eval_shape(_sample_step, *arguments),
            )
        index = self._step_counts[group] % WINDOW_LENGTH
        self._windows[group], actions = _append_step(self._windows[group], index, *arguments)
        self._step_counts[group] += 1
        return np.asarray(actions)

    def imitate_labels(self, labels: Labels, learning_rate: float) -> None:
        self._state = _imitate_step(self._state, learning_rate, labels)

    def train_oldest_step(
        self, group: int, settings: Hyperparameters, labels: Labels | None = None
    ) -> None:
        """Start to train on the step that `choose_actions` overwrites next."""
        if self._step_counts[group] < WINDOW_LENGTH:
            return
        window, oldest_index = self._windows[group], self._step_counts[group] % WINDOW_LENGTH
        batch = _extract_batch(
            window, oldest_index, settings.td_lambda, settings.row_count, self._generate_seed()
        )
        self._state, self.losses = _train_step(self._state, settings, batch, labels)

    def _generate_seed(self) -> np.uint32:
        return np.uint32(self._rng.integers(1 << 32))

    def save_state(self, path: Path) -> None:
        np.savez_compressed(path, *jax.tree.leaves(self._state))

    def load_state(self, path: Path) -> None:
        """Restore what `save_state` wrote for the same design."""
        with np.load(path) as archive:
            leaves = [jnp.asarray(archive[f"arr_{index}"]) for index in range(len(archive))]
        self._state = jax.tree.unflatten(jax.tree.structure(self._state), leaves)
        self.checkpoint = self.copy_parameters()
