"""Holds the sim, as each toolchain builds it, to the goldens' hashes and to Python's sim.

ci/parity.py [--full] [TARGET ...]. In full it takes 20,000 cases, and 1,000 accepted of every kind.
"""

import sys
from collections import defaultdict
from pathlib import Path

import ballorcs
from ballorcs import locations
from ballorcs_tools import parity
from ballorcs_tools.parity.cases import KINDS
from ballorcs_tools.parity.script import TARGETS, Script
from ballorcs_tools.scenario import Scenario

GOLDENS = locations.ROOT / "tests" / "goldens"
CHAMPION_TICKS = 12 * 60 * ballorcs.TICKS_PER_SECOND
DATA = locations.ROOT / "tests" / "released" / "format_1" / "data"


def golden_faults(target: str, path: Path) -> list[str]:
    recorded = [line.split() for line in (GOLDENS / "hashes.txt").read_text().splitlines()]
    hashes = {int(tick): hash for name, tick, hash in recorded if name == path.stem}
    scenario, script, commands = Scenario.load(path), Script(), defaultdict(list)
    for command in ballorcs.Replay(scenario.play(DATA).replay()).commands:
        commands[command.tick].append(command)
    match = ballorcs.Match(**scenario.options, data=DATA)
    script.load(match)
    stops = sorted({*commands, *hashes} - {0})
    for stop in stops:
        for command in commands[match.tick]:
            script.send(match, command)
        script.step(match, stop - match.tick)
    answers = dict(zip(stops, script.run(target)[0], strict=True))
    return [f"{path.stem} at tick {tick}" for tick in hashes if hashes[tick] not in answers[tick]]


def champion_faults(target: str) -> list[str]:
    """Whole matches, in which the target's own build of the network makes every choice."""
    script, played = Script(), []
    tribes = list(ballorcs.Match().tribes)
    for seed, name in enumerate(ballorcs.maps()):
        sides = range(len(ballorcs.Match(name).map.camps))
        chosen = [tribes[(seed + side) % len(tribes)] for side in sides]
        bots = [("champion", "hard")[(seed + side) % 2] for side in sides]
        script.load(match := ballorcs.Match(name, tribes=chosen, bots=bots, seed=seed))
        script.step(match, CHAMPION_TICKS)
        played.append(f"champion on {name}")
    answers = zip(played, script.run(target)[0], script.answers, strict=True)
    return [name for name, theirs, ours in answers if theirs != ours]


def main() -> None:
    cases, accepted = (20_000, 1000) if "--full" in sys.argv else (600, 10)
    failed = False
    for target in [name for name in sys.argv[1:] if name != "--full"] or TARGETS:
        faults = [
            fault
            for path in sorted(GOLDENS.glob("*.json"))
            for fault in golden_faults(target, path)
        ]
        faults += champion_faults(target)
        report = parity.compare(target, KINDS, cases, accepted)
        tallies = report.kinds.values()
        wrong, total = sum(t.mismatches for t in tallies), sum(t.cases for t in tallies)
        print(
            f"{target}: {len(faults)} hashes differ; {wrong} of {total:,} cases differ,",
            end=" ",
        )
        print(f"with {min(t.accepted for t in tallies):,} or more accepted of every kind")
        print(*faults, *report.explanations, sep="\n", end="\n" * bool(wrong or faults), flush=True)
        failed |= bool(faults or report.explanations)
    sys.exit(int(failed))


if __name__ == "__main__":
    main()
