"""A whole game: a sequence of hands and their results."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any, Final, final

from mayi.cards.card import Card, cards_text
from mayi.cards.shuffle import draw_random_index
from mayi.engine.calls import validate_call
from mayi.engine.catches import validate_catcher
from mayi.engine.determinization import sample_hand_state
from mayi.engine.errors import IllegalMove
from mayi.engine.event import NO_SEAT, Event, HandResult
from mayi.engine.hand_state import OVER_PHASE, HandState
from mayi.engine.late_calls import apply_late_call, list_late_call_indexes
from mayi.engine.legal_moves import generate_legal_moves
from mayi.engine.move import Move
from mayi.engine.notation import Step, extract_steps, format_step, parse_move_value, parse_step
from mayi.engine.position import build_position, parse_position
from mayi.engine.progress import count_contracts_made, deal_hand, list_next_contracts
from mayi.engine.scoring import compute_places, compute_totals, end_hand
from mayi.engine.transition import GAME_OVER, apply_move
from mayi.engine.view import WATCHER, View, build_view
from mayi.i18n.message import Message
from mayi.melds.refusal import Refusal
from mayi.rules.hand_rules import HandRules
from mayi.rules.ruleset import Rules


@final
class InitialState:
    """What a Game starts from: a hand, the results before it, and the value of `Game.origin`."""

    def __init__(self, state: HandState, results: tuple[HandResult, ...], origin: object) -> None:
        self.state: Final = state
        self.results: Final = results
        self.origin: Final = origin


@final
class Game:
    """A game in progress. The same rules, seed and moves give the same game on every platform.

    A method that takes a `seat` raises IllegalMove if there is no such seat.
    """

    def __init__(
        self, rules: Rules, players: int, seed: int, _initial: InitialState | None = None
    ) -> None:
        """Deal the first hand. Raise RulesError if `rules` do not allow that many `players`."""
        if _initial is None:
            _initial = InitialState(_deal_first_hand(rules, players, seed), (), None)
        self.rules: Final = rules
        self.players: Final = players
        self.seed: Final = seed
        self._origin: Final = _initial.origin
        self._state: HandState = _initial.state
        self._results: tuple[HandResult, ...] = _initial.results
        self._last_hand_number: int = rules.max_hand_count
        self._earlier_histories: tuple[list[Event], ...] = ()
        # A game from a view starts with that view's events, which are not among its own steps.
        self._initial_event_count: int = len(_initial.state.history)

    @staticmethod
    def from_position(rules: Rules, position: dict[str, Any]) -> Game:
        """Return a game that starts at `position`. Raise ValueError if that cannot occur."""
        state, results = parse_position(rules, position)
        initial = InitialState(state, results, deepcopy(position))
        return Game(rules, state.rules.players, int(state.seed), initial)

    @staticmethod
    def from_view(view: View, seed: int, guess: Sequence[Sequence[Card]] | None = None) -> Game:
        """Return a game in which `view.seat` has exactly `view`, and `seed` deals the unseen cards.

        `guess` lists, by seat, unseen cards that the seat must hold in addition to its known cards.
        Raise ValueError if it contradicts `view`.
        """
        state = sample_hand_state(view, str(seed), guess)
        initial = InitialState(state, view.results, (view, guess))
        game = Game(view.rules, view.players, seed, initial)
        game._last_hand_number = view.last_hand
        return game

    @property
    def over(self) -> bool:
        return self._state.phase == OVER_PHASE

    @property
    def waiting(self) -> list[int]:
        """The turn player, or the seats that have yet to answer, highest priority first."""
        return self._state.list_waiting_seats()

    @property
    def hand(self) -> int:
        """The number of the current hand, from 1."""
        return self._state.hand_number

    @property
    def hand_rules(self) -> HandRules:
        """The rules of the turn player's entry of `hands`."""
        return self._state.rules

    @property
    def contracts(self) -> tuple[int, ...]:
        """The number of each seat's entry of `hands`."""
        return self._state.list_contracts()

    @property
    def contracts_made(self) -> list[int]:
        """Each seat's contracts from finished hands: all 0 unless `progress` is "own"."""
        down = [self._state.is_seat_down(seat) for seat in range(self.players)]
        return count_contracts_made(self.hand_rules, self.contracts, down, self.over)

    @property
    def results(self) -> tuple[HandResult, ...]:
        return self._results

    @property
    def totals(self) -> list[int]:
        return compute_totals(self._results, self.players)

    @property
    def places(self) -> list[int]:
        return compute_places(self.totals, self.contracts_made)

    @property
    def origin(self) -> object:
        """The position of `from_position`, the `(view, guess)` of `from_view`, or else None."""
        return self._origin

    def get_hand_state(self) -> HandState:
        """Return the live state of the current hand, hidden cards included. Do not modify it."""
        return self._state

    def get_last_hand(self) -> int:
        """Return the `last_hand` of every view."""
        return self._last_hand_number

    def get_seat_rules(self, seat: int) -> HandRules:
        return self._state.seat_rules[self._validate_seat(seat)]

    def moves(self, seat: int) -> list[Move]:
        """Return the legal moves of `seat`, with at most one opening and one new meld."""
        return generate_legal_moves(self._state, self._validate_seat(seat))

    def play(self, seat: int, move: object) -> list[Event]:
        """Apply `move`, a Move or its notation, and return the events that it causes.

        Raise IllegalMove, and change nothing, if `seat` may not make it.
        """
        parsed_move = move if isinstance(move, Move) else parse_move_value(move)
        state = self._state
        first_event_index = len(state.history)
        self.apply_move(seat, parsed_move)
        return self._list_step_events(state, first_event_index)

    def apply_move(self, seat: int, move: Move) -> HandResult | None:
        """Do as `play`, but return only the result of the hand that `move` ends, or None."""
        state = self._state
        refusal = apply_move(state, self._validate_seat(seat), move)
        if refusal is not None:
            raise IllegalMove.from_refusal(refusal)
        self._advance_if_hand_ended()
        return state.result

    def why_no_call(self, seat: int) -> Refusal | None:
        """Return the reason that `seat` may not call the top discard after a draw, or None."""
        return validate_call(self._state, self._validate_seat(seat))

    def validate_catcher(self, seat: int) -> Refusal | None:
        """Return the reason that `seat` may not catch the top discard even if it is playable."""
        return validate_catcher(self._state, self._validate_seat(seat))

    def view(self, seat: int) -> View:
        """Return all that `seat` can know, and nothing else. WATCHER sees only face-up cards."""
        seat = seat if seat == WATCHER else self._validate_seat(seat)
        return build_view(self._state, seat, self.rules, self._results, self._last_hand_number)

    def position(self) -> dict[str, Any]:
        """Return the location of every card, hidden ones included."""
        return build_position(self._state, self._results)

    def end_hand(self) -> list[Event]:
        """End the current hand with no winner. Raise IllegalMove if the game is over."""
        self._require_game_in_progress()
        first_event_index = len(self._state.history)
        end_hand(self._state, "agreed")
        return self._finish_step(first_event_index)

    def stop_after_hand(self) -> list[Event]:
        """Make the current hand the last. Raise IllegalMove if the game is over."""
        self._require_game_in_progress()
        self._last_hand_number = self.hand
        event = Event("last-hand", NO_SEAT)
        self._state.history.append(event)
        return [event]

    def list_late_calls(self, seat: int) -> list[Card]:
        """Return the discards that `seat` has passed on and could call late, oldest first."""
        indexes = list_late_call_indexes(self._state, self._validate_seat(seat))
        return [self._state.discards[index] for index in indexes]

    def _call_late(self, seat: int, card: Card) -> list[Event]:
        first_event_index = len(self._state.history)
        refusal = apply_late_call(self._state, self._validate_seat(seat), card)
        if refusal is not None:
            raise IllegalMove.from_refusal(refusal)
        return self._finish_step(first_event_index)

    def steps(self) -> list[str]:
        """Return the notation of every step applied to this game, as `replay` accepts it."""
        histories = (*self._earlier_histories, self._state.history)
        events = [event for history in histories for event in history]
        return [format_step(step) for step in extract_steps(events[self._initial_event_count :])]

    def replay(self, step: str) -> list[Event]:
        """Parse and apply `step`: a seat and its move ("2 discard KH"), "end-hand" or "last-hand".

        Raise IllegalMove, and change nothing, if it is unreadable or illegal.
        """
        return self.apply_step(parse_step(step))

    def apply_step(self, step: Step) -> list[Event]:
        """Apply `step` and return its events. Raise IllegalMove, changing nothing, if illegal."""
        if step.move is not None:
            return self.play(step.seat, step.move)
        if step.kind == "late-call":
            return self._call_late(step.seat, step.card)
        return self.end_hand() if step.kind == "end-hand" else self.stop_after_hand()

    def copy(self) -> Game:
        """Return an independent game in the same state."""
        initial = InitialState(self._state.copy(), self._results, self._origin)
        game = Game(self.rules, self.players, self.seed, initial)
        game._last_hand_number = self._last_hand_number
        game._earlier_histories = self._earlier_histories
        game._initial_event_count = self._initial_event_count
        return game

    def _validate_seat(self, seat: int) -> int:
        if not 0 <= seat < self.players:
            message = Message("refusal-no-such-seat", last_seat=self.players - 1, seat=seat)
            raise IllegalMove.from_refusal(Refusal("no-such-seat", message))
        return seat

    def _require_game_in_progress(self) -> None:
        if self.over:
            raise IllegalMove.from_refusal(GAME_OVER)

    def _finish_step(self, first_event_index: int) -> list[Event]:
        """Return the events from `first_event_index` on, dealing the next hand if they end one."""
        state = self._state
        self._advance_if_hand_ended()
        return self._list_step_events(state, first_event_index)

    def _list_step_events(self, state: HandState, first_event_index: int) -> list[Event]:
        """Return the events of `state` from `first_event_index` on, and those of a later deal."""
        events = state.history[first_event_index:]
        return events if state is self._state else events + self._state.history

    def _advance_if_hand_ended(self) -> None:
        """Record the result of the current hand, if it has one, and deal the next, if any."""
        state = self._state
        if state.result is not None:
            self._results = (*self._results, state.result)
            contracts = list_next_contracts(state)
            if self.hand < self._last_hand_number and max(contracts) <= self.rules.hand_count:
                self._earlier_histories = (*self._earlier_histories, state.history)
                next_dealer = (state.dealer + 1) % self.players
                self._state = deal_hand(
                    self.rules, contracts, self.hand + 1, next_dealer, state.seed, self._results
                )

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return _restore_game, (self.rules, self.players, self.seed, self._origin, self.steps())

    def __repr__(self) -> str:
        status = "over" if self.over else f"hand {self.hand}, waiting for {self.waiting}"
        return f"<Game of {self.rules.name} for {self.players}: {status}, totals {self.totals}>"

    def __str__(self) -> str:
        return self.view(WATCHER).format_table([cards_text(cards) for cards in self._state.held])


def _deal_first_hand(rules: Rules, player_count: int, seed: int) -> HandState:
    rules.for_hand(1, player_count)  # validates `player_count`
    dealer = draw_random_index(player_count, f"{seed}/dealer")
    return deal_hand(rules, [1] * player_count, 1, dealer, str(seed), ())


def _restore_game(
    rules: Rules, player_count: int, seed: int, origin: Any, steps: list[str]
) -> Game:
    """Unpickle a game by replaying `steps` from its `origin`."""
    if origin is None:
        game = Game(rules, player_count, seed)
    elif isinstance(origin, dict):
        game = Game.from_position(rules, origin)
    else:
        view, guess = origin
        game = Game.from_view(view, seed, guess)
    for step in steps:
        game.replay(step)
    return game
