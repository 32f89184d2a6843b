"""Random commands, valid and not, and the positions that they lead to."""

import json
import random
from dataclasses import asdict, replace

import numpy as np

import ballorcs
from ballorcs import Command, Match
from ballorcs.records import Hex

ORDERS = ("move", "attack_move", "attack", "stop", "hold", "autocast_on", "autocast_off")
COMMANDS = (*ORDERS, "buy", "rally", "gatherer_rally", "resign", "place", "remove")
ABILITIES = tuple(Match().abilities)
# A cast's kind is its ability.
KINDS = (*COMMANDS, *ABILITIES)
# The share of commands in which one field is spoilt.
SPOILT = 0.2
UNKNOWN_ID = 2**31 - 1


def written(command: Command) -> str:
    """As sim_cpp/remote/written_command.h reads it."""
    fields = asdict(command)
    del fields["tick"], fields["sequence"]
    return json.dumps(fields)


def send(match: Match, command: Command) -> bool:
    """Whether it was well formed enough to be queued."""
    try:
        match.send(command)
    except ballorcs.Error:
        return False
    return True


class Dealer:
    """The same seed deals the same commands to the same matches."""

    def __init__(self, seed: int) -> None:
        self.chance = random.Random(seed)

    def stir(self, match: Match) -> None:
        """Sends one command of the sort that keeps a match busy."""
        usual = ["buy", "buy", "attack_move", "autocast_on", self.chance.choice(ABILITIES)]
        kind = self.chance.choice([*usual, "place"] if match.setup.sandbox else usual)
        send(match, self.command(match, kind))

    def command(self, match: Match, kind: str) -> Command:
        command = self._sensible(match, kind)
        return self._spoilt(match, command) if self.chance.random() < SPOILT else command

    def _sensible(self, match: Match, kind: str) -> Command:
        chance, units = self.chance, match.units
        roles = match.stats(0)
        ability = kind if kind in ABILITIES else chance.choice(ABILITIES)
        wanted = kind in ABILITIES or kind.startswith("autocast")
        able = [
            number
            for number, role in enumerate(roles.values())
            if not wanted or ability in role.abilities
        ]
        rows = np.flatnonzero((units.side >= 0) & np.isin(units.role, able))
        if len(rows) == 0:
            side = chance.randrange(len(match.map.camps))
            command = Command(
                0, side, 0, "cast" if kind in ABILITIES else kind, hex=match.map.camps[side]
            )
        else:
            lead = int(chance.choice(rows))
            side, here = int(units.side[lead]), (int(units.q[lead]), int(units.r[lead]))
            away = (
                abs(units.q - here[0]) + abs(units.r - here[1]) + abs(units.q + units.r - sum(here))
            )
            foes = np.argsort(away + 1000 * (units.side == side), kind="stable")
            other = int(chance.choice(foes[:3]))
            friends = units.id[rows[units.side[rows] == side]].tolist()
            company = chance.sample(
                friends, chance.randint(0, min(len(friends), 0 if kind == "remove" else 8))
            )
            places = [
                self._near(here, 2),
                self._near(here, 2),
                (int(units.q[other]), int(units.r[other])),
                self._near((0, 0), match.map.radius // 2),
            ]
            command = Command(
                0,
                side,
                0,
                "cast" if kind in ABILITIES else kind,
                units=(int(units.id[lead]), *company),
                hex=chance.choice(places),
                target=int(units.id[other]),
                queued=chance.random() < 0.1,
            )
        if kind in ("buy", "place"):
            return replace(
                command, units=(), what=chance.choice(match.roles), count=chance.randint(1, 3)
            )
        return replace(command, what=ability)

    def _near(self, middle: Hex, reach: int) -> Hex:
        return middle[0] + self.chance.randint(-reach, reach), middle[1] + self.chance.randint(
            -reach, reach
        )

    def _spoilt(self, match: Match, command: Command) -> Command:
        chance = self.chance
        anybody = [*match.units.id.tolist(), UNKNOWN_ID, -5, 0]
        return chance.choice(
            [
                replace(command, side=chance.randint(-1, 3)),
                replace(command, units=tuple(chance.choices(anybody, k=chance.randint(0, 4)))),
                replace(
                    command, hex=self._near((0, 0), chance.choice([match.map.radius, 100_001]))
                ),
                replace(command, target=chance.choice(anybody)),
                replace(command, what=chance.choice(["nonsense", "", *match.roles, *ABILITIES])),
                replace(command, count=chance.choice([0, -1, 40, 2**31 - 1])),
            ]
        )
