"""The real game's frames in a large melee, on a virtual screen and so in software."""

import json
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ballorcs.engine import EngineError, game_command
from ballorcs.engine.process import ERROR_LINE
from ballorcs_tools.bench import calls, peer
from ballorcs_tools.bench.timing import Row
from ballorcs_tools.screen import Screen, virtual_screen

SCRIPT = Path(__file__).with_suffix(".gd")
PREFIX = "TIMES "
LIMIT_SECONDS = 300
# The dead are not replaced, so it starts with enough for the mean to be the number asked for.
SURPLUS = 1.06


def measure(screen: Screen, units: int, mode: str) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        save = Path(folder) / "melee.save"
        calls.in_mid_fight(round(units * SURPLUS)).save(save)
        options = ["--audio-driver", "Dummy", "--disable-vsync", "--script", str(SCRIPT)]
        done = subprocess.run(
            game_command({"save": str(save)}, options),
            env=screen.environment | {"BALLORCS_BENCH": mode, "XDG_DATA_HOME": folder},
            capture_output=True,
            text=True,
            timeout=LIMIT_SECONDS,
        )
    if PREFIX not in done.stdout or ERROR_LINE.search(done.stderr):
        raise EngineError(f"Godot failed:\n{done.stderr[-4000:]}")
    return dict(json.loads(done.stdout.partition(PREFIX)[2].splitlines()[0]))


def rows(seconds: float) -> Iterator[Row]:
    with virtual_screen() as screen:
        work, drawn = measure(screen, 50_000, "undrawn"), measure(screen, 10_000, "drawn")
    name = "The game's work in a frame with a tick, 50,000 units"
    yield peer.budget_row(name, work["frame"], work["units"], 2, seconds)
    yield peer.budget_row(
        "In a frame between ticks", work["between_ticks"], work["units"], 2, seconds
    )
    yield Row(
        "A whole frame, 10,000 units",
        f"{drawn['frame'] * 1e3:.0f} ms on {drawn['renderer'].split()[0]}",
        drawn["frame"] / drawn["bare"],
        f"bare quads' {drawn['bare'] * 1e3:.0f} ms",
        at_most=2,
        details={"seconds": drawn["frame"], "bare_seconds": drawn["bare"]},
    )
