import dataclasses

import numpy as np
import pytest

import ballorcs
from ballorcs import HOLLOW
from support.positions import SECOND, disc, ground, held, hex_distance, one, order_of, sandbox, unit


def everything(view):
    """All that a side can read."""
    columns = [view.units, view.conditions, view.orders, view.hexes]
    lists = [
        [getattr(table, field.name).tolist() for field in dataclasses.fields(table)]
        for table in columns
    ]
    return [
        *lists,
        view.nodes,
        view.sides,
        view.patches,
        view.warning,
        view.events,
        view.refusals,
        view.shop(),
    ]


@pytest.mark.parametrize("role", ["orcling", "slinger", "runner"])
@pytest.mark.parametrize("at", [(0, 0), (-40, 3), (17, 23), (3, -40)])
def test_a_unit_sees_the_hexes_within_its_sight(role, at):
    match = sandbox(ballorcs.flat_map(40), fog=True)
    one(match, 0, role, at)
    hexes = match.view(0).hexes
    assert np.array_equal(
        hexes.visible, hex_distance((hexes.q, hexes.r), at) <= match.stats(0)[role].sight
    )
    assert not match.view(1).hexes.visible.any()


def test_the_runner_sees_furthest_and_fog_is_on_unless_turned_off():
    sights = {name: role.sight for name, role in sandbox().stats(0).items()}
    assert sights.pop("runner") > max(sights.values())
    assert set(ballorcs.Match().view(0).units.side) == {0}
    assert set(ballorcs.Match(fog=False).view(0).units.side) == {0, 1}


def test_a_hidden_unit_appears_in_nothing_that_its_rival_reads():
    """Two worlds that differ only in the fog must read alike, whatever is asked of them."""

    def world(with_hidden):
        match = sandbox(ground(14, nodes=[(9, 0), (9, 3)]), fog=True)
        runner, slinger = one(match, 0, "runner", (-9, 0)), one(match, 0, "slinger", (-9, 2))
        prism = one(match, 0, "prismling", (-12, 6))
        hidden = 1
        if with_hidden:
            assert one(match, 1, "orcling", (9, 0)) == hidden
            one(match, HOLLOW, "hollowling", (9, 4))
            one(match, 1, "bulwark", (9, 5))
            match.cast(1, one(match, 1, "cinderling", (5, -5)), "firebreak", (8, -5))
            match.buy(1, "slinger", count=3)
            match.buy(1, "dragon")
            match.rally(1, (12, -3))
        view = match.view(0)
        match.attack(0, slinger, hidden)
        match.move(0, hidden, (0, 0))
        match.cast(0, runner, "redeem", hidden)
        match.cast(0, prism, "refract", (9, 0))
        match.move(0, slinger, (-9, 3))
        match.cast(0, slinger, "volley", (9, 0), queue=True)
        match.move(0, runner, (-9, 1))
        match.cast(0, runner, "redeem", hidden, queue=True)
        readings = []
        for _ in range(5 * SECOND):
            match.step()
            asked = [
                view.may_cast(0, runner, "redeem", hidden),
                view.may_cast(0, prism, "refract", (9, 0)),
                view.redeem_price(hidden),
            ]
            readings.append([*everything(view), *asked])
        return match, readings

    busy, readings = world(True)
    assert busy.sides[1].hits > 0 < busy.sides[1].gathered
    assert readings == world(False)[1]


def test_a_visible_rivals_orders_and_food_stay_hidden():
    match = sandbox(fog=False)
    own, foe = one(match, 0, "runner", (0, 0)), one(match, 1, "runner", (2, 0))
    match.move(1, foe, (9, 0))
    match.step()
    view = match.view(0)
    assert (view.units.id.tolist(), view.orders.id.tolist()) == ([own, foe], [own])
    assert (view.sides[1].food, view.sides[1].rally, view.sides[0].food) == (
        None,
        None,
        view.food(),
    )


def test_a_nodes_place_is_known_but_its_state_only_in_sight():
    match = sandbox(ground(nodes=[(9, 0)]), fog=True)
    one(match, 1, "orcling", (9, 0))
    match.step()
    node = match.view(0).nodes[0]
    assert (node.hex, node.pays, node.gatherers, node.stock) == ((9, 0), None, None, None)
    one(match, 0, "runner", (1, 0))
    assert match.view(0).nodes[0].gatherers == 1


def test_a_shot_from_the_fog_shows_its_victim_and_not_its_shooter(data):
    data.set("roles.json", "carrier.sight", 1)
    match = sandbox(data=data, fog=True)
    victim = held(match, 0, "carrier", (0, 0))
    held(match, 1, "slinger", (3, 0))
    match.step()
    (hit,) = match.view(0).events
    assert (hit.kind, hit.subject, hit.other.unit) == ("hit", None, victim)


def test_a_chase_ends_where_its_prey_was_last_seen():
    match = sandbox(ground(20), fog=True)
    orc, prey = one(match, 0, "bulwark", (-15, 0)), one(match, 1, "runner", (-11, 0))
    match.attack(0, orc, prey)
    match.move(1, prey, (18, 0))
    match.step(30 * SECOND)
    assert -11 <= unit(match, orc).hex[0] <= -7
    assert order_of(match, orc) == "idle"


@pytest.mark.parametrize("bot", ["easy", "greedy", "hard"])
def test_a_robot_plays_the_same_whatever_is_hidden_from_it(bot):
    def commands(role):
        # A walled-in garrison that the robot can neither see nor reach.
        map = ground(
            20,
            rock=[at for at in disc(20) if 4 <= at[0] + at[1] / 2 <= 16],
            nodes=[(-16, 0), (-12, 4), (18, 1)],
        )
        match = sandbox(
            map, fog=True, bots=(bot, None), tribes=("glintkin", None), record=True, events=False
        )
        if role:
            held(match, 1, role, (19, 0), 12)
        for _ in range(2 * 60):
            match.step(SECOND)
            assert set(match.view(0).units.side) == {0}
        return [
            command for command in ballorcs.Replay(match.replay()).commands if command.side == 0
        ]

    alone = commands(None)
    assert len(alone) > 30
    assert [dataclasses.replace(c, sequence=0) for c in commands("bulwark")] == [
        dataclasses.replace(c, sequence=0) for c in alone
    ]


def test_a_hit_on_a_hidden_unit_is_not_reported_although_its_attacker_is_in_sight():
    match = sandbox(fog=True)
    sight = match.stats(0)["orcling"].sight
    one(match, 0, "orcling", (0, 0))
    match.place(HOLLOW, "hollowling", (sight + 1, 0))
    shooter = held(match, 1, "slinger", (sight, 0))
    match.step()
    assert shooter in [event.subject.unit for event in match.events if event.kind == "hit"]
    assert unit(match.view(0), shooter)
    seen = [event for event in match.view(0).events if event.kind == "hit"]
    assert [event.other.unit for event in seen] == [shooter]
    assert seen[0].subject is None
