"""Many matches of the full game at once, stepped on the sim's own threads."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ballorcs import _sim, arguments
from ballorcs.files import StrPath
from ballorcs.match import Match
from ballorcs.rl.battle import Observation
from ballorcs.rl.dealer import Dealer
from ballorcs.rl.picture import METADATA, checked_mode, picture


class BattleVectorEnv(VectorEnv[Observation, NDArray[np.int64], NDArray[Any]]):
    """With `opponent="self"`, neighbouring environments are the sides of one match."""

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        *,
        threads: int | None = None,
        copy: bool = True,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        **options: Any,
    ) -> None:
        """Without `copy`, the next step writes over the observations of the last."""
        self.render_mode, self._copy = checked_mode(render_mode), copy
        self._dealer = Dealer.of({"max_decisions": max_episode_steps} | options)
        self.layout, self._weights = self._dealer.layout, self._dealer.weights
        self.num_envs = arguments.integer(num_envs, "num_envs", 1)
        self._seats = self.layout.sides if self._dealer.is_self_play else 1
        if self.num_envs % self._seats:
            raise _sim.Error(f"in self-play num_envs must be a multiple of {self._seats}")
        self._table = self._dealer.table(self.num_envs // self._seats, threads)
        self._chances = [np.random.default_rng() for _ in self._table.deals]
        self._ended = np.zeros(len(self._chances), bool)
        self.single_action_space = self.layout.action_space()
        self.single_observation_space = self.layout.observation_space(self._dealer.planes)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """One seed gives environment i that seed plus i, as Gymnasium's own vectors do."""
        if not isinstance(seed, Sequence):
            super().reset(seed=seed)
            seed = [None if seed is None else seed + index for index in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise _sim.Error(f"there must be one seed, or {self.num_envs}")
        dealer = self._dealer.changed(options)
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, bool)))
        for slot in np.flatnonzero(chosen.reshape(-1, self._seats).any(1)).tolist():
            if (own := seed[slot * self._seats]) is not None:
                self._chances[slot] = seeding.np_random(own)[0]
            self._table.deal(slot, dealer.deal(self._chances[slot]))
            self._ended[slot] = False
        return self._observations(), self._infos()

    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        table = self._table
        table.step(actions, ~self._ended)
        for slot in np.flatnonzero(self._ended).tolist():
            table.deal(slot, self._dealer.deal(self._chances[slot]))
        truncated = self._dealer.is_cut_short(table)
        # Of four sides, one that is out waits for the rest, so that all start again together.
        self._ended[:] = (table.over | truncated).all(1)
        terminated = table.over & self._ended[:, None]
        rewards = table.rewards @ self._weights
        return (
            self._observations(),
            rewards.ravel(),
            terminated.ravel(),
            truncated.ravel(),
            self._infos(),
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """A row for each environment."""
        return self._rows(self._table.masks).copy()

    def match(self, index: int) -> Match:
        """A copy of an environment's, with no fog."""
        return self._table.match(index // self._seats)

    def save_replay(self, index: int, path: StrPath) -> None:
        """An episode that has ended can be saved until the next step."""
        self._table.recorded(index // self._seats).save_replay(arguments.path(path, "path"))

    def render(self) -> Any:
        frames = (picture(self.match(index)) for index in range(self.num_envs))
        return tuple(frames) if self.render_mode else None

    @property
    def unit_ticks(self) -> int:
        return self._table.unit_ticks

    def _rows(self, array: NDArray[Any]) -> NDArray[Any]:
        return array.reshape(self.num_envs, *array.shape[2:])

    def _observations(self) -> Observation:
        table = self._table
        arrays = ({"planes": table.planes} if table.has_planes else {}) | {"totals": table.totals}
        return {
            name: np.array(self._rows(array), copy=self._copy) for name, array in arrays.items()
        }

    def _infos(self) -> dict[str, Any]:
        everyone = np.ones(self.num_envs, bool)
        parts = dict(
            zip(self.layout.rewards, self._rows(self._table.rewards).T.copy(), strict=True)
        )
        infos = {
            "masked": self._rows(self._table.masked).copy(),
            "rewards": parts | {f"_{name}": everyone for name in parts},
        }
        return infos | {f"_{name}": everyone for name in infos}
