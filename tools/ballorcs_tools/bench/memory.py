"""What the sim takes from the heap, as memray counts it."""

import tempfile
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from pathlib import Path

import ballorcs
from ballorcs_tools.bench import marches, melee
from ballorcs_tools.bench.timing import Row

MINUTE = 60 * ballorcs.TICKS_PER_SECOND
# Either side of a power of two, where a table that doubled would be at its best and its worst.
ARMIES = (66_000, 100_000)
WAR_UNITS = 100


def heap(work: Callable[[], object]) -> tuple[int, int]:
    """How many blocks the work asks for, and how many bytes its result still holds."""
    from memray import AllocatorType, FileReader, Tracker

    with tempfile.TemporaryDirectory() as folder:
        trace = Path(folder, "trace")
        with Tracker(trace, memory_interval_ms=3_600_000):
            kept = work()
        del kept
        # Python's own objects come from arenas, which are mapped.
        with FileReader(trace) as reader:
            held = reader.get_leaked_allocation_records()
            size = sum(block.size for block in held if block.allocator != AllocatorType.MMAP)
            blocks = reader.metadata.total_allocations
    return blocks, size


def bytes_a_unit(units: int) -> float:
    """Through a march and a fight, beyond what the same map takes when it is empty."""
    clash = marches.Clash(units)
    ground = marches.rocky_map(clash.match.map.radius)

    def fought() -> ballorcs.Match:
        match = marches.Clash(units).match
        for tick in range(marches.TICKS):
            clash.tick(match, tick)
        return match

    return (heap(fought)[1] - heap(lambda: ballorcs.Match(ground, sandbox=True))[1]) / units


def reinforce(match: ballorcs.Match) -> None:
    for side, camp in enumerate(match.map.camps):
        own = match.units.id[match.units.side == side]
        match.remove(own[WAR_UNITS:])
        if len(own) < WAR_UNITS:
            match.place(side, "skirmisher", camp, WAR_UNITS - len(own))


def endless_war(minutes: int) -> ballorcs.Match:
    """Robots under the Hollow. Each minute, both armies are brought back to the same size."""
    tribes, bots = ("rootkin", "cinderkin"), ("greedy", "hard")
    match = ballorcs.Match("hollow_mirror_25", sandbox=True, tribes=tribes, bots=bots)
    for _ in range(minutes):
        match.step(MINUTE)
        reinforce(match)
    return match


def growth(early_minutes: int, late_minutes: int) -> tuple[int, int]:
    # NumPy keeps freed blocks of each small size, which would be counted as the sim's.
    endless_war(late_minutes)

    return heap(lambda: endless_war(early_minutes))[1], heap(lambda: endless_war(late_minutes))[1]


def steady_allocations(match: ballorcs.Match | ballorcs.Replay, ticks: int) -> int:
    """Beyond those of the call itself."""
    return heap(lambda: match.step(ticks))[0] - heap(lambda: match.step(0))[0]


def rows(_seconds: float) -> Iterator[Row]:
    if find_spec("memray") is None:
        yield Row("Memory", "needs memray, of the bench extra", None, "")
        return
    for units in ARMIES:
        size = bytes_a_unit(units)
        name = f"Memory, {units:,} units"
        yield Row(name, f"{size:.0f} bytes a unit", size / 256, "256 bytes", at_most=1)
    early, late = growth(30, 120)
    measured = f"{late / 1024:.0f} KiB"
    yield Row("Memory after two hours", measured, late / early, "that at 30 minutes", at_most=1.05)
    count = steady_allocations(endless_war(120), MINUTE // 2)
    count += steady_allocations(melee.record(2_000).cue(), melee.TIMED_TICKS)
    ticks = MINUTE // 2 + melee.TIMED_TICKS
    yield Row(
        "Allocations", f"{count} in {ticks} steady ticks", count / ticks, "the ticks", at_most=0
    )
