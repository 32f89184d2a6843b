"""Starts the game, and reads the report that it prints when a match ends."""

import json
import re
import subprocess
import sys
from collections.abc import Mapping, Sequence
from typing import Any

from ballorcs import arguments
from ballorcs._sim import Desync, Error
from ballorcs.data import policy_files
from ballorcs.engine.source import find_engine
from ballorcs.engine.stage import staged_project
from ballorcs.engine.steps import EngineError

REPORT_PREFIX = "BALLORCS_REPORT "
# A script error does not change the engine's exit code. Release builds of the engine also report
# their own nameless connections, which is harmless (godotengine/godot#89657).
ERROR_LINE = re.compile(r"^(SCRIPT |SHADER |USER )?ERROR\b(?!.*callable:? '').*", re.MULTILINE)


def has_display(environment: Mapping[str, str]) -> bool:
    return sys.platform != "linux" or any(map(environment.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def match_launch(map_name: str, options: Mapping[str, Any]) -> dict[str, object]:
    """The keys of a launch that start a match with Match's options."""
    paths, names = policy_files(options.get("bots") or ())
    setup = arguments.setup({**options, "bots": names} if paths else options)
    return {
        "map": map_name,
        "setup": setup,
        "policies": {name: str(path) for name, path in paths.items()},
    }


def game_command(
    launch: Mapping[str, object],
    engine_options: Sequence[str] = (),
    program: Sequence[str] | None = None,
) -> list[str]:
    """godot_project/main/launch.gd lists the keys of `launch`. `program` is an exported game."""
    if program is None:
        engine = find_engine()
        program = [str(engine), "--path", str(staged_project(engine))]
    # Godot turns "%20" in an argument into a space.
    request = json.dumps(launch).replace("%", "\\u0025")
    return [*program, "--no-header", *engine_options, "--", request]


def run_game(
    launch: Mapping[str, object], *, fps: int, seconds: float, program: Sequence[str] | None = None
) -> dict[str, Any]:
    """Plays to the end in headless Godot, as fast as it can, with frames 1 / fps apart."""
    options = ["--headless", "--fixed-fps", str(fps)]
    command = game_command({**launch, "unattended": True}, options, program)
    try:
        done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=seconds)
    except subprocess.TimeoutExpired:
        raise EngineError(f"Godot did not finish in {seconds:.0f} seconds") from None
    reports = [line for line in done.stdout.splitlines() if line.startswith(REPORT_PREFIX)]
    report: dict[str, Any] = json.loads(reports[-1].removeprefix(REPORT_PREFIX)) if reports else {}
    if "error" in report:
        raise (Desync if report["desync"] else Error)(report["error"])
    if not report or done.returncode != 0 or ERROR_LINE.search(done.stderr):
        raise EngineError(f"Godot failed (exit code {done.returncode}):\n{done.stderr[-4000:]}")
    return report
