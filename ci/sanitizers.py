"""Runs the tests that need no engine on a build with ASan and UBSan. Arguments go to pytest."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
TESTS = ["tests/rules", "tests/determinism", "tests/files", "tests/interfaces/test_python_api.py"]


def runtime(name: str) -> str:
    ask = [os.environ.get("CXX") or "c++", f"-print-file-name={name}"]
    return subprocess.run(ask, capture_output=True, text=True, check=True).stdout.strip()


def main() -> None:
    build = [sys.executable, "-m", "SCons", "-Q", "variant=checked", "module"]
    subprocess.run(build, cwd=ROOT, check=True)
    environment = os.environ | {
        # Python itself is not instrumented, so the runtimes must be loaded before it.
        "LD_PRELOAD": f"{runtime('libasan.so')} {runtime('libstdc++.so')}",
        "ASAN_OPTIONS": "detect_leaks=0",
        "PYTHONPATH": os.pathsep.join(
            str(ROOT / folder) for folder in ("python_bindings", "out/checked/python")
        ),
    }
    tests = [sys.executable, "-m", "pytest", "-q", "-n", "auto", "--timeout=1200", "-mnot engine"]
    tests += sys.argv[1:] or TESTS
    sys.exit(subprocess.run(tests, cwd=ROOT, env=environment).returncode)


if __name__ == "__main__":
    main()
