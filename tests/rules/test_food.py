from collections import Counter

import pytest

import ballorcs
from support.positions import (
    BIOMES,
    MINUTE,
    RULES,
    SECOND,
    contest,
    events,
    ground,
    held,
    hex_distance,
    hexes_of,
    ids_of,
    one,
    reasons,
    sandbox,
    shipped,
)


def earned(match, ticks, side=0):
    before = match.food(side)
    match.step(ticks)
    return match.food(side) - before


@pytest.mark.parametrize("biome", ["grass", "meadow", "orchard", "marsh"])
def test_a_gatherer_earns_its_rate_times_the_yield_exactly(biome):
    match = sandbox(ground(nodes=[(0, 0)], **{biome: [(0, 0)]}))
    one(match, 0, "orcling", (0, 0))
    per_hundred_minutes = match.stats(0)["orcling"].gather * BIOMES[biome].get("yield", 100)
    assert earned(match, 100 * MINUTE - 1) == per_hundred_minutes - 1
    assert earned(match, 1) == 1


def test_only_an_idle_gatherer_on_a_node_earns():
    match = sandbox(ground(nodes=[(0, 0), (5, 0)]))
    one(match, 0, "orcling", (0, 3))
    one(match, 0, "carrier", (5, 0))
    passer = one(match, 0, "orcling", (-3, 0))
    match.move(0, passer, (3, 0))
    assert earned(match, MINUTE) == 0
    held(match, 0, "orcling", (0, 0))
    assert earned(match, MINUTE) == match.stats(0)["orcling"].gather


@pytest.mark.parametrize("leave", ["move", "remove"])
def test_earning_stops_when_the_gatherer_goes(leave):
    match = sandbox(ground(nodes=[(0, 0)]))
    orc = one(match, 0, "orcling", (0, 0))
    match.step(SECOND)
    match.remove(orc) if leave == "remove" else match.move(0, orc, (4, 0))
    assert earned(match, MINUTE) == 0


def test_a_node_feeds_only_so_many():
    match = sandbox(ground(nodes=[(0, 0)], slots=2))
    match.place(0, "orcling", (0, 0), 4)
    assert earned(match, MINUTE) == 2 * match.stats(0)["orcling"].gather


def test_the_surplus_find_a_free_node_nearby_but_not_a_far_one():
    match = sandbox(ground(nodes=[(0, 0), (3, 0), (0, 11)], slots=3))
    match.move(0, match.place(0, "orcling", (-6, 0), 8), (0, 0))
    match.step(20 * SECOND)
    assert [node.gatherers for node in match.nodes] == [3, 0, 3]


def test_a_waiting_gatherer_takes_a_seat_that_comes_free():
    match = sandbox(ground(nodes=[(0, 0)], slots=1))
    first = one(match, 0, "orcling", (0, 0))
    match.move(0, one(match, 0, "orcling", (4, 0)), (0, 0))
    match.step(10 * SECOND)
    match.remove(first)
    match.step(4 * SECOND)
    assert match.nodes[0].gatherers == 1


def test_gatherers_reach_a_node_that_their_own_army_stands_on():
    match = sandbox(ground(nodes=[(0, 0)], slots=3))
    match.move(0, match.place(0, "bulwark", (0, 0), 40), (0, 0))
    match.move(0, match.place(0, "orcling", (-8, 0), 3), (0, 0))
    match.step(15 * SECOND)
    assert match.nodes[0].gatherers == 3


def test_a_node_pays_from_its_opening():
    match = sandbox(ground(extra={"nodes": [{"at": (0, 0), "slots": 1, "opens_at": MINUTE}]}))
    one(match, 0, "orcling", (0, 0))
    assert earned(match, MINUTE) == 0
    assert earned(match, MINUTE) >= match.stats(0)["orcling"].gather - 1


def test_buying_pays_at_once_and_orcs_come_out_at_a_limited_rate():
    match = sandbox()
    match.buy(0, "slinger", count=3)
    assert earned(match, 1) == -3 * match.stats(0)["slinger"].cost
    assert (match.sides[0].units, match.sides[0].paid_for) == (1, 2)
    match.step(5 * RULES.spawn_interval)
    spawns = events(match, "spawn")
    assert [spawn.tick for spawn in spawns] == [RULES.spawn_interval, 2 * RULES.spawn_interval]
    assert {spawn.subject.hex for spawn in spawns} == {match.map.camps[0]}


def test_with_food_for_only_some_it_buys_those():
    match = sandbox(ground(extra={"starting_food": 100}))
    cost = match.stats(0)["bulwark"].cost
    match.buy(0, "bulwark", count=9)
    match.step(5 * SECOND)
    assert (len(match.units), match.food(0), reasons(match)) == (100 // cost, 100 % cost, [])


def test_cost_is_checked_when_the_command_executes():
    match = sandbox(ground(extra={"starting_food": shipped("roles")["bulwark"]["cost"]}))
    match.buy(0, "bulwark")
    match.buy(0, "bulwark")
    match.buy(0, "dragon")
    match.step()
    assert reasons(match) == ["no_food", "unknown_role"]


def test_the_cap_counts_orcs_that_are_paid_for():
    match = contest(unit_cap=5, starting_food=1000, starting_units={"orcling": 2})
    match.buy(0, "orcling", count=10)
    match.buy(0, "orcling")
    match.step(5 * SECOND)
    assert reasons(match) == ["unit_cap"]
    assert Counter(match.units.side.tolist()) == {0: 5, 1: 2}
    assert match.food(0) == 1000 - 3 * match.stats(0)["orcling"].cost


def test_enemies_never_block_the_camp():
    match = sandbox()
    held(match, 1, "orcling", match.map.camps[0], 30)
    match.buy(0, "bulwark")
    match.step()
    assert (reasons(match), len(ids_of(match, 0))) == ([], 1)


def test_new_orcs_walk_to_the_rally_point_and_gatherers_to_their_own():
    match = sandbox()
    match.rally(0, (-5, 4))
    match.rally(0, (-6, -3), gatherers=True)
    match.buy(0, "slinger")
    match.buy(0, "orcling")
    match.step(10 * SECOND)
    assert hexes_of(match, match.units.id) == [(-5, 4), (-6, -3)]


@pytest.mark.parametrize("name", ballorcs.maps())
def test_contested_nodes_pay_more_than_home_ones(name):
    match = ballorcs.Match(name)
    away = lambda node: min(hex_distance(node.hex, camp) for camp in match.map.camps)
    assert max(match.nodes, key=away).food_yield > min(match.nodes, key=away).food_yield
