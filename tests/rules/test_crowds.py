from collections import Counter

import numpy as np
import pytest

from ballorcs import HEX_WIDTH
from support.positions import (
    RULES,
    SECOND,
    disc,
    ground,
    held,
    hex_distance,
    hexes_of,
    one,
    order_of,
    sandbox,
    step_until,
    trail,
    unit,
    wall,
)

GAP = ground(14, rock=wall(14, gaps=[(0, 0)]))


def closest_pair(units):
    gaps = np.hypot(units.x[:, None] - units.x, units.y[:, None] - units.y)
    return gaps[~np.eye(len(units), dtype=bool)].min() / HEX_WIDTH


def assert_at_rest(match):
    before = match.units
    for _ in range(5 * SECOND):
        match.step()
        assert np.array_equal(match.units.x, before.x)
        assert np.array_equal(match.units.y, before.y)


@pytest.mark.parametrize("start", [(-9, 0), (4, -10), (0, 0)])
@pytest.mark.parametrize("order", ["move", "attack_move"])
def test_200_units_sent_to_one_hex_spread_round_it_and_come_to_rest(start, order):
    match = sandbox(ground(16))
    crowd = [*match.place(0, "skirmisher", start, 120), *match.place(0, "bulwark", start, 80)]
    getattr(match, order)(0, crowd, (3, 1))
    match.step(40 * SECOND)
    hexes = Counter(hexes_of(match, crowd))
    assert max(hexes.values()) <= RULES.hex_room
    assert max(hex_distance(at, (3, 1)) for at in hexes) <= 6
    assert set(disc(2, (3, 1))) <= set(hexes)
    assert closest_pair(match.units) > 0.3
    assert {order_of(match, orc) for orc in crowd} == {"idle"}
    assert_at_rest(match)


def test_two_friendly_crowds_of_100_pass_each_other_through_a_one_hex_gap():
    match = sandbox(GAP)
    eastward = match.place(0, "skirmisher", (-6, 0), 100)
    westward = match.place(0, "slinger", (6, 0), 100)
    match.move(0, eastward, (8, 0))
    match.move(0, westward, (-8, 0))
    fullest = 0
    for _ in range(45 * SECOND):
        match.step()
        hexes = Counter(hexes_of(match, match.units.id))
        assert all(q != 0 or r == 0 for q, r in hexes)
        fullest = max(fullest, *hexes.values())
    assert max(hex_distance(at, (8, 0)) for at in hexes_of(match, eastward)) <= 4
    assert max(hex_distance(at, (-8, 0)) for at in hexes_of(match, westward)) <= 4
    assert fullest <= 4 * RULES.hex_room
    assert_at_rest(match)


def test_a_gap_lets_a_crowd_through_only_so_fast():
    def ticks_to_cross(map):
        match = sandbox(map)
        crowd = match.place(0, "skirmisher", (-6, 0), 100)
        match.move(0, crowd, (8, 0))
        return step_until(match, lambda: match.units.q.min() > 0)

    assert ticks_to_cross(GAP) > 1.3 * ticks_to_cross(ground(14))


def test_friends_squeeze_past_friends_who_hold_the_gap():
    match = sandbox(GAP)
    guards = held(match, 0, "bulwark", (0, 0), 4)
    places = [unit(match, guard).at for guard in guards]
    crowd = match.place(0, "skirmisher", (-5, 0), 30)
    match.move(0, crowd, (6, 0))
    match.step(25 * SECOND)
    assert min(q for q, _ in hexes_of(match, crowd)) > 0
    assert [unit(match, guard).at for guard in guards] == places


@pytest.mark.parametrize("guard_count", [1, 4])
def test_enemies_cannot_walk_through_bulwarks_that_hold_the_gap(guard_count):
    match = sandbox(GAP)
    guards = held(match, 1, "bulwark", (0, 0), guard_count)
    crowd = match.place(0, "runner", (-6, 0), 100)
    match.move(0, crowd, (8, 0))
    for _ in range(20 * SECOND):
        match.step()
        assert max(q for q, _ in hexes_of(match, crowd)) < 0
    assert (-1, 0) in hexes_of(match, crowd)
    match.remove(guards)
    match.step(30 * SECOND)
    assert min(q for q, _ in hexes_of(match, crowd)) > 0


def test_a_unit_walks_round_a_line_of_enemies():
    match = sandbox()
    line = [(0, r) for r in range(-3, 4)]
    for at in line:
        held(match, 1, "orcling", at)
    orc = one(match, 0, "skirmisher", (-5, 0))
    match.move(0, orc, (5, 0))
    walked = trail(match, orc, 15 * SECOND)
    assert walked[-1] == (5, 0)
    assert not set(walked) & set(line)


def test_enemies_that_meet_head_on_never_share_a_hex_or_swap():
    corridor = [at for at in disc(8) if at[1] != 0]
    match = sandbox(ground(8, rock=corridor))
    left, right = one(match, 0, "runner", (-4, 0)), one(match, 1, "runner", (4, 0))
    match.move(0, left, (7, 0))
    match.move(1, right, (-7, 0))
    for _ in range(6 * SECOND):
        match.step()
        assert unit(match, left).hex[0] < unit(match, right).hex[0]
    assert unit(match, right).hex[0] - unit(match, left).hex[0] == 1


def test_the_seed_and_not_the_side_decides_who_gets_a_contested_hex():
    def winner(seed):
        match = sandbox(seed=seed)
        runners = [one(match, 0, "runner", (-1, 0)), one(match, 1, "runner", (1, 0))]
        for side in (0, 1):
            match.move(side, runners[side], (0, 0))
        match.step(2 * SECOND)
        return [unit(match, runner).hex for runner in runners].index((0, 0))

    assert 160 <= sum(map(winner, range(400))) <= 240


def test_a_crowd_that_is_stopped_on_the_march_makes_room_and_rests():
    match = sandbox(GAP)
    crowd = match.place(0, "skirmisher", (-6, 0), 100)
    match.move(0, crowd, (8, 0))
    match.step(7 * SECOND)
    match.stop(0, crowd)
    match.step(10 * SECOND)
    assert max(Counter(hexes_of(match, crowd)).values()) <= RULES.hex_room
    assert_at_rest(match)


@pytest.mark.parametrize("order", ["hold", "stop"])
def test_an_overfull_hex_spills_into_free_room_unless_its_units_hold(order):
    island = [(0, 0), (1, 0)]
    match = sandbox(ground(water=[at for at in disc(3) if at not in island]))
    crowd = match.place(0, "skirmisher", (0, 0), 2 * RULES.hex_room + 4)
    match.remove(crowd[[at == (1, 0) for at in hexes_of(match, crowd)]])
    getattr(match, order)(0, match.units.id)
    match.step(5 * SECOND)
    stayed = RULES.hex_room + 2 * (order == "hold")
    assert hexes_of(match, crowd).count((0, 0)) == stayed
