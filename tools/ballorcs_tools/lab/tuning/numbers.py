"""The search for the smallest change of the free numbers that brings every reading into its band.

Each round plays a cloud of points round the best so far, refits a Surface for each reading, and
lets SciPy find the best point on those surfaces within the cloud. The cloud shrinks as it goes.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from scipy import optimize, special
from scipy.stats import qmc

import ballorcs
from ballorcs_tools.lab.experiment import Plan
from ballorcs_tools.lab.readings import NO_BAND, TICKS_PER_MINUTE, Band, Measure
from ballorcs_tools.lab.subject import Subject
from ballorcs_tools.lab.trials import Batch, Row, Trial
from ballorcs_tools.lab.tuning import free
from ballorcs_tools.lab.tuning.free import Free
from ballorcs_tools.lab.tuning.surface import Surface, Vector
from ballorcs_tools.lab.workers import Workers

# The cloud's reach in each round, as a part of each number's range.
REACHES = (0.3, 0.3, 0.25, 0.2, 0.15, 0.12, 0.1, 0.08)
MATCHES_A_POINT = 10
MEMORY = 0.8
# It aims this many standard errors inside a band, so that other seeds pass too.
MARGIN = 2.5
# Moving one number across its whole range is as bad as one reading that is at the edge of its band.
COST_OF_CHANGE = 12.0
# A trial whose readings are all this far inside their bands, in log odds, is played less.
SAFE_ODDS, SAFE_STRIDE = 0.5, 8
FREE, RIGID = 1.0, 1e6


@dataclass
class Goal:
    """A share that must lie in a band."""

    map: str
    trial: Trial
    value: Callable[[Row], int | None]
    band: Band
    sample: int
    surface: Surface

    def slack(self, point: Vector) -> list[tuple[float, float]]:
        """For each end of the band: how far inside it the share is, and the standard error."""
        odds = self.surface.log_odds(point)
        return [
            (sign * (odds - special.logit(end)), (self.sample * end * (1 - end)) ** -0.5)
            for sign, end in zip((1, -1), self.band, strict=True)
            if end is not None
        ]

    def miss(self, point: Vector) -> float:
        misses = [max(0.0, MARGIN - inside / error) for inside, error in self.slack(point)]
        # A square alone would settle for a near miss, to save a little change.
        return sum(miss * (miss + 2) for miss in misses)


class Search:
    """A point holds each number's change, as a part of its range."""

    def __init__(
        self, files: dict[str, bytes], numbers: Sequence[Free], plans: Sequence[Plan]
    ) -> None:
        self._files, self._numbers = files, numbers
        self._start, self._least, self._most = np.array(
            [(each.value, each.least, each.most) for each in numbers], float
        ).T
        self._span = self._most - self._least
        self._goals = [
            Goal(
                plan.subject.map,
                measure.trial,
                value,
                band,
                measure.least_sample,
                Surface(
                    np.array(
                        [
                            FREE if _bears(each, plan.subject, measure.trial) else RIGID
                            for each in numbers
                        ]
                    )
                ),
            )
            for plan in plans
            for measure in plan.measures
            for value, band in _as_shares(measure)
        ]
        if not self._goals:
            raise ballorcs.Error("there is nothing to tune for: no reading has a band")

    def run(
        self, workers: Workers, matches: int, first_seed: int, advance: Callable[[int], None]
    ) -> list[int]:
        best, seed = np.zeros(len(self._numbers)), first_seed
        cloud = qmc.LatinHypercube(len(best), rng=np.random.default_rng(first_seed))
        for round_, reach in enumerate(REACHES):
            strides = self._strides(best, known=round_ > 0)
            a_point = MATCHES_A_POINT * sum(1 / stride for stride in strides.values())
            count = max(1, round(matches / len(REACHES) / a_point))
            box = self._box(best, reach)
            points = [
                self._whole(each) for each in box[0] + cloud.random(count) * (box[1] - box[0])
            ]
            for goal in self._goals:
                goal.surface.fade(MEMORY)
            waiting: deque[Vector] = deque()
            for rows in workers.play(self._batches(points, strides, seed, waiting)):
                point = waiting.popleft()
                for goal in self._goals:
                    if (goal.map, goal.trial.name) == (rows[0].map, rows[0].trial):
                        goal.surface.add(point, map(goal.value, rows))
                advance(len(rows))
            seed += count * MATCHES_A_POINT
            best = self._best_within(box, best)
        return self._values(best)

    def _strides(self, best: Vector, known: bool) -> dict[tuple[str, Trial], int]:
        """For each trial, at every how many points it is played."""
        strides: dict[tuple[str, Trial], int] = {}
        for goal in self._goals:
            safe = known and min(goal.slack(best))[0] > SAFE_ODDS
            key = goal.map, goal.trial
            strides[key] = min(strides.get(key, SAFE_STRIDE), SAFE_STRIDE if safe else 1)
        return strides

    def _box(self, middle: Vector, reach: float) -> tuple[Vector, Vector]:
        # At least one whole step either way, or a number with a short range could never move.
        reaches = np.maximum(reach, 1 / self._span)
        return (
            np.maximum(middle - reaches, (self._least - self._start) / self._span),
            np.minimum(middle + reaches, (self._most - self._start) / self._span),
        )

    def _values(self, point: Vector) -> list[int]:
        return [round(value) for value in self._start + point * self._span]

    def _whole(self, point: Vector) -> Vector:
        return np.asarray(np.round(point * self._span) / self._span)

    def _data(self, point: Vector) -> dict[str, bytes]:
        return free.changed(self._files, self._numbers, self._values(point))

    def _batches(
        self,
        points: list[Vector],
        strides: dict[tuple[str, Trial], int],
        seed: int,
        waiting: deque[Vector],
    ) -> Iterator[Batch]:
        """Adds each batch's point to `waiting`."""
        for index, point in enumerate(points):
            files = self._data(point)
            try:
                subjects = {
                    name: Subject.load(name, files) for name in {name for name, _ in strides}
                }
            except ballorcs.Error:
                # Numbers that are each allowed may clash, such as a range beyond sight.
                continue
            for (name, trial), stride in strides.items():
                if index % stride == 0:
                    waiting.append(point)
                    first = index // stride * MATCHES_A_POINT
                    yield Batch(subjects[name], trial, seed, range(first, first + MATCHES_A_POINT))

    def _loss(self, point: Vector) -> float:
        # Nearly the absolute value, which leaves alone a number that hardly helps.
        change = float(np.hypot(point, 0.01).sum())
        return sum(goal.miss(point) for goal in self._goals) + COST_OF_CHANGE * change

    def _best_within(self, box: tuple[Vector, Vector], start: Vector) -> Vector:
        """Rounds the coarsest number first, and lets the finer ones make up for it."""
        for goal in self._goals:
            goal.surface.fit()
        least, most, point = box[0].copy(), box[1].copy(), start
        for coarse in np.array_split(np.argsort(self._span, kind="stable"), min(4, len(point))):
            bounds = optimize.Bounds(least, most)
            point = optimize.minimize(self._loss, point, bounds=bounds, method="L-BFGS-B").x
            least[coarse] = most[coarse] = point[coarse] = self._whole(point)[coarse]
        return start if ballorcs.check(self._data(point)) else point


def _as_shares(measure: Measure) -> list[tuple[Callable[[Row], int | None], Band]]:
    """A median is in its band if half lie above the band's foot, and half below its top."""
    if measure.band == NO_BAND:
        return []
    if measure.unit == "share":
        return [(measure.value, measure.band)]

    def longer_than(minutes: float, row: Row) -> int | None:
        ticks = measure.value(row)
        return None if ticks is None else ticks > minutes * TICKS_PER_MINUTE

    return [
        (partial(longer_than, end), band)
        for end, band in zip(measure.band, ((0.5, None), (None, 0.5)), strict=True)
        if end is not None
    ]


def _bears(number: Free, subject: Subject, trial: Trial) -> bool:
    """False for another map's number, and for one of a tribe that does not play."""
    section, name = number.name.split(".")[:2]
    if section == "maps":
        return number.name.startswith(f"maps.{subject.map}.")
    playing = {tribe for seating in trial.seatings for tribe in seating.tribes}
    if section == "abilities":
        owners = {
            role.tribe for role in subject.opening.stats(0).values() if name in role.abilities
        }
        return None in owners or bool(owners & playing)
    return section != "tribes" or name in playing
