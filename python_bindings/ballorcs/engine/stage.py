"""Assembles the Godot project, the data and the extension in the cache.

The engine writes into a project that it runs, so it never runs the sources themselves.
"""

import hashlib
import os
import shutil
import subprocess
from pathlib import Path

from ballorcs import locations
from ballorcs.engine.source import require_supported
from ballorcs.engine.steps import EngineError, ensure

IMPORT_SECONDS = 300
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
    # Importing starts the editor, which would otherwise touch the user's own editor settings.
    homes = {f"XDG_{kind}_HOME": str(private / "home") for kind in ("CONFIG", "DATA", "CACHE")}
    try:
        done = subprocess.run(
            [engine, "--headless", "--path", folder, "--import"],
            capture_output=True,
            text=True,
            timeout=IMPORT_SECONDS,
            env=os.environ | homes,
        )
    except subprocess.TimeoutExpired:
        raise EngineError(f"Godot did not import the game in {IMPORT_SECONDS} seconds") from None
    if done.returncode != 0 or "SCRIPT ERROR" in done.stderr:
        raise EngineError(f"Godot could not import the game:\n{done.stderr}")
