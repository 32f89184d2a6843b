"""Makes docs/battle.png and docs/battle.webp: a staged battle, fought out in the real game."""

import sys
import tempfile
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).parents[1]))
import ballorcs
from ballorcs import locations
from ballorcs_tools.screen import virtual_screen
from support.game import running_position
from support.positions import SECOND, ids_of

DOCS = locations.ROOT / "docs"
CLIP_TICKS = 5 * SECOND
STILL_TICK = 37
# For Blue. Red stands opposite.
ARMY = {
    "bulwark": [(-1, -1), (-2, 1)] * 2,
    "skirmisher": [(-2, 0), (-1, -2), (-3, 2)] * 3,
    "slinger": [(-2, -1), (-4, 2), (-3, 0)] * 3,
    "carrier": [(-3, 1)],
    "runner": [(-2, -2)],
}


def position():
    match = ballorcs.Match(
        "hollow_mirror_25", tribes=("rootkin", "cinderkin"), sandbox=True, fog=False
    )
    match.place(0, "orcling", (-6, 6), 3)
    match.place(ballorcs.HOLLOW, "bulwark", (2, 4))
    match.place(ballorcs.HOLLOW, "hollowling", (2, 5), 3)
    match.step()
    match.place(0, "grovemother", (-3, 1))
    match.place(1, "cinderling", (2, 1), 2)
    for side, sign in enumerate((1, -1)):
        for role, hexes in ARMY.items():
            for q, r in hexes:
                match.place(side, role, (sign * q, sign * r))
        ids = ids_of(match, side)[3 * (side == 0) :]
        match.attack_move(side, ids, (sign, 0))
        for ability in ("volley", "frenzy", "mend"):
            match.autocast(side, ids, ability)
    match.cast(1, ids_of(match, 1, "cinderling"), "firebreak", (-1, 3))
    match.step()
    return match


def main():
    # At twice the size, since the software renderer does not smooth edges.
    with (
        virtual_screen(2560, 1440) as screen,
        tempfile.TemporaryDirectory() as folder,
        running_position(screen, Path(folder), position(), stepped=True) as game,
    ):
        screen.click(game.on_minimap(0.0, 0.5))
        screen.key("F2", "ctrl+1", "equal")
        screen.point((1280, 2))
        frames = []
        for _ in range(CLIP_TICKS):
            game.advance(1)
            frames.append(game.picture().reduce(2))
    frames[STILL_TICK].save(DOCS / "battle.png", optimize=True)
    first, *rest = (frame.resize((768, 432), Image.Resampling.LANCZOS) for frame in frames)
    first.save(
        DOCS / "battle.webp", save_all=True, append_images=rest, duration=1000 // SECOND, quality=50
    )


if __name__ == "__main__":
    main()
