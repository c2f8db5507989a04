"""The loss between the network's action values and a teacher's."""

import jax
import jax.numpy as jnp

from mayi.bots.neural.architecture import POINTS_PER_OUTPUT, Array
from tools.training.model import JaxBackend, Parameters, compute_outputs
from tools.training.teacher import Labels

# The first temperature, in standard points, orders the good moves. The second prices the bad ones.
_WEIGHT_BY_TEMPERATURE = {0.8: 1.0, 4.0: 0.05}
_ABSENT_VALUE = -1e4


def compute_imitation_loss(parameters: Parameters, labels: Labels) -> Array:
    """Return KL divergences between softmax policies, scaled to match a squared error in values."""
    is_labelled = ~jnp.isnan(labels.values)
    expected = jnp.where(is_labelled, labels.values / POINTS_PER_OUTPUT, _ABSENT_VALUE)
    values = compute_outputs(JaxBackend(parameters), labels.rows).action_values
    values = jnp.where(is_labelled, values, _ABSENT_VALUE)
    loss = jnp.zeros(())
    for points, weight in _WEIGHT_BY_TEMPERATURE.items():
        temperature = points / POINTS_PER_OUTPUT
        log_targets = jax.nn.log_softmax(expected / temperature)
        terms = jnp.exp(log_targets) * (log_targets - jax.nn.log_softmax(values / temperature))
        loss += weight * 2 * temperature**2 * terms.sum(1).mean()
    return loss
