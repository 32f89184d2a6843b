"""Small pictures of the main screens, kept for each renderer. Run this file to record them anew."""

import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

sys.path.insert(0, str(Path(__file__).parents[1]))
from ballorcs_tools.screen import virtual_screen
from support import tour
from support.game import running_game

FOLDER = Path(__file__).parents[1] / "godot" / "baselines"
SCREENS = ("title", "settings", "skirmish", "battle", "end", "replay", "tutorial", "sandbox")
SHRINK = 4
# A pixel of the small picture is wrong if a channel is off by more than this.
TOLERANCE = 24
MOST_WRONG_PIXELS = 30


def small(picture):
    return picture.reduce(SHRINK)


def wrong_pixels(picture, renderer, name):
    kept = np.asarray(Image.open(FOLDER / renderer / f"{name}.png"), int)
    return np.count_nonzero(abs(np.asarray(small(picture), int) - kept).max(axis=2) > TOLERANCE)


def visit(screen, folder):
    """Yields the game at each of the screens, with the pointer off every button."""
    tour.prepare(folder)
    with running_game(screen, folder, stepped=True) as game:
        for name in tour.screens(game, game.click_button):
            if name in SCREENS:
                screen.point((1, 719))
                yield name, game


if __name__ == "__main__":
    with virtual_screen() as screen, tempfile.TemporaryDirectory() as folder:
        for name, game in visit(screen, Path(folder)):
            picture = small(game.picture())
            (FOLDER / game.renderer).mkdir(parents=True, exist_ok=True)
            picture.save(FOLDER / game.renderer / f"{name}.png", optimize=True)
