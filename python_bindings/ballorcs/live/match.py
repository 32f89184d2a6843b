"""The running game's match, as of one moment."""

import json
from collections.abc import Callable
from typing import NoReturn, Self

import numpy as np
from numpy.typing import ArrayLike

from ballorcs import _sim, arguments
from ballorcs.match import Match
from ballorcs.records import Hex


class LiveMatch(Match):
    """Its commands go to the game, for any side. Only the game steps it."""

    _relay: Callable[[str], object]

    @classmethod
    def of(cls, snapshot: bytes, relay: Callable[[str], object]) -> Self:
        match = cls.restore(snapshot)
        match._relay = relay
        return match

    def step(self, ticks: int = 1) -> NoReturn:
        raise _sim.Error("use game.advance(ticks), or look ahead in game.match.copy()")

    def copy(self) -> Match:  # type: ignore[override]
        return Match.restore(self.snapshot())

    __copy__ = copy  # type: ignore[assignment]

    def __reduce__(self) -> tuple[object, ...]:
        return Match.restore, (self.snapshot(),)

    def _send(
        self,
        side: int,
        kind: str,
        ids: ArrayLike = (),
        to: Hex = (0, 0),
        *,
        target: int | None = None,
        what: str = "",
        count: int = 1,
        queue: bool = False,
        stamp: tuple[int, int] | None = None,
    ) -> None:
        if stamp:
            raise _sim.Error("the game stamps a command itself; use send(command)")
        # Here too, which checks the arguments and lets `place` return its ids.
        super()._send(side, kind, ids, to, target=target, what=what, count=count, queue=queue)
        command = {
            "side": side,
            "kind": kind,
            "units": np.asarray(arguments.ids(ids)).tolist(),
            "hex": arguments.hex_pair(to),
            "target": target,
            "what": what,
            "count": count,
            "queued": bool(queue),
        }
        self._relay(json.dumps(command, default=int))
