"""Assign the cards held to a fixed list of placements so that the fewest are missing.

Only natural cards are assigned. Wilds then fill holes up to the melds' total wild capacity, and
the remaining holes are the missing cards. It matters which meld receives a card that two can use,
because they may differ in wild capacity.

The search is a depth-first branch and bound with one level for each meld, in up to two passes:

1. Each run takes every available natural card. The pass records the cards that are held but that
   some meld did not receive.
2. Only if there are such cards and the result is above the lower bound, each run tries every
   subset of them that it could leave to the later melds.

In both passes, sets of the same rank try every division of that rank's cards.

Invariants: runs precede sets in `placements`. Adding a meld never lowers the number of missing
cards, so the number at an inner node is a lower bound for its subtree.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from mayi.cards.bitmask import (
    CardCounter,
    build_card_counter,
    count_low_bits,
    find_lowest_bit,
    get_bit,
)
from mayi.cards.card import Card
from mayi.rules.hand_rules import HandRules
from mayi.solver.placements import Placement

_ACE_POSITIONS: Final = 0x2001  # positions 0 and 13: both ends of a run of 14
_UNSOLVED: Final = 1000  # greater than any number of missing cards


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class MeldAssignment:
    """The natural cards assigned to one meld: a node of a linked list, last meld first."""

    def __init__(
        self,
        placement: Placement,
        run_mask: i64,
        non_wild_count: i64,
        natural_wild_count: i64,
        jokers_only: bool,
        previous: MeldAssignment | None,
    ) -> None:
        self.placement: Final = placement
        self.run_mask: Final = run_mask  # position mask of a run's natural cards; 0 for a set
        # The numbers of a set's natural cards of each type; 0 for a run.
        self.non_wild_count: Final = non_wild_count
        self.natural_wild_count: Final = natural_wild_count
        # Whether this is a set without a non-wild card, whose substitutes must be jokers.
        self.jokers_only: Final = jokers_only
        self.previous: Final = previous  # None for the first meld


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class CardAssigner:
    """Assigns one hand of cards. Set `placements`, then call `minimize_missing`."""

    def __init__(self, held: list[Card], rules: HandRules, max_steps: i64) -> None:
        available = build_card_counter(held)
        joker_count = available.joker_count
        # The cards held, except jokers, that no run on the current path has taken.
        self.available: Final = available
        self.held_mask: Final[i64] = available.get_present_mask()  # excludes the joker
        self.wild_mask: Final[i64] = rules.wild_mask
        self.joker_count: Final = joker_count
        # The number of wilds held, including jokers.
        self.wild_count: Final[i64] = joker_count + available.count_cards(rules.wild_mask)
        self.placements: Final[list[Placement]] = []
        self.remaining_steps: i64 = max_steps  # once negative, results may not be minimal
        # The state of the current call to `minimize_missing`.
        self.best_assignment: MeldAssignment | None = None
        self.best_missing: i64 = 0  # a new assignment must have fewer missing cards than this
        self.lower_bound: i64 = 0  # the search stops when `best_missing` reaches it
        self.shortage_mask: i64 = 0  # cards held of which some meld could have used more copies
        self.contested_mask: i64 = 0  # cards that a run may leave to later melds; 0 in pass 1

    def minimize_missing(self, lower_bound: i64, max_missing: i64) -> i64:
        """Return the minimum number of missing cards, and store its `best_assignment`.

        The caller guarantees that the minimum is at least `lower_bound`. A return value above
        `max_missing` means only that the minimum is also above it.
        """
        self.best_missing, self.lower_bound = _UNSOLVED, lower_bound
        self.shortage_mask = self.contested_mask = 0
        self._assign_meld(0, None, 0, 0, 0, 0)
        if (
            self.shortage_mask
            and self.lower_bound < self.best_missing
            and self.lower_bound <= max_missing
        ):
            self.contested_mask = self.shortage_mask
            if self.best_missing > max_missing:
                self.best_missing = max_missing + 1
            self._assign_meld(0, None, 0, 0, 0, 0)
        return self.best_missing

    def _assign_meld(
        self,
        index: i64,
        previous: MeldAssignment | None,
        hole_count: i64,
        wild_capacity: i64,
        joker_capacity: i64,
        natural_wild_count: i64,
    ) -> None:
        """Prune this node, record it if it is a leaf, or branch on `placements[index]`.

        The last four arguments are totals over the earlier melds. `wild_capacity` counts the holes
        that any wild may fill, and `joker_capacity` those that only a joker may fill.
        """
        used_jokers = joker_capacity if joker_capacity < self.joker_count else self.joker_count
        spare_wilds = self.wild_count - natural_wild_count - used_jokers
        used_wilds = wild_capacity if wild_capacity < spare_wilds else spare_wilds
        missing_count = hole_count - used_jokers - used_wilds
        self.remaining_steps -= 4
        if missing_count >= self.best_missing:
            return
        if index == len(self.placements):
            if self.best_missing == _UNSOLVED:
                # No assignment uses more non-wild cards than the first, and every other position
                # takes a wild or is missing.
                min_missing = hole_count + natural_wild_count - self.wild_count
                self.lower_bound = max(self.lower_bound, min_missing)
            self.best_missing, self.best_assignment = missing_count, previous
        elif self.placements[index].is_run:
            self._assign_run(index, previous, hole_count, wild_capacity, natural_wild_count)
        else:
            self._assign_set(
                index, previous, hole_count, wild_capacity, joker_capacity, natural_wild_count
            )

    def _assign_run(
        self,
        index: i64,
        previous: MeldAssignment | None,
        hole_count: i64,
        wild_capacity: i64,
        natural_wild_count: i64,
    ) -> None:
        """Branch on the subset of its available natural cards that a run does not take."""
        placement, available = self.placements[index], self.available
        available_positions = placement.to_position_mask(available.get_present_mask())
        optional_positions: i64 = 0
        if self.contested_mask:
            for later_index in range(index + 1, len(self.placements)):
                optional_positions |= available_positions & placement.to_position_mask(
                    self.contested_mask & self.placements[later_index].card_mask
                )
        # A run of 14 has the same ace at both ends. A single copy is tried at each end in turn.
        ace_mask = placement.to_card_mask(1) if placement.size == 14 else 0
        has_one_ace = ace_mask & available.get_present_mask() & ~available.get_repeated_mask() != 0
        if has_one_ace:
            optional_positions |= _ACE_POSITIONS
        skipped_positions: i64 = 0
        while True:
            run_mask = available_positions & ~skipped_positions
            second_ace_mask = ace_mask if run_mask & _ACE_POSITIONS == _ACE_POSITIONS else 0
            if not (has_one_ace and second_ace_mask):
                hole_positions = placement.all_positions & ~run_mask
                self.shortage_mask |= placement.to_card_mask(hole_positions) & self.held_mask
                available.remove_cards(placement.to_card_mask(run_mask))
                available.remove_cards(second_ace_mask)
                self._assign_meld(
                    index + 1,
                    MeldAssignment(placement, run_mask, 0, 0, False, previous),
                    hole_count + count_low_bits(hole_positions),
                    wild_capacity + _count_run_wild_capacity(placement, run_mask),
                    0,  # only sets have joker capacity, and none precedes a run
                    natural_wild_count + count_low_bits(run_mask & ~placement.non_wild_positions),
                )
                available.add_cards(second_ace_mask)
                available.add_cards(placement.to_card_mask(run_mask))
            # The next submask of `optional_positions` in ascending order; 0 after the last.
            skipped_positions = (skipped_positions - optional_positions) & optional_positions
            if not skipped_positions or self._is_finished():
                return

    def _assign_set(
        self,
        index: i64,
        previous: MeldAssignment | None,
        hole_count: i64,
        wild_capacity: i64,
        joker_capacity: i64,
        natural_wild_count: i64,
    ) -> None:
        """Branch on the numbers of non-wild cards and of natural wilds that a set takes.

        It takes as many as possible, unless a later set has the same rank.
        """
        placement = self.placements[index]
        # Sets do not remove cards from `available`, so subtract those of earlier sets here.
        spare_non_wilds = self.available.count_cards(placement.card_mask & ~self.wild_mask)
        spare_natural_wilds = self.available.count_cards(placement.card_mask & self.wild_mask)
        earlier = previous
        while earlier is not None:
            if earlier.placement.card_mask == placement.card_mask:
                spare_non_wilds -= earlier.non_wild_count
                spare_natural_wilds -= earlier.natural_wild_count
            earlier = earlier.previous
        is_shared = False
        for later_index in range(index + 1, len(self.placements)):
            is_shared = is_shared or self.placements[later_index].card_mask == placement.card_mask
        max_non_wilds = _get_min(spare_non_wilds, placement.size)
        for non_wilds in range(max_non_wilds, -1 if is_shared else max_non_wilds - 1, -1):
            max_wilds = _get_min(spare_natural_wilds, placement.size - non_wilds)
            for natural_wilds in range(max_wilds, -1 if is_shared else max_wilds - 1, -1):
                holes = placement.size - non_wilds - natural_wilds
                if holes or not non_wilds or natural_wilds:
                    self.shortage_mask |= placement.card_mask & self.held_mask
                if non_wilds or (placement.card_mask & ~self.wild_mask and holes):
                    # A set with a non-wild card. If none is held, one hole is reserved for it.
                    capacity = _get_min(holes if non_wilds else holes - 1, placement.max_wilds)
                    self._assign_meld(
                        index + 1,
                        MeldAssignment(placement, 0, non_wilds, natural_wilds, False, previous),
                        hole_count + holes,
                        wild_capacity + capacity,
                        joker_capacity,
                        natural_wild_count + natural_wilds,
                    )
                if not non_wilds and placement.card_mask & self.wild_mask:
                    # A set of natural wilds and jokers.
                    capacity = _get_min(holes, placement.max_wilds)
                    self._assign_meld(
                        index + 1,
                        MeldAssignment(placement, 0, 0, natural_wilds, True, previous),
                        hole_count + holes,
                        wild_capacity,
                        joker_capacity + capacity,
                        natural_wild_count + natural_wilds,
                    )
                if self._is_finished():
                    return

    def _is_finished(self) -> bool:
        return self.best_missing <= self.lower_bound or self.remaining_steps < 0


def _get_min(first: i64, second: i64) -> i64:
    return first if first < second else second


def _count_run_wild_capacity(placement: Placement, run_mask: i64) -> i64:
    """Return the wild capacity of a run whose natural cards are at the positions in `run_mask`."""
    hole_positions = placement.all_positions & ~run_mask
    if run_mask & placement.non_wild_positions:
        return placement.count_wild_capacity(hole_positions)
    # A run must contain a non-wild card, so reserve the hole for it that costs least capacity.
    max_capacity: i64 = 0
    for position in range(placement.size):
        if placement.non_wild_positions & get_bit(position):
            capacity = placement.count_wild_capacity(hole_positions & ~get_bit(position))
            max_capacity = max(max_capacity, capacity)
    return max_capacity


def take_natural_cards(
    assignment: MeldAssignment, remaining: CardCounter, rules: HandRules
) -> list[Card]:
    """Remove the natural cards of `assignment` from `remaining`, and return them in meld order.

    Call this for runs before sets, because a set takes cards of its rank in any suit.
    """
    placement = assignment.placement
    cards: list[Card] = []
    if placement.is_run:
        for position in range(placement.size):
            if assignment.run_mask & get_bit(position):
                _take_cards(remaining, placement.to_card_mask(get_bit(position)), 1, cards)
    else:
        wild_mask = placement.card_mask & rules.wild_mask
        _take_cards(remaining, placement.card_mask ^ wild_mask, assignment.non_wild_count, cards)
        _take_cards(remaining, wild_mask, assignment.natural_wild_count, cards)
    return cards


def _take_cards(remaining: CardCounter, card_mask: i64, count: i64, cards: list[Card]) -> None:
    """Move the `count` lowest cards in `card_mask` from `remaining` to the end of `cards`."""
    for _ in range(count):
        card = find_lowest_bit(remaining.get_present_mask() & card_mask)
        remaining.remove_cards(get_bit(card))
        cards.append(card)


def list_assignments(last: MeldAssignment | None) -> list[MeldAssignment]:
    """Return the nodes of the linked list that ends with `last`, first meld first."""
    assignments = []
    while last is not None:
        assignments.append(last)
        last = last.previous
    assignments.reverse()
    return assignments
