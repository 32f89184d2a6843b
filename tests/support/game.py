"""The real game on a virtual screen. Input goes in through X, and a probe reports what is shown."""

import base64
import json
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from PIL import Image

import ballorcs
from ballorcs.engine import game_command
from ballorcs.engine.process import ERROR_LINE
from ballorcs.live.screen import Screen, ground_of
from support.positions import unit

PROBE = Path(__file__).parents[1] / "godot" / "probe.gd"
PATIENCE_SECONDS = 60
# Longer than a long press, and than the gap in a double click.
HOLD_SECONDS = 0.5
# The X keycode of the key that barrier.gd counts.
PAUSE_KEY = 127
UNBOUND_BUTTON = 9
PHONE = {"dpi": 420, "safe_area": [110, 0, 2290, 1080]}


class Game:
    def __init__(self, screen, process, folder, link):
        self.screen = screen
        self.process = process
        self.folder = folder
        self.link = link
        self.barriers, self.sent_by_barrier = 0, screen.sent

    def ask(self, *request):
        if self.screen.sent != self.sent_by_barrier:
            self.screen.send("key", "--delay", 0, PAUSE_KEY)
            self.barriers, self.sent_by_barrier = self.barriers + 1, self.screen.sent
        self.link.write(json.dumps([self.barriers, *request]) + "\n")
        self.link.flush()
        answer = self.link.readline()
        assert answer, self.log()
        assert not ERROR_LINE.search(self.log()), self.log()
        return json.loads(answer)

    def shown(self):
        """What is shown once earlier input has had its effect. `match` is the whole state."""
        state = SimpleNamespace(**self.ask("look"))
        if hasattr(state, "save"):
            state.match = ballorcs.Match.restore(base64.b64decode(state.save))
        return state

    def advance(self, ticks):
        """For a game that is `stepped`, whose clock stands still otherwise."""
        self.ask("advance", ticks)
        return self.shown()

    def until(self, condition, seconds=PATIENCE_SECONDS):
        deadline = time.monotonic() + seconds
        while not condition(state := self.shown()):
            assert time.monotonic() < deadline, f"gave up waiting; the screen says:\n{state.text}"
        return state

    def advance_until(self, condition, ticks=8, most=4000):
        for _ in range(most // ticks):
            if condition(state := self.advance(ticks)):
                return state
        raise AssertionError(f"it never happened; the screen says:\n{state.text}")

    def picture(self, hidden=""):
        self.renderer = self.ask("picture", str(self.folder / "picture.png"), hidden)
        return Image.open(self.folder / "picture.png").convert("RGB")

    def places(self):
        return Screen.read(self.ask("look") | {"gauges": {}})

    def at_point(self, x, y):
        return self.places().at_ground(x, y)

    def at_hex(self, q, r):
        return self.places().at_hex((q, r))

    def at_unit(self, id):
        return self.places().at_body(*unit(self.shown().match, id).at)

    def at_button(self, name):
        button = self.shown().buttons[name]
        assert button["whole"], f"{name} is scrolled out of sight"
        return button["at"]

    def on_minimap(self, q, r):
        return self.places().on_minimap((q, r), self.shown().match.map.radius)

    def click_button(self, name, button=1):
        self.screen.click(self.at_button(name), button)
        if name != "Quit":
            self.ask("settle")

    @contextmanager
    def holding(self, key):
        self.screen.send("keydown", key)
        try:
            yield
        finally:
            self.screen.send("keyup", key)

    def touch(self, phase, at, finger=0):
        self.ask("touch", finger, *at, phase)

    def tap(self, at, seconds=0):
        self.touch("down", at)
        time.sleep(seconds)
        self.touch("up", at)

    def tap_button(self, name, seconds=0):
        self.tap(self.at_button(name), seconds)

    def swipe(self, start, end, hold=0):
        self.touch("down", start)
        time.sleep(hold)
        for share in (0.25, 0.5, 1):
            self.touch("move", [a + share * (b - a) for a, b in zip(start, end, strict=True)])
        self.touch("up", end)

    def files(self, kind):
        return sorted((self.folder / "ballorcs" / f"{kind}s").glob(f"*.{kind}"))

    def log(self):
        return (self.folder / "log.txt").read_text()


def point_of(q, r):
    return ground_of((q, r))


def write_settings(folder, contents):
    path = folder / "ballorcs" / "settings.json"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(contents if isinstance(contents, bytes) else json.dumps(contents).encode())
    return path


@contextmanager
def running_game(screen, folder, stepped=False, frame_seconds=None, **launch):
    """Fails on any error line from the engine."""
    options = ["--audio-driver", "Dummy", "--position", "0,0"]
    options += ["--fixed-fps", str(round(1 / frame_seconds))] if frame_seconds else []
    options += ["--resolution", "{}x{}".format(*screen.size), "--max-fps", "200"]
    command = game_command(launch, [*options, "--script", str(PROBE)])
    with socket.create_server(("127.0.0.1", 0)) as server, (folder / "log.txt").open("w") as log:
        probe = json.dumps({"port": server.getsockname()[1], "stepped": stepped})
        environment = screen.environment | {"PROBE": probe, "XDG_DATA_HOME": str(folder)}
        server.settimeout(PATIENCE_SECONDS)
        with subprocess.Popen(command, env=environment, stdout=log, stderr=log) as process:
            try:
                with server.accept()[0] as connection, connection.makefile("rw") as link:
                    connection.settimeout(PATIENCE_SECONDS)
                    game = Game(screen, process, folder, link)
                    game.shown()
                    # With no window manager, the keys go to the window under the pointer.
                    # The first press also moves the focus, which can cancel that press.
                    screen.click((screen.size[0] // 2, 2), UNBOUND_BUTTON)
                    game.shown()
                    screen.point((screen.size[0] // 2, 3))
                    game.shown()
                    yield game
            finally:
                process.kill()
                print((folder / "log.txt").read_text())
    assert not ERROR_LINE.search(game.log()), game.log()


def running_position(screen, folder, match, **options):
    match.save(folder / "position.save")
    return running_game(screen, folder, save=str(folder / "position.save"), **options)
