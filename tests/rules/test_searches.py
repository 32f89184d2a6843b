"""Each of the sim's fast searches against brute force."""

import heapq
from itertools import groupby

import numpy as np
import pytest

from ballorcs import HEX_WIDTH, ROW_HEIGHT
from support.positions import (
    BIOMES,
    disc,
    events,
    ground,
    hex_distance,
    ids_of,
    one,
    order_of,
    ring,
    sandbox,
    unit,
)

ROLES = ["orcling", "skirmisher", "slinger", "bulwark", "runner"]


def scattered(seed, count, radius=12, **options):
    """Each hex is dealt to one side, and everybody holds."""
    random, hexes = np.random.default_rng(seed), disc(radius)
    match = sandbox(ground(radius), seed=seed, **options)
    for place in random.choice(len(hexes), count, replace=False):
        match.place(int(place % 2), str(random.choice(ROLES)), hexes[place], random.integers(1, 4))
    for side in (0, 1):
        match.hold(side, ids_of(match, side))
    return match


@pytest.mark.parametrize("reach", range(1, 8))
def test_a_fighter_hits_the_closest_foe_in_range(reach, data):
    data.set("roles.json", "slinger.range", reach).set("roles.json", "slinger.sight", 8)
    hits = 0
    for seed, count in enumerate([8, 16, 30, 60, 200]):
        match = scattered(seed, count, data=data)
        units = match.units
        match.step()
        struck = {hit.subject.unit: hit.other.unit for hit in events(match, "hit")}
        for row, fighter in enumerate(units.id):
            stats = match.stats(0)[match.roles[units.role[row]]]
            hexes = hex_distance((units.q, units.r), (units.q[row], units.r[row]))
            rank = (hexes.astype(np.int64) << 40) + (units.x - units.x[row]) ** 2
            rank += (units.y - units.y[row]) ** 2
            in_range = (units.side != units.side[row]) & (hexes <= stats.range) & (stats.attack > 0)
            assert (fighter in struck) == in_range.any()
            if in_range.any():
                assert struck[fighter] in units.id[in_range & (rank == rank[in_range].min())]
        hits += len(struck)
    assert hits > 100


def least_costs(costs, start):
    """Dijkstra. Leaving a hex costs its own price."""
    found, frontier = {}, [(0, start)]
    while frontier:
        total, at = heapq.heappop(frontier)
        if at in costs and at not in found:
            found[at] = total
            for step in ring(1, at):
                heapq.heappush(frontier, (total + costs[at], step))
    return found


def test_a_walk_takes_the_cheapest_path_to_the_nearest_reachable_hex():
    cut_off = 0
    for seed in range(12):
        random, hexes = np.random.default_rng(seed), disc(10)
        kinds = random.choice(
            ["grass", "marsh", "trail", "rock"], len(hexes), p=[0.3, 0.2, 0.1, 0.4]
        )
        biomes = {at: str(kind) for at, kind in zip(hexes, kinds, strict=True) if at in disc(9)}
        biomes = dict.fromkeys(hexes, "grass") | biomes
        map = ground(
            10,
            **{kind: [at for at in hexes if biomes[at] == kind] for kind in set(biomes.values())},
        )
        speeds = {at: BIOMES[biomes[at]].get("speed", 100) for at in hexes if biomes[at] != "rock"}
        costs = {at: (400 + speed // 2) // speed for at, speed in speeds.items()}
        match, at = (
            sandbox(map | {"camps": [{"spawns": [(-10, 0)]}, {"spawns": [(10, 0)]}]}),
            (10, 0),
        )
        runner = one(match, 0, "runner", at)
        for goal in (hexes[place] for place in random.choice(len(hexes), 6)):
            reachable, walked = least_costs(costs, at), [at]
            match.move(0, runner, goal)
            match.step()
            while order_of(match, runner) != "idle":
                walked.append(unit(match, runner).hex)
                match.step()
            *left, at = (place for place, _ in groupby([*walked, unit(match, runner).hex]))
            assert hex_distance(at, goal) == min(hex_distance(each, goal) for each in reachable)
            assert sum(costs[place] for place in left) == reachable[at]
            cut_off += at != goal
    assert 10 < cut_off < 60


@pytest.mark.parametrize("count", [3, 12, 40])
def test_both_ways_of_working_out_the_fog_agree_with_each_units_sight(count):
    for seed in range(6):
        match = scattered(seed, count, radius=20, fog=True)
        units, hexes = match.units, match.view(0).hexes
        sights = np.array([role.sight for role in match.stats(0).values()])[units.role]
        own = units.side == 0
        sees = lambda q, r: (
            (
                hex_distance((q[:, None], r[:, None]), (units.q[own], units.r[own])) <= sights[own]  # noqa: B023
            ).any(axis=1)
        )
        assert np.array_equal(hexes.visible, sees(hexes.q, hexes.r))
        in_sight = sees(units.q, units.r)
        assert np.array_equal(match.view(0).units.id, units.id[in_sight])
        for foe in units.id[~own]:
            match.attack(0, [], foe)
        match.step()
        assert len(match.refusals) == (~in_sight).sum()


@pytest.mark.parametrize("side", [0, 1])
def test_a_stride_ends_on_the_free_spot_nearest_to_the_straight_line(side):
    angles = np.arange(6) * np.pi / 3
    spots = np.append(0, 1344 * np.exp(1j * angles))
    centre = lambda at: HEX_WIDTH * (at[0] + at[1] / 2) + 1j * ROW_HEIGHT * at[1]
    chosen = set()
    for goal in ring(12):
        match = sandbox()
        walker = one(match, side, "skirmisher", (0, 0))
        match.move(side, walker, goal)
        match.step()
        spot = match.state()["units.spot"][0]
        while (at := unit(match, walker).hex) == (0, 0):
            match.step()
        gaps = abs(centre(at) + spots - centre(goal) / 12)
        assert gaps[spot] <= gaps.min() + 2
        chosen.add(spot)
    assert len(chosen) == len(spots)


def test_ids_are_found_and_rows_are_copied_whoever_has_died():
    random = np.random.default_rng(0)
    match = sandbox(ground(20))
    born = np.concatenate(
        [match.place(side, "orcling", (9 - 18 * side, 0), 150) for side in (0, 1, 0)]
    )
    living = set(born.tolist())
    while living:
        dying = random.choice(
            sorted(living), min(len(living), random.integers(1, 40)), replace=False
        )
        match.remove(dying)
        living -= set(dying.tolist())
        asked = random.permutation(np.append(born, born.max() + 8))
        found = [reason != "not_yours" for reason in match.may_cast(0, asked, "surge")]
        assert set(asked[found].tolist()) == {each for each in living if each % 8 == 0}
        state, units = match.state(), match.units
        for name in ("id", "side", "role", "x", "y", "hp"):
            assert np.array_equal(
                getattr(units, name), state[f"units.{name}"][state["units.hp"] > 0]
            )
        match.step()
