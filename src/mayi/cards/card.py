"""Card integers, their notation and their names.

A card is `13 * suit + rank`, or 52 for a joker. Copies of a card have the same value.
"""

from collections.abc import Iterable
from typing import Final

from mypy_extensions import i64

from mayi.cards.errors import CardError
from mayi.i18n.message import Message

Card = int

JOKER: Final = 52
NO_CARD: Final = -1
RANKS: Final = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
SUITS: Final = "SHDC"

_CARD_TEXTS: Final = [rank + suit for suit in SUITS for rank in RANKS] + ["JK"]
_CARDS_BY_TEXT: Final = {text: card for card, text in enumerate(_CARD_TEXTS)} | {"JOKER": JOKER}
# Maps suit symbols to letters and deletes U+FE0F, the variation selector that phones append.
_SUIT_SYMBOL_TRANSLATION: Final = str.maketrans("♠♤♥♡♦♢♣♧", "SSHHDDCC", "\ufe0f")

# The values of `$rank` in cards.ftl. They select a variant and are never displayed.
_RANK_SELECTORS: Final = "ace two three four five six seven eight nine ten jack queen king".split()
_CARD_MESSAGES: Final = [
    Message("card-name", rank=rank, suit=suit) for suit in SUITS for rank in _RANK_SELECTORS
] + [Message("card-joker")]


def rank_of(card: Card) -> int:
    """Return 0 for an ace up to 12 for a king, or 13 for a joker."""
    return 13 if card == JOKER else card % 13


def suit_of(card: Card) -> int:
    """Return 0 to 3 for spades, hearts, diamonds and clubs, or 4 for a joker."""
    return card // 13


def remove_cards(cards: Iterable[Card], removed_cards: Iterable[Card]) -> list[Card]:
    """Return `cards`, in order, less one copy per item of `removed_cards`.

    Raise ValueError if `cards` has too few copies of one.
    """
    remaining_cards = list(cards)
    for card in removed_cards:
        index = find_card_index(remaining_cards, card)
        if index < 0:
            raise ValueError(f"cards has too few copies of card {card}")
        remaining_cards.pop(index)
    return remaining_cards


def find_card_index(cards: list[Card], card: Card) -> i64:
    """Return the first index of `card`, or -1. Unlike `list.index`, this compares natively."""
    for index, other_card in enumerate(cards):
        if other_card == card:
            return index
    return -1


def _validate_card(card: Card) -> Card:
    if not 0 <= card <= JOKER:
        raise ValueError(f"card must be from 0 to {JOKER}, got {card}")
    return card


def card_text(card: Card) -> str:
    """Return the notation of `card`: "10H", or "JK" for a joker. Raise ValueError if it is none."""
    return _CARD_TEXTS[_validate_card(card)]


def cards_text(cards: Iterable[Card]) -> str:
    """Return the notation of `cards`, separated by spaces."""
    return " ".join([card_text(card) for card in cards])


def describe_card(card: Card) -> Message:
    """Return the name of `card`, without an article: "queen of hearts"."""
    return _CARD_MESSAGES[_validate_card(card)]


def describe_rank(rank: int) -> Message:
    """Return the singular name of `rank`: "queen"."""
    return Message("rank-name", rank=_RANK_SELECTORS[rank])


def describe_rank_plural(rank: int) -> Message:
    """Return the plural name of `rank`: "queens"."""
    return Message("rank-plural", rank=_RANK_SELECTORS[rank])


def describe_suit(suit: int) -> Message:
    """Return the name of `suit`: "hearts"."""
    return Message("suit-name", suit=SUITS[suit])


def card_name(card: Card) -> str:
    """Return the English name of `card`: "queen of hearts"."""
    return str(describe_card(card))


def parse_card(text: str) -> Card:
    """Parse one card, such as "10H", "th", "10♥" or "joker". Raise CardError for other text."""
    normalized_text = text.strip().translate(_SUIT_SYMBOL_TRANSLATION).upper()
    if normalized_text.startswith("T"):
        normalized_text = "10" + normalized_text[1:]
    card = _CARDS_BY_TEXT.get(normalized_text)
    if card is None:
        raise CardError(Message("card-unreadable", quoted_text=repr(text[:20])))
    return card


def parse_cards(text: str) -> list[Card]:
    """Parse cards separated by whitespace or commas. Raise CardError if one is invalid."""
    return [parse_card(token) for token in text.replace(",", " ").split()]
