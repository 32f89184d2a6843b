"""Plays each trace of tests/corpus in the real game, and holds it to its facts and its hash.

ci/corpus.py [--record] [FOLDER]. A trace is a replay, which carries its own game data, beside a
JSON file of what to expect. Recording afresh is for a new rules version or a new map.
"""

import json
import sys
from pathlib import Path

import ballorcs
from ballorcs import locations
from ballorcs_tools.playtest import Playtest
from ballorcs_tools.scenario import facts_of, unmet

MOST_TICKS = 4000
ALWAYS = ("spawn", "hit", "death")


def record(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    tribes = list(ballorcs.Match().tribes)
    for number, name in enumerate(ballorcs.maps()):
        sides = range(len(ballorcs.Match(name).map.camps))
        chosen = [tribes[(number + 2 * side) % len(tribes)] for side in sides]
        bots = [("hard", "greedy")[side % 2] for side in sides]
        match = ballorcs.Match(name, tribes=chosen, bots=bots, seed=number, record=True)
        match.step(MOST_TICKS)
        match.save_replay(folder / f"{name}.replay")
        facts = dict(sorted(facts_of(match.replay()).items()))
        expected = {"at_least": facts, "ticks": match.tick, "hash": match.hash}
        (folder / f"{name}.json").write_text(json.dumps(expected) + "\n")


def faults(path: Path) -> list[str]:
    expected = json.loads(path.with_suffix(".json").read_text())
    if missed := unmet(
        dict.fromkeys(ALWAYS, 1) | expected["at_least"], facts_of(path.read_bytes())
    ):
        return missed
    report = Playtest(
        "replay", file=path, screen="none", out=locations.ROOT / "out", shrink_seconds=0
    ).play()
    wrong = [key for key in ("ticks", "hash") if report[key] != expected[key]]
    return [*report["errors"], *(f"{key} is {report[key]}, not {expected[key]}" for key in wrong)]


def main() -> None:
    given = [word for word in sys.argv[1:] if word != "--record"]
    folder = Path(given[0]) if given else locations.ROOT / "tests" / "corpus"
    if "--record" in sys.argv:
        record(folder)
    paths = sorted(folder.glob("*.replay"))
    setups = [ballorcs.Replay.load(path).setup for path in paths]
    covered = {name for setup in setups for name in (setup.map, *setup.tribes)}
    if missing := sorted({*ballorcs.maps(), *ballorcs.Match().tribes} - covered):
        sys.exit(f"{folder} has no trace for {', '.join(missing)}.")
    found = [f"{path.name}: {fault}" for path in paths for fault in faults(path)]
    print(f"{len(paths)} traces were played in the game.")
    sys.exit("\n".join(found) or 0)


if __name__ == "__main__":
    main()
