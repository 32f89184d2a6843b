"""Matches that agents play, stepped together. Each environment of the full game has one."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ballorcs import _sim, arguments
from ballorcs.data import MapSource, load
from ballorcs.match import Match
from ballorcs.rl.layout import Layout

_NO_HISTORY = np.empty(0, np.int32)


@dataclass(frozen=True)
class Deal:
    """An episode's start. `setup` has Match's options, and `sides` are those that agents play."""

    files: Mapping[str, bytes]
    map: MapSource
    setup: Mapping[str, Any]
    sides: tuple[int, ...]


def weights_of(rewards: Mapping[str, float], names: Sequence[str]) -> NDArray[np.float32]:
    if unknown := set(rewards) - set(names):
        raise _sim.Error(f"there is no reward '{min(unknown)}'; choose from {', '.join(names)}")
    return np.array([rewards.get(name, 0) for name in names], np.float32)


class Table:
    """Its arrays have a row for each match and each seat, and every step writes over them."""

    def __init__(self, first: Deal, count: int, *, planes: bool, threads: int | None = 1) -> None:
        """`first` gives the sizes. A table with no planes may mix maps."""
        count = arguments.integer(count, "the number of matches", 1, 1 << 16)
        threads = arguments.integer(
            os.cpu_count() or 1 if threads is None else threads, "threads", 1, 1024
        )
        data = load(first.files, first.map)
        self.layout, self.has_planes = Layout.of(data), planes
        self.deals: list[Deal | None] = [None] * count
        self.decisions = np.zeros(count, np.int64)
        self._everyone = np.ones(count, bool)
        self._making = (first, count, {"planes": planes, "threads": threads})
        self._table = _sim.Table(data, count, len(first.sides), planes, threads)
        buffers = self._table.buffers()
        self.totals: NDArray[np.float32] = buffers["totals"]
        self.planes: NDArray[np.uint8] = buffers["planes"]
        self.masks: NDArray[np.bool_] = buffers["masks"]
        self.rewards: NDArray[np.float32] = buffers["rewards"]
        self.over: NDArray[np.bool_] = buffers["over"]
        # Of the last step: the heads whose choice was masked, and how many orders were refused.
        self.masked: NDArray[np.bool_] = buffers["masked"]
        self.refused: NDArray[np.int32] = buffers["refused"]
        # What a policy in the game would draw its noise from.
        self.whims: NDArray[np.uint64] = buffers["whims"]

    def __getstate__(self) -> tuple[Any, ...]:
        """The sim is deterministic, so an episode is its deal and its actions."""
        dealt = [
            (slot, deal, self._table.history(slot)) for slot, deal in enumerate(self.deals) if deal
        ]
        return self._making, dealt

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        (first, count, options), dealt = state
        Table.__init__(self, first, count, **options)
        for slot, deal, history in dealt:
            self.deal(slot, deal, history)

    def deal(
        self, slot: int, deal: Deal, history: NDArray[np.int32] = _NO_HISTORY, record: bool = False
    ) -> None:
        data, setup = load(deal.files, deal.map), arguments.setup(deal.setup)
        self._table.deal(slot, data, setup, list(deal.sides), history, record)
        self.deals[slot] = deal
        self.decisions[slot] = history.size // self.masked[slot].size

    def step(self, actions: ArrayLike, active: NDArray[np.bool_] | None = None) -> None:
        chosen = np.asarray(actions)
        if chosen.dtype.kind not in "iu":
            raise _sim.Error(f"an action must be whole numbers, not {actions!r:.80}")
        active = self._everyone if active is None else active
        self._table.step(chosen, active)
        self.decisions += active

    def observation(self, *at: int) -> dict[str, NDArray[Any]]:
        """A copy, for a match and a seat."""
        planes = {"planes": self.planes[at].copy()} if self.has_planes else {}
        return planes | {"totals": self.totals[at].copy()}

    def info(self, slot: int, seat: int) -> dict[str, Any]:
        return {
            "action_mask": self.layout.split(self.masks[slot, seat]),
            "masked": self.masked[slot, seat].copy(),
            "rewards": dict(
                zip(self.layout.rewards, self.rewards[slot, seat].tolist(), strict=True)
            ),
        }

    def match(self, slot: int) -> Match:
        """A copy."""
        return Match.__new__(Match)._adopt(self._table.session(slot))

    def recorded(self, slot: int) -> Match:
        """The episode played again, with a recording, which would have slowed the first time."""
        history, deal = self._table.history(slot), self.deals[slot]
        assert deal is not None
        again = Table(deal, 1, planes=False)
        again.deal(0, deal, history, record=True)
        return again.match(0)

    @property
    def unit_ticks(self) -> int:
        """The sum, over every tick so far, of the living units."""
        return self._table.unit_ticks()
