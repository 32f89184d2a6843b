"""The options that the environments of the full game share, and the episodes that they lead to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ballorcs import _sim, arguments
from ballorcs.data import DataSource, MapSource, load, with_policies
from ballorcs.files import StrPath
from ballorcs.match import Match
from ballorcs.rl.layout import Layout
from ballorcs.rl.table import Deal, Table, weights_of

SELF = "self"
EACH_EPISODE = ("opponent", "tribes", "side")
# Evaluations count their seeds from 0, so they never meet a match that was trained on.
SEEDS = (1 << 62, 1 << 63)


@dataclass(frozen=True)
class Dealer:
    """docs/learning.md explains each option."""

    map: MapSource = "hollow_mirror_25"
    opponent: StrPath | Sequence[StrPath] = "greedy"
    tribes: Sequence[str | None] | None = None
    side: int | None = None
    rewards: Mapping[str, float] = field(default_factory=lambda: {"win": 1.0})
    max_decisions: int | None = None
    planes: bool = True
    fog: bool = True
    data: DataSource = None

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> Self:
        known = [each.name for each in fields(cls)]
        if unknown := set(options) - set(known):
            raise _sim.Error(f"there is no option '{min(unknown)}'; choose from {', '.join(known)}")
        return cls(**options)

    def __post_init__(self) -> None:
        """A mistake shows now, and not in the episode that first draws it."""
        if self.max_decisions is not None:
            arguments.integer(self.max_decisions, "max_decisions", 1)
        if self.side is not None:
            arguments.integer(self.side, "side", 0, self.layout.sides - 1)
        files, names = self._opponents
        for name in names:
            bots = [None if self.is_self_play else name] * self.layout.sides
            Match(self.map, data=files, bots=bots, tribes=self.tribes)

    def changed(self, options: Mapping[str, Any] | None) -> Self:
        """For `reset`, whose options may be meant for a wrapper."""
        changes = {name: value for name, value in (options or {}).items() if name in EACH_EPISODE}
        dealer = replace(self, **changes) if changes else self
        if dealer.is_self_play != self.is_self_play:
            raise _sim.Error("self-play is chosen when the environment is made")
        return dealer

    @cached_property
    def is_self_play(self) -> bool:
        return isinstance(self.opponent, str) and self.opponent.strip().lower() == SELF

    @cached_property
    def layout(self) -> Layout:
        return Layout.of(load(self._opponents[0], self.map))

    @cached_property
    def weights(self) -> NDArray[np.float32]:
        return weights_of(self.rewards, self.layout.rewards)

    def table(self, count: int, threads: int | None = 1) -> Table:
        return Table(
            self.deal(np.random.default_rng(0)), count, planes=self.planes, threads=threads
        )

    def deal(self, chance: np.random.Generator) -> Deal:
        """In self-play, the agents' sides are counted from `side`."""
        files, names = self._opponents
        known: Sequence[str | None] = self.layout.tribes
        count, known = self.layout.sides, known or [None]
        seed = int(chance.integers(*SEEDS))
        side = int(chance.integers(count)) if self.side is None else self.side
        order = [(side + step) % count for step in range(count)]
        tribes = self.tribes or [known[index] for index in chance.integers(len(known), size=count)]
        robot = None if self.is_self_play else names[chance.integers(len(names))]
        setup = {
            "seed": seed,
            "tribes": [tribes[order.index(each)] for each in range(count)],
            "bots": [None if each == side else robot for each in range(count)],
            "fog": self.fog,
        }
        return Deal(files, self.map, setup, tuple(order if self.is_self_play else order[:1]))

    def is_cut_short(self, table: Table) -> NDArray[np.bool_]:
        """For each match and seat."""
        if self.max_decisions is None:
            return np.zeros(table.over.shape, bool)
        return np.asarray((table.decisions >= self.max_decisions)[:, None] & ~table.over)

    @cached_property
    def _opponents(self) -> tuple[dict[str, bytes], list[str | None]]:
        several = isinstance(self.opponent, Sequence) and not isinstance(self.opponent, str)
        bots: Any = self.opponent if several else [self.opponent]
        if not bots:
            raise _sim.Error("opponent must name at least one robot")
        return with_policies(self.data, bots)
