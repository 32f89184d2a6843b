"""Installs the programs of versions.lock's [conda] from conda-forge, into the cache."""

import json
import os
import shutil
import tempfile
from pathlib import Path

from ballorcs import locations
from ballorcs.engine.steps import EngineError, ensure, run_tool

INSTALL_SECONDS = 1800
ADVICE = "install it from https://mamba.readthedocs.io"


def installed(name: str) -> Path:
    """Its prefix."""
    prefix = _prefix(name)
    packages = locations.pins("checksums.lock")["conda"][name]
    wanted = [f"{package}[sha256={checksum}]" for package, checksum in packages.items()]

    def install() -> None:
        shutil.rmtree(prefix)
        _create(prefix, *wanted)

    ensure(prefix, repr(wanted), f"Getting {name} from conda-forge", install)
    return prefix


def is_installed(name: str) -> bool:
    return _prefix(name).with_suffix(".ready").exists()


def emscripten_variables() -> dict[str, str]:
    """With these, em++ is conda-forge's."""
    return {
        "PATH": f"{installed('emscripten') / 'bin'}{os.pathsep}{os.environ['PATH']}",
        "EM_BINARYEN_ROOT": str(installed("binaryen")),
    }


def resolved(name: str, version: str) -> dict[str, str]:
    """The checksum of the package and of each that it needs, by exact build."""
    with tempfile.TemporaryDirectory() as folder:
        plan = _create(Path(folder, name), "--dry-run", "--json", "--quiet", f"{name}={version}")
    builds = json.loads(plan)["actions"]["LINK"]
    return dict(sorted(("{name}=={version}={build}".format_map(b), b["sha256"]) for b in builds))


def _prefix(name: str) -> Path:
    return locations.cache() / f"conda-{name}"


def _create(prefix: Path, *words: str) -> str:
    if not shutil.which("micromamba"):
        raise EngineError(f"{prefix.name} needs micromamba: {ADVICE}")
    create = ["micromamba", "create", "--yes", "--override-channels", "--channel", "conda-forge"]
    return run_tool(*create, "--prefix", prefix, *words, seconds=INSTALL_SECONDS)
