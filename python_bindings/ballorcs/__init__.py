"""BallOrcs Battle from Python: the same compiled sim that the game runs."""

from pkgutil import extend_path
from typing import TYPE_CHECKING

# In a checkout the compiled module lives in out/, in a second folder of this package's name.
__path__ = extend_path(__path__, __name__)

from ballorcs._sim import (
    FORMAT_VERSION,
    HEX_WIDTH,
    HOLLOW,
    ROW_HEIGHT,
    RULES_VERSION,
    TICKS_PER_SECOND,
    Desync,
    Error,
)
from ballorcs.batch import Played, run_batch
from ballorcs.data import check, flat_map, maps, read_files, with_policies
from ballorcs.match import Match, first_difference
from ballorcs.records import ORDERS, Command, Difference, Refusal, Result, Status, Units
from ballorcs.replay import Replay
from ballorcs.view import View

if TYPE_CHECKING:
    from ballorcs.live import Game, launch
else:

    def __getattr__(name: str) -> object:
        # Most programs never start the engine, and need not load what does.
        if name not in ("Game", "launch"):
            raise AttributeError(f"module 'ballorcs' has no attribute '{name}'")
        from ballorcs import live

        return getattr(live, name)


# Tracebacks should show the names that users can import.
Error.__module__ = Desync.__module__ = __name__

__all__ = [
    "FORMAT_VERSION",
    "HEX_WIDTH",
    "HOLLOW",
    "ORDERS",
    "ROW_HEIGHT",
    "RULES_VERSION",
    "TICKS_PER_SECOND",
    "Command",
    "Desync",
    "Difference",
    "Error",
    "Game",
    "Match",
    "Played",
    "Refusal",
    "Replay",
    "Result",
    "Status",
    "Units",
    "View",
    "check",
    "first_difference",
    "flat_map",
    "launch",
    "maps",
    "read_files",
    "run_batch",
    "with_policies",
]
