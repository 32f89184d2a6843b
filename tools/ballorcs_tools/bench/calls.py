"""What Python's calls cost: stepping, reading, hashing, saving and copying."""

from collections.abc import Iterator
from dataclasses import astuple

import ballorcs
from ballorcs import _sim
from ballorcs_tools.bench import melee, peer
from ballorcs_tools.bench.timing import Row, statement_seconds

STATE_UNITS = 20_000
STEPS = 1000


def in_mid_fight(units: int) -> ballorcs.Match:
    fight = melee.Melee(units)
    for _ in range(melee.WARM_TICKS):
        fight.tick()
    return fight.match


def call_rows(seconds: float) -> Iterator[Row]:
    # An empty sandbox has the shortest tick, against which the call shows best.
    match = ballorcs.Match(ballorcs.flat_map(4), sandbox=True)
    empty = statement_seconds("nothing()", seconds, nothing=_sim.nothing)
    tick = statement_seconds(f"match.step({STEPS})", seconds, match=match) / STEPS
    added = statement_seconds("match.step(1)", seconds, match=match) - tick
    yield Row("step(1) adds", f"{added * 1e9:.0f} ns", added / empty, "an empty call", at_most=10)
    for units in peer.SIZES:
        match = in_mid_fight(units)
        columns = dict(zip("abcdefgh", astuple(match.units), strict=True))
        copies = ", ".join(f"{name}.copy()" for name in columns)
        copying = statement_seconds(copies, seconds, **columns)
        spent = statement_seconds("match.units", seconds, match=match)
        measured = f"{spent * 1e6:.1f} µs"
        yield Row(f"units, {units:,}", measured, spent / copying, "copying its arrays", at_most=2)


def state_rows(seconds: float) -> Iterator[Row]:
    match = in_mid_fight(STATE_UNITS)
    statements = {
        "Hash": "match.hash",
        "Snapshot": "match.snapshot()",
        "Restore": "match.restore(save)",
        "Copy": "match.copy()",
    }
    for name, statement in statements.items():
        spent = statement_seconds(statement, seconds, match=match, save=match.snapshot())
        yield peer.budget_row(f"{name}, {STATE_UNITS:,} units", spent, STATE_UNITS, 5, seconds)
