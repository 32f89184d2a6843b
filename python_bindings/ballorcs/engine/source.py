"""Picks where the engine comes from. One setting decides; nothing falls back on another."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from ballorcs import locations
from ballorcs.engine import debian, official
from ballorcs.engine.steps import EngineError

SOURCES = ("own", "debian", "official")


def chosen_source() -> str:
    if source := os.environ.get("BALLORCS_ENGINE", "").strip().lower():
        if source not in SOURCES:
            raise EngineError(f"BALLORCS_ENGINE is '{source}'; choose from {', '.join(SOURCES)}")
        return source
    if os.environ.get("GODOT") or shutil.which("godot"):
        return "own"
    return "debian" if debian.is_debian() else "official"


def find_engine() -> Path:
    """The Godot program, which is fetched the first time."""
    source = chosen_source()
    if source == "official":
        return official.downloaded(locations.pins()["godot"]["official"], locations.cache())
    if source == "debian":
        root = debian.unpacked("engine", ["godot"], "Getting Godot from Debian")
        return root / "usr" / "bin" / "godot"
    name = os.environ.get("GODOT") or "godot"
    if found := shutil.which(name):
        return Path(found).absolute()
    raise EngineError(f"'{name}' is not a program. Set GODOT to the path of Godot 4.")


def require_supported(engine: Path) -> None:
    minimum = locations.pins()["godot"]["minimum"]
    major, minor = (int(part) for part in minimum.split("."))
    try:
        said = subprocess.run([engine, "--version"], capture_output=True, text=True, timeout=60)
    except subprocess.TimeoutExpired:
        raise EngineError(f"{engine} did not answer --version") from None
    found = re.search(r"^(\d+)\.(\d+)", said.stdout, re.MULTILINE)
    if not found or int(found[1]) != major or int(found[2]) < minor:
        raise EngineError(
            f"{engine} is {f'Godot {found[0]}' if found else 'not Godot'}, and the game needs"
            f" {minimum} or a later {major}.x. Set GODOT to one, or have one downloaded with"
            " BALLORCS_ENGINE=official."
        )
