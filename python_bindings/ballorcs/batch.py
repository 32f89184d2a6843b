"""Many robot matches at once."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import count, islice
from typing import Any, TypeVar

from ballorcs import _sim, arguments
from ballorcs.data import DEFAULT_MAP, DataSource, MapSource, load
from ballorcs.records import Result

# Enough for the GIL to be taken rarely, and few enough for the threads to finish together.
MATCHES_A_TASK = 8
TASKS_AHEAD = 4

Task = TypeVar("Task")
Done = TypeVar("Done")


@dataclass(frozen=True)
class Played(Result):
    """`unit_ticks` is the sum, over the ticks, of the living units."""

    hash: str
    unit_ticks: int


def run_batch(
    setups: Iterable[Mapping[str, Any]],
    map: MapSource = DEFAULT_MAP,
    *,
    data: DataSource = None,
    threads: int | None = None,
) -> Iterator[Played]:
    """Plays each set-up to its end, and yields the results in order, whatever the threads.

    A set-up has Match's seed, tribes, bots, teams, fog, mirrored and command_delay, all optional.
    They are read as they are needed, so a sweep of any length runs in bounded memory.
    """
    cores = os.cpu_count() or 1
    threads = cores if threads is None else arguments.integer(threads, "threads", 1, 1024)
    if not isinstance(setups, Iterable) or isinstance(setups, str | Mapping):
        raise _sim.Error("setups must be a list of set-ups, such as [{'seed': 1}]")
    return _results(load(data, map), (arguments.setup(each) for each in setups), threads)


def _results(data: _sim.GameData, setups: Iterator[str], threads: int) -> Iterator[Played]:
    tasks = zip(iter(lambda: list(islice(setups, MATCHES_A_TASK)), []), count(0, MATCHES_A_TASK))
    with ThreadPoolExecutor(threads) as pool:
        for rows in in_order(pool, lambda task: data.play(*task), tasks, TASKS_AHEAD * threads):
            yield from (Played(*row) for row in rows)


def in_order(
    pool: Executor, work: Callable[[Task], Done], tasks: Iterable[Task], ahead: int
) -> Generator[Done, None, None]:
    """Executor.map, but taking only `ahead` tasks at a time, so that memory stays bounded."""
    waiting = iter(tasks)
    running: deque[Future[Done]] = deque()
    try:
        while True:
            running.extend(
                pool.submit(work, task) for task in islice(waiting, ahead - len(running))
            )
            if not running:
                return
            yield running.popleft().result()
    finally:
        for future in running:
            future.cancel()
