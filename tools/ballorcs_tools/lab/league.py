"""Every robot against every other, and the ratings that explain the results best."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, special

import ballorcs
from ballorcs.data import DataSource, policies_in, policy_files
from ballorcs_tools.lab import data_text, variants
from ballorcs_tools.lab.asking import tidy_bot
from ballorcs_tools.lab.experiment import Plan
from ballorcs_tools.lab.questions import Question, pairings
from ballorcs_tools.lab.readings import CONFIDENCE, Measure, share_interval
from ballorcs_tools.lab.subject import Subject
from ballorcs_tools.lab.trials import Row, contest
from ballorcs_tools.lab.workers import Workers

MOST_ENTRANTS = 32
MEAN_RATING = 1000
# Elo's scale: a lead of 400 is odds of ten to one.
POINTS_A_LOGIT = 400 / np.log(10)
WIN, DRAW, LOSS = 2, 1, 0


@dataclass(frozen=True)
class Rating:
    bot: str
    rating: float
    interval: tuple[float, float]


@dataclass(frozen=True)
class Meeting:
    """The counts and the interval of the share won are the first robot's."""

    bots: tuple[str, str]
    wins: int
    draws: int
    losses: int
    interval: tuple[float, float]


@dataclass(frozen=True)
class League:
    """The best is first."""

    ratings: list[Rating]
    meetings: list[Meeting]
    matches: int


def play_league(
    entrants: Sequence[str], map_name: str, data: DataSource, seeds: range, workers: Workers
) -> League:
    """With no entrants, those of the game data."""
    files = ballorcs.read_files(data)
    robots = data_text.parse(Subject.load(map_name, files).files[variants.ROBOTS])
    labels = [tidy_bot(bot) for bot in entrants] or [*robots, *policies_in(files)]
    names = list(map(str, policy_files(labels)[1]))
    if not 2 <= len(set(names)) == len(names) <= MOST_ENTRANTS:
        raise ballorcs.Error(f"a league needs from 2 to {MOST_ENTRANTS} robots, all different")
    subject = Subject.load(map_name, files, labels)
    if subject.sides != 2:
        raise ballorcs.Error(f"a league needs a map with two sides, and {subject.map} has more")
    pairs = list(combinations(range(len(names)), 2))
    measures = [
        Measure("", contest(f"{a} {b}", pairings(subject, names[a], names[b])), _points, len(seeds))
        for a, b in pairs
    ]
    plan = Plan(subject, [Question("league", "", measures)], len(seeds), seeds.start)
    plan.check()
    counts = plan.play(workers, "Playing").counts.values()
    points = np.zeros((len(names), len(names)))
    meetings = []
    for (a, b), count in zip(pairs, counts, strict=True):
        points[a, b], points[b, a] = count[WIN] + count[DRAW] / 2, count[LOSS] + count[DRAW] / 2
        interval = share_interval(count[WIN], len(seeds))
        meetings.append(
            Meeting((labels[a], labels[b]), count[WIN], count[DRAW], count[LOSS], interval)
        )
    ratings = [
        Rating(label, rating, (rating - margin, rating + margin))
        for label, rating, margin in zip(
            labels, *(each.tolist() for each in rate(points)), strict=True
        )
    ]
    return League(sorted(ratings, key=lambda each: -each.rating), meetings, plan.matches)


def rate(points: NDArray[np.float64]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Bradley and Terry's ratings and their margins, from what each row took from each column."""
    # One made-up draw for each pair keeps the rating of an unbeaten robot finite.
    points = points + (1 - np.eye(len(points))) / 2
    games = points + points.T

    def odds(logits: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.asarray(special.expit(logits[:, None] - logits))

    def surplus(logits: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.asarray((games * odds(logits) - points).sum(axis=1) + logits.sum())

    logits = optimize.root(surplus, np.zeros(len(points))).x
    spread = games * odds(logits) * odds(logits).T
    variances = np.diag(
        np.linalg.pinv(np.diag(spread.sum(axis=1)) - spread, hermitian=True, rcond=1e-12)
    )
    margins = special.ndtri((1 + CONFIDENCE) / 2) * np.sqrt(variances)
    return MEAN_RATING + POINTS_A_LOGIT * logits, POINTS_A_LOGIT * margins


def _points(row: Row) -> int:
    return DRAW if row.winner is None else WIN if row.winner == row.side else LOSS
