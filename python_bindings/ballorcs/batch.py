"""Many robot matches at once."""

import os
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import count, islice
from typing import Any

from ballorcs import _sim, arguments
from ballorcs.data import DEFAULT_MAP, MapSource, load
from ballorcs.files import StrPath
from ballorcs.records import Result

# Enough for the GIL to be taken rarely, and few enough for the threads to finish together.
MATCHES_A_TASK = 8
TASKS_AHEAD = 4


@dataclass(frozen=True)
class Played(Result):
    """`unit_ticks` is the sum, over the ticks, of the living units."""

    hash: str
    unit_ticks: int


def run_batch(
    setups: Iterable[Mapping[str, Any]],
    map: MapSource = DEFAULT_MAP,
    *,
    data: StrPath | None = None,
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
    pool = ThreadPoolExecutor(threads)
    running: deque[Future[list[tuple[Any, ...]]]] = deque()
    firsts = count(0, MATCHES_A_TASK)
    try:
        while True:
            while len(running) < TASKS_AHEAD * threads and (
                task := list(islice(setups, MATCHES_A_TASK))
            ):
                running.append(pool.submit(data.play, task, next(firsts)))
            if not running:
                return
            yield from (Played(*row) for row in running.popleft().result())
    finally:
        pool.shutdown(cancel_futures=True)
