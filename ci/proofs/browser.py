"""The web export in headless Chromium, as a Game whose mouse and fingers are the browser's own."""

import base64
import json
import shutil
import tempfile
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

import psutil
from playwright.sync_api import Browser, ConsoleMessage, sync_playwright

from ballorcs import Error, Game
from ballorcs.engine import EngineError

BUTTONS: dict[str, Literal["left", "right", "middle"]] = {
    "select": "left",
    "order": "right",
    "camera_drag": "middle",
}
WHEEL = {"zoom_in": -100, "zoom_out": 100}
ASK = """([request, seconds]) => new Promise((answer, fail) => {
  setTimeout(() => fail(new Error("the game did not answer")), 1000 * seconds);
  ballorcsAsk(request, answer);
})"""
# The driver's remark on taking a screenshot, and on drawing without a GPU.
NOT_THE_GAMES = ("GPU stall due to ReadPixels",)


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def static_host(folder: Path) -> Iterator[str]:
    """The address of the folder, which is not the server's top, and has no special headers."""
    handler = partial(_Files, directory=str(folder.parent))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{quote(folder.name)}/"
        server.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    if not (program := shutil.which("chromium")):
        raise EngineError("chromium is needed. On Debian: ./run python ci/toolchains.py web")
    with sync_playwright() as playwright:
        options = ["--enable-unsafe-swiftshader", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=program, args=options)


class Tab:
    """A ballorcs.live.link.Connection. Any error or warning on the console is an engine error."""

    def __init__(self, browser: Browser, launch: Mapping[str, object], **device: Any) -> None:
        self.timeout = 120.0
        self.engine_errors: list[str] = []
        self.greeting: dict[str, Any] = {}
        self.console: list[str] = []
        self._scale = device.get("device_scale_factor", 1)
        self._fingers: dict[int, dict[str, float]] = {}
        self.page = browser.new_context(**device).new_page()
        self.page.set_default_timeout(1000 * self.timeout)
        self.page.add_init_script(f"window.BALLORCS_LAUNCH = {json.dumps(launch)}")
        self.page.on("console", self._hear)
        self.page.on("pageerror", lambda error: self.engine_errors.append(str(error)))
        self.devtools = self.page.context.new_cdp_session(self.page)

    def game(self) -> Game:
        """Once the page has loaded."""
        self.page.wait_for_function("window.ballorcsAsk && !document.getElementById('loading')")
        self.greeting = {"actions": json.loads(self.page.evaluate("ballorcsActions"))}
        return Game(self, tempfile.TemporaryDirectory())

    @property
    def log(self) -> str:
        return "\n".join(self.console)

    @property
    def pid(self) -> int:
        family = psutil.Process().children(recursive=True)
        pages = [each for each in family if "--type=renderer" in " ".join(each.cmdline())]
        return max(pages, key=lambda each: each.memory_info().rss).pid

    def ask(self, request: Mapping[str, Any]) -> tuple[dict[str, Any], bytes]:
        if request["do"] in ("mouse", "touch"):
            at = {"x": request["x"] / self._scale, "y": request["y"] / self._scale}
            (self._mouse if request["do"] == "mouse" else self._touch)(request, at)
            request = {"do": "wait", "frames": 1}
        answer = json.loads(self.page.evaluate(ASK, [json.dumps(request), self.timeout]))
        self.engine_errors += answer["engine_errors"]
        if "error" in answer:
            raise Error(answer["error"])
        return answer, base64.b64decode(answer["bytes"])

    def drop(self, file: Path) -> None:
        data = {"items": [], "files": [str(file)], "dragOperationsMask": 1}
        for step in ("dragEnter", "dragOver", "drop"):
            event = {"type": step, "x": 200, "y": 200, "data": data}
            self.devtools.send("Input.dispatchDragEvent", event)

    def close(self) -> None:
        self.page.context.close()

    def _hear(self, message: ConsoleMessage) -> None:
        self.console.append(message.text)
        is_games = not any(words in message.text for words in NOT_THE_GAMES)
        if message.type in ("error", "warning") and is_games:
            self.engine_errors.append(message.text)

    def _mouse(self, request: Mapping[str, Any], at: dict[str, float]) -> None:
        mouse, action, phase = self.page.mouse, request["action"], request["phase"]
        mouse.move(at["x"], at["y"])
        if action in WHEEL and phase == "down":
            mouse.wheel(0, WHEEL[action])
        elif action in BUTTONS and phase != "move":
            (mouse.down if phase == "down" else mouse.up)(button=BUTTONS[action])

    def _touch(self, request: Mapping[str, Any], at: dict[str, float]) -> None:
        finger, phase = request["finger"], request["phase"]
        self._fingers[finger] = {"id": finger, **at}
        points = [self._fingers.pop(finger)] if phase == "up" else list(self._fingers.values())
        kind = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[phase]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
