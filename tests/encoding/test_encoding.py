"""Action sequences and observation contents, on example positions."""

import numpy as np
import pytest

from mayi import Game, IllegalMove, Move, Rules
from mayi.cards import cards_text
from mayi.encoding import ActionState, EncodingLayout, encode_observation
from mayi.engine import parse_move

MELDS = [
    {"owner": 0, "kind": "set", "cards": "4S 4H 4D"},
    {"owner": 0, "kind": "run", "cards": "5C 6C JK 8C"},
]


def build_state(rules_text, held, viewer_seat=0, **position):
    """Return the initial ActionState of a three-player game in which seat 0 plays from `held`."""
    rules = Rules.parse(rules_text)
    game = Game.from_position(rules, {"phase": "play", "hands": [held, "3D", "QH"], **position})
    return ActionState(EncodingLayout(rules, 3), game, viewer_seat)


def generate_reachable_moves(state):
    for action in np.flatnonzero(state.build_action_mask()).tolist():
        result = state.apply_action(action)
        yield from [result] if isinstance(result, Move) else generate_reachable_moves(result)


def find_reachable_openings(state):
    """Return the sorted cards, as text, of each opening that some sequence of actions plays."""
    return {
        cards_text(sorted(card for meld in move.melds for card in meld))
        for move in generate_reachable_moves(state)
        if move.kind == "down"
    }


def list_action_names(state, move_text):
    return [state.layout.name(action) for action in state.list_move_actions(parse_move(move_text))]


def test_opening_actions_reach_every_selection_of_cards():
    state = build_state("", "4S 4H 4D 4C 9S 9H 9D KS")
    assert find_reachable_openings(state) == {
        "4S 9S 4H 9H 4D 9D 4C",
        "4S 9S 4H 9H 4D 9D",
        "4S 9S 4H 9H 9D 4C",
        "4S 9S 9H 4D 9D 4C",
        "9S 4H 9H 4D 9D 4C",
    }
    assert list_action_names(state, "down 4S 4H 4D / 9S 9H 9D") == ["down", "keep 4C", "down"]


def test_kept_card_counts_as_required_discard():
    state = build_state("last_card = discard", "4S 4H 4D 4C 9S 9H 9D")
    assert len(find_reachable_openings(state)) == 4


def test_actions_reach_every_addition_and_swap():
    state = build_state("swap = runs", "7C JK 4C KS", hand=2, melds=MELDS)
    assert set(generate_reachable_moves(state)) == set(state.game.moves(state.seat))
    assert list_action_names(state, "swap 7C 2 to 2 low") == ["swap 7C 2", "add JK 2 low"]


def test_list_move_actions_raises_for_illegal_move():
    with pytest.raises(IllegalMove, match="discard QC is not among the moves") as raised:
        list_action_names(build_state("", "7C KS"), "discard QC")
    assert raised.value.key == "masked"


def test_observation_parts_number_seats_from_viewer():
    state = build_state("", "7C KS", 1, hand=2, melds=MELDS, discards="9D 8D", scores=[[0, 300, 7]])
    observation = np.frombuffer(encode_observation(state, state.game.totals, 7), "<i2")
    parts = {name: observation[part_slice] for name, part_slice in state.layout.parts.items()}
    assert cards_text(np.flatnonzero(parts["held"]).tolist()) == "3D"
    assert cards_text(np.flatnonzero(parts["top"]).tolist()) == "9D"
    assert (parts["discards"].sum(), parts["laid"].sum()) == (2, 7)
    assert parts["seats"].reshape(3, 7).tolist() == [
        [1, 0, 0, 0, 0, -1, 300],
        [1, 0, 0, 1, 0, -1, 7],
        [2, 1, 1, 0, 0, -1, 0],
    ]
    assert parts["melds"][:13].tolist() == [3, 0, 4, 3, 0, 0, 3, 4, 5, 4, 1, 0b0100, 0]
    assert parts["table"].tolist() == [2, 5, 1, 1, 7, 0, 0, 0, 1, 0, 0, 0, 0]


def test_new_meld_actions_reach_every_selection_of_cards():
    state = build_state("new_melds = true", "7S 7H 7D 7C KS", hand=2, melds=MELDS)
    moves = {str(move) for move in generate_reachable_moves(state) if move.kind == "meld"}
    assert len(moves) == 5
    assert list_action_names(state, "meld 7S 7H 7D") == ["meld", "keep 7C", "meld"]


def test_whole_opening_may_keep_any_card_that_it_can_spare():
    rules_text = "hands = [{ deal = 7, sets = 2, whole = discard }]"
    assert len(find_reachable_openings(build_state(rules_text, "4S 4H 4D 4C 9S 9H 9D"))) >= 4


def test_catch_with_a_discard_takes_two_actions():
    rules = Rules.parse("playable_discard = play")
    position = {"phase": "play", "hands": ["4C KS", "3D 6D", "QH"], "melds": MELDS}
    game = Game.from_position(rules, position)
    game.play(0, "discard 4C")
    state = ActionState(EncodingLayout(rules, 3), game, 1)
    assert set(generate_reachable_moves(state)) == set(state.game.moves(state.seat))
    assert list_action_names(state, "catch 2 discard 6D") == ["catch 2", "discard 6D"]


def test_new_moves_are_numbered_after_the_existing_ones():
    old_layout, new_layout = (
        EncodingLayout(Rules.preset("shanghai", version), 4) for version in (1, 2)
    )
    assert (old_layout.action_count, new_layout.action_count) == (2019, 2019 + 53 + 24)
    assert all(old_layout.name(action) == new_layout.name(action) for action in range(2019))
    assert new_layout.name(2019) == "protect AS"
    assert old_layout.parts.items() < new_layout.parts.items()
