from collections import Counter

import numpy as np
import pytest

import ballorcs
from ballorcs import HOLLOW
from support.positions import (
    HOLLOW_RULES,
    MINUTE,
    SECOND,
    condition,
    disc,
    epicentre,
    events,
    ground,
    haunted,
    held,
    hex_distance,
    hexes_of,
    hp,
    ids_of,
    one,
    patched,
    reasons,
    ring,
    sandbox,
    seed_striking,
    step_until,
    trail,
    unit,
)

KINDS = ["incursion", "earthquake", "flood"]


def omens(match):
    return [(e.tick, e.detail, e.subject.hex) for e in events(match, "calamity")]


@pytest.mark.parametrize("kind", KINDS)
def test_an_event_fires_at_its_epicentre_after_a_warning_that_everyone_sees(kind):
    match = sandbox(haunted(kind), fog=True)
    match.step(50)
    assert match.view(0).warning is None
    match.step()
    omen = match.view(0).warning
    assert (omen.kind, omen.fires_at, match.view(1).warning) == (kind, 100, omen)
    assert [event.kind for event in match.view(0).events] == ["warning"]
    match.step(49)
    assert (len(match.units), match.patches) == (0, [])
    match.step()
    assert (omens(match.view(1)), match.warning) == ([(100, kind, omen.hex)], None)
    if kind == "incursion":
        assert hexes_of(match, ids_of(match, HOLLOW, "hollowling")) == [omen.hex] * 3
    else:
        struck = {at for at in disc(2, omen.hex) if hex_distance(at) <= 12}
        assert patched(match.view(0), "flood" if kind == "flood" else "rubble") == struck


def test_its_events_depend_on_the_seed_and_the_tick_alone():
    idle = sandbox("hollow_mirror_25", seed=3)
    played = ballorcs.Match("hollow_mirror_25", seed=3, bots=("hard", "greedy"), events=True)
    played.run()
    idle.step(played.tick)
    assert len(omens(played)) >= 3
    assert omens(idle) == omens(played)


def test_on_a_mirrored_map_events_favour_neither_side():
    places = [epicentre("hollow_mirror_25", seed=seed, events=False) for seed in range(150)]
    flipped = [
        epicentre("hollow_mirror_25", seed=seed, mirrored=True, events=False) for seed in range(150)
    ]
    assert flipped == [(-q, -r) for q, r in places]
    halves = Counter(np.sign(2 * q + r) for q, r in places)
    assert abs(halves[1] - halves[-1]) < 36
    assert min(hex_distance(at, camp) for at in places for camp in [(-9, 0), (9, 0)]) == 6


def test_on_the_long_war_it_grows_bolder_and_richer_nodes_open():
    match = sandbox("long_war")
    counts, sizes, best = [], [], []
    for _ in range(40):
        fired = spawned = incursions = 0
        for _ in range(12):
            match.step(5 * SECOND)
            fired += len(omens(match))
            incursions += sum(kind == "incursion" for _, kind, _ in omens(match))
            spawned += len(events(match, "spawn"))
            match.remove(match.units.id)
        counts.append(fired)
        sizes += [spawned / incursions] if incursions else []
        best.append(max(node.food_yield for node in match.nodes if node.opens_at <= match.tick))
    assert sum(counts[-10:]) > 1.4 * sum(counts[:10])
    assert sizes[-1] > 2.5 * sizes[0]
    assert best[-1] > best[4] > best[0]


@pytest.mark.parametrize("kind", ["earthquake", "flood"])
def test_the_ground_is_impassable_for_a_while_and_nobody_is_buried(kind):
    land = haunted(kind, 5)
    match = sandbox(land, seed=seed_striking(land, (0, 0)))
    biomes = match.hexes.biome
    inside = held(match, 0, "carrier", (0, 0))
    match.step(101)
    assert hex_distance(unit(match, inside).hex) == 3
    assert (~match.hexes.passable).sum() == 19
    match.move(0, inside, (0, 0))
    assert min(map(hex_distance, trail(match, inside, 198))) == 3
    match.step()
    assert match.hexes.passable.all()
    assert np.array_equal(match.hexes.biome, biomes)


def test_a_flooded_node_is_spent_and_its_gatherers_come_back_when_it_has_regrown():
    map = haunted("flood", map=ground(5, nodes=[(0, 0)]))
    match = sandbox(map, seed=seed_striking(map, (0, 0)))
    one(match, 0, "orcling", (0, 0))
    match.step(101)
    food = match.food(0)
    match.step(199)
    assert (match.nodes[0].pays, match.nodes[0].stock, match.food(0)) == (False, 0, food)
    assert step_until(match, lambda: match.nodes[0].pays) == HOLLOW_RULES.regrow_ticks
    step_until(match, lambda: match.nodes[0].gatherers == 1, 5 * SECOND)


def test_terrain_can_block_a_camp_and_orcs_that_are_paid_for_wait():
    map = haunted("flood", 5)
    match = sandbox(map, seed=seed_striking(map, (-4, 0)))
    match.step(100)
    match.buy(0, "orcling", count=2)
    match.step()
    match.buy(0, "orcling")
    match.step(100)
    assert (reasons(match), match.shop(0)["orcling"].reason) == (["spawn_blocked"], "spawn_blocked")
    assert (match.sides[0].units, match.sides[0].paid_for) == (1, 1)
    match.step(110)
    assert (match.sides[0].units, match.shop(0)["orcling"].reason) == (2, None)


def test_a_flood_never_takes_the_last_of_the_land():
    match = sandbox(haunted("flood", 2, numbers={"radius": 7}))
    orcs = match.place(0, "carrier", (0, 0), 5)
    match.step(150)
    assert match.hexes.passable.sum() == len(set(hexes_of(match, orcs))) == 1


def test_an_idle_hollowling_heads_for_the_closest_paying_node_drains_it_and_moves_on():
    shut = {"at": (1, 1), "slots": 1, "opens_at": 10**6}
    nodes = [{"at": (-6, 0), "slots": 1}, shut, {"at": (4, 0), "slots": 1}]
    match = sandbox(ground(extra={"nodes": nodes}))
    ghost = one(match, HOLLOW, "hollowling", (0, 0))
    step_until(match, lambda: unit(match, ghost).hex == (4, 0))
    assert step_until(match, lambda: not match.nodes[2].pays) == HOLLOW_RULES.drain_ticks - 1
    assert set(trail(match, ghost, HOLLOW_RULES.linger_ticks)) == {(4, 0)}
    step_until(match, lambda: unit(match, ghost).hex == (-6, 0))


def test_a_hollowling_holds_a_spent_node_down_and_it_regrows_once_that_has_gone():
    match = sandbox(ground(nodes=[(0, 0)]))
    ghost = one(match, HOLLOW, "hollowling", (0, 0))
    match.step(HOLLOW_RULES.drain_ticks + 3 * HOLLOW_RULES.regrow_ticks)
    assert (match.nodes[0].pays, match.nodes[0].stock) == (False, 0)
    match.remove(ghost)
    one(match, 0, "orcling", (0, 0))
    food = match.food(0)
    match.step(HOLLOW_RULES.regrow_ticks - 1)
    assert (match.nodes[0].pays, match.nodes[0].stock, match.food(0)) == (False, 99, food)
    match.step(10 * SECOND)
    assert match.food(0) > food


def test_its_choice_between_equally_near_nodes_is_stable_and_favours_no_direction():
    targets = [(5 * q, 5 * r) for q, r in ring(1)]
    chosen = Counter()
    for seed in range(300):
        match = sandbox(ground(6, nodes=targets), seed=seed)
        one(match, HOLLOW, "hollowling", (0, 0))
        goals = set()
        for _ in range(8):
            match.step(10)
            goals.add((int(match.orders.goal_q[0]), int(match.orders.goal_r[0])))
        assert len(goals) == 1
        chosen.update(goals)
    assert set(chosen) == set(targets)
    assert 28 <= min(chosen.values()) <= max(chosen.values()) <= 72


def test_a_hollowling_fights_what_comes_within_reach_but_never_chases():
    match = sandbox()
    ghost = one(match, HOLLOW, "hollowling", (0, 0))
    passer = one(match, 0, "carrier", (1, 0))
    held(match, 1, "slinger", (-2, 0))
    match.move(0, passer, (3, 0))
    assert set(trail(match, ghost, 6 * SECOND)) == {(0, 0)}
    assert hp(match, passer) == match.stats(0)["carrier"].hp - match.stats(0)["hollowling"].attack


def test_rubble_can_wall_a_hollowling_off():
    corridor = ground(4, rock=[at for at in disc(4) if at[1] != 0], nodes=[(4, 0)])
    map = haunted("earthquake", map=corridor, numbers={"radius": 0})
    match = sandbox(map, seed=seed_striking(map, (0, 0)))
    match.step(101)
    ghost = one(match, HOLLOW, "hollowling", (-4, 0))
    assert trail(match, ghost, 195)[-1] == (-1, 0)
    step_until(match, lambda: unit(match, ghost).hex == (4, 0), 7 * SECOND)


def test_a_unit_that_a_hollowling_hit_on_its_fatal_tick_rises_with_its_id():
    match = sandbox()
    one(match, HOLLOW, "hollowling", (0, 0))
    orc = held(match, 0, "carrier", (1, 0))
    step_until(match, lambda: unit(match, orc).side == HOLLOW)
    assert (unit(match, orc).role, condition(match, orc).form) == ("carrier", "hollowling")
    assert (match.sides[0].losses, match.sides[0].hollowed, match.sides[0].army_value) == (1, 1, 0)
    match.move(0, orc, (5, 0))
    foe = held(match, 1, "bulwark", (2, 0))
    match.step()
    assert reasons(match) == ["not_yours"]
    assert hp(match, foe) == match.stats(1)["bulwark"].hp - match.stats(0)["hollowling"].attack


@pytest.mark.parametrize(("delay", "rises"), [(0, True), (1, False)])
def test_only_a_hit_on_the_fatal_tick_counts(data, delay, rises):
    data.set("roles.json", "slinger.attack", 1000)
    match = sandbox(data=data)
    one(match, HOLLOW, "hollowling", (0, 0))
    orc = held(match, 0, "carrier", (1, 0))
    match.step(delay)
    held(match, 1, "slinger", (4, 0))
    match.step()
    assert (unit(match, orc) is not None, match.sides[1].kills) == (rises, 1)


def test_the_hollow_rises_and_comes_only_up_to_its_own_cap(data):
    data.set("roles.json", "hollowling.attack", 1000)
    match = sandbox(haunted("incursion", cap=4), data=data)
    for q in (-6, 0, 6):
        one(match, HOLLOW, "hollowling", (q, 0))
        held(match, 0, "carrier", (q + 1, 0))
    match.step()
    assert (match.sides[0].losses, match.sides[0].hollowed) == (3, 1)
    match.step(150)
    assert (len(omens(match)), len(match.units)) == (1, 4)


def test_the_hollow_cannot_take_a_camp():
    map = haunted("incursion", map=ground(4, nodes=[(-3, 0)]))
    match = ballorcs.Match(map)
    match.step(MINUTE)
    assert hexes_of(match, ids_of(match, HOLLOW)) == [match.map.camps[0]] * 3
    assert (match.sides[0].siege_left, match.result) == (None, None)
