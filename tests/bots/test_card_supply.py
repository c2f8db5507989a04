"""The card supply."""

from mayi.bots.heuristics.card_supply import count_drawable_copies
from mayi.cards import parse_card
from tests.support.positions import build_position


def test_drawable_copies_after_restock_are_only_the_reshuffled_discards():
    game = build_position(["2D 3S"], stock="", discards="KH 8C 8C 4H")
    game.play(0, "draw")
    while game.view(0).phase == "calls":
        game.play(game.waiting[0], "pass")
    view = game.view(1)
    drawable_copies = count_drawable_copies(view, view.unseen())
    nonzero_copies = {card: copies for card, copies in enumerate(drawable_copies) if copies}
    assert nonzero_copies == {parse_card("8C"): 2, parse_card("4H"): 1}
