"""The encoder reads the hand's state, so these tests compare it with what the view shows."""

from random import Random

import numpy as np
import pytest

from mayi import Game, Rules, bots
from mayi.encoding import ActionState, EncodingLayout, encode_observation
from mayi.rules import PRESETS
from tests.conftest import FULL
from tests.support.random_rules import generate_playable_rules

# Small stocks, so that both kinds of restock occur.
RESTOCK_RULES = [
    Rules.from_dict({"decks": 1, "max_players": 4, "restocks": 5, "stock_out": restock})
    for restock in ("shuffle", "flip")
]
RULE_SETS = [
    *[Rules.preset(name) for name in PRESETS],
    *RESTOCK_RULES,
    *[generate_playable_rules(Random(seed)) for seed in range(200 if FULL else 10)],
]


def generate_states(rules, seed):
    """Yield a game, and a seat in it, at a sample of its moves."""
    rng, bot = Random(seed), bots.create("steady")
    game = Game(rules, rng.randint(rules.min_players, rules.max_players), seed)
    for move_index in range(1500 if FULL else 250):
        if game.over:
            break
        seat = game.waiting[0]
        if move_index == 0 or rng.random() < 0.2:
            yield game, rng.choice([seat, rng.randrange(game.players)])
        is_random = rng.random() < 0.4
        game.play(seat, rng.choice(game.moves(seat)) if is_random else bot.choose(game.view(seat)))


def encode_seat(layout, game, seat):
    state = ActionState(layout, game, seat)
    observation = encode_observation(state, game.totals, game.get_last_hand())
    return np.frombuffer(observation, "<i2").tolist(), list(state.build_action_mask())


def count_cards(cards):
    return [cards.count(card) for card in range(53)]


def list_meld_fields(meld, seats):
    positions = range(len(meld.cards) * meld.is_run)
    wild_bits = sum(meld.is_substitute(position) << position for position in positions)
    owner = seats.index(meld.owner)
    return [
        owner + 1,
        meld.suit + 1,
        meld.rank + 1,
        len(meld.cards),
        meld.substitute_count,
        wild_bits,
    ]


def build_expected_parts(view):
    """Follow docs/environment.md. What is omitted, or cut short, is 0."""
    seats = [(view.seat + offset) % view.players for offset in range(view.players)]
    rules = view.hand_rules
    seat_rows = [
        [
            *(view.counts[seat], view.down[seat], seat == view.turn, seat == view.dealer),
            *(seat in view.callers, view.calls_left[seat], view.totals[seat]),
        ]
        for seat in seats
    ]
    discarder = seats.index(view.discarder) + 1 if view.discarder in seats else 0
    return {
        "held": count_cards(view.held),
        "top": count_cards(view.discards[:1]),
        "discards": count_cards(view.discards),
        "laid": count_cards([card for meld in view.melds for card in meld.cards]),
        "restocked": count_cards(view.stock_order or view.stock_pool),
        "next_draw": count_cards(view.stock_order[:1]),
        "known": [count for seat in seats for count in count_cards(view.known[seat])],
        "seats": [field for row in seat_rows for field in row],
        "melds": [field for meld in view.melds for field in list_meld_fields(meld, seats)],
        "table": [
            *(view.hand, view.last_hand - view.hand, len(rules.sets), len(rules.runs)),
            *(rules.contract_size, rules.whole),
            *(view.phase == phase for phase in ("draw", "calls", "play")),
            *(view.just_down, view.stock_size, view.restocks, view.turns_without_draw),
        ],
        "catch": [view.catch_open, view.top_protected, discarder],
        "contracts": [view.contracts[seat] for seat in seats],
    }


@pytest.mark.parametrize("index", range(len(RULE_SETS)))
def test_encoding_matches_the_view_and_ignores_hidden_cards(index):
    layout = None
    for game, seat in generate_states(RULE_SETS[index], index):
        layout = layout or EncodingLayout(game.rules, game.players)
        view, (observation, mask) = game.view(seat), encode_seat(layout, game, seat)
        expected_parts = build_expected_parts(view)
        for name, part_slice in layout.parts.items():
            part, expected = observation[part_slice], expected_parts.get(name, [])
            assert part == expected + [0] * (len(part) - len(expected)), name
        assert set(np.flatnonzero(mask)) == {layout.encode_move(move) for move in view.moves}
        assert encode_seat(layout, Game.from_view(view, index), seat) == (observation, mask)
    assert layout is not None


@pytest.mark.parametrize("rules", RESTOCK_RULES)
def test_sampled_states_include_a_restock(rules):
    states = generate_states(rules, RULE_SETS.index(rules))
    assert any(game.view(seat).restocks for game, seat in states)
