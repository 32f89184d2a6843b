"""Plays every gate and study that the game must pass, and fails on a miss.

It then shows that each gate fails on data that deserves it. Arguments pick parts by name: a map,
`roles` or `unbalanced`. With --sample it plays a few seeds of each and compares the readings with
balance.json, which --record writes.
"""

import json
import sys
import tomllib
from pathlib import Path
from typing import Any

import ballorcs
from ballorcs_tools.cli import tables
from ballorcs_tools.lab.asking import Asked
from ballorcs_tools.lab.duel import Arena
from ballorcs_tools.lab.experiment import Plan
from ballorcs_tools.lab.questions import Answer
from ballorcs_tools.lab.subject import Subject
from ballorcs_tools.lab.sweep import sweep
from ballorcs_tools.lab.workers import Workers, hire

RECORDED = Path(__file__).with_suffix(".json")
UNBALANCED = Path(__file__).with_name("unbalanced.toml")
# Far from the seeds of ballorcs tune, and from those that ballorcs balance plays by default.
FIRST_SEED = 100_000_000
MAIN_MAP = "hollow_mirror_25"
# Any other map must pass gate 1.
REQUIRED = {
    MAIN_MAP: Asked.parse("1,2,3,4,5,6", "signatures,ladder,dull"),
    "ranked_mirror_25": Asked.parse("1,2,3,4,5"),
    "long_war": Asked.parse("3,5,6"),
}
SAMPLE, LONG_SAMPLE, FIGHTS = 20, 1, 50


def play(subject: Subject, asked: Asked, seeds: int | None, workers: Workers) -> list[Answer]:
    plan = Plan(subject, asked.questions(subject), seeds, FIRST_SEED)
    return sweep(plan, workers).tally.answers()


def required(name: str, seeds: int | None, workers: Workers) -> list[Answer]:
    return play(Subject.load(name), REQUIRED.get(name, Asked.parse("1")), seeds, workers)


def spoilt(edits: dict[str, dict[str, Any]]) -> Subject:
    files = ballorcs.read_files()
    for name, values in edits.items():
        contents = json.loads(files[f"{name}.json"])
        for place, value in values.items():
            *parents, last = (int(step) if step.isdigit() else step for step in place.split("."))
            inner = contents
            for step in parents:
                inner = inner[step]
            inner[last] = value
        files[f"{name}.json"] = json.dumps(contents).encode()
    return Subject.load(MAIN_MAP, files)


def unbalanced(workers: Workers) -> list[str]:
    misses = []
    for name, edits in tomllib.loads(UNBALANCED.read_text(encoding="utf-8")).items():
        asked = Asked.parse(str(edits.pop("gate")))
        (answer,) = play(spoilt(edits), asked, None, workers)
        print(name)
        tables.answers([answer])
        if answer.verdict != "failed":
            misses.append(f"{answer.title} passes on: {name}")
    return misses


def unbeaten_roles() -> list[str]:
    arena = Arena(ballorcs.read_files())
    counters = arena.counters(arena.table(range(FIRST_SEED, FIRST_SEED + FIGHTS)))
    return [f"No role beats {role} at equal cost" for role, by in counters.items() if not by]


def whole(parts: list[str], workers: Workers) -> list[str]:
    misses = []
    for part in parts or [*ballorcs.maps(), "roles", "unbalanced"]:
        if part in ("roles", "unbalanced"):
            misses += unbeaten_roles() if part == "roles" else unbalanced(workers)
            continue
        answers = required(part, None, workers)
        tables.answers(answers)
        misses += [f"{part}: {each.title} failed" for each in answers if each.verdict != "passed"]
    return misses


def sample(workers: Workers, record: bool) -> list[str]:
    readings = {
        f"{name}: {answer.title}: {each.name}": each.text(each.estimate)
        for name in ballorcs.maps()
        for answer in required(name, LONG_SAMPLE if name == "long_war" else SAMPLE, workers)
        for each in answer.readings
    }
    if record:
        RECORDED.write_text(json.dumps(readings, indent=1) + "\n", encoding="utf-8")
    recorded = json.loads(RECORDED.read_text(encoding="utf-8"))
    misses = [
        f"{name} was {recorded.get(name)} and is {readings.get(name)}"
        for name in sorted(recorded | readings)
        if recorded.get(name) != readings.get(name)
    ]
    if misses:
        misses.append("The balance has moved. Run ci/balance.py whole, and then with --record.")
    return misses + unbeaten_roles()


def main() -> None:
    parts = sys.argv[1:]
    with hire() as workers:
        if parts in (["--sample"], ["--record"]):
            misses = sample(workers, record=parts == ["--record"])
        else:
            misses = whole(parts, workers)
    sys.exit("\n".join(misses) or 0)


if __name__ == "__main__":
    main()
