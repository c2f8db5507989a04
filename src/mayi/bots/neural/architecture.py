"""The network's forward pass, which runs on NumPy for play and on JAX for training.

It keeps a vector for each natural card and one for the table. In each block the table reads sums
over the cards; then each card reads the table, its neighbors in a run, its rank and its suit. All
cards share their weights, so the four suits are treated alike. Each candidate move then reads the
table, sums over its own planes, and the hand that it leaves. The weights decide every size.
"""

from typing import Any, NamedTuple, Protocol

from mayi.bots.features import spec

type Array = Any
"""A NumPy or JAX array. The first axis is the batch."""

POINTS_PER_OUTPUT = 10
"""The standard points that an output of 1.0 represents."""

SHARED_WIDTH = 16
"""The number of a card's channels that its neighbors read, and that its rank and suit read."""

_SUIT_COUNT, _RANK_COUNT = 4, 13
_RUN_RADIUS = 3  # a card reads this many ranks on each side, and the ace follows the king
_NEIGHBOR_STARTS = [start for start in range(2 * _RUN_RADIUS + 1) if start != _RUN_RADIUS]


class Backend(Protocol):
    """`numpy` is the array module. `apply_layer` is an affine map of the last axis."""

    numpy: Any
    dtype: Any

    def has_layer(self, name: str) -> bool: ...

    def apply_layer(self, name: str, inputs: Array) -> Array: ...


class Inputs(NamedTuple):
    """A batch of rows as numbers. `is_legal` is indexed by candidate."""

    cards: Array
    features: Array
    pooling_weights: Array
    candidate_planes: Array
    candidate_features: Array
    is_legal: Array


class Embedding(NamedTuple):
    cards: Array
    table: Array


def unpack_planes(backend: Backend, packed: Array) -> Array:
    """Return the planes in the last axis of `packed`, with the shape (..., planes, cards)."""
    planes = packed.reshape(*packed.shape[:-1], -1, spec.PLANE_SIZE)
    bits = backend.numpy.unpackbits(planes, axis=-1, bitorder="little")
    return bits[..., : spec.NATURAL_CARD_COUNT].astype(backend.dtype)


def unpack_values(backend: Backend, packed: Array) -> Array:
    return packed.astype(backend.dtype) / spec.UNIT


def unpack_rows(backend: Backend, rows: Array) -> Inputs:
    """Unpack `rows`, which are bytes in the layout of `spec`."""
    xp, row_count = backend.numpy, len(rows)
    planes = unpack_planes(backend, rows[:, : spec.CARD_VALUES_OFFSET])
    values = unpack_values(backend, rows[:, spec.CARD_VALUES_OFFSET : spec.FEATURES_OFFSET])
    values = values.reshape(row_count, spec.CARD_VALUE_COUNT, -1)
    ranks = xp.tile(xp.eye(_RANK_COUNT, dtype=backend.dtype), (row_count, 1, _SUIT_COUNT))
    bias = xp.ones_like(values[:, :1])
    pooling_weights = [
        planes[:, spec.HELD_PLANE_INDEX] / 8,
        planes[:, spec.TOP_PLANE_INDEX],
        values[:, spec.DRAWABLE_VALUE_INDEX] / 16,
    ]
    candidates = rows[:, spec.CANDIDATES_OFFSET :].reshape(row_count, -1, spec.CANDIDATE_SIZE)
    plane_size = spec.PLANE_SIZE * spec.CANDIDATE_PLANE_COUNT
    return Inputs(
        cards=xp.concatenate([planes, values, ranks, bias], 1).swapaxes(1, 2),
        features=unpack_values(backend, rows[:, spec.FEATURES_OFFSET : spec.CANDIDATES_OFFSET]),
        pooling_weights=xp.stack(pooling_weights, 1),
        candidate_planes=unpack_planes(backend, candidates[..., :plane_size]),
        candidate_features=unpack_values(backend, candidates[..., plane_size:]),
        is_legal=candidates.any(-1),
    )


def embed_inputs(backend: Backend, inputs: Inputs) -> Embedding:
    table = backend.numpy.maximum(backend.apply_layer("features", inputs.features), 0)
    embedding = Embedding(backend.apply_layer("cards", inputs.cards), table)
    return _apply_blocks(backend, embedding, inputs)


def _apply_blocks(backend: Backend, embedding: Embedding, inputs: Inputs) -> Embedding:
    """Apply the residual blocks. The last one updates only the table."""
    xp, (cards, table), index = backend.numpy, embedding, 0
    while True:
        block = f"trunk.{index}"
        sums = (inputs.pooling_weights @ cards).reshape(len(cards), -1)
        hidden = backend.apply_layer(f"{block}.table_hidden", xp.concatenate([table, sums], -1))
        table = table + backend.apply_layer(f"{block}.table_output", xp.maximum(hidden, 0))
        if not backend.has_layer(f"{block}.card_hidden"):
            return Embedding(cards, table)
        hidden = backend.apply_layer(f"{block}.card_hidden", _gather_neighbors(xp, cards))
        hidden = hidden + backend.apply_layer(f"{block}.card_context", table)[:, None]
        cards = cards + backend.apply_layer(f"{block}.card_output", xp.maximum(hidden, 0))
        index += 1


def _gather_neighbors(xp: Any, cards: Array) -> Array:
    """Return each card's vector, followed by what it reads of the other cards."""
    grid = cards.reshape(len(cards), _SUIT_COUNT, _RANK_COUNT, -1)
    for_runs, for_rank, for_suit = (
        grid[..., index * SHARED_WIDTH : (index + 1) * SHARED_WIDTH] for index in range(3)
    )
    wrapped = xp.concatenate(
        [for_runs[:, :, -_RUN_RADIUS:], for_runs, for_runs[:, :, :_RUN_RADIUS]], 2
    )
    parts = [grid, *(wrapped[:, :, start : start + _RANK_COUNT] for start in _NEIGHBOR_STARTS)]
    parts.append((for_rank.sum(1, keepdims=True) / 2).repeat(_SUIT_COUNT, 1))
    parts.append((for_suit.sum(2, keepdims=True) / 8).repeat(_RANK_COUNT, 2))
    return xp.concatenate(parts, -1).reshape(len(cards), spec.NATURAL_CARD_COUNT, -1)


def compute_action_values(backend: Backend, embedding: Embedding, inputs: Inputs) -> Array:
    """Return a value for each candidate. Higher is better, and only differences have a meaning."""
    xp, (cards, table), row_count = backend.numpy, embedding, len(embedding.cards)
    planes = inputs.candidate_planes.reshape(row_count, -1, spec.NATURAL_CARD_COUNT)
    sums = (planes @ cards).reshape(*inputs.is_legal.shape, -1) / 4
    candidates = xp.concatenate([sums, inputs.candidate_features], -1)
    context = backend.apply_layer("move.context", xp.concatenate([table, inputs.features], -1))
    first = xp.maximum(backend.apply_layer("move.first", candidates) + context[:, None], 0)
    second = xp.maximum(backend.apply_layer("move.second", first), 0)
    return backend.apply_layer("move.output", xp.concatenate([first, second], -1))[..., 0]
