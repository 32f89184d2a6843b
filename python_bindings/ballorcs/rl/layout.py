"""What an agent sees and can do, by name, for one set of game data."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, Self

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ballorcs import _sim


@dataclass(frozen=True)
class Layout:
    """An action has an index into each of `heads`. A mask has them all, one after another."""

    heads: Mapping[str, list[str]]
    totals: list[str]
    planes: list[str]
    rewards: list[str]
    roles: list[str]
    abilities: list[str]
    tribes: list[str]
    radius: int
    sides: int

    @classmethod
    def of(cls, data: _sim.GameData) -> Self:
        return cls(**_sim.layout(data))

    @cached_property
    def slices(self) -> list[slice]:
        """Each head's part of a mask."""
        ends = accumulate(map(len, self.heads.values()), initial=0)
        return [slice(*pair) for pair in pairwise(ends)]

    def action(self, *choices: str) -> NDArray[np.int64]:
        """From names, such as "buy slinger 1". The other heads do nothing."""
        action = np.zeros(len(self.heads), np.int64)
        for choice in choices:
            heads = [head for head, names in enumerate(self.heads.values()) if choice in names]
            if not heads or action[heads[0]]:
                cause = "is a second choice of its head" if heads else "is not in layout.heads"
                raise _sim.Error(f"the choice '{choice}' {cause}")
            action[heads[0]] = list(self.heads.values())[heads[0]].index(choice)
        return action

    def split(self, masks: NDArray[np.bool_]) -> tuple[NDArray[np.int8], ...]:
        """A mask as `action_space.sample` takes it."""
        flags = masks.astype(np.int8)
        return tuple(flags[..., part] for part in self.slices)

    def action_space(self) -> spaces.MultiDiscrete:
        return spaces.MultiDiscrete([len(names) for names in self.heads.values()])

    def totals_space(self) -> spaces.Box:
        return spaces.Box(0, 1, (len(self.totals),))

    def observation_space(self, has_planes: bool) -> spaces.Space[Any]:
        parts: dict[str, spaces.Space[Any]] = {"totals": self.totals_space()}
        if has_planes:
            shape = (len(self.planes), 2 * self.radius + 1, 2 * self.radius + 1)
            parts["planes"] = spaces.Box(0, _sim.MOST_IN_A_PLANE, shape, np.uint8)
        return spaces.Dict(parts)
