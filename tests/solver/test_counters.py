"""The bit-packed counters, against plain lists."""

from random import Random

import pytest

from mayi.cards import JOKER
from mayi.cards.bitmask import RankCounter, build_card_counter, list_mask_cards

LARGEST_PACK = list(range(JOKER)) * 8 + [JOKER] * 32


@pytest.mark.parametrize("size", [0, 1, 20, 200, len(LARGEST_PACK)])
def test_counters_match_a_list(size):
    rng = Random(size)
    cards = sorted(rng.sample(LARGEST_PACK, size))
    counter = build_card_counter(cards)
    for card in rng.choices(LARGEST_PACK, k=10):
        counter.remove_card_if_present(card)
        if card in cards:
            cards.remove(card)
    assert counter.list_cards() == cards
    assert list_mask_cards(counter.get_present_mask_with_joker()) == sorted(set(cards))
    ranks, rank_counter = [card % 13 for card in cards if card != JOKER], RankCounter(counter)
    for rank in range(13):
        assert rank_counter.get_count(rank) == ranks.count(rank)
        rank_counter.add_count(rank, -ranks.count(rank))
        assert rank_counter.get_count(rank) == 0
