"""Scenarios with known hashes. `./run python tests/support/goldens.py` records them afresh.

They play on the game data of the first release, so retuning never changes them; only a change to
the rules does, and that needs a new rules version.
"""

import hashlib
import json
import sys
from collections import Counter
from pathlib import Path

import ballorcs

TESTS = Path(__file__).parents[1]
SCENARIOS = sorted((TESTS / "goldens").glob("*.json"))
DATA = TESTS / "released" / "format_1" / "data"
HASHES = TESTS / "goldens" / "hashes.txt"
VERSIONS = TESTS / "goldens" / "versions.txt"
HASH_TICKS = 160


def play(path):
    """Returns how often each thing happened, and the lines that belong in hashes.txt."""
    scenario = json.loads(path.read_text())
    match = ballorcs.Match(**scenario["match"], data=DATA, events=True)
    happened, lines = Counter(), []
    for tick in range(scenario["ticks"]):
        for step in scenario["steps"]:
            if step["tick"] == tick:
                act(match, **{key: value for key, value in step.items() if key != "tick"})
        match.step()
        happened.update(
            e.detail if e.kind in ("cast", "calamity") else e.kind for e in match.events
        )
        if match.tick % HASH_TICKS == 0:
            lines.append(f"{path.stem} {match.tick} {match.hash}")
    return scenario["at_least"], happened, lines


def act(match, side, do, roles=None, hex=None, **more):
    """A step names its units by their roles, and takes all of the side's if it names none."""
    units = match.units
    chosen = [match.roles[role] in (roles or match.roles) for role in units.role]
    ids = units.id[(units.side == side) & chosen] if len(units) else []
    if do == "place":
        for role, count in more["counts"].items():
            match.place(side, role, hex, count)
    elif do == "autocast":
        for ability in more["abilities"]:
            match.autocast(side, ids, ability)
    elif do == "cast":
        match.cast(side, ids, more["ability"], hex)
    elif do == "buy":
        match.buy(side, more["role"], more["count"])
    else:
        getattr(match, do)(side, ids, hex)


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
