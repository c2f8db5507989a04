import pytest

from mayi.schemas import commands

OWN_MELDS = [(0, "set", "9S 9H 9D"), (0, "run", "4C 5C JK 7C")]


def test_meld_that_makes_the_opening_impossible_is_refused(create_turn):
    table = create_turn("6S 6H 6C 7C 8C 9C 10C KS", hand_number=2)
    long_run = commands.LayCards(table.get_state_token("Ann"), "6C 7C 8C 9C 10C".split())
    error = table.expect_error("Ann", long_run)
    assert (error.key, str(error.message.parameters["contract"])) == ("dead-end", "a set")
    table.lay_cards("Ann", "7C 8C 9C 10C")
    table.lay_cards("Ann", "6S 6H 6C")
    private = table.get_private("Ann")
    assert (private.is_down, private.must_wait_to_add) == (True, True)


@pytest.mark.parametrize("swapped_wild", ["replay", "keep"])
def test_lay_off_swaps_first_if_that_removes_more_cards(create_turn, swapped_wild):
    rules = {"swap": "runs", "swapped_wild": swapped_wild}
    table = create_turn("6C 9C KS KH", hand_number=2, rules=rules, melds=OWN_MELDS)
    assert table.get_private("Ann").lay_off_count == 2
    table.lay_off_cards("Ann")
    assert table.get_held_cards("Ann") == {"KS", "KH"}


def test_lay_off_goes_out_by_swapping_the_last_card(create_turn):
    table = create_turn("6C", hand_number=2, rules={"swap": "runs"}, melds=OWN_MELDS)
    table.lay_off_cards("Ann")
    assert table.get_snapshot().hand_summary.winner_seat == 0
