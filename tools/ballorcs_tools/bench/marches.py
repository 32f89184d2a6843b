"""Armies on the move: two that march round rocks and then fight, and many small groups."""

import math
import time
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

import ballorcs
from ballorcs_tools.bench import matches, melee, peer
from ballorcs_tools.bench.timing import REPEATS, Row

# Hexes between the armies. They meet after about a third of the ticks.
GAP = 36
TICKS = 640
# On this tick, in mid-fight, both are sent to a new place.
SECOND_ORDERS = 480
GROUPS, GROUP_SIZE = 200, 10
REDIRECT_TICKS = 320


def rocky_map(radius: int) -> dict[str, Any]:
    """Outcrops of seven hexes, six apart, fill the ground between the armies."""
    r, q = np.mgrid[-radius : radius + 1, -radius : radius + 1]
    across, down = (q + 3) % 6 - 3, (r + 3) % 6 - 3
    rock = (abs(across) + abs(down) + abs(across + down) <= 2) & (abs(q + r / 2) < GAP / 2 - 3)
    symbols = np.where(abs(q + r) > radius, "", np.where(rock, "#", "."))
    return ballorcs.flat_map(radius) | {"terrain": ["".join(row) for row in symbols]}


class Clash:
    """Two round armies of mixed roles, each sent to where the other began."""

    def __init__(self, units: int, **options: Any) -> None:
        army_radius = math.ceil(math.sqrt(units / 2 / melee.UNITS_A_HEX / 3))
        self.away = GAP // 2 + army_radius
        self.match = ballorcs.Match(rocky_map(self.away + army_radius + 2), sandbox=True, **options)
        roles = np.random.default_rng(units).choice(melee.ROLES, units // 200, p=melee.SHARES)
        for role in roles:
            for side, sign in enumerate((-1, 1)):
                self.match.place(side, str(role), (sign * self.away, 0), 100)
        everyone = self.match.units
        self.armies = [everyone.id[everyone.side == side] for side in (0, 1)]
        self.match.step()

    def tick(self, match: ballorcs.Match, tick: int) -> None:
        if tick in (0, SECOND_ORDERS):
            for side, sign in enumerate((1, -1)):
                match.attack_move(side, self.armies[side], (sign * self.away, sign * (tick > 0)))
        match.step()


class Scatter:
    """Groups on long_war, each sent to a place of its own, and sent on at intervals."""

    def __init__(self) -> None:
        self.match = ballorcs.Match("long_war", sandbox=True)
        hexes = self.match.hexes
        land = np.stack([hexes.q, hexes.r], axis=1)[hexes.passable]
        shape = (1 + TICKS // REDIRECT_TICKS, GROUPS)
        starts, *self.goals = np.random.default_rng(0).choice(land, shape, replace=False).tolist()
        self.groups = [self.match.place(0, "skirmisher", at, GROUP_SIZE) for at in starts]
        self.match.step()

    def tick(self, match: ballorcs.Match, tick: int) -> None:
        if tick % REDIRECT_TICKS == 0:
            for group, goal in zip(self.groups, self.goals[tick // REDIRECT_TICKS], strict=True):
                match.attack_move(0, group, goal)
        match.step()


def tick_seconds(
    start: ballorcs.Match, play: Callable[[ballorcs.Match, int], None]
) -> tuple[NDArray[np.float64], int]:
    """Each tick's least CPU time over identical runs, and the unit-ticks of a run.

    Every run is on a fresh copy, which has no paths yet.
    """
    times, unit_ticks = np.empty((REPEATS, TICKS)), 0
    counted = start.copy()
    for tick in range(TICKS):
        play(counted, tick)
        unit_ticks += len(counted.units)
    for run in times:
        match = start.copy()
        for tick in range(TICKS):
            before = time.thread_time()
            play(match, tick)
            run[tick] = time.thread_time() - before
        if match.hash != counted.hash:
            raise RuntimeError("two identical runs parted")
    return times.min(axis=0), unit_ticks


def rows(seconds: float) -> Iterator[Row]:
    cost = {}
    for units in (2_000, 100_000):
        clash = Clash(units)
        times, unit_ticks = tick_seconds(clash.match, clash.tick)
        cost[units] = times.sum() / unit_ticks
    yield Row(
        "100,000 units march and fight",
        f"{cost[100_000] * 1e9:.1f} ns a unit-tick, {1 / times.mean():.0f} ticks/s",
        cost[100_000] / cost[2_000],
        "that of 2,000",
        at_most=1.5,
        details={f"seconds_at_{units}": spent for units, spent in cost.items()},
    )
    yield peer.budget_row("Their worst tick", times.max(), 100_000, 5, seconds)
    scatter = Scatter()
    times, unit_ticks = tick_seconds(scatter.match, scatter.tick)
    yield matches.small_map_row("200 groups, 200 targets", unit_ticks / times.sum(), seconds)
