"""Builds the sim as a program with one of the toolchains of build/targets.py."""

import shutil
import sys

import ballorcs
from ballorcs import locations
from ballorcs.engine import EngineError
from ballorcs.engine.steps import run_tool

BUILD_SECONDS = 1800


def require_checkout(what: str) -> None:
    """The folder build/ can be imported only there."""
    if locations.INSTALLED:
        raise ballorcs.Error(f"{what} is compiled from the sources, so it needs a checkout")


def wine_variables() -> dict[str, str]:
    return {
        "WINEPREFIX": str(locations.cache() / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",
    }


def built(name: str) -> list[str]:
    """The command that runs it."""
    require_checkout(f"the target {name}")
    from targets import TARGETS

    target = TARGETS[name]
    for tool in (target.compiler, *target.runner):
        if not shutil.which(tool):
            raise EngineError(
                f"the target {name} needs {tool}. On Debian: ./run python ci/toolchains.py {name}"
            )
    print(f"==> Building the sim for {name}", file=sys.stderr, flush=True)
    scons = [sys.executable, "-m", "SCons", "-s", f"target={name}"]
    run_tool(*scons, seconds=BUILD_SECONDS, folder=locations.ROOT, shown=True)
    return [*target.runner, str(locations.ROOT / "out" / name / f"program{target.suffix}")]
