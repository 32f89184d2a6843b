"""Installs the project as a user would, and plays that copy.

The wheel is built from the last commit's git URL, just as `pip install git+URL` builds it.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
STEP_SECONDS = 900


def call(*command: str | Path, folder: Path) -> str:
    print("+", *command, flush=True)
    environment = os.environ | {"XDG_CACHE_HOME": str(folder / "cache")}
    environment.pop("BALLORCS_CACHE", None)
    return subprocess.run(
        command,
        cwd=folder,
        env=environment,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
        timeout=STEP_SECONDS,
    ).stdout


def listing(folder: Path) -> dict[Path, int]:
    return {file: file.stat().st_mtime_ns for file in folder.rglob("*")}


def built_wheel(folder: Path) -> Path:
    source = f"git+{ROOT.as_uri()}"
    call(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", source, folder=folder)
    (wheel,) = folder.glob("ballorcs-*.whl")
    return wheel


def install_and_play(wheel: Path, folder: Path) -> None:
    environment = folder / "environment"
    call(sys.executable, "-m", "venv", environment, folder=folder)
    programs = environment / ("Scripts" if os.name == "nt" else "bin")
    call(programs / "pip", "install", "--quiet", wheel, folder=folder)
    before = listing(environment)
    match: list[str | Path] = [programs / "ballorcs", "match", "--seed", "7", "--json"]
    results = [
        json.loads(call(*match, "--host", host, folder=folder)) for host in ("python", "godot")
    ]
    if results[0] != results[1] or results[0]["ticks"] < 1000:
        sys.exit(f"The hosts of the installation disagree: {results}")
    if written := listing(environment).items() - before.items():
        sys.exit(f"Playing wrote into the installation: {sorted(written)[:5]}")
    if not list(environment.rglob("ballorcs/_sim.pyi")):
        sys.exit("The type stub was not installed.")
    print(f"The installation plays under both hosts: {results[0]}")


def main() -> None:
    # Optimising is most of the time, and no part of installing. ci/wheels.py does it.
    os.environ["CXXFLAGS"] = "-O0"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        install_and_play(built_wheel(folder), folder)


if __name__ == "__main__":
    main()
