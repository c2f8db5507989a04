"""The training loop: actors play in worker processes while this process chooses and learns.

A run's directory has a weights file for each checkpoint, the learning curve in `curve.tsv`, and the
last checkpoint's state, which `progress.json` names and from which the run resumes.
"""

import json
from collections import defaultdict
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import fmean
from time import monotonic

import numpy as np

from mayi.bots.neural.weights import load_network, save_network
from tools.training.actor_pool import GROUP_COUNT, ActorPool, start_actors
from tools.training.learner import Hyperparameters, Learner
from tools.training.model import Design, export_network, import_network, initialize_parameters
from tools.training.self_play import Evaluation
from tools.training.teacher import Labels, load_labels

_MIN_RATE_FACTOR = 0.02  # the learning rate falls linearly to this fraction
_MIN_TEMPERATURE_FACTOR = 0.4
_CHECKPOINT_POOL_SIZE = 8
_IMITATION_ROW_COUNT = 384
_IMITATION_RATE = 0.003
_MIN_IMITATION_RATE_FACTOR = 0.1
_DECISIONS_PER_TRAINED_ROW = 3
_TRAINED_ROWS_PER_LABEL = 8  # in a step of self-play
_CURVE_HEADER = "decisions\tpreset\tgames\twin_share\tlead\n"


@dataclass(frozen=True)
class TrainingConfig:
    """`tools/train_expert.py` describes each field."""

    directory: Path
    design: Design
    decisions: int
    checkpoint_decisions: int
    tables: int
    learning_rate: float
    td_lambda: float
    temperature: float
    initial_weights: Path | None
    critic_decisions: int
    labels: Path | None
    imitation_steps: int
    label_weight: float
    max_seconds: float
    jobs: int
    seed: int


class Trainer:
    def __init__(self, config: TrainingConfig) -> None:
        self._config = config
        self._progress_path = config.directory / "progress.json"
        self._decision_count = 0
        if self._progress_path.exists():
            self._decision_count = json.loads(self._progress_path.read_text())["decisions"]
        self._rng = Random(f"{config.seed}/{self._decision_count}")
        parameters = initialize_parameters(config.design, config.seed)
        if config.initial_weights:
            parameters = import_network(load_network(config.initial_weights), parameters)
        self._learner = Learner(parameters, self._rng.getrandbits(64))
        if self._decision_count:
            self._learner.load_state(self._get_state_path(self._decision_count))
            print(f"Resuming after {self._decision_count:,} decisions", flush=True)
        self._labels = load_labels(config.labels) if config.labels else None
        self._label_rng = np.random.default_rng(self._rng.getrandbits(64))
        if not self._decision_count and not config.initial_weights:
            self._imitate_teacher()
        self._saved_count = self._decision_count
        self._checkpoints = [self._learner.checkpoint]

    def train_network(self) -> None:
        """Train until `decisions` are made or `max_seconds` have passed, then save a checkpoint."""
        config, learner = self._config, self._learner
        deadline, groups = monotonic() + config.max_seconds, cycle(range(GROUP_COUNT))
        config.directory.mkdir(parents=True, exist_ok=True)
        with start_actors(config.jobs, config.tables, str(self._rng.getrandbits(64))) as actors:
            while self._decision_count < config.decisions and monotonic() < deadline:
                group, settings = next(groups), self._schedule_hyperparameters()
                decisions = actors.receive_decisions(group)
                actors.send_actions(learner.choose_actions(group, decisions, settings.temperature))
                labels = self._sample_labels(settings.row_count // _TRAINED_ROWS_PER_LABEL + 1)
                learner.train_oldest_step(group, settings, labels)
                self._decision_count += actors.table_count
                if self._decision_count >= self._saved_count + config.checkpoint_decisions:
                    self._save_checkpoint(actors)
            if self._decision_count > self._saved_count:
                self._save_checkpoint(actors)

    def _sample_labels(self, row_count: int) -> Labels | None:
        if self._labels is None:
            return None
        indexes = self._label_rng.integers(len(self._labels.rows), size=row_count)
        return Labels(self._labels.rows[indexes], self._labels.values[indexes])

    def _imitate_teacher(self) -> None:
        step_count, learner = self._config.imitation_steps, self._learner
        for step in range(step_count):
            if labels := self._sample_labels(_IMITATION_ROW_COUNT):
                rate_factor = max(_MIN_IMITATION_RATE_FACTOR, 1 - step / step_count)
                learner.imitate_labels(labels, _IMITATION_RATE * rate_factor)
        learner.checkpoint = learner.copy_parameters()

    def _schedule_hyperparameters(self) -> Hyperparameters:
        config = self._config
        remaining_share = 1 - self._decision_count / config.decisions
        return Hyperparameters(
            config.learning_rate * max(_MIN_RATE_FACTOR, remaining_share),
            config.td_lambda,
            config.temperature * max(_MIN_TEMPERATURE_FACTOR, remaining_share),
            config.jobs * config.tables // _DECISIONS_PER_TRAINED_ROW,
            config.label_weight,
            bool(config.initial_weights) and self._decision_count < config.critic_decisions,
        )

    def _get_state_path(self, decision_count: int) -> Path:
        return self._config.directory / f"state-{decision_count}.npz"

    def _save_checkpoint(self, actors: ActorPool) -> None:
        count, learner = self._decision_count, self._learner
        parameters = learner.copy_parameters()
        save_network(export_network(parameters), self._config.directory / f"weights-{count}.npz")
        learner.save_state(self._get_state_path(count))
        partial_path = self._progress_path.with_suffix(".part")
        partial_path.write_text(json.dumps({"decisions": count}))
        partial_path.replace(self._progress_path)
        self._get_state_path(self._saved_count).unlink(missing_ok=True)
        self._saved_count = count
        learner.checkpoint = self._rng.choice(self._checkpoints)
        self._checkpoints = [*self._checkpoints, parameters][-_CHECKPOINT_POOL_SIZE:]
        self._append_curve(actors.evaluations)
        actors.evaluations.clear()

    def _append_curve(self, evaluations: list[Evaluation]) -> None:
        """Record, for each preset, the games against three `steady` since the last checkpoint."""
        evaluations_by_preset = defaultdict(list)
        for evaluation in evaluations:
            evaluations_by_preset[evaluation.preset].append(evaluation)
        count, (action_loss, guess_loss) = self._decision_count, self._learner.losses.tolist()
        summary = f"{count:,} decisions: losses {action_loss:.3f} and {guess_loss:.4f}"
        with (self._config.directory / "curve.tsv").open("a") as curve_file:
            curve_file.write("" if curve_file.tell() else _CURVE_HEADER)
            for preset, games in sorted(evaluations_by_preset.items()):
                win_share = fmean(game.win_share for game in games)
                lead = fmean(game.lead for game in games)
                curve_file.write(f"{count}\t{preset}\t{len(games)}\t{win_share:.4f}\t{lead:.1f}\n")
                if preset == "may-i":
                    summary += f"; wins {win_share:.1%} of {len(games)}, lead {lead:.1f}"
        print(summary, flush=True)
