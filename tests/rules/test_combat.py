import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.positions import (
    MINUTE,
    RULES,
    SECOND,
    damage,
    disc,
    events,
    ground,
    held,
    hex_distance,
    hexes_of,
    one,
    order_of,
    reasons,
    ring,
    sandbox,
    step_until,
    trail,
    unit,
    wall,
)

FIGHTERS = ["skirmisher", "slinger", "bulwark"]


def victims(match, attacker):
    return [hit.other.unit for hit in events(match, "hit") if hit.subject.unit == attacker]


@pytest.mark.parametrize("attacker", FIGHTERS)
@pytest.mark.parametrize("victim", [*FIGHTERS, "carrier"])
def test_a_fighter_hits_for_its_attack_once_a_cooldown(attacker, victim):
    match = sandbox()
    orc = held(match, 0, attacker, (0, 0))
    target = held(match, 1, victim, (1, 0))
    cooldown = match.stats(0)[attacker].cooldown
    match.step(2 * cooldown + 1)
    ticks = [hit.tick for hit in events(match, "hit") if hit.subject.unit == orc]
    assert ticks == [0, cooldown, 2 * cooldown]
    assert unit(match, target).hp == match.stats(1)[victim].hp - 3 * damage(match, attacker, victim)


@pytest.mark.parametrize("reach", range(1, 8))
def test_range_is_in_hexes_in_every_direction(data, reach):
    data.set("roles.json", "slinger.range", reach).set("roles.json", "slinger.sight", 8)
    for at in ring(reach) + ring(reach + 1):
        match = sandbox(data=data)
        orc = held(match, 0, "slinger", (0, 0))
        held(match, 1, "orcling", at)
        match.step()
        assert len(victims(match, orc)) == (hex_distance(at) == reach)


@given(
    st.lists(
        st.tuples(st.integers(0, 1), st.sampled_from(FIGHTERS), st.sampled_from(disc(6))),
        min_size=20,
        max_size=120,
    ),
    st.integers(0, 99),
)
def test_the_index_picks_the_same_foe_as_a_search_of_every_unit(placed, seed):
    match = sandbox(ground(6), seed=seed)
    for side, role, at in placed:
        held(match, side, role, at)
    units = match.units
    match.step()
    hit = {event.subject.unit: event.other.unit for event in events(match, "hit")}
    for row, id in enumerate(units.id):
        hexes = hex_distance((units.q, units.r), (units.q[row], units.r[row]))
        straight = (units.x - units.x[row]) ** 2 + (units.y - units.y[row]) ** 2
        reach = match.stats(0)[match.roles[units.role[row]]].range
        foes = np.flatnonzero((units.side != units.side[row]) & (hexes <= reach))
        ranks = {units.id[foe]: (hexes[foe], straight[foe]) for foe in foes}
        assert (id in hit) == bool(ranks)
        if ranks:
            assert ranks[hit[id]] == min(ranks.values())


def test_a_tie_between_foes_favours_no_direction():
    chosen = []
    for seed in range(300):
        match = sandbox(seed=seed)
        orc = held(match, 0, "skirmisher", (0, 0))
        foes = [held(match, 1, "orcling", at) for at in [(1, 0), (-1, 0)]]
        match.step()
        chosen.append(foes.index(victims(match, orc)[0]))
    assert 115 <= sum(chosen) <= 185


def test_two_orcs_can_kill_each_other():
    match = sandbox()
    held(match, 0, "skirmisher", (0, 0))
    held(match, 1, "skirmisher", (1, 0))
    match.step(30 * SECOND)
    deaths = events(match, "death")
    assert len(match.units) == 0
    assert deaths[0].tick == deaths[1].tick
    assert [(side.kills, side.losses) for side in match.sides] == [(1, 1), (1, 1)]


def test_combat_draws_no_random_numbers():
    def survivor_hp(seed):
        match = sandbox(seed=seed)
        held(match, 0, "bulwark", (0, 0))
        held(match, 1, "skirmisher", (1, 0))
        match.step(30 * SECOND)
        return tuple(match.units.hp)

    assert len(set(map(survivor_hp, range(10)))) == 1


def test_move_does_not_fight_and_attack_move_does_and_goes_on():
    outcomes = {}
    for order in ("move", "attack_move"):
        match = sandbox()
        orc = one(match, 0, "skirmisher", (-6, 0))
        foe = held(match, 1, "orcling", (-1, 2 if order == "attack_move" else 1))
        getattr(match, order)(0, orc, (8, 0))
        match.step(25 * SECOND)
        outcomes[order] = (unit(match, foe) is None, len(victims(match, orc)) > 0)
        assert unit(match, orc).hex == (8, 0)
    assert outcomes == {"move": (False, False), "attack_move": (True, True)}


def test_attack_move_is_not_held_up_by_a_foe_across_water():
    match = sandbox(ground(water=[at for at in disc(12) if at[1] == 1]))
    orc = one(match, 0, "skirmisher", (-6, 0))
    held(match, 1, "orcling", (-1, 2))
    match.attack_move(0, orc, (8, 0))
    match.step(11 * SECOND)
    assert unit(match, orc).hex == (8, 0)


def test_attack_chases_one_unit_round_an_obstacle_and_ignores_others():
    match = sandbox(ground(rock=wall(12, gaps=[(0, 4)])))
    orc = one(match, 0, "skirmisher", (-2, 0))
    held(match, 1, "orcling", (-2, 1))
    prey = one(match, 1, "carrier", (2, 0))
    match.move(1, prey, (8, -3))
    match.attack(0, orc, prey)
    match.step()
    struck = set()
    while unit(match, prey):
        match.step()
        struck |= set(victims(match, orc))
        assert match.tick < 40 * SECOND
    assert struck == {prey}
    match.step(2 * SECOND)
    assert order_of(match, orc) == "idle"


def test_an_attack_is_refused_on_a_friend_a_stranger_and_by_a_non_fighter():
    match = sandbox()
    orc, friend = one(match, 0, "skirmisher", (0, 0)), one(match, 0, "orcling", (1, 0))
    foe = one(match, 1, "orcling", (9, 0))
    match.attack(0, orc, friend)
    match.attack(0, orc, 12345)
    match.attack(0, friend, foe)
    match.step()
    assert reasons(match) == ["not_a_foe", "unknown_target", "cannot_attack"]


def test_an_idle_fighter_closes_on_a_near_foe_and_returns():
    match = sandbox()
    orc = one(match, 0, "skirmisher", (0, 0))
    near = held(match, 1, "orcling", (1 + RULES.notice, 0))
    far = held(match, 1, "orcling", (-2 - RULES.notice, 0))
    match.step(20 * SECOND)
    assert unit(match, near) is None
    assert unit(match, far).hp == match.stats(1)["orcling"].hp
    assert (unit(match, orc).hex, order_of(match, orc)) == ((0, 0), "idle")


def test_a_sleeping_fighter_wakes_on_the_tick_that_a_foe_comes_into_range():
    match = sandbox()
    orc = held(match, 0, "slinger", (0, 0))
    foe = one(match, 1, "runner", (9, 0))
    match.step(5 * SECOND)
    match.move(1, foe, (1, 0))
    step_until(match, lambda: unit(match, foe).hex[0] <= match.stats(0)["slinger"].range)
    assert victims(match, orc) == [foe]


def test_the_leash_is_short():
    match = sandbox()
    orc = one(match, 0, "skirmisher", (-6, 0))
    bait = one(match, 1, "bulwark", (-4, 0))
    match.move(1, bait, (11, 0))
    walked = trail(match, orc, 25 * SECOND)
    assert 2 <= max(hex_distance(at, (-6, 0)) for at in walked) <= RULES.leash + 1
    assert walked[-1] == (-6, 0)


def test_an_idle_fighter_closes_on_one_that_shoots_it_from_beyond_notice(data):
    data.set("roles.json", "slinger.range", RULES.notice + 3)
    for shooter, expected in (("slinger", True), ("orcling", False)):
        match = sandbox(data=data)
        orc = one(match, 0, "skirmisher", (0, 0))
        held(match, 1, shooter, (RULES.notice + 3, 0))
        match.step(6 * SECOND)
        assert bool(victims(match, orc)) == expected


def test_a_holding_unit_never_leaves_its_place():
    match = sandbox()
    orc = held(match, 0, "bulwark", (0, 0))
    held(match, 1, "slinger", (2, 0))
    match.step(8 * SECOND)
    assert unit(match, orc).at == (0, 0)
    assert unit(match, orc).hp < match.stats(0)["bulwark"].hp


def test_a_crowd_surrounds_a_foe_instead_of_queueing():
    match = sandbox(ground(), data=None)
    crowd = match.place(0, "bulwark", (-5, 0), 24)
    held(match, 1, "bulwark", (0, 0), 4)
    match.attack_move(0, crowd, (0, 0))
    match.step(9 * SECOND)
    assert len(set(hexes_of(match, crowd)) & set(ring(1))) >= 5


@pytest.mark.parametrize(
    ("winner", "loser"),
    [("skirmisher", "slinger"), ("slinger", "bulwark"), ("bulwark", "skirmisher")],
)
def test_roles_counter_one_another_at_equal_cost(winner, loser):
    match = sandbox()
    for side, role in enumerate((winner, loser)):
        army = match.place(side, role, (12 * side - 6, 0), 600 // match.stats(side)[role].cost)
        match.attack_move(side, army, (6 - 12 * side, 0))
    match.step(MINUTE)
    assert set(match.units.side) == {0}
