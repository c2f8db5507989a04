"""The layout of a row. The extractors' comments define each input.

A plane is a card mask in 8 little-endian bytes. A card value is one byte for each natural card. A
feature is one byte. In a byte, `UNIT` represents 1.0. A row has, in order:

1. `PLANE_COUNT` planes, `CARD_VALUE_COUNT` card values and `FEATURE_COUNT` features;
2. any number of candidates, each of planes and then features. One that is all 0 is padding.

A weights file records `FEATURE_VERSION`. Increment it when an input is added, moved or rescaled.
"""

from typing import Final

from mypy_extensions import i64

FEATURE_VERSION: Final = 4

UNIT: Final = 64
NATURAL_CARD_COUNT: Final = 52
PLANE_SIZE: Final = 8
TRACKED_OPPONENT_COUNT: Final = 3

PLANE_COUNT: Final = 46
CARD_VALUE_COUNT: Final = 4
FEATURE_COUNT: Final = 216
CANDIDATE_PLANE_COUNT: Final = 4
CANDIDATE_FEATURE_COUNT: Final = 74

# The inputs that the network also uses as weights when it sums over the cards.
HELD_PLANE_INDEX: Final = 0
TOP_PLANE_INDEX: Final = 1
DRAWABLE_VALUE_INDEX: Final = 0

CARD_VALUES_OFFSET: Final = PLANE_SIZE * PLANE_COUNT
FEATURES_OFFSET: Final = CARD_VALUES_OFFSET + NATURAL_CARD_COUNT * CARD_VALUE_COUNT
CANDIDATES_OFFSET: Final = FEATURES_OFFSET + FEATURE_COUNT
CANDIDATE_SIZE: Final = PLANE_SIZE * CANDIDATE_PLANE_COUNT + CANDIDATE_FEATURE_COUNT


def append_value(features: list[int], value: i64) -> None:
    """Append `value`, clamped to a byte."""
    features.append(0 if value < 0 else 255 if value > 255 else value)


def append_flag(features: list[int], flag: bool) -> None:
    features.append(UNIT if flag else 0)


def append_signed_value(features: list[int], value: i64) -> None:
    """Append two features: the positive part of `value`, and its negative part."""
    append_value(features, value)
    append_value(features, -value)
