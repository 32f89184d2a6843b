"""Clocks, and the row that each benchmark reports."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

T = TypeVar("T")
REPEATS = 5


@dataclass(frozen=True)
class Row:
    """`ratio` is what the target is about. It is None if it needs the absent peer."""

    name: str
    measured: str
    ratio: float | None
    of: str
    at_least: float | None = None
    at_most: float | None = None
    details: dict[str, float] = field(default_factory=dict)

    @property
    def met(self) -> bool | None:
        if self.ratio is None:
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
