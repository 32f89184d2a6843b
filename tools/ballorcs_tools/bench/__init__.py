"""ballorcs bench. docs/performance.md gives the method and the current table."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict

from rich import box
from rich.console import Console
from rich.table import Table

import ballorcs
from ballorcs_tools.bench import agents, calls, frames, lab, marches, matches, melee, memory, peer
from ballorcs_tools.bench.timing import Row

GROUPS: dict[str, Callable[[float], Iterator[Row]]] = {
    "melee": melee.rows,
    "matches": matches.rows,
    "marches": marches.rows,
    "batch": matches.batch_rows,
    "lab": lab.rows,
    "agents": agents.rows,
    "memory": memory.rows,
    "calls": calls.call_rows,
    "state": calls.state_rows,
    "frames": frames.rows,
}


def report(only: Sequence[str] | None, seconds: float, as_json: bool) -> None:
    if unknown := set(only or ()) - set(GROUPS):
        raise ballorcs.Error(f"unknown group '{min(unknown)}'; choose from {', '.join(GROUPS)}")
    if not peer.is_installed():
        print("MAgent2 is not installed (the bench extra), so it is left out.", file=sys.stderr)
    rows: list[Row] = []
    for name in only or GROUPS:
        print(f"Timing {name}", file=sys.stderr, flush=True)
        rows += GROUPS[name](seconds)
    if as_json:
        print(json.dumps({"rows": [asdict(row) | {"met": row.met} for row in rows]}))
        return
    table = Table("Work", "Measured", "Ratio", "Target", "Met", box=box.MARKDOWN)
    for row in rows:
        ratio = "" if row.ratio is None else f"{row.ratio:.2f} x {row.of}"
        bounds = {">=": row.at_least, "<=": row.at_most}
        target = "".join(f"{sign} {bound:g}" for sign, bound in bounds.items() if bound is not None)
        met = {True: "yes", False: "NO", None: ""}[row.met]
        table.add_row(row.name, row.measured, ratio, target, met)
    Console().print(table)
    print("Every MAgent2 agent acts on every step, whereas an orc mostly waits on a cooldown.")
