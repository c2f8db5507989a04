"""Sets and multisets of cards as bit masks: bit N of a mask is card N."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from mayi.cards.card import JOKER, Card, cards_text

SUIT_MASK: Final = 0x1FFF  # the 13 spades; shift left by `13 * suit` for another suit
ACE_MASK: Final = 0x8004002001  # the four aces; shift left by `rank` for another rank
JOKER_BIT: Final = 1 << 52
ALL_CARDS_MASK: Final = (1 << 53) - 1

_BIT_COUNTS: Final = bytes([value.bit_count() for value in range(1 << 14)])


def get_bit(index: i64) -> i64:
    """Return `1 << index` as a native integer. `index` is a card or a seat."""
    one: i64 = 1
    return one << index


def count_low_bits(mask: i64) -> i64:
    """Count the set bits among the lowest 14 of `mask`, which is the length of the longest run."""
    return _BIT_COUNTS[mask & 0x3FFF]


def count_bits(mask: i64) -> i64:
    """Count the set bits among the lowest 56 of `mask`, which covers every card."""
    return (
        count_low_bits(mask)
        + count_low_bits(mask >> 14)
        + count_low_bits(mask >> 28)
        + count_low_bits(mask >> 42)
    )


def get_rank_mask(rank: i64) -> i64:
    """Return the mask of the four cards of `rank`."""
    ace_mask: i64 = ACE_MASK
    return ace_mask << rank


def find_lowest_bit(mask: i64) -> i64:
    """Return the index of the lowest set bit of `mask`, or -1 if it is 0."""
    lowest_bit: int = mask & -mask
    index: i64 = lowest_bit.bit_length()
    return index - 1


def build_card_mask(cards: list[Card]) -> i64:
    mask: i64 = 0
    for card in cards:
        mask |= get_bit(card)
    return mask


def list_mask_cards(mask: i64) -> list[Card]:
    """Return the cards in `mask`, in ascending order."""
    cards: list[Card] = []
    mask &= ALL_CARDS_MASK
    while mask:
        cards.append(find_lowest_bit(mask))
        mask &= mask - 1
    return cards


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class CardCounter:
    """A count from 0 to 15 for each card. `plane_N` holds binary digit N of every card's count.

    A pack may have more jokers than that, so `add_card` counts them in `joker_count` instead.
    """

    def __init__(self) -> None:
        self.plane_0: i64 = 0
        self.plane_1: i64 = 0
        self.plane_2: i64 = 0
        self.plane_3: i64 = 0
        self.joker_count: i64 = 0

    def copy_cards(self, card_mask: i64) -> CardCounter:
        """Return a new counter with the counts of the cards in `card_mask`, and 0 for others."""
        counter = CardCounter()
        counter.plane_0 = self.plane_0 & card_mask
        counter.plane_1 = self.plane_1 & card_mask
        counter.plane_2 = self.plane_2 & card_mask
        counter.plane_3 = self.plane_3 & card_mask
        counter.joker_count = self.joker_count if card_mask & JOKER_BIT else 0
        return counter

    def add_card(self, card: i64) -> None:
        if card == JOKER:
            self.joker_count += 1
        else:
            self.add_cards(get_bit(card))

    def remove_card_if_present(self, card: i64) -> None:
        if card != JOKER:
            self.remove_cards(get_bit(card) & self.get_present_mask())
        elif self.joker_count:
            self.joker_count -= 1

    def get_count(self, card: i64) -> i64:
        """Return the count of `card`, which must not be the joker."""
        low_digits = (self.plane_0 >> card & 1) + 2 * (self.plane_1 >> card & 1)
        return low_digits + 4 * (self.plane_2 >> card & 1) + 8 * (self.plane_3 >> card & 1)

    def list_cards(self) -> list[Card]:
        """Return every copy, jokers included, in ascending order."""
        cards: list[Card] = []
        card_mask = self.get_present_mask()
        while card_mask:
            card = find_lowest_bit(card_mask)
            card_mask &= card_mask - 1
            for _ in range(self.get_count(card)):
                cards.append(card)
        for _ in range(self.joker_count):
            cards.append(JOKER)
        return cards

    def get_present_mask_with_joker(self) -> i64:
        return self.get_present_mask() | (get_bit(JOKER) if self.joker_count else 0)

    def get_present_mask(self) -> i64:
        """Return the mask of the cards whose count is at least 1."""
        return self.plane_0 | self.plane_1 | self.plane_2 | self.plane_3

    def get_repeated_mask(self) -> i64:
        """Return the mask of the cards whose count is at least 2."""
        return self.plane_1 | self.plane_2 | self.plane_3

    def count_cards(self, card_mask: i64) -> i64:
        """Return the sum of the counts of the cards in `card_mask`."""
        count = count_bits(self.plane_0 & card_mask) + 2 * count_bits(self.plane_1 & card_mask)
        if self.plane_2 | self.plane_3:
            count += 4 * count_bits(self.plane_2 & card_mask)
            count += 8 * count_bits(self.plane_3 & card_mask)
        return count

    def add_cards(self, card_mask: i64) -> None:
        """Increment the count of each card in `card_mask`. Raise ValueError if one passes 15."""
        # Each plane is a half adder that processes all cards at once.
        self.plane_0 ^= card_mask
        carry = card_mask & ~self.plane_0
        self.plane_1 ^= carry
        carry &= ~self.plane_1
        self.plane_2 ^= carry
        carry &= ~self.plane_2
        if self.plane_3 & carry:
            overflowing_cards = cards_text(list_mask_cards(self.plane_3 & carry))
            raise ValueError(f"more than 15 copies of {overflowing_cards} do not fit a CardCounter")
        self.plane_3 ^= carry

    def remove_cards(self, card_mask: i64) -> None:
        """Decrement the count of each card in `card_mask`. Each count must be at least 1."""
        self.plane_0 ^= card_mask
        borrow = card_mask & self.plane_0
        self.plane_1 ^= borrow
        borrow &= self.plane_1
        self.plane_2 ^= borrow
        self.plane_3 ^= borrow & self.plane_2


def build_card_counter(cards: list[Card]) -> CardCounter:
    counter = CardCounter()
    for card in cards:
        counter.add_card(card)
    return counter


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class RankCounter:
    """A count from 0 to 255 for each of the 13 ranks, packed one to a byte."""

    def __init__(self, cards: CardCounter) -> None:
        """Count `cards` by rank, without the jokers."""
        self._low_ranks: i64 = 0  # ranks 0 to 6
        self._high_ranks: i64 = 0  # ranks 7 to 12
        self._add_plane(cards.plane_0, 1)
        self._add_plane(cards.plane_1, 2)
        if cards.plane_2 | cards.plane_3:
            self._add_plane(cards.plane_2, 4)
            self._add_plane(cards.plane_3, 8)

    def _add_plane(self, card_mask: i64, weight: i64) -> None:
        for suit in range(i64(4)):
            rank_bits = card_mask >> 13 * suit & SUIT_MASK
            self._low_ranks += weight * _spread_bits(rank_bits & 127)
            self._high_ranks += weight * _spread_bits(rank_bits >> 7)

    def get_count(self, rank: i64) -> i64:
        if rank < 7:
            return self._low_ranks >> 8 * rank & 255
        return self._high_ranks >> 8 * (rank - 7) & 255

    def add_count(self, rank: i64, increment: i64) -> None:
        """`increment` may be negative."""
        if rank < 7:
            self._low_ranks += increment * get_bit(8 * rank)
        else:
            self._high_ranks += increment * get_bit(8 * (rank - 7))


def _spread_bits(bits: i64) -> i64:
    """Move bit N of the 7 `bits` to bit 8N. The product has a copy of them every 7 bits."""
    return bits * 0x40810204081 & 0x01010101010101
