"""A virtual X display, on which the real game is driven by real key and mouse events."""

import os
import select
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ballorcs.engine import EngineError, debian
from ballorcs.engine.steps import ensure

if TYPE_CHECKING:
    from PIL.Image import Image

START_SECONDS = 60
Point = tuple[float, float]


@dataclass(frozen=True)
class Programs:
    xvfb: list[str]
    xdotool: str
    setxkbmap: list[str]
    folder: Path | None = None


def programs() -> Programs:
    """On Debian they are fetched into the cache. Elsewhere they must be installed."""
    if not debian.is_debian():
        if not (shutil.which("Xvfb") and shutil.which("xdotool")):
            raise EngineError("Xvfb and xdotool are needed; install them and try again.")
        return Programs(["Xvfb"], "xdotool", ["setxkbmap"])
    root = debian.unpacked(
        "screen", ["Xvfb", "xdotool", "xkbcomp", "setxkbmap"], "Getting Xvfb from Debian"
    )
    binaries = root / "usr" / "bin"
    server = root / "server" / "Xvfb"

    def localise() -> None:
        # The folder in which the server looks for xkbcomp is compiled in, and has no option.
        server.write_bytes((binaries / "Xvfb").read_bytes().replace(b"/usr/bin\0", b"usr/bin/\0"))
        server.chmod(0o755)

    ensure(server.parent, "", "Pointing Xvfb at its own folder", localise)
    drivers = f"LIBGL_DRIVERS_PATH={debian.libraries(root) / 'dri'}"
    keyboards = str((root / "usr" / "share" / "X11" / "xkb").resolve())
    return Programs(
        ["env", drivers, str(server), "-xkbdir", keyboards],
        str(binaries / "xdotool"),
        [str(binaries / "setxkbmap"), "-I", keyboards],
        root,
    )


@dataclass
class Screen:
    display: str
    xdotool: str
    size: tuple[int, int]
    # How many commands have been sent.
    sent: int = 0

    @property
    def environment(self) -> dict[str, str]:
        others = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"}
        return others | {"DISPLAY": self.display}

    def send(self, *words: object) -> None:
        """Any xdotool command."""
        self.sent += 1
        command = [self.xdotool, *map(str, words)]
        subprocess.run(command, env=self.environment, check=True, timeout=START_SECONDS)

    def key(self, *keys: str) -> None:
        # Any quicker, and the same key twice would be taken for one that is held down.
        self.send("key", "--delay", 40, *keys)

    def point(self, at: Point) -> None:
        self.send("mousemove", round(at[0]), round(at[1]))

    def click(self, at: Point, button: int = 1) -> None:
        self.point(at)
        self.send("click", "--delay", 0, button)

    def drag(self, start: Point, end: Point, button: int = 1) -> None:
        self.point(start)
        self.send("mousedown", button)
        self.point(end)
        self.send("mouseup", button)

    def picture(self) -> "Image":
        from PIL import ImageGrab

        return ImageGrab.grab(xdisplay=self.display)


@contextmanager
def virtual_screen(width: int = 1280, height: int = 720, layout: str = "us") -> Iterator[Screen]:
    tools = programs()
    options = [
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-noreset",
        "-screen",
        "0",
        f"{width}x{height}x24",
    ]
    with (
        tempfile.TemporaryFile("w+") as log,
        subprocess.Popen(
            [*tools.xvfb, *options], stdout=subprocess.PIPE, stderr=log, cwd=tools.folder
        ) as server,
    ):
        try:
            assert server.stdout is not None
            started = select.select([server.stdout], [], [], START_SECONDS)[0]
            number = server.stdout.readline().decode().strip() if started else ""
            if not number:
                log.seek(0)
                raise EngineError(f"Xvfb did not start:\n{log.read()}")
            screen = Screen(f":{number}", tools.xdotool, (width, height))
            if layout != "us":
                subprocess.run(
                    [*tools.setxkbmap, layout],
                    env=screen.environment,
                    check=True,
                    timeout=START_SECONDS,
                )
            yield screen
        finally:
            server.terminate()
