"""What a match and a replay have in common: they step, and everything in them can be read."""

from functools import cached_property
from typing import Any

from numpy.typing import NDArray

from ballorcs import _sim, arguments
from ballorcs.records import Difference, Setup
from ballorcs.view import View


class Spectator(View):
    def __init__(self, session: _sim.Session) -> None:
        super().__init__(session, _sim.SPECTATOR)

    def step(self, ticks: int = 1) -> None:
        """Stops early at the end. Other threads run meanwhile."""
        try:
            self._session.step(ticks)
        except TypeError:
            raise _sim.Error(f"ticks must be a whole number, not {ticks!r}") from None

    @property
    def hash(self) -> str:
        return self._session.hash()

    @cached_property
    def setup(self) -> Setup:
        return Setup(**self._describe("setup"))

    def view(self, side: int) -> View:
        """A player's view: under the fog, and without a rival's food and orders."""
        return View(self._session, arguments.integer(side, "side", 0, len(self.map.camps) - 1))

    def state(self) -> dict[str, NDArray[Any]]:
        """Every hashed field by name, for debugging. The names may change between versions."""
        return self._session.state()

    def difference(self, other: "Spectator") -> Difference | None:
        """The first unit and field in which the two worlds differ now."""
        found = self._session.difference(other._session)
        return Difference(*found) if found else None
