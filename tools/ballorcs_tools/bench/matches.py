"""Whole robot matches, with their set-up counted: alone, on a large map, and in a batch."""

import time
from collections.abc import Iterator
from functools import cache
from typing import Any

import ballorcs
from ballorcs_tools.bench import peer
from ballorcs_tools.bench.timing import REPEATS, Row, cpu_seconds

SMALL_MAP = "hollow_mirror_25"
PAIRINGS = 25
BATCH = 400


def setups(count: int) -> list[dict[str, Any]]:
    """The pairings of tribes take turns."""
    tribes = list(ballorcs.Match().tribes)
    pairs = [(first, second) for first in tribes for second in tribes]
    return [
        {"seed": seed, "bots": ("greedy", "greedy"), "tribes": pairs[seed % len(pairs)]}
        for seed in range(count)
    ]


@cache
def measure(map_name: str, count: int, seconds: float) -> dict[str, float]:
    chosen = setups(count)
    played = list(ballorcs.run_batch(chosen, map_name))
    spent = cpu_seconds(
        lambda: chosen,
        lambda each: [ballorcs.Match(map_name, **setup).run() for setup in each],
        seconds,
    )
    return {
        "unit_ticks_a_second": sum(match.unit_ticks for match in played) / spent,
        "ticks_a_second": sum(match.ticks for match in played) / spent,
        "matches_a_second": count / spent,
    }


def small_map_row(name: str, rate: float, seconds: float) -> Row:
    """Compares what a unit costs for a tick with what it does in matches on the 25-hex map."""
    ratio = measure(SMALL_MAP, 4 * PAIRINGS, seconds)["unit_ticks_a_second"] / rate
    details = {"unit_ticks_a_second": rate}
    measured = f"{1e9 / rate:.1f} ns a unit-tick"
    return Row(name, measured, ratio, "the 25-hex map's", None, 2, details)


def rows(seconds: float) -> Iterator[Row]:
    ours, theirs = measure(SMALL_MAP, 4 * PAIRINGS, seconds), peer.best_rate(seconds)
    yield Row(
        "Whole matches",
        f"{ours['unit_ticks_a_second'] / 1e6:.0f} M unit-ticks/s,"
        f" {ours['matches_a_second']:.0f} matches/s",
        theirs and ours["unit_ticks_a_second"] / theirs,
        "MAgent2's best",
        at_least=2,
        details=ours,
    )
    large = measure("long_war", PAIRINGS, seconds)["unit_ticks_a_second"]
    yield small_map_row("Whole matches on long_war", large, seconds)


def batch_rows(_seconds: float) -> Iterator[Row]:
    """By the wall clock, with the two taking turns. The best run of each counts."""
    chosen = setups(BATCH)
    best, results = {1: float("inf"), 2: float("inf")}, set()
    for threads in (1, 2) * REPEATS:
        start = time.perf_counter()
        results.add(tuple(ballorcs.run_batch(chosen, SMALL_MAP, threads=threads)))
        best[threads] = min(best[threads], time.perf_counter() - start)
    if len(results) != 1:
        raise RuntimeError("the number of threads changed a batch's results")
    measured = f"{BATCH / best[2]:.0f} matches/s, the same results"
    yield Row("A batch on 2 threads", measured, best[1] / best[2], "one thread", at_least=1.8)
