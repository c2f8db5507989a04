"""Move generation. It uses the same validation functions as `transition.apply_move`."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from mayi.cards.bitmask import build_card_mask, find_lowest_bit, get_bit, list_mask_cards
from mayi.engine.calls import validate_call, validate_take
from mayi.engine.catches import list_catches
from mayi.engine.discard import compute_discard_mask, validate_protect
from mayi.engine.hand_state import CALL_PHASE, DRAW_PHASE, PLAY_PHASE, HandState
from mayi.engine.melding import (
    find_swappable_index,
    validate_additions_allowed,
    validate_swaps_allowed,
    validate_wild_target,
)
from mayi.engine.move import CALL, DISCARD_MOVES, DRAW, PASS, TAKE, Move
from mayi.solver.new_melds import find_new_meld
from mayi.solver.openings import build_opening, search_first_opening
from mayi.solver.search_result import SearchResult

NO_MOVES: Final[list[Move]] = []  # shared, so never modified


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class LegalMoves:
    """The legal moves of `seat`. The frequent ones are flags and a mask, which allocate nothing."""

    def __init__(self, state: HandState, seat: i64) -> None:
        self.opening: SearchResult | None = None  # for `build_opening`
        self.meld_moves = NO_MOVES  # the additions, a new meld and the swaps, or the catches
        self.can_take = False
        self.can_draw = False
        self.can_call = False
        self.can_pass = False
        self.discard_mask: i64 = 0
        self.protect_moves = NO_MOVES
        if state.phase == CALL_PHASE:
            if state.unanswered_mask & get_bit(seat):
                self.can_call, self.can_pass = not state.is_catch_open, True
                if state.is_catch_open:
                    self.meld_moves = list_catches(state, seat)
        elif seat == state.turn and state.phase == DRAW_PHASE:
            self.can_take, self.can_draw = validate_take(state) is None, True
            self.can_call = state.rules.turn_player_calls and validate_call(state, seat) is None
        elif seat == state.turn and state.phase == PLAY_PHASE:
            if not state.is_seat_down(seat):
                self.opening = search_first_opening(state.held[seat], state.rules)
            self.meld_moves = _list_meld_moves(state)
            self.discard_mask = compute_discard_mask(state)
            if state.rules.has_protect:
                self.protect_moves = _list_protect_moves(state, self.discard_mask)


def generate_legal_moves(state: HandState, seat: i64) -> list[Move]:
    """Return the distinct legal moves of `seat`, with at most one opening and one new meld.

    Seeded bots choose by index, so changing the order changes their games.
    """
    legal_moves = LegalMoves(state, seat)
    moves = []
    if legal_moves.opening is not None:
        opening = build_opening(legal_moves.opening, state.held[seat], state.rules)
        moves.append(Move("down", melds=opening))
    if legal_moves.meld_moves:
        moves += legal_moves.meld_moves
    if legal_moves.can_take:
        moves.append(TAKE)
    if legal_moves.can_draw:
        moves.append(DRAW)
    if legal_moves.can_call:
        moves.append(CALL)
    if legal_moves.can_pass:
        moves.append(PASS)
    discard_mask = legal_moves.discard_mask
    while discard_mask:
        moves.append(DISCARD_MOVES[find_lowest_bit(discard_mask)])
        discard_mask &= discard_mask - 1
    if legal_moves.protect_moves:
        moves += legal_moves.protect_moves
    return moves


def _list_meld_moves(state: HandState) -> list[Move]:
    can_add = validate_additions_allowed(state) is None
    can_swap = validate_swaps_allowed(state) is None
    if not can_add and not can_swap:
        return NO_MOVES
    moves: list[Move] = []
    if can_add:
        _append_additions(state, moves)
        if state.rules.new_melds:
            cards = find_new_meld(state.held[state.turn], state.rules)
            if cards is not None:
                moves.append(Move("meld", melds=(cards,)))
    if can_swap:
        _append_swaps(state, moves)
    return moves


def _list_protect_moves(state: HandState, discard_mask: i64) -> list[Move]:
    return [
        Move("protect", card)
        for card in list_mask_cards(discard_mask)
        if validate_protect(state, card) is None
    ]


def _append_additions(state: HandState, moves: list[Move]) -> None:
    held_mask = build_card_mask(state.held[state.turn])
    for meld_number, meld in enumerate(state.melds, 1):
        card_mask = (meld.low_end_mask | meld.high_end_mask) & held_mask
        while card_mask:
            card = find_lowest_bit(card_mask)
            card_mask &= card_mask - 1
            for end in meld.list_notation_ends(card):
                moves.append(Move("add", card, meld_number, end))


def _append_swaps(state: HandState, moves: list[Move]) -> None:
    distinct_cards = list_mask_cards(build_card_mask(state.held[state.turn]))
    for meld_number, meld in enumerate(state.melds, 1):
        for card in distinct_cards:
            wild_index = find_swappable_index(meld, card)
            if wild_index < 0:
                continue
            if state.rules.keep_swapped_wild:
                moves.append(Move("swap", card, meld_number))
                continue
            melds_after_swap = state.melds.copy()
            melds_after_swap[meld_number - 1] = meld.swap_card(card, wild_index)
            for target_number, target_meld in enumerate(melds_after_swap, 1):
                is_same_meld, wild = target_number == meld_number, meld.cards[wild_index]
                for end in target_meld.list_notation_ends(wild):
                    resolved_end = target_meld.resolve_end(wild, end)
                    if validate_wild_target(meld, wild_index, is_same_meld, resolved_end) is None:
                        moves.append(Move("swap", card, meld_number, end, target_number))
