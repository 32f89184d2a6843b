"""Playing a recorded match."""

from typing import Self

from ballorcs import _sim, arguments
from ballorcs.files import StrPath, open_archive
from ballorcs.records import Command, Result
from ballorcs.spectator import Spectator


class Replay(Spectator):
    """It reads like a Match. Stepping raises Desync if it parts from its recording."""

    def __init__(self, contents: bytes, *, events: bool = False, verify: bool = True) -> None:
        super().__init__(_sim.Session.open_replay(arguments.contents(contents, "a replay")))
        if events:
            self._session.keep_events()
        if not verify:
            self._session.skip_hashes()

    @classmethod
    def load(cls, path: StrPath, *, events: bool = False) -> Self:
        return open_archive(arguments.path(path, "path"), lambda bytes_: cls(bytes_, events=events))

    @property
    def last_tick(self) -> int:
        return self._session.last_tick()

    @property
    def approximate(self) -> bool:
        """Whether it was recorded under other rules, and so is put right at each snapshot."""
        return self._session.approximate()

    @property
    def commands(self) -> list[Command]:
        return [Command(**command) for command in self._session.commands()]

    def run(self) -> Result | None:
        """Plays to the last tick. None if the recording stopped before the match ended."""
        self.step(self.last_tick - self.tick)
        return self.result

    def seek(self, tick: int) -> None:
        self._session.seek(arguments.integer(tick, "tick"))
