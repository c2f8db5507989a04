"""Labels from a teacher, and their imitation."""

import sys

import jax
import numpy as np
import pytest

from mayi import COMPILED
from mayi.bots.neural.weights import load_network
from tools import train_expert
from tools.training.hidden_inputs import ROW_SIZE
from tools.training.imitation import compute_imitation_loss
from tools.training.model import Design, JaxBackend, compute_outputs, initialize_parameters
from tools.training.teacher import Labels, load_labels

pytestmark = pytest.mark.skipif(not COMPILED, reason="one build is enough for these slow tests")


@pytest.fixture(scope="module")
def labels_path(tmp_path_factory):
    path = tmp_path_factory.mktemp("teacher") / "labels"
    train_expert.main(["--jobs", "1", "label", sys.executable, str(path), "--decisions", "100"])
    return path


def test_labels_price_two_or_more_actions_against_the_best(labels_path):
    values = load_labels(labels_path).values
    assert len(values) == 100
    assert (np.isfinite(values).sum(1) > 1).all()
    assert np.median(np.nanmax(values, 1)) == 0 > np.median(np.nanmin(values, 1))


def test_labels_for_other_features_are_rejected(labels_path, tmp_path):
    with np.load(labels_path) as archive:
        np.savez(tmp_path / "labels.npz", **{**archive, "feature_version": 1})
    with pytest.raises(ValueError, match="has feature_version 1"):
        load_labels(tmp_path / "labels.npz")


def test_loss_depends_only_on_differences_between_labelled_actions(labels_path):
    labels, parameters = (
        load_labels(labels_path),
        initialize_parameters(Design(48, 16, 0, 16, 8), 0),
    )
    outputs = compute_outputs(JaxBackend(parameters), labels.rows)
    own_values = np.where(np.isnan(labels.values), np.nan, 10 * outputs.action_values + 7)
    compute_loss = jax.jit(compute_imitation_loss)
    assert compute_loss(parameters, Labels(labels.rows, own_values)) == pytest.approx(0, abs=1e-6)
    assert compute_loss(parameters, labels) > 1e-3


def test_training_with_labels_learns_the_teachers_moves(labels_path, tmp_path):
    options = "--tables 4 --design 48 16 0 32 8 --decisions 600 --imitation-steps 300".split()
    train_expert.main(
        ["--jobs", "1", "train", str(tmp_path), "--labels", str(labels_path), *options]
    )
    network, losses = load_network(tmp_path / "weights-600.npz"), []
    for row, expected in zip(*load_labels(labels_path), strict=True):
        values = np.array(network.evaluate_row(row.tobytes()[:ROW_SIZE]))
        losses.append(-expected[np.nanargmax(values + 0 * expected)])
    random_loss = -np.nanmean(load_labels(labels_path).values, 1).mean()
    assert np.mean(losses) < random_loss / 3
