"""A move that the network values, and the inputs that describe it and the hand that it leaves."""

from struct import Struct
from typing import Final, final

from mypy_extensions import i64

from mayi.bots.features.contract import append_contract_details, append_distance_features
from mayi.bots.features.deadwood import append_deadwood_details, append_shedding_features
from mayi.bots.features.hand import Hand
from mayi.bots.features.spec import CANDIDATE_PLANE_COUNT, append_flag, append_value
from mayi.bots.heuristics.open_ends import OpenEnds
from mayi.cards.bitmask import JOKER_BIT, build_card_mask
from mayi.cards.card import Card, remove_cards
from mayi.engine.move import Move

_KINDS: Final = ["draw", "take", "call", "pass", "catch", "down", "add", "discard", "protect"]
_PLANES: Final = Struct(f"<{CANDIDATE_PLANE_COUNT}q")


@final
class Candidate:
    """`cards` are those that `move` picks up, declines or plays.

    If it changes the melds, `open_ends` are theirs afterwards.
    """

    def __init__(self, move: Move, cards: list[Card], open_ends: OpenEnds | None = None) -> None:
        self.move: Final = move
        self.cards: Final = cards
        self.open_ends: Final = open_ends

    def build_next_hand(self, hand: Hand) -> Hand:
        """Return what the move makes of `hand`, without the cards that come from the stock."""
        kind, table = self.move.kind, hand.table
        if kind == "draw" or kind == "pass":
            return hand
        size_change: i64 = 0
        if kind == "take" or kind == "call":
            held = hand.held + self.cards
            size_change = 1 + table.rules.call_cost if kind == "call" else 0
        else:
            held = remove_cards(hand.held, self.cards)
            size_change = -1 if kind == "catch" else 0
        is_down = kind == "down" or not hand.turn_size
        turn_size = 0 if is_down else hand.turn_size + size_change
        return Hand(held, turn_size, table.rules, self.open_ends or table.open_ends, table)

    def encode_inputs(self, next_hand: Hand) -> bytes:
        """The planes are its cards, those that come to fit, and `next_hand`'s deadwood and outs."""
        table, card_mask = next_hand.table, build_card_mask(self.cards)
        fit_mask = table.open_ends.get_fit_mask()
        new_fit_mask = (self.open_ends or table.open_ends).get_fit_mask() & ~fit_mask
        features: list[int] = []
        for kind in _KINDS:
            append_flag(features, self.move.kind == kind)
        append_flag(features, card_mask & JOKER_BIT != 0)
        append_flag(features, card_mask & (fit_mask | table.rules.wild_mask) != 0)
        append_value(features, 2 * table.compute_draw_chance(new_fit_mask))
        append_value(features, 96 // max(1, len(next_hand.held)))
        append_shedding_features(features, next_hand)
        append_distance_features(features, next_hand)
        append_contract_details(features, next_hand)
        append_deadwood_details(features, next_hand)
        outs_mask = next_hand.get_outs_mask()
        planes = _PLANES.pack(card_mask, new_fit_mask, next_hand.deadwood_mask, outs_mask)
        return planes + bytes(features)
