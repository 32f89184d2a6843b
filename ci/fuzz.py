"""Fuzzes each of the project's readers with libFuzzer, under ASan and UBSan.

ci/fuzz.py [SECONDS] [READER ...]; by default, 600 seconds of each. An input that fails is left in
out/fuzz/READER, and what was learnt stays there for the next run.
"""

import json
import os
import re
import struct
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import ballorcs
from ballorcs import locations
from ballorcs_tools import programs
from ballorcs_tools.parity.cases import KINDS, Dealer, written

OUT = locations.ROOT / "out" / "fuzz"
READERS = ("saves", "data", "maps", "replays", "commands", "link", "policies")
# In the order of tests/native/fuzz.cpp.
DATA_FILES = ("rules", "biomes", "abilities", "roles", "tribes", "robots")
HEADER = 40
MAP = {
    "terrain": [
        ". . ^ . .",
        ". . . ~ . .",
        ". # . . . , .",
        ". . . . = . . .",
        ". . . . * . . . .",
        ". . . = . . . .",
        ". , . . . # .",
        ". . ~ . . .",
        ". . ^ . .",
    ],
    "camps": [
        {"spawns": [[-4, 0]], "rally": [-2, 0]},
        {"spawns": [[4, 0]], "gatherer_rally": [2, 2]},
    ],
    "nodes": [{"at": [0, 0], "slots": 2}, {"at": [2, 2], "slots": 3, "opens_at": 30}],
    "starting_food": 900,
    "starting_units": {"orcling": 1},
    "unit_cap": 12,
    "tick_limit": 2000,
    "hollow": {
        "cap": 4,
        "first_event": 30,
        "interval": 30,
        "warning": 10,
        "camp_clearance": 2,
        "incursion": {"weight": 1, "count": 2},
        "earthquake": {"weight": 1, "radius": 1, "rubble": 40, "duration": 40},
        "flood": {"weight": 1, "radius": 1, "duration": 40},
    },
}
REQUESTS = [
    {"do": "press", "action": "stop", "phase": "down"},
    {"do": "mouse", "action": "order", "phase": "move", "x": 1, "y": 2},
    {"do": "touch", "finger": 0, "phase": "up", "x": 1, "y": 2},
    {"do": "advance", "ticks": 16},
    {"do": "send", "command": "{}"},
    {"do": "open", "map": "long_war", "setup": "{}"},
]


def busy_match(seed: int, ticks: int, sandbox: bool = False) -> ballorcs.Match:
    """Small, so that the fuzzer's changes fall on a few of everything."""
    tribes = list(ballorcs.Match().tribes)
    pair = (tribes[seed % 5], tribes[(seed + 2) % 5])
    match = ballorcs.Match(
        MAP,
        tribes=pair,
        bots=(None, "hard"),
        seed=seed,
        sandbox=sandbox,
        command_delay=seed % 3,
        record=True,
    )
    dealer = Dealer(seed)
    for _ in range(ticks):
        dealer.stir(match)
        match.step()
    return match


def without_data(save: bytes) -> bytes:
    kept, at = [save[:HEADER]], HEADER
    while at < len(save):
        name, _, size = struct.unpack_from("<HHI", save, at)
        entry, at = save[at : at + 8 + name + size], at + 8 + name + size
        kept += [] if entry[8:].startswith(b"data/") else [entry]
    return b"".join(kept)


def seeds(reader: str) -> list[bytes]:
    if reader == "data":
        files = [(locations.DATA / f"{name}.json").read_text() for name in DATA_FILES]
        return [bytes([i]) + json.dumps(json.loads(text)).encode() for i, text in enumerate(files)]
    if reader == "maps":
        shipped = (locations.DATA / "maps" / "four_winds.json").read_bytes()
        return [shipped, *(json.dumps(each).encode() for each in (MAP, ballorcs.flat_map(3)))]
    if reader == "policies":
        # The champion, cut down to one narrow layer.
        policy = json.loads((locations.DATA / "policies" / "champion.policy").read_bytes())
        first, *_, last = policy["layers"]
        last["weights"] = [row[:4] for row in last["weights"]]
        policy["layers"] = [{key: rows[:2] for key, rows in first.items()}, last]
        return [json.dumps(policy).encode()]
    if reader == "saves":
        return [
            without_data(busy_match(seed, 60 + 9 * seed, seed % 4 == 0).snapshot())
            for seed in range(20)
        ]
    if reader == "replays":
        return [busy_match(seed, 40, seed % 2 == 0).replay() for seed in range(4)]
    if reader == "commands":
        match, dealer = busy_match(0, 80, sandbox=True), Dealer(0)
        return [
            "\n".join(written(dealer.command(match, kind)) for _ in range(3)).encode()
            for kind in KINDS
        ]
    return [b"\x070123456789abcdef\n%s\n" % json.dumps(each).encode() for each in REQUESTS]


def fuzz(program: Path, reader: str, seconds: int) -> bool:
    folder = OUT / reader
    (folder / "corpus").mkdir(parents=True, exist_ok=True)
    for number, contents in enumerate(seeds(reader)):
        (folder / "corpus" / f"seed{number}").write_bytes(contents)
    limits = [
        f"-max_total_time={seconds}",
        "-timeout=25",
        "-malloc_limit_mb=512",
        "-rss_limit_mb=3072",
    ]
    with (folder / "log.txt").open("w") as log:
        done = subprocess.run(
            [program, "corpus", *limits],
            cwd=folder,
            env=os.environ | {"FUZZ_READER": reader, "FUZZ_SAVE": str(OUT / "sound.save")},
            stderr=log,
            timeout=seconds + 600,
        )
    said = (folder / "log.txt").read_text(errors="replace")
    progress = re.findall(r"^#(\d+)\s.* cov: (\d+)", said, re.MULTILINE)
    if done.returncode != 0 or not progress:
        print(f"{reader}: FAILED; see {folder}\n{said[-2500:]}", flush=True)
        return False
    print(f"{reader}: {int(progress[-1][0]):,} inputs reached {progress[-1][1]} edges", flush=True)
    return True


def main() -> None:
    seconds, readers = int(sys.argv[1]) if sys.argv[1:] else 600, sys.argv[2:] or READERS
    if unknown := set(readers) - set(READERS):
        sys.exit(f"There is no reader {min(unknown)}; choose from {', '.join(READERS)}.")
    program = Path(programs.built("fuzz")[-1])
    busy_match(0, 80, sandbox=True).save(OUT / "sound.save")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lambda reader: fuzz(program, reader, seconds), readers))
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
