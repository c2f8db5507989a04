"""The critic: a seat's expected result, given every tracked hand. Only training uses it."""

import jax.numpy as jnp

from mayi.bots.features import spec
from mayi.bots.neural.architecture import (
    Array,
    Backend,
    Embedding,
    Inputs,
    unpack_planes,
    unpack_values,
)
from tools.training.hidden_inputs import HIDDEN_PLANE_COUNT, ROW_SIZE

_POOLING_DIVISOR = 8  # about the number of cards in a plane


def unpack_hidden_inputs(backend: Backend, rows: Array) -> tuple[Array, Array]:
    """Return the planes, as (rows, opponents, planes, cards), and the features."""
    opponents = rows[:, ROW_SIZE:].reshape(len(rows), spec.TRACKED_OPPONENT_COUNT, -1)
    plane_size = spec.PLANE_SIZE * HIDDEN_PLANE_COUNT
    features = unpack_values(backend, opponents[..., plane_size:])
    return unpack_planes(backend, opponents[..., :plane_size]), features.reshape(len(rows), -1)


def compute_critic_value(
    backend: Backend, inputs: Inputs, embedding: Embedding, planes: Array, features: Array
) -> Array:
    """Return a value from what the seat sees, plus a correction from `unpack_hidden_inputs`."""
    planes = planes.reshape(len(planes), -1, spec.NATURAL_CARD_COUNT)
    # Each plane sums its cards' vectors, and counts the cards that it shares with each other plane.
    sums = jnp.concatenate([planes @ embedding.cards, planes @ planes.swapaxes(1, 2)], -1)
    sums = backend.apply_layer("critic.sums", sums / _POOLING_DIVISOR).reshape(len(planes), -1)
    hidden = jnp.concatenate([inputs.features, features, embedding.table, sums], -1)
    for name in ("critic.first", "critic.second"):
        hidden = jnp.maximum(backend.apply_layer(name, hidden), 0)
    public_hidden = jnp.maximum(backend.apply_layer("value.hidden", embedding.table), 0)
    public_value = backend.apply_layer("value.output", public_hidden)
    return (public_value + backend.apply_layer("critic.output", hidden))[:, 0]
