"""What the balance lab adds to the time of its matches."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import redirect_stderr
from io import StringIO
from pathlib import Path

import ballorcs
from ballorcs_tools.bench.matches import SMALL_MAP, setups
from ballorcs_tools.bench.timing import REPEATS, Row

MATCHES = 400


def rows(_seconds: float) -> Iterator[Row]:
    """The same matches on every core, by the wall clock, taking turns. The best of each counts."""
    from ballorcs_tools.lab.asking import Asked
    from ballorcs_tools.lab.experiment import Plan
    from ballorcs_tools.lab.subject import Subject
    from ballorcs_tools.lab.sweep import sweep
    from ballorcs_tools.lab.workers import hire

    subject = Subject.load(SMALL_MAP)
    plan = Plan(subject, Asked.parse("3,4,6").questions(subject), MATCHES)
    bare, whole = [], []
    for _ in range(REPEATS):
        start = time.perf_counter()
        ticks = sum(played.ticks for played in ballorcs.run_batch(setups(MATCHES), SMALL_MAP))
        bare.append(time.perf_counter() - start)
        with tempfile.TemporaryDirectory() as folder, redirect_stderr(StringIO()):
            start = time.perf_counter()
            with hire() as workers:
                tally = sweep(plan, workers, Path(folder, "rows.csv")).tally
            tally.answers()
            whole.append(time.perf_counter() - start)
        if tally.ticks != ticks:
            raise RuntimeError("the sweep played other matches than the batch")
    measured = f"{MATCHES / min(whole):.0f} matches/s"
    yield Row(
        "A balance sweep", measured, min(whole) / min(bare), "the bare matches' time", at_most=1.1
    )
