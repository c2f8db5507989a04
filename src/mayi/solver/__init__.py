"""Exact search over a hand of cards. The solver has no notion of turns or seats.

It solves two independent problems. Each list goes from the public functions to their parts:

- Openings: `openings`, `plans` and `new_melds` ask `opening_query`, which chooses a search over
  `placements` (the candidates for one meld). The quick one is `opening_search` (where the melds
  lie) with `ranked_placements` and `card_assignment` (which meld gets which card).
  `general_search`, with `candidates`, `run_coverage` and `flow_assignment`, serves the other
  options and the largest problems.
- Additions: `additions` chooses `addition_search` (all melds) with `run_extensions` (one meld), or
  `general_additions`.

Every search has a `budget`. One that exhausts it returns the best legal result that it has found.

Terms used throughout:

- card mask: an integer in which bit N represents card N (see `mayi.cards.bitmask`).
- position: an index within one meld. In a run's position mask, bit 0 is its lowest card.
- natural card: a card that stands for itself. A wild two in the position of a two is a natural
  wild; every other natural card is non-wild.
- substitute: a wild that stands for another card.
- hole: a position without its natural card.
- wild capacity: the number of substitutes that the rules allow a meld to receive.
- missing card: a hole that no wild held can fill.
"""

from mayi.solver.additions import best_additions
from mayi.solver.general_additions import Addition
from mayi.solver.new_melds import find_new_meld, plan_new_melds
from mayi.solver.openings import (
    NEVER,
    best_opening,
    find_opening,
    is_card_helpful,
    lacks,
    list_large_openings,
    openings_using,
)
from mayi.solver.plans import PartialOpening, list_partial_openings

__all__ = [
    "NEVER",
    "Addition",
    "PartialOpening",
    "best_additions",
    "best_opening",
    "find_new_meld",
    "find_opening",
    "is_card_helpful",
    "lacks",
    "list_large_openings",
    "list_partial_openings",
    "openings_using",
    "plan_new_melds",
]
