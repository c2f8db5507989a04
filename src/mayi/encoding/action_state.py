"""A state machine that turns a sequence of actions into one move.

Most moves take one action. These pass through intermediate states:

- An opening, because there are too many to enumerate. The first `down` proposes the largest. Each
  `keep` excludes one card and proposes the largest opening of the rest. A second `down` plays the
  proposal.
- A new meld, in the same way, with `meld` for `down`.
- A swap whose wild must be replayed. The `swap` is followed by the `add` that plays the wild.
- A catch that has a discard. The `catch` is followed by that `discard`.

Invariants: every legal action leads to a legal move. Every legal selection of cards for an opening
is reachable: a proposal is at least as large as that selection, so if they differ, the proposal
has a card outside the selection, and that card can be kept.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from mayi.cards.bitmask import build_card_counter, build_card_mask, find_lowest_bit, get_bit
from mayi.cards.card import NO_CARD, Card, remove_cards
from mayi.encoding.layout import (
    CALL_ACTION,
    DOWN_ACTION,
    DRAW_ACTION,
    FIRST_ADD_ACTION,
    FIRST_DISCARD_ACTION,
    FIRST_KEEP_ACTION,
    PASS_ACTION,
    TAKE_ACTION,
    EncodingLayout,
    encode_addition,
)
from mayi.engine.errors import IllegalMove
from mayi.engine.game import Game
from mayi.engine.legal_moves import NO_MOVES, LegalMoves
from mayi.engine.move import CALL, DISCARD_MOVES, DRAW, PASS, TAKE, Move
from mayi.i18n.message import Message
from mayi.melds.opening import Opening
from mayi.rules.hand_rules import HandRules
from mayi.solver.new_melds import find_largest_new_meld, find_new_meld
from mayi.solver.openings import best_opening, build_opening, search_first_opening

# Indexed by action. `down` has no constant move.
_BASIC_MOVES: Final[list[Move | None]] = [TAKE, DRAW, CALL, PASS, None, *DISCARD_MOVES]


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class ActionState:
    """The part of a move that `seat` has chosen so far, and the legal actions that follow.

    It is immutable, but refers to the live state of `game`, so it is valid until the next move.
    """

    def __init__(
        self,
        layout: EncodingLayout,
        game: Game,
        seat: i64,
        kept_cards: tuple[Card, ...] | None = None,
        pending_move: Move | None = None,
    ) -> None:
        self.layout: Final = layout
        self.game: Final = game
        self.seat: Final = seat
        self.kept_cards: Final = kept_cards  # excluded from the opening; None until `down`
        self.pending_move: Final = pending_move  # a swap or a catch after its first action
        self.proposed_opening: Opening = ()  # empty until `down`
        # The legal actions are in three disjoint groups. Bit N of `_basic_mask` is action N, which
        # is below FIRST_KEEP_ACTION.
        self._basic_mask: i64 = 0
        self._keepable_mask: i64 = 0  # a card mask
        self._listed_moves: list[Move] = NO_MOVES  # several can have the same first action
        state = game.get_hand_state()
        if kept_cards is None:
            self._add_move_actions(LegalMoves(state, seat))
        elif state.is_seat_down(seat):
            self._add_new_meld_actions(state.held[seat], kept_cards, state.rules)
        else:
            self._add_opening_actions(state.held[seat], kept_cards, state.rules)

    def _add_move_actions(self, moves: LegalMoves) -> None:
        if self.pending_move is not None:
            first_action = self.layout.encode_move(self.pending_move)
            self._listed_moves = [
                move for move in moves.meld_moves if self.layout.encode_move(move) == first_action
            ]
            return
        self._basic_mask = (
            i64(moves.can_take) << TAKE_ACTION
            | i64(moves.can_draw) << DRAW_ACTION
            | i64(moves.can_call) << CALL_ACTION
            | i64(moves.can_pass) << PASS_ACTION
            | i64(moves.opening is not None) << DOWN_ACTION
            | moves.discard_mask << FIRST_DISCARD_ACTION
        )
        self._listed_moves = (
            moves.meld_moves + moves.protect_moves if moves.protect_moves else moves.meld_moves
        )

    def _add_opening_actions(
        self, held: list[Card], kept_cards: tuple[Card, ...], rules: HandRules
    ) -> None:
        """Propose the largest opening without `kept_cards`; add `down` and each legal `keep`."""
        available = remove_cards(held, kept_cards)
        # A kept card can be the final discard, so all the other cards may be laid.
        relaxed_rules = _relax_final_discard(rules)
        opening = best_opening(available, relaxed_rules if kept_cards else rules) or ()
        self.proposed_opening = opening
        self._basic_mask = get_bit(DOWN_ACTION)
        if not rules.whole:
            card_mask = build_card_mask([card for meld in opening for card in meld])
            # The proposal itself shows that a card with an unused copy can be kept.
            spare_mask = card_mask & _compute_unused_mask(opening, available)
            self._keepable_mask = spare_mask | _compute_keepable_mask(
                card_mask ^ spare_mask, available, relaxed_rules
            )
        elif rules.whole_allows_discard and not kept_cards:
            # The one card that a whole hand keeps need not be in the proposal.
            card_mask = build_card_mask(available)
            self._keepable_mask = _compute_keepable_mask(card_mask, available, relaxed_rules)

    def _add_new_meld_actions(
        self, held: list[Card], kept_cards: tuple[Card, ...], rules: HandRules
    ) -> None:
        """Propose the largest new meld without `kept_cards`; add `meld` and each legal `keep`."""
        available = remove_cards(held, kept_cards)
        relaxed_rules = _relax_final_discard(rules)
        cards = find_largest_new_meld(available, relaxed_rules if kept_cards else rules) or ()
        self.proposed_opening = (cards,)
        self._listed_moves = [Move("meld", melds=(cards,))]
        for card in set(cards):
            if find_new_meld(remove_cards(available, [card]), relaxed_rules) is not None:
                self._keepable_mask |= get_bit(card)

    def _encode_listed_move(self, move: Move) -> i64:
        """Return the next action of `move`, which is in `_listed_moves`."""
        if self.pending_move is None:
            return self.layout.encode_move(move)
        if move.kind == "catch":
            return FIRST_DISCARD_ACTION + move.card
        meld = self.game.get_hand_state().melds[move.meld - 1]
        return encode_addition(meld.cards[meld.find_swap_index(move.card)], move.to, move.end)

    def _find_listed_move(self, action: i64) -> Move | None:
        for move in self._listed_moves:
            if self._encode_listed_move(move) == action:
                return move
        return None

    def is_move_started(self) -> bool:
        return self.kept_cards is not None or self.pending_move is not None

    def build_action_mask(self) -> bytearray:
        """Return one byte for each action of the layout: 1 if it is legal, otherwise 0."""
        mask = bytearray(self.layout.action_count)
        self.write_action_mask(mask, 0)
        return mask

    def write_action_mask(self, buffer: bytearray, start: i64) -> None:
        """Write what `build_action_mask` returns into the zeroed `buffer`, from index `start`."""
        _write_bits(buffer, start, self._basic_mask)
        _write_bits(buffer, start + FIRST_KEEP_ACTION, self._keepable_mask)
        for move in self._listed_moves:
            buffer[start + self._encode_listed_move(move)] = 1

    def is_action_legal(self, action: int) -> bool:
        action_count: int = self.layout.action_count
        if not 0 <= action < action_count:
            return False
        index: i64 = action
        if index < FIRST_KEEP_ACTION:
            if self._basic_mask & get_bit(index):
                return True
        elif index < FIRST_ADD_ACTION:
            return self._keepable_mask & get_bit(index - FIRST_KEEP_ACTION) != 0
        return self._find_listed_move(index) is not None

    def validate_action(self, action: int) -> None:
        """Raise IllegalMove if `action` is masked, and ValueError if it is out of range."""
        if not self.is_action_legal(action):
            name = self.layout.name(action)
            message = Message("environment-action-masked", action=str(action), name=name)
            raise IllegalMove(message, "masked")

    def apply_action(self, action: int) -> Move | ActionState:
        """Return the move that `action` completes, or the next state. See `validate_action`."""
        self.validate_action(action)
        if action < FIRST_KEEP_ACTION and self.pending_move is None:
            basic_move = _BASIC_MOVES[action]
            if basic_move is not None:
                return basic_move
            move: Move | None = Move("down", melds=self.proposed_opening)
        else:
            move = self._find_listed_move(action)
        if move is None:
            kept_cards = (*(self.kept_cards or ()), action - FIRST_KEEP_ACTION)
            return ActionState(self.layout, self.game, self.seat, kept_cards)
        if (action == DOWN_ACTION or move.melds) and self.kept_cards is None:
            return ActionState(self.layout, self.game, self.seat, ())
        has_second_action = move.to or (move.kind == "catch" and move.card != NO_CARD)
        if has_second_action and self.pending_move is None:
            return ActionState(self.layout, self.game, self.seat, None, move)
        return move

    def list_move_actions(self, move: Move) -> list[int]:
        """Return the actions that lead from this state to `move`, or raise IllegalMove.

        For melds they lay the same cards, but the solver may arrange them differently.
        """
        action = self._find_next_action(move)
        result = self.apply_action(action)
        if isinstance(result, ActionState):
            return [action, *result.list_move_actions(move)]
        return [action]

    def _find_next_action(self, move: Move) -> int:
        if not move.melds:
            if move in self._listed_moves:
                return self._encode_listed_move(move)
            if move in _BASIC_MOVES and self._basic_mask & get_bit(self.layout.encode_move(move)):
                return self.layout.encode_move(move)
        else:
            proposed, requested = _list_cards(self.proposed_opening), _list_cards(move.melds)
            action: int = self.layout.encode_move(move)
            if self.is_action_legal(action) and (self.kept_cards is None or proposed == requested):
                return action
            state = self.game.get_hand_state()
            is_whole_opening = state.rules.whole and move.kind == "down"
            proposed = state.held[self.seat] if is_whole_opening else proposed
            for card in proposed:
                action = FIRST_KEEP_ACTION + card
                if proposed.count(card) > requested.count(card) and self.is_action_legal(action):
                    return action
        raise IllegalMove(Message("environment-move-masked", move=str(move)), "masked")

    def __reduce__(self) -> tuple[object, ...]:
        return ActionState, (self.layout, self.game, self.seat, self.kept_cards, self.pending_move)


def _write_bits(buffer: bytearray, start: i64, mask: i64) -> None:
    """Set `buffer[start + N]` to 1 for each bit N of `mask`."""
    while mask:
        buffer[start + find_lowest_bit(mask)] = 1
        mask &= mask - 1


def _relax_final_discard(rules: HandRules) -> HandRules:
    """Return the rules for a hand from which the card to discard is already set aside."""
    if rules.whole_allows_discard:
        return rules.override_entry({"whole": True})
    return rules.override_options({"last_card": "any"}) if rules.must_discard else rules


def _list_cards(opening: Opening) -> list[Card]:
    """Return the cards of all the melds of `opening`, sorted."""
    return sorted([card for meld in opening for card in meld])


def _compute_keepable_mask(card_mask: i64, available: list[Card], rules: HandRules) -> i64:
    """Return the cards in `card_mask` without a copy of which `available` still has an opening."""
    keepable_mask: i64 = 0
    while card_mask:
        card = find_lowest_bit(card_mask)
        card_mask &= card_mask - 1
        other_cards = remove_cards(available, [card])
        result = search_first_opening(other_cards, rules)
        if result is not None:
            keepable_mask |= get_bit(card)
            if card_mask:
                # The cards that this opening leaves unused need no search of their own.
                unused_mask = _compute_unused_mask(
                    build_opening(result, other_cards, rules), other_cards
                )
                keepable_mask |= card_mask & unused_mask
                card_mask &= ~unused_mask
    return keepable_mask


def _compute_unused_mask(opening: Opening, cards: list[Card]) -> i64:
    """Return the mask of the `cards` of which `opening` leaves a copy."""
    counter = build_card_counter(cards)
    for meld in opening:
        for card in meld:
            counter.remove_card_if_present(card)
    return counter.get_present_mask_with_joker()
