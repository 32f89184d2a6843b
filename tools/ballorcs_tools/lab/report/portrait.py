"""A close look at some matches: what the rows of a sweep are too short to hold."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ballorcs_tools.lab import gates
from ballorcs_tools.lab.experiment import Plan
from ballorcs_tools.lab.questions import Bots, Question, wins
from ballorcs_tools.lab.readings import Measure
from ballorcs_tools.lab.trials import Batch
from ballorcs_tools.lab.workers import Workers, progress_bar

MATCHES, LONG_MATCHES = 1000, 100
# An army's value is read at this many even steps through its match.
STEPS = 101

Table = NDArray[np.int64]


@dataclass(frozen=True)
class Portrait:
    """`winners` and `losers` have a row for each decided match: army value from start to end.

    `roles` has a row for each role: food spent, damage dealt, damage taken and deaths.
    """

    ticks: list[int]
    outcomes: list[str]
    winners: NDArray[np.float64]
    losers: NDArray[np.float64]
    deaths_to_rivals: Counter[tuple[int, int]]
    deaths_to_hollow: Counter[tuple[int, int]]
    roles: Table
    casts: Table


def _details(batch: Batch) -> list[tuple[Any, ...]]:
    return [data.details([setup], 0)[0] for data, setup in batch.setups()]


def paint(plan: Plan, bots: Bots, workers: Workers) -> Portrait:
    """The first matches of the trial that gates 3, 4 and 6 read."""
    subject = plan.subject
    most = LONG_MATCHES if gates.is_long(subject) else MATCHES
    measure = Measure("", gates.any_tribes(subject, bots), wins, min(plan.seeds or most, most))
    sample = Plan(subject, [Question("", "", [measure])], None, plan.first_seed)
    ticks, outcomes, winners, losers = [], [], [], []
    places: tuple[Counter[tuple[int, int]], ...] = (Counter(), Counter())
    roles = np.zeros((len(subject.opening.roles), 4), np.int64)
    casts = np.zeros(len(subject.opening.abilities), np.int64)
    with progress_bar("Looking closer", sample.matches) as advance:
        for played in workers.map(_details, sample.batches(workers.batch_size)):
            for winner, outcome, length, _, values, deaths, tallies, cast in played:
                ticks.append(length)
                outcomes.append(outcome)
                roles += tallies
                casts += cast[:, 0]
                for q, r, to_hollow in deaths.tolist():
                    places[to_hollow][q, r] += 1
                if winner is not None:
                    steps = values[np.linspace(0, len(values) - 1, STEPS).round().astype(int)]
                    winners.append(steps[:, winner])
                    losers.append(np.delete(steps, winner, axis=1).mean(axis=1))
            advance(len(played))
    curves = (np.array(each, float).reshape(-1, STEPS) for each in (winners, losers))
    return Portrait(ticks, outcomes, next(curves), next(curves), places[0], places[1], roles, casts)
