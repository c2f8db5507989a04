"""The network in exact arithmetic, so that it is identical on every platform.

Weights are multiples of `2**-WEIGHT_FRACTION_BITS`, and each layer's results are rounded down to a
multiple of `2**-12`. A float64 then holds every partial sum below `2**21` exactly, so neither the
order of summation nor a fused multiply-add can change a result. NumPy's integer product would be
exact too, but it has no BLAS.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController  # type: ignore[import-untyped]

from mayi.bots.neural.architecture import (
    POINTS_PER_OUTPUT,
    Array,
    compute_action_values,
    embed_inputs,
    unpack_rows,
)

type Layer = NDArray[np.int16]
"""A row of weights for each input, then a row of biases, all times `2**WEIGHT_FRACTION_BITS`."""

WEIGHT_FRACTION_BITS = 10
_ACTIVATION_SCALE = 2.0**12
# On a busy machine, BLAS threads make a small product up to 200 times slower.
_BLAS = ThreadpoolController().select(user_api="blas")


class ExactNetwork:
    """The `Backend` that plays. `layers` is indexed by the names in `architecture`."""

    numpy: Any = np
    dtype: Any = np.float64

    def __init__(self, layers: dict[str, Layer]) -> None:
        self.layers = layers
        self._parameters = {}
        for name, layer in layers.items():
            matrix = layer * (_ACTIVATION_SCALE / 2**WEIGHT_FRACTION_BITS)
            # Column order is faster where NumPy has no BLAS, as in Pyodide.
            self._parameters[name] = np.asfortranarray(matrix[:-1]), matrix[-1]

    def has_layer(self, name: str) -> bool:
        return name in self._parameters

    def apply_layer(self, name: str, inputs: Array) -> Array:
        weights, biases = self._parameters[name]
        outputs = inputs.reshape(-1, len(weights)).dot(weights)
        outputs += biases
        np.floor(outputs, out=outputs)
        outputs *= 1 / _ACTIVATION_SCALE
        return outputs.reshape(*inputs.shape[:-1], -1)

    def evaluate_row(self, row: bytes) -> list[float]:
        """Return each candidate's value in standard points. `row` is as in `features.spec`."""
        inputs = unpack_rows(self, np.frombuffer(row, np.uint8).reshape(1, -1))
        with _BLAS.limit(limits=1):
            outputs = compute_action_values(self, embed_inputs(self, inputs), inputs)
        return [POINTS_PER_OUTPUT * output for output in outputs[0].tolist()]
