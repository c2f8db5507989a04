"""Queries about the contract: its legal openings, and the number of cards that a hand lacks.

Each query is a `search_openings` with its own objective and bounds. Unless its docstring says
otherwise, a returned opening can be played: it uses enough cards in a whole hand, and leaves a
discard if the rules require one. Its sets precede its runs.
"""

from collections.abc import Iterable, Sequence
from typing import Final

from mayi.cards.bitmask import CardCounter, build_card_counter, find_lowest_bit, get_bit
from mayi.cards.card import JOKER, Card, remove_cards
from mayi.melds.meld import Meld
from mayi.melds.opening import Opening
from mayi.rules.hand_rules import HandRules
from mayi.solver.card_assignment import list_assignments, take_natural_cards
from mayi.solver.flow_assignment import FilledMeld
from mayi.solver.opening_query import search_openings
from mayi.solver.search_result import (
    FIND_ALL,
    FIND_FIRST,
    MAXIMIZE_SIZE,
    MINIMIZE_MISSING,
    NO_LIMIT,
    SearchResult,
)

NEVER: Final = 999
"""The result of `lacks` when no further cards can complete an opening of the required size."""

_MAX_TIE_ATTEMPTS: Final = 300
_MAX_ARRANGEMENT_ATTEMPTS: Final = 2000


def find_opening(held: Iterable[Card], rules: HandRules) -> Opening | None:
    """Return the first legal opening found in `held`, or None."""
    cards = list(held)
    result = search_first_opening(cards, rules)
    return None if result is None else build_opening(result, cards, rules)


def search_first_opening(held: list[Card], rules: HandRules) -> SearchResult | None:
    """Return the result from which `find_opening` builds its opening, or None."""
    if len(held) < rules.contract_size:
        return None
    min_size = resolve_min_size(-1, len(held), rules)
    max_size = len(held) - rules.must_discard
    results = search_openings(held, rules, FIND_FIRST, min_size, max_size, 0)
    return results[0] if results else None


def best_opening(held: Iterable[Card], rules: HandRules) -> Opening | None:
    """Return the legal opening in `held` with the most cards, or None.

    A tie goes to the opening with the most points, among the first 300 candidates of that size.
    """
    cards = list(held)
    if rules.whole and not rules.whole_allows_discard:
        return find_opening(cards, rules)
    min_size = resolve_min_size(-1, len(cards), rules)
    max_size = len(cards) - rules.must_discard
    results = search_openings(cards, rules, MAXIMIZE_SIZE, min_size, max_size, 0)
    if not results:
        return None
    largest = results[-1]
    size = largest.size
    ties = []
    if size < len(cards):  # otherwise every candidate has the same cards
        ties = search_openings(cards, rules, FIND_ALL, size, size, 0, _MAX_TIE_ATTEMPTS)
    best: Opening = ()
    max_points = -1
    for result in [largest, *ties]:
        opening = build_opening(result, cards, rules)
        points = 0
        for meld in opening:
            for card in meld:
                points += rules.points[card]
        if points > max_points:
            best, max_points = opening, points
    return best


def list_large_openings(
    held: Iterable[Card], rules: HandRules, min_size: int, max_attempts: int
) -> list[Opening]:
    """Return legal openings of at least `min_size` cards, one for each combination of placements.

    At most `max_attempts` combinations are evaluated.
    """
    cards = list(held)
    max_size = len(cards) - rules.must_discard
    if rules.whole:
        min_size = resolve_min_size(-1, len(cards), rules)
    results = search_openings(cards, rules, FIND_ALL, min_size, max_size, 0, max_attempts)
    return [build_opening(result, cards, rules) for result in results]


def openings_using(cards: Iterable[Card], rules: HandRules) -> list[Opening]:
    """Return the distinct openings of exactly `cards`, one for each combination of placements.

    At most 2000 combinations are evaluated. The caller checks whether the rest of the hand allows
    them to be played.
    """
    selected = list(cards)
    size = len(selected)
    results = search_openings(selected, rules, FIND_ALL, size, size, 0, _MAX_ARRANGEMENT_ATTEMPTS)
    return list(dict.fromkeys([build_opening(result, selected, rules) for result in results]))


def find_surplus_card(cards: Iterable[Card], rules: HandRules) -> Card | None:
    """Return a card such that the other `cards` are exactly an opening, or None."""
    selected = list(cards)
    size = len(selected) - 1
    results = search_openings(selected, rules, FIND_FIRST, size, size, 0) if size > 0 else []
    if not results:
        return None
    opening = build_opening(results[0], selected, rules)
    return remove_cards(selected, [card for meld in opening for card in meld])[0]


def lacks(held: Iterable[Card], rules: HandRules, size: int = -1) -> int:
    """Return the minimum number of further cards that complete the contract.

    Whether the pack can still supply those cards is not considered. In a whole hand the opening
    must have at least `size` cards, by default as many as are held, or one fewer if `whole` is
    "discard"; in other hands `size` is ignored. Return NEVER if no opening can be that large.
    """
    cards = list(held)
    min_size = resolve_min_size(size, len(cards), rules)
    max_missing = max(min_size, rules.contract_size)
    results = search_openings(cards, rules, MINIMIZE_MISSING, min_size, NO_LIMIT, max_missing)
    return results[-1].missing_count if results else NEVER


def is_card_helpful(held: Sequence[Card], card: Card, rules: HandRules, size: int) -> bool:
    """Return whether adding `card` to `held` lowers the number of cards that the contract lacks.

    `size` is the minimum size of the opening in a whole hand, and is ignored in other hands:
    `len(held) + 1` requires every card to be used, and 0 requires only the contract.
    """
    return lacks([*held, card], rules, size) < lacks(held, rules, size)


def resolve_min_size(size: int, held_count: int, rules: HandRules) -> int:
    """Convert the `size` argument of `lacks` to the `min_size` of a search."""
    if not rules.whole:
        return 0
    return max((held_count if size < 0 else size) - rules.whole_allows_discard, 0)


def _build_filled_opening(filled_melds: list[FilledMeld], rules: HandRules) -> Opening:
    melds = [
        Meld(0, tuple(meld.cards), meld.placement.rank, meld.placement.suit, rules)
        for meld in filled_melds
    ]
    sets_first = [meld for is_run in (False, True) for meld in melds if meld.is_run == is_run]
    return tuple([meld.get_notation_cards() for meld in sets_first])


def build_opening(result: SearchResult, held: list[Card], rules: HandRules) -> Opening:
    """Return the melds of `result`, which must have no missing cards, as cards from `held`."""
    if result.filled_melds is not None:
        return _build_filled_opening(result.filled_melds, rules)
    remaining = build_card_counter(held)
    assignments = list_assignments(result.assignment)
    melds = [take_natural_cards(assignment, remaining, rules) for assignment in assignments]
    # Sets that accept only jokers are filled first, so that other melds cannot take the jokers.
    for index, assignment in enumerate(assignments):
        while assignment.jokers_only and len(melds[index]) < assignment.placement.size:
            remaining.joker_count -= 1
            melds[index].append(JOKER)
    opening: list[tuple[Card, ...]] = []
    set_count = 0
    for index, assignment in enumerate(assignments):
        cards, is_run = melds[index], assignment.placement.is_run
        for position in range(assignment.placement.size):
            if not (assignment.run_mask & get_bit(position) if is_run else position < len(cards)):
                wild = _find_highest_scoring_wild(remaining, rules)
                remaining.remove_card_if_present(wild)
                cards.insert(position, wild)
        if is_run:
            opening.append(tuple(cards))
        else:
            opening.insert(set_count, tuple(cards))
            set_count += 1
    return tuple(opening)


def _find_highest_scoring_wild(cards: CardCounter, rules: HandRules) -> Card:
    """Return the wild with the most points, of which there must be one. A tie goes to the last."""
    wild_mask = cards.get_present_mask_with_joker() & rules.wild_mask
    best_wild = find_lowest_bit(wild_mask)
    while wild_mask := wild_mask & wild_mask - 1:
        wild = find_lowest_bit(wild_mask)
        if rules.points[wild] >= rules.points[best_wild]:
            best_wild = wild
    return best_wild
