import pytest

import ballorcs
from support.positions import damage, events, ground, held, hp, sandbox, step_until, unit

# Side 0's camp is at (-11, 0), so its hearth reaches (-8, 0).
EDGE, OUTSIDE = (-8, 0), (-7, 0)


def with_hearth(**numbers):
    return sandbox(ground(extra={"hearth": {"radius": 3, "damage": 50, "spoils": 150} | numbers}))


def first_hit(match, side, at):
    victim = held(match, side, "bulwark", at)
    bully = held(match, 1 - side, "slinger", (at[0] + 2, at[1]))
    before = hp(match, victim)
    match.step()
    lost = before - hp(match, victim)
    match.remove([victim, bully])
    return lost


@pytest.mark.parametrize(
    ("side", "at", "percent"), [(0, EDGE, 50), (0, OUTSIDE, 100), (1, EDGE, 100)]
)
def test_only_its_own_side_is_hurt_less_on_a_hearth(side, at, percent):
    match = with_hearth()
    assert first_hit(match, side, at) == (damage(match, "slinger", "bulwark") * percent + 50) // 100


def test_a_hearth_burns_down_evenly_and_then_stays_out():
    match = with_hearth(damage=20, burns_out=400)
    full = damage(match, "slinger", "bulwark")
    for tick, percent in ((0, 20), (200, 60), (400, 100), (900, 100)):
        match.step(tick - match.tick)
        assert first_hit(match, 0, EDGE) == (full * percent + 50) // 100


@pytest.mark.parametrize(
    ("side", "role", "at", "percent"),
    [
        (1, "orcling", EDGE, 150),
        (1, "orcling", OUTSIDE, 0),
        (1, "sapling", EDGE, 0),
        (ballorcs.HOLLOW, "orcling", EDGE, 0),
    ],
)
def test_a_rivals_orc_that_is_killed_on_a_hearth_is_food(side, role, at, percent):
    match = with_hearth()
    food = match.food(0), match.food(1)
    victim = int(match.place(side, role, at)[0])
    if side == 1:
        match.hold(1, victim)
    held(match, 0, "slinger", (-10, 0), 4)
    step_until(match, lambda: unit(match, victim) is None)
    assert match.sides[0].kills == 1
    spoils = match.stats(1)[role].cost * percent // 100
    assert (match.food(0), match.food(1)) == (food[0] + spoils, food[1])


def test_an_orc_that_explodes_or_falls_on_its_own_hearth_feeds_nobody():
    match = with_hearth()
    food = match.food(0), match.food(1)
    held(match, 0, "orcling", EDGE)
    held(match, 1, "cinderling", (-9, 0), 4)
    step_until(match, lambda: events(match, "death"))
    assert (match.sides[0].losses, match.sides[1].losses) == (1, 4)
    assert (match.food(0), match.food(1)) == food


def test_a_map_says_what_hearth_it_has():
    assert sandbox().map.hearth is None
    assert vars(with_hearth().map.hearth) == {
        "radius": 3,
        "damage": 50,
        "spoils": 150,
        "burns_out": 0,
    }
