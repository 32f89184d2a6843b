"""ballorcs bench. docs/performance.md gives the method and the current table."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from functools import cache
from importlib.util import find_spec

from rich.console import Console
from rich.table import Table

import ballorcs
from ballorcs_tools.bench import matches, melee, peer
from ballorcs_tools.bench.timing import Row

MELEE_SIZES = (160, 2_000, 20_000)


@cache
def peer_rate(agents: int, seconds: float) -> float | None:
    return peer.rate(agents, seconds) if find_spec("magent2") else None


def best_peer_rate(seconds: float) -> float | None:
    return max(peer_rate(agents, seconds) or 0 for agents in MELEE_SIZES) or None


def melee_rows(seconds: float) -> Iterator[Row]:
    for units in MELEE_SIZES:
        ours, theirs = melee.measure(units, seconds), peer_rate(units, seconds)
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


def match_rows(seconds: float) -> Iterator[Row]:
    ours, theirs = matches.measure("ranked_mirror_25", 40, seconds), best_peer_rate(seconds)
    yield Row(
        "Whole matches",
        f"{ours['unit_ticks_a_second'] / 1e6:.0f} M unit-ticks/s,"
        f" {ours['matches_a_second']:.0f} matches/s",
        theirs and ours["unit_ticks_a_second"] / theirs,
        "MAgent2's best",
        at_least=2,
        details=ours,
    )


GROUPS: dict[str, Callable[[float], Iterator[Row]]] = {"melee": melee_rows, "matches": match_rows}


def report(only: Sequence[str] | None, seconds: float, as_json: bool) -> None:
    if unknown := set(only or ()) - set(GROUPS):
        raise ballorcs.Error(f"unknown group '{min(unknown)}'; choose from {', '.join(GROUPS)}")
    if not find_spec("magent2"):
        print(
            "MAgent2 is not installed (the bench extra), so nothing is compared.", file=sys.stderr
        )
    rows: list[Row] = []
    for name in only or GROUPS:
        print(f"Timing {name}", file=sys.stderr, flush=True)
        rows += GROUPS[name](seconds)
    if as_json:
        print(json.dumps({"rows": [asdict(row) | {"met": row.met} for row in rows]}))
        return
    table = Table("Work", "Measured", "Ratio", "Target", "Met")
    for row in rows:
        ratio = "" if row.ratio is None else f"{row.ratio:.2f} x {row.of}"
        target = f">= {row.at_least:g}" if row.at_least else f"<= {row.at_most:g}"
        table.add_row(
            row.name, row.measured, ratio, target, {True: "yes", False: "NO", None: ""}[row.met]
        )
    Console().print(table)
    print("Every MAgent2 agent acts on every step, whereas an orc mostly waits on a cooldown.")
