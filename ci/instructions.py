"""Counts the instructions that the sim runs on fixed work, and fails if one count has moved.

Valgrind counts them, so a busy machine changes nothing. They depend on the compiler and on the
processor's kind, so instructions.json has a set for each; --record writes this machine's.
"""

import json
import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import ballorcs
from ballorcs.engine import debian
from ballorcs_tools.bench import marches, matches, melee

ROOT = Path(__file__).parents[1]
COUNTS = ROOT / "ci" / "instructions.json"
# Retuning the game must not move the counts.
DATA = ROOT / "tests" / "released" / "format_1" / "data"
# The C library picks its copying routines by processor, which moves a count by under 1 %.
TOLERANCE = 0.03


def whole_matches() -> None:
    for setup in matches.setups(matches.PAIRINGS):
        ballorcs.Match(matches.SMALL_MAP, data=DATA, **setup).run()


def sustained_melee() -> None:
    fight = melee.Melee(2_000, data=DATA)
    for _ in range(melee.TIMED_TICKS):
        fight.tick()


def march_and_fight() -> None:
    clash = marches.Clash(4_000, data=DATA)
    for tick in range(marches.TICKS):
        clash.tick(clash.match, tick)


WORK: dict[str, Callable[[], None]] = {
    work.__name__: work for work in (whole_matches, sustained_melee, march_and_fight)
}


def valgrind() -> tuple[str, dict[str, str]]:
    """The program and its environment. On Debian it is fetched. Elsewhere it must be installed."""
    if not debian.is_debian():
        return shutil.which("valgrind") or sys.exit("Valgrind is needed; install it."), {}
    usr = debian.unpacked("valgrind", ["valgrind.bin"], "Getting Valgrind from Debian") / "usr"
    return str(usr / "bin" / "valgrind.bin"), {"VALGRIND_LIB": str(usr / "libexec" / "valgrind")}


def count(name: str) -> int:
    program, environment = valgrind()
    with tempfile.TemporaryDirectory() as folder:
        profile = Path(folder, "profile")
        options = ["-q", "--tool=callgrind", f"--callgrind-out-file={profile}"]
        options.append("--toggle-collect=ballorcs::Match::advance*")
        command = [program, *options, sys.executable, __file__, name]
        subprocess.run(command, env=os.environ | environment, check=True, timeout=600)
        return int(re.findall(r"^totals: (\d+)", profile.read_text(), re.MULTILINE)[0])


def toolchain() -> str:
    ask = [*shlex.split(os.environ.get("CXX") or "c++"), "-dumpversion"]
    version = subprocess.run(
        ask, capture_output=True, text=True, check=True, timeout=60
    ).stdout.strip()
    return f"{Path(ask[0]).name} {version} {platform.machine()}"


def main() -> None:
    if sys.argv[1:2] and sys.argv[1] in WORK:
        return WORK[sys.argv[1]]()
    recorded = json.loads(COUNTS.read_text())
    if toolchain() not in recorded and "--record" not in sys.argv:
        print(f"Skipped: no counts are recorded for {toolchain()}. --record adds them.")
        return
    valgrind()
    with ThreadPoolExecutor() as pool:
        counts = dict(zip(WORK, pool.map(count, WORK), strict=True))
    if "--record" in sys.argv:
        recorded[toolchain()] = counts
        COUNTS.write_text(json.dumps(recorded, indent=2) + "\n")
    changes = {name: counts[name] / recorded[toolchain()][name] - 1 for name in WORK}
    for name, change in changes.items():
        print(f"{name}: {counts[name]:,} instructions, {change:+.1%}")
    if max(map(abs, changes.values())) > TOLERANCE:
        sys.exit(f"A count moved by more than {TOLERANCE:.0%}. If that is meant, use --record.")


if __name__ == "__main__":
    main()
