"""A script of trials, with the answers that Python's sim gives, and running it on a target.

The target reads script.txt in its folder, and writes answers.txt:

    load FILE    opens a save
    again -      goes back to that save
    send JSON    sends a command, and writes "taken " or "rejected "
    step N       steps, and writes the hash, the checksum of the whole save, and each refusal
    keep FILE    writes the save
"""

import os
import tempfile
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from ballorcs import Command, Match
from ballorcs.engine import EngineError, game_command
from ballorcs.engine.process import ERROR_LINE
from ballorcs.engine.steps import run_tool
from ballorcs_tools import programs
from ballorcs_tools.parity.cases import send, written

TARGETS = ("godot", "windows", "arm64", "wasm", "x86", "clang", "unoptimised")
RUN_SECONDS = 1800


@dataclass
class Script:
    saves: list[bytes] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    # One for each step.
    answers: list[str] = field(default_factory=list)
    _unanswered: str = ""

    def load(self, match: Match) -> None:
        self.lines.append(f"load {len(self.saves)}.save")
        self.saves.append(match.snapshot())

    def send(self, match: Match, command: Command) -> bool:
        taken = send(match, command)
        self.lines.append(f"send {written(command)}")
        self._unanswered += "taken " if taken else "rejected "
        return taken

    def step(self, match: Match, ticks: int) -> None:
        match.step(ticks)
        self.lines.append(f"step {ticks}")
        checksum = match.snapshot()[15:7:-1].hex()
        words = [match.hash, checksum, *(refusal.reason for refusal in match.refusals)]
        self.answers.append(self._unanswered + " ".join(words))
        self._unanswered = ""

    def run(self, target: str) -> tuple[list[str], bytes]:
        """The target's answers, and the save that it ended with."""
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            for number, save in enumerate(self.saves):
                (folder / f"{number}.save").write_bytes(save)
            (folder / "script.txt").write_bytes(
                "".join(f"{line}\n" for line in [*self.lines, "keep last.save"]).encode()
            )
            said = run_tool(
                *command_for(target),
                seconds=RUN_SECONDS,
                folder=folder,
                environment=os.environ | programs.wine_variables() | {"BALLORCS_TRIALS": name},
            )
            if ERROR_LINE.search(said) or not (folder / "last.save").exists():
                raise EngineError(f"{target} failed:\n{said[-3000:]}")
            answers = (folder / "answers.txt").read_text().splitlines()
            return answers, (folder / "last.save").read_bytes()


@cache
def command_for(target: str) -> list[str]:
    if target != "godot":
        return programs.built(target)
    return game_command({}, ["--headless", "--script", str(Path(__file__).with_name("trials.gd"))])
