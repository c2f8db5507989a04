"""The network under training: the part that plays, a critic that sees every card, and a guesser."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from mayi.bots.features import spec
from mayi.bots.neural import architecture
from mayi.bots.neural.architecture import Array, Backend
from mayi.bots.neural.network import WEIGHT_FRACTION_BITS, ExactNetwork
from tools.training.critic import compute_critic_value, unpack_hidden_inputs
from tools.training.hidden_inputs import GUESSED_PLANE_COUNT, ROW_SIZE, TRAINING_ROW_SIZE

type Parameters = dict[str, tuple[Array, Array]]
"""The weights and the biases of each layer."""

TRAINING_ONLY_STACKS = ("critic", "value", "guess")
_GUESS_COUNT = spec.TRACKED_OPPONENT_COUNT * GUESSED_PLANE_COUNT
_INITIAL_OUTPUT_SCALE = 0.1


@dataclass(frozen=True)
class Design:
    """`card_width` must be at least three times `architecture.SHARED_WIDTH`."""

    card_width: int
    table_width: int
    block_count: int
    move_width: int
    critic_width: int


class Outputs(NamedTuple):
    """Values are in units of `POINTS_PER_OUTPUT`. `guess_logits` predict `guess_labels`."""

    action_values: Array
    is_legal: Array
    critic_value: Array
    guess_logits: Array
    guess_labels: Array


class JaxBackend:
    """A CPU evaluates the network faster in bfloat16, but computes its gradient slower."""

    numpy: Any = jnp

    def __init__(self, parameters: Parameters, needs_gradient: bool = True) -> None:
        self.parameters = parameters
        is_full_precision = needs_gradient and jax.default_backend() == "cpu"
        self.dtype: Any = jnp.float32 if is_full_precision else jnp.bfloat16

    def has_layer(self, name: str) -> bool:
        return name in self.parameters

    def apply_layer(self, name: str, inputs: Array) -> Array:
        weights, biases = self.parameters[name]
        if weights.shape[1] == 1:  # close values must stay apart, so these have full precision
            return (inputs * weights[:, 0]).sum(-1, keepdims=True) + biases
        return inputs @ weights.astype(self.dtype) + biases.astype(self.dtype)


class _InitializingBackend(JaxBackend):
    """Creates each layer of `design` at its first use, when its input count is known."""

    def __init__(self, design: Design, seed: int) -> None:
        super().__init__({})
        self._design, self._rng = design, np.random.default_rng(seed)

    def has_layer(self, name: str) -> bool:
        return int(name.split(".")[1]) < self._design.block_count

    def apply_layer(self, name: str, inputs: Array) -> Array:
        kind = name.rpartition(".")[2] if name.startswith("trunk") else name
        input_count, design = inputs.shape[-1], self._design
        output_count = {
            **dict.fromkeys(["cards", "card_output", "value.hidden"], design.card_width),
            **dict.fromkeys(["card_hidden", "card_context"], 2 * design.card_width),
            **dict.fromkeys(["features", "table_output"], design.table_width),
            "table_hidden": 2 * design.table_width,
            **dict.fromkeys(["move.first", "move.context"], design.move_width),
            "move.second": design.move_width // 4,
            "critic.sums": architecture.SHARED_WIDTH,
            "critic.first": design.critic_width,
            "critic.second": design.critic_width // 2,
            **dict.fromkeys(["move.output", "value.output", "critic.output"], 1),
            "guess": _GUESS_COUNT,
        }[kind]
        is_output = kind.endswith(("output", "guess"))
        scale = (_INITIAL_OUTPUT_SCALE if is_output else 1) / input_count**0.5
        weights = self._rng.normal(0, scale, (input_count, output_count)).astype(np.float32)
        self.parameters[name] = weights, np.zeros(output_count, np.float32)
        return super().apply_layer(name, inputs)


def initialize_parameters(design: Design, seed: int) -> Parameters:
    backend = _InitializingBackend(design, seed)
    jax.eval_shape(
        lambda: compute_outputs(backend, jnp.zeros((1, TRAINING_ROW_SIZE // 4), "uint32"))
    )
    return backend.parameters


def compute_outputs(backend: Backend, words: Array) -> Outputs:
    """`words` are the rows of `Decisions`."""
    rows = jax.lax.bitcast_convert_type(words, jnp.uint8).reshape(len(words), -1)
    inputs = architecture.unpack_rows(backend, rows[:, :ROW_SIZE])
    embedding = architecture.embed_inputs(backend, inputs)
    planes, features = unpack_hidden_inputs(backend, rows)
    guess_labels = planes[:, :, :GUESSED_PLANE_COUNT].reshape(len(rows), _GUESS_COUNT, -1)
    return Outputs(
        action_values=architecture.compute_action_values(backend, embedding, inputs),
        is_legal=inputs.is_legal,
        critic_value=compute_critic_value(backend, inputs, embedding, planes, features),
        guess_logits=backend.apply_layer("guess", embedding.cards).astype(jnp.float32),
        guess_labels=guess_labels.swapaxes(1, 2).astype(jnp.float32),
    )


def export_network(parameters: Parameters) -> ExactNetwork:
    """Return the layers that play, rounded to the precision of a weights file."""
    return ExactNetwork(
        {
            name: np.rint(np.vstack(arrays) * 2**WEIGHT_FRACTION_BITS).astype(np.int16)
            for name, arrays in parameters.items()
            if not name.startswith(TRAINING_ONLY_STACKS)
        }
    )


def import_network(network: ExactNetwork, parameters: Parameters) -> Parameters:
    """Return `parameters`, changed to play as `network` does. They may have more blocks than it.

    Raise ValueError if one of its layers is missing from `parameters`, or has another shape.
    """
    imported = dict(parameters)
    for name, (weights, biases) in parameters.items():
        if name.startswith("trunk") and name.endswith("output"):  # so a new block has no effect
            imported[name] = np.zeros_like(weights), biases
    for name, layer in network.layers.items():
        if name not in parameters or layer[:-1].shape != parameters[name][0].shape:
            raise ValueError(f"the design has no layer {name} of shape {layer[:-1].shape}")
        matrix = layer.astype(np.float32) / 2**WEIGHT_FRACTION_BITS
        imported[name] = matrix[:-1], matrix[-1]
    return imported
