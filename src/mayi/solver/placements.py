"""The candidate placements for each meld of a contract.

A placement fixes a meld's suit, rank and size, but not the cards that fill it. Placements depend
only on the rules, so they are enumerated once and cached on the `HandRules`. Their order decides
ties in every search, and therefore how the bots play.
"""

from typing import Final, final

from mypy_extensions import i64

from mayi.cards.bitmask import SUIT_MASK, count_bits, count_low_bits, get_bit, get_rank_mask
from mayi.melds.opening import has_run_conflict
from mayi.melds.positions import (
    count_canonical_suits,
    get_min_rank_index,
    get_run_natural_mask,
    get_set_natural_mask,
)
from mayi.rules.hand_rules import HandRules

_ODD_POSITIONS: Final = 0x2AAA


@final
class Placement:
    """A run's suit, lowest rank and size, or a set's rank and size.

    A run's `suit` and all its card masks, except `get_natural_mask`, are in canonical suits (see
    `mayi.melds.positions`).
    """

    def __init__(self, index: i64, suit: i64, rank: i64, size: i64, rules: HandRules) -> None:
        self.rules: Final = rules
        self.index: Final = index  # in its requirement's `placements`
        self.suit: Final = suit  # -1 for a set
        self.rank: Final = rank  # of a set, or of a run's lowest card
        self.size: Final = size  # number of cards
        self.is_run: Final = suit >= 0
        self.max_wilds: Final[i64] = rules.max_wilds[size]  # limit on substitutes at this size
        self.adjacent_wilds: Final = rules.adjacent_wilds  # whether substitutes may be neighbours
        # Position mask with every position set; 0 for a set.
        self.all_positions: Final[i64] = get_bit(size) - 1 if suit >= 0 else 0
        # Card mask of the meld's natural cards; for a set, all four cards of its rank.
        self.card_mask: i64 = get_rank_mask(rank)
        # Position mask of the positions whose natural card is not wild; 0 for a set.
        self.non_wild_positions: i64 = 0
        # Position masks of a run: where no card is natural, and where the colour is not `suit`.
        self.substitute_positions: i64 = 0
        self.opposite_positions: i64 = 0
        if suit >= 0:
            if rules.run_suits == "alternating":
                self.opposite_positions = self.all_positions & _ODD_POSITIONS
            self.card_mask = self.to_card_mask(self.all_positions)
            for position in range(size):
                natural_mask = get_run_natural_mask(suit, rank, position, rules)
                if natural_mask & ~rules.wild_mask:
                    self.non_wild_positions |= get_bit(position)
                elif not natural_mask:
                    self.substitute_positions |= get_bit(position)

    def get_natural_mask(self, position: i64) -> i64:
        """Return the cards, in real suits, that are natural at `position`."""
        if self.is_run:
            return get_run_natural_mask(self.suit, self.rank, position, self.rules)
        return get_set_natural_mask(self.rank, self.rules)

    def is_legal(self) -> bool:
        """Return whether some cards can fill this placement."""
        rules = self.rules
        if self.is_run:
            forced_positions = self.substitute_positions
            return (
                (self.non_wild_positions != 0 or rules.all_wild_melds)
                and get_min_rank_index(self.suit, rules) <= self.rank
                and self.rank + self.size - 1 <= rules.max_rank_index
                and self.count_wild_capacity(forced_positions) == count_low_bits(forced_positions)
            )
        suit_count = count_bits(self.get_natural_mask(0))
        if suit_count and not rules.distinct_set_suits:
            return True
        return self.size - suit_count <= self.max_wilds

    def to_position_mask(self, card_mask: i64) -> i64:
        """Return the positions of this run whose natural card is in `card_mask`."""
        positions = self._to_positions(card_mask, self.suit) & self.all_positions
        opposite = self.opposite_positions
        if opposite:
            return positions & ~opposite | self._to_positions(card_mask, self.suit ^ 1) & opposite
        return positions

    def _to_positions(self, card_mask: i64, suit: i64) -> i64:
        rank_bits = card_mask >> 13 * suit & SUIT_MASK
        # The 13 ranks are repeated once, because a run can continue past the king.
        return (rank_bits | rank_bits << 13) >> self.rank

    def to_card_mask(self, position_mask: i64) -> i64:
        """Return the natural cards of the positions of this run that are in `position_mask`."""
        opposite = position_mask & self.opposite_positions
        card_mask = self._to_cards(position_mask ^ opposite, self.suit)
        return card_mask | self._to_cards(opposite, self.suit ^ 1) if opposite else card_mask

    def _to_cards(self, position_mask: i64, suit: i64) -> i64:
        rank_bits = position_mask << self.rank
        return ((rank_bits | rank_bits >> 13) & SUIT_MASK) << 13 * suit

    def count_wild_capacity(self, hole_positions: i64) -> i64:
        """Return the maximum number of this run's `hole_positions` that substitutes may fill."""
        count: i64 = 0
        if self.adjacent_wilds:
            count = count_low_bits(hole_positions)
        else:
            # Greedy choice of non-adjacent holes: clear the lowest set bit and the bit above it.
            while hole_positions:
                hole_positions &= ~(3 * (hole_positions & -hole_positions))
                count += 1
        return count if count < self.max_wilds else self.max_wilds

    def has_conflict(self, other: Placement, rules: HandRules) -> bool:
        """Return whether `rules` forbid this placement and `other` in the same opening."""
        if other.suit != self.suit:
            return False
        if self.is_run:
            return has_run_conflict(self.rank, self.size, other.rank, other.size, rules)
        return self.rank == other.rank and not rules.same_rank_sets


@final
class MeldRequirement:
    """The interchangeable melds of a contract: those of the same kind and minimum size."""

    def __init__(self, is_run: bool, min_size: int, meld_count: int, rules: HandRules) -> None:
        self.is_run: Final = is_run
        self.min_size: Final[i64] = min_size
        self.meld_count: Final[i64] = meld_count
        # Every legal placement of one such meld, in ascending order of size.
        self.placements: Final[list[Placement]] = []
        # The subsequence that is sufficient when an opening of any size is acceptable.
        self.minimal_placements: Final[list[Placement]] = []
        max_size = rules.max_run_length if is_run else _compute_max_set_size(rules)
        for size in range(
            min_size, (min_size if rules.is_opening_exact else max(min_size, max_size)) + 1
        ):
            is_minimal = size == min_size or _can_size_be_necessary(size, is_run, rules)
            # Ace, then king down to two: the first result wins a tie, so it has the most points.
            for rank in (0, *range(12, 0, -1)):
                if is_run and not rules.min_rank_index <= rank <= rules.max_rank_index - size + 1:
                    continue
                for suit in range(count_canonical_suits(rules)) if is_run else range(-1, 0):
                    placement = Placement(len(self.placements), suit, rank, size, rules)
                    if placement.is_legal():
                        self.placements.append(placement)
                        if is_minimal:
                            self.minimal_placements.append(placement)
        self.zero_counts: Final = bytes(2 * len(self.placements))  # see `RankedPlacements`


def _compute_max_set_size(rules: HandRules) -> int:
    """Return an upper bound on the size of a set, from the rules and the cards in the pack."""
    wild_count = len([card for card in rules.pack if rules.is_wild(card)])
    return min(rules.max_set_size, 4 * rules.decks + wild_count)


def _can_size_be_necessary(size: int, is_run: bool, rules: HandRules) -> bool:
    """Return whether a legal meld of `size` cards can become illegal when any card is removed."""
    if (
        is_run
        and rules.runs_may_share_suit
        and not (rules.runs_may_touch or rules.runs_need_two_gap)
    ):
        return True  # shortening one of two overlapping runs can make them touch
    shorter_max_wilds = rules.max_wilds[size - 1]
    unrestricted_count = size - 1 if rules.all_wild_melds else size - 2
    return shorter_max_wilds < unrestricted_count and shorter_max_wilds < rules.max_wilds[size]


@final
class SolverCache:
    """The value of `HandRules.solver_cache`."""

    def __init__(self, rules: HandRules) -> None:
        self.single_meld_rules: list[HandRules] = []  # filled on first use by `new_melds`
        self.requirements: Final = [
            MeldRequirement(is_run, min_size, sizes.count(min_size), rules)
            for is_run, sizes in ((True, rules.runs), (False, rules.sets))
            for min_size in sorted(set(sizes), reverse=True)
        ]


def get_requirements(rules: HandRules) -> list[MeldRequirement]:
    """Return the contract in search order: runs before sets, then by descending minimum size.

    The list is cached and must not be modified.
    """
    return get_solver_cache(rules).requirements


def get_solver_cache(rules: HandRules) -> SolverCache:
    cache = rules.solver_cache
    if isinstance(cache, SolverCache):
        return cache
    new_cache = SolverCache(rules)
    rules.solver_cache = new_cache
    return new_cache
