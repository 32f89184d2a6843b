"""What ci/exports.py holds each export to."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import ballorcs
from ballorcs import Game, locations
from ballorcs_tools.playtest.explorers import Monkey
from ballorcs_tools.playtest.run import Run
from ballorcs_tools.scenario import facts_of, unmet

SETUP: dict[str, Any] = {
    "seed": 7,
    "tribes": ("rootkin", "cinderkin"),
    "bots": ("champion", "hard"),
}
MAP = "hollow_mirror_25"


def require(holds: object, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def screenshot(name: str) -> Path:
    folder = locations.ROOT / "out" / "screenshots"
    folder.mkdir(exist_ok=True)
    return folder / f"export-{name}.png"


def record(file: Path) -> ballorcs.Match:
    match = ballorcs.Match(MAP, record=True, **SETUP)
    match.run()
    match.save_replay(file)
    missed = unmet({"death": 20, "warning": 1, "volley": 1}, facts_of(match.replay()))
    require(not missed, f"the match has deaths, spells and the Hollow {' '.join(missed)}")
    return match


def require_same(report: Mapping[str, Any], match: ballorcs.Match, what: str) -> None:
    reached = report["ticks"], report["hash"]
    require(reached == (match.tick, match.hash), f"{what} reaches Python's tick and hash {reached}")


def soak(game: Game, ticks: int, *, has_window: bool = True) -> None:
    run, monkey = Run(game, has_window), Monkey(game, 0)
    with run.watched():
        run.explore(monkey, ticks, None)
    done = f"{monkey.pages.total()} deeds over {run.ticks} ticks, on {', '.join(monkey.pages)}"
    require(not run.failure, f"a monkey finds no fault in {done} {run.failure or ''}")


def own_orcs(game: Game) -> int:
    return int((game.match.units.side == 0).sum())
