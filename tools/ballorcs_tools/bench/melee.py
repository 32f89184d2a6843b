"""A sustained melee: mixed roles with the shipped stats, interleaved, with the dead replaced."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

import ballorcs
from ballorcs_tools.bench import peer
from ballorcs_tools.bench.timing import Row, cpu_seconds

ROLES = ("skirmisher", "slinger", "bulwark")
SHARES = (0.45, 0.35, 0.2)
UNITS_A_HEX = 4
# Long enough for the first casualties to have been replaced before the clock starts.
WARM_TICKS = 160
TIMED_TICKS = 320
SAMPLE_TICKS = 40


def share_in_range(match: ballorcs.Match) -> float:
    """The share of units that have a foe within their range."""
    units = match.units
    ranges = np.array([role.range for role in match.stats(0).values()])[units.role]
    reach = int(ranges.max())
    shift = match.map.radius + reach
    held = np.zeros((2, 2 * shift + 1, 2 * shift + 1), bool)
    held[units.side, units.q + shift, units.r + shift] = True
    found = np.zeros(len(units), bool)
    for q in range(-reach, reach + 1):
        for r in range(-reach, reach + 1):
            near = max(abs(q), abs(r), abs(q + r)) <= ranges
            found |= near & held[1 - units.side, units.q + shift + q, units.r + shift + r]
    return float(found.mean())


class Melee:
    """Each hex is dealt to a side at random, and a fallen unit returns to the hex it began on."""

    def __init__(self, units: int, **options: Any) -> None:
        hex_count = units // UNITS_A_HEX
        radius = math.ceil(math.sqrt(hex_count / 3)) + 3
        self.match = ballorcs.Match(ballorcs.flat_map(radius), sandbox=True, **options)
        hexes = self.match.hexes
        nearest = np.argsort(hexes.q**2 + hexes.q * hexes.r + hexes.r**2, kind="stable")
        random = np.random.default_rng(units)
        sides = random.permutation(hex_count) % 2
        self.places = [
            (int(side), str(role), (int(hexes.q[row]), int(hexes.r[row])))
            for side, row in zip(sides, np.sort(nearest[:hex_count]), strict=True)
            for role in random.choice(ROLES, UNITS_A_HEX, p=SHARES)
        ]
        self.ids = np.array([self.match.place(*place)[0] for place in self.places])

    def tick(self) -> int:
        """Returns how many units lived through the whole tick."""
        self.match.step()
        living = self.match.units.id
        for row in np.flatnonzero(~np.isin(self.ids, living, kind="table")):
            self.ids[row] = self.match.place(*self.places[row])[0]
        return len(living)

    def hits(self) -> int:
        return sum(side.hits or 0 for side in self.match.sides)


@dataclass(frozen=True)
class Tape:
    """A recorded melee. Replaying it runs the replacements in C++ too, so they are timed."""

    replay: bytes
    unit_ticks: int
    hits: int
    in_range: float
    final_hash: str

    def cue(self) -> ballorcs.Replay:
        replay = ballorcs.Replay(self.replay, verify=False)
        replay.step(WARM_TICKS)
        return replay


def record(units: int) -> Tape:
    melee = Melee(units, record=True)
    for _ in range(WARM_TICKS):
        melee.tick()
    hits, unit_ticks, shares = melee.hits(), 0, []
    for tick in range(TIMED_TICKS):
        unit_ticks += melee.tick()
        if tick % SAMPLE_TICKS == 0:
            shares.append(share_in_range(melee.match))
    match = melee.match
    return Tape(match.replay(), unit_ticks, melee.hits() - hits, float(np.mean(shares)), match.hash)


def measure(units: int, seconds: float) -> dict[str, float]:
    tape = record(units)
    check = tape.cue()
    check.run()
    if check.hash != tape.final_hash:
        raise RuntimeError("the melee did not replay as it was recorded")
    spent = cpu_seconds(tape.cue, lambda replay: replay.step(TIMED_TICKS), seconds)
    return {
        "unit_ticks_a_second": tape.unit_ticks / spent,
        "hits_a_second": tape.hits / spent,
        "share_in_range": tape.in_range,
    }


def rows(seconds: float) -> Iterator[Row]:
    for units in peer.SIZES:
        ours, theirs = measure(units, seconds), peer.rate(units, seconds)
        rate = ours["unit_ticks_a_second"]
        yield Row(
            f"Melee, {units:,} units",
            f"{rate / 1e6:.0f} M unit-ticks/s, {ours['hits_a_second'] / 1e6:.1f} M hits/s,"
            f" {ours['share_in_range']:.0%} in range",
            theirs and rate / theirs,
            f"MAgent2's {theirs / 1e6:.1f} M" if theirs else "MAgent2",
            at_least=3,
            details=ours | ({"peer_steps_a_second": theirs} if theirs else {}),
        )
