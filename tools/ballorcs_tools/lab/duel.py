"""Two armies on open ground, with no food and no reinforcements."""

import math
import random
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean

import ballorcs
from ballorcs_tools.lab import variants
from ballorcs_tools.lab.data_text import tidy
from ballorcs_tools.lab.readings import TICKS_PER_MINUTE, share_interval
from ballorcs_tools.lab.trials import Tribes

Army = Mapping[str, int]

# It casts what it has, and marches on the middle of the field at once.
CAPTAIN = (
    "greedy+attack_value=0+first_attack=0+retreat_below=0+sally_above=0+raiders=0+scouts=false"
)
MOST_ORCS = 10_000
MOST_TICKS = 5 * TICKS_PER_MINUTE
# From the middle of the field to each army's front, in hexes.
GAP = 5
TABLE_FOOD = 600


@dataclass(frozen=True)
class Duel:
    """Each pair is the first army's and the second's. `left` is the share of its cost alive."""

    armies: tuple[Army, Army]
    costs: tuple[int, int]
    fights: int
    wins: tuple[int, int]
    left: tuple[float, float]
    seconds: float

    def interval(self, army: int) -> tuple[float, float]:
        return share_interval(self.wins[army], self.fights)

    def swapped(self) -> "Duel":
        return Duel(
            self.armies[::-1],
            self.costs[::-1],
            self.fights,
            self.wins[::-1],
            self.left[::-1],
            self.seconds,
        )

    def clearly_won_by(self, army: int) -> bool:
        return self.interval(army)[0] > 0.5


def parse_army(text: str) -> Army:
    """From "slinger:20" or "slinger:10,bulwark:5"."""
    army: dict[str, int] = {}
    for part in text.replace("+", ",").split(","):
        role, _, count = (piece.strip().lower() for piece in part.partition(":"))
        if not role or not count.isdecimal() or len(count) > 9 or int(count) == 0:
            raise ballorcs.Error(
                f"'{part.strip()}': write an army as ROLE:COUNT, such as slinger:20"
            )
        army[role] = army.get(role, 0) + int(count)
    if sum(army.values()) > MOST_ORCS:
        raise ballorcs.Error(f"'{text}': more than the limit of {MOST_ORCS:,} orcs")
    return army


class Arena:
    def __init__(self, files: dict[str, bytes]) -> None:
        roles = ballorcs.Match(ballorcs.flat_map(GAP), data=files, sandbox=True).stats(0).values()
        self.fighters = [role for role in roles if role.attack > 0 and not role.summoned]
        tidied = {tidy(path): contents for path, contents in files.items()}
        self._files, self._bots = variants.realise(tidied, [CAPTAIN] * 2)

    def duel(self, armies: tuple[Army, Army], seeds: range, tribes: Tribes = (None, None)) -> Duel:
        """The army with the greater share of its cost alive at the end wins."""
        shares, ticks = [], []
        for seed in seeds:
            match = self._line_up(armies, tribes, seed)
            costs = _values(match)
            while match.tick < MOST_TICKS and len(_sides_alive(match)) == 2:
                match.step(ballorcs.TICKS_PER_SECOND)
            # An army of summoned roles has no cost, and counts whole while any of it lives.
            shares.append(
                [
                    value / costs[side] if costs[side] else float(side in _sides_alive(match))
                    for side, value in enumerate(_values(match))
                ]
            )
            ticks.append(match.tick)
        wins = sum(own > other for own, other in shares), sum(own < other for own, other in shares)
        left = fmean(own for own, _ in shares), fmean(other for _, other in shares)
        return Duel(armies, costs, len(seeds), wins, left, fmean(ticks) / ballorcs.TICKS_PER_SECOND)

    def table(self, seeds: range, food: int = TABLE_FOOD) -> dict[tuple[str, str], Duel]:
        """Every two fighting roles, each with as many as the food buys, to the nearest orc."""
        armies = {
            role.name: {role.name: min(MOST_ORCS, max(1, round(food / role.cost)))}
            for role in self.fighters
        }
        duels = {}
        for first, second in combinations(armies, 2):
            fought = self.duel((armies[first], armies[second]), seeds)
            duels[first, second], duels[second, first] = fought, fought.swapped()
        return duels

    def counters(self, table: Mapping[tuple[str, str], Duel]) -> dict[str, list[str]]:
        """For each fighting role, those that beat it beyond doubt."""
        counters: dict[str, list[str]] = {role.name: [] for role in self.fighters}
        for (role, prey), fought in table.items():
            if fought.clearly_won_by(0):
                counters[prey].append(role)
        return counters

    def _line_up(self, armies: tuple[Army, Army], tribes: Tribes, seed: int) -> ballorcs.Match:
        """The seed moves the troops a little."""
        depth = math.isqrt(max(sum(army.values()) for army in armies) // 8) + 1
        # Each robot heads for the other's camp, so both lie in the middle.
        field = ballorcs.flat_map(GAP + 3 * depth + 4) | {
            "camps": [{"spawns": [[-1, 0]]}, {"spawns": [[1, 0]]}],
            "starting_food": 0,
        }
        match = ballorcs.Match(
            field,
            data=self._files,
            bots=self._bots,
            tribes=tribes,
            seed=seed,
            sandbox=True,
            fog=False,
        )
        chance = random.Random(seed)
        for side, army in enumerate(armies):
            for role, count in army.items():
                if role not in match.roles:
                    raise ballorcs.Error(
                        f"unknown role '{role}'; choose from {', '.join(match.roles)}"
                    )
                back, aside, sign = (
                    GAP + depth + chance.randint(0, 1),
                    chance.randint(-2, 2),
                    2 * side - 1,
                )
                match.place(side, role, (sign * (back - aside // 2), sign * aside), count)
        return match


def _values(match: ballorcs.Match) -> tuple[int, int]:
    first, second = (side.army_value or 0 for side in match.sides)
    return first, second


def _sides_alive(match: ballorcs.Match) -> set[int]:
    return set(match.units.side.tolist())
