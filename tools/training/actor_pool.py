"""Worker processes that step self-play tables, and write their decisions to shared memory.

The tables form two groups, so that the workers step one while the network evaluates the other.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import get_context
from multiprocessing.connection import Connection
from random import Random
from typing import Any, NamedTuple

import numpy as np

from tools.training.hidden_inputs import TRAINING_ROW_SIZE
from tools.training.self_play import Evaluation, SelfPlayTable

GROUP_COUNT = 2
CHECKPOINT_STRIDE = 8
"""Only the tables whose index is a multiple of this seat a checkpoint."""

_MAX_PLAYERS = 10
_COLLECTION_THRESHOLD = 1_000_000  # the tables hold many objects, and almost no cycles


class Decisions(NamedTuple):
    """One decision for each table of a group, as in `SelfPlayTable`. `rows` are in 32-bit words."""

    rows: Any
    seats: Any
    role_indexes: Any
    has_rewards: Any
    rewards: Any


_FIELD_LAYOUTS = Decisions(
    rows=(np.uint32, (TRAINING_ROW_SIZE // 4,)),
    seats=(np.int32, ()),
    role_indexes=(np.int32, ()),
    has_rewards=(np.bool_, ()),
    rewards=(np.float32, (_MAX_PLAYERS,)),
)


def _build_group_dtype(table_count: int) -> np.dtype[Any]:
    fields = zip(Decisions._fields, _FIELD_LAYOUTS, strict=True)
    return np.dtype(
        [(name, kind, (table_count, *shape)) for name, (kind, shape) in fields], align=True
    )


def _map_decisions(buffer: Any, table_count: int, group: int, tables: slice) -> Decisions:
    record = np.frombuffer(buffer, _build_group_dtype(table_count))[group]
    return Decisions(*(record[name][tables] for name in Decisions._fields))


def write_decisions(tables: list[SelfPlayTable], decisions: Decisions) -> None:
    rows = np.frombuffer(b"".join([table.row for table in tables]), np.uint32)
    decisions.rows[:] = rows.reshape(len(tables), -1)
    decisions.seats[:] = [table.seat for table in tables]
    decisions.role_indexes[:] = [table.role_index for table in tables]
    decisions.has_rewards[:] = False
    for index, table in enumerate(tables):
        if table.rewards:
            decisions.has_rewards[index] = True
            decisions.rewards[index, : len(table.rewards)] = table.rewards


def _run_worker(
    connection: Connection, buffer: Any, table_count: int, tables: slice, seed: str
) -> None:
    """For each group in turn: write its decisions, report, and later apply the actions received."""
    gc.set_threshold(_COLLECTION_THRESHOLD)
    rng, evaluations = Random(seed), list[Evaluation]()
    groups: list[tuple[list[SelfPlayTable], Decisions]] = []
    for group in range(GROUP_COUNT):
        group_tables = [
            SelfPlayTable(rng, index % CHECKPOINT_STRIDE == 0, evaluations)
            for index in range(table_count)[tables]
        ]
        groups.append((group_tables, _map_decisions(buffer, table_count, group, tables)))
        write_decisions(*groups[-1])
        connection.send([])
    while True:
        for group_tables, decisions in groups:
            for table, action in zip(group_tables, connection.recv_bytes(), strict=True):
                table.apply_action(action)
            write_decisions(group_tables, decisions)
            connection.send(evaluations)
            evaluations.clear()


class ActorPool:
    """For each group in turn, call `receive_decisions` and then `send_actions`."""

    def __init__(self, buffer: Any, connections: list[Connection], tables_per_worker: int) -> None:
        self.table_count = len(connections) * tables_per_worker
        self.evaluations: list[Evaluation] = []
        self._connections = connections
        self._decisions = [
            _map_decisions(buffer, self.table_count, group, slice(None))
            for group in range(GROUP_COUNT)
        ]

    def receive_decisions(self, group: int) -> Decisions:
        """Return arrays that are valid until `send_actions`. Raise EOFError if a worker failed."""
        for connection in self._connections:
            self.evaluations += connection.recv()
        return self._decisions[group]

    def send_actions(self, actions: Any) -> None:
        parts = np.asarray(actions, np.uint8).reshape(len(self._connections), -1)
        for connection, part in zip(self._connections, parts, strict=True):
            connection.send_bytes(part.tobytes())


@contextmanager
def start_actors(worker_count: int, tables_per_worker: int, seed: str) -> Iterator[ActorPool]:
    """Each worker has `tables_per_worker` tables in each group."""
    context, table_count = get_context("spawn"), worker_count * tables_per_worker
    buffer = context.RawArray("B", GROUP_COUNT * _build_group_dtype(table_count).itemsize)
    connections, workers = [], []
    try:
        for index in range(worker_count):
            connection, worker_connection = context.Pipe()
            tables = slice(index * tables_per_worker, (index + 1) * tables_per_worker)
            arguments = worker_connection, buffer, table_count, tables, f"{seed}/{index}"
            worker = context.Process(target=_run_worker, args=arguments, daemon=True)
            worker.start()
            worker_connection.close()
            workers.append(worker)
            connections.append(connection)
        yield ActorPool(buffer, connections, tables_per_worker)
    finally:
        for worker in workers:
            worker.terminate()
            worker.join()
