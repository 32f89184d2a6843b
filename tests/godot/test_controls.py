"""The real game under Xvfb, played with real keys and a real mouse."""

import numpy as np
import pytest

import ballorcs
from ballorcs_tools.screen import virtual_screen
from support.game import point_of, running_position
from support.positions import (
    SECOND,
    ground,
    held,
    hexes_of,
    ids_of,
    one,
    order_of,
    ring,
    sandbox,
    unit,
)


def test_selecting_and_ordering(play, screen):
    match = sandbox(ground(6))
    first, second = one(match, 0, "runner", (-4, 0)), one(match, 0, "slinger", (-3, -1))
    gatherer, foe = one(match, 0, "orcling", (-5, 2)), held(match, 1, "carrier", (1, 2))
    with play(match) as game:
        screen.click(game.at_unit(first))
        shown = game.shown()
        assert (shown.selected, shown.buttons["selected_runner"]["text"].strip()) == ([first], "1")
        with game.holding("shift"):
            screen.click(game.at_unit(gatherer))
        assert game.shown().selected == [first, gatherer]
        game.click_button("selected_orcling")
        assert game.shown().selected == [gatherer]
        screen.click(game.at_unit(foe))
        assert game.shown().selected == []

        screen.drag(game.at_hex(-1, -3), game.at_hex(-6, 1))
        assert game.shown().selected == [first, second]
        screen.click(game.at_hex(-1, -2), button=3)
        # No tick has run, so the sim knows nothing of it yet.
        shown = game.shown()
        assert (shown.marked_at_once, shown.sound, order_of(shown.match, first)) == (
            True,
            "order",
            "idle",
        )
        game.advance_until(lambda shown: hexes_of(shown.match, [first, second]) == [(-1, -2)] * 2)
        screen.key("h")
        assert order_of(game.advance(1).match, second) == "hold"
        screen.key("a")
        screen.click(game.at_hex(-4, 0))
        assert order_of(game.advance(1).match, second) == "attack_move"
        screen.key("s")
        assert order_of(game.advance(1).match, second) == "idle"

        screen.click(game.at_unit(foe), button=3)
        shown = game.advance(1)
        # The runner cannot fight, and goes along without complaint.
        assert [order_of(shown.match, id) for id in (second, first)] == ["attack", "attack_move"]
        assert "does not fight" not in shown.text


def test_shift_queues_and_a_right_click_on_a_plant_gathers_there(play, screen):
    match = sandbox(ground(6, nodes=[(-1, 0)]))
    worker, idler = one(match, 0, "orcling", (-4, 0)), one(match, 0, "orcling", (-4, 3))
    fighters = [one(match, 0, "skirmisher", at) for at in [(-2, -3), (0, -3)]]
    slinger = one(match, 0, "slinger", (2, -3))
    with play(match) as game:
        screen.click(game.at_unit(worker))
        screen.click(game.at_hex(-4, 1), button=3)
        with game.holding("shift"):
            # The top of the bush is over the hexes behind the node's.
            screen.click(game.at_point(-0.9, -1.0), button=3)
        game.advance_until(lambda shown: unit(shown.match, worker).hex == (-4, 1), ticks=2)
        game.advance_until(lambda shown: shown.match.nodes[0].gatherers == 1)

        screen.key("F1")
        shown = game.shown()
        assert shown.selected == [idler]
        assert shown.focus == pytest.approx(point_of(-4, 3), abs=0.5)
        screen.key("F2", "BackSpace")
        assert game.shown().selected == [*fighters, slinger]
        x, y = game.at_unit(fighters[0])
        screen.send("mousemove", round(x), round(y), "click", "--repeat", 2, "--delay", 20, 1)
        assert game.shown().selected == fighters

        for hex, flag in [((-2, 2), "rally"), ((-1, 0), "gatherer_rally")]:
            screen.key("g")
            screen.click(game.at_hex(*hex))
            assert getattr(game.advance(1).match.sides[0], flag) == hex


@pytest.mark.parametrize(("layout", "first_digit", "attack"), [("us", "1", "A"), ("fr", "&", "Q")])
def test_control_groups_on_qwerty_and_azerty(tmp_path, layout, first_digit, attack):
    match = sandbox(ground(12))
    near, far = one(match, 0, "runner", (-8, 0)), one(match, 0, "slinger", (9, 0))
    # X's numbers for the first two keys of the row of digits.
    one_key, two_key = "10", "11"
    with (
        virtual_screen(layout=layout) as screen,
        running_position(screen, tmp_path, match, stepped=True) as game,
    ):
        buttons = game.shown().buttons
        assert buttons["group_1"]["text"].split()[0] == first_digit
        assert buttons["attack_move"]["text"].split()[0] == attack
        screen.key("F2")
        game.click_button("selected_slinger")
        with game.holding("ctrl"):
            screen.key(one_key)
        screen.click(game.at_unit(near))
        with game.holding("ctrl"):
            screen.key(two_key)
        home = game.shown().focus
        screen.key(one_key)
        shown = game.shown()
        assert (shown.selected, shown.focus) == ([far], home)
        with game.holding("shift"):
            screen.key(two_key)
        assert game.shown().selected == [near, far]
        screen.key(one_key, one_key)
        assert game.shown().focus == pytest.approx(point_of(9, 0), abs=0.5)


def test_the_shop_shows_prices_and_gives_the_sims_reason(play, screen):
    offers = sandbox().shop(0).values()
    prices = {offer.role: offer.price for offer in offers if offer.reason != "wrong_tribe"}
    food = prices["skirmisher"] + prices["slinger"] + 6 * prices["orcling"]
    match = sandbox(ground(6, extra={"starting_food": food}))
    with play(match) as game:
        buttons = game.shown().buttons
        assert all(str(price) in buttons[role]["text"].split() for role, price in prices.items())
        with game.holding("shift"):
            game.click_button("orcling")
        game.click_button("skirmisher")
        screen.key("Tab", "b")
        shown = game.advance(3 * SECOND)
        bought = [match.roles[role] for role in shown.match.units.role]
        assert bought == ["orcling"] * 5 + ["skirmisher", "slinger"]
        assert f"\n{prices['orcling']}\n7\n0:03" in shown.text
        message = shown.match.shop(0)["slinger"].message
        assert shown.text.count(message) == 1
        screen.key("b")
        assert game.advance(1).text.count(message) == 2

        screen.point(game.at_button("slinger"))
        stats = match.stats(0)["slinger"]
        tooltip = game.until(lambda shown: shown.tooltip).tooltip
        assert f"Hits for {stats.attack} " in tooltip
        assert f"Deals {stats.against['bulwark']} % to a Bulwark" in tooltip
        assert "from a Skirmisher" in tooltip
        screen.key("Escape")
        assert "Paused" in game.shown().text


def test_tab_still_cycles_the_shop_after_any_button_has_been_clicked(play, screen):
    match = sandbox(ground(6), tribes=("amberkin", None))
    held(match, 0, "wall_warden", (-4, 0))
    cards = [role for role, offer in match.shop(0).items() if offer.reason != "wrong_tribe"]
    chosen = lambda shown: [shown.buttons[card]["pressed"] for card in cards].index(True)
    with play(match) as game:
        screen.key("F2")
        buttons = game.shown().buttons
        assert len(buttons) > 30
        for name, button in buttons.items():
            screen.click(button["at"])
            if name == "Menu":
                game.click_button("Resume")
            before = chosen(game.shown())
            screen.key("Tab")
            assert chosen(game.shown()) == (before + 1) % len(cards), name


def test_the_camera_pans_and_zooms(play, screen):
    with play(sandbox()) as game:
        start = game.shown()
        with game.holding("Right"):
            game.until(lambda shown: shown.corner[0] > start.corner[0] + 1)
        before = game.shown()
        screen.drag((640, 400), (640, 200), button=2)
        assert game.shown().corner[1] == pytest.approx(
            before.corner[1] + 200 * before.pixel[1], abs=0.05
        )
        screen.key("space")
        under_pointer = game.at_hex(-7, 2)
        screen.click(under_pointer, button=4)
        assert game.shown().pixel[0] < start.pixel[0]
        assert game.at_hex(-7, 2) == pytest.approx(under_pointer, abs=1)
        screen.key("minus", "BackSpace")
        assert game.shown().corner == pytest.approx(start.corner, abs=0.01)


def test_the_minimap_moves_the_camera_and_takes_orders_and_an_alert_leads_to_the_fight(
    play, screen
):
    match = sandbox(ground(12), fog=True)
    scout = one(match, 0, "bulwark", (-8, 0))
    held(match, 1, "slinger", (8, 2))
    with play(match) as game:
        screen.click(game.on_minimap(3, -6))
        assert game.shown().focus == pytest.approx(point_of(3, -6), abs=0.3)
        screen.key("BackSpace", "F2", "a")
        screen.click(game.on_minimap(-4, 4))
        orders = game.advance(1).match.orders
        assert (ballorcs.ORDERS[orders.order[0]], orders.goal_q[0], orders.goal_r[0]) == (
            "attack_move",
            -4,
            4,
        )
        screen.click(game.on_minimap(6, 2), button=3)
        shown = game.advance_until(lambda shown: "Alert" in shown.buttons, ticks=SECOND)
        assert "under attack" in shown.buttons["Alert"]["text"]
        screen.key("space")
        assert game.shown().focus == pytest.approx(point_of(*unit(shown.match, scout).hex), abs=1.5)


def test_the_clock_follows_the_game_speed(screen, tmp_path):
    with running_position(screen, tmp_path, sandbox(ground(4)), frame_seconds=1 / 16) as game:
        rates = []
        for key in ("bracketleft", "bracketright", "bracketright", "bracketright"):
            screen.key(key)
            first = game.shown()
            last = game.until(lambda shown, first=first: shown.frame >= first.frame + 20)
            speed = float(last.buttons["Speed"]["text"][1:])
            assert last.match.tick - first.match.tick == pytest.approx(
                speed * (last.frame - first.frame), abs=1
            )
            rates.append(speed)
    assert rates == [0.5, 1, 1.5, 2]


@pytest.mark.parametrize("radius", [12, 60])
def test_units_at_every_corner_of_the_map_are_drawn(play, screen, radius):
    match = sandbox(ground(radius, extra={"camps": [{"spawns": [[-2, 0]]}, {"spawns": [[2, 0]]}]}))
    corners = [at for at in ring(radius) if 0 in (*at, sum(at))]
    ids = [one(match, 1, "bulwark", at) for at in corners]
    assert len(ids) == 6

    def redness(id):
        x, y = map(round, game.at_unit(id))
        red, green, _ = np.asarray(game.picture(), int)[y - 8 : y + 14, x - 14 : x + 14].T
        return np.count_nonzero(red > green + 60)

    with play(match) as game:
        for id, at in zip(ids, corners, strict=True):
            screen.click(game.on_minimap(*at))
            assert redness(id) > 50, at
        assert game.shown().drawn == 1
        screen.key(*["minus"] * 20)
        screen.click(game.on_minimap(0, 0))
        assert game.shown().drawn == 6
        assert all(redness(id) > 3 for id in ids)


def test_the_sandbox_drops_in_thousands_and_sets_them_on_each_other(open_title, screen):
    with open_title() as game:
        game.click_button("Sandbox")
        first = game.shown().match
        assert min(len(ids_of(first, side)) for side in (0, 1)) >= 1000
        for button in ("Side", "Count", "Drop"):
            game.click_button(button)
        screen.click(game.at_hex(14, -10))
        assert len(ids_of(game.shown().match, 1)) == len(ids_of(first, 1)) + 5000
        game.click_button("Charge!")
        shown = game.advance_until(lambda shown: shown.match.sides[0].losses > 50, ticks=4 * SECOND)
        # However many are hit, the particles and the voices are bounded.
        assert 20 < shown.particles <= 1024
        assert 1 < len(shown.volumes) <= 13
        game.click_button("Clear the field")
        assert len(game.shown().match.units) == 0


def test_scripts_read_no_key_or_button_but_through_the_input_map():
    for script in (ballorcs.locations.GODOT_PROJECT).rglob("*.gd"):
        for direct in (
            "KEY_",
            "MOUSE_BUTTON_",
            "is_key_pressed",
            "is_physical_key",
            "button_index",
        ):
            # The puppet makes events, and reads none.
            assert script.name == "puppet.gd" or direct not in script.read_text(), script
