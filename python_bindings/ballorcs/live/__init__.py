"""Python in charge of the real game."""

from ballorcs.live.game import Game, launch
from ballorcs.live.screen import Button, Screen

__all__ = ["Button", "Game", "Screen", "launch"]
