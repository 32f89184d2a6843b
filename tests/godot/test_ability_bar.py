"""Casting in the real game, by key and by click."""

import numpy as np

import ballorcs
from ballorcs import Status
from support.game import write_settings
from support.positions import ABILITIES, SECOND, ground, held, hp, one, sandbox, unit


def casts(shown):
    return dict(shown.match.sides[0].casts)


def test_casting_by_key_and_click_with_one_unit_or_all_and_autocast(play, screen):
    match = sandbox(ground(6))
    held(match, 0, "slinger", (-4, 0), 3)
    held(match, 0, "skirmisher", (-4, 2), 2)
    foe = held(match, 1, "carrier", (0, 0))
    with play(match) as game:
        screen.key("F2")
        shown = game.advance_until(lambda shown: "3/3" in shown.buttons["volley"]["text"])
        assert shown.buttons["surge"]["text"].split() == ["Q", "5/5"]

        screen.key("ctrl+t")
        screen.point(game.at_hex(3, 0))
        game.advance_until(lambda shown: "out of range" in shown.captions)
        screen.point(game.at_hex(0, 0))
        game.advance_until(lambda shown: "out of range" not in shown.captions)
        screen.click(game.at_hex(0, 0))
        shown = game.advance_until(lambda shown: casts(shown) == {"volley": 1})
        assert hp(shown.match, foe) == match.stats(1)["carrier"].hp - ABILITIES.volley.damage
        assert "2/3" in shown.buttons["volley"]["text"]

        game.click_button("volley")
        screen.click(game.at_hex(0, 0))
        shown = game.advance_until(lambda shown: casts(shown) == {"volley": 3})
        _, share, wait = shown.buttons["volley"]["text"].split()
        assert (share, 0 < int(wait) <= ABILITIES.volley.cooldown // SECOND) == ("0/3", True)
        # Not having an ability looks different from waiting for it.
        assert shown.buttons["brace"]["text"].split() == ["Y"]
        assert shown.buttons["brace"]["opacity"] < 0.5 < shown.buttons["volley"]["opacity"]
        screen.key("t")
        game.advance_until(lambda shown: "not ready yet" in shown.text)

        screen.key("q")
        game.advance_until(
            lambda shown: (shown.match.conditions.statuses == Status.HASTE).sum() == 5
        )
        autocasters = lambda shown: np.count_nonzero(shown.match.state()["units.autocast"])
        game.click_button("frenzy", button=3)
        game.advance_until(lambda shown: autocasters(shown) == 2)
        screen.key("alt+r")
        game.advance_until(lambda shown: autocasters(shown) == 0)


def test_redeem_shows_its_price_and_a_converts_abilities_join_the_bar(play, screen):
    match = sandbox(ground(6), tribes=("rootkin", None))
    held(match, 0, "runner", (-4, 0))
    body = one(match, ballorcs.HOLLOW, "wall_warden", (-1, 0))
    with play(match) as game:
        assert "overgrow" in game.shown().buttons
        screen.key("F2", "z")
        screen.point(game.at_unit(body))
        game.advance_until(lambda shown: f"{shown.match.redeem_price(body)} food" in shown.captions)
        screen.key("Escape")
        shown = game.advance_until(lambda shown: " food" not in shown.captions)
        assert "Paused" not in shown.text
        assert "amberize" not in shown.buttons
        screen.key("z")
        screen.click(game.at_unit(body))
        game.advance_until(lambda shown: unit(shown.match, body).side == 0)
        screen.key("F2")
        game.advance_until(lambda shown: {"amberize", "barricade"} <= set(shown.buttons))


def test_the_key_that_is_shown_comes_from_the_binding(play, screen, tmp_path):
    match = sandbox(ground(6))
    held(match, 0, "runner", (-4, 0))
    write_settings(tmp_path, {"keys": {"ability_1": "K"}})
    with play(match) as game:
        assert game.shown().buttons["surge"]["text"].split() == ["K"]
        screen.key("F2", "q")
        assert casts(game.advance(8)) == {}
        screen.key("k")
        game.advance_until(lambda shown: casts(shown) == {"surge": 1})


def test_the_fog_is_drawn_softly_and_hides_what_is_in_it(play, screen):
    match = sandbox(ground(8), fog=True)
    held(match, 0, "orcling", (-7, 0))
    held(match, 1, "bulwark", (1, 1), 4)
    with play(match) as game:
        screen.click(game.on_minimap(-2, 0))
        picture = np.asarray(game.picture(), int)
        (left, y), (right, _) = game.at_hex(-4, 0), game.at_hex(1, 0)
        x, foe_y = game.at_hex(1, 1)
    greens = np.median(picture[int(y) - 6 : int(y) + 6, int(left) : int(right), 1], axis=0)
    clear, fogged = greens[:40].mean(), greens[-40:].mean()
    assert clear > 1.4 * fogged
    assert ((greens < clear - 15) & (greens > fogged + 15)).sum() > 15
    assert picture[int(foe_y) - 50 : int(foe_y) + 20, int(x) - 40 : int(x) + 40, 0].max() < 120
