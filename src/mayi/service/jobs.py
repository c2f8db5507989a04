"""Bot moves, hints and reviews, and which of them run on the executor."""

import logging
from collections.abc import Callable
from functools import lru_cache
from zlib import crc32

from mayi import COMPILED, Game, Move, View, bots
from mayi.analysis.descriptions import SeatNames
from mayi.analysis.review import Mistake, review_game
from mayi.engine.record import Record
from mayi.i18n import Message
from mayi.rooms.errors import CommandError
from mayi.rooms.room import SUBSTITUTE_BOT, BotRequest
from mayi.schemas.responses import HintResult
from mayi.service.client import Client
from mayi.service.hint_results import compute_hint_result
from mayi.service.ports import JobAbortedError, JobExecutor, JobQueue

logger = logging.getLogger(__name__)

# Loads are in owners with unfinished jobs, per worker.
MAX_REVIEW_LOAD = 4
MAX_EXPERT_LOAD = 8
MAX_JOBS_PER_CLIENT = 16

INTERPRETED_REVIEW_EFFORT = 3
DEFAULT_REVIEW_EFFORT = bots.DEFAULT_EFFORT if COMPILED else INTERPRETED_REVIEW_EFFORT
# Compiled, these levels decide in less time than it takes to send a job to a worker.
_INLINE_LEVELS = ("easy", "steady") if COMPILED else ()
_MAX_CUSTOM_BOTS_PER_PROCESS = 64


def _resolve_choice(choice: Move | str, view: View) -> Move:
    """Return a bot's `choice` as a Move. Raise IllegalMove if it is not legal."""
    if isinstance(choice, Move) and choice in view.moves:
        return choice
    # A bot may also return notation, or an opening that is not in `view.moves`.
    move = Game.from_view(view, 0).play(view.seat, choice)[0].move
    assert move is not None
    return move


def _compute_move(level: str, request_key: str, view: View) -> Move:
    """Return the move of a built-in bot, which has no memory and is seeded by `request_key`."""
    if not view.moves:
        return Move("pass")
    return _resolve_choice(bots.create(level, crc32(request_key.encode())).choose(view), view)


@lru_cache(_MAX_CUSTOM_BOTS_PER_PROCESS)
def _get_custom_bot(level: str, room_code: str, seat: int) -> bots.Bot:
    """Return this process's instance for a seat, so that it can remember earlier decisions."""
    return bots.create(level, crc32(f"{room_code}/{seat}".encode()))


def _compute_custom_move(level: str, room_code: str, view: View) -> Move:
    try:
        return _resolve_choice(_get_custom_bot(level, room_code, view.seat).choose(view), view)
    except (Exception, SystemExit) as error:  # the user's code can raise anything
        # Only the type leaves the worker: the text could name a hidden card.
        raise JobAbortedError(type(error).__name__) from None


class JobService:
    """A table's bots and hints are jobs of that table. Other jobs belong to a client's address."""

    def __init__(
        self,
        executor: JobExecutor,
        custom_bots: tuple[str, ...] = (),
        review_effort: int = DEFAULT_REVIEW_EFFORT,
    ) -> None:
        self._review_effort = review_effort
        self.executor = executor
        self.bot_levels = (*bots.LEVELS, *custom_bots)

    def _select_level(self, requested_level: str) -> str:
        # A level names a module to import, so a stored one is used only if this host offers it.
        if requested_level not in self.bot_levels:
            return SUBSTITUTE_BOT
        if requested_level == "expert" and self.executor.get_load("decision") > MAX_EXPERT_LOAD:
            return SUBSTITUTE_BOT
        return requested_level

    def choose_move_inline(self, request: BotRequest) -> Move | None:
        """Return the bot's move if it takes only microseconds, and otherwise None."""
        level = self._select_level(request.level)
        if level not in _INLINE_LEVELS:
            return None
        return _compute_move(level, request.key, request.build_view())

    async def choose_move(self, room_code: str, request: BotRequest) -> Move:
        """Return the bot's move, or that of SUBSTITUTE_BOT if the bot fails or times out."""
        level, view = self._select_level(request.level), request.build_view()
        try:
            if view.moves and level in bots.NAMES:
                arguments = level, request.key, view
                return await self.executor.run_job("decision", room_code, _compute_move, *arguments)
            if view.moves:
                return await self.executor.run_job(
                    "custom-bot", room_code, _compute_custom_move, level, room_code, view
                )
        except Exception as error:  # whatever went wrong, the table must go on
            # Only a JobAbortedError's text is known not to name a hidden card.
            cause = error if isinstance(error, JobAbortedError) else type(error).__name__
            logger.error("bot %s failed (%s); using %s", level, cause, SUBSTITUTE_BOT)
        return _compute_move(SUBSTITUTE_BOT, request.key, view)

    async def compute_hint(
        self, room_code: str, view: View, names: SeatNames, opening: Move | None
    ) -> HintResult:
        arguments = view, names, opening
        return await self.executor.run_job("decision", room_code, compute_hint_result, *arguments)

    async def run_client_job[T, *Args](
        self, queue: JobQueue, client: Client, function: Callable[[*Args], T], *arguments: *Args
    ) -> T:
        """Raise CommandError "busy" if `client` already has MAX_JOBS_PER_CLIENT in `queue`."""
        if self.executor.count_jobs(queue, client.address) >= MAX_JOBS_PER_CLIENT:
            raise CommandError("busy", Message("service-too-many-jobs"))
        return await self.executor.run_job(queue, client.address, function, *arguments)

    async def review_game(self, client: Client, record: Record, seat: int) -> list[Mistake]:
        """Raise CommandError "busy" if the review queue is full."""
        if self.executor.get_load("review") >= MAX_REVIEW_LOAD:
            raise CommandError("busy", Message("service-review-queue-full"))
        effort = self._review_effort
        return await self.run_client_job("review", client, review_game, record, seat, effort)
