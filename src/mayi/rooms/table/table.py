"""A table's rules, stored state, game and event log."""

from collections.abc import Iterable, Sequence
from typing import Final, Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from mayi import WATCHER, Event, Game, HandResult, Rules, View
from mayi.cards import card_text
from mayi.engine import Step, format_step, parse_step
from mayi.engine.event import NO_SEAT
from mayi.engine.notation import LAST_HAND, extract_steps
from mayi.i18n import Message
from mayi.rooms.converters import convert_log_entry
from mayi.rooms.errors import CommandError, reraise_as_command_error
from mayi.rooms.table.catch_claims import opens_catch_window
from mayi.rooms.table.event_log import LOG_KIND_BY_EVENT_KIND, list_event_cards
from mayi.rooms.table.game_mode import GameMode, StandardMode
from mayi.rooms.table.lookahead import copy_after_passes
from mayi.rooms.table.standing_calls import remove_lapsed_calls
from mayi.rooms.table.tutorial import TutorialMode
from mayi.schemas.snapshots import LogEntrySnapshot, Stage
from mayi.schemas.stored import CallWindow, LogEntry, Seat, TableState
from mayi.schemas.values import LogKind, NoticeKind

MAX_LOG_ENTRIES: Final = 24
MAX_SLOW_LOG_ENTRIES: Final = 120
"""Enough for a round of ten players, which a player in a slow game reads on returning."""
MAX_HANDOVERS: Final = 64
MAX_NOTICES: Final = 16
_STATE_DECODER: Final = msgspec.json.Decoder(TableState)
_TURN_END_EVENT_KINDS: Final = ("discard", "protect", "no-discard", "out")
# After each of these, the top discard is on offer.
_OFFER_EVENT_KINDS: Final = (*_TURN_END_EVENT_KINDS, "won", "caught")


class CallOutcome(NamedTuple):
    """What the log says about a won call or catch, other than the winner."""

    losing_seats: Sequence[int]
    reason: Literal["first", "turn-order"]


_UNCONTESTED: Final = CallOutcome((), "turn-order")


class Table:
    """The object that the functions in this package read and change."""

    def __init__(self, rules: Rules, state: TableState) -> None:
        self.rules = rules
        self.state = state
        self.mode: GameMode = StandardMode(state) if state.lesson is None else TutorialMode(state)
        self.step_count = 0
        self.pass_count = 0
        self.unsaved_steps: list[str] = []
        self.unsaved_rematch: Table | None = None
        self._game: Game | None = None
        self._uncaught_game: Game | None = None
        self._public_view: View | None = None
        self._log_snapshot: list[LogEntrySnapshot] | None = None

    def copy(self) -> Table:
        """Return an independent copy, with nothing unsaved."""
        # A JSON round trip is much faster than deepcopy. The log is never changed in place.
        state = _STATE_DECODER.decode(msgspec.json.encode(replace(self.state, log=[])))
        table = Table(self.rules, state)
        state.log, table._log_snapshot = self.state.log, self._log_snapshot
        table.copy_game_from(self)
        return table

    def copy_game_from(self, other: Table) -> None:
        """Continue from a copy of the game of `other`, which is another version of this table."""
        self.step_count, self.pass_count = other.step_count, other.pass_count
        if other._game is not None:
            self._game = other._game.copy()
            self._public_view = other._public_view

    def replay_saved_steps(self, steps: Iterable[str]) -> None:
        """Apply steps that `state` already reflects. Raise a UserError if one is illegal."""
        for step in map(parse_step, steps):
            self.committed_game.apply_step(step)
            self._count_steps([step])

    @property
    def is_started(self) -> bool:
        return bool(self.state.seed)

    @property
    def is_in_progress(self) -> bool:
        """Whether the game has started and is not over."""
        return bool(self.state.seed) and not self.state.over

    @property
    def stage(self) -> Stage:
        state = self.state
        if not state.seed:
            return "lobby"
        if state.over:
            return "over"
        return "play" if state.ready is None else "between-hands"

    @property
    def game(self) -> Game:
        """`committed_game` as the seats may know it: as if nobody caught the top discard.

        The engine asks for catches only after a playable discard, which must not show.
        """
        game, window = self.committed_game, self.state.offer
        if window is None or not window.is_catchable:
            return game
        if self._uncaught_game is None:
            is_playable = game.view(WATCHER).catch_open
            self._uncaught_game = copy_after_passes(game) if is_playable else game
        return self._uncaught_game

    @property
    def committed_game(self) -> Game:
        """The game after the saved steps, without the draft. Raise CommandError in the lobby."""
        if self._game is None:
            if not self.is_started:
                raise CommandError("not-started", Message("room-not-started"))
            self._game = self.mode.create_game(self.rules)
        return self._game

    @property
    def public_view(self) -> View:
        """A watcher's view of `game`."""
        if self._public_view is None:
            self._public_view = self.game.view(WATCHER)
        return self._public_view

    @property
    def log_snapshot(self) -> list[LogEntrySnapshot]:
        """The wire form of `state.log`. It is cached, so a move converts only its own entries."""
        if self._log_snapshot is None:
            self._log_snapshot = [convert_log_entry(entry) for entry in self.state.log]
        return self._log_snapshot

    @property
    def has_active_human(self) -> bool:
        """Whether a human plays a seat or waits for the next deal. Bots never play alone."""
        return any(seat.is_played_by_human or seat.successor for seat in self.state.seats)

    def list_owned_seats(self) -> list[Seat]:
        return [seat for seat in self.state.seats if seat.owner]

    def list_human_seat_indexes(self) -> list[int]:
        """Return the indexes of the seats that neither a bot nor a bot substitute plays."""
        return [index for index, seat in enumerate(self.state.seats) if seat.is_played_by_human]

    def find_client_seat_index(self, client_id: str) -> int | None:
        """Return the index of the first seat that `client_id` owns, or None for a watcher."""
        for index, seat in enumerate(self.state.seats):
            if seat.owner == client_id:
                return index
        return None

    def list_client_seat_indexes(self, client_id: str) -> list[int]:
        """Return the indexes of the seats that `client_id` owns: several on a shared device."""
        return [index for index, seat in enumerate(self.state.seats) if seat.owner == client_id]

    def list_device_seat_indexes(self, seat_index: int) -> list[int]:
        """Return `seat_index` and the indexes of the other seats of its owner, in seat order."""
        owner = self.state.seats[seat_index].owner
        return self.list_client_seat_indexes(owner) if owner else [seat_index]

    def get_seat_index(self, seat_id: int) -> int:
        """Return the index of the seat with this id. Raise CommandError if there is none."""
        for index, seat in enumerate(self.state.seats):
            if seat.id == seat_id:
                return index
        raise CommandError("no-such-seat", Message("room-seat-not-found"))

    def allocate_id(self) -> int:
        self.state.last_id += 1
        return self.state.last_id

    def add_log_entry(
        self,
        kind: LogKind,
        seat_index: int | None = None,
        *,
        cards: tuple[str, ...] = (),
        other_names: tuple[str, ...] = (),
        text: str = "",
    ) -> None:
        """Log an event. Every viewer sees the log, including watchers."""
        name = "" if seat_index is None else self.state.seats[seat_index].name
        entry = LogEntry(self.allocate_id(), kind, name, seat_index, cards, other_names, text)
        # The lists are replaced rather than changed, as copies of the table share them.
        kept_count = (MAX_SLOW_LOG_ENTRIES if self.state.is_slow else MAX_LOG_ENTRIES) - 1
        self._log_snapshot = [convert_log_entry(entry), *self.log_snapshot[:kept_count]]
        self.state.log = [entry, *self.state.log[:kept_count]]

    def record_handover(
        self, kind: LogKind, seat_index: int, other_names: tuple[str, ...] = (), text: str = ""
    ) -> None:
        """Log an event, and keep it for the whole game. MAX_HANDOVERS never evicts the oldest."""
        self.add_log_entry(kind, seat_index, other_names=other_names, text=text)
        handovers = self.state.handovers
        handovers.append(self.state.log[0])
        if len(handovers) > MAX_HANDOVERS:
            del handovers[MAX_HANDOVERS // 2]

    def set_notice(self, client_id: str, kind: NoticeKind) -> None:
        """Store why `client_id` has no seat, and evict the oldest notice beyond MAX_NOTICES."""
        self.clear_notice(client_id)
        self.state.notices = dict([*self.state.notices.items(), (client_id, kind)][-MAX_NOTICES:])

    def clear_notice(self, client_id: str) -> None:
        self.state.notices.pop(client_id, None)

    def require_hand_in_play(self) -> None:
        """Raise CommandError unless the stage is "play" and the game is not paused."""
        if self.stage != "play":
            raise CommandError("not-in-play", Message("room-no-hand-in-play"))
        if self.state.paused:
            raise CommandError("paused", Message("room-paused"))

    def start_hand(self, now: float) -> None:
        """Enter the "play" stage for the hand that the engine has dealt."""
        state, view = self.state, self.public_view
        if state.ballot:
            self.add_log_entry("vote-expired")
        state.ready = state.ballot = state.handed_card = None
        state.moved_at, state.hand = now, self.game.hand
        self.add_log_entry("deal", view.dealer, cards=(card_text(view.top),))
        if state.hand == state.hand_limit < view.last_hand:
            self.commit_steps([LAST_HAND], now)
        state.offer = CallWindow(self.allocate_id(), now)

    def commit_steps(
        self, steps: Iterable[Step], now: float, call_outcome: CallOutcome = _UNCONTESTED
    ) -> None:
        """Apply `steps` to the game and log them. Raise CommandError if one is illegal.

        `call_outcome` is logged if the steps win a call or a catch.
        """
        with reraise_as_command_error():
            events = [event for step in steps for event in self.committed_game.apply_step(step)]
        canonical_steps = extract_steps(events)
        self.unsaved_steps += map(format_step, canonical_steps)
        self._count_steps(canonical_steps)
        self.mode.record_steps(canonical_steps)
        is_late_call = False
        for event in events:
            if self.state.is_slow:
                remove_lapsed_calls(self.state, event)
            if event.result is not None:
                # The remaining events are the next deal, which `start_hand` reveals.
                self._end_hand(event.result)
                return
            if event.move is not None:
                self.state.moved_at = now
            self._log_event(event, call_outcome)
            if event.kind in _TURN_END_EVENT_KINDS and self.state.seats[event.seat].owner:
                self.state.is_play_withheld = False
            if event.kind == "late-call":
                is_late_call = True  # its "won" event leaves the top discard on offer
            if event.kind in _OFFER_EVENT_KINDS and not is_late_call:
                self._open_window(event, now)
        if self.public_view.phase == "play":
            self.state.offer = None

    def _count_steps(self, steps: Sequence[Step]) -> None:
        """Update the counters and clear the caches, after `steps` were applied."""
        self.step_count += len(steps)
        self.pass_count += sum(step.kind == "pass" for step in steps)
        self._public_view = self._uncaught_game = None

    def _open_window(self, event: Event, now: float) -> None:
        """Put the top discard on offer after `event`."""
        window = self.state.offer = CallWindow(self.allocate_id(), now)
        window.uncovered = event.kind in ("won", "caught")
        window.is_catchable = opens_catch_window(self.committed_game, event)

    def _log_event(self, event: Event, call_outcome: CallOutcome) -> None:
        kind, cards = LOG_KIND_BY_EVENT_KIND.get(event.kind), list_event_cards(event)
        seat_index = None if event.seat == NO_SEAT else event.seat
        if kind == "won" or kind == "caught":
            names = tuple(self.state.seats[index].name for index in call_outcome.losing_seats)
            self.add_log_entry(
                kind, seat_index, cards=cards, other_names=names, text=call_outcome.reason
            )
        elif kind:
            self.add_log_entry(kind, seat_index, cards=cards)

    def _end_hand(self, result: HandResult) -> None:
        state = self.state
        state.offer = state.draft = None
        state.ready, state.over = [], self.game.over
        if state.ballot and state.ballot.motion != "end-hand" and not state.over:
            state.ballot.motion = "finish"
        else:
            state.ballot = None
        if result.reason == "out":
            self.add_log_entry("out", result.winner)
        else:
            self.add_log_entry("no-winner", text=result.reason)
