"""A plain picture of a match, for `rgb_array`. A saved replay shows it as the game does."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from ballorcs import _sim
from ballorcs.view import View

METADATA: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": 8}
WIDTH, HEIGHT = 512, 448
SEA, INK, BLOCKED = (26, 107, 148), (43, 29, 22), (122, 106, 92)
GROUNDS = {"land": (134, 194, 80), "water": (63, 160, 216), "blocked": (52, 104, 58)}
NODE = (250, 208, 80)
# The Hollow, which is side -1, is last.
SIDES = ("#3f9bf0", "#ee4433", "#ffffff", "#b060e0", "#9a9aa2")


def checked_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, *METADATA["render_modes"]):
        raise _sim.Error(f"render_mode must be 'rgb_array' or None, not {render_mode!r}")
    return render_mode


def picture(match: View) -> NDArray[np.uint8]:
    hexes, units, scale = match.hexes, match.units, _pixels_a_hex(match.map.radius)
    passages = np.array([biome.passage for biome in match.map.biomes])[hexes.biome]
    colours = np.array([GROUNDS[passage] for passage in passages], float)
    colours[(passages == "land") & ~hexes.passable] = BLOCKED
    for node in match.nodes:
        colours[(hexes.q == node.hex[0]) & (hexes.r == node.hex[1])] = NODE
    # Three shades, so that no hex is like its neighbour.
    colours *= 1 - 0.04 * ((hexes.q - hexes.r) % 3)[:, None]
    palette = np.vstack([colours, SEA]).astype(np.uint8)
    image = Image.fromarray(
        palette[_hex_of_pixels(match.map.radius, hexes.q.tobytes(), hexes.r.tobytes())]
    )
    draw, full = ImageDraw.Draw(image), match.conditions.full_hp
    xs, ys = (column * scale / _sim.HEX_WIDTH for column in (units.x, units.y))
    sizes = np.maximum(2, scale * 0.22 * (full / 100) ** 0.25)
    for x, y, size, side, health in zip(
        xs + WIDTH / 2, ys + HEIGHT / 2, sizes, units.side, units.hp / full, strict=True
    ):
        box = (x - size, y - size, x + size, y + size)
        draw.ellipse(box, INK)
        draw.pieslice(box, -90, 360 * health - 90, SIDES[side], INK)
    return np.array(image)


def _pixels_a_hex(radius: int) -> float:
    return WIDTH / (2 * radius + 2)


@lru_cache(maxsize=4)
def _hex_of_pixels(radius: int, qs: bytes, rs: bytes) -> NDArray[np.intp]:
    """The index of each pixel's hex, or one past the last for the sea."""
    from scipy.spatial import KDTree

    q, r = (np.frombuffer(column, np.int32) for column in (qs, rs))
    centres = KDTree(np.column_stack([r * _sim.ROW_HEIGHT / _sim.HEX_WIDTH, q + r / 2]))
    pixels = np.moveaxis(np.indices((HEIGHT, WIDTH)), 0, -1) - (HEIGHT / 2, WIDTH / 2)
    return np.asarray(centres.query(pixels / _pixels_a_hex(radius), distance_upper_bound=0.58)[1])
