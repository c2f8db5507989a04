"""The games, inputs and rewards that the expert trains on."""

from random import Random
from types import SimpleNamespace

import pytest

from mayi import COMPILED, Rules
from mayi.bots.features.decision import DecisionEncoder
from mayi.cards import parse_cards
from mayi.cards.bitmask import build_card_mask
from mayi.rules import PRESETS
from tests.support.positions import build_position
from tools.training.game_sampler import sample_game
from tools.training.hidden_inputs import TRAINING_ROW_SIZE, HiddenEncoder
from tools.training.outcomes import compute_game_rewards, compute_margins
from tools.training.self_play import SelfPlayTable


def compute_rewards(totals, points, deviations=(48, 0)):
    after = [total + hand_points for total, hand_points in zip(totals, points, strict=True)]
    return compute_game_rewards(
        SimpleNamespace(scores=totals, deviation=deviations[0]),
        SimpleNamespace(scores=after, deviation=deviations[1]),
    )


def test_sampled_games_cover_the_presets_and_never_seat_the_rival():
    rng = Random(0)
    samples = [sample_game(rng, has_checkpoint=True) for _ in range(400)]
    roles = {role for sample in samples for role in sample.roles}
    assert roles == {"learner", "evaluated", "checkpoint", "steady", "easy"}
    assert {sample.preset for sample in samples} == set(PRESETS)
    assert {sample.game.players for sample in samples} >= {2, 3, 4, 5, 6}
    assert any(sample.game.rules != Rules.preset(sample.preset) for sample in samples)


def test_hidden_inputs_have_the_next_seats_cards_and_outs_and_follow_its_moves():
    game = build_position(["9H 5C", "5S 5H 5D 9C 9D KH"], discards="2C")
    hidden_encoder = HiddenEncoder(game)

    def read_planes():
        packed = hidden_encoder.encode_opponents(DecisionEncoder(game.view(0)))
        return [int.from_bytes(packed[start : start + 8], "little") for start in (0, 8)]

    expected_cards = ["5S 5H 5D 9C 9D KH", "9S 9H 9D 9C JK"]
    assert read_planes() == [build_card_mask(parse_cards(text)) for text in expected_cards]
    for step in ("0 take", "0 discard 9H", "1 take", "1 discard KH"):
        game.replay(step)
    assert read_planes() == [build_card_mask(parse_cards("5S 5H 5D 9C 9D 9H")), 0]


def test_small_gain_at_equal_scores_is_rewarded_as_a_margin():
    assert compute_margins([3, 0, 1, 2]) == pytest.approx([-2, 2, 2 / 3, -2 / 3])
    rewards = compute_rewards([0] * 4, [3, 0, 1, 2], deviations=(100, 100))
    assert rewards == pytest.approx(compute_margins([3, 0, 1, 2]), abs=0.02)


def test_last_hand_rewards_winning_the_game_above_a_better_margin():
    totals = [30, 0, 100, 100]
    winning, losing = (
        compute_rewards(totals, [0, 45, 5, 5]),
        compute_rewards(totals, [0, 15, 90, 90]),
    )
    assert winning[0] > 0 > losing[0]


@pytest.mark.parametrize("seed", range(6 if COMPILED else 1))
def test_table_gives_zero_sum_rewards_when_a_hand_ends(seed):
    table = SelfPlayTable(Random(seed), True, [])
    for _ in range(3000):
        assert len(table.row) == TRAINING_ROW_SIZE
        table.apply_action(0)
        if table.rewards:
            break
    assert any(table.rewards)
    assert sum(table.rewards) == pytest.approx(0, abs=1e-6)
