"""Short fights as a PettingZoo environment, with an agent for each unit."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from ballorcs import _sim, arguments
from ballorcs.data import DataSource, flat_map, with_policies
from ballorcs.files import StrPath
from ballorcs.match import Match
from ballorcs.rl.dealer import SEEDS, SELF
from ballorcs.rl.picture import METADATA, checked_mode, picture
from ballorcs.rl.table import weights_of

Army = Mapping[str, int]
_MIXED = {"bulwark": 2, "skirmisher": 3, "slinger": 4, "carrier": 1}
SCENARIOS: dict[str, tuple[Army, Army]] = {
    "3_slingers": ({"slinger": 3}, {"slinger": 3}),
    "8_skirmishers": ({"skirmisher": 8}, {"skirmisher": 8}),
    "5_against_6": ({"slinger": 5}, {"slinger": 6}),
    "kite": ({"slinger": 2}, {"bulwark": 3}),
    "mixed": (_MIXED, _MIXED),
    "mixed_large": ({role: 3 * count for role, count in _MIXED.items()},) * 2,
}
COLOURS = ("blue", "red")
REWARDS = ("win", "dealt", "taken")
# Small enough that a robot takes the other army for a threat to its camp, and attacks.
RADIUS, CAMP = 5, 3
MOST_ORCS = 100
Observations = dict[str, dict[str, NDArray[Any]]]


class CombatParallelEnv(ParallelEnv):
    """The agents are blue_0 and so on; in self-play, red_0 too. A team shares its reward."""

    metadata = METADATA | {"name": "ballorcs_combat_v0", "is_parallelizable": True}

    def __init__(
        self,
        scenario: str | tuple[Army, Army] = "mixed",
        *,
        opponent: StrPath = "greedy",
        tribes: tuple[str | None, str | None] | None = None,
        rewards: Mapping[str, float] | None = None,
        ticks_a_step: int = 8,
        max_decisions: int = 200,
        data: DataSource = None,
        render_mode: str | None = None,
    ) -> None:
        if isinstance(scenario, str) and scenario not in SCENARIOS:
            raise _sim.Error(f"unknown scenario '{scenario}'; choose from {', '.join(SCENARIOS)}")
        self._armies = SCENARIOS[scenario] if isinstance(scenario, str) else scenario
        if len(self._armies) != 2:
            raise _sim.Error("a scenario must have two armies")
        for army in self._armies:
            arguments.integer(Counter(army).total(), "the size of an army", 1, MOST_ORCS)
        self.render_mode = checked_mode(render_mode)
        self._sides = (0, 1) if opponent == SELF else (0,)
        files, bots = with_policies(data, [None, None if opponent == SELF else opponent])
        self._options: dict[str, Any] = {"data": files, "bots": bots, "tribes": tribes}
        self._weights = weights_of({"win": 1, "dealt": 1} if rewards is None else rewards, REWARDS)
        self._ticks = arguments.integer(ticks_a_step, "ticks_a_step", 1)
        self._most = arguments.integer(max_decisions, "max_decisions", 1)
        self._chance = np.random.default_rng()
        self._begin(0)
        self._places = {
            f"{COLOURS[side]}_{index}": (side, index)
            for side in self._sides
            for index in range(len(self._teams[side]))
        }
        self.possible_agents = list(self._places)
        self.agents: list[str] = []
        self.action_spaces: dict[str, spaces.Space[Any]] = {}
        self.observation_spaces: dict[str, spaces.Dict] = {}
        for name, seen in self._observations(self.possible_agents).items():
            self.action_spaces[name] = spaces.Discrete(len(seen["action_mask"]))
            self.observation_spaces[name] = spaces.Dict(
                observation=spaces.Box(-1, 1, seen["observation"].shape),
                action_mask=spaces.Box(0, 1, seen["action_mask"].shape, np.int8),
            )
        self.state_space = spaces.Box(-1, 1, self.state().shape)

    def __getstate__(self) -> dict[str, Any]:
        return {
            name: value for name, value in vars(self).items() if name not in ("_match", "_brawl")
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._play_again(record=False)

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def reset(
        self, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        if seed is not None:
            self._chance = seeding.np_random(seed)[0]
        self._begin(int(self._chance.integers(*SEEDS)))
        self.agents = list(self.possible_agents)
        return self._observations(self.agents), {name: {} for name in self.agents}

    def step(self, actions: Mapping[str, int]) -> tuple[dict[str, Any], ...]:
        """An agent with no action does nothing. One that has died stays, to share in the result."""
        chosen = [[0] * len(self._teams[side]) for side in self._sides]
        for name, action in actions.items():
            if name not in self._places:
                raise _sim.Error(f"there is no agent {name!r}")
            side, index = self._places[name]
            last = int(getattr(self.action_spaces[name], "n")) - 1  # noqa: B009
            chosen[side][index] = arguments.integer(action, f"the action of {name}", 0, last)
        before = self._health
        self._advance(chosen)
        lost, is_over = before - self._health, not self._health.all()
        is_cut = not is_over and len(self._history) >= self._most
        verdict = is_over * np.sign(self._health - self._health[::-1])
        parts = np.stack([verdict, lost[::-1], lost], axis=1)
        rewards = (parts @ self._weights).tolist()
        named = [dict(zip(REWARDS, row, strict=True)) for row in parts.tolist()]
        agents, self.agents = self.agents, [] if is_over or is_cut else self.agents
        return (
            self._observations(agents),
            {name: rewards[self._places[name][0]] for name in agents},
            dict.fromkeys(agents, is_over),
            dict.fromkeys(agents, is_cut),
            {name: {"rewards": named[self._places[name][0]]} for name in agents},
        )

    def state(self) -> NDArray[np.float32]:
        """Every unit's row, with no limit of sight."""
        return self._brawl.state(self._match._session)

    @property
    def match(self) -> Match:
        """A copy of the episode's."""
        return self._match.copy()

    def save_replay(self, path: StrPath) -> None:
        self._play_again(record=True)
        self._match.save_replay(path)

    def render(self) -> NDArray[np.uint8] | None:
        return picture(self._match) if self.render_mode else None

    def _begin(self, seed: int, record: bool = False) -> None:
        camps = [{"spawns": [[q, 0]]} for q in (-CAMP, CAMP)]
        field = flat_map(RADIUS) | {"camps": camps, "starting_food": 0}
        match = Match(field, seed=seed, sandbox=True, fog=False, record=record, **self._options)
        self._teams: list[list[int]] = [[], []]
        for side, (army, facing) in enumerate(zip(self._armies, (1, -1), strict=True)):
            # Each army draws the same numbers, so that equal ones are each other's reflection.
            chance = np.random.default_rng(seed)
            for role, count in army.items():
                q, r = (facing * (chance.integers(-1, 2, 2) - (CAMP, 0))).tolist()
                self._teams[side] += match.place(side, role, (q, r), count).tolist()
        self._match, self._seed = match, seed
        self._brawl = _sim.Brawl(self._teams, np.unique(match.units.role).tolist())
        self._full = self._hit_points()
        self._health = np.ones(2)
        self._history: list[list[list[int]]] = []

    def _play_again(self, record: bool) -> None:
        history = self._history
        self._begin(self._seed, record)
        for chosen in history:
            self._advance(chosen)

    def _advance(self, chosen: list[list[int]]) -> None:
        for side in self._sides:
            self._brawl.act(self._match._session, side, chosen[side])
        self._match.step(self._ticks)
        self._history.append(chosen)
        self._health = self._hit_points() / self._full

    def _hit_points(self) -> NDArray[np.float64]:
        """Of each army, leaving out what it has summoned."""
        units = self._match.units
        is_listed = np.isin(units.id, self._teams[0] + self._teams[1], kind="table")
        return np.bincount(units.side[is_listed], units.hp[is_listed], 2).astype(float)

    def _observations(self, agents: list[str]) -> Observations:
        seen = [self._brawl.observe(self._match._session, side) for side in self._sides]
        places = ((name, *self._places[name]) for name in agents)
        return {
            name: {"observation": seen[side][0][index], "action_mask": seen[side][1][index]}
            for name, side, index in places
        }
