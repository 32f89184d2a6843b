"""What the running game shows. Places are in the window's pixels."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from ballorcs import _sim
from ballorcs.records import Hex

Point = tuple[float, float]
# An orc's body is drawn this many hex widths of ground behind its feet.
BODY_SHIFT = 0.26


def ground_of(hex: Hex) -> Point:
    """In hex widths from the map's centre."""
    return hex[0] + hex[1] / 2, hex[1] * _sim.ROW_HEIGHT / _sim.HEX_WIDTH


@dataclass(frozen=True)
class Button:
    at: Point
    size: Point
    text: str
    pressed: bool
    # It is not scrolled out of sight.
    whole: bool


@dataclass(frozen=True)
class Screen:
    """With no match open, `side` is None and nothing is `selected`."""

    page: str
    size: Point
    text: str
    buttons: Mapping[str, Button]
    side: int | None
    selected: tuple[int, ...]
    # The ground at the top left corner, and how much of it a pixel covers.
    corner: Point
    pixel: Point
    # The engine's `objects` and `orphans`, its `renderer`, and whether that is `software`.
    gauges: Mapping[str, Any]

    @classmethod
    def read(cls, said: Mapping[str, Any]) -> Self:
        buttons = {
            name: Button(
                tuple(each["at"]), tuple(each["size"]), each["text"], each["pressed"], each["whole"]
            )
            for name, each in said["buttons"].items()
        }
        return cls(
            said["page"],
            tuple(said["size"]),
            said["text"],
            buttons,
            said.get("side"),
            tuple(said.get("selected", ())),
            tuple(said.get("corner", (0, 0))),
            tuple(said.get("pixel", (1, 1))),
            said["gauges"],
        )

    def at_ground(self, x: float, y: float) -> Point:
        return (x - self.corner[0]) / self.pixel[0], (y - self.corner[1]) / self.pixel[1]

    def at_hex(self, hex: Hex) -> Point:
        return self.at_ground(*ground_of(hex))

    def at_body(self, x: int, y: int) -> Point:
        """Of a unit, from its `x` and `y` in Match.units."""
        return self.at_ground(x / _sim.HEX_WIDTH, y / _sim.HEX_WIDTH - BODY_SHIFT)

    def on_minimap(self, hex: Hex, radius: int) -> Point:
        """`radius` is the map's."""
        minimap, (x, y) = self.buttons["Minimap"], ground_of(hex)
        scale = minimap.size[0] / (2 * radius + 2)
        return minimap.at[0] + scale * x, minimap.at[1] + scale * y
