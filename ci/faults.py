"""Plants each fault of faults.toml in a copy of the sim, and fails unless a test catches it.

The goldens do not count: they notice any change, right or wrong. Arguments pick faults by a part
of their name. With --check it only makes sure that each still fits the source.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
COPY = ROOT / "out" / "faults"
PARTS = ("build", "data", "gdextension", "python_bindings", "sim_cpp", "tests", "tools")
FILES = ("SConstruct", "pyproject.toml", "versions.lock")
FOLDERS = ("rules", "determinism", "files")


def first_failure(first: str) -> str | None:
    subprocess.run(
        [sys.executable, "-m", "SCons", "-s", "module"], cwd=COPY, check=True, timeout=1800
    )
    tests = [file for name in FOLDERS for file in sorted(COPY.glob(f"tests/{name}/test_*.py"))]
    tests = [file for file in tests if file.stem not in ("test_goldens", "test_released")]
    tests.sort(key=lambda file: file.stem != f"test_{first}")
    paths = os.pathsep.join(str(COPY / folder) for folder in ("python_bindings", "out/python"))
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-qx", "--tb=no", "--timeout=60", "-mnot engine", *tests],
        cwd=COPY,
        env=os.environ | {"PYTHONPATH": paths},
        capture_output=True,
        text=True,
        timeout=1800,
    )
    failures = [line.split()[1] for line in done.stdout.splitlines() if line.startswith("FAILED")]
    if done.returncode != 0 and not failures:
        sys.exit(f"The tests did not run:\n{done.stdout}{done.stderr}")
    return failures[0] if failures else None


def main() -> None:
    faults = tomllib.loads((ROOT / "ci" / "faults.toml").read_text(encoding="utf-8"))
    source = {name: (ROOT / "sim_cpp" / faults[name]["file"]).read_text() for name in faults}
    if stale := [name for name in faults if source[name].count(faults[name]["right"]) != 1]:
        sys.exit(f"These faults no longer fit the source: {stale}")
    if "--check" in sys.argv:
        return
    for part in PARTS:
        shutil.rmtree(COPY / part, ignore_errors=True)
        shutil.copytree(ROOT / part, COPY / part)
    for name in FILES:
        shutil.copy(ROOT / name, COPY)
    if failure := first_failure(""):
        sys.exit(f"{failure} fails with no fault planted.")
    missed = []
    for name, fault in faults.items():
        if not any(part in name for part in sys.argv[1:] or [""]):
            continue
        file = COPY / "sim_cpp" / fault["file"]
        file.write_text(source[name].replace(fault["right"], fault["wrong"]))
        failure = first_failure(fault["first"])
        file.write_text(source[name])
        print(f"{name}: {failure or 'MISSED'}", flush=True)
        missed += [] if failure else [name]
    sys.exit(f"No test caught: {missed}" if missed else 0)


if __name__ == "__main__":
    main()
