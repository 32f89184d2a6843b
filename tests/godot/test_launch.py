"""ballorcs.launch: Python in charge of the real game."""

import io
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time

import psutil
import pytest
from PIL import Image

import ballorcs
from ballorcs import locations
from ballorcs.engine import EngineError, game_command
from support.positions import SECOND, hexes_of, ids_of


def test_actions_clicks_and_touches_play_the_match_that_python_would():
    with ballorcs.launch(map="ranked_mirror_25", seed=7, headless=True) as game:
        game.wait(100)
        assert game.match.tick == 0
        game.press("shop_next")
        game.press("shop_buy")
        game.tap("orcling")
        assert game.advance(4 * SECOND) == 4 * SECOND
        fighters, screen = ids_of(game.match, 0, "skirmisher"), game.screen
        game.drag(screen.at_hex((-3, -1.5)), screen.at_hex((-9, 2)))
        assert game.screen.selected == tuple(fighters)
        game.click(screen.at_hex((-7, 2)), "order")
        game.advance(4 * SECOND)
        played, recording = game.match, game.replay()
        assert game.errors == []
    twin = ballorcs.Match(seed=7, bots=(None, "greedy"))
    twin.buy(0, "skirmisher")
    twin.buy(0, "orcling")
    twin.step(4 * SECOND)
    twin.move(0, fighters, (-7, 2))
    twin.step(4 * SECOND)
    assert (isinstance(played, ballorcs.Match), played.hash) == (True, twin.hash)
    assert hexes_of(played, fighters) == [(-7, 2)] * 3
    assert ballorcs.Replay(recording).last_tick == twin.tick


def test_a_window_gives_screenshots_and_menus_stop_the_ticks(screen, tmp_path):
    with ballorcs.launch(environment=screen.environment, size=(960, 600), draw=False) as game:
        field = Image.open(io.BytesIO(game.screenshot())).convert("RGB")
        red, green, blue = field.getpixel((480, 420))
        assert (field.size, green > max(red, blue)) == ((960, 600), True)
        game.click("Menu")
        assert (game.screen.page, game.advance(10)) == ("pause", 0)
        game.screenshot(tmp_path / "paused.png")
    assert Image.open(tmp_path / "paused.png").convert("RGB") != field


def test_mistakes_are_clear_errors_and_the_game_goes_on():
    with pytest.raises(ballorcs.Error, match="did you mean 'long_war'"):
        ballorcs.launch("long_wor", headless=True)
    with pytest.raises(ballorcs.Error, match="no display"):
        ballorcs.launch(environment={})
    with pytest.raises(EngineError, match="No such file"):
        ballorcs.launch(headless=True, program="/no/such/game")
    with ballorcs.launch(headless=True) as game:
        for mistake, cause in [
            (lambda: game.press("shop_bye"), "no action 'shop_bye'"),
            (lambda: game.click("Start"), "no button 'Start'"),
            (lambda: game.click((1, 2), "stop"), "not bound to a mouse button"),
            (lambda: game.click((1, float("nan"))), "two numbers"),
            (lambda: game.advance(-1), "ticks"),
            (lambda: game.match.step(), "game.advance"),
            (lambda: game.match.buy(3, "orcling"), "side must be"),
            (game.screenshot, "draws nothing"),
        ]:
            with pytest.raises(ballorcs.Error, match=cause):
                mistake()
        ahead = game.match.copy()
        ahead.resign(0)
        assert (ahead.run().winner, game.advance(5), game.match.result) == (1, 5, None)
    with pytest.raises(EngineError, match="closed"):
        game.press("stop")


def test_the_documented_bot_takes_a_side_against_a_person(screen, tmp_path):
    example = re.search(
        r"```py\n(.*?)```", (locations.ROOT / "docs" / "bots.md").read_text(), re.DOTALL
    )
    names = {"__name__": "example"}
    exec(example[1], names)
    environment = screen.environment | {"XDG_DATA_HOME": str(tmp_path)}
    with ballorcs.launch(
        bots=(None, None), realtime=True, environment=environment, draw=False
    ) as game:
        names["decide"](game.match)
        screen.point((640, 300))
        screen.key("Tab", "b")
        deadline = time.monotonic() + 60
        while not all(side.bought for side in game.match.sides):
            assert time.monotonic() < deadline
        assert [set(side.bought) for side in game.match.sides] == [{"skirmisher"}, {"orcling"}]
    with ballorcs.launch(bots=(None, None), headless=True) as game:
        while game.advance(4 * SECOND):
            names["decide"](game.match)
        assert (game.match.result.winner, game.match.result.outcome) == (1, "elimination")


@pytest.mark.parametrize(
    ("fate", "cause"), [(signal.SIGKILL, "has ended"), (signal.SIGSTOP, "did not answer")]
)
def test_a_dead_or_hung_game_raises_and_leaves_no_process(fate, cause):
    with ballorcs.launch(headless=True) as game:
        game.timeout = 1
        os.kill(game.pid, fate)
        with pytest.raises(EngineError, match=cause):
            game.advance(1)
        assert not psutil.pid_exists(game.pid)


def test_the_game_does_not_outlive_a_python_that_is_killed():
    code = "import ballorcs; g = ballorcs.launch(headless=True); print(g.pid, flush=True); input()"
    with subprocess.Popen(
        [sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as python:
        game = psutil.Process(int(python.stdout.readline()))
        python.kill()
    deadline = time.monotonic() + 30
    with pytest.raises(psutil.NoSuchProcess):
        while game.status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline
            time.sleep(0.05)
        raise psutil.NoSuchProcess(game.pid)


def test_an_error_leaves_the_player_a_report_with_the_replay(faulty_game, screen, tmp_path):
    environment = screen.environment | {"XDG_DATA_HOME": str(tmp_path)}
    with ballorcs.launch(
        program=faulty_game, realtime=True, environment=environment, draw=False
    ) as game:
        game.advance(SECOND)
        game.press("hold")
        assert not (tmp_path / "ballorcs" / "reports").exists()
        for _ in range(3):
            game.click("carrier")
        assert "a planted fault" in game.errors[0]
    replay, text = sorted((tmp_path / "ballorcs" / "reports").iterdir())
    assert re.search(r"ranked_mirror_25.*a planted fault.*shop\.gd", text.read_text(), re.DOTALL)
    assert ballorcs.Replay.load(replay).last_tick >= SECOND


def test_an_exported_pack_is_played_to_the_same_hash(tmp_path):
    engine, _, project = game_command({})[:3]
    copy, shipped = shutil.copytree(project, tmp_path / "project"), tmp_path / "shipped"
    preset = {
        "name": "Linux",
        "platform": "Linux",
        "export_filter": "all_resources",
        "runnable": True,
    }
    preset |= {"include_filter": "", "exclude_filter": ""}
    lines = [f"{key}={json.dumps(value)}" for key, value in preset.items()]
    (copy / "export_presets.cfg").write_text(
        "\n".join(["[preset.0]", *lines, "[preset.0.options]"])
    )
    shutil.copytree(copy / "bin", shipped / "bin")
    homes = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CONFIG", "DATA", "CACHE")}
    export = [engine, "--headless", "--path", copy, "--export-pack", "Linux", shipped / "game.pck"]
    subprocess.run(export, env=os.environ | homes, check=True, capture_output=True, timeout=120)
    shutil.rmtree(copy)
    program = [engine, "--path", str(shipped), "--main-pack", str(shipped / "game.pck")]
    with ballorcs.launch(seed=7, headless=True, program=program) as game:
        game.press("shop_buy")
        game.advance(600)
        twin = ballorcs.Match(seed=7, bots=(None, "greedy"))
        twin.buy(0, "orcling")
        twin.step(600)
        assert (game.match.hash, game.errors) == (twin.hash, [])
