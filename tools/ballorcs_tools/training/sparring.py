"""The learner's matches, as Stable-Baselines3 takes them."""

from collections import deque
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv

from ballorcs.files import StrPath
from ballorcs.rl.dealer import SELF, Dealer
from ballorcs.rl.table import Table
from ballorcs_tools.training.course import PAST, Course

# The lead tells a better loss from a worse one, long before the first win.
REWARDS = {"win": 1.0, "lead": 1.0}
MOST_DECISIONS = 900
PAST_SELVES = 6


class Sparring(VecEnv):
    """A match that ends is dealt again at once. Its map and opponent are drawn by their shares."""

    render_mode = None

    def __init__(self, course: Course, count: int, threads: int) -> None:
        self.chance = np.random.default_rng(course.seed)
        self.lengths: list[int] = []
        self._course = course
        self._dealers = {name: self._against(name) for name in course.opponents if name != PAST}
        self._past: deque[dict[str, Dealer]] = deque(maxlen=PAST_SELVES)
        self._any = next(iter(self._against(SELF).values()))
        self.table = Table(
            replace(self._any.deal(self.chance), sides=(0,)), count, planes=False, threads=threads
        )
        layout = self.table.layout
        super().__init__(count, layout.totals_space(), layout.action_space())

    def add_past_self(self, policy: Path) -> None:
        self._past.append(self._against(policy))

    def reset(self) -> NDArray[np.float32]:
        for slot in range(self.num_envs):
            self._deal(slot)
        return self.table.totals[:, 0].copy()

    def step_async(self, actions: NDArray[np.int64]) -> None:
        self.table.step(actions)

    def step_wait(self) -> tuple[Any, ...]:
        table = self.table
        rewards, is_cut = (
            table.rewards[:, 0] @ self._any.weights,
            self._any.is_cut_short(table)[:, 0],
        )
        ended = table.over[:, 0] | is_cut
        infos: list[dict[str, Any]] = [{}] * self.num_envs
        for slot in np.flatnonzero(ended).tolist():
            last = table.totals[slot, 0].copy()
            infos[slot] = {"terminal_observation": last, "TimeLimit.truncated": is_cut[slot]}
            self.lengths.append(int(table.decisions[slot]))
            self._deal(slot)
        return table.totals[:, 0].copy(), rewards, ended, infos

    def env_method(self, name: str, *_: Any, **__: Any) -> NDArray[np.bool_]:
        """The learner calls only action_masks."""
        return self.table.masks[:, 0].copy()

    def has_attr(self, name: str) -> bool:
        return name == "action_masks"

    def get_attr(self, name: str, indices: Any = None) -> list[Any]:
        return [getattr(self, name)] * self.num_envs

    def set_attr(self, name: str, value: Any, indices: Any = None) -> None:
        setattr(self, name, value)

    def env_is_wrapped(self, *_: Any, **__: Any) -> list[bool]:
        return [False] * self.num_envs

    def close(self) -> None:
        """It holds nothing but memory."""

    def _against(self, opponent: StrPath) -> dict[str, Dealer]:
        options: dict[str, Any] = {
            "rewards": REWARDS,
            "max_decisions": MOST_DECISIONS,
            "data": self._course.data,
        }
        return {name: Dealer(name, opponent, **options) for name in self._course.maps}

    def _draw(self, shares: Mapping[str, float]) -> str:
        odds = np.array(list(shares.values()))
        return list(shares)[self.chance.choice(len(odds), p=odds / odds.sum())]

    def _deal(self, slot: int) -> None:
        name = self._draw(self._course.opponents)
        by_map = (
            self._past[self.chance.integers(len(self._past))]
            if name == PAST
            else self._dealers[name]
        )
        self.table.deal(slot, by_map[self._draw(self._course.maps)].deal(self.chance))
