"""The Linux and Windows exports, unpacked outside the checkout."""

import json
import os
from pathlib import Path

import ballorcs
from ballorcs.engine import run_game
from ballorcs_tools.programs import wine_variables
from ballorcs_tools.screen import virtual_screen
from proofs import MAP, SETUP, own_orcs, record, require, require_same, screenshot, soak

SOAK_TICKS = 2000


def play_linux(folder: Path) -> None:
    _play([str(folder / "ballorcs")], folder, "linux")


def play_windows(folder: Path) -> None:
    os.environ |= wine_variables()
    _play(["wine", str(folder / "ballorcs.exe")], folder, "windows", drive="Z:")


def _play(program: list[str], folder: Path, name: str, drive: str = "") -> None:
    match = record(replay := folder.parent / "match.replay")
    setup = json.dumps(SETUP | {"seed": str(SETUP["seed"])})
    for what, launch in [
        ("the replay", {"replay": f"{drive}{replay}"}),
        ("the same match, by its own robots and data,", {"map": MAP, "setup": setup}),
    ]:
        require_same(
            run_game(launch, fps=1, seconds=300, program=program), match, f"{name}: {what}"
        )
    with (
        virtual_screen() as screen,
        ballorcs.launch(program=program, environment=screen.environment, draw=False) as game,
    ):
        before = own_orcs(game)
        game.press("shop_buy")
        game.advance(160)
        require(own_orcs(game) > before, "a bot buys an orc through ballorcs.launch")
        game.screenshot(screenshot(name))
        game.press("pause")
        for button in ("Settings", "Licences", "Godot Engine"):
            game.click(button)
        require("Permission is hereby granted" in game.screen.text, "it shows its licences")
        game.open()
        soak(game, SOAK_TICKS)
