"""Partial openings: which cards held lead towards the contract, and which cards they wait for."""

from collections.abc import Iterable
from typing import Final, final

from mypy_extensions import i64

from mayi.cards.bitmask import build_card_counter, get_bit
from mayi.cards.card import NO_CARD, Card
from mayi.rules.hand_rules import HandRules
from mayi.solver.card_assignment import list_assignments, take_natural_cards
from mayi.solver.flow_assignment import FilledMeld
from mayi.solver.opening_query import search_openings
from mayi.solver.openings import resolve_min_size
from mayi.solver.search_result import FIND_ALL, NO_LIMIT


@final
class PartialOpening:
    """An opening that may have missing cards."""

    def __init__(self, missing_count: int, kept_cards: list[Card], hole_masks: list[int]) -> None:
        self.missing_count: Final = missing_count  # holes that the wilds held cannot fill
        self.kept_cards: Final = kept_cards  # the natural cards held that it uses
        self.hole_masks: Final = hole_masks  # for each hole, a card mask of its natural cards


def list_partial_openings(
    held: Iterable[Card],
    rules: HandRules,
    max_missing: int,
    size: int = -1,
    max_attempts: int = 200,
) -> list[PartialOpening]:
    """Return partial openings with at most `max_missing` missing cards.

    At most `max_attempts` combinations of placements are evaluated, in depth-first order with the
    placements that have most cards held first. `size` is as for `lacks`.
    """
    cards = sorted(held)
    min_size = resolve_min_size(size, len(cards), rules)
    results = search_openings(cards, rules, FIND_ALL, min_size, NO_LIMIT, max_missing, max_attempts)
    partial_openings = []
    for result in results:
        if result.filled_melds is not None:
            partial_openings.append(_summarize_melds(result.filled_melds, result.missing_count))
            continue
        remaining = build_card_counter(cards)
        kept_cards: list[Card] = []
        hole_masks: list[int] = []
        for assignment in list_assignments(result.assignment):
            placement = assignment.placement
            kept_cards += take_natural_cards(assignment, remaining, rules)
            for position in range(placement.size):
                hole_mask: i64 = 0
                if not placement.is_run:
                    if position >= assignment.non_wild_count + assignment.natural_wild_count:
                        hole_mask = placement.card_mask
                elif not assignment.run_mask & get_bit(position):
                    hole_mask = placement.to_card_mask(get_bit(position))
                if hole_mask:
                    hole_masks.append(hole_mask)
        partial_openings.append(PartialOpening(result.missing_count, kept_cards, hole_masks))
    return partial_openings


def _summarize_melds(melds: list[FilledMeld], missing_count: int) -> PartialOpening:
    kept_cards: list[Card] = []
    hole_masks: list[int] = []
    for meld in melds:
        for position, card in enumerate(meld.cards):
            if card == NO_CARD or meld.is_substitute(position):
                hole_masks.append(meld.placement.get_natural_mask(position))
            else:
                kept_cards.append(card)
    return PartialOpening(missing_count, kept_cards, hole_masks)
