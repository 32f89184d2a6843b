"""Reading a match, as one side or as the spectator."""

from functools import cached_property
from typing import Any

from numpy.typing import ArrayLike

from ballorcs import _sim, arguments
from ballorcs.records import (
    Ability,
    Biome,
    Conditions,
    Event,
    Hearth,
    Hex,
    Hexes,
    Map,
    Node,
    Offer,
    Omen,
    Orders,
    Party,
    Patch,
    Refusal,
    Result,
    Role,
    Side,
    Tribe,
    Units,
)


class View:
    """What one viewer may know of a match. It follows the match, and reading changes nothing."""

    def __init__(self, session: _sim.Session, viewer: int) -> None:
        self._session = session
        self._viewer = viewer

    def _describe(self, part: str, side: int | None = None) -> Any:
        return self._session.describe(self._viewer if side is None else _player(side), part)

    @property
    def tick(self) -> int:
        return self._session.tick()

    @property
    def result(self) -> Result | None:
        """None until the match has ended."""
        result = self._describe("result")
        return Result(**result) if result else None

    @property
    def units(self) -> Units:
        return Units(*self._session.units(self._viewer))

    @property
    def conditions(self) -> Conditions:
        return Conditions(*self._session.conditions(self._viewer))

    @property
    def orders(self) -> Orders:
        return Orders(*self._session.orders(self._viewer))

    @cached_property
    def roles(self) -> tuple[str, ...]:
        return tuple(self.stats(0))

    def stats(self, side: int) -> dict[str, Role]:
        """Each role's numbers for a side, by name."""
        return {role["name"]: Role(**role) for role in self._describe("roles", side)}

    @cached_property
    def abilities(self) -> dict[str, Ability]:
        return {ability["name"]: Ability(**ability) for ability in self._describe("abilities")}

    @cached_property
    def tribes(self) -> dict[str, Tribe]:
        """All that the data has. `setup.tribes` says which are playing."""
        return {tribe["name"]: Tribe(**tribe) for tribe in self._describe("tribes")}

    @cached_property
    def map(self) -> Map:
        fields = self._describe("map")
        biomes = tuple(Biome(**biome) for biome in fields["biomes"])
        hearth = fields["hearth"] and Hearth(**fields["hearth"])
        return Map(**fields | {"biomes": biomes, "hearth": hearth})

    @property
    def hexes(self) -> Hexes:
        q, r, biome, passable, visible = self._session.hexes(self._viewer)
        return Hexes(q, r, biome, passable != 0, visible != 0)

    @property
    def nodes(self) -> list[Node]:
        return [Node(**node) for node in self._describe("nodes")]

    @property
    def patches(self) -> list[Patch]:
        return [Patch(**patch) for patch in self._describe("patches")]

    @property
    def warning(self) -> Omen | None:
        """The Hollow's next event, while its warning shows."""
        omen = self._describe("warning")
        return Omen(**omen) if omen else None

    @property
    def sides(self) -> list[Side]:
        return [Side(**side) for side in self._describe("sides")]

    def food(self, side: int | None = None) -> int:
        """The viewer's own, unless a side is given. Asking for a rival's is an error."""
        food = self._session.food(self._viewer, self._own(side))
        if food is None:
            raise _sim.Error(f"side {self._viewer} cannot see the food of side {side}")
        return food

    def shop(self, side: int | None = None) -> dict[str, Offer]:
        """Each role's price, and the reason why buying one now would be refused."""
        offers = self._describe("shop", self._private(side, "shop"))
        return {offer["role"]: Offer(**offer) for offer in offers}

    def may_cast(
        self, side: int, ids: ArrayLike, ability: str, target: Hex | int | None = None
    ) -> list[str | None]:
        """For each unit, why it would refuse this cast now if it alone were asked; or None."""
        to, unit = self._aim(ability, target)
        return self._session.may_cast(
            self._private(side, "abilities"), arguments.ids(ids), ability, *to, unit
        )

    def redeem_price(self, unit: int, ability: str = "redeem") -> int | None:
        """What winning a unit would cost now. None if it is out of sight or was never an orc."""
        return self._session.redeem_price(
            self._viewer, arguments.text(ability, "ability"), arguments.integer(unit, "unit")
        )

    def _aim(self, name: str, target: Hex | int | None) -> tuple[Hex, int]:
        """The hex and the unit of a cast. An unknown ability is left for the sim to refuse."""
        ability = self.abilities.get(
            arguments.text(name, "ability").strip().lower().replace("-", "_")
        )
        if ability is None or (ability.aim == "self" and target is None):
            return (0, 0), -1
        if ability.aim == "self":
            raise _sim.Error(f"{ability.name} takes no target")
        if ability.aim == "hex":
            return arguments.hex_pair(target), -1
        return (0, 0), arguments.integer(target, f"the target of {ability.name}, a unit's id,")

    @property
    def refusals(self) -> list[Refusal]:
        """Those of the last step."""
        return [Refusal(**refusal) for refusal in self._describe("refusals")]

    @property
    def events(self) -> list[Event]:
        """Those of the last step, in a match that was made with events=True."""
        return [
            Event(
                **event | {key: event[key] and Party(**event[key]) for key in ("subject", "other")}
            )
            for event in self._describe("events")
        ]

    def _own(self, side: int | None) -> int:
        if side is None and self._viewer == _sim.SPECTATOR:
            raise _sim.Error("say which side")
        return self._viewer if side is None else _player(side)

    def _private(self, side: int | None, what: str) -> int:
        side = self._own(side)
        if self._viewer not in (side, _sim.SPECTATOR):
            raise _sim.Error(f"side {self._viewer} cannot see the {what} of side {side}")
        return side


def _player(side: int) -> int:
    return arguments.integer(side, "side", least=0)
