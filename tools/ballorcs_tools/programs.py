"""Builds the sim as a program with one of the toolchains of build/targets.py."""

import runpy
import shutil
import subprocess
import sys

import ballorcs
from ballorcs import locations
from ballorcs.engine import EngineError

BUILD_SECONDS = 1800


def built(name: str) -> list[str]:
    """The command that runs it."""
    if locations.INSTALLED:
        raise ballorcs.Error(
            f"the target {name} is compiled from the sources, so it needs a checkout"
        )
    target = runpy.run_path(str(locations.ROOT / "build" / "targets.py"))["TARGETS"][name]
    for tool in (target.compiler, *target.runner):
        if not shutil.which(tool):
            raise EngineError(
                f"the target {name} needs {tool}. On Debian: ./run python ci/toolchains.py {name}"
            )
    print(f"==> Building the sim for {name}", file=sys.stderr, flush=True)
    scons = [sys.executable, "-m", "SCons", "-s", f"target={name}"]
    if subprocess.run(scons, cwd=locations.ROOT, stdout=2, timeout=BUILD_SECONDS).returncode != 0:
        raise EngineError(f"the sim did not compile for {name}; the cause is above")
    return [*target.runner, str(locations.ROOT / "out" / name / f"program{target.suffix}")]
