"""A long monkey playtest. It fails on any fault, or if an InputMap action is never reached.

ci/soak.py [--gpu] [TICKS] [SEED]. With --gpu it draws every frame on your own display, and fails
if that turns out to be a software renderer.
"""

import sys

from ballorcs import locations
from ballorcs_tools.playtest import Playtest


def main() -> None:
    numbers = [int(word) for word in sys.argv[1:] if word != "--gpu"]
    ticks, seed = numbers + [200_000, 0][len(numbers) :]
    screen = "gpu" if "--gpu" in sys.argv else "virtual"
    report = Playtest("monkey", seed, ticks, screen=screen, out=locations.ROOT / "out").play()
    print(f"{report['ticks']:,} ticks; screens: {', '.join(sorted(report['screens']))}")
    print("MiB at the start of each match:", *(memory >> 20 for memory in report["memory"]))
    if report["errors"]:
        sys.exit(f"{report['errors'][0]}\nSee {report['folder']}")
    if unreached := [action for action, count in report["actions"].items() if count == 0]:
        sys.exit(f"Never reached: {', '.join(unreached)}")
    print(f"Every action was reached, {min(report['actions'].values())} times or more")


if __name__ == "__main__":
    main()
