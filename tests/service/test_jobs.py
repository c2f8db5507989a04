"""The policy that sizes jobs and replaces bots."""

import sys

import pytest

from mayi import Game, Rules, bots
from mayi.engine.record import Record
from mayi.offline import InlineExecutor
from mayi.rooms.errors import CommandError
from mayi.rooms.room import BotRequest
from mayi.service.client import Client
from mayi.service.jobs import MAX_EXPERT_LOAD, MAX_JOBS_PER_CLIENT, MAX_REVIEW_LOAD, JobService
from mayi.service.ports import JobAbortedError

pytestmark = pytest.mark.anyio

GAME = Game(Rules.preset("may-i"), 3, seed=0)
VIEW = GAME.view(GAME.waiting[0])


class RecordingExecutor:
    """Reports `load`, and records the arguments of each job without running it."""

    def __init__(self, load=0, job_count=0):
        self.load, self.job_count, self.job_arguments = load, job_count, []

    def get_load(self, _queue):
        return self.load

    def count_jobs(self, _queue, _owner):
        return self.job_count

    async def run_job(self, _queue, _owner, _function, *arguments):
        self.job_arguments.append(arguments)


class AbortingExecutor(InlineExecutor):
    async def run_job(self, *_):
        raise JobAbortedError("timeout")


def build_request(level):
    return BotRequest("turn 0", level, lambda: VIEW)


async def test_steady_replaces_the_expert_under_heavy_load():
    executor = RecordingExecutor()
    for load in (0, 2, MAX_EXPERT_LOAD + 1):
        executor.load = load
        await JobService(executor).choose_move("CODE", build_request("expert"))
    levels, _, _ = zip(*executor.job_arguments, strict=True)
    assert levels == ("expert", "expert", "steady")


async def test_stored_level_that_is_not_offered_is_not_imported(caplog):
    move = await JobService(InlineExecutor()).choose_move(
        "CODE", build_request("missing_module:Bot")
    )
    assert (move, caplog.text) == (bots.create("steady").choose(VIEW), "")


async def test_steady_moves_for_a_bot_whose_job_is_aborted(caplog):
    move = await JobService(AbortingExecutor()).choose_move("CODE", build_request("expert"))
    assert move == bots.create("steady").choose(VIEW)
    assert caplog.messages == ["bot expert failed (timeout); using steady"]


class CountingBot(bots.Steady):
    """Fails on its third decision, which it can reach only if it is not rebuilt."""

    decision_count = 0

    def choose(self, view):
        self.decision_count += 1
        if self.decision_count == 3:
            sys.exit("holding KS")
        return super().choose(view)


async def test_custom_bot_keeps_state_per_table_and_may_exit(caplog):
    level = f"{__name__}:CountingBot"
    jobs = JobService(InlineExecutor(), (level,))
    for room_code in ("FIRST", "SECOND", "FIRST", "SECOND"):
        await jobs.choose_move(room_code, build_request(level))
    assert caplog.messages == []
    assert await jobs.choose_move("FIRST", build_request(level)) in VIEW.moves
    assert caplog.messages == [f"bot {level} failed (SystemExit); using steady"]


@pytest.mark.parametrize("state", [{"load": MAX_REVIEW_LOAD}, {"job_count": MAX_JOBS_PER_CLIENT}])
async def test_review_is_refused_when_queue_or_client_share_is_full(state):
    executor = RecordingExecutor(**state)
    with pytest.raises(CommandError, check=lambda error: error.key == "busy"):
        await JobService(executor).review_game(Client("ann"), Record.of(GAME), 0)
    assert executor.job_arguments == []
