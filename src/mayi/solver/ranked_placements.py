"""The candidates of `OpeningSearch` for one requirement, and the bounds that they give."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from mayi.solver.placements import MeldRequirement, Placement
from mayi.solver.search_result import NO_LIMIT


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class RankedPlacements:
    """The feasible placements of one requirement for the cards held, and bounds derived from them.

    Instances form a linked list in search order. Every figure assumes that the meld has all the
    cards held to itself.
    """

    def __init__(
        self, requirement: MeldRequirement, successor: RankedPlacements | None, index_count: i64
    ) -> None:
        self.requirement: Final = requirement
        self.successor: Final = successor  # for the next requirement; None for the last
        self.placements: Final[list[Placement]] = []  # in descending order of non-wild count
        # Two bytes for each `Placement.index`, which `set_counts` describes. mypyc compiles
        # `bytearray` of a slice to one C call, but `bytearray(int)` is generic.
        self._counts: Final = bytearray(requirement.zero_counts[: 2 * index_count])
        # Over `placements`: the fewest positions without a non-wild card, and the largest size.
        self.min_holes: i64 = NO_LIMIT
        self.max_size: i64 = 0
        # Bounds on the totals over all the melds of all later requirements.
        self.later_max_non_wild: i64 = 0
        self.later_min_holes: i64 = 0
        self.later_min_size: i64 = 0
        self.later_max_size: i64 = 0

    def set_counts(self, placement: Placement, non_wild_count: i64, unfillable_count: i64) -> None:
        """Store the usable non-wild cards and the unfillable holes of `placement`."""
        self._counts[2 * placement.index] = non_wild_count
        if unfillable_count > 0:
            self._counts[2 * placement.index + 1] = unfillable_count

    def get_non_wild_count(self, placement: Placement) -> i64:
        return self._counts[2 * placement.index]

    def get_unfillable_count(self, placement: Placement) -> i64:
        return self._counts[2 * placement.index + 1]

    def sort_placements(self, min_non_wild: i64, max_non_wild: i64) -> None:
        """Sort stably, with one pass for each non-wild count in the range, which is small."""
        unsorted_placements = self.placements.copy()
        sorted_count: i64 = 0
        for sort_key in range(max_non_wild, min_non_wild - 1, -1):
            for placement in unsorted_placements:
                if self.get_non_wild_count(placement) == sort_key:
                    self.placements[sorted_count] = placement
                    sorted_count += 1


def set_later_bounds(ranked: RankedPlacements, successor: RankedPlacements) -> None:
    """Set the `later_*` bounds of `ranked` to those of `successor` plus the successor's melds."""
    meld_count = successor.requirement.meld_count
    max_non_wild = successor.get_non_wild_count(successor.placements[0])
    ranked.later_max_non_wild = successor.later_max_non_wild + meld_count * max_non_wild
    ranked.later_min_holes = successor.later_min_holes + meld_count * successor.min_holes
    ranked.later_min_size = successor.later_min_size + meld_count * successor.requirement.min_size
    ranked.later_max_size = successor.later_max_size + meld_count * successor.max_size
