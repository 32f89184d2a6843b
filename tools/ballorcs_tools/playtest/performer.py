"""Plays a scenario's steps. The player's go through the controls, and the rest are just sent."""

from contextlib import nullcontext

import numpy as np

from ballorcs import Command, Game, Match
from ballorcs_tools.playtest.watch import Failure

PLAYER = 0
SCRATCH_GROUP = "group_9"
# Enough to see the whole of the largest map.
ZOOM_STEPS = 40
# After this many, the next press is not taken for the second of two.
DOUBLE_PRESS_FRAMES = 30


class Performer:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._radius = game.match.map.radius
        for _ in range(ZOOM_STEPS):
            game.press("zoom_out")

    def perform(self, command: Command) -> None:
        game, match = self._game, self._game.match
        if command.side != PLAYER or not self._has_control(command, match):
            match.send(command)
        elif command.kind == "buy":
            for _ in range(command.count):
                game.click(command.what)
        else:
            self._select(command.units, match)
            target = game.screen.on_minimap(command.hex, self._radius)
            if command.kind == "move":
                game.click(target, "order")
            elif command.kind == "attack_move":
                game.press("attack_move")
                game.click(target)
            else:
                game.click(command.what, "order" if command.kind == "autocast_on" else "select")
                if command.kind == "cast" and match.abilities[command.what].aim != "self":
                    game.click(target)

    def _has_control(self, command: Command, match: Match) -> bool:
        """Nobody can place units by hand, or use an ability that no orc of theirs has."""
        if command.kind == "buy":
            return command.what in self._game.screen.buttons
        units, roles = match.units, list(match.stats(PLAYER).values())
        chosen = set(units.role[np.isin(units.id, command.units)].tolist())
        needs_ability = command.kind in ("cast", "autocast_on")
        return any(not needs_ability or command.what in roles[role].abilities for role in chosen)

    def _select(self, ids: tuple[int, ...], match: Match) -> None:
        """A role at a time, gathered in a control group."""
        game, units, stats = self._game, match.units, match.stats(PLAYER)
        if game.screen.selected == ids:
            return
        rows = np.flatnonzero(np.isin(units.id, ids))
        for number, role in enumerate(sorted(set(units.role[rows].tolist()))):
            game.wait(DOUBLE_PRESS_FRAMES)
            game.click(game.screen.on_minimap((0, 0), self._radius))
            if stats[match.roles[role]].gather:
                row = rows[units.role[rows] == role][0]
                for _ in range(2):
                    game.click(game.screen.at_body(units.x[row], units.y[row]))
            else:
                game.press("select_army")
                game.click(f"selected_{match.roles[role]}")
            with (
                game.holding("group_modifier"),
                game.holding("add_modifier") if number else nullcontext(),
            ):
                game.press(SCRATCH_GROUP)
        game.press(SCRATCH_GROUP)
        if game.screen.selected != ids:
            raise Failure(
                "fact", f"the controls did not select the step's units, at tick {match.tick}"
            )
