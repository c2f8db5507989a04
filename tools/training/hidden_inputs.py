"""The tracked opponents' hidden cards. The critic reads them, and the network learns to guess them.

For each opponent there are `HIDDEN_PLANE_COUNT` planes (its cards, its outs, the cards that fit its
plan, and its deadwood), and then its features. They follow a row that is padded to `ROW_SIZE`.
"""

from struct import Struct
from typing import Final

from mayi.bots.features.contract import append_distance_features
from mayi.bots.features.deadwood import append_shedding_features
from mayi.bots.features.decision import DecisionEncoder
from mayi.bots.features.hand import Hand
from mayi.bots.features.spec import (
    CANDIDATE_SIZE,
    CANDIDATES_OFFSET,
    PLANE_SIZE,
    TRACKED_OPPONENT_COUNT,
)
from mayi.bots.features.table import Table
from mayi.bots.neural.candidates import MAX_CANDIDATES
from mayi.cards.bitmask import build_card_mask
from mayi.engine.game import Game

ROW_SIZE: Final = CANDIDATES_OFFSET + MAX_CANDIDATES * CANDIDATE_SIZE
HIDDEN_PLANE_COUNT: Final = 4
GUESSED_PLANE_COUNT: Final = 3
_HIDDEN_FEATURE_COUNT: Final = 28
_OPPONENT_SIZE: Final = PLANE_SIZE * HIDDEN_PLANE_COUNT + _HIDDEN_FEATURE_COUNT
TRAINING_ROW_SIZE: Final = ROW_SIZE + TRACKED_OPPONENT_COUNT * _OPPONENT_SIZE

_PLANES: Final = Struct(f"<{HIDDEN_PLANE_COUNT}q")


class HiddenEncoder:
    """Encodes the hands of one `game`. A seat's result is kept until its cards or fits change."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._cache: dict[int, tuple[tuple[int, ...], int, bytes]] = {}

    def encode_opponents(self, encoder: DecisionEncoder) -> bytes:
        table = encoder.table
        return b"".join([self._encode_seat(seat, table) for seat in encoder.tracked_seats])

    def _encode_seat(self, seat: int, table: Table) -> bytes:
        view = table.view
        if seat == view.seat:
            return bytes(_OPPONENT_SIZE)
        held = tuple(self._game.get_hand_state().held[seat])
        fit_mask = int(table.open_ends.get_fit_mask())
        entry = self._cache.get(seat)
        if entry is not None and entry[1] == fit_mask and entry[0] == held:
            return entry[2]
        turn_size = 0 if view.down[seat] else len(held) + 1
        hand = Hand(list(held), turn_size, self._game.get_seat_rules(seat), table.open_ends, table)
        features: list[int] = []
        append_shedding_features(features, hand)
        append_distance_features(features, hand)
        held_mask, planned_fit_mask = build_card_mask(hand.held), hand.planned_ends.get_fit_mask()
        packed = _PLANES.pack(held_mask, hand.get_outs_mask(), planned_fit_mask, hand.deadwood_mask)
        packed += bytes(features).ljust(_HIDDEN_FEATURE_COUNT, b"\0")
        self._cache[seat] = held, fit_mask, packed
        return packed
