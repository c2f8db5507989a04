"""The weights file of the expert's network. `tools/train_expert.py` writes it.

It is a NumPy archive with `feature_version` and an array for each layer.
"""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from mayi.bots.features.spec import FEATURE_VERSION
from mayi.bots.neural.network import ExactNetwork

DEFAULT_WEIGHTS_PATH = Path(__file__).with_name("weights.npz")


def save_network(network: ExactNetwork, path: Path) -> None:
    """Write `network`, which must be for the current features, to `path`."""
    arrays: dict[str, Any] = {"feature_version": FEATURE_VERSION, **network.layers}
    np.savez_compressed(path, **arrays)


def load_feature_arrays(path: Path) -> dict[str, Any]:
    """Return the arrays in `path`. Raise ValueError if its `feature_version` is not current."""
    with np.load(path) as archive:
        arrays = dict(archive)
    version = int(arrays.pop("feature_version"))
    if version != FEATURE_VERSION:
        raise ValueError(f"{path} has feature_version {version}, not {FEATURE_VERSION}")
    return arrays


def load_network(path: Path) -> ExactNetwork:
    """Return the network in `path`. Raise ValueError if it is for other features."""
    return ExactNetwork(load_feature_arrays(path))


@cache
def load_default_network() -> ExactNetwork:
    """Return the network that ships with the package."""
    return load_network(DEFAULT_WEIGHTS_PATH)
