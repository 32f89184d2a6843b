"""The real game on a virtual screen. Input goes in through X, and a probe reports what is shown."""

import base64
import json
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import ballorcs
from ballorcs.engine import game_command
from ballorcs.engine.process import ERROR_LINE

PROBE = Path(__file__).parents[1] / "godot" / "probe.gd"
PATIENCE_SECONDS = 60
# A body is drawn this many hex widths of ground behind its feet.
BODY_SHIFT = 0.26


class Game:
    def __init__(self, screen, process, folder):
        self.screen = screen
        self.process = process
        self.folder = folder

    def shown(self):
        """What the last frame showed, with the game's whole state as `match`."""
        report = self.folder / "probe.json"
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not report.exists() and self.process.poll() is None and time.monotonic() < deadline:
            time.sleep(0.02)
        assert self.process.poll() is None, self.log()
        state = SimpleNamespace(**json.loads(report.read_text()))
        state.match = ballorcs.Match.restore(base64.b64decode(state.save))
        return state

    def until(self, condition, seconds=PATIENCE_SECONDS):
        deadline = time.monotonic() + seconds
        while not condition(state := self.shown()):
            assert time.monotonic() < deadline, f"gave up waiting; the screen says:\n{state.text}"
            time.sleep(0.02)
        return state

    def frames(self, count=3):
        """Waits until input that was just sent has had its effect."""
        start = self.shown().frame
        return self.until(lambda state: state.frame >= start + count)

    def at_point(self, x, y):
        state = self.shown()
        return (x - state.corner[0]) / state.pixel[0], (y - state.corner[1]) / state.pixel[1]

    def at_hex(self, q, r):
        return self.at_point(q + r / 2, r * ballorcs.ROW_HEIGHT / ballorcs.HEX_WIDTH)

    def at_unit(self, unit):
        units = self.shown().match.units
        row = units.id == unit
        x, y = units.x[row][0] / ballorcs.HEX_WIDTH, units.y[row][0] / ballorcs.HEX_WIDTH
        return self.at_point(x, y - BODY_SHIFT)

    def click_button(self, name, button=1):
        self.screen.click(
            self.until(lambda state: name in state.buttons).buttons[name]["at"], button
        )

    def log(self):
        return (self.folder / "log.txt").read_text()


@contextmanager
def running_game(screen, folder, speed=1, rebind=None, **launch):
    """Fails on any error line from the engine."""
    options = ["--audio-driver", "Dummy", "--position", "0,0", "--time-scale", str(speed)]
    command = game_command(launch, [*options, "--max-fps", "30", "--script", str(PROBE)])
    private = {"PROBE_FILE": str(folder / "probe.json"), "XDG_DATA_HOME": str(folder)}
    (folder / "probe.json").unlink(missing_ok=True)
    private["PROBE_KEYS"] = json.dumps(rebind or {})
    with (
        (folder / "log.txt").open("w") as log,
        subprocess.Popen(
            command, env=screen.environment | private, stdout=log, stderr=log
        ) as process,
    ):
        try:
            game = Game(screen, process, folder)
            game.shown()
            # With no window manager, the keys go to the window under the pointer.
            screen.point((640, 300))
            game.frames()
            yield game
        finally:
            process.kill()
    assert not ERROR_LINE.search(game.log()), game.log()


def running_position(screen, folder, match, **options):
    match.save(folder / "position.save")
    return running_game(screen, folder, save=str(folder / "position.save"), **options)
