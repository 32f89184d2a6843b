"""The full game as a PettingZoo environment, with an agent for each side."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from numpy.typing import ArrayLike, NDArray
from pettingzoo import ParallelEnv

from ballorcs import _sim, arguments
from ballorcs.files import StrPath
from ballorcs.match import Match
from ballorcs.rl.battle import Observation
from ballorcs.rl.dealer import SELF, Dealer
from ballorcs.rl.picture import METADATA, checked_mode, picture


class BattleParallelEnv(ParallelEnv):
    """The agents are side_0, side_1 and so on. Against a robot there is only the one of `side`."""

    metadata = METADATA | {"name": "ballorcs_battle_v0", "is_parallelizable": True}

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        self.render_mode = checked_mode(render_mode)
        self._dealer = Dealer.of({"opponent": SELF, "side": 0} | options)
        if self._dealer.side is None:
            raise _sim.Error("an agent is named after its side, so side cannot be None")
        self._table, self._weights = self._dealer.table(1), self._dealer.weights
        self._chance = np.random.default_rng()
        self.layout = self._table.layout
        self.possible_agents = [f"side_{side}" for side in self._dealer.deal(self._chance).sides]
        self.agents: list[str] = []
        names, planes = self.possible_agents, self._dealer.planes
        self.action_spaces = {name: self.layout.action_space() for name in names}
        self.observation_spaces = {name: self.layout.observation_space(planes) for name in names}
        self.state_space = spaces.Box(0, 1, (self._table.totals.size,))

    def action_space(self, agent: str) -> spaces.MultiDiscrete:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(
        self, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[dict[str, Observation], dict[str, Any]]:
        if seed is not None:
            self._chance = seeding.np_random(seed)[0]
        dealer = self._dealer.changed(
            {**(options or {}), "side": self._dealer.side} if options else None
        )
        self._table.deal(0, dealer.deal(self._chance))
        self.agents = list(self.possible_agents)
        return self._observations(), self._infos()

    def step(self, actions: Mapping[str, ArrayLike]) -> tuple[dict[str, Any], ...]:
        """An agent with no action does nothing."""
        if unknown := set(actions) - set(self.possible_agents):
            raise _sim.Error(f"there is no agent {min(unknown)!r}")
        table, nothing = self._table, self.layout.action()
        table.step(
            np.concatenate([np.ravel(actions.get(name, nothing)) for name in self.possible_agents])
        )
        columns = (
            table.rewards[0] @ self._weights,
            table.over[0],
            self._dealer.is_cut_short(table)[0],
        )
        rewards, over, cut = (
            {name: column[seat].item() for name, seat in self._seats()} for column in columns
        )
        answer = self._observations(), rewards, over, cut, self._infos()
        self.agents = [name for name in self.agents if not (over[name] or cut[name])]
        return answer

    def action_masks(self, agent: str) -> NDArray[np.bool_]:
        return np.array(self._table.masks[0, self.possible_agents.index(agent)])

    def state(self) -> NDArray[np.float32]:
        """Every agent's totals."""
        return self._table.totals.flatten()

    @property
    def match(self) -> Match:
        """A copy of the episode's, with no fog."""
        return self._table.match(0)

    def save_replay(self, path: StrPath) -> None:
        self._table.recorded(0).save_replay(arguments.path(path, "path"))

    def render(self) -> NDArray[np.uint8] | None:
        return picture(self.match) if self.render_mode else None

    def _seats(self) -> list[tuple[str, int]]:
        return [(name, self.possible_agents.index(name)) for name in self.agents]

    def _observations(self) -> dict[str, Observation]:
        return {name: self._table.observation(0, seat) for name, seat in self._seats()}

    def _infos(self) -> dict[str, Any]:
        return {name: self._table.info(0, seat) for name, seat in self._seats()}
