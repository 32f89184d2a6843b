"""What needs the train extra: a short run that is killed and resumed, and the example."""

import json
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import ballorcs
from ballorcs import locations
from ballorcs.engine.steps import run_tool
from ballorcs_tools.training.learner import UPDATE, UPDATES_A_ROUND
from proofs import require

ROUND = UPDATE * UPDATES_A_ROUND
TRAIN_SECONDS = 1200


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name, "run")
        train = [sys.executable, "-m", "ballorcs_tools", "train", "--out", str(folder), "--json"]
        with subprocess.Popen(
            [*train, f"--decisions={4 * ROUND}"], stderr=subprocess.PIPE, text=True
        ) as first:
            signal.signal(signal.SIGALRM, lambda *_: first.kill())
            signal.alarm(TRAIN_SECONDS)
            said = next((line for line in first.stderr or () if line.startswith("decisions")), "")
            first.kill()
        require(said, f"a round is reported: {said.strip()}")
        printed = run_tool(*train, f"--decisions={ROUND + 2 * UPDATE}", seconds=TRAIN_SECONDS)
        rounds = json.loads(printed.splitlines()[-1])["rounds"]
        done = [row["decisions"] for row in rounds]
        require(done == [ROUND, ROUND + 2 * UPDATE], "a killed run goes on from its checkpoint")
        require(
            rounds[-1]["beats_greedy"] > 0.25, "it has learned: at first it wins next to nothing"
        )
        require((folder / "curves.png").exists(), "it draws its curves")
        require(ballorcs.Match(bots=(folder / "best.policy", "easy")).run(), "its policy plays")

        replay = Path(name, "example.replay")
        run_tool(sys.executable, locations.ROOT / "examples" / "maskable_ppo.py", "4096", replay)
        ballorcs.Replay.load(replay).run()
        require(replay.exists(), "the example trains with MaskablePPO, and its replay plays")


if __name__ == "__main__":
    main()
