"""The real game on a phone's screen, played with touch events alone."""

import numpy as np
import pytest

import ballorcs
from support.game import HOLD_SECONDS
from support.positions import SECOND, contest, ground, held, one, order_of, sandbox, unit


def test_a_drag_pans_and_a_pinch_zooms_and_neither_gives_an_order(play_on_phone):
    match = sandbox(ground(12))
    runner = one(match, 0, "runner", (-8, 0))
    with play_on_phone(match) as game:
        game.tap(game.at_unit(runner))
        game.swipe(game.at_hex(-6, 1), (700, 400))
        assert game.at_hex(-6, 1) == pytest.approx((700, 400), abs=1)

        before, middle = game.shown(), game.at_hex(-4, 1)
        at = lambda away: (middle[0] + away, middle[1])
        game.touch("down", at(-100), 0)
        game.touch("down", at(100), 1)
        for finger, away in enumerate((-150, 150)):
            game.touch("move", at(away), finger)
        for finger, away in enumerate((-150, 150)):
            game.touch("up", at(away), finger)
        shown = game.advance(1)
        assert shown.pixel[0] == pytest.approx(before.pixel[0] / 1.5, rel=0.01)
        assert game.at_hex(-4, 1) == pytest.approx(middle, abs=2)
        assert (shown.selected, order_of(shown.match, runner)) == ([runner], "idle")


def test_selecting_ordering_queueing_groups_and_abilities(play_on_phone):
    match = sandbox(ground(6))
    slingers = [one(match, 0, "slinger", at) for at in [(-4, 0), (-3, -1)]]
    runner, foe = one(match, 0, "runner", (-5, 2)), held(match, 1, "carrier", (1, 0))
    with play_on_phone(match) as game:
        at = game.at_unit(slingers[0])
        game.tap(at)
        game.tap(at)
        assert game.shown().selected == slingers
        game.tap_button("group_1")
        game.tap_button("deselect")
        assert game.shown().selected == []
        game.swipe(game.at_hex(-2, -2), game.at_hex(-7, 2.4), hold=HOLD_SECONDS)
        assert game.shown().selected == [*slingers, runner]
        game.tap(game.at_unit(runner))
        game.tap_button("group_2")
        game.tap_button("group_1")
        assert game.shown().selected == slingers
        game.tap_button("group_2", HOLD_SECONDS)
        assert "2" in game.shown().buttons["group_2"]["text"].splitlines()

        game.tap(game.at_hex(-3, 1))
        game.tap_button("add_modifier")
        game.tap(game.at_hex(-2, -1))
        game.tap_button("add_modifier")
        for stop in [(-3, 1), (-2, -1)]:
            game.advance_until(
                lambda shown, stop=stop: unit(shown.match, slingers[0]).hex == stop, 2
            )

        # A finger that is aiming drags the target about, and casts where it is lifted.
        game.tap_button("volley")
        game.touch("down", game.at_hex(1, 2))
        assert "out of range" in game.shown().captions
        game.touch("move", game.at_hex(1, 0))
        game.touch("up", game.at_hex(1, 0))
        assert dict(game.advance(1).match.sides[0].casts) == {"volley": 2}
        game.tap_button("volley", HOLD_SECONDS)
        assert np.count_nonzero(game.advance(1).match.state()["units.autocast"]) == 2

        game.tap_button("attack_move")
        game.tap(game.at_hex(-4, 0))
        assert order_of(game.advance(1).match, slingers[0]) == "attack_move"
        game.tap(game.at_unit(foe))
        assert order_of(game.advance(1).match, slingers[0]) == "attack"


def test_one_tap_buys_one_unit_and_does_not_reach_the_field(play_on_phone):
    match = sandbox(ground(12))
    runner = one(match, 0, "runner", (-8, 0))
    with play_on_phone(match) as game:
        game.tap_button("select_army")
        for count, role in enumerate(["orcling", "orcling", "bulwark"], 1):
            game.tap_button(role)
            assert sum(game.advance(SECOND).match.sides[0].bought.values()) == count
        for button in ("Speed", "group_3", "Minimap"):
            game.tap_button(button)
        shown = game.advance(1)
        assert (shown.buttons["Speed"]["text"][1:], order_of(shown.match, runner)) == (
            "1.5",
            "idle",
        )


def test_the_back_button_and_going_to_the_background(play_on_phone):
    with play_on_phone(contest(6, starting_food=100)) as game:
        game.advance(SECOND)
        for expected in (True, False):
            game.ask("notify", "NOTIFICATION_WM_GO_BACK_REQUEST")
            assert ("Paused" in game.shown().text) is expected
        assert game.files("save") == []
        game.ask("notify", "NOTIFICATION_APPLICATION_PAUSED")
        shown = game.advance(SECOND)
        assert ("Paused" in shown.text, shown.match.tick) == (True, SECOND)
        (autosave,) = game.files("save")
        assert ballorcs.Match.load(autosave).hash == shown.match.hash

        game.tap_button("Settings")
        game.tap_button("Keys")
        last = "group_9"
        assert not game.shown().buttons[last]["whole"]
        for _ in range(12):
            game.swipe((1200, 950), (1200, 300))
        assert game.until(lambda shown: shown.buttons[last]["whole"]).buttons["stop"]["text"] == "S"
        for title in ("Settings", "Paused"):
            game.ask("notify", "NOTIFICATION_WM_GO_BACK_REQUEST")
            assert game.shown().text.split()[0] == title
