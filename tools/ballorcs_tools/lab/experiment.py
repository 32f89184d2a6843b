"""The matches that answer a run's questions, and the count so far."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import ballorcs
from ballorcs_tools.lab.questions import Answer, Question
from ballorcs_tools.lab.readings import Measure, read
from ballorcs_tools.lab.subject import Subject
from ballorcs_tools.lab.trials import Batch, Row, Trial, check_seatings
from ballorcs_tools.lab.workers import Workers, progress_bar

LAST_SEED = 2**64 - 1


@dataclass(frozen=True)
class Plan:
    """`seeds` matches a trial; by default, as many as its most demanding measure needs."""

    subject: Subject
    questions: list[Question]
    seeds: int | None = None
    first_seed: int = 0

    @property
    def measures(self) -> list[Measure]:
        return [measure for question in self.questions for measure in question.measures]

    @property
    def samples(self) -> dict[Trial, int]:
        samples: dict[Trial, int] = {}
        for measure in self.measures:
            samples[measure.trial] = self.seeds or max(
                samples.get(measure.trial, 0), measure.least_sample
            )
        return samples

    @property
    def matches(self) -> int:
        return sum(self.samples.values())

    def check(self) -> None:
        for trial, sample in self.samples.items():
            check_seatings(self.subject, trial)
            if self.first_seed + sample - 1 > LAST_SEED:
                raise ballorcs.Error(f"the seeds would run past the last one, {LAST_SEED}")

    def play(self, workers: Workers, doing: str) -> "Tally":
        """It keeps no rows."""
        tally = Tally(self.questions)
        with progress_bar(doing, self.matches) as advance:
            for rows in workers.play(self.batches(workers.batch_size)):
                tally.add(rows)
                advance(len(rows))
        return tally

    def batches(self, size: int, skip: int = 0) -> Iterator[Batch]:
        """In the order of the rows, after the first `skip` of them."""
        for trial, sample in self.samples.items():
            for start in range(skip, sample, size):
                numbers = range(start, min(start + size, sample))
                yield Batch(self.subject, trial, self.first_seed, numbers)
            skip = max(0, skip - sample)


class Tally:
    """It keeps counts and no rows, so its size does not grow with the sweep's."""

    def __init__(self, questions: list[Question]) -> None:
        self.questions = questions
        self.counts: dict[Measure, Counter[int | None]] = {}
        self.matches = self.ticks = 0
        self._by_trial: defaultdict[str, list[tuple[Measure, Counter[int | None]]]] = defaultdict(
            list
        )
        for question in questions:
            for measure in question.measures:
                self.counts[measure] = Counter()
                self._by_trial[measure.trial.name].append((measure, self.counts[measure]))

    def add(self, rows: Iterable[Row]) -> None:
        for row in rows:
            self.matches += 1
            self.ticks += row.ticks
            for measure, count in self._by_trial[row.trial]:
                count[measure.value(row)] += 1

    def answers(self) -> list[Answer]:
        return [
            Answer(question, [read(measure, self.counts[measure]) for measure in question.measures])
            for question in self.questions
        ]
