"""Sample the rules, the table size and the seats of a training game. `rival` is never seated."""

from dataclasses import dataclass
from random import Random

from mayi import Game, Rules, RulesError
from mayi.rules import PRESETS
from mayi.rules.options import OPTIONS

# The seats that a network plays. The index in `NETWORK_ROLES` is the role's number.
LEARNER = "learner"
EVALUATED = "evaluated"  # the learner without exploration
CHECKPOINT = "checkpoint"  # earlier weights
NETWORK_ROLES = (LEARNER, EVALUATED, CHECKPOINT)

_STANDARD_GAME_PROBABILITY = 0.65  # `may-i` for four
_EVALUATION_PROBABILITY = 0.05
_HOUSE_RULES_PROBABILITY = 0.2  # among the other games
_HOUSE_RULE_COUNT = 6
_FOUR_PLAYER_PROBABILITY = 0.5
_WEAK_TABLE_PROBABILITY = 0.65  # one learner, and `steady` in the other seats
_WEIGHT_BY_ROLE = {LEARNER: 94, "steady": 5, "easy": 1}
_CHECKPOINT_WEIGHT = 60
_OPTION_KEYS = [
    key for key, option in OPTIONS.items() if option.kind == "choice" and option.choices
]


@dataclass(frozen=True)
class TrainingGame:
    """Each of `roles` is one of `NETWORK_ROLES`, or a built-in bot's name."""

    game: Game
    preset: str
    roles: list[str]


def sample_game(rng: Random, has_checkpoint: bool) -> TrainingGame:
    """Return a new game. Its seed has 128 bits, so that the arena never plays the same deals.

    A game with an EVALUATED seat is under a preset, with `steady` in the three other seats.
    """
    is_standard = rng.random() < _STANDARD_GAME_PROBABILITY
    preset = "may-i" if is_standard else rng.choice(PRESETS)
    rules = Rules.preset(preset)
    if rng.random() < _EVALUATION_PROBABILITY:
        roles = [EVALUATED, "steady", "steady", "steady"]
        return TrainingGame(Game(rules, len(roles), rng.getrandbits(128)), preset, roles)
    if not is_standard and rng.random() < _HOUSE_RULES_PROBABILITY:
        rules = _sample_house_rules(rules, rng)
    player_count = 4
    if not is_standard and rng.random() > _FOUR_PLAYER_PROBABILITY:
        player_count = rng.randint(rules.min_players, rules.max_players)
    roles = ["steady"] * player_count
    if rng.random() > _WEAK_TABLE_PROBABILITY:
        weight_by_role = _WEIGHT_BY_ROLE | {CHECKPOINT: _CHECKPOINT_WEIGHT * has_checkpoint}
        roles = rng.choices(list(weight_by_role), list(weight_by_role.values()), k=player_count)
    roles[0] = LEARNER  # the dealer is random
    return TrainingGame(Game(rules, player_count, rng.getrandbits(128)), preset, roles)


def _sample_house_rules(preset: Rules, rng: Random) -> Rules:
    """Return playable rules that differ from `preset` in a few options."""
    while True:
        keys = rng.sample(_OPTION_KEYS, _HOUSE_RULE_COUNT)
        overrides = {key: rng.choice(list(OPTIONS[key].choices)) for key in keys}
        try:
            return Rules.from_dict(preset.to_dict() | overrides)
        except RulesError:
            continue
