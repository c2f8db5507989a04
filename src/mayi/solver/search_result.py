"""The objectives and the results that both searches for openings share."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from mayi.solver.card_assignment import MeldAssignment
from mayi.solver.flow_assignment import FilledMeld

# Objectives of a search. Each determines what happens after a result is recorded.
FIND_FIRST: Final = 0  # stop
MINIMIZE_MISSING: Final = 1  # accept only results with fewer missing cards
MAXIMIZE_SIZE: Final = 2  # accept only larger results
FIND_ALL: Final = 3  # continue with the same bounds

NO_LIMIT: Final = 1 << 60


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class SearchResult:
    """An opening, which is incomplete if `missing_count` is not 0.

    `OpeningSearch` sets `assignment`, and `GeneralSearch` sets `filled_melds`.
    """

    def __init__(
        self,
        assignment: MeldAssignment | None,
        filled_melds: list[FilledMeld] | None,
        size: i64,
        missing_count: i64,
    ) -> None:
        self.assignment: Final = assignment  # of the last meld, linked to the earlier ones
        self.filled_melds: Final = filled_melds
        self.size: Final = size  # cards in all melds, including the missing ones
        self.missing_count: Final = missing_count
