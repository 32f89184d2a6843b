"""Runs the tests that need no engine under ASan and UBSan, and the threaded ones under TSan.

ci/sanitizers.py [checked|threads]; by default, both.
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
# For each variant of the build: its runtime, and the tests.
VARIANTS = {
    "checked": (
        "libasan.so",
        [
            "tests/rules",
            "tests/determinism",
            "tests/files",
            "tests/interfaces/test_python_api.py",
            "tests/interfaces/test_batch.py",
        ],
    ),
    "threads": ("libtsan.so", ["tests/interfaces/test_batch.py"]),
}


def runtime(name: str) -> str:
    ask = [os.environ.get("CXX") or "c++", f"-print-file-name={name}"]
    return subprocess.run(
        ask, capture_output=True, text=True, check=True, timeout=60
    ).stdout.strip()


def passes(variant: str) -> bool:
    library, tests = VARIANTS[variant]
    build = [sys.executable, "-m", "SCons", "-s", f"variant={variant}", "module"]
    subprocess.run(build, cwd=ROOT, check=True, timeout=3600)
    folders = ("python_bindings", f"out/{variant}/python")
    environment = os.environ | {
        # Python itself is not instrumented, so the runtimes must be loaded before it.
        "LD_PRELOAD": f"{runtime(library)} {runtime('libstdc++.so')}",
        "ASAN_OPTIONS": "detect_leaks=0",
        "TSAN_OPTIONS": "halt_on_error=1",
        "PYTHONPATH": os.pathsep.join(str(ROOT / folder) for folder in folders),
    }
    pytest = [sys.executable, "-m", "pytest", "-q", "-n", "auto", "--timeout=1200", "-mnot engine"]
    return (
        subprocess.run([*pytest, *tests], cwd=ROOT, env=environment, timeout=3 * 3600).returncode
        == 0
    )


if __name__ == "__main__":
    failed = [variant for variant in sys.argv[1:] or VARIANTS if not passes(variant)]
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
