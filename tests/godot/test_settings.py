import json

import numpy as np
import pytest

from support.game import write_settings
from support.positions import ground, held, order_of, sandbox


def position():
    match = sandbox(ground(6, water=[(-1, 2)]))
    return match, held(match, 0, "runner", (-4, 0)), held(match, 1, "bulwark", (1, 0))


def test_settings_and_keys_take_effect_show_conflicts_and_persist(play, screen):
    match, runner, foe = position()
    with play(match) as game:
        screen.key("Escape")
        game.click_button("Settings")
        x, y = game.at_button("Music")
        screen.click((x - 60, y))
        volume = game.shown().volumes[-1]
        assert 0 < volume < 0.4
        for button in ("Colour-blind palette", "Keys", "stop"):
            game.click_button(button)
        screen.key("h")
        text = game.shown().text
        assert ("Clashes with Hold" in text, "Clashes with Stop" in text) == (True, True)
        game.click_button("stop")
        screen.key("semicolon")
        assert "Clashes" not in game.shown().text
        screen.key("Escape")
        game.click_button("UI scale after")
        assert game.shown().scale == 1.25
    with play(match) as game:
        shown = game.shown()
        assert (shown.scale, shown.volumes[-1]) == (1.25, pytest.approx(volume))
        assert shown.buttons["stop"]["text"].split()[0] == ";"
        screen.key("F2", "s")
        assert order_of(game.advance(1).match, runner) == "hold"
        screen.key("semicolon")
        assert order_of(game.advance(1).match, runner) == "idle"
        x, y = map(round, game.at_unit(foe))
        red, green, blue = np.asarray(game.picture(), int)[y - 10 : y + 20, x - 25 : x + 25].T
        assert np.count_nonzero((red > green + 50) & (green > blue + 70)) > 100
        screen.key("F11")
        game.shown()
        assert json.loads((game.folder / "ballorcs" / "settings.json").read_text())["fullscreen"]


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_stills_the_orcs_the_grass_and_the_water(play, tmp_path, reduced):
    write_settings(tmp_path, {"reduced_motion": reduced})
    with play(position()[0]) as game:
        game.advance(16)
        first = np.asarray(game.picture())
        game.advance(5)
        assert np.array_equal(first, np.asarray(game.picture())) is reduced


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b'{\n"music": 0.1,\n"ui_scale', "line 3: Unterminated"),
        (b"\0" * 100, "line 1"),
        (b" " * 70_000, "larger than the limit"),
        (
            b'{"ui_scale": 40, "musik": 1, "keys": {"stop": "Nokey", "hold": "J"}}',
            "ui_scale: must be a number from 0.75 to 2; musik: there is no such setting; keys.stop",
        ),
    ],
    ids=["truncated", "zeroed", "huge", "wrong"],
)
def test_a_damaged_settings_file_gives_a_message_and_is_kept(open_title, tmp_path, contents, cause):
    path = write_settings(tmp_path, contents)
    with open_title() as game:
        assert f"{path}: {cause}" in game.shown().text
        assert path.read_bytes() == contents
        for button in ("OK", "Settings", "Reduced motion"):
            game.click_button(button)
        game.shown()
    assert path.with_name("damaged-settings.json").read_bytes() == contents
    stored = json.loads(path.read_text())
    assert (stored["reduced_motion"], stored["ui_scale"]) == (True, 1)
    assert stored["keys"] == ({"hold": "J"} if b"hold" in contents else {})


def test_settings_as_an_editor_or_a_later_version_saves_them(play, screen, tmp_path):
    text = (
        '\ufeff{\r\n"format": 2, " UI_Scale ": 1.5, "keys": {"Stop": " f3 "}, "new": [1]\r\n}\r\n'
    )
    path = write_settings(tmp_path, text.encode())
    with play(position()[0]) as game:
        shown = game.shown()
        assert (shown.scale, shown.buttons["stop"]["text"].split()[0]) == (1.5, "F3")
        screen.key("F11")
        game.shown()
    assert json.loads(path.read_text())["new"] == [1]
