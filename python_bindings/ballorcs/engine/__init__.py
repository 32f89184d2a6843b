"""Finding Godot, and running the game in it."""

from ballorcs.engine.process import game_command, has_display, match_launch, run_game
from ballorcs.engine.source import find_engine
from ballorcs.engine.steps import EngineError

__all__ = ["EngineError", "find_engine", "game_command", "has_display", "match_launch", "run_game"]
