"""Clocks, and the row that each benchmark reports."""

import statistics
import time
import timeit
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

T = TypeVar("T")
REPEATS = 5


@dataclass(frozen=True)
class Row:
    """`ratio` is what the target is about. It is None if it needs something that is absent."""

    name: str
    measured: str
    ratio: float | None
    of: str
    at_least: float | None = None
    at_most: float | None = None
    details: dict[str, float] = field(default_factory=dict)

    @property
    def met(self) -> bool | None:
        if self.ratio is None or (self.at_least is None and self.at_most is None):
            return None
        too_low = self.at_least is not None and self.ratio < self.at_least
        return not (too_low or (self.at_most is not None and self.ratio > self.at_most))


def cpu_seconds(prepare: Callable[[], T], work: Callable[[T], object], budget: float) -> float:
    """The CPU time of one call of `work`: the median of several means. `prepare` is not timed."""
    means = []
    for _ in range(REPEATS):
        spent, calls = 0.0, 0
        while spent < budget / REPEATS:
            subject = prepare()
            start = time.thread_time()
            work(subject)
            spent += time.thread_time() - start
            calls += 1
        means.append(spent / calls)
    return statistics.median(means)


def statement_seconds(statement: str, budget: float, **names: object) -> float:
    """The same for something so short that a call round it, or reading the clock, would show."""
    timer = timeit.Timer(statement, timer=time.thread_time, globals=names)
    calls = max(1, round(budget / REPEATS / (timer.timeit(10) / 10)))
    return statistics.median(timer.repeat(REPEATS, calls)) / calls
