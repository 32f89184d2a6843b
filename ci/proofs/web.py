"""The web export, from a loopback server."""

import json
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser

import ballorcs
from ballorcs import Game
from ballorcs.engine.process import REPORT_PREFIX
from proofs import own_orcs, record, require, require_same, screenshot, soak
from proofs.browser import Tab, chromium, static_host

DESKTOP = {"viewport": {"width": 1024, "height": 680}, "has_touch": True}
PHONE = {
    "viewport": {"width": 844, "height": 390},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
    "user_agent": "Mozilla/5.0 (Linux; Android 15) Chrome/140 Mobile",
}
STEPPED = {"link": "stepped"}
SOAK_TICKS = 4000
# Half as many pixels each way, since they are drawn without a GPU.
SMALL = {"viewport": {"width": 640, "height": 360}, "device_scale_factor": 0.5, "has_touch": True}
STORING_FRAMES = 40


def play(folder: Path) -> None:
    with static_host(folder) as address, chromium() as browser:
        load_slowly(browser, address)
        for device, scenes in (
            (DESKTOP, (by_mouse, keep_a_save, watch_a_replay)),
            (PHONE, (by_touch,)),
        ):
            tab = Tab(browser, STEPPED, **device)
            tab.page.goto(address)
            for scene in scenes:
                scene(tab)
            require(not tab.engine_errors, f"the console is clean {tab.engine_errors[:3] or ''}")
            tab.close()
        tab = Tab(
            browser,
            STEPPED | {"map": "ranked_mirror_25", "setup": '{"bots": [null, "greedy"]}'},
            **SMALL,
        )
        tab.page.goto(address)
        with tab.game() as game:
            soak(game, SOAK_TICKS)


def load_slowly(browser: Browser, address: str) -> None:
    """As a player gets it: with no link, and in real time."""
    tab = Tab(browser, {}, **DESKTOP)
    line = {"offline": False, "latency": 0, "downloadThroughput": 6e6, "uploadThroughput": -1}
    tab.devtools.send("Network.enable")
    tab.devtools.send("Network.emulateNetworkConditions", line)
    tab.page.goto(address)
    bar = tab.page.evaluate_handle("document.querySelector('progress')")
    tab.page.wait_for_function(
        "bar => bar.position > 0.4 && bar.position < 0.9", arg=bar, polling=50
    )
    tab.page.screenshot(path=screenshot("web-loading"))
    tab.page.wait_for_selector("#loading", state="detached")
    require(bar.evaluate("bar => bar.position") == 1, "the loading bar fills as the bytes arrive")
    is_plain = tab.page.evaluate("!crossOriginIsolated && !window.ballorcsAsk")
    tab.page.screenshot(path=screenshot("web-title"))
    require(
        is_plain and not tab.engine_errors,
        f"it boots with no threads and no link {tab.engine_errors or ''}",
    )
    tab.page.route("**/*.side.wasm", lambda route: route.fulfill(status=404))
    tab.page.reload()
    tab.page.get_by_text("could not start").wait_for()
    require("side.wasm" in tab.page.get_by_role("status").inner_text(), "a missing file is named")
    tab.close()


def by_mouse(tab: Tab) -> None:
    game = tab.game()
    _start_and_buy(game, game.click)
    width, height = game.screen.size
    game.drag((0.2 * width, 0.15 * height), (0.78 * width, 0.8 * height))
    _march(game, lambda at: game.click(at, "order"), "a box and a right click")
    game.advance(600)
    tab.page.screenshot(path=screenshot("web"))


def by_touch(tab: Tab) -> None:
    game = tab.game()
    _start_and_buy(game, game.tap)
    least = min(min(button.size) for button in game.screen.buttons.values())
    require(least >= 2 * 44, f"the smallest button is {least / 2:.0f} dp")
    game.tap("select_army")
    _march(game, game.tap, "taps")
    tab.page.screenshot(path=screenshot("web-phone"))


def keep_a_save(tab: Tab) -> None:
    game = tab.game()
    tab.page.keyboard.press("Escape")
    _until(game, "pause")
    game.click("Save")
    saved = game.match.hash
    game = _reloaded(tab)
    game.click("Continue")
    require(game.match.hash == saved, f"a save is kept over a reload {saved}")
    game.press("pause")
    game.click("Load")
    with tab.page.expect_download() as download:
        game.click("Download")
    require(ballorcs.Match.load(download.value.path()).hash == saved, "Python loads its download")
    while "Delete" in game.screen.buttons:
        game.click("Delete")
        game.click("Delete it")
    require("Continue" not in _reloaded(tab).screen.buttons, "a deleted save stays deleted")


def watch_a_replay(tab: Tab) -> None:
    game = tab.game()
    match = record(file := screenshot("web").with_suffix(".replay"))
    tab.drop(file)
    _until(game, "replay")
    game.advance(match.tick)
    (report,) = (line for line in tab.console if line.startswith(REPORT_PREFIX))
    require_same(json.loads(report.removeprefix(REPORT_PREFIX)), match, "web: a dropped replay")


def _start_and_buy(game: Game, press: Callable[[str], None]) -> None:
    press("Skirmish")
    press("Start")
    before = own_orcs(game)
    press("slinger")
    game.advance(160)
    require(own_orcs(game) > before, f"a {press.__name__} buys an orc")


def _march(game: Game, order: Callable[[tuple[float, float]], None], how: str) -> None:
    screen = game.screen
    order((0.6 * screen.size[0], 0.35 * screen.size[1]))
    game.advance(32)
    ballorcs.Replay(played := game.replay()).run()
    marches = [each for each in ballorcs.Replay(played).commands if each.side == 0 and each.units]
    is_obeyed = marches and set(marches[-1].units) == set(screen.selected)
    require(is_obeyed, f"{how} give an order, and Python agrees with the recording")


def _until(game: Game, page: str) -> None:
    if not any(game.screen.page == page for _ in range(50)):
        require(False, f"the {page} page opens, and not {game.screen.page}: {game.screen.text}")


def _reloaded(tab: Tab) -> Game:
    # The engine writes to the browser's store a moment after it has written a file.
    tab.game().wait(STORING_FRAMES)
    tab.page.reload()
    return tab.game()
