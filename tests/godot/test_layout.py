import pytest

from ballorcs_tools.screen import virtual_screen
from support import tour
from support.game import PHONE, running_game, write_settings

DP = 160
SCREENS = {
    "1280x720": ((1280, 720), {}, 1),
    "1920x1080": ((1920, 1080), {}, 1),
    "2560x1080": ((2560, 1080), {}, 1),
    "1024x768": ((1024, 768), {}, 1),
    "phone": ((2400, 1080), PHONE, 1),
    "small phone": ((1280, 720), {"dpi": 320}, 1),
    "1280x720 at 150 %": ((1280, 720), {}, 1.5),
}


@pytest.mark.parametrize("name", SCREENS)
def test_no_screen_has_an_overlap_clipped_text_or_a_small_target(tmp_path, name):
    size, phone, ui_scale = SCREENS[name]
    tour.prepare(tmp_path)
    write_settings(tmp_path, {"ui_scale": ui_scale})
    with (
        virtual_screen(*size) as screen,
        running_game(screen, tmp_path, stepped=True, phone=phone) as game,
    ):
        faults = {}
        for page in tour.screens(game, game.tap_button if phone else game.click_button):
            faults[page] = game.ask("audit")
            for button in game.shown().buttons.values() if phone else ():
                assert min(button["size"]) >= 48 * phone["dpi"] / DP - 0.01
                assert (
                    button["at"][0] - button["size"][0] / 2 >= phone.get("safe_area", [0])[0]
                    or not button["whole"]
                )
    assert {page: found for page, found in faults.items() if found} == {}


def test_the_audit_notices_clipped_text(open_title, data):
    data.set("maps/ranked_mirror_25.json", "title", "W" * 39)
    with open_title(data=str(data.path)) as game:
        game.click_button("Skirmish")
        assert game.ask("audit") == ["clipped: " + "W" * 39]
