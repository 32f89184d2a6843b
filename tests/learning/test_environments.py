"""The environments behave as Gymnasium's and PettingZoo's users expect."""

import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode
from pettingzoo.test import parallel_api_test, parallel_seed_test, state_test
from pettingzoo.utils import parallel_to_aec

import ballorcs
from ballorcs import rl
from support.agents import allowed_at_random, stubborn

BATTLE = "BallOrcs/Battle-v0"


def play(env, seed, steps=10_000):
    chance, answers = np.random.default_rng(seed), []
    while len(answers) < steps and not (answers and any(answers[-1][2:4])):
        answers.append(env.step(allowed_at_random(env.layout, env.action_masks(), chance)))
    return answers


@pytest.mark.parametrize("name", [name for name in gymnasium.registry if "BallOrcs" in name])
def test_gymnasiums_checks_pass_without_a_warning(name):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(name).unwrapped, skip_render_check=name != BATTLE)


@pytest.mark.parametrize(
    "make",
    [
        rl.BattleParallelEnv,
        lambda: rl.BattleParallelEnv(map="four_winds", max_decisions=60),
        lambda: rl.BattleParallelEnv(opponent="hard", side=1),
        rl.CombatParallelEnv,
        lambda: rl.CombatParallelEnv("kite", opponent="self"),
    ],
)
def test_pettingzoos_checks_pass_without_a_warning(make):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        parallel_api_test(make(), num_cycles=200)
        parallel_seed_test(make, num_cycles=20)
    state_test(parallel_to_aec(make()), make())


def test_a_vector_is_so_many_single_environments_whatever_its_threads():
    options = {
        "opponent": ["easy", "hard"],
        "max_decisions": 40,
        "rewards": {"lead": 2, "food": 0.1},
    }
    native, threaded = (gymnasium.make_vec(BATTLE, 9, threads=n, **options) for n in (1, 2))
    plain = gymnasium.make_vec(BATTLE, 9, vectorization_mode="sync", **options)
    assert isinstance(native, rl.BattleVectorEnv)
    assert native.metadata["autoreset_mode"] == AutoresetMode.NEXT_STEP
    envs, chance, cuts = (native, threaded, plain), np.random.default_rng(0), 0
    answers = [env.reset(seed=5)[:1] for env in envs]
    for _ in range(90):
        assert all(data_equivalence(answers[0][0], other[0], exact=True) for other in answers)
        assert answers[0][0] in native.observation_space
        assert (native.action_masks() == np.stack(plain.call("action_masks"))).all()
        actions = allowed_at_random(native.layout, native.action_masks(), chance)
        answers = [env.step(actions) for env in envs]
        assert all(np.allclose(answers[0][1:4], other[1:4], atol=1e-5) for other in answers)
        cuts += answers[0][3].sum()
    assert cuts == 2 * 9
    assert len({native.match(index).hash for index in range(9)}) == 9


def test_the_end_of_the_match_terminates_and_a_limit_truncates(data):
    env = rl.BattleEnv(opponent="hard", rewards={"win": 3})
    env.reset(seed=1)
    *before, (_, reward, terminated, truncated, _) = play(env, 0)
    assert (reward, terminated, truncated) == (-3, True, False)
    assert env.match.result.winner == 1 - env.side
    assert not any(answer[1] for answer in before)
    assert env.action_masks().sum() == len(env.layout.heads)

    env = rl.BattleEnv(max_decisions=5)
    env.reset(seed=1)
    assert play(env, 0)[-1][1:4] == (0, False, True)
    assert (env.match.tick, env.match.result) == (5 * 16, None)

    # The game's own clock names a winner, so it is no truncation.
    env = rl.BattleEnv(
        data=data.set("maps/hollow_mirror_25.json", "tick_limit", 200), max_decisions=13
    )
    env.reset(seed=1)
    assert play(env, 0)[-1][2:4] == (True, False)
    assert env.match.result.outcome == "tick_limit"


def test_the_reward_components_add_up_to_what_happened():
    env = rl.BattleEnv(rewards={"food": 0.5, "losses": -2})
    env.reset(seed=3)
    answers = play(env, 3)
    sums = {
        name: sum(answer[4]["rewards"][name] for answer in answers) for name in env.layout.rewards
    }
    own = env.match.sides[env.side]
    assert (sums["food"], sums["kills"], sums["losses"]) == (own.gathered, own.kills, own.losses)
    assert min(own.gathered, own.kills, own.losses) > 0
    assert sums["win"] == -1
    assert -1.1 < sums["lead"] < -0.5
    assert sum(answer[1] for answer in answers) == 0.5 * own.gathered - 2 * own.losses


def test_a_pickled_environment_has_the_same_future_and_the_same_next_episode():
    env = rl.BattleEnv(opponent="champion")
    assert pickle.loads(pickle.dumps(env)).action_space == env.action_space
    env.reset(seed=2)
    play(env, 0, 50)
    twin = pickle.loads(pickle.dumps(env))
    assert data_equivalence(play(env, 1), play(twin, 1), exact=True)
    assert data_equivalence(env.reset(), twin.reset(), exact=True)
    for other in (rl.BattleVectorEnv(2), rl.BattleParallelEnv(), rl.CombatParallelEnv()):
        other.reset(seed=0)
        actions = {} if hasattr(other, "agents") else np.zeros((2, 4), int)
        for _ in range(12):
            other.step(actions)
        twin = pickle.loads(pickle.dumps(other))
        assert data_equivalence(other.step(actions), twin.step(actions), exact=True)


def test_any_episode_can_be_saved_as_a_replay(tmp_path):
    single, vector, fight = (
        rl.BattleEnv(),
        rl.BattleVectorEnv(4, opponent="self"),
        rl.CombatParallelEnv(),
    )
    chance = np.random.default_rng(0)
    for env in (single, vector, fight):
        env.reset(seed=4)
    play(single, 0)
    for _ in range(30):
        vector.step(allowed_at_random(vector.layout, vector.action_masks(), chance))
        fight.step({name: fight.action_space(name).sample() for name in fight.agents})
    path = tmp_path / "episode.replay"
    for save, match in [
        (single.save_replay, single.match),
        (lambda path: vector.save_replay(3, path), vector.match(2)),
        (fight.save_replay, fight.match),
    ]:
        save(path)
        replay = ballorcs.Replay.load(path)
        replay.run()
        assert (replay.tick, replay.hash) == (match.tick, match.hash)
        assert {command.side for command in replay.commands} == {0, 1}


def test_the_picture_shows_each_side_where_it_is():
    env = rl.BattleEnv(render_mode="rgb_array")
    env.reset(seed=0)
    frame = env.render()
    blue, red = (
        np.argwhere((frame == colour).all(-1))[:, 1] for colour in ((63, 155, 240), (238, 68, 51))
    )
    assert blue.max() < frame.shape[1] / 3 < frame.shape[1] * 2 / 3 < red.min()
    assert rl.BattleEnv().render() is None


def test_an_opponent_may_be_a_function_or_a_policy_file(tmp_path):
    policy = stubborn(rl.BattleEnv().layout, "buy runner 1")
    policy.save(path := tmp_path / "Runs Away.policy")
    for opponent in (policy, path):
        env = rl.BattleEnv(opponent=opponent)
        env.reset(seed=0, options={"side": 1, "tribes": ("amberkin", None)})
        for _ in range(3):
            env.step(env.layout.action())
        units = env.match.units
        assert env.match.setup.tribes == (None, "amberkin")
        assert units.side[units.role == env.match.roles.index("runner")].tolist() == [0, 0, 0]


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: rl.BattleEnv(opponent=["easy", "herd"]), "did you mean 'hard'"),
        (lambda: rl.BattleEnv(oponent="easy"), "no option 'oponent'"),
        (lambda: rl.BattleEnv(rewards={"wins": 1}), "no reward 'wins'"),
        (lambda: rl.BattleEnv(side=2), "side must be from 0 to 1"),
        (lambda: rl.BattleEnv(render_mode="human"), "rgb_array"),
        (lambda: rl.BattleEnv().step([0, 0, 0, 0]), "call reset first"),
        (lambda: rl.BattleEnv().step([0, 0, 0]), "must be 4 numbers"),
        (lambda: rl.BattleEnv().step([0, 0, 0, 99]), "buy must be from 0 to 22, not 99"),
        (lambda: rl.BattleEnv().step([0, 0, 0, 2**32]), "not 4294967296"),
        (lambda: rl.BattleEnv().step([0, 0.5, 0, 0]), "whole numbers"),
        (lambda: rl.BattleVectorEnv(3, opponent="self"), "multiple of 2"),
        (lambda: rl.CombatParallelEnv("3m"), "unknown scenario"),
        (lambda: rl.CombatParallelEnv().step({"blue_0": 99}), "the action of blue_0"),
    ],
)
def test_a_mistake_is_named(mistake, cause):
    with pytest.raises(ballorcs.Error, match=cause):
        mistake()
