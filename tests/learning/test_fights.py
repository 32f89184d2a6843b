"""The scenarios in which each unit is an agent."""

import numpy as np
import pytest

from ballorcs import rl

HOLD, EAST, FIRST_ABILITY, FIRST_FOE = 1, 2, 8, 13


def rows(env, seen, name):
    return seen[name]["observation"].reshape(len(env.possible_agents), -1)


def test_a_step_is_taken_in_the_units_own_frame_and_equal_armies_see_the_same():
    env = rl.CombatParallelEnv("mixed", opponent="self")
    seen = first = env.reset(seed=1)[0]
    for _ in range(4):
        for index in range(10):
            assert (rows(env, seen, f"blue_{index}") == rows(env, seen, f"red_{index}")).all()
        seen = env.step({"blue_0": EAST, "red_0": EAST})[0]
    assert rows(env, seen, "red_0")[0, 1] > rows(env, first, "red_0")[0, 1] + 0.1
    assert (rows(env, seen, "red_1")[0] == rows(env, first, "red_1")[0]).all()
    state = env.state().reshape(20, -1)
    assert (state[:10, 1:3] == -state[10:, 1:3]).all()


def test_an_attack_hits_the_chosen_foe_and_the_team_shares_the_result():
    env = rl.CombatParallelEnv(({"slinger": 6}, {"orcling": 2}), opponent="self")
    seen, returns, hits = env.reset(seed=0)[0], 0, []
    while env.agents:
        masks = {name: seen[name]["action_mask"] for name in env.agents if "blue" in name}
        wishes = (FIRST_FOE + 1, FIRST_FOE, EAST)
        actions = {name: next((a for a in wishes if mask[a]), 0) for name, mask in masks.items()}
        seen, rewards, terminated, truncated, _ = env.step(actions)
        returns += rewards["blue_3"]
        hits.append(env.state().reshape(8, -1)[6:, 3].tolist())
    assert [1, 0] in hits
    assert returns == pytest.approx(2)
    assert rewards["red_0"] == -1
    assert (set(terminated.values()), set(truncated.values())) == ({True}, {False})
    assert seen["red_0"]["action_mask"].nonzero()[0].tolist() == [0]
    assert not seen["red_0"]["observation"].any()


def test_no_allowed_action_is_refused_even_when_all_want_the_one_spell():
    army = {"tidecaller": 3, "wall_warden": 2, "slinger": 3, "carrier": 2}
    env = rl.CombatParallelEnv((army, army), opponent="self", tribes=("brinekin", "amberkin"))
    chance, cast = np.random.default_rng(0), set()
    for seed in range(4):
        seen = env.reset(seed=seed)[0]
        while env.agents:
            odds = np.ones(FIRST_FOE + 10)
            odds[FIRST_ABILITY:FIRST_FOE] = 9
            actions = {
                name: (chance.random(len(odds)) * odds * seen[name]["action_mask"]).argmax()
                for name in env.agents
            }
            seen = env.step(actions)[0]
            assert not env._match.refusals
            assert all(seen[name] in env.observation_space(name) for name in seen)
        cast |= {name for side in env.match.sides for name, count in side.casts.items() if count}
    assert {"undertow", "amberize", "volley", "mend", "surge"} <= cast


@pytest.mark.parametrize("scenario", rl.SCENARIOS)
def test_the_robot_attacks_and_a_team_that_only_holds_loses(scenario):
    env = rl.CombatParallelEnv(scenario, rewards={"win": 1})
    results = []
    for seed in range(8):
        env.reset(seed=seed)
        while env.agents:
            reward = env.step(dict.fromkeys(env.agents, HOLD))[1]["blue_0"]
        results.append(reward)
    assert results.count(-1) >= 6
