"""The full game as a Gymnasium environment."""

from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import ArrayLike, NDArray

from ballorcs import _sim, arguments
from ballorcs.files import StrPath
from ballorcs.match import Match
from ballorcs.rl.dealer import SELF, Dealer
from ballorcs.rl.picture import METADATA, checked_mode, picture

Observation = dict[str, NDArray[Any]]
Rival = Callable[[Observation, NDArray[np.bool_]], ArrayLike]


class BattleEnv(gymnasium.Env[Observation, NDArray[np.int64]]):
    """One side, against a robot, a policy file, or a function of an observation and a mask."""

    metadata = METADATA

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        self.render_mode = checked_mode(render_mode)
        opponent = options.get("opponent")
        self._rival: Rival | None = opponent if callable(opponent) else None
        self._dealer = Dealer.of(options | {"opponent": SELF} if self._rival else options)
        if self._dealer.is_self_play and not self._rival:
            raise _sim.Error("for self-play give a function as the opponent, or use make_vec")
        self._table, self._weights = self._dealer.table(1), self._dealer.weights
        self.layout = self._table.layout
        self.action_space = self.layout.action_space()
        self.observation_space = self.layout.observation_space(self._dealer.planes)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._table.deal(0, self._dealer.changed(options).deal(self.np_random))
        return self._table.observation(0, 0), self._table.info(0, 0)

    def step(self, action: ArrayLike) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        table = self._table
        if self._rival and table.deals[0]:
            seats = range(1, self.layout.sides)
            others = [
                self._rival(table.observation(0, seat), table.masks[0, seat].copy())
                for seat in seats
            ]
            action = np.concatenate([np.ravel(each) for each in (action, *others)])
        table.step(action)
        reward = float(table.rewards[0, 0] @ self._weights)
        ends = bool(table.over[0, 0]), bool(self._dealer.is_cut_short(table)[0, 0])
        return table.observation(0, 0), reward, *ends, table.info(0, 0)

    def action_masks(self) -> NDArray[np.bool_]:
        """Every head's, one after another, as sb3-contrib takes them."""
        return np.array(self._table.masks[0, 0])

    @property
    def match(self) -> Match:
        """A copy of the episode's, with no fog."""
        return self._table.match(0)

    @property
    def side(self) -> int:
        if not (deal := self._table.deals[0]):
            raise _sim.Error("there is no episode yet; call reset first")
        return deal.sides[0]

    def save_replay(self, path: StrPath) -> None:
        """The episode so far."""
        self._table.recorded(0).save_replay(arguments.path(path, "path"))

    def render(self) -> Any:
        return picture(self.match) if self.render_mode else None
