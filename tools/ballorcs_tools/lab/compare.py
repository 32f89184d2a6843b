"""What-if: two sets of game data on the same seeds, and which of their differences are real."""

from collections import Counter
from dataclasses import dataclass, replace

from scipy import stats

import ballorcs
from ballorcs_tools.lab.experiment import Plan, Tally
from ballorcs_tools.lab.readings import CONFIDENCE, Measure, Reading
from ballorcs_tools.lab.trials import Seating
from ballorcs_tools.lab.workers import Workers, progress_bar


@dataclass(frozen=True)
class Change:
    """`rose` and `fell` count seeds. `p` allows for the number of readings that are compared."""

    question: str
    old: Reading
    new: Reading
    rose: int
    fell: int
    p: float

    @property
    def real(self) -> bool:
        return self.p < 1 - CONFIDENCE


def compare(old: Plan, new: Plan, workers: Workers) -> tuple[list[Change], list[str]]:
    """Also returns the names of the readings that only one of the two has."""
    old_keys, new_keys = (set(map(_key, plan.measures)) for plan in (old, new))
    shared = old_keys & new_keys
    unmatched = sorted({name for name, _ in old_keys ^ new_keys})
    if not shared:
        raise ballorcs.Error("the two folders have no reading in common")
    old, new = _only(old, shared), _only(new, shared)
    old.check()
    new.check()
    tallies = Tally(old.questions), Tally(new.questions)

    signs = {measure: Counter[bool]() for measure in old.measures}
    pairs = (
        each
        for batch in old.batches(workers.batch_size)
        for each in (batch, replace(batch, subject=new.subject))
    )
    played = workers.play(pairs)
    with progress_bar(old.subject.map, 2 * old.matches) as advance:
        for before, after in zip(played, played, strict=True):
            tallies[0].add(before)
            tallies[1].add(after)
            for measure, count in signs.items():
                if measure.trial.name != before[0].trial:
                    continue
                for was, now in zip(
                    map(measure.value, before), map(measure.value, after), strict=True
                ):
                    if was is not None and now is not None and was != now:
                        count[now > was] += 1
            advance(2 * len(before))
    olds, news = (
        {
            (each.title, reading.name): reading
            for each in tally.answers()
            for reading in each.readings
        }
        for tally in tallies
    )
    chances = _holm([_sign_test(count) for count in signs.values()])
    changes = [
        Change(key[0], olds[key], news[key], count[True], count[False], p)
        for key, count, p in zip(olds, signs.values(), chances, strict=True)
    ]
    return changes, unmatched


def _key(measure: Measure) -> tuple[str, frozenset[Seating]]:
    return measure.name, frozenset(measure.trial.seatings)


def _only(plan: Plan, keys: set[tuple[str, frozenset[Seating]]]) -> Plan:
    questions = [
        replace(question, measures=[each for each in question.measures if _key(each) in keys])
        for question in plan.questions
    ]
    return replace(plan, questions=questions)


def _sign_test(count: Counter[bool]) -> float:
    """For yes-or-no values this is McNemar's exact test."""
    return float(stats.binomtest(count[True], count.total()).pvalue) if count.total() else 1.0


def _holm(chances: list[float]) -> list[float]:
    """Holm's correction, so that twenty unchanged readings do not yield one 'real' difference."""
    adjusted, highest = list(chances), 0.0
    for rank, index in enumerate(sorted(range(len(chances)), key=chances.__getitem__)):
        adjusted[index] = highest = min(1.0, max(highest, chances[index] * (len(chances) - rank)))
    return adjusted
