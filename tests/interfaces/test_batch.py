from itertools import count, islice

import pytest

import ballorcs
from support.positions import TRIBES


def setup(seed):
    tribes = (TRIBES[seed % 5], TRIBES[seed // 5 % 5])
    return {"seed": seed, "bots": ("greedy", "hard"), "tribes": tribes}


@pytest.mark.parametrize("threads", [1, 2, 5])
def test_a_batch_gives_each_matchs_own_result_in_order_whatever_the_threads(threads):
    setups = [setup(seed) for seed in range(45)]
    batch = list(ballorcs.run_batch(setups, "hollow_mirror_25", threads=threads))
    assert len({played.hash for played in batch}) == len(setups)
    for played, options in zip(batch, setups, strict=True):
        match = ballorcs.Match("hollow_mirror_25", **options)
        result = match.run()
        assert (played.winner, played.outcome) == (result.winner, result.outcome)
        assert (played.ticks, played.hash) == (result.ticks, match.hash)


def test_unit_ticks_count_the_living():
    match, total = ballorcs.Match(**setup(1)), 0
    while not match.result:
        match.step()
        total += len(match.units)
    assert next(ballorcs.run_batch([setup(1)])).unit_ticks == total


def test_an_endless_sweep_is_read_only_as_it_is_needed():
    seeds = count()
    assert len(list(islice(ballorcs.run_batch(map(setup, seeds), threads=2), 10))) == 10
    assert next(seeds) < 200


@pytest.mark.parametrize(
    ("setups", "cause"),
    [
        ([setup(0)] * 9 + [{"bots": ("gredy", None)}], "match 9: .*gredy.*greedy"),
        ([{"sandbox": True}], "never ends"),
        ([{"sead": 1}], "sead"),
        ({"seed": 1}, "list of set-ups"),
        ([7], "set-up"),
    ],
)
def test_a_bad_set_up_is_named(setups, cause):
    with pytest.raises(ballorcs.Error, match=cause):
        list(ballorcs.run_batch(setups))
