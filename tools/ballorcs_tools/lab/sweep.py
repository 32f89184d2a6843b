"""Plays a plan into a file of rows, going on from wherever that file stops."""

import hashlib
import io
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

from filelock import FileLock, Timeout

import ballorcs
from ballorcs import locations
from ballorcs.files import naming
from ballorcs_tools.lab import rows
from ballorcs_tools.lab.experiment import Plan, Tally
from ballorcs_tools.lab.trials import Batch, Row
from ballorcs_tools.lab.workers import Workers, progress_bar

# How many rows' plans are made at a time, when a file is checked.
CHECKED_TOGETHER = 1024


@dataclass(frozen=True)
class Sweep:
    """`resumed` of its rows were already in the file, and took none of its `seconds`."""

    plan: Plan
    tally: Tally
    path: Path
    resumed: int
    seconds: float

    @property
    def passed(self) -> bool:
        return all(answer.verdict == "passed" for answer in self.tally.answers())

    def as_json(self) -> dict[str, Any]:
        answers = [answer.as_json() for answer in self.tally.answers()]
        return {
            "map": self.plan.subject.map,
            "passed": self.passed,
            "gates": [answer for answer in answers if "gate" in answer],
            "studies": [answer for answer in answers if "study" in answer],
            "matches": self.tally.matches,
            "ticks": self.tally.ticks,
            "seconds": round(self.seconds, 3),
            "resumed": self.resumed,
            "rows": str(self.path),
        }


def sweep(plan: Plan, workers: Workers, path: Path | None = None) -> Sweep:
    """A file that the caller does not name is resumed only if it is unfinished."""
    plan.check()
    start, tally = time.perf_counter(), Tally(plan.questions)
    final = path or _default_path(plan)
    draft = path or final.with_suffix(".unfinished.csv")
    with _alone(draft), progress_bar(plan.subject.map, plan.matches) as advance:
        with naming(draft):
            draft.touch()
            file = draft.open("r+b")
        with file:
            with naming(draft):
                _resume(file, plan, tally, advance)
            rows.keep_data(final, plan.subject)
            resumed = tally.matches
            for played in workers.play(plan.batches(workers.batch_size, skip=resumed)):
                with naming(draft):
                    file.write(rows.as_lines(played))
                    file.flush()
                tally.add(played)
                advance(len(played))
        if draft != final:
            draft.replace(final)
    return Sweep(plan, tally, final, resumed, time.perf_counter() - start)


def _default_path(plan: Plan) -> Path:
    whole = repr((plan.subject.fingerprint, plan.first_seed, plan.samples)).encode()
    folder = locations.cache() / "balance"
    with naming(folder):
        folder.mkdir(parents=True, exist_ok=True)
    return folder / f"{plan.subject.map}-{hashlib.sha256(whole).hexdigest()[:8]}.csv"


@contextmanager
def _alone(path: Path) -> Iterator[None]:
    """The lock lies in the cache, so that none is left beside the user's file."""
    name = hashlib.sha256(bytes(path.resolve())).hexdigest()[:16]
    try:
        with FileLock(locations.cache() / "balance" / f"{name}.lock", timeout=0):
            yield
    except Timeout:
        raise ballorcs.Error(f"{path}: another sweep is writing it") from None


def _resume(file: BinaryIO, plan: Plan, tally: Tally, advance: Callable[[int], None]) -> None:
    """Counts the finished rows, and readies the file for the next. A refusal changes nothing."""
    expected = (each for batch in plan.batches(CHECKED_TOGETHER) for each in batch.plans())
    last = None

    for line, row in _finished_rows(file, lambda: next(plan.batches(1, skip=tally.matches), None)):
        wanted = next(expected, None)
        if wanted is None or row[: len(wanted)] != wanted:
            cause = "this sweep has no more matches"
            for name, found, value in zip(row._fields, row, wanted or (), strict=False):
                if found != value:
                    cause = f"its {name} is {found}, and this sweep's is {value}"
                    break
            raise ballorcs.Error(f"line {line}: {cause}. Name another file for another sweep")
        tally.add([last := row])
    if last and next(plan.batches(1, skip=tally.matches - 1)).play() != [last]:
        raise ballorcs.Error(
            "its last match now ends otherwise, so another version of ballorcs played it."
            " Delete the file, or name another"
        )
    if last is None:
        file.seek(0)
        file.write(rows.header())
    file.truncate()
    file.seek(-1, io.SEEK_END)
    if file.read(1) != b"\n":
        file.write(b"\n")
    advance(tally.matches)


def _finished_rows(
    file: BinaryIO, next_match: Callable[[], Batch | None]
) -> Iterator[tuple[int, Row]]:
    """A last line that is only the start of the next match's row is left unread."""
    for number, line in rows.lines(file):
        if number == 1:
            layout = rows.Layout(line)
            if not layout.is_as_written:
                raise ballorcs.Error("line 1: its columns were changed, so no rows can be added")
            continue
        match = None if line.endswith(b"\n") else next_match()
        if match and rows.as_lines(match.play()).startswith(line):
            file.seek(-len(line), io.SEEK_CUR)
            return
        if row := layout.row(number, line):
            yield number, row
