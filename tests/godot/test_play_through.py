"""From the title screen through the tutorial, and through a won match, by input events alone.

The pictures that they take are left in out/screenshots.
"""

import itertools
from contextlib import contextmanager

import pytest

import ballorcs
from ballorcs import locations
from support.game import HOLD_SECONDS, PHONE, point_of, running_game
from support.positions import MINUTE, SECOND, hexes_of, ids_of

PICTURES = locations.ROOT / "out" / "screenshots"
PICTURES.mkdir(parents=True, exist_ok=True)


class MouseAndKeys:
    def __init__(self, game):
        self.game, self.screen = game, game.screen
        self.press, self.point, self.box = game.click_button, self.screen.click, self.screen.drag

    def pan(self, start, end):
        self.screen.drag(start, end, button=2)

    def order(self, at):
        self.screen.click(at, button=3)

    def use(self, action):
        self.screen.key(
            {"select_army": "F2", "attack_move": "a", "surge": "q", "set_rally": "g"}[action]
        )

    def buy_five(self, role):
        with self.game.holding("shift"):
            self.press(role)


class Fingers:
    def __init__(self, game):
        self.game, self.pan = game, game.swipe
        self.press = self.use = game.tap_button
        self.point = self.order = game.tap

    def box(self, start, end):
        self.game.swipe(start, end, hold=HOLD_SECONDS)

    def buy_five(self, role):
        for button in ("add_modifier", role, "add_modifier"):
            self.press(button)


@pytest.fixture(params=["mouse", "touch"])
def player(request, tmp_path):
    @contextmanager
    def opened():
        by_touch = request.param == "touch"
        screen = request.getfixturevalue("phone_screen" if by_touch else "screen")
        with running_game(screen, tmp_path, stepped=True, phone=PHONE if by_touch else {}) as game:
            hands = (Fingers if by_touch else MouseAndKeys)(game)
            hands.keep = lambda name: game.picture().save(PICTURES / f"{name}_{request.param}.png")
            yield game, hands

    return opened


def test_the_tutorial_is_played_through(player):
    def reach(step):
        # Doing one thing must not tick off the next as well.
        game.advance_until(lambda shown: f"\n{step}/9\n" in shown.text)
        assert game.ask("audit") == []

    with player() as (game, hands):
        hands.press("Tutorial")
        reach(1)
        assert "\n1/9\n" in game.advance(5 * SECOND).text
        hands.pan(game.at_hex(0, 1), game.at_hex(-1.3, 1))
        reach(2)
        for _ in range(3):
            hands.press("orcling")
        reach(3)
        hands.keep("tutorial")
        match = game.advance(4 * SECOND).match
        corners = [game.at_hex(*at) for at in hexes_of(match, ids_of(match, 0, "skirmisher"))]
        xs, ys = zip(*corners, strict=True)
        reach_in_pixels = 0.6 / game.shown().pixel[0]
        hands.box(
            (max(xs) + reach_in_pixels, max(ys) + reach_in_pixels / 2),
            (min(xs) - reach_in_pixels, min(ys) - reach_in_pixels),
        )
        reach(4)
        hands.order(game.at_hex(-1, 0))
        reach(5)
        for _ in range(4):
            hands.press("slinger")
        reach(6)
        game.advance(3 * SECOND)
        hands.use("select_army")
        reach(7)
        hands.use("surge")
        reach(8)
        hands.use("attack_move")
        hands.point(game.on_minimap(5, 0))
        reach(9)
        game.advance_until(lambda shown: "Red's camp falls in" in shown.text, ticks=SECOND)
        game.advance_until(lambda shown: "Victory" in shown.text, ticks=SECOND)
        hands.press("Skirmish")
        assert "Start" in game.shown().buttons


def test_a_match_against_easy_is_won_and_python_reaches_the_same_hash(player):
    with player() as (game, hands):
        for button in ("Skirmish", "rootkin", "Start"):
            hands.press(button)
        match = game.shown().match
        assert (match.setup.bots, match.setup.tribes[0]) == ((None, "easy"), "rootkin")
        army = itertools.cycle(["skirmisher", "slinger", "bulwark", "slinger"])
        nodes = {8: (-10, 3), 12: (4, -8), 16: (0, 0)}
        busiest, attacking = 0, False
        while match.result is None:
            assert match.tick < 8 * MINUTE
            own, gatherers = match.view(0).sides[0], len(ids_of(match, 0, "orcling"))
            if gatherers >= min(nodes, default=100):
                hands.use("set_rally")
                hands.point(game.on_minimap(*nodes.pop(min(nodes))))
            hands.buy_five("orcling" if gatherers < 20 and match.tick < 90 * SECOND else next(army))
            seen = match.view(0).units
            raiders = [
                at for at in hexes_of(match, seen.id[seen.side == 1]) if point_of(*at)[0] < -3
            ]
            attacking = own.army_value > (700 if attacking else 1400)
            if attacking or raiders:
                hands.use("select_army")
                hands.use("attack_move")
                hands.point(game.on_minimap(*match.map.camps[1] if attacking else min(raiders)))
                hands.point(game.on_minimap(*hexes_of(match, ids_of(match, 0, "bulwark"))[0]))
            shown = game.advance(6 * SECOND)
            match = shown.match
            if shown.particles > busiest and match.result is None:
                busiest = shown.particles
                hands.keep("battle")
        assert "Victory" in game.shown().text
        assert {"Army value", "Food gathered"} <= set(game.shown().text.splitlines())
        hands.keep("victory")
        (recorded,) = game.files("replay")
        assert game.files("save") == []

        hands.press("Rematch")
        again = game.shown().match
        assert (again.tick, again.setup) == (0, match.setup)
    assert (match.result.winner, match.result.outcome) == (0, "elimination")
    assert all(side.hits for side in match.sides)
    replay = ballorcs.Replay.load(recorded)
    assert {"buy", "attack_move"} <= {each.kind for each in replay.commands if each.side == 0}
    assert (replay.run(), replay.hash) == (match.result, match.hash)
