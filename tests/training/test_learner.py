"""The network under training, its learner, and the training command."""

import json
from dataclasses import replace
from random import Random

import jax
import numpy as np
import pytest

from mayi import COMPILED
from mayi.bots.neural.architecture import POINTS_PER_OUTPUT
from mayi.bots.neural.weights import DEFAULT_WEIGHTS_PATH, load_default_network, load_network
from tools import train_expert
from tools.training.actor_pool import Decisions
from tools.training.hidden_inputs import ROW_SIZE
from tools.training.learner import WINDOW_LENGTH, Hyperparameters, Learner
from tools.training.model import (
    Design,
    JaxBackend,
    compute_outputs,
    export_network,
    import_network,
    initialize_parameters,
)
from tools.training.self_play import SelfPlayTable

pytestmark = pytest.mark.skipif(not COMPILED, reason="one build is enough for these slow tests")

DESIGN = Design(card_width=48, table_width=16, block_count=1, move_width=16, critic_width=16)
TABLE_COUNT = 4
TAKE_ACTION, DRAW_ACTION = 0, 1


@pytest.fixture(scope="module")
def rows():
    """The first decisions of some games: each is between taking and drawing."""
    tables = [SelfPlayTable(Random(seed), False, []) for seed in range(20)]
    rows = np.array([np.frombuffer(table.row, np.uint32) for table in tables])
    return rows[[table.candidates[TAKE_ACTION].move.kind == "take" for table in tables]][
        :TABLE_COUNT
    ]


@jax.jit
def run_network(parameters, rows):
    return compute_outputs(JaxBackend(parameters), rows)


def test_exported_network_has_the_values_of_the_trained_one(rows):
    parameters = jax.tree.map(lambda array: 2 * array, initialize_parameters(DESIGN, seed=0))
    expected = POINTS_PER_OUTPUT * run_network(parameters, rows).action_values
    network = export_network(parameters)
    values = [network.evaluate_row(row.tobytes()[:ROW_SIZE]) for row in rows]
    assert np.abs(np.array(values) - expected).mean() < 0.1 * expected.std()


def test_hidden_cards_change_the_critic_and_no_action_value(rows):
    parameters, other_rows = initialize_parameters(DESIGN, seed=0), rows.copy()
    other_rows[:, ROW_SIZE // 4 :] = np.roll(rows[:, ROW_SIZE // 4 :], 1, 0)
    outputs, other_outputs = run_network(parameters, rows), run_network(parameters, other_rows)
    np.testing.assert_array_equal(outputs.action_values, other_outputs.action_values)
    assert (outputs.critic_value != other_outputs.critic_value).all()


@pytest.mark.parametrize("rewarded_action", [TAKE_ACTION, DRAW_ACTION])
def test_learner_comes_to_prefer_the_rewarded_action_and_its_state_restores_that(
    rows, rewarded_action, tmp_path
):
    learner = Learner(initialize_parameters(DESIGN, seed=0), seed=0)
    settings = Hyperparameters(0.004, 0.8, temperature=10.0, row_count=3, label_weight=0)
    zeros, rewards = np.zeros(TABLE_COUNT, np.int32), np.zeros((TABLE_COUNT, 10), np.float32)
    for _ in range(WINDOW_LENGTH + 250):
        decisions = Decisions(rows, zeros, zeros, zeros == 0, rewards.copy())
        actions = learner.choose_actions(0, decisions, settings.temperature)
        rewards[:, 0] = 10 * (actions == rewarded_action)
        learner.train_oldest_step(0, settings)
    learner.save_state(tmp_path / "state.npz")
    restored = Learner(initialize_parameters(DESIGN, seed=1), seed=1)
    restored.load_state(tmp_path / "state.npz")
    values = POINTS_PER_OUTPUT * run_network(restored.copy_parameters(), rows).action_values
    gains = values[:, rewarded_action] - values[:, TAKE_ACTION + DRAW_ACTION - rewarded_action]
    np.testing.assert_allclose(gains, 10, atol=3)


def test_training_writes_new_weights_and_resumes(tmp_path):
    options = f"--tables {TABLE_COUNT} --design 48 16 1 16 16".split()
    for decisions in ("600", "1200"):
        train_expert.main(
            ["--jobs", "1", "train", str(tmp_path), "--decisions", decisions, *options]
        )
    assert json.loads((tmp_path / "progress.json").read_text()) == {"decisions": 1200}
    assert [path.name for path in tmp_path.glob("state-*")] == ["state-1200.npz"]
    first, second = (load_network(tmp_path / f"weights-{count}.npz") for count in (600, 1200))
    assert 0 < np.abs(first.layers["cards"] - second.layers["cards"]).mean() < 10


def test_imported_network_keeps_its_values_with_more_blocks(rows):
    network = export_network(initialize_parameters(DESIGN, seed=0))
    larger_parameters = initialize_parameters(replace(DESIGN, block_count=3), seed=1)
    larger_network = export_network(import_network(network, larger_parameters))
    assert len(larger_network.layers) > len(network.layers)
    row = rows[0].tobytes()[:ROW_SIZE]
    assert larger_network.evaluate_row(row) == network.evaluate_row(row)
    with pytest.raises(ValueError, match=r"no layer \S+ of shape"):
        import_network(network, initialize_parameters(replace(DESIGN, move_width=32), seed=0))


def test_shipped_weights_change_only_after_the_critic_has_trained(tmp_path):
    options = "--tables 4 --decisions 1200 --checkpoint-decisions 600 --critic-decisions 600"
    command = ["--jobs", "1", "train", str(tmp_path), *options.split()]
    train_expert.main([*command, "--initial-weights", str(DEFAULT_WEIGHTS_PATH)])
    first, second = (load_network(tmp_path / f"weights-{count}.npz") for count in (600, 1200))
    np.testing.assert_equal(first.layers, load_default_network().layers)
    assert (first.layers["move.first"] != second.layers["move.first"]).any()
