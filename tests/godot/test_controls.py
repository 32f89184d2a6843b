"""The real game under Xvfb, played with real keys and a real mouse."""

import json
import time
from functools import partial

import pytest

import ballorcs
from support.game import running_game, running_position
from support.positions import SECOND, ground, held, hexes_of, one, order_of, sandbox


@pytest.fixture
def play(screen, tmp_path):
    return partial(running_position, screen, tmp_path)


def test_selecting_and_ordering(play, screen):
    match = sandbox(ground(6))
    first, second = one(match, 0, "runner", (-4, 0)), one(match, 0, "slinger", (-3, -1))
    gatherer, foe = one(match, 0, "orcling", (-5, 2)), held(match, 1, "carrier", (3, 0))
    with play(match, speed=2) as game:
        screen.click(game.at_unit(first))
        game.until(lambda shown: shown.selected == [first] and "1 Runner" in shown.text)
        screen.send("keydown", "shift")
        screen.click(game.at_unit(gatherer))
        screen.send("keyup", "shift")
        game.until(lambda shown: shown.selected == [first, gatherer])
        screen.click(game.at_unit(foe))
        game.until(lambda shown: shown.selected == [])
        screen.drag(game.at_hex(-1, -3), game.at_hex(-6, 1))
        game.until(lambda shown: shown.selected == [first, second])

        screen.click(game.at_hex(-1, -2), button=3)
        game.until(lambda shown: hexes_of(shown.match, [first, second]) == [(-1, -2)] * 2)
        screen.key("h")
        game.until(lambda shown: order_of(shown.match, second) == "hold")
        screen.key("a")
        screen.click(game.at_hex(-4, 0))
        game.until(lambda shown: order_of(shown.match, second) == "attack_move")
        screen.key("s")
        game.until(lambda shown: order_of(shown.match, second) == "idle")
        screen.click(game.at_unit(foe), button=3)
        shown = game.until(lambda shown: order_of(shown.match, second) == "attack")
        # The runner's refusal is no news, since the slinger accepted.
        assert "does not fight" not in shown.text
        screen.key("g")
        screen.click(game.at_hex(-2, 2))
        game.until(lambda shown: shown.match.sides[0].rally == (-2, 2))


def test_the_shop_shows_prices_and_gives_the_sims_reason(play, screen):
    offers = sandbox().shop(0).values()
    prices = {offer.role: offer.price for offer in offers if offer.reason != "wrong_tribe"}
    food = prices["skirmisher"] + prices["slinger"] + prices["orcling"]
    match = sandbox(ground(6, extra={"starting_food": food}))
    with play(match) as game:
        buttons = game.shown().buttons
        assert all(str(price) in buttons[role]["text"].split() for role, price in prices.items())
        game.click_button("skirmisher")
        screen.key("Tab", "b")
        shown = game.until(lambda shown: len(shown.match.units) == 2)
        assert [match.roles[role] for role in shown.match.units.role] == ["skirmisher", "slinger"]
        assert f"Food {prices['orcling']}" in shown.text
        message = shown.match.shop(0)["slinger"].message
        assert shown.text.count(message) == 1
        screen.key("b")
        game.until(lambda shown: shown.text.count(message) == 2)


def test_the_camera_pans_and_zooms(play, screen):
    with play(sandbox()) as game:
        start = game.shown()
        screen.send("keydown", "Right")
        game.until(lambda shown: shown.corner[0] > start.corner[0] + 1)
        screen.send("keyup", "Right")
        before = game.frames()
        screen.drag((640, 400), (640, 200), button=2)
        game.until(
            lambda shown: (
                shown.corner[1] == pytest.approx(before.corner[1] + 200 * before.pixel[1], abs=0.05)
            )
        )
        under_pointer = game.at_hex(-4, 2)
        screen.click(under_pointer, button=4)
        game.until(lambda shown: shown.pixel[0] < start.pixel[0])
        assert game.at_hex(-4, 2) == pytest.approx(under_pointer, abs=1)
        screen.key("minus", "space")
        game.until(lambda shown: shown.corner == pytest.approx(start.corner, abs=0.01))


def test_the_pause_menu_stops_the_ticks_and_can_save_load_and_resign(screen, tmp_path):
    setup = json.dumps({"seed": "1", "bots": [None, "greedy"]})
    with running_game(screen, tmp_path, setup=setup) as game:
        screen.key("Escape")
        paused = game.until(lambda shown: "Paused" in shown.text).match
        screen.key("b")
        time.sleep(0.5)
        assert game.frames().match.snapshot() == paused.snapshot()
        game.click_button("Save")
        game.until(lambda shown: "Saved" in shown.text)
        assert ballorcs.Match.load(tmp_path / "ballorcs" / "quick.save").hash == paused.hash
        game.click_button("Resume")
        later = game.until(lambda shown: shown.match.tick > paused.tick + 2 * SECOND).match
        screen.key("F9")
        game.until(lambda shown: shown.match.tick < later.tick)

        (tmp_path / "ballorcs" / "quick.save").write_bytes(paused.snapshot()[:999])
        screen.key("F9")
        game.until(lambda shown: "quick.save: the save is truncated" in shown.text)
        screen.key("Escape")
        game.click_button("Resign")
        shown = game.until(lambda shown: "Defeat" in shown.text)
        assert (shown.match.result.winner, shown.match.result.outcome) == (1, "resignation")
        game.click_button("Quit")
        assert game.process.wait(30) == 0


def test_scripts_read_no_key_or_button_but_through_the_input_map():
    for script in (ballorcs.locations.GODOT_PROJECT).rglob("*.gd"):
        for direct in (
            "KEY_",
            "MOUSE_BUTTON_",
            "is_key_pressed",
            "is_physical_key",
            "button_index",
        ):
            assert direct not in script.read_text(), script
