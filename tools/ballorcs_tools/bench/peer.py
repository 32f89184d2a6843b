"""MAgent2's battle, the fastest peer, timed in its engine alone.

The teams start shuffled together. A simple policy plays one fight, untimed, until half have died;
then only the engine's part of replaying that fight is on the clock.
"""

import math
from functools import cache
from importlib.util import find_spec
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ballorcs_tools.bench.timing import Row, cpu_seconds

SEED = 1
SIZES = (160, 2_000, 20_000)
# battle_v4's share of occupied cells, and the cells that its actions 0 to 12 move to.
DENSITY = 0.08
STEPS = np.array([(x, y) for y in range(-2, 3) for x in range(-2, 3) if abs(x) + abs(y) < 3])
ENEMY_PLANE = 3


class Battle:
    def __init__(self, agents: int) -> None:
        import magent2
        from magent2.environments.battle import battle

        size = max(12, round(math.sqrt(agents / DENSITY)))
        config = battle.get_config(size, False, SEED, **battle.default_reward_args)
        self.world = magent2.GridWorld(config, map_size=size)
        self.teams = self.world.get_handles()
        across = math.ceil(math.sqrt(agents))
        rows, columns = np.divmod(np.random.default_rng(SEED).permutation(agents), across)
        self.cells = 2 * np.stack([columns, rows], axis=1) + size // 2 - across

    def reset(self) -> "Battle":
        self.world.reset()
        self.world.set_seed(SEED)
        for number, team in enumerate(self.teams):
            self.world.add_agents(team, method="custom", pos=self.cells[number::2])
        return self

    def living(self) -> int:
        return sum(int(self.world.get_num(team)) for team in self.teams)

    def decide(self, team: Any) -> NDArray[np.int32]:
        """Strikes the nearest enemy in view if it can, and otherwise steps towards it."""
        first_attack, attack_of = self.world.get_view2attack(team)
        ys, xs = np.indices(attack_of.shape).reshape(2, -1) - len(attack_of) // 2
        enemies = self.world.get_observation(team)[0][..., ENEMY_PLANE].reshape(-1, len(xs)) > 0
        nearest = np.argmin(np.where(enemies, xs**2 + ys**2, np.inf), axis=1)
        gaps = np.hypot(xs[nearest, None] - STEPS[:, 0], ys[nearest, None] - STEPS[:, 1])
        step = np.argmin(np.where(gaps > 0, gaps, np.inf), axis=1)
        attack = attack_of.reshape(-1)[nearest]
        return np.asarray(np.where(attack >= 0, first_attack + attack, step), np.int32)

    def play(self, tape: list[list[NDArray[np.int32]]], observes: bool = False) -> None:
        world, teams = self.world, self.teams
        for first, second in tape:
            for team in teams if observes else ():
                world.get_observation(team)
            world.set_action(teams[0], first)
            world.set_action(teams[1], second)
            world.step()
            world.clear_dead()


def is_installed() -> bool:
    return find_spec("magent2") is not None


@cache
def rate(agents: int, seconds: float, observes: bool = False) -> float | None:
    """Steps of living agents a CPU-second."""
    if not is_installed():
        return None
    battle = Battle(agents).reset()
    tape = []
    while battle.living() > agents // 2:
        tape.append([battle.decide(team) for team in battle.teams])
        battle.play(tape[-1:])
    survivors = battle.living()
    spent = cpu_seconds(battle.reset, lambda fresh: fresh.play(tape, observes), seconds)
    if battle.living() != survivors:
        raise RuntimeError("MAgent2 did not replay its own fight")
    return sum(len(actions) for step in tape for actions in step) / spent


def best_rate(seconds: float, observes: bool = False) -> float | None:
    return max(rate(agents, seconds, observes) or 0 for agents in SIZES) or None


def budget_row(name: str, spent: float, units: int, at_most: float | None, seconds: float) -> Row:
    """A budget tick is the time that so many units take at 3 times the peer's best rate."""
    best = best_rate(seconds)
    ratio = best and spent / (units / (3 * best))
    details = {"seconds": spent}
    return Row(name, f"{spent * 1e3:.2f} ms", ratio, "a budget tick", None, at_most, details)
