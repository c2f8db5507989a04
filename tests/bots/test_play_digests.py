"""Each bot repeats its seeded games, on every build and platform.

Update a digest only to change that bot's play on purpose, and never the rival's.
"""

from hashlib import sha256

import pytest

from mayi import Game, Rules, bots
from tests.conftest import FULL
from tests.support.positions import load_one_hand_rules, play_game

# A game is (preset, player_count, hand_numbers). With no hand numbers, it has every hand.
SHORT_GAMES = [
    ("may-i", 4, [1, 3]),
    ("wild-twos", 3, [2]),
    ("liverpool", 3, [4]),
    ("shanghai", 5, [1, 7]),
    ("carioca", 2, [2, 9]),
]
# The smallest and the largest table of each preset.
WHOLE_GAMES = [
    (preset, player_count, [])
    for preset, player_counts in {
        "may-i": (3, 8),
        "wild-twos": (3, 6),
        "eleven-card": (3, 6),
        "contract-rummy": (3, 5),
        "shanghai": (3, 5),
        "shanghai-ten": (3, 5),
        "finnish-shanghai": (3, 6),
        "carioca": (2, 4),
        "liverpool": (3, 8),
    }.items()
    for player_count in player_counts
]


def create_game(preset, player_count, hand_numbers, seed):
    hands = Rules.preset(preset, format_version=1).to_dict()["hands"]
    hands = [hands[number - 1] for number in hand_numbers] or hands
    return Game(
        Rules.from_dict({"format": 1, "extends": preset, "hands": hands}), player_count, seed
    )


def compute_text_digest(text):
    return sha256(text.encode()).hexdigest()[:16]


def compute_play_digest(bot_name, effort, games):
    """Play `games` with `bot_name` in every seat. Return the step count and the steps' digest."""
    steps = []
    for seed, (preset, player_count, hand_numbers) in enumerate(games):
        game = create_game(preset, player_count, hand_numbers, seed)
        seat_bots = [bots.create(bot_name, seat, effort) for seat in range(player_count)]
        while not game.over:
            seat = game.waiting[0]
            game.play(seat, seat_bots[seat].choose(game.view(seat)))
        steps += game.steps()
    return len(steps), compute_text_digest("\n".join(steps))


@pytest.mark.parametrize(
    ("bot_name", "effort", "games", "expected"),
    [
        ("random", None, SHORT_GAMES, (4516, "8ac5124846f15744")),
        ("easy", None, SHORT_GAMES, (867, "b14c21a846ac5245")),
        ("steady", None, SHORT_GAMES, (880, "0374224c7bae9fdf")),
        ("rival", None, SHORT_GAMES, (931, "886af3bc93803217")),
        ("expert", 0, SHORT_GAMES[:3], (262, "93a3a552df427794")),
        ("expert", None, [("may-i", 3, [2])], (86, "f6631dc67df2f8b4")),
    ],
)
def test_bot_repeats_pinned_short_games(bot_name, effort, games, expected):
    assert compute_play_digest(bot_name, effort, games) == expected


@pytest.mark.skipif(not FULL, reason="runs only with MAYI_FULL=1")
@pytest.mark.parametrize(
    ("bot_name", "effort", "games", "expected"),
    [
        ("random", None, WHOLE_GAMES, (62997, "3dcebc16c03bf523")),
        ("easy", None, WHOLE_GAMES, (21275, "632eb580da170fb7")),
        ("steady", None, WHOLE_GAMES * 2, (34475, "daa45cdf84d132a1")),
        ("rival", None, WHOLE_GAMES * 2, (36858, "74370119df001166")),
        ("expert", 0, WHOLE_GAMES, (17968, "90bd6a59a3989b5b")),
        ("expert", None, [("may-i", 4, []), ("liverpool", 3, [])], (1388, "f402c3615f6dcd40")),
    ],
)
def test_bot_repeats_pinned_whole_games(bot_name, effort, games, expected):
    assert compute_play_digest(bot_name, effort, games) == expected


@pytest.mark.parametrize(
    ("preset", "expected"),
    [
        ("may-i", "5db3c95383baebbc"),
        ("wild-twos", "686f269c210fadb5"),
        ("shanghai", "fcf6f0cb57e32724"),
    ],
)
def test_rival_repeats_pinned_four_player_games(preset, expected):
    assert compute_play_digest("rival", None, [(preset, 4, [])] * 2)[1] == expected


def test_levels_repeat_pinned_hand_at_one_table():
    game = play_game(Game(load_one_hand_rules("may-i", 5), 3, 2), bots.LEVELS)
    assert compute_text_digest(" ".join(game.steps())) == "c7e75059ac3a9faa"
