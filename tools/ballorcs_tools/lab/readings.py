"""A measure says what to take from each row of a trial; a reading is its estimate."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy import special

import ballorcs
from ballorcs_tools.lab.trials import Row, Trial

CONFIDENCE = 0.95
TICKS_PER_MINUTE = 60 * ballorcs.TICKS_PER_SECOND

Verdict = Literal["passed", "failed", "undecided"]
Unit = Literal["share", "minutes"]
Band = tuple[float | None, float | None]
NO_BAND: Band = (None, None)


@dataclass(frozen=True)
class Measure:
    """`value` is None for a match that does not count.

    A share is the mean of yes-or-no values, and minutes are the median of ticks.
    """

    name: str
    trial: Trial
    value: Callable[[Row], int | None]
    least_sample: int
    band: Band = NO_BAND
    unit: Unit = "share"


@dataclass(frozen=True)
class Reading:
    """`sample` matches were played, and `counted` of them bear on it."""

    name: str
    unit: Unit
    estimate: float | None
    interval: tuple[float, float] | None
    band: Band
    sample: int
    counted: int
    least_sample: int

    @property
    def in_band(self) -> bool:
        least, most = self.band
        if self.estimate is None:
            return self.band == NO_BAND
        return (least is None or self.estimate >= least) and (most is None or self.estimate <= most)

    @property
    def verdict(self) -> Verdict:
        if self.sample < self.least_sample and self.band != NO_BAND:
            return "undecided"
        return "passed" if self.in_band else "failed"

    def text(self, value: float | None) -> str:
        if value is None:
            return "none"
        return f"{100 * value:.1f} %" if self.unit == "share" else f"{value:.1f} min"

    def range_text(self, ends: Band | None, digits: int = 1) -> str:
        scale, unit = (100, "%") if self.unit == "share" else (1, "min")
        least, most = (
            None if end is None else f"{scale * end:.{digits}f}" for end in ends or NO_BAND
        )
        if least and most:
            return f"{least} to {most} {unit}"
        return f"at least {least} {unit}" if least else f"at most {most} {unit}" if most else ""


def read(measure: Measure, tally: Counter[int | None]) -> Reading:
    counts = dict(sorted((value, count) for value, count in tally.items() if value is not None))
    counted = sum(counts.values())
    estimate, interval = None, None
    if counted and measure.unit == "share":
        estimate, interval = counts.get(1, 0) / counted, share_interval(counts.get(1, 0), counted)
    elif counted:
        estimate, interval = _median_minutes(counts)
    return Reading(
        measure.name,
        measure.unit,
        estimate,
        interval,
        measure.band,
        tally.total(),
        counted,
        measure.least_sample,
    )


def share_interval(hits: int, count: int) -> tuple[float, float]:
    """Clopper and Pearson's, which is exact. It spares every run the import of scipy.stats."""
    tail = (1 - CONFIDENCE) / 2
    return (
        float(special.betaincinv(hits, count - hits + 1, tail)) if hits else 0.0,
        float(special.betaincinv(hits + 1, count - hits, 1 - tail)) if hits < count else 1.0,
    )


def _median_minutes(counts: dict[int, int]) -> tuple[float, tuple[float, float]]:
    """The interval is that of the order statistics, which assumes nothing of the distribution."""
    ticks, passed = np.array(list(counts)), np.cumsum(list(counts.values()))
    count = int(passed[-1])
    outside = max(0, int(np.nan_to_num(special.bdtrik((1 - CONFIDENCE) / 2, count, 0.5))))
    ranks = [(count - 1) // 2, count // 2, outside, count - 1 - outside]
    below, above, least, most = ticks[np.searchsorted(passed, ranks, "right")] / TICKS_PER_MINUTE
    return float(below + above) / 2, (float(least), float(most))
