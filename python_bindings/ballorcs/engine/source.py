"""Picks where the engine comes from. One setting decides; nothing falls back on another."""

import os
import re
import shutil
from pathlib import Path

from ballorcs import locations
from ballorcs.engine import debian, official
from ballorcs.engine.steps import EngineError, run_tool

SOURCES = ("own", "debian", "official")
DEBIAN_PROGRAMS = ["godot", "godot-template-release"]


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
        root = debian.unpacked("engine", DEBIAN_PROGRAMS, "Getting Godot from Debian")
        return root / "usr" / "bin" / "godot"
    name = os.environ.get("GODOT") or "godot"
    if found := shutil.which(name):
        return Path(found).absolute()
    raise EngineError(f"'{name}' is not a program. Set GODOT to the path of Godot 4.")


def version_of(engine: Path) -> str | None:
    """Such as "4.6.3", or None if the program is not Godot."""
    found = re.search(r"^\d+(\.\d+)+", run_tool(engine, "--version", seconds=60), re.MULTILINE)
    return found[0] if found else None


def require_supported(engine: Path) -> None:
    minimum, version = locations.pins()["godot"]["minimum"], version_of(engine)
    major, minor = map(int, minimum.split("."))
    if not (major, minor) <= tuple(map(int, (version or "0").split("."))) < (major + 1,):
        raise EngineError(
            f"{engine} is {f'Godot {version}' if version else 'not Godot'}, and the game needs"
            f" {minimum} or a later {major}.x. Set GODOT to one, or have one downloaded with"
            " BALLORCS_ENGINE=official."
        )
