"""Depth-first branch and bound over the placements of the contract's melds.

Each level of the search tree chooses the placement of one meld, in the order of
`get_requirements`. Interchangeable melds choose at non-decreasing indexes, so each combination is
visited once. Placements are tried in descending order of non-wild cards held, so good results
come early and tighten the bounds.

The bounds come from a relaxation in which each meld takes every remaining non-wild card that it
can use, and a wild fills any hole. The relaxation never overestimates the number of missing cards,
so pruning loses no result. At each leaf, `CardAssigner` computes the exact number.

Invariant: `non_wild_cards` and `non_wild_by_rank` count the non-wild cards that the placements on
the current path have left. Backtracking restores them, so one search object can be reused.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from mayi.cards.bitmask import SUIT_MASK, RankCounter, count_low_bits, find_lowest_bit
from mayi.cards.card import Card
from mayi.rules.hand_rules import HandRules
from mayi.solver.card_assignment import CardAssigner
from mayi.solver.placements import MeldRequirement, Placement, get_requirements
from mayi.solver.ranked_placements import RankedPlacements, set_later_bounds
from mayi.solver.search_result import (
    FIND_FIRST,
    MAXIMIZE_SIZE,
    MINIMIZE_MISSING,
    NO_LIMIT,
    SearchResult,
)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class OpeningSearch:
    """Searches for complete or incomplete openings in one hand of cards.

    It stops, leaving `assigner.remaining_steps` negative, after `max_steps` (see `budget`).
    """

    def __init__(self, held: list[Card], rules: HandRules, max_steps: i64) -> None:
        assigner = CardAssigner(held, rules, max_steps)
        non_wild_cards = assigner.available.copy_cards(~rules.wild_mask)
        self.rules: Final = rules
        self.assigner: Final = assigner  # `placements` is the path
        self.non_wild_cards: Final = non_wild_cards  # still available to runs
        self.non_wild_by_rank: Final = RankCounter(non_wild_cards)  # still available to sets
        self.non_wild_total: Final[i64] = len(held) - assigner.wild_count  # in the whole of `held`
        # The state of the current call to `find_openings`. Its bounds tighten as results are found.
        self.results: Final[list[SearchResult]] = []
        self.objective: i64 = FIND_FIRST
        self.min_size: i64 = 0
        self.max_size: i64 = 0
        self.max_missing: i64 = 0
        self.usable_wild_count: i64 = 0  # upper bound on the wilds held that one opening can use
        self.remaining_attempts: i64 = 0  # leaves that may still be evaluated

    def find_openings(
        self,
        objective: i64,
        min_size: i64,
        max_size: i64,
        max_missing: i64,
        max_attempts: i64 = NO_LIMIT,
    ) -> list[SearchResult]:
        """Return openings of `min_size` to `max_size` cards with at most `max_missing` missing.

        Results are in the order found, so the last is the best if `objective` minimizes or
        maximizes. At most `max_attempts` leaves are evaluated. If `min_size` is 0 and `objective`
        is not MAXIMIZE_SIZE, only minimal placements are tried. The next call overwrites the
        returned list.
        """
        minimal_only = objective != MAXIMIZE_SIZE and min_size == 0
        self.objective = objective
        self.min_size = max(min_size, self.rules.contract_size)
        self.max_size = max_size
        self.max_missing = max_missing
        self.usable_wild_count = self.assigner.wild_count
        self.remaining_attempts = max_attempts
        self.results.clear()
        requirements = get_requirements(self.rules)
        head: RankedPlacements | None = None
        # Every wild other than a joker can be natural, and then needs no wild capacity.
        wild_limit = self.assigner.wild_count - self.assigner.joker_count
        for index in range(len(requirements) - 1, -1, -1):
            requirement = requirements[index]
            placements = requirement.minimal_placements if minimal_only else requirement.placements
            head = self._rank_placements(requirement, placements, head)
            if not head.placements:
                return self.results
            wild_limit += requirement.meld_count * self.rules.max_wilds[head.max_size]
        assert head is not None
        if wild_limit < self.usable_wild_count:
            self.usable_wild_count = wild_limit
        self._place_meld(head, head.requirement.meld_count, 0, 0, 0, 0)
        return self.results

    def _rank_placements(
        self,
        requirement: MeldRequirement,
        placements: list[Placement],
        successor: RankedPlacements | None,
    ) -> RankedPlacements:
        """Return the feasible `placements`, sorted, as a new list node in front of `successor`."""
        if not placements:
            return RankedPlacements(requirement, successor, 0)
        ranked = RankedPlacements(requirement, successor, placements[-1].index + 1)
        available_mask, held_mask = self.non_wild_cards.get_present_mask(), self.assigner.held_mask
        max_holes = self.usable_wild_count + self.max_missing
        if successor is not None:
            set_later_bounds(ranked, successor)
            # The later melds need wilds too. For other queries, pruning by that would change
            # which leaves count against `max_attempts` and the budget.
            if self.objective == FIND_FIRST and self.min_size == self.rules.contract_size:
                max_holes -= ranked.later_min_holes
        max_size = self.non_wild_total + max_holes
        if placements[-1].size > requirement.min_size:
            max_size = self._bound_non_wild_count(requirement.is_run, available_mask) + max_holes
        max_non_wild: i64 = 0
        min_non_wild: i64 = NO_LIMIT
        for placement in placements:
            if placement.size > max_size:
                break  # every later placement is at least as large
            non_wild_count = self._count_non_wild_cards(placement, available_mask)
            hole_count = placement.size - non_wild_count
            if hole_count > max_holes:
                continue
            if placement.is_run:
                holes = placement.all_positions & ~placement.to_position_mask(held_mask)
                unfillable_count = count_low_bits(holes) - placement.count_wild_capacity(holes)
            else:
                unfillable_count = hole_count - placement.max_wilds
                natural_wild_mask = held_mask & placement.card_mask & self.rules.wild_mask
                if natural_wild_mask:
                    unfillable_count -= self.assigner.available.count_cards(natural_wild_mask)
            if unfillable_count > self.max_missing:
                continue
            ranked.placements.append(placement)
            ranked.set_counts(placement, non_wild_count, unfillable_count)
            max_non_wild = max(max_non_wild, non_wild_count)
            min_non_wild = min(min_non_wild, non_wild_count)
            ranked.min_holes = min(ranked.min_holes, hole_count)
            ranked.max_size = placement.size
        if min_non_wild < max_non_wild:
            ranked.sort_placements(min_non_wild, max_non_wild)
        return ranked

    def _bound_non_wild_count(self, is_run: bool, available_mask: i64) -> i64:
        """Return an upper bound on `_count_non_wild_cards` for any run, or for any set."""
        bound: i64 = 0
        if is_run:
            for suit in range(i64(4)):
                bound = max(bound, count_low_bits(available_mask >> 13 * suit & SUIT_MASK))
            return bound + 1  # a run of 14 has two aces
        for rank in range(i64(13)):
            bound = max(bound, self.non_wild_by_rank.get_count(rank))
        return bound

    def _count_non_wild_cards(self, placement: Placement, available_mask: i64) -> i64:
        """Return the number of positions of `placement` that available non-wild cards can fill."""
        if placement.size == 14 and placement.is_run:
            # Both ends are aces, so position 0 counts only if there is a second copy.
            return count_low_bits(placement.to_position_mask(available_mask) >> 1) + (
                placement.to_position_mask(self.non_wild_cards.get_repeated_mask()) & 1
            )
        if placement.is_run:
            return count_low_bits(placement.to_position_mask(available_mask))
        count = self.non_wild_by_rank.get_count(placement.rank)
        return count if count < placement.size else placement.size

    def _place_meld(
        self,
        ranked: RankedPlacements,
        meld_count: i64,
        start_index: i64,
        path_size: i64,
        path_non_wild: i64,
        path_unfillable: i64,
    ) -> None:
        """Branch on the next meld, trying each of `ranked.placements` from `start_index`.

        `meld_count` melds of this requirement have no placement yet, including the next one. The
        `path_*` arguments are totals over the melds already placed: their cards, their non-wild
        cards held and their unfillable holes.
        """
        available_mask, other_count = self.non_wild_cards.get_present_mask(), meld_count - 1
        for index in range(start_index, len(ranked.placements)):
            placement = ranked.placements[index]
            max_holes = self.usable_wild_count + self.max_missing
            # Upper bounds on the non-wild cards in this meld, and in all the melds after it.
            upper_bound = ranked.get_non_wild_count(placement)
            later_upper_bound = upper_bound * other_count + ranked.later_max_non_wild
            if self.remaining_attempts <= 0 or self.max_missing < 0:
                return
            self.assigner.remaining_steps -= 1
            if self.assigner.remaining_steps < 0:
                return
            total_upper_bound = path_non_wild + upper_bound + later_upper_bound
            if min(total_upper_bound, self.non_wild_total) + max_holes < self.min_size:
                return  # the placements are sorted, so no later one has a higher bound
            used_count = self._count_non_wild_cards(placement, available_mask)
            size, non_wild = path_size + placement.size, path_non_wild + used_count
            unfillable = path_unfillable + ranked.get_unfillable_count(placement)
            if (
                # Too many holes.
                size - non_wild + other_count * ranked.min_holes + ranked.later_min_holes
                > max_holes
                # Too few cards to reach the minimum size.
                or non_wild + later_upper_bound + max_holes < self.min_size
                # Too many holes that no wild may fill.
                or unfillable > self.max_missing
                # Too small with the largest placements, or too large with the smallest.
                or size + other_count * ranked.max_size + ranked.later_max_size < self.min_size
                or size + other_count * ranked.requirement.min_size + ranked.later_min_size
                > self.max_size
                or self._has_path_conflict(placement)
            ):
                continue
            self.assigner.placements.append(placement)
            successor = ranked.successor
            if other_count:
                self._adjust_available_cards(placement, available_mask, used_count, -1)
                self._place_meld(ranked, other_count, index, size, non_wild, unfillable)
                self._adjust_available_cards(placement, available_mask, used_count, 1)
            elif successor is not None:
                next_count = successor.requirement.meld_count
                self._adjust_available_cards(placement, available_mask, used_count, -1)
                self._place_meld(successor, next_count, 0, size, non_wild, unfillable)
                self._adjust_available_cards(placement, available_mask, used_count, 1)
            else:
                self._evaluate_leaf(size, max(unfillable, size - non_wild - self.usable_wild_count))
            self.assigner.placements.pop()

    def _adjust_available_cards(
        self, placement: Placement, available_mask: i64, used_count: i64, sign: i64
    ) -> None:
        """Remove (`sign` -1) or restore (`sign` 1) the non-wild cards that `placement` uses.

        A set changes only the counts by rank, because no run is placed after a set.
        """
        if not placement.is_run:
            self.non_wild_by_rank.add_count(placement.rank, sign * used_count)
            return
        used_mask = placement.card_mask & available_mask
        if sign < 0:
            self.non_wild_cards.remove_cards(used_mask)
        else:
            self.non_wild_cards.add_cards(used_mask)
        if self.rules.sets:
            rank_bits = used_mask >> 13 * placement.suit
            while rank_bits:
                self.non_wild_by_rank.add_count(find_lowest_bit(rank_bits), sign)
                rank_bits &= rank_bits - 1

    def _has_path_conflict(self, placement: Placement) -> bool:
        """Return whether the rules forbid `placement` together with one on the current path."""
        rules = self.rules
        if rules.runs_may_touch if placement.is_run else rules.same_rank_sets:
            return False
        return any(placement.has_conflict(other, rules) for other in self.assigner.placements)

    def _evaluate_leaf(self, size: i64, min_missing: i64) -> None:
        """Record the current path if it is within `max_missing`, and apply the objective."""
        self.remaining_attempts -= 1
        missing_count = self.assigner.minimize_missing(min_missing, self.max_missing)
        if missing_count > self.max_missing:
            return
        self.results.append(SearchResult(self.assigner.best_assignment, None, size, missing_count))
        if self.objective == FIND_FIRST:
            self.remaining_attempts = 0
        elif self.objective == MINIMIZE_MISSING:
            self.max_missing = missing_count - 1
        elif self.objective == MAXIMIZE_SIZE:
            self.min_size = size + 1
