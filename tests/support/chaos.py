"""Random commands, sensible and not."""

import json
import random
from dataclasses import replace

import ballorcs
from ballorcs import locations
from support.reflection import twin_ids


def rich(map_name, food=4000):
    """A shipped map with enough food for anything to be bought."""
    return json.loads((locations.DATA / "maps" / f"{map_name}.json").read_text()) | {
        "starting_food": food
    }


def reflected(command):
    target = command.target if command.target is None else int(twin_ids(command.target))
    return replace(
        command,
        side=command.side ^ 1,
        units=tuple(twin_ids(command.units).tolist()) if command.units else (),
        hex=(-command.hex[0], -command.hex[1]),
        target=target,
    )


class Chaos:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.sequence = 0

    def command(self, match, side, kinds=None):
        chance, units = self.chance, match.units
        own = [row for row in range(len(units)) if units.side[row] == side]
        kinds = kinds or ["buy"] * 5 + ["cast"] * 12 + ["attack_move"] * 4 + [
            "move",
            "attack",
            "stop",
            "hold",
            "rally",
            "gatherer_rally",
            "autocast_on",
            "autocast_off",
        ]
        kind = chance.choice(kinds if own else ["buy"])
        self.sequence += 1
        fields = {
            "tick": match.tick + match.setup.command_delay,
            "side": side,
            "sequence": self.sequence,
            "kind": kind,
        }
        if kind == "buy":
            tribe = match.setup.tribes[side]
            signature = [match.tribes[tribe].unit] * 2 if tribe else []
            return ballorcs.Command(
                **fields, what=chance.choice([*match.roles, *signature]), count=chance.randint(1, 3)
            )

        lead = chance.choice(own)
        rows = {
            lead,
            *chance.sample(own, chance.randint(0, min(len(own), 12))),
            chance.randrange(len(units)),
        }
        here = int(units.q[lead]), int(units.r[lead])
        foes = [row for row in range(len(units)) if units.side[row] != side] or own
        nearness = lambda row: abs(units.q[row] - here[0]) + abs(units.r[row] - here[1])
        other = chance.choice(sorted(foes, key=nearness)[:5])
        hexes = [
            (here[0] + chance.randint(-3, 3), here[1] + chance.randint(-3, 3)),
            (int(units.q[other]), int(units.r[other])),
            (chance.randint(-3, 3), chance.randint(-3, 3)),
            (chance.randint(-14, 14), chance.randint(-14, 14)),
        ]
        abilities = self.abilities_of(match)[units.role[lead]]
        return ballorcs.Command(
            **fields,
            units=tuple(int(units.id[row]) for row in sorted(rows)),
            hex=chance.choices(hexes, [4, 4, 3, 1])[0],
            target=int(units.id[other]),
            what=chance.choice([*abilities, *abilities[2:], chance.choice(list(match.abilities))]),
            queued=chance.random() < 0.15,
        )

    def abilities_of(self, match):
        if not hasattr(self, "_abilities"):
            self._abilities = [role.abilities for role in match.stats(0).values()]
        return self._abilities
