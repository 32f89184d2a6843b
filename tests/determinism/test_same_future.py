import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

import ballorcs
from ballorcs import Match, first_difference
from support.positions import MINUTE, SECOND, events, held, one, sandbox, shipped, step_until

ROBOTS = ("greedy", "greedy")


def mid_fight(seed, **options):
    match = Match(bots=ROBOTS, seed=seed, **options)
    step_until(match, lambda: sum(side.kills for side in match.sides) >= 6, match.map.tick_limit)
    return match


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("clone", [lambda match: Match.restore(match.snapshot()), Match.copy])
def test_a_world_restored_mid_fight_has_the_same_future(seed, clone):
    match = mid_fight(seed, command_delay=seed % 5)
    twin = clone(match)
    assert first_difference(match, twin) is None
    assert match.result is not None
    assert twin.snapshot() == match.snapshot()


def test_a_world_restored_on_every_tick_has_the_same_future():
    match = mid_fight(3, command_delay=4)
    twin = match.copy()
    for _ in range(40 * SECOND):
        twin = Match.restore(twin.snapshot())
        match.step()
        twin.step()
        assert match.difference(twin) is None


@pytest.mark.parametrize("seed", range(10))
def test_dropping_the_caches_on_every_tick_changes_nothing(seed):
    match, twin = (Match(bots=ROBOTS, seed=seed) for _ in range(2))
    while match.result is None:
        twin.drop_caches()
        match.step()
        twin.step()
        assert match.hash == twin.hash, match.difference(twin)


@pytest.mark.parametrize("seed", range(10))
def test_the_order_in_which_delayed_commands_arrive_never_matters(seed):
    recorded = Match(bots=ROBOTS, seed=seed, command_delay=4, record=True)
    recorded.run()
    replay = ballorcs.Replay(recorded.replay())
    chance = random.Random(seed)
    arrivals = {}
    for command in chance.sample(replay.commands, len(replay.commands)):
        assert command.tick % SECOND == 4
        arrivals.setdefault(command.tick - chance.randint(0, 4), []).append(command)
    assert any({command.side for command in batch} == {0, 1} for batch in arrivals.values())

    shuffled = Match(seed=seed, command_delay=4)
    while shuffled.result is None:
        for command in arrivals.get(shuffled.tick, []):
            shuffled.submit(command)
        shuffled.step()
        replay.step()
        assert shuffled.hash == replay.hash
    assert shuffled.hash == recorded.hash


def test_late_repeated_and_unknown_commands_are_errors():
    match = Match()
    match.step(5)
    command = ballorcs.Command(tick=5, side=0, sequence=0, kind="buy", what="orcling")
    match.submit(command)
    for wrong, cause in [
        (command, "already has a command number 0"),
        (replace(command, tick=4, sequence=1), "for tick 4, but the match is at tick 5"),
        (replace(command, kind="atack", sequence=1), "did you mean 'attack'"),
    ]:
        with pytest.raises(ballorcs.Error, match=cause):
            match.submit(wrong)


def test_reading_saving_and_recording_never_change_the_hash():
    plain = Match(bots=ROBOTS, seed=4)
    watched = Match(bots=ROBOTS, seed=4, record=True, events=True)
    while watched.result is None:
        watched.step(37)
        for view in (watched, watched.view(0), watched.view(1)):
            assert set(view.orders.id) <= set(view.units.id)
            assert all((view.hexes, view.nodes, view.sides))
            assert isinstance(view.events, list)
        assert watched.shop(1) and watched.snapshot()
    plain.run()
    assert watched.hash == plain.hash


def test_threads_give_the_same_results():
    def play(seed):
        match = Match(bots=ROBOTS, seed=seed)
        match.run()
        return match.hash

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(play, range(40))) == list(map(play, range(40)))


def test_the_diff_names_the_first_tick_unit_and_field(data):
    data.set("roles.json", "slinger.attack", shipped("roles")["slinger"]["attack"] + 1)
    matches = [sandbox(), sandbox(data=data)]
    for match in matches:
        held(match, 0, "slinger", (0, 0))
        held(match, 0, "orcling", (-5, 0))
        victim = one(match, 1, "runner", (8, 0))
        match.move(1, victim, (1, 0))
    witness = matches[0].copy()
    step_until(witness, lambda: events(witness, "hit"))
    difference = first_difference(*matches, ticks=MINUTE)
    assert (difference.tick, difference.unit, difference.field) == (
        witness.tick,
        victim,
        "units.hp",
    )
    assert f"units.hp of unit {victim} is" in str(difference)
