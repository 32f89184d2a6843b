"""Android's pack, on a Linux engine that imitates a phone, and the extension for arm64."""

import shutil
from pathlib import Path

import ballorcs
from ballorcs.engine import run_game
from ballorcs_tools.screen import virtual_screen
from proofs import own_orcs, record, require, require_same, screenshot
from shipping import presets, templates
from shipping.android_inspection import library_faults
from shipping.export import compiled, workshop
from targets import PORTS

SIZE, DPI = (2400, 1080), 420


def play_pack(folder: Path) -> None:
    arm64 = compiled("arm64", {})
    faults = list(library_faults(arm64.read_bytes(), "arm64-v8a"))
    require(not faults, f"the extension compiles for arm64, with 16 KB pages {' '.join(faults)}")
    host = Path(shutil.copy(compiled("linux", {}), folder))
    x86 = Path(shutil.copy(host, folder / PORTS["android-x86_64"].file))
    with workshop("android", [arm64, x86], {}) as shop:
        options = presets.options("android", Path())
        shop.export(options, folder / "ballorcs.pck", "--export-pack")
    program = Path(shutil.copy(templates.template("linux"), folder / "ballorcs"))
    program.chmod(0o755)
    match = record(replay := folder / "match.replay")
    report = run_game({"replay": str(replay)}, fps=1, seconds=300, program=[str(program)])
    require_same(report, match, "Android's pack: the replay")
    with (
        virtual_screen(*SIZE) as screen,
        ballorcs.launch(
            program=program, environment=screen.environment, size=SIZE, touch_dpi=DPI, draw=False
        ) as game,
    ):
        before = own_orcs(game)
        game.tap("slinger")
        game.advance(160)
        game.screenshot(screenshot("android-pack"))
        require(
            own_orcs(game) > before and not game.errors, "a tap buys an orc, on a phone's layout"
        )
