"""The plain values that go into a match and come out of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntFlag, auto
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from ballorcs import _sim

Hex = tuple[int, int]
Outcome = Literal["elimination", "tick_limit", "resignation", "draw"]

ORDERS = tuple(_sim.order_names())


@dataclass(slots=True, eq=False)
class Units:
    """A copy of the living units, in order of birth. `role` indexes `roles`."""

    id: NDArray[np.int32]
    side: NDArray[np.int8]
    role: NDArray[np.int8]
    x: NDArray[np.int64]
    y: NDArray[np.int64]
    q: NDArray[np.int32]
    r: NDArray[np.int32]
    hp: NDArray[np.int32]

    def __len__(self) -> int:
        return len(self.id)


class Status(IntFlag):
    HASTE = auto()
    FORAGE = auto()
    FRENZY = auto()
    BRACE = auto()
    EVADE = auto()
    FROZEN = auto()


@dataclass(slots=True, eq=False)
class Conditions:
    """More columns for the rows of Units. `form` is the role that a unit fights as."""

    id: NDArray[np.int32]
    form: NDArray[np.int8]
    full_hp: NDArray[np.int32]
    statuses: NDArray[np.int8]


@dataclass(slots=True, eq=False)
class Orders:
    """What the viewer's own and allied units are doing. `order` indexes `ballorcs.ORDERS`."""

    id: NDArray[np.int32]
    order: NDArray[np.int8]
    goal_q: NDArray[np.int32]
    goal_r: NDArray[np.int32]


@dataclass(slots=True, eq=False)
class Hexes:
    """Every hex of the map. `biome` indexes `map.biomes`."""

    q: NDArray[np.int32]
    r: NDArray[np.int32]
    biome: NDArray[np.int32]
    passable: NDArray[np.bool_]
    visible: NDArray[np.bool_]


@dataclass(frozen=True)
class Result:
    winner: int | None
    outcome: Outcome
    ticks: int


@dataclass(frozen=True)
class Command:
    """A side's decision, stamped with the tick on which it executes."""

    tick: int
    side: int
    sequence: int
    kind: str
    units: tuple[int, ...] = ()
    hex: Hex = (0, 0)
    target: int | None = None
    what: str = ""
    count: int = 1
    queued: bool = False


@dataclass(frozen=True)
class Refusal:
    """`unit` is None for a whole command, and `sequence` for a queued cast or a channel."""

    tick: int
    side: int
    sequence: int | None
    command: str
    unit: int | None
    reason: str
    message: str


@dataclass(frozen=True)
class Party:
    """A unit or, with no `unit`, a place."""

    unit: int | None
    side: int | None
    role: str | None
    hex: Hex


@dataclass(frozen=True)
class Event:
    """A party that was hidden by fog is None."""

    tick: int
    kind: str
    subject: Party | None
    other: Party | None
    detail: int | str | None


@dataclass(frozen=True)
class Difference:
    tick: int
    field: str
    unit: int | None
    text: str

    def __str__(self) -> str:
        return f"at tick {self.tick}, {self.text}"


@dataclass(frozen=True)
class Named:
    name: str
    title: str
    blurb: str


@dataclass(frozen=True)
class Role(Named):
    """With one side's tribe applied. docs/modding.md gives the units."""

    cost: int
    hp: int
    attack: int
    cooldown: int
    range: int
    speed: int
    sight: int
    gather: int
    against: Mapping[str, int]
    summoned: bool
    tribe: str | None
    abilities: tuple[str, ...]


@dataclass(frozen=True)
class Ability(Named):
    mechanic: str
    aim: Literal["self", "hex", "unit"]
    cooldown: int
    everyone: bool
    is_spell: bool
    can_autocast: bool
    numbers: Mapping[str, int]


@dataclass(frozen=True)
class Tribe(Named):
    unit: str | None
    spell: str | None


@dataclass(frozen=True)
class Patch:
    kind: Literal["flood", "rubble", "barricade", "fire", "vines"]
    hex: Hex
    side: int
    until: int


@dataclass(frozen=True)
class Omen:
    """The warning of an event of the Hollow."""

    kind: Literal["incursion", "earthquake", "flood"]
    hex: Hex
    radius: int
    fires_at: int


@dataclass(frozen=True)
class Biome(Named):
    symbol: str
    passage: Literal["land", "water", "blocked"]
    speed: int
    food_yield: int


@dataclass(frozen=True)
class Hearth:
    """The ground round each camp. docs/modding.md gives the units."""

    radius: int
    damage: int
    spoils: int
    burns_out: int


@dataclass(frozen=True)
class Map(Named):
    radius: int
    mirrored: bool
    has_hollow: bool
    unit_cap: int
    tick_limit: int
    camp_radius: int
    camps: tuple[Hex, ...]
    biomes: tuple[Biome, ...]
    hearth: Hearth | None = None


@dataclass(frozen=True)
class Setup:
    map: str
    tribes: tuple[str | None, ...]
    bots: tuple[str | None, ...]
    teams: tuple[int, ...]
    command_delay: int
    fog: bool
    sandbox: bool


@dataclass(frozen=True)
class Node:
    """Its state is None while it is in the fog."""

    hex: Hex
    slots: int
    food_yield: int
    opens_at: int
    pays: bool | None = None
    gatherers: int | None = None
    stock: int | None = None


@dataclass(frozen=True)
class Side:
    """From `food` on, a rival's values are None."""

    team: int
    playing: bool
    siege_left: int | None
    food: int | None = None
    units: int | None = None
    paid_for: int | None = None
    army_value: int | None = None
    gathered: int | None = None
    hits: int | None = None
    kills: int | None = None
    losses: int | None = None
    hollowed: int | None = None
    redeemed: int | None = None
    turned: int | None = None
    bought: Mapping[str, int] | None = None
    casts: Mapping[str, int] | None = None
    rally: Hex | None = None
    gatherer_rally: Hex | None = None


@dataclass(frozen=True)
class Offer:
    """`reason` is None if buying one would be accepted now."""

    role: str
    price: int
    paid_for: int
    reason: str | None
    message: str
