"""The `easy` bot, which plays like a beginner."""

from typing import Final

from mypy_extensions import mypyc_attr

from mayi.bots.decisions import count_hand_size_deficit
from mayi.bots.heuristics.neighbor_masks import NEIGHBOR_MASKS
from mayi.bots.steady import Steady
from mayi.cards.bitmask import build_card_mask, count_bits
from mayi.cards.card import Card, remove_cards
from mayi.cards.shuffle import draw_random_index
from mayi.engine.move import DISCARD_MOVES, Move
from mayi.engine.view import View
from mayi.solver.openings import lacks

# Unless its hand is too small for the contract, the bot considers one offer in
# `_OFFERS_PER_CONSIDERED_CALL`, until it has won `_MAX_CALLS_PER_HAND` calls.
_OFFERS_PER_CONSIDERED_CALL: Final = 3
_MAX_CALLS_PER_HAND: Final = 2
_PROTECTS_PER_FORGOTTEN_ONE: Final = 3
_MAX_EXACT_OPENING_SIZE: Final = 20  # above it, a call to `lacks` for each card is too slow

# Terms of a card's discard cost.
_WILD_COST: Final = 1_000_000
_LAY_OFF_COST: Final = 1000
_COST_PER_MISSING_CARD: Final = 100


@mypyc_attr(allow_interpreted_subclasses=True)
class EasyBot(Steady):
    """`Steady`, except that it skips most calls, forgets some protects, and counts no cards."""

    def choose(self, view: View) -> Move:
        move = super().choose(view)
        if move.kind == "protect" and not self._draw_random_index(
            _PROTECTS_PER_FORGOTTEN_ONE, view
        ):
            return DISCARD_MOVES[move.card]
        return move

    def wants_call(self, view: View) -> bool:
        considers_offer = (
            view.calls_won[view.seat] < _MAX_CALLS_PER_HAND
            and self._draw_random_index(_OFFERS_PER_CONSIDERED_CALL, view) == 0
        )
        return (count_hand_size_deficit(view) > 0 or considers_offer) and super().wants_call(view)

    def discard(self, view: View) -> Move:
        """Return a random discard from those with the lowest cost."""
        if view.restocks:  # without counting cards, the bot could wait for one that cannot come
            return super().discard(view)
        rules = view.hand_rules
        if max(rules.contract_size, len(view.held) if rules.whole else 0) > _MAX_EXACT_OPENING_SIZE:
            return super().discard(view)
        cards = [move.card for move in view.moves if move.kind == "discard"]
        costs = [_compute_discard_cost(card, view) for card in cards]
        min_cost = min(costs)
        candidates = [card for card, cost in zip(cards, costs, strict=True) if cost == min_cost]
        return DISCARD_MOVES[candidates[self._draw_random_index(len(candidates), view)]]

    def _draw_random_index(self, upper_bound: int, view: View) -> int:
        """Return an index below `upper_bound` that depends only on `self.seed` and `view`."""
        return draw_random_index(
            upper_bound, f"{self.seed}/easy/{view.hand}/{view.seat}/{len(view.history)}"
        )


def _compute_discard_cost(card: Card, view: View) -> int:
    """Return how useful `card` is to the seat. Costs are comparable only within one `view`."""
    rules = view.hand_rules
    if rules.is_wild(card):
        return _WILD_COST
    fits_meld = any([meld.fits(card) for meld in view.melds])
    if view.down[view.seat]:
        return _LAY_OFF_COST if fits_meld else -rules.points[card]
    other_cards = remove_cards(view.held, [card])
    neighbors = NEIGHBOR_MASKS[card]
    set_mask = neighbors.same_rank if rules.sets else 0
    run_mask = neighbors.distance_1 if rules.runs else 0
    neighbor_count = count_bits(build_card_mask(other_cards) & (set_mask | run_mask))
    missing_count = lacks(other_cards, rules, len(view.held))
    return _COST_PER_MISSING_CARD * missing_count + min(neighbor_count, 1) + fits_meld
