"""A match that Python plays."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ballorcs import _sim, arguments
from ballorcs.data import (
    DEFAULT_MAP,
    Bot,
    DataSource,
    MapSource,
    is_policy_file,
    load,
    with_policies,
)
from ballorcs.files import StrPath, open_archive, write_atomically
from ballorcs.records import Command, Difference, Hex, Result
from ballorcs.spectator import Spectator

_NO_UNITS = np.empty(0, np.int32)
_FOR_EVER = 2**31


class Match(Spectator):
    """Orders are queued for the next step, and the sim's refusals are in `refusals` after it.

    With `queue=True` an order waits for a unit's earlier ones instead of replacing them.
    """

    def __init__(
        self,
        map: MapSource = DEFAULT_MAP,
        *,
        tribes: Sequence[str | None] | None = None,
        bots: Sequence[Bot] | None = None,
        teams: Sequence[int] | None = None,
        seed: int = 0,
        data: DataSource = None,
        sandbox: bool = False,
        mirrored: bool = False,
        fog: bool = True,
        command_delay: int = 0,
        record: bool = False,
        events: bool = False,
    ) -> None:
        if isinstance(bots, list | tuple) and any(is_policy_file(bot) for bot in bots):
            data, bots = with_policies(data, bots)
        options = {
            "seed": seed,
            "tribes": tribes,
            "bots": bots,
            "teams": teams,
            "sandbox": sandbox,
            "mirrored": mirrored,
            "fog": fog,
            "command_delay": command_delay,
        }
        session = _sim.Session(load(data, map), arguments.setup(options))
        self._adopt(session, record, events)

    def _adopt(self, session: _sim.Session, record: bool = False, events: bool = False) -> Self:
        super().__init__(session)
        if record:
            session.record()
        if events:
            session.keep_events()
        return self

    def run(self) -> Result:
        """Plays to the end."""
        if self.setup.sandbox:
            raise _sim.Error("a sandbox match never ends; use step(ticks)")
        self.step(_FOR_EVER)
        result = self.result
        assert result is not None
        return result

    def move(self, side: int, ids: ArrayLike, to: Hex, *, queue: bool = False) -> None:
        """Walks there, and does not fight on the way."""
        self._send(side, "move", ids, to, queue=queue)

    def attack_move(self, side: int, ids: ArrayLike, to: Hex, *, queue: bool = False) -> None:
        """Walks there, fighting the foes that it meets."""
        self._send(side, "attack_move", ids, to, queue=queue)

    def attack(self, side: int, ids: ArrayLike, target: int, *, queue: bool = False) -> None:
        """Chases and strikes one unit, which must be in sight."""
        self._send(side, "attack", ids, target=arguments.integer(target, "target"), queue=queue)

    def stop(self, side: int, ids: ArrayLike) -> None:
        self._send(side, "stop", ids)

    def hold(self, side: int, ids: ArrayLike, *, queue: bool = False) -> None:
        """Stops, and never leaves its place."""
        self._send(side, "hold", ids, queue=queue)

    def cast(
        self,
        side: int,
        ids: ArrayLike,
        ability: str,
        target: Hex | int | None = None,
        *,
        queue: bool = False,
    ) -> None:
        """The target is a hex, a unit's id or, for a self ability, None. Each unit may refuse."""
        to, unit = self._aim(ability, target)
        self._send(side, "cast", ids, to, target=unit, what=ability, queue=queue)

    def autocast(self, side: int, ids: ArrayLike, ability: str, on: bool = True) -> None:
        """The side's new units follow the latest choice too."""
        self._send(side, "autocast_on" if on else "autocast_off", ids, what=ability)

    def buy(self, side: int, role: str, count: int = 1) -> None:
        """With food or room for only some, buys those."""
        self._send(side, "buy", what=role, count=count)

    def rally(self, side: int, to: Hex, *, gatherers: bool = False) -> None:
        """Sets where new orcs walk. Gatherers have a point of their own."""
        self._send(side, "gatherer_rally" if gatherers else "rally", to=to)

    def resign(self, side: int) -> None:
        self._send(side, "resign")

    def place(self, side: int, role: str, at: Hex, count: int = 1) -> NDArray[np.int32]:
        """In a sandbox: adds units at once, on and around a hex, and returns their ids."""
        self._send(side, "place", to=at, what=role, count=count)
        return self._session.newest_ids(count)

    def remove(self, ids: ArrayLike) -> None:
        """In a sandbox: takes units away at once."""
        self._send(0, "remove", ids)

    def send(self, command: Command) -> None:
        """Takes a command as a decision made now. Its own tick and number are ignored."""
        self._send_whole(command, None)

    def submit(self, command: Command) -> None:
        """Takes a command that already has its tick and number, such as a remote peer's."""
        stamp = (
            arguments.integer(command.tick, "tick"),
            arguments.integer(command.sequence, "sequence"),
        )
        self._send_whole(command, stamp)

    def _send_whole(self, command: Command, stamp: tuple[int, int] | None) -> None:
        self._send(
            command.side,
            command.kind,
            command.units,
            command.hex,
            target=command.target,
            what=command.what,
            count=command.count,
            queue=command.queued,
            stamp=stamp,
        )

    def _send(
        self,
        side: int,
        kind: str,
        ids: ArrayLike = _NO_UNITS,
        to: Hex = (0, 0),
        *,
        target: int | None = None,
        what: str = "",
        count: int = 1,
        queue: bool = False,
        stamp: tuple[int, int] | None = None,
    ) -> None:
        self._session.send(
            arguments.integer(side, "side"),
            arguments.text(kind, "kind"),
            arguments.ids(ids),
            *arguments.hex_pair(to),
            -1 if target is None else arguments.integer(target, "target"),
            arguments.text(what, "a role or an ability"),
            arguments.integer(count, "count"),
            bool(queue),
            stamp,
        )

    def snapshot(self) -> bytes:
        """The whole match with its game data: the contents of a save file."""
        return self._session.snapshot()

    @classmethod
    def restore(cls, snapshot: bytes, *, record: bool = False, events: bool = False) -> Self:
        session = _sim.Session.restore(arguments.contents(snapshot, "a snapshot"))
        return cls.__new__(cls)._adopt(session, record, events)

    def save(self, path: StrPath) -> None:
        write_atomically(arguments.path(path, "path"), self.snapshot())

    @classmethod
    def load(cls, path: StrPath, *, record: bool = False, events: bool = False) -> Self:
        file: Path = arguments.path(path, "path")
        return open_archive(file, lambda save: cls.restore(save, record=record, events=events))

    def replay(self) -> bytes:
        """The contents of a replay file, for a match that was made with record=True."""
        return self._session.replay()

    def save_replay(self, path: StrPath) -> None:
        write_atomically(arguments.path(path, "path"), self.replay())

    def copy(self) -> Self:
        """An independent match with the same future."""
        return type(self).__new__(type(self))._adopt(self._session.copy())

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).restore, (self.snapshot(),)

    def drop_caches(self) -> None:
        """Throws away paths and the spatial index. It never changes a result."""
        self._session.drop_caches()


def first_difference(
    left: Spectator, right: Spectator, ticks: int = _FOR_EVER
) -> Difference | None:
    """Steps both until they part, end or have run `ticks`, and says where they parted."""
    for _ in range(ticks):
        before = left.tick
        if left.hash != right.hash:
            break
        left.step()
        right.step()
        if left.tick == before:
            break
    return left.difference(right)
