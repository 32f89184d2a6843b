"""The bots that make up their own input: monkey at random, and frontier in search of the new."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from ballorcs import Game
from ballorcs.live import Screen
from ballorcs.live.screen import Point
from ballorcs.records import Hex

T = TypeVar("T")
FIELD_PAGES = ("battle", "replay", "tutorial", "sandbox")
MOUSE_ACTIONS = ("select", "select", "order", "order", "camera_drag", "zoom_in", "zoom_out")
# These would end the playtest.
NEVER_PRESSED = ("Quit",)
MARCHES_A_GOAL = 24


class Monkey:
    def __init__(self, game: Game, seed: int) -> None:
        self.game, self.chance = game, random.Random(seed)
        self.pages = Counter[str]()
        self.hexes = set[tuple[str, Hex]]()
        self.modifiers = [action for action in game.actions if action.endswith("_modifier")]

    def act(self, screen: Screen) -> None:
        self.pages[screen.page] += 1
        if screen.page not in FIELD_PAGES:
            if self.chance.random() < 0.3 and screen.page != "title":
                self.game.press("pause")
            else:
                self.press_button(screen)
            return
        deeds = {
            self.press_action: 8,
            self.use_mouse: 4,
            self.press_button: 3,
            self.use_fingers: 1,
            self.march: 2,
        }
        deed = self.chance.choices(list(deeds), list(deeds.values()))[0]
        if self.chance.random() < 0.2:
            with self.game.holding(self.pick("modifier", self.modifiers)):
                deed(screen)
        else:
            deed(screen)

    def pick(self, _what: str, choices: Sequence[T]) -> T:
        return self.chance.choice(choices)

    def goal(self, land: list[Hex], _map_name: str) -> Hex:
        return self.chance.choice(land)

    def press_action(self, screen: Screen) -> None:
        # Buying is what makes anything else possible.
        self.game.press(
            "shop_buy" if self.chance.random() < 0.15 else self.pick(screen.page, self.game.actions)
        )

    def press_button(self, screen: Screen) -> None:
        names = [
            name
            for name, button in screen.buttons.items()
            if button.whole and name not in NEVER_PRESSED
        ]
        press = self.game.tap if self.chance.random() < 0.2 else self.game.click
        press(screen.buttons[self.pick(screen.page, names)].at)

    def use_mouse(self, screen: Screen) -> None:
        start = self._anywhere(screen)
        end = start if self.chance.random() < 0.6 else self._anywhere(screen)
        self.game.drag(start, end, self.chance.choice(MOUSE_ACTIONS))

    def use_fingers(self, screen: Screen) -> None:
        if self.chance.random() < 0.3:
            self.game.touch("down", rest := self._anywhere(screen), finger=1)
            self.game.swipe(self._anywhere(screen), self._anywhere(screen))
            self.game.touch("up", rest, finger=1)
        else:
            self.game.swipe(
                self._anywhere(screen), self._anywhere(screen), hold=self.chance.choice([0, 0.5])
            )

    def march(self, screen: Screen) -> None:
        """Sends the army somewhere by the minimap, and notes where its orcs have got to."""
        match = self.game.match
        units, hexes, name = match.units, match.hexes, match.map.name
        own = units.side == screen.side
        self.hexes.update(
            (name, at) for at in zip(units.q[own].tolist(), units.r[own].tolist(), strict=True)
        )
        land = list(
            zip(hexes.q[hexes.passable].tolist(), hexes.r[hexes.passable].tolist(), strict=True)
        )
        self.game.press("select_army")
        self.game.click(screen.on_minimap(self.goal(land, name), match.map.radius), "order")

    def _anywhere(self, screen: Screen) -> Point:
        return self.chance.uniform(0, screen.size[0]), self.chance.uniform(0, screen.size[1])


class Frontier(Monkey):
    """Of the actions and buttons of each screen, it takes one that it has tried least."""

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        self._tried = Counter[tuple[str, object]]()
        self._goal: tuple[str, Hex] | None = None
        self._marches = 0

    def act(self, screen: Screen) -> None:
        """It renews its march after most deeds, since so many of them stop or divert an army."""
        super().act(screen)
        screen = self.game.screen
        if screen.page == "battle" and self.chance.random() < 0.6:
            self.march(screen)

    def pick(self, what: str, choices: Sequence[T]) -> T:
        choice = min(choices, key=lambda each: (self._tried[what, each], self.chance.random()))
        self._tried[what, choice] += 1
        return choice

    def goal(self, land: list[Hex], map_name: str) -> Hex:
        """The furthest of a few from anywhere that it has been. It keeps to that for a while."""
        self._marches += 1
        if (
            not self._goal
            or self._goal[0] != map_name
            or self._goal in self.hexes
            or self._marches % MARCHES_A_GOAL == 0
        ):
            known = [at for name, at in self.hexes if name == map_name]

            def novelty(at: Hex) -> int:
                return min((max(abs(at[0] - q), abs(at[1] - r)) for q, r in known), default=0)

            self._goal = map_name, max(self.chance.sample(land, min(12, len(land))), key=novelty)
        return self._goal[1]
