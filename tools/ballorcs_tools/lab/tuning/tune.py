"""One run of ballorcs tune: search, confirm on unseen seeds, hunt, and write the result."""

import difflib
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import ballorcs
from ballorcs.data import read_files
from ballorcs.files import naming
from ballorcs_tools.lab.experiment import Plan
from ballorcs_tools.lab.questions import Answer, Question, wins
from ballorcs_tools.lab.readings import Measure, Reading
from ballorcs_tools.lab.subject import Subject
from ballorcs_tools.lab.tuning import free
from ballorcs_tools.lab.tuning.free import Free
from ballorcs_tools.lab.tuning.mixes import Hunt
from ballorcs_tools.lab.tuning.numbers import Search
from ballorcs_tools.lab.workers import Workers, progress_bar

DIFF_NAME = "tuning.diff"
# Each stage has seeds of its own, far from those of ballorcs balance, which start at 0.
STAGE_SEEDS = 1 << 32
SEARCH, CONFIRMATION, HUNT, HUNT_CONFIRMATION = (stage * STAGE_SEEDS for stage in (1, 2, 3, 4))
HUNT_SAMPLE = 2048


@dataclass(frozen=True)
class Tuned:
    changes: list[tuple[Free, int]]
    answers: dict[str, list[Answer]]
    diff: Path

    @property
    def passed(self) -> bool:
        return all(
            each.verdict == "passed" for answers in self.answers.values() for each in answers
        )

    def as_json(self) -> dict[str, Any]:
        return {
            "passed": self.passed,
            "changes": [
                {"number": each.name, "old": each.value, "new": new} for each, new in self.changes
            ],
            "confirmed": {
                name: [each.as_json() for each in answers] for name, answers in self.answers.items()
            },
        }


@dataclass(frozen=True)
class BestMix:
    standard: dict[str, int]
    best: dict[str, int]
    bot: str
    reading: Reading


def tune(
    source: Path,
    marks: Path,
    out: Path,
    maps: Sequence[str],
    questions: Callable[[Subject], list[Question]],
    workers: Workers,
    matches: int,
    seeds: int | None,
    first_seed: int,
) -> Tuned:
    def plans(files: dict[str, bytes]) -> list[Plan]:
        subjects = [Subject.load(name, files) for name in maps]
        return [Plan(each, questions(each), seeds, first_seed + CONFIRMATION) for each in subjects]

    old = read_files(source)
    if mistakes := ballorcs.check(old):
        raise ballorcs.Error("\n".join(mistakes))
    numbers = free.read(marks, old)
    for plan in plans(old):
        plan.check()
    search = Search(old, numbers, plans(old))
    _make_empty_folder(out)
    with progress_bar("Searching", matches) as advance:
        values = search.run(workers, matches, first_seed + SEARCH, advance)
    new = free.changed(old, numbers, values)
    _write(out, old, new, marks)
    changes = [
        (each, value) for each, value in zip(numbers, values, strict=True) if value != each.value
    ]
    return Tuned(
        changes, {plan.subject.map: _answers(plan, workers) for plan in plans(new)}, out / DIFF_NAME
    )


def best_mix(
    subject: Subject,
    standard: str,
    workers: Workers,
    matches: int,
    seeds: int | None,
    first_seed: int,
) -> BestMix:
    hunt = Hunt(subject, standard)
    with progress_bar("Hunting for a mix", matches) as advance:
        best = hunt.run(workers, matches, first_seed + HUNT, advance)
    trial = hunt.trial(best)
    question = Question("mix", "", [Measure("the best mix wins", trial, wins, HUNT_SAMPLE)])
    (answer,) = _answers(Plan(subject, [question], seeds, first_seed + HUNT_CONFIRMATION), workers)
    return BestMix(hunt.standard_mix(), best, trial.seatings[0].bots[0], answer.readings[0])


def _answers(plan: Plan, workers: Workers) -> list[Answer]:
    return plan.play(workers, f"Confirming on {plan.subject.map}").answers()


def _make_empty_folder(out: Path) -> None:
    with naming(out):
        out.mkdir(parents=True, exist_ok=True)
        if any(out.iterdir()):
            raise ballorcs.Error(
                "is not empty, and nothing is overwritten. Name a new folder with --out"
            )


def _write(out: Path, old: dict[str, bytes], new: dict[str, bytes], marks: Path) -> None:
    diff: list[str] = []
    with naming(out):
        for name, contents in new.items():
            (out / name).parent.mkdir(exist_ok=True)
            (out / name).write_bytes(contents)
            before, after = (files[name].decode("utf-8-sig").splitlines() for files in (old, new))
            diff += difflib.unified_diff(
                before, after, f"old/{name}", f"new/{name}", n=2, lineterm=""
            )
        (out / DIFF_NAME).write_text("".join(f"{line}\n" for line in diff), encoding="utf-8")
        shutil.copyfile(marks, out / free.FILE_NAME)
