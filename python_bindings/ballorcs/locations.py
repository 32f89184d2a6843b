"""Where the package finds its files, whether it runs from a checkout or from a wheel."""

import os
import tomllib
from pathlib import Path
from typing import Any

from ballorcs import _sim

_BUNDLE = Path(__file__).parent / "bundle"
INSTALLED = _BUNDLE.is_dir()
ROOT = _BUNDLE if INSTALLED else Path(__file__).parents[2]
DATA = ROOT / "data"
GODOT_PROJECT = ROOT / "godot_project"
EXTENSION = Path(_sim.__file__).parent / "extension"


def cache() -> Path:
    """The folder for the engine and the staged game. It is never inside an installed package."""
    if chosen := os.environ.get("BALLORCS_CACHE"):
        return Path(chosen).absolute()
    if not INSTALLED:
        return ROOT / "out"
    from platformdirs import user_cache_path

    return user_cache_path("ballorcs")


def pins(file: str = "versions.lock") -> dict[str, Any]:
    return tomllib.loads((ROOT / file).read_text(encoding="utf-8"))
