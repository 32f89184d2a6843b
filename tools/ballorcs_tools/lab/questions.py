"""What the gates and the studies have in common."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

import ballorcs
from ballorcs_tools.lab.readings import NO_BAND, Measure, Reading, Verdict
from ballorcs_tools.lab.subject import Subject
from ballorcs_tools.lab.trials import Row, Tribes

Bots = tuple[str, ...]


class DoesNotApply(ballorcs.Error):
    """The question cannot be asked of this map or this data."""


@dataclass(frozen=True)
class Question:
    """`name` is a gate's number or a study's name."""

    name: int | str
    text: str
    measures: list[Measure]


@dataclass(frozen=True)
class Answer:
    question: Question
    readings: list[Reading]

    @property
    def title(self) -> str:
        name = self.question.name
        return f"Gate {name}" if isinstance(name, int) else name.capitalize()

    @property
    def has_band(self) -> bool:
        return any(reading.band != NO_BAND for reading in self.readings)

    @property
    def verdict(self) -> Verdict:
        verdicts = {reading.verdict for reading in self.readings}
        return (
            "failed"
            if "failed" in verdicts
            else "undecided"
            if "undecided" in verdicts
            else "passed"
        )

    def as_json(self) -> dict[str, Any]:
        return {
            "gate" if isinstance(self.question.name, int) else "study": self.question.name,
            "question": self.question.text,
            "passed": self.verdict == "passed",
            "verdict": self.verdict,
            "readings": [asdict(each) | {"verdict": each.verdict} for each in self.readings],
        }


def wins(row: Row) -> int | None:
    return None if row.winner is None else row.winner == row.side


def needs_two_sides(subject: Subject) -> None:
    if subject.sides != 2:
        raise DoesNotApply(f"needs two sides, and {subject.map} has {subject.sides}")


def mirrors(tribes: Iterable[str | None], *bots: str) -> list[tuple[Tribes, tuple[str, str]]]:
    """Each tribe against itself, for trials.contest."""
    return [((tribe, tribe), (bots[0], bots[1])) for tribe in tribes]


def pairings(subject: Subject, *bots: str) -> list[tuple[Tribes, tuple[str, str]]]:
    """Each tribe against each, for trials.contest."""
    tribes = subject.tribes
    return [((first, second), (bots[0], bots[1])) for first in tribes for second in tribes]
