"""Random steps a second, with an observation and a mask at each, beside two gin rummies.

All three are driven alike: fetch the observation and the legal actions, pick one, and step.
"""

from collections.abc import Callable
from importlib import import_module
from random import Random
from statistics import median
from time import process_time

import numpy as np

import mayi
from mayi.env import env, make_vector_env

VECTOR_ENV_COUNT = 128

type Episode = Callable[[], int]
"""Plays one episode, and returns the number of the players' steps."""


def create_may_i_episode(rng: Random) -> Episode:
    environment = env(rules="may-i", players=4, episode="hand")
    environment.reset(seed=rng.getrandbits(32))

    def play_episode() -> int:
        step_count = 0
        environment.reset()
        for _ in environment.agent_iter():
            observation, _, is_terminated, _, _ = environment.last()
            if is_terminated:
                break
            legal_actions = observation["action_mask"].view(bool).nonzero()[0].tolist()
            environment.step(rng.choice(legal_actions))
            step_count += 1
        return step_count

    return play_episode


def create_vector_episode(rng: Random) -> Episode:
    """The actions are sampled uniformly with NumPy, from the masks alone, and that is timed too."""
    environments = make_vector_env(VECTOR_ENV_COUNT, rules="may-i", players=4)
    observations, _ = environments.reset(seed=rng.getrandbits(32))
    generator = np.random.default_rng(rng.getrandbits(32))
    row_starts = np.arange(VECTOR_ENV_COUNT + 1) * environments.layout.action_count

    def play_steps() -> int:
        nonlocal observations
        legal_indexes = observations["action_mask"].view(bool).ravel().nonzero()[0]
        bounds = legal_indexes.searchsorted(row_starts)
        choices = (generator.random(VECTOR_ENV_COUNT) * (bounds[1:] - bounds[:-1])).astype(int)
        actions = legal_indexes[bounds[:-1] + choices] - row_starts[:-1]
        observations = environments.step(actions)[0]
        return VECTOR_ENV_COUNT

    return play_steps


def create_rlcard_episode(rng: Random) -> Episode:
    environment = import_module("rlcard").make("gin-rummy", {"seed": rng.getrandbits(32)})

    def play_episode() -> int:
        step_count = 0
        state, _ = environment.reset()
        while not environment.is_over():
            state, _ = environment.step(rng.choice(list(state["legal_actions"])))
            step_count += 1
        return step_count

    return play_episode


def create_open_spiel_episode(rng: Random) -> Episode:
    gin_rummy = import_module("pyspiel").load_game("gin_rummy")

    def play_episode() -> int:
        step_count = 0
        state = gin_rummy.new_initial_state()
        while not state.is_terminal():
            if state.current_player() >= 0:  # dealing is a chance move, played but not counted
                state.observation_tensor()
                step_count += 1
            state.apply_action(rng.choice(state.legal_actions()))
        return step_count

    return play_episode


def measure_steps_per_second(episode: Episode) -> float:
    step_count, start = 0, process_time()
    while process_time() - start < 1:
        step_count += episode()
    return step_count / (process_time() - start)


def main() -> None:
    episodes = [
        create_episode(Random(0))
        for create_episode in (
            create_may_i_episode,
            create_vector_episode,
            create_rlcard_episode,
            create_open_spiel_episode,
        )
    ]
    rounds = [[measure_steps_per_second(episode) for episode in episodes] for _ in range(5)]
    may_i_rate, vector_rate, *peer_rates = (median(rates) for rates in zip(*rounds, strict=True))
    build = "compiled" if mayi.COMPILED else "interpreted"
    print(f"May I? ({build}): {may_i_rate:,.0f} steps a second")
    print(f"May I?, {VECTOR_ENV_COUNT} at once: {vector_rate:,.0f} steps a second")
    for name, rate in zip(("RLCard gin-rummy", "OpenSpiel gin_rummy"), peer_rates, strict=True):
        print(f"{name}: {rate:,.0f} steps a second")
    single_ratio, vector_ratio = may_i_rate / max(peer_rates), vector_rate / max(peer_rates)
    print(f"Ratio to the faster: {single_ratio:.1f}, or {vector_ratio:.1f} as a vector")


if __name__ == "__main__":
    main()
