"""The action numbers and the observation offsets for one rule set and number of players.

Both are documented in docs/environment.md, and trained agents depend on them. The action space is
a concatenation of these blocks, in which an action for a card is the block's start plus the card:

    take, draw, call, pass, down | discard | keep | per meld: add, add low | per meld: swap
    | protect | per meld: catch, catch low | meld

The blocks from swap on exist only if the rules have that move. A catch and the meld action have no
card. An observation is a concatenation of the named
parts that `EncodingLayout.__init__` lists.
"""

from typing import Final, final

from mypy_extensions import i64

from mayi.cards.card import Card, card_text
from mayi.engine.move import Move
from mayi.rules.ruleset import Rules

CARD_COUNT: Final = 53  # distinct cards, including the joker
SEAT_FIELD_COUNT: Final = 7  # elements for each seat in the part "seats"
MELD_FIELD_COUNT: Final = 6  # elements for each meld in the part "melds"
MAX_INT16: Final = 32767
NO_PART: Final = -1

_CARDLESS_KINDS: Final = ["take", "draw", "call", "pass", "down"]  # indexed by action
TAKE_ACTION: Final = 0
DRAW_ACTION: Final = 1
CALL_ACTION: Final = 2
PASS_ACTION: Final = 3
DOWN_ACTION: Final = 4
FIRST_DISCARD_ACTION: Final = 5
FIRST_KEEP_ACTION: Final = FIRST_DISCARD_ACTION + CARD_COUNT
FIRST_ADD_ACTION: Final = FIRST_KEEP_ACTION + CARD_COUNT


@final
class EncodingLayout:
    """The sizes, offsets and value ranges of the encodings. They are the same in every hand.

    Raises RulesError if `rules` do not allow `player_count` players.
    """

    def __init__(self, rules: Rules, player_count: int) -> None:
        hands = [rules.for_hand(number, player_count) for number in range(1, rules.hand_count + 1)]
        max_melds = player_count * max([len(hand.sets) + len(hand.runs) for hand in hands])
        if hands[0].new_melds:  # only a contract's sets can have fewer than three cards
            pair_count = player_count * max([hand.sets.count(2) for hand in hands])
            max_melds = (len(hands[0].pack) + pair_count) // 3
        self._constructor_arguments: Final = (rules, player_count)  # for pickling
        self.first_swap_action: Final[i64] = FIRST_ADD_ACTION + 2 * CARD_COUNT * max_melds
        swap_action_count = CARD_COUNT * max_melds if hands[0].swap_runs else 0
        self.first_protect_action: Final[i64] = self.first_swap_action + swap_action_count
        protect_action_count = CARD_COUNT if hands[0].has_protect else 0
        self.first_catch_action: Final[i64] = self.first_protect_action + protect_action_count
        catch_action_count = 2 * max_melds if hands[0].has_catches else 0
        self.meld_action: Final[i64] = self.first_catch_action + catch_action_count
        self.action_count: Final[i64] = self.meld_action + int(hands[0].new_melds)

        self.parts: Final[dict[str, slice]] = {}  # each part's slice of an observation, by name
        self.observation_size: i64 = 0  # number of elements
        # The inclusive range of each element of an observation.
        self.min_values: Final[list[int]] = []
        self.max_values: Final[list[int]] = []

        # Upper limits by card. The joker's is at least 1, because a space requires low < high.
        max_copies = [hands[0].decks] * 52 + [max(hands[0].jokers, 1)]
        one_hot = [1] * CARD_COUNT
        # Limits by field, in the order of the fields in an observation.
        pack_size = len(hands[0].pack)
        seat_min_values = [0, 0, 0, 0, 0, -1, -MAX_INT16]
        seat_max_values = [pack_size, 1, 1, 1, 1, MAX_INT16, MAX_INT16]
        meld_max_values = [player_count, 4, 13, pack_size, pack_size, 1 << 14]
        max_hand = max(30, rules.max_hand_count)
        table_max_values = [max_hand, max_hand, 6, 6, pack_size, 1, 1, 1, 1, 1, pack_size, 20, 100]
        # The index of the first element of each part.
        self.held_offset: Final = self._add_part("held", max_copies)
        self.top_offset: Final = self._add_part("top", one_hot)
        self.discards_offset: Final = self._add_part("discards", max_copies)
        self.laid_offset: Final = self._add_part("laid", max_copies)
        self.restocked_offset: Final = self._add_part("restocked", max_copies)
        self.next_draw_offset: Final = self._add_part("next_draw", one_hot)
        self.opening_offset: Final = self._add_part("opening", max_copies)
        self.kept_offset: Final = self._add_part("kept", max_copies)
        self.swapping_offset: Final = self._add_part("swapping", [max_melds] * CARD_COUNT)
        self.known_offset: Final = self._add_part("known", max_copies * player_count)
        self.seats_offset: Final = self._add_part(
            "seats", seat_max_values * player_count, seat_min_values * player_count
        )
        self.melds_offset: Final = self._add_part("melds", meld_max_values * max_melds)
        self.table_offset: Final = self._add_part("table", table_max_values)
        # NO_PART where the rules have no use for the part.
        self.catch_offset: Final[i64] = (
            self._add_part("catch", [1, 1, player_count, max_melds, 1])
            if hands[0].has_catches
            else NO_PART
        )
        self.contracts_offset: Final[i64] = (
            self._add_part("contracts", [rules.hand_count] * player_count)
            if hands[0].own_progress
            else NO_PART
        )

    def _add_part(
        self, name: str, max_values: list[int], min_values: list[int] | None = None
    ) -> i64:
        """Append a part to the observation and return its offset. `min_values` default to 0."""
        offset = self.observation_size
        self.observation_size += len(max_values)
        self.parts[name] = slice(offset, self.observation_size)
        self.max_values.extend(max_values)
        self.min_values.extend(min_values or [0] * len(max_values))
        return offset

    def encode_move(self, move: Move) -> i64:
        """Return the action for `move`, or the first action if it takes several."""
        kind = move.kind
        if kind == "add":
            return encode_addition(move.card, move.meld, move.end)
        if kind == "discard":
            return FIRST_DISCARD_ACTION + move.card
        if kind == "swap":
            return self.first_swap_action + CARD_COUNT * (move.meld - 1) + move.card
        if kind == "protect":
            return self.first_protect_action + move.card
        if kind == "catch":
            return self.first_catch_action + 2 * (move.meld - 1) + int(move.end == "low")
        if kind == "meld":
            return self.meld_action
        return _CARDLESS_KINDS.index(kind)

    def name(self, action: int) -> str:
        """Return `action` as text, such as "add 8C 2 low". Raise ValueError if out of range."""
        if not 0 <= action < self.action_count:
            raise ValueError(f"action must be from 0 to {self.action_count - 1}, got {action}")
        if action < FIRST_DISCARD_ACTION:
            return _CARDLESS_KINDS[action]
        if action >= self.meld_action:
            return "meld"
        if action >= self.first_catch_action:
            meld_index, is_low = divmod(action - self.first_catch_action, 2)
            return f"catch {meld_index + 1}{' low' if is_low else ''}"
        card = card_text((action - FIRST_DISCARD_ACTION) % CARD_COUNT)
        if action < FIRST_ADD_ACTION:
            return f"{'discard' if action < FIRST_KEEP_ACTION else 'keep'} {card}"
        if action >= self.first_protect_action:
            return f"protect {card}"
        if action >= self.first_swap_action:
            return f"swap {card} {(action - self.first_swap_action) // CARD_COUNT + 1}"
        meld_index, is_low = divmod((action - FIRST_ADD_ACTION) // CARD_COUNT, 2)
        return f"add {card} {meld_index + 1}{' low' if is_low else ''}"

    def __reduce__(self) -> tuple[object, ...]:
        return EncodingLayout, self._constructor_arguments


def encode_addition(card: Card, meld_number: int, end: str) -> i64:
    """Return the action that adds `card` to a meld. `meld_number` and `end` are as in a Move."""
    block_index = 2 * (meld_number - 1) + (1 if end == "low" else 0)
    return FIRST_ADD_ACTION + CARD_COUNT * block_index + card
