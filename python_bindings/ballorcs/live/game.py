"""ballorcs.launch, and the game that it returns."""

import os
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, Self

from ballorcs import _sim, arguments
from ballorcs.data import DEFAULT_MAP
from ballorcs.engine import game_command, has_display, match_launch
from ballorcs.files import StrPath, write_atomically
from ballorcs.live.link import Connection, Link
from ballorcs.live.match import LiveMatch
from ballorcs.live.screen import Point, Screen
from ballorcs.match import Match
from ballorcs.replay import Replay

Phase = Literal["down", "move", "up"]
FRAMES_A_SECOND = 60
# A request for more would take long enough to be mistaken for a hang.
TICKS_A_REQUEST = 960
READS = ("look", "save", "replay", "picture")


class Game:
    """The real game, running. Places are in the window's pixels; `screen` gives them."""

    def __init__(self, link: Connection, folder: tempfile.TemporaryDirectory[str]) -> None:
        self._link, self._folder = link, folder
        self._last_log: str | None = None
        self.actions: tuple[str, ...] = tuple(link.greeting["actions"])
        # Every request that could change the game, if this is made a list. `request` repeats one.
        self.trace: list[dict[str, Any]] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._link.close()
        self._last_log = self.log
        self._folder.cleanup()

    @property
    def match(self) -> Match:
        """The state now, read afresh each time. Commands given to it go to the game."""
        return LiveMatch.of(self._ask("save")[1], lambda text: self._ask("send", command=text))

    @property
    def screen(self) -> Screen:
        return Screen.read(self._ask("look")[0])

    @property
    def errors(self) -> list[str]:
        """The engine's and the scripts', so far."""
        return list(self._link.engine_errors)

    @property
    def log(self) -> str:
        return self._link.log if self._last_log is None else self._last_log

    @property
    def timeout(self) -> float:
        """The seconds without an answer after which the game counts as hung."""
        return self._link.timeout

    @timeout.setter
    def timeout(self, seconds: float) -> None:
        self._link.timeout = seconds

    @property
    def pid(self) -> int:
        return self._link.pid

    def press(self, action: str) -> None:
        with self.holding(action):
            pass

    @contextmanager
    def holding(self, action: str) -> Iterator[None]:
        self._ask("press", action=arguments.text(action, "action"), phase="down")
        yield
        self._ask("press", action=action, phase="up")

    def mouse(self, phase: Phase, at: Point, action: str = "select") -> None:
        """With the button that is bound to the action."""
        self._ask("mouse", action=arguments.text(action, "action"), phase=phase, **_pixel(at))

    def click(self, at: Point | str, action: str = "select") -> None:
        """On a place, or on a button by its name."""
        self.drag(place := self._place(at), place, action)

    def drag(self, start: Point, end: Point, action: str = "select") -> None:
        self.mouse("down", start, action)
        self.mouse("up", end, action)

    def touch(self, phase: Phase, at: Point, finger: int = 0) -> None:
        self._ask("touch", phase=phase, finger=arguments.integer(finger, "finger"), **_pixel(at))

    def tap(self, at: Point | str) -> None:
        self.touch("down", place := self._place(at))
        self.touch("up", place)

    def swipe(self, start: Point, end: Point, *, hold: float = 0) -> None:
        """`hold` is the seconds that the finger rests first: half of one makes a box."""
        self.touch("down", start)
        self.wait(round(hold * FRAMES_A_SECOND))
        self.touch("move", end)
        self.touch("up", end)

    def wait(self, frames: int) -> None:
        self._ask("wait", frames=arguments.integer(frames, "frames"))

    def advance(self, ticks: int = 1) -> int:
        """Returns how many ran: fewer if the match ended, and none while a menu is open."""
        wanted, ran = arguments.integer(ticks, "ticks", 0, 2**31 - 1), 0
        for done in range(0, wanted, TICKS_A_REQUEST):
            piece = min(TICKS_A_REQUEST, wanted - done)
            ran += self._ask("advance", ticks=piece)[0]["ticks"]
            if ran < done + piece:
                break
        return ran

    def open(self, map: str = DEFAULT_MAP, **setup: Any) -> None:
        """Starts another match, with the options of Match."""
        self._ask("open", map=arguments.text(map, "map"), setup=arguments.setup(setup))

    def screenshot(self, path: StrPath | None = None) -> bytes:
        """A PNG, which is also written to `path` if there is one."""
        picture = self._ask("picture")[1]
        if path is not None:
            write_atomically(arguments.path(path, "path"), picture)
        return picture

    def replay(self) -> bytes:
        """The contents of a replay file of the present match."""
        return self._ask("replay")[1]

    def request(self, request: Mapping[str, Any]) -> tuple[dict[str, Any], bytes]:
        """One message of the link: its answer, and any bytes that came with that."""
        if self.trace is not None and request.get("do") not in READS:
            self.trace.append(dict(request))
        return self._link.ask(request)

    def _ask(self, verb: str, **fields: object) -> tuple[dict[str, Any], bytes]:
        return self.request({"do": verb, **fields})

    def _place(self, at: Point | str) -> Point:
        if not isinstance(at, str):
            return at
        buttons = self.screen.buttons
        if at not in buttons or not buttons[at].whole:
            shown = ", ".join(name for name, button in buttons.items() if button.whole)
            raise _sim.Error(f"no button '{at}' is showing; choose from {shown}")
        return buttons[at].at


def _pixel(at: Point) -> dict[str, int]:
    try:
        x, y = at
        return {"x": round(x), "y": round(y)}
    except (TypeError, ValueError, OverflowError):
        raise _sim.Error(f"a place must be two numbers, (x, y), not {at!r}") from None


def _opening(
    map: str,
    data: StrPath | None,
    save: StrPath | None,
    replay: StrPath | None,
    setup: dict[str, Any],
) -> dict[str, object]:
    """Python opens it first, so that a mistake is raised here and not shown in a window."""
    whole = {
        name: str(arguments.path(path, name).absolute())
        for name, path in (("data", data), ("save", save), ("replay", replay))
        if path is not None
    }
    if save is not None and replay is not None:
        raise _sim.Error("give a save or a replay, not both")
    if save is not None:
        Match.load(save)
    elif replay is not None:
        Replay.load(replay)
    else:
        sides = len(Match(arguments.text(map, "map"), data=data, sandbox=True).map.camps)
        setup = {"bots": [None] + ["greedy"] * (sides - 1)} | setup
        Match(map, data=data, **setup)
        return whole | match_launch(map, setup)
    return dict(whole)


def launch(
    map: str = DEFAULT_MAP,
    *,
    headless: bool = False,
    realtime: bool = False,
    data: StrPath | None = None,
    save: StrPath | None = None,
    replay: StrPath | None = None,
    size: tuple[int, int] = (1280, 720),
    touch_dpi: int | None = None,
    draw: bool = True,
    program: StrPath | Sequence[str] | None = None,
    environment: Mapping[str, str] | None = None,
    timeout: float = 60,
    **setup: Any,
) -> Game:
    """Starts the real game inside a match. docs/bots.md explains each option.

    `setup` takes Match's seed, tribes, bots, teams and so on. By default side 0 is the player's,
    and greedy has the others.
    """
    environment = dict(os.environ if environment is None else environment)
    if not headless and not has_display(environment):
        raise _sim.Error("there is no display; launch it with headless=True")
    width, height = (arguments.integer(each, "size", 320, 16384) for each in size)
    request = _opening(map, data, save, replay, setup) | {
        "link": "realtime" if realtime else "stepped",
        "size": [width, height],
    }
    if touch_dpi is not None:
        request["phone"] = {"dpi": arguments.integer(touch_dpi, "touch_dpi", 50, 2000)}
    options = ["--headless"] if headless else ["--resolution", f"{width}x{height}"]
    options += [] if draw else ["--disable-render-loop"]
    folder = tempfile.TemporaryDirectory(prefix="ballorcs-")
    if not realtime:
        options += [
            "--fixed-fps",
            str(FRAMES_A_SECOND),
            "--disable-vsync",
            "--audio-driver",
            "Dummy",
        ]
    # Only a game that a person can play uses that person's settings and saves.
    if headless or not realtime:
        environment |= dict.fromkeys(("XDG_DATA_HOME", "APPDATA"), folder.name)
    own = [os.fspath(program)] if isinstance(program, str | os.PathLike) else program
    try:
        link = Link(
            game_command(request, options, own), environment, Path(folder.name, "log.txt"), timeout
        )
    except BaseException:
        folder.cleanup()
        raise
    return Game(link, folder)
