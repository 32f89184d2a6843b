"""Reading a match, as one side or as the spectator."""

from functools import cached_property
from typing import Any

from ballorcs import _sim, arguments
from ballorcs.records import (
    Biome,
    Event,
    Hexes,
    Map,
    Node,
    Offer,
    Orders,
    Party,
    Refusal,
    Result,
    Role,
    Side,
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
    def orders(self) -> Orders:
        return Orders(*self._session.orders(self._viewer))

    @cached_property
    def roles(self) -> tuple[str, ...]:
        return tuple(self.stats(0))

    def stats(self, side: int) -> dict[str, Role]:
        """Each role's numbers for a side, by name."""
        return {role["name"]: Role(**role) for role in self._describe("roles", side)}

    @cached_property
    def map(self) -> Map:
        fields = self._describe("map")
        return Map(**fields | {"biomes": tuple(Biome(**biome) for biome in fields["biomes"])})

    @property
    def hexes(self) -> Hexes:
        q, r, biome, passable, visible = self._session.hexes(self._viewer)
        return Hexes(q, r, biome, passable != 0, visible != 0)

    @property
    def nodes(self) -> list[Node]:
        return [Node(**node) for node in self._describe("nodes")]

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
        return {offer["role"]: Offer(**offer) for offer in self._private("shop", side)}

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

    def _private(self, part: str, side: int | None) -> Any:
        side = self._own(side)
        if self._viewer not in (side, _sim.SPECTATOR):
            raise _sim.Error(f"side {self._viewer} cannot see the {part} of side {side}")
        return self._describe(part, side)


def _player(side: int) -> int:
    return arguments.integer(side, "side", least=0)
