"""The single-agent and vector environments, and PolicyBot."""

import runpy
from pathlib import Path

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from mayi import Game, IllegalMove, Rules, bots
from mayi.env import PolicyBot, env, make_gym_env, make_vector_env

SHORT_RULES = Rules.from_dict({"restocks": 0, "hands": [{"deal": 7, "sets": 1}] * 2})
POSITION = {"hands": ["9S 9H 9D KS", "3D 8C", "QH 2S"], "phase": "play", "turn": 0}


def sample_actions(masks, rng):
    return (masks * rng.uniform(0.1, 1, masks.shape)).argmax(axis=-1)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("preset", "episode"), [("may-i", "game"), ("shanghai", "hand")])
def test_single_agent_passes_gymnasium_checker(preset, episode):
    check_env(make_gym_env(preset, 4, "easy", episode), skip_render_check=True)


def test_single_agent_rewards_add_up_to_its_margin():
    environment, rng = (
        make_gym_env(SHORT_RULES, 3, ["easy", bots.Steady()]),
        np.random.default_rng(0),
    )
    for seed in range(5):
        seat, total_reward, terminated = environment.reset(seed=seed)[1]["seat"], 0, False
        while not terminated:
            action = sample_actions(environment.action_masks(), rng)
            _, reward, terminated, _, info = environment.step(action)
            total_reward += reward
            assert info == {"seat": seat}
        totals = environment.game.totals
        assert total_reward == (sum(totals) - totals[seat]) / 2 - totals[seat]


def test_masked_action_ends_single_agent_episode():
    environment = make_gym_env()
    _, reward, terminated, _, info = environment.step(4)
    assert (reward, terminated, info["masked_action"]) == (-1000, True, "down")


def test_reset_starts_from_position_with_same_spaces():
    table, single = env(SHORT_RULES, 3), make_gym_env(SHORT_RULES, 3)
    table.reset(options={"position": POSITION})
    observation, info = single.reset(options={"position": POSITION})
    assert table.game.position()["hands"] == ["9S KS 9H 9D", "3D 8C", "2S QH"]
    assert info["seat"] == 0
    assert (observation == table.observe("player_0")["observation"]).all()
    with pytest.raises(ValueError, match="3 seats, not 4"):
        env(SHORT_RULES, 4).reset(options={"position": POSITION})


def test_vector_row_matches_pettingzoo_environment():
    vector, table = make_vector_env(3, SHORT_RULES, 3), env(SHORT_RULES, 3)
    (observations, info), rng = vector.reset(seed=5), np.random.default_rng(0)
    table.reset(seed=5)
    while not table.game.over:
        agent = table.agent_selection
        assert agent == f"player_{info['seat'][0]}"
        assert vector.observation_space.contains(observations)
        for name, expected in table.observe(agent).items():
            assert (observations[name][0] == expected).all()
        actions = sample_actions(observations["action_mask"], rng)
        table.step(actions[0])
        observations, rewards, terminations, _, info = vector.step(actions)
        assert info["rewards"][0].tolist() == list(table.rewards.values())
        assert (rewards[0], terminations[0]) == (table.rewards[agent], table.game.over)
    assert (info["final_obs"][0]["observation"] == table.observe(agent)["observation"]).all()
    assert observations["action_mask"][0].any()


def test_vector_with_opponents_keeps_each_agent_in_its_seat():
    vector, rng = make_vector_env(4, SHORT_RULES, 3, "steady", "hand"), np.random.default_rng(0)
    (observations, info), episode_count = vector.reset(seed=0), 0
    while episode_count < 8:
        seats, actions = info["seat"], sample_actions(observations["action_mask"], rng)
        observations, rewards, terminations, _, info = vector.step(actions)
        assert (terminations | ((info["seat"] == seats) & (rewards == 0))).all()
        episode_count += terminations.sum()


def test_masked_action_changes_no_game_of_the_vector():
    vector = make_vector_env(2)
    with pytest.raises(IllegalMove, match="down"):
        vector.step([1, 4])
    assert [episode.game.steps() for episode in vector.episodes] == [[], []]


def test_vector_step_leaves_earlier_arrays_unchanged():
    vector = make_vector_env(2)
    observations, info = vector.reset(seed=0)
    for _ in range(3):
        arrays = [*observations.values(), *info.values()]
        expected = [array.tolist() for array in arrays]
        observations, *_, info = vector.step(observations["action_mask"].argmax(axis=1))
        assert [array.tolist() for array in arrays] == expected


@pytest.mark.parametrize("episode", ["game", "hand"])
def test_policy_bot_sees_what_the_environment_showed(episode):
    table, rng, queued_inputs = env(SHORT_RULES, 3, episode), np.random.default_rng(0), []
    table.reset(seed=3, options={"hand": 1})
    while not table.game.over:
        arrays = table.observe(table.agent_selection)
        queued_inputs.append((arrays["observation"], sample_actions(arrays["action_mask"], rng)))
        table.step(queued_inputs[-1][1])

    def replay_action(observation, action_mask):
        expected_observation, action = queued_inputs.pop(0)
        assert (observation == expected_observation).all() and action_mask[action]
        return action

    game, bot = Game(SHORT_RULES, 3, table.game.seed), PolicyBot(replay_action, episode)
    while queued_inputs:
        game.play(seat := game.waiting[0], bot.choose(game.view(seat)))
    assert game.totals == table.game.totals


def test_imitation_example_trains_and_plays(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = Path(__file__).parents[2] / "examples" / "imitation.py"
    example = runpy.run_path(str(path))
    Path(example["MODEL_PATH"]).write_bytes(example["pickle"].dumps(example["train_model"](2)))
    view = (game := Game(Rules.preset("may-i"), 4, 0)).view(game.waiting[0])
    assert example["ImitationBot"]().choose(view) in view.moves
