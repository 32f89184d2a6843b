"""A trial is a run of matches, and a row is what one of them left."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import ballorcs
from ballorcs import _sim, arguments
from ballorcs.data import load
from ballorcs_tools.lab import variants
from ballorcs_tools.lab.subject import Subject

Tribes = tuple[str | None, ...]


class Seating(NamedTuple):
    """`side` is the one that the trial asks about."""

    tribes: Tribes
    bots: tuple[str, ...]
    side: int = 0


class Row(NamedTuple):
    """docs/balance.md explains the columns."""

    trial: str
    map: str
    data: str
    seed: int
    tribes: str
    bots: str
    side: int
    winner: int | None
    outcome: str
    ticks: int
    hash: str
    contact: int | None
    winner_low: int | None
    last_losses: int
    last_losses_to_hollow: int
    hollow_took_last: int
    nodes_eaten: int
    units_hollowed: int


@dataclass(frozen=True)
class Trial:
    """Its seatings take turns, and each match has the next seed."""

    name: str
    seatings: tuple[Seating, ...]

    def seating(self, number: int) -> Seating:
        return self.seatings[number % len(self.seatings)]


def contest(name: str, pairs: Iterable[tuple[Tribes, tuple[str, str]]]) -> Trial:
    """A trial that asks about the first of each pair, who takes the two sides by turns."""
    return Trial(
        name,
        tuple(
            seating
            for tribes, bots in pairs
            for seating in (Seating(tribes, bots, 0), Seating(tribes[::-1], bots[::-1], 1))
        ),
    )


@dataclass(frozen=True)
class Batch:
    """Some of a trial's matches. It is all that a worker needs."""

    subject: Subject
    trial: Trial
    first_seed: int
    numbers: range

    def plans(self) -> Iterator[tuple[Any, ...]]:
        """The columns of each row that come before its result."""
        start = (self.trial.name, self.subject.map, self.subject.fingerprint)
        for number in self.numbers:
            tribes, bots, side = self.trial.seating(number)
            named = ",".join(tribe or "none" for tribe in tribes)
            yield (*start, self.first_seed + number, named, ",".join(bots), side)

    def setups(self) -> Iterator[tuple[_sim.GameData, str]]:
        files = tuple(self.subject.files.items())
        for number in self.numbers:
            tribes, bots, _ = self.trial.seating(number)
            data, names = _loaded(files, self.subject.map, bots)
            seed = self.first_seed + number
            yield data, arguments.setup({"seed": seed, "tribes": tribes, "bots": names})

    def play(self) -> list[Row]:
        return [
            Row(*plan, *data.stories([setup], number)[0])
            for plan, (data, setup), number in zip(
                self.plans(), self.setups(), self.numbers, strict=True
            )
        ]


@lru_cache(maxsize=16)
def _loaded(
    files: tuple[tuple[str, bytes], ...], map_name: str, bots: tuple[str, ...]
) -> tuple[_sim.GameData, list[str]]:
    realised, names = variants.realise(dict(files), bots)
    return load(realised, map_name), names


def check_seatings(subject: Subject, trial: Trial) -> None:
    """Finds a misspelt robot before any match is played."""
    for bots, tribes in {seating.bots: seating.tribes for seating in trial.seatings}.items():
        try:
            subject.match(bots, tribes=tribes)
        except ballorcs.Error as error:
            raise ballorcs.Error(f"{' against '.join(bots)}: {error}") from None
