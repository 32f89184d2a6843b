"""Assembles the Godot project, the data and the extension in the cache.

The engine writes into a project that it runs, so it never runs the sources themselves.
"""

import hashlib
import os
import shutil
from pathlib import Path

from ballorcs import locations
from ballorcs.engine.source import require_supported
from ballorcs.engine.steps import EngineError, ensure, run_tool

IMPORT_SECONDS = 300
HOME_VARIABLES = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "APPDATA", "LOCALAPPDATA")
PARTS = {".": locations.GODOT_PROJECT, "data": locations.DATA, "bin": locations.EXTENSION}


def staged_project(engine: Path) -> Path:
    # Two installations may share the cache.
    suffix = hashlib.sha256(bytes(locations.ROOT)).hexdigest()[:8]
    folder = locations.cache() / (f"game-{suffix}" if locations.INSTALLED else "game")
    files = [engine, *(file for part in PARTS.values() for file in sorted(part.rglob("*")))]
    facts = [(str(file), file.stat().st_mtime_ns, file.stat().st_size) for file in files]
    wanted = hashlib.sha256(repr(facts).encode()).hexdigest()
    ensure(folder, wanted, "Preparing the game", lambda: _assemble(engine, folder))
    return folder


def _assemble(engine: Path, folder: Path) -> None:
    require_supported(engine)
    shutil.rmtree(folder)
    for name, source in PARTS.items():
        for file in source.rglob("*"):
            if file.is_file() and ".godot" not in file.relative_to(source).parts:
                # Contents only: an installed package may be read-only.
                copy = folder / name / file.relative_to(source)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
    private = folder / ".godot"
    private.mkdir()
    # An import that discovers the extension by itself aborts on exit.
    (private / "extension_list.cfg").write_text("res://ballorcs.gdextension\n")
    run_editor(engine, folder, "--import", seconds=IMPORT_SECONDS)


def run_editor(
    engine: Path, project: Path, *options: str | Path, seconds: float, **variables: str
) -> str:
    """What it printed. It has a home of its own, so the user's editor settings are left alone."""
    homes = dict.fromkeys(HOME_VARIABLES, str(project / ".godot" / "home"))
    environment = os.environ | homes | variables
    said = run_tool(
        engine, "--headless", "--path", project, *options, seconds=seconds, environment=environment
    )
    if "SCRIPT ERROR" in said:
        raise EngineError(f"Godot could not load the game:\n{said}")
    return said
