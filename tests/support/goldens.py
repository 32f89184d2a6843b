"""Scenarios with known hashes. `./run python tests/support/goldens.py` records them afresh.

They play on the game data of the first release, so retuning never changes them; only a change to
the rules does, and that needs a new rules version.
"""

import hashlib
import sys
from pathlib import Path

import ballorcs
from ballorcs_tools.scenario import Scenario, facts_of

TESTS = Path(__file__).parents[1]
SCENARIOS = sorted((TESTS / "goldens").glob("*.json"))
DATA = TESTS / "released" / "format_1" / "data"
HASHES = TESTS / "goldens" / "hashes.txt"
VERSIONS = TESTS / "goldens" / "versions.txt"
HASH_TICKS = 160


def play(path):
    """Returns the facts that it should have, those that it has, and its lines of hashes.txt."""
    scenario = Scenario.load(path)
    recorded = scenario.play(DATA).replay()
    replay, lines = ballorcs.Replay(recorded), []
    while replay.tick + HASH_TICKS <= scenario.ticks:
        replay.step(HASH_TICKS)
        lines.append(f"{path.stem} {replay.tick} {replay.hash}")
    return scenario.at_least, facts_of(recorded), lines


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def recorded_versions():
    return dict(line.split() for line in VERSIONS.read_text().splitlines())


def record():
    text = "".join(f"{line}\n" for path in SCENARIOS for line in play(path)[2])
    version, versions = str(ballorcs.RULES_VERSION), recorded_versions()
    if versions.setdefault(version, digest(text)) != digest(text):
        sys.exit(f"The goldens of rules version {version} are fixed. Raise kRulesVersion first.")
    HASHES.write_text(text)
    VERSIONS.write_text("".join(f"{number} {value}\n" for number, value in versions.items()))


if __name__ == "__main__":
    record()
