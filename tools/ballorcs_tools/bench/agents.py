"""The learning environments on one core, with their observations, masks and resets on the clock."""

from collections.abc import Callable, Iterator
from importlib.util import find_spec
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ballorcs_tools.bench import peer
from ballorcs_tools.bench.timing import Row, cpu_seconds

DECISIONS = 12_000
SINGLE_STEPS = 1000
TARGET_DECISIONS = 20_000
Chooser = Callable[[Any, NDArray[np.bool_], np.random.Generator], NDArray[np.int64]]


def rows(seconds: float) -> Iterator[Row]:
    if not find_spec("pettingzoo"):
        return
    from ballorcs import rl

    champion = rl.Policy.load("champion")

    def at_random(_totals: Any, masks: NDArray[np.bool_], chance: np.random.Generator) -> Any:
        return champion.best(chance.random(masks.shape) * 1e9, masks, np.zeros(len(masks)))

    def as_champion(totals: Any, masks: NDArray[np.bool_], chance: np.random.Generator) -> Any:
        return champion.choose(totals, masks, chance.integers(2**63, size=len(masks)))

    theirs = peer.best_rate(seconds, observes=True)
    for name, choose in (("random choices", at_random), ("champion's choices", as_champion)):
        rates = _vector_rates(32, choose, seconds)
        units, decisions = rates["unit_ticks_a_second"], rates["decisions_a_second"]
        of = f"MAgent2's {(theirs or 0) / 1e6:.2f} M with observations"
        measured = f"{units / 1e6:.1f} M unit-ticks/s"
        yield Row(
            f"32 environments, {name}", measured, theirs and units / theirs, of, 10, None, rates
        )
        measured = f"{decisions:,.0f} decisions/s"
        yield Row("The same", measured, decisions / TARGET_DECISIONS, f"{TARGET_DECISIONS:,}", 1)
    yield _single_row(rl.BattleEnv(), as_champion, seconds)
    for scenario in ("mixed", "mixed_large"):
        yield _fight_row(rl.CombatParallelEnv(scenario), scenario, seconds)


def _vector_rates(count: int, choose: Chooser, seconds: float) -> dict[str, float]:
    """As for the peer, the actions are chosen beforehand."""
    from ballorcs import rl

    def fresh() -> Any:
        return rl.BattleVectorEnv(count, threads=1)

    env, chance, tape = fresh(), np.random.default_rng(0), []
    seen = env.reset(seed=0)[0]
    for _ in range(DECISIONS // count):
        tape.append(choose(seen["totals"], env.action_masks(), chance))
        seen = env.step(tape[-1])[0]

    def play(again: Any) -> None:
        again.reset(seed=0)
        for actions in tape:
            again.action_masks()
            again.step(actions)

    spent = cpu_seconds(fresh, play, seconds)
    return {
        "unit_ticks_a_second": env.unit_ticks / spent,
        "decisions_a_second": count * len(tape) / spent,
    }


def _single_row(env: Any, choose: Chooser, seconds: float) -> Row:
    chance = np.random.default_rng(0)

    def play(tape: list[Any]) -> None:
        seen = env.reset(seed=0)[0]
        for step in range(SINGLE_STEPS):
            masks = env.action_masks()
            if step == len(tape):
                tape.append(choose(seen["totals"][None], masks[None], chance)[0])
            seen, _, is_over, _, _ = env.step(tape[step])
            seen = env.reset()[0] if is_over else seen

    play(recorded := list[Any]())
    rate = SINGLE_STEPS / cpu_seconds(lambda: recorded, play, seconds)
    return Row(
        "One environment",
        f"{rate:,.0f} decisions/s",
        None,
        "",
        details={"decisions_a_second": rate},
    )


def _fight_row(env: Any, scenario: str, seconds: float) -> Row:
    """Each unit takes the last action that it may, which is an attack if it has one."""

    def play(tape: list[Any]) -> None:
        seen = env.reset(seed=0)[0]
        for step in range(SINGLE_STEPS):
            if step == len(tape):
                tape.append(
                    {name: np.flatnonzero(seen[name]["action_mask"])[-1] for name in env.agents}
                )
            seen = env.step(tape[step])[0]
            seen = seen if env.agents else env.reset()[0]

    play(recorded := list[Any]())
    rate = SINGLE_STEPS / cpu_seconds(lambda: recorded, play, seconds)
    measured = f"{rate:,.0f} steps/s of {len(env.possible_agents)} agents"
    return Row(f"The fight {scenario}", measured, None, "", details={"steps_a_second": rate})
