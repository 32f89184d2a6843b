"""Whole robot matches, with their set-up counted."""

import ballorcs
from ballorcs_tools.bench.timing import cpu_seconds


def robot_match(map_name: str, seed: int) -> ballorcs.Match:
    return ballorcs.Match(map_name, bots=("greedy", "greedy"), seed=seed)


def count_work(match: ballorcs.Match) -> int:
    """Plays it tick by tick, and adds up the living units."""
    unit_ticks = 0
    while match.result is None:
        match.step()
        unit_ticks += len(match.units)
    return unit_ticks


def measure(map_name: str, seeds: int, seconds: float) -> dict[str, float]:
    counted = [robot_match(map_name, seed) for seed in range(seeds)]
    unit_ticks = sum(map(count_work, counted))
    spent = cpu_seconds(
        lambda: range(seeds),
        lambda each: [robot_match(map_name, seed).run() for seed in each],
        seconds,
    )
    return {
        "unit_ticks_a_second": unit_ticks / spent,
        "ticks_a_second": sum(match.tick for match in counted) / spent,
        "matches_a_second": seeds / spent,
    }
