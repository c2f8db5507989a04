"""Synchronous drivers for one room in the real service, on an in-memory store and a fake clock.

A player's name is also their client id. A client connects when it first sends or reads anything.
"""

import asyncio
from contextlib import AsyncExitStack
from unittest.mock import patch

from mayi import Game, Rules, bots
from mayi.engine.notation import END_HAND
from mayi.offline import InlineExecutor, MemoryRoomStore
from mayi.rooms import factory
from mayi.schemas import commands
from mayi.schemas.codec import decode_json, encode_json
from mayi.schemas.responses import CommandResponse, ErrorResult
from mayi.schemas.snapshots import Snapshot
from mayi.service import Client, Service
from tests.support.fake_clock import FakeClock

START_TIME = 1000.0
WATCHER_ID = "watcher"
KEEPER_ID = "keeper"
PLAYER_NAMES = ["Ann", "Bob", "Cy", "Di"]
DEFAULT_HANDS = ["3C 8H KS", "4D 9S QH", "5H 10C JS", "6S 7D AC"]
DEFAULT_STOCK = "2S 2H 2D 2C 3S 3H 3D 4S 4H 4C 5S 5D"


class RoomDriver:
    """A watcher is always connected, so the room's timers always run."""

    def __init__(self):
        self.clock = FakeClock(START_TIME)
        self.store = MemoryRoomStore()
        self.received_snapshots = {}
        self._service = Service(self.store, InlineExecutor(), self.clock)
        self._runner = asyncio.Runner()
        self._connections = {}
        self._exit_stacks = {}
        self._request_count = 0

    def open_room(self, room):
        self.code = self._run_until_idle(self._service.registry.create_room(room))
        self.connect_client(WATCHER_ID)

    def close(self):
        for client_id in list(self._connections):
            self.disconnect_client(client_id)
        self._runner.run(self._service.close())
        self._runner.close()

    def _run_until_idle(self, coroutine):
        """Return the result of `coroutine`, after the bot jobs and timers that it made due."""

        async def run_and_drain_tasks():
            result = await coroutine
            await self.clock.advance_time(0, self._service.tasks)
            return result

        return self._runner.run(run_and_drain_tasks())

    @property
    def now(self):
        return self.clock.get_time()

    @property
    def room(self):
        """The saved Room. Do not change it."""
        return self._connections[WATCHER_ID].session.room

    def build_context(self):
        return self._service.dependencies.build_context(set(self._connections))

    def load_row(self, code=None):
        """Return the stored row of this room, or of the one with `code`."""
        return self._run_until_idle(self.store.load_room(code or self.code))

    def apply_change(self, change):
        """Save the result of calling `change` on a copy of the room."""
        session = self._connections[WATCHER_ID].session
        self._run_until_idle(session.apply_change(lambda room, _context: change(room)))

    def advance_time(self, seconds):
        self._runner.run(self.clock.advance_time(seconds, self._service.tasks))

    def connect_client(self, client_id):
        if client_id in self._connections:
            return
        snapshots = self.received_snapshots[client_id] = []

        async def receive_snapshot(content):
            snapshots.append(content)

        exit_stack = self._exit_stacks[client_id] = AsyncExitStack()
        connection = self._service.connect_room(self.code, Client(client_id), receive_snapshot)
        self._connections[client_id] = self._run_until_idle(
            exit_stack.enter_async_context(connection)
        )

    def disconnect_client(self, client_id):
        del self._connections[client_id]
        self._run_until_idle(self._exit_stacks.pop(client_id).aclose())

    def get_snapshot(self, client_id=WATCHER_ID):
        """Return the last snapshot that `client_id` received."""
        self.connect_client(client_id)
        return decode_json(self.received_snapshots[client_id][-1], Snapshot)

    def send_request(self, client_id, request):
        """Return the result of `request`, which can be an ErrorResult."""
        self.connect_client(client_id)
        connection = self._connections[client_id]
        response = self._run_until_idle(connection.handle_request(encode_json(request)))
        return decode_json(response, CommandResponse).result

    def try_command(self, client_id, command, seat_id=0):
        """Return the result of `command`, which can be an ErrorResult."""
        self._request_count += 1
        request = commands.Request("tab", self._request_count, command, seat_id)
        return self.send_request(client_id, request)

    def send_command(self, client_id, command, seat_id=0):
        """Return the result of `command`, which must be accepted."""
        result = self.try_command(client_id, command, seat_id)
        assert not isinstance(result, ErrorResult), f"{client_id}: {command} returned {result}"
        return result

    def expect_error(self, client_id, command, seat_id=0):
        """Return the ErrorResult of `command`. It must have a valid message and change nothing."""
        self.connect_client(client_id)
        room_before = self.room
        result = self.try_command(client_id, command, seat_id)
        assert isinstance(result, ErrorResult), f"{client_id}: {command} returned {result}"
        assert str(result.message)
        assert self.room is room_before
        return result


class TableDriver(RoomDriver):
    def open_lobby(self, seats=PLAYER_NAMES, rules=None):
        """Each of `seats` is a bot level or a player's name. The first is the host."""
        host, rules = seats[0], Rules.from_dict(rules or {})
        self.open_room(
            factory.create_table(host, host, rules, [], self.build_context(), start=False)
        )
        self.connect_client(host)
        for seat in seats[1:]:
            if seat in bots.LEVELS:
                self.send_command(host, commands.AddBot(seat))
            else:
                self.send_command(seat, commands.TakeSeat(seat))

    def start_from_seed(self, seed):
        with patch("mayi.rooms.table.seating.randbits", lambda _bit_count: seed):
            self.send_command(self.state.seats[0].owner, commands.StartGame())

    def start_from_position(self, **position):
        """Start the game from the keys of `Game.from_position`. By default, seat 0 is to draw."""
        hands = DEFAULT_HANDS[: len(self.state.seats)]
        position = {"hands": hands, "stock": DEFAULT_STOCK, "discards": "KH"} | position
        game = Game.from_position(self.room.rules, position)
        with patch("mayi.rooms.table.game_mode.Game", return_value=game):
            self.start_from_seed(1)
        if position.get("phase") == "play":  # a real deal is followed by a call window
            self.apply_change(lambda room: setattr(room.table.state, "offer", None))

    @property
    def state(self):
        return self.room.table.state

    @property
    def phase(self):
        return self.get_snapshot().board.phase

    @property
    def window_id(self):
        return self.get_snapshot().board.call_window.id

    def get_private(self, client_id):
        return self.get_snapshot(client_id).private

    def get_state_token(self, client_id):
        return self.get_private(client_id).state_token

    def get_held_cards(self, client_id):
        return set(self.get_private(client_id).held_cards)

    def get_seat_id(self, name):
        return next(seat.id for seat in self.get_snapshot().seats if seat.name == name)

    def list_seat_names(self):
        return [seat.name for seat in self.get_snapshot().seats]

    def list_log_entries(self, kind):
        return [entry for entry in self.get_snapshot().log if entry.kind == kind]

    def play_moves(self, client_id, *moves):
        for move in moves:
            self.send_command(client_id, commands.PlayMove(self.get_state_token(client_id), move))

    def lay_cards(self, client_id, cards, arrangement_index=None):
        token = self.get_state_token(client_id)
        return self.send_command(
            client_id, commands.LayCards(token, cards.split(), arrangement_index)
        )

    def lay_off_cards(self, client_id):
        self.send_command(client_id, commands.LayOffAll(self.get_state_token(client_id)))

    def undo_draft(self, client_id):
        self.send_command(client_id, commands.UndoDraft(self.get_state_token(client_id)))

    def answer_call(self, client_id, answer):
        self.send_command(client_id, commands.AnswerCall(self.window_id, answer))

    def answer_catch(self, client_id, answer, meld_number=0, **fields):
        window_id = self.get_snapshot().board.catch_window.id
        self.send_command(client_id, commands.AnswerCatch(window_id, answer, meld_number, **fields))

    def set_preferences(self, client_id, pace="normal", only_helpful=False, quiet=False):
        self.send_command(client_id, commands.SetPreferences(pace, only_helpful, quiet))

    def pass_motion(self, motion):
        """Have every seat's owner vote for `motion`."""
        for seat in self.room.list_ownerships():
            self.send_command(seat.owner, commands.ProposeVote(motion))

    def request_seat(self, client_id, seat_name):
        """Request a seat under the name `client_id`, and return the request's id."""
        self.send_command(client_id, commands.RequestSeat(self.get_seat_id(seat_name), client_id))
        requests = self.get_snapshot(client_id).seat_requests
        return next(request.id for request in requests if request.is_from_viewer)

    def approve_request(self, request_id, *client_ids):
        for client_id in client_ids:
            self.send_command(client_id, commands.AnswerSeatRequest(request_id, approved=True))

    def create_recovery_token(self, name):
        return self._run_until_idle(self._service.create_recovery_token(self.code, name, 60))

    def deal_next_hand(self):
        """End the hand without a vote, and confirm its result for every human."""
        self.apply_change(lambda room: room.table.commit_steps([END_HAND], self.now))
        for seat in self.state.seats:
            if seat.is_played_by_human:
                self.send_command(seat.owner, commands.ConfirmReady(self.state.hand))


class ScorePadDriver(RoomDriver):
    def open_pad(self, names=PLAYER_NAMES[:3], **rules):
        self.open_room(factory.create_score_pad(KEEPER_ID, names, Rules.from_dict(rules)))

    def enter_scores(self, hand_number, *points):
        """Enter one score for each of the first `len(points)` players."""
        for player_index, score in enumerate(points):
            self.send_command(KEEPER_ID, commands.Score(hand_number, player_index, score))
