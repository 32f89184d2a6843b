import math

import pytest

import ballorcs
from ballorcs import HEX_WIDTH
from support.positions import (
    BIOMES,
    SECOND,
    disc,
    ground,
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


def ticks_to_walk(match, role, start, end):
    orc = one(match, 0, role, start)
    match.move(0, orc, end)
    match.step()
    return 1 + step_until(match, lambda: order_of(match, orc) == "idle")


def test_the_origin_is_the_centre_of_the_map():
    match = sandbox()
    assert unit(match, one(match, 0, "runner", (0, 0))).at == (0, 0)
    assert unit(match, one(match, 0, "runner", (2, 1))).at == (2.5 * HEX_WIDTH, ballorcs.ROW_HEIGHT)


@pytest.mark.parametrize("role", ["bulwark", "skirmisher", "runner"])
@pytest.mark.parametrize("biome", ["grass", "marsh", "trail"])
def test_speed_comes_from_the_role_and_the_biome(role, biome):
    match = sandbox(ground(**{biome: disc(12)}))
    hexes_a_second = match.stats(0)[role].speed / 100 * BIOMES[biome].get("speed", 100) / 100
    expected = 16 / hexes_a_second * SECOND
    assert ticks_to_walk(match, role, (-8, 0), (8, 0)) == pytest.approx(expected, abs=2.5)


@pytest.mark.parametrize("goal", [(8, -4), (9, 2), (-3, 10), (-7, -2)])
def test_a_walk_across_the_grain_of_the_grid_is_nearly_straight(goal):
    match = sandbox()
    straight = math.sqrt(goal[0] ** 2 + goal[0] * goal[1] + goal[1] ** 2)
    ideal = straight / (match.stats(0)["skirmisher"].speed / 100) * SECOND
    assert ideal - 1 <= ticks_to_walk(match, "skirmisher", (0, 0), goal) <= ideal * 1.08


def test_a_unit_glides_and_its_hex_is_the_one_under_it():
    match = sandbox(ground(rock=wall(12, gaps=[(0, 7)])))
    orc = one(match, 0, "runner", (-4, -3))
    match.move(0, orc, (5, -5))
    pace = match.stats(0)["runner"].speed / 100 / SECOND * HEX_WIDTH
    centre = lambda at: ((at[0] + at[1] / 2) * HEX_WIDTH, at[1] * ballorcs.ROW_HEIGHT)
    for _ in range(200):
        before = unit(match, orc)
        match.step()
        now = unit(match, orc)
        assert math.dist(before.at, now.at) <= 1.25 * pace
        nearest = min(math.dist(now.at, centre(at)) for at in disc(1, now.hex))
        assert math.dist(now.at, centre(now.hex)) <= nearest + 20


@pytest.mark.parametrize("obstacle", ["rock", "water"])
def test_a_path_leads_out_of_a_dead_end_and_round_it(obstacle):
    cup = [at for at in ring(3) if at[0] > -3]
    match = sandbox(ground(**{obstacle: cup}))
    orc = one(match, 0, "skirmisher", (1, 0))
    match.move(0, orc, (6, 0))
    walked = trail(match, orc, 20 * SECOND)
    assert walked[-1] == (6, 0)
    assert not set(walked) & set(cup)


def test_a_path_avoids_slow_ground_when_that_is_quicker():
    marsh = [(q, 0) for q in range(-4, 5)]
    match = sandbox(ground(marsh=marsh))
    orc = one(match, 0, "skirmisher", (-6, 0))
    match.move(0, orc, (6, 0))
    walked = trail(match, orc, 12 * SECOND)
    assert walked[-1] == (6, 0)
    assert not set(walked) & set(marsh)


@pytest.mark.parametrize(
    ("map", "goal", "nearest"),
    [
        (ground(rock=[(5, 0)]), (5, 0), 1),
        (ground(water=ring(2, (5, 0))), (5, 0), 3),
        (ground(), (40, 0), 28),
    ],
)
def test_an_unreachable_target_means_the_nearest_reachable_hex(map, goal, nearest):
    match = sandbox(map)
    orc = one(match, 0, "runner", (-3, 0))
    match.move(0, orc, goal)
    match.step(15 * SECOND)
    assert hex_distance(unit(match, orc).hex, goal) == nearest
    assert order_of(match, orc) == "idle"


@pytest.mark.parametrize("order", ["stop", "hold"])
def test_stop_and_hold_halt_a_unit_at_once(order):
    match = sandbox()
    orc = one(match, 0, "skirmisher", (0, 0))
    match.move(0, orc, (9, 0))
    match.step(25)
    where = unit(match, orc).at
    getattr(match, order)(0, orc)
    match.step(3 * SECOND)
    assert where != (0, 0)
    assert unit(match, orc).at == where


def test_queued_orders_run_in_turn():
    match = sandbox()
    orc = one(match, 0, "runner", (0, 0))
    stops = [(4, 0), (0, 4), (-4, 0)]
    for stop in stops:
        match.move(0, orc, stop, queue=True)
    match.hold(0, orc, queue=True)
    walked = trail(match, orc, 12 * SECOND)
    assert [walked.index(stop) for stop in stops] == sorted(walked.index(stop) for stop in stops)
    assert (walked[-1], order_of(match, orc)) == ((-4, 0), "hold")


def test_a_plain_order_replaces_the_queue():
    match = sandbox()
    orc = one(match, 0, "runner", (0, 0))
    match.move(0, orc, (4, 0))
    match.move(0, orc, (0, 8), queue=True)
    match.step(4)
    match.move(0, orc, (4, 0))
    match.step(10 * SECOND)
    assert unit(match, orc).hex == (4, 0)


def test_the_queue_has_a_limit():
    match = sandbox()
    orc = one(match, 0, "runner", (0, 0))
    for i in range(34):
        match.move(0, orc, (5, i % 2), queue=True)
    match.step()
    assert reasons(match) == ["queue_full"]


def test_queues_survive_the_sweeping_of_the_dead():
    match = sandbox()
    doomed = match.place(0, "orcling", (-8, 0), 40)
    walkers = match.place(0, "runner", (0, 0), 20)
    for stop in [(5, 0), (0, 6), (6, -6)]:
        match.move(0, [*doomed, *walkers], stop, queue=True)
    match.step(5)
    match.remove(doomed)
    match.step(25 * SECOND)
    assert len(match.state()["units.id"]) == 20
    assert max(hex_distance(at, (6, -6)) for at in hexes_of(match, walkers)) <= 2


def test_an_order_waits_for_the_command_delay():
    match = sandbox(command_delay=4)
    orc = one(match, 0, "runner", (0, 0))
    match.move(0, orc, (5, 0))
    match.step(4)
    assert unit(match, orc).at == (0, 0)
    match.step()
    assert unit(match, orc).at != (0, 0)


def test_ownership_is_checked_when_a_command_executes():
    match = sandbox(command_delay=4)
    mine, lost, theirs = (
        one(match, side, "runner", (q, 0)) for side, q in [(0, 0), (0, 1), (1, 9)]
    )
    match.move(0, [mine, lost, theirs], (0, 5))
    match.remove(lost)
    match.step(5 * SECOND)
    refused = [(refusal.unit, refusal.reason) for refusal in match.refusals]
    assert refused == [(lost, "not_yours"), (theirs, "not_yours")]
    assert (unit(match, mine).hex, unit(match, theirs).hex) == ((0, 5), (9, 0))
