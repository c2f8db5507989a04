"""The expert's exact network and its weights file."""

import subprocess
import sys

import numpy as np
import pytest

from mayi import Game, Rules
from mayi.bots.neural.expert import ExpertBot
from mayi.bots.neural.forced_moves import find_forced_move
from mayi.bots.neural.network import ExactNetwork
from mayi.bots.neural.weights import (
    DEFAULT_WEIGHTS_PATH,
    load_default_network,
    load_network,
    save_network,
)
from tests.support.positions import build_position, iterate_decisions


class ShuffledNetwork(ExactNetwork):
    """Sums each layer's products in another order, as another BLAS would."""

    def __init__(self, layers):
        rng = np.random.default_rng(0)
        self._orders = {name: rng.permutation(len(layer) - 1) for name, layer in layers.items()}
        super().__init__({name: layer[[*self._orders[name], -1]] for name, layer in layers.items()})

    def apply_layer(self, name, inputs):
        return super().apply_layer(name, inputs[..., self._orders[name]])


@pytest.mark.parametrize(("preset", "player_count"), [("may-i", 8), ("kalooki", 4)])
def test_losses_do_not_depend_on_the_order_of_summation(preset, player_count):
    decisions = iterate_decisions(Game(Rules.preset(preset), player_count, 0), ["random"])
    views = [view for _, (view, _) in zip(range(300), decisions, strict=False)]
    expert, shuffled = (
        ExpertBot(),
        ExpertBot(network=ShuffledNetwork(load_default_network().layers)),
    )
    open_views = [view for view in views[::3] if find_forced_move(view) is None]
    assert len(open_views) > 30
    for view in open_views:
        assert shuffled.rank_moves(view) == expert.rank_moves(view)


def test_exchanging_two_suits_changes_no_loss():
    def rank_discards(exchange):
        hands = ["4H 5H 7H 9S 9D KC QD 2S 3S JH 6C", "AS 3H 5D", "AD 3C 5S"]
        hands = [hand.translate(exchange) for hand in hands]
        game = build_position(hands, hand=2, phase="play", discards="8H".translate(exchange))
        ranking = ExpertBot().rank_moves(game.view(0))
        return {str(move).translate(exchange): loss for loss, move in ranking}

    losses = rank_discards({})
    assert len(set(losses.values())) > 5
    assert rank_discards(str.maketrans("HC", "CH")) == losses


def test_saved_network_loads_unchanged(tmp_path):
    save_network(load_default_network(), tmp_path / "weights.npz")
    loaded = load_network(tmp_path / "weights.npz")
    np.testing.assert_equal(loaded.layers, load_default_network().layers)


def test_weights_for_other_features_are_rejected(tmp_path):
    with np.load(DEFAULT_WEIGHTS_PATH) as archive:
        np.savez(tmp_path / "weights.npz", **{**archive, "feature_version": 1})
    with pytest.raises(ValueError, match="has feature_version 1"):
        load_network(tmp_path / "weights.npz")


def test_numpy_is_imported_only_when_an_expert_is_created():
    script = """
import sys
import mayi.service.api_dispatcher, mayi.service.jobs
print("numpy" in sys.modules)
mayi.bots.create("expert")
print("numpy" in sys.modules)
"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert output.split() == ["False", "True"]
