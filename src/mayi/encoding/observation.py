"""Serialize what one seat can see as a vector of int16. docs/environment.md specifies each part.

The vector is written directly as little-endian bytes into a zeroed buffer, so that NumPy can wrap
it without a copy. Offsets and indexes count elements, not bytes.

The input is the hand's state, because building a View costs more than all the rest of a step. Read
only what `build_view` shows: of another seat's `held`, and of a stock that is not public, only the
length. tests/encoding/test_observation.py checks every part against the view.
"""

from mypy_extensions import i64

from mayi.cards.bitmask import CardCounter, find_lowest_bit, get_bit
from mayi.cards.card import JOKER, NO_CARD, Card
from mayi.encoding.action_state import ActionState
from mayi.encoding.layout import CARD_COUNT, MAX_INT16, MELD_FIELD_COUNT, NO_PART, SEAT_FIELD_COUNT
from mayi.engine.event import NO_SEAT
from mayi.engine.hand_state import OVER_PHASE, HandState
from mayi.melds.meld import Meld


def encode_observation(state: ActionState, totals: list[int], last_hand: int) -> bytearray:
    """Return the observation for `state`, as `layout.observation_size` little-endian int16 values.

    Seats are numbered from `state.seat`. `totals`, by seat, and `last_hand` are the episode's.
    """
    buffer = bytearray(2 * state.layout.observation_size)
    write_observation(buffer, 0, state, totals, last_hand)
    return buffer


def write_observation(
    buffer: bytearray, start: i64, state: ActionState, totals: list[int], last_hand: i64
) -> None:
    """Write what `encode_observation` returns into the zeroed `buffer`, from element `start`."""
    layout, viewer, hand = state.layout, state.seat, state.game.get_hand_state()
    _write_sorted_card_counts(buffer, start + layout.held_offset, hand.held[viewer])
    if hand.discards:
        _write_byte(buffer, start + layout.top_offset + hand.discards[-1], 1)
        for card in hand.discards:
            _add_count(buffer, start + layout.discards_offset + card, 1)
    if hand.restock_count:
        _write_stock(buffer, start, state, hand)
    if state.is_move_started():
        _write_started_move(buffer, start, state)
    _write_seats(buffer, start, state, hand, totals)
    meld_offset = start + layout.melds_offset
    for meld in hand.melds:
        _add_card_counts(buffer, start + layout.laid_offset, meld.cards)
        _write_meld(buffer, meld_offset, meld, _get_relative_seat(hand, meld.owner, viewer))
        meld_offset += MELD_FIELD_COUNT
    _write_table(buffer, start + layout.table_offset, hand, viewer, last_hand)
    if layout.catch_offset != NO_PART:
        _write_catch(buffer, start + layout.catch_offset, hand, viewer)


def _get_relative_seat(hand: HandState, seat: i64, viewer: i64) -> i64:
    return seat - viewer + hand.player_count * i64(seat < viewer)


def _write_byte(buffer: bytearray, index: i64, value: i64) -> None:
    """Write `value`, from 0 to 255, to the low byte of element `index`."""
    buffer[2 * index] = value


def _write_int16(buffer: bytearray, index: i64, value: i64) -> None:
    """Write `value` in two's complement to element `index`, which must still be 0."""
    buffer[2 * index] = value & 255
    if value >> 8:
        buffer[2 * index + 1] = value >> 8 & 255


def _add_count(buffer: bytearray, index: i64, increment: i64) -> None:
    """Add `increment` to element `index`, a count of cards, which always fits the low byte."""
    count: i64 = buffer[2 * index]  # mypyc compiles `+=` on an item to generic calls
    _write_byte(buffer, index, count + increment)


def _add_card_counts(buffer: bytearray, offset: i64, cards: tuple[Card, ...]) -> None:
    for card in cards:
        _add_count(buffer, offset + card, 1)


def _write_sorted_card_counts(buffer: bytearray, offset: i64, cards: list[Card]) -> None:
    """Write the count of each of `cards` to element `offset + card`, without reading `buffer`."""
    previous_card: i64 = NO_CARD
    count: i64 = 0
    for item in cards:
        card: i64 = item
        count = count * i64(card == previous_card) + 1
        _write_byte(buffer, offset + card, count)
        previous_card = card


def _write_counter(buffer: bytearray, offset: i64, counter: CardCounter) -> None:
    card_mask = counter.get_present_mask()
    while card_mask:
        card = find_lowest_bit(card_mask)
        card_mask &= card_mask - 1
        _write_byte(buffer, offset + card, counter.get_count(card))
    _write_byte(buffer, offset + JOKER, counter.joker_count)


def _write_stock(buffer: bytearray, start: i64, state: ActionState, hand: HandState) -> None:
    offset = start + state.layout.restocked_offset
    if hand.is_stock_order_public() and hand.stock:
        _write_byte(buffer, start + state.layout.next_draw_offset + hand.stock[-1], 1)
        for card in hand.stock:
            _add_count(buffer, offset + card, 1)
    else:
        _add_card_counts(buffer, offset, hand.stock_pool)
        for card in hand.drawn_since_restock[state.seat]:
            _add_count(buffer, offset + card, -1)


def _write_started_move(buffer: bytearray, start: i64, state: ActionState) -> None:
    layout, move = state.layout, state.pending_move
    if move is None:
        _add_card_counts(buffer, start + layout.kept_offset, state.kept_cards or ())
        for cards in state.proposed_opening:
            _add_card_counts(buffer, start + layout.opening_offset, cards)
    elif move.kind == "swap":
        _write_int16(buffer, start + layout.swapping_offset + move.card, move.meld)
    else:
        _write_int16(buffer, start + layout.catch_offset + 3, move.meld)
        _write_byte(buffer, start + layout.catch_offset + 4, move.end == "low")


def _write_seats(
    buffer: bytearray, start: i64, state: ActionState, hand: HandState, totals: list[int]
) -> None:
    """Write every part that has a row for each seat."""
    layout, viewer, seats_offset = state.layout, state.seat, start + state.layout.seats_offset
    for seat in range(hand.player_count):
        row = _get_relative_seat(hand, seat, viewer)
        _write_counter(buffer, start + layout.known_offset + CARD_COUNT * row, hand.known[seat])
        offset = seats_offset + SEAT_FIELD_COUNT * row
        _write_int16(buffer, offset, len(hand.held[seat]))
        _write_int16(buffer, offset + 5, hand.calls_left[seat])
        _write_int16(buffer, offset + 6, max(-MAX_INT16, min(totals[seat], MAX_INT16)))
        if layout.contracts_offset != NO_PART:
            contract_number = hand.seat_rules[seat].number
            _write_int16(buffer, start + layout.contracts_offset + row, contract_number)
    _write_seat_flags(buffer, seats_offset + 1, hand, hand.down_mask, viewer)
    _write_seat_flags(buffer, seats_offset + 2, hand, get_bit(hand.turn), viewer)
    _write_seat_flags(buffer, seats_offset + 3, hand, get_bit(hand.dealer), viewer)
    _write_seat_flags(buffer, seats_offset + 4, hand, hand.caller_mask, viewer)


def _write_seat_flags(
    buffer: bytearray, offset: i64, hand: HandState, seat_mask: i64, viewer: i64
) -> None:
    """Set one field of the part "seats", first at `offset`, for each seat in `seat_mask`."""
    while seat_mask:
        row = _get_relative_seat(hand, find_lowest_bit(seat_mask), viewer)
        _write_byte(buffer, offset + SEAT_FIELD_COUNT * row, 1)
        seat_mask &= seat_mask - 1


def _write_meld(buffer: bytearray, offset: i64, meld: Meld, relative_owner: i64) -> None:
    _write_byte(buffer, offset, relative_owner + 1)
    _write_byte(buffer, offset + 1, meld.suit + 1)
    _write_byte(buffer, offset + 2, meld.rank + 1)
    _write_int16(buffer, offset + 3, len(meld.cards))
    _write_int16(buffer, offset + 4, meld.substitute_count)
    _write_int16(buffer, offset + 5, meld.substitute_positions)


def _write_table(
    buffer: bytearray, offset: i64, hand: HandState, viewer: i64, last_hand: i64
) -> None:
    rules = hand.seat_rules[viewer]
    _write_int16(buffer, offset, hand.hand_number)
    _write_int16(buffer, offset + 1, last_hand - hand.hand_number)
    _write_byte(buffer, offset + 2, len(rules.sets))
    _write_byte(buffer, offset + 3, len(rules.runs))
    _write_int16(buffer, offset + 4, rules.contract_size)
    if rules.whole:
        _write_byte(buffer, offset + 5, 1)
    if hand.phase != OVER_PHASE:
        _write_byte(buffer, offset + 6 + hand.phase, 1)  # draw, calls or play
    if hand.just_down:
        _write_byte(buffer, offset + 9, 1)
    _write_int16(buffer, offset + 10, len(hand.stock))
    _write_int16(buffer, offset + 11, hand.restock_count)
    _write_int16(buffer, offset + 12, hand.turns_without_draw)


def _write_catch(buffer: bytearray, offset: i64, hand: HandState, viewer: i64) -> None:
    _write_byte(buffer, offset, hand.is_catch_open)
    _write_byte(buffer, offset + 1, hand.is_top_protected)
    if hand.discarder != NO_SEAT:
        _write_byte(buffer, offset + 2, _get_relative_seat(hand, hand.discarder, viewer) + 1)
