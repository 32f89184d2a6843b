"""What a playtest looks out for."""

import statistics
import time
from dataclasses import dataclass

import numpy as np
import psutil

import ballorcs
from ballorcs import Game, Match, Status
from ballorcs.engine import EngineError

LOOK_TICKS = 64
STUCK_TICKS = 45 * ballorcs.TICKS_PER_SECOND
# A foe or a patch this near may be what a unit is rightly waiting for.
OBSTACLE_REACH = 4
# Trends are judged between the first third of the matches and the last.
FEWEST_MATCHES = 6
SPARE_OBJECTS = 150
SPARE_BYTES = 32 << 20
MOST_SLOWDOWN = 3


class Failure(Exception):
    """`kind` is engine_error, crash, invariant, stuck, leak, slowdown, desync, fact or renderer."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(f"{kind}: {message}")
        self.kind = kind

    @property
    def signature(self) -> str:
        """What another run must have to count as the same failure."""
        return str(self).splitlines()[0] if self.kind == "engine_error" else self.kind


def broken_invariant(match: Match) -> str | None:
    units, hexes = match.units, match.hexes
    if ((units.hp <= 0) | (units.hp > match.conditions.full_hp)).any():
        return "a unit's hp is outside 1 to its full hp"
    if len(set(units.id.tolist())) != len(units):
        return "two units have one id"
    land = [number for number, biome in enumerate(match.map.biomes) if biome.passage == "land"]
    on_land = np.isin(hexes.biome, land)
    if not np.isin(units.q * 1024 + units.r, hexes.q[on_land] * 1024 + hexes.r[on_land]).all():
        return "a unit is off the map, or on ground that cannot be walked on"
    for number, side in enumerate(match.sides):
        if (side.food or 0) < 0 or (side.units or 0) + (side.paid_for or 0) > match.map.unit_cap:
            return f"side {number} has less than no food, or more orcs than the cap"
    return None


class Stillness:
    """Finds a unit that was told to move, and has not for a long time, with nothing in its way."""

    def __init__(self) -> None:
        self._since: dict[tuple[int, int, int], int] = {}

    def stuck_unit(self, match: Match) -> str | None:
        units, orders = match.units, match.orders
        moving = np.isin(units.id, orders.id[orders.order == ballorcs.ORDERS.index("move")])
        moving &= (match.conditions.statuses & Status.FROZEN) == 0
        places = zip(
            *(column[moving].tolist() for column in (units.id, units.x, units.y)), strict=True
        )
        self._since = {place: self._since.get(place, match.tick) for place in places}
        for place, since in self._since.items():
            if match.tick - since < STUCK_TICKS:
                continue
            row = int(np.flatnonzero(units.id == place[0])[0])
            foes = units.side != units.side[row]
            q, r = int(units.q[row]), int(units.r[row])
            obstacles = [
                *zip(units.q[foes], units.r[foes], strict=True),
                *(patch.hex for patch in match.patches),
            ]
            if all(max(abs(a - q), abs(b - r)) > OBSTACLE_REACH for a, b in obstacles):
                return (
                    f"unit {place[0]} has stood at {q, r} since tick {since}, with an order to move"
                )
            self._since[place] = match.tick
        return None


@dataclass(frozen=True)
class Reading:
    """Taken at the start of a match, when the game should always be about the same size."""

    objects: int
    orphans: int
    memory: int
    # For a fixed number of idle frames.
    seconds: float


def bad_trend(readings: list[Reading]) -> Failure | None:
    if len(readings) > 1 and readings[-1].orphans > readings[0].orphans:
        return Failure("leak", f"{readings[-1].orphans} nodes are outside the tree")
    if len(readings) < FEWEST_MATCHES:
        return None
    third = len(readings) // 3
    early, late = readings[:third], readings[-third:]
    for name, spare in (("objects", SPARE_OBJECTS), ("memory", SPARE_BYTES)):
        before, after = (
            max(getattr(each, name) for each in early),
            min(getattr(each, name) for each in late),
        )
        if after > before + spare:
            return Failure("leak", f"{name} grew from at most {before:,} to at least {after:,}")
    ratio = min(each.seconds for each in late) / statistics.median(each.seconds for each in early)
    return (
        Failure("slowdown", f"a frame takes {ratio:.1f} times as long as at first")
        if ratio > MOST_SLOWDOWN
        else None
    )


class Watch:
    """Each check raises a Failure."""

    def __init__(self, game: Game) -> None:
        self.readings: list[Reading] = []
        self._game = game
        self._stillness = Stillness()
        self._unwatched = 0

    def check_errors(self) -> None:
        if self._game.errors:
            raise Failure("engine_error", self._game.errors[0])

    def after_ticks(self, ticks: int) -> None:
        self.check_errors()
        self._unwatched += ticks
        if self._unwatched < LOOK_TICKS:
            return
        self._unwatched = 0
        try:
            match = self._game.match
        except EngineError:
            raise
        except ballorcs.Error as error:
            raise Failure("invariant", f"the game's save does not load: {error}") from None
        if problem := broken_invariant(match):
            raise Failure("invariant", problem)
        if problem := self._stillness.stuck_unit(match):
            raise Failure("stuck", problem)

    def check_recording(self) -> None:
        """Python must reach every hash that the game did."""
        try:
            ballorcs.Replay(self._game.replay()).run()
        except ballorcs.Desync as error:
            raise Failure("desync", str(error)) from None

    def at_new_match(self) -> None:
        self._stillness = Stillness()
        gauges, start = self._game.screen.gauges, time.perf_counter()
        self._game.wait(30)
        seconds = time.perf_counter() - start
        memory = psutil.Process(self._game.pid).memory_info().rss
        self.readings.append(Reading(gauges["objects"], gauges["orphans"], memory, seconds))
        if failure := bad_trend(self.readings):
            raise failure
