"""A meld on the table, and the cards that can be added to it or swapped into it."""

from typing import Final, Literal, final

from mypy_extensions import i64

from mayi.cards.bitmask import JOKER_BIT, get_bit
from mayi.cards.card import JOKER, NO_CARD, RANKS, Card, card_text, rank_of
from mayi.melds.notation import NamedCards, format_meld_cards
from mayi.melds.positions import (
    get_min_rank_index,
    get_run_natural_mask,
    get_set_natural_mask,
    get_suit_at_offset,
)
from mayi.rules.hand_rules import HandRules

End = Literal["low", "high"]


def get_run_card(suit: int, rank_index: int) -> Card:
    """Return the card of `suit` at `rank_index`, which wraps: 13 is the ace above the king."""
    return 13 * suit + rank_index % 13


@final
class Meld:
    """An immutable set or run. Get one from `validate_set` or `validate_run`.

    `rank` is the rank of a set, or of a run's lowest card. The `suit` of a set is -1, and that of a
    run is the canonical suit of its lowest card (see `positions`). `rules` are the owner's.
    `low_end_mask` and `high_end_mask` are the cards that may be added at each end; a set has only
    a high end. `substitute_count` is the number of wilds that stand for another card, and
    `substitute_positions` is the position mask of those in a run.
    """

    def __init__(
        self, owner: int, cards: tuple[Card, ...], rank: int, suit: int, rules: HandRules
    ) -> None:
        self.owner: Final = owner
        self.cards: Final = cards
        self.rank: Final = rank
        self.suit: Final = suit
        self.is_run: Final = suit >= 0
        self.rules: Final = rules
        self.substitute_count = 0
        self.substitute_positions: i64 = 0
        self.low_end_mask: i64 = 0
        self.high_end_mask: i64 = 0
        for index in range(len(cards)):
            if self.is_substitute(index):
                self.substitute_count += 1
                if self.is_run:
                    self.substitute_positions |= get_bit(index)
        self._initialize_end_masks()

    def _initialize_end_masks(self) -> None:
        rules, size = self.rules, len(self.cards)
        accepts_wild = self.substitute_count < rules.max_wilds_after_opening[size + 1]
        wild_mask: i64 = rules.wild_mask if accepts_wild else 0
        if self.is_run:
            self.low_end_mask = self._compute_end_mask(True, wild_mask)
            self.high_end_mask = self._compute_end_mask(False, wild_mask)
        elif size < rules.max_set_size:
            if self.accepts_only_jokers():
                wild_mask &= JOKER_BIT  # a wild of another rank would make the set's rank ambiguous
            natural_mask = get_set_natural_mask(self.rank, rules)
            self.high_end_mask = (natural_mask | wild_mask) & ~self.get_repeated_suit_mask()

    def _compute_end_mask(self, low: bool, wild_mask: i64) -> i64:
        """Return the cards that may be added at the low or high end of a run."""
        if self.get_next_card(low) == NO_CARD:
            return 0
        size = len(self.cards)
        natural_mask = self.get_natural_mask(-1 if low else size)
        if not self.rules.adjacent_wilds and self.is_substitute(0 if low else size - 1):
            return natural_mask
        return natural_mask | wild_mask

    def get_repeated_suit_mask(self) -> i64:
        """Return the cards that `set_suits` bars from this set, because it has their suit."""
        mask: i64 = 0
        if self.rules.distinct_added_suits:
            for card in self.cards:
                mask |= get_bit(card)
            mask &= get_set_natural_mask(self.rank, self.rules)
        return mask

    def get_natural_mask(self, index: i64) -> i64:
        """Return the cards that are natural at `index`, which may be next to either end."""
        if self.is_run:
            return get_run_natural_mask(self.suit, self.rank, index, self.rules)
        return get_set_natural_mask(self.rank, self.rules)

    @property
    def kind(self) -> str:
        return "run" if self.is_run else "set"

    def has_only_wilds(self) -> bool:
        return all(self.rules.is_wild(card) for card in self.cards)

    def accepts_only_jokers(self) -> bool:
        """Return whether this is a set whose further substitutes must be jokers."""
        return not self.is_run and not self.rules.all_wild_melds and self.has_only_wilds()

    def is_substitute(self, index: int) -> bool:
        """Return whether `cards[index]` stands for another card. A wild two as a two does not."""
        return self.get_natural_mask(index) & get_bit(self.cards[index]) == 0

    def stands_for(self, index: int) -> str:
        """Return what `cards[index]` counts as: a card ("7C") in a run of one suit, else a rank."""
        if not self.is_run:
            return RANKS[self.rank]
        if self.rules.has_mixed_runs:
            return RANKS[(self.rank + index) % 13]
        return card_text(get_run_card(self.suit, self.rank + index))

    def get_next_card(self, low: bool) -> Card:
        """Return the card, in its canonical suit, next to one end of a run, or NO_CARD."""
        rules, offset = self.rules, -1 if low else len(self.cards)
        rank_index, suit = self.rank + offset, get_suit_at_offset(self.suit, offset, rules)
        is_in_range = rules.runs_wrap or (
            get_min_rank_index(suit, rules) <= rank_index <= rules.max_rank_index
        )
        if not is_in_range or len(self.cards) == rules.max_run_length:
            return NO_CARD
        return get_run_card(suit, rank_index)

    def get_notation_cards(self) -> tuple[Card, ...]:
        """Return `cards` for a move: named, if they do not determine the rank and suit."""
        if not self.rules.all_wild_melds or not self.has_only_wilds():
            return self.cards
        if not self.is_run and self.rules.wild_as_itself_in_sets:
            ranks = {rank_of(card) for card in self.cards if card != JOKER}
            if ranks == {self.rank}:
                return self.cards
        return NamedCards(self.cards, self.rank, self.suit)

    def fits(self, card: Card) -> bool:
        """Return whether `card` may be added at either end."""
        return (self.low_end_mask | self.high_end_mask) & get_bit(card) != 0

    def can_extend_both_ends(self, card: Card) -> bool:
        return self.low_end_mask & self.high_end_mask & get_bit(card) != 0

    def resolve_end(self, card: Card, end: str = "") -> End:
        """Return the end at which `card` is added, given the `end` of a move.

        If `end` is "", the result is "low" when only the low end accepts `card`, else "high".
        """
        if end:
            return "low" if end == "low" else "high"
        return "low" if self.low_end_mask & ~self.high_end_mask & get_bit(card) else "high"

    def get_insert_index(self, card: Card, end: str = "") -> int:
        """Return the index that `card` has once it is added. `end` is as for `resolve_end`."""
        return 0 if self.resolve_end(card, end) == "low" else len(self.cards)

    def get_notation_end(self, card: Card, end: str = "") -> str:
        """Return the canonical `Move.end` for adding `card`: "" unless both ends accept it."""
        return self.resolve_end(card, end) if self.can_extend_both_ends(card) else ""

    def list_notation_ends(self, card: Card) -> list[str]:
        """Return the canonical `Move.end` of every legal way to add `card`."""
        if self.can_extend_both_ends(card):
            return ["low", "high"]
        return [""] if self.fits(card) else []

    def lay_off_card(self, card: Card, end: str = "") -> Meld:
        """Return a new meld with `card` at `resolve_end(card, end)`. It is not validated."""
        return self.add_card(card, self.resolve_end(card, end) == "low")

    def add_card(self, card: Card, low: bool) -> Meld:
        """Return a new meld with `card` at the low or the high end. It is not validated."""
        if low:
            suit = get_suit_at_offset(self.suit, -1, self.rules)
            return Meld(self.owner, (card, *self.cards), (self.rank - 1) % 13, suit, self.rules)
        return Meld(self.owner, (*self.cards, card), self.rank, self.suit, self.rules)

    def find_swap_index(self, card: Card) -> int:
        """Return the index of the wild that the natural `card` would replace, or -1.

        This applies the option `swap_frees`, but not `swap`, which says what melds allow swaps.
        """
        best_index = -1
        if not self.is_run and self.get_repeated_suit_mask() & get_bit(card):
            return -1
        for index, wild in enumerate(self.cards):
            natural_mask = self.get_natural_mask(index)
            if natural_mask & get_bit(wild) or not natural_mask & get_bit(card):
                continue
            if wild != JOKER and self.rules.swap_jokers_only:
                continue
            if self.is_run:
                return index
            if best_index < 0 or wild > self.cards[best_index]:
                best_index = index  # JOKER is the largest card, so it is freed before other wilds
        return best_index

    def swap_card(self, card: Card, index: int) -> Meld:
        """Return a new meld in which `card` replaces `cards[index]`. It is not validated."""
        cards = (*self.cards[:index], card, *self.cards[index + 1 :])
        return Meld(self.owner, cards, self.rank, self.suit, self.rules)

    def _get_comparison_key(self) -> tuple[int, tuple[Card, ...], int, int]:
        return self.owner, self.cards, self.rank, self.suit

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Meld) and self._get_comparison_key() == other._get_comparison_key()

    def __hash__(self) -> int:
        return hash(self._get_comparison_key())

    def __reduce__(self) -> tuple[object, ...]:
        return Meld, (self.owner, self.cards, self.rank, self.suit, self.rules)

    def __str__(self) -> str:
        return format_meld_cards(self.get_notation_cards())

    def __repr__(self) -> str:
        return f"<{self.kind} of seat {self.owner}: {self}>"
