"""Choose the search for a query about openings, and limit its work."""

from typing import Final

from mypy_extensions import i64

from mayi.cards.bitmask import JOKER_BIT
from mayi.cards.card import JOKER, Card
from mayi.rules.hand_rules import HandRules
from mayi.solver.budget import STATISTICS, WorkBudget
from mayi.solver.general_search import GeneralSearch
from mayi.solver.opening_search import OpeningSearch
from mayi.solver.search_result import (
    FIND_ALL,
    FIND_FIRST,
    MAXIMIZE_SIZE,
    MINIMIZE_MISSING,
    NO_LIMIT,
    SearchResult,
)

# The steps after which OpeningSearch yields to GeneralSearch. The two break ties differently, so
# the limit is lower for a query whose result is only a number.
_MAX_OPENING_STEPS: Final = 200_000
_MAX_DISTANCE_STEPS: Final = 30_000
_MAX_GENERAL_STEPS: Final = 400_000


def validate_cards(cards: list[Card]) -> None:
    for card in cards:
        if not 0 <= card <= JOKER:
            raise ValueError(f"a card must be an integer from 0 to {JOKER}, got {card}")


def _needs_general_search(rules: HandRules) -> bool:
    """Return whether `rules` have an option that OpeningSearch does not model."""
    return (
        rules.all_wild_melds
        or (rules.has_mixed_runs and len(rules.runs) > 0)
        or (rules.distinct_set_suits and len(rules.sets) > 0)
        or (not rules.wild_as_itself_in_runs and rules.wild_mask != JOKER_BIT)
    )


def search_openings(
    held: list[Card],
    rules: HandRules,
    objective: i64,
    min_size: i64,
    max_size: i64,
    max_missing: i64,
    max_attempts: i64 = NO_LIMIT,
) -> list[SearchResult]:
    """Return the results that `OpeningSearch.find_openings` describes, under any options.

    If every search exhausts its budget, the results are valid but may not include the best.
    """
    validate_cards(held)
    if _needs_general_search(rules):
        results: list[SearchResult] = []
    else:
        max_steps = _MAX_DISTANCE_STEPS if objective == MINIMIZE_MISSING else _MAX_OPENING_STEPS
        search = OpeningSearch(held, rules, max_steps)
        results = search.find_openings(objective, min_size, max_size, max_missing, max_attempts)
        if search.assigner.remaining_steps >= 0 or (results and objective == FIND_FIRST):
            return results
    budget = WorkBudget(_MAX_GENERAL_STEPS)
    if objective == MAXIMIZE_SIZE and not results:
        # Minimal placements give a first result far sooner.
        results = GeneralSearch(
            held, rules, budget, FIND_FIRST, min_size, max_size, max_missing, max_attempts
        ).find_openings()
    if results and objective == MAXIMIZE_SIZE:
        min_size = results[-1].size + 1
    elif results and objective == MINIMIZE_MISSING:
        max_missing = results[-1].missing_count - 1
    further_results = []
    if results or objective != MAXIMIZE_SIZE:
        further_results = GeneralSearch(
            held, rules, budget, objective, min_size, max_size, max_missing, max_attempts
        ).find_openings()
    STATISTICS.truncated_count += budget.is_exhausted()
    if objective == FIND_ALL:
        return further_results if len(further_results) > len(results) else results
    return results + further_results
