"""What an agent sees, what it may do, and what comes of it."""

from collections import Counter

import numpy as np
import pytest

import ballorcs
from ballorcs import rl
from ballorcs.rl.dealer import Dealer
from ballorcs.rl.table import Deal, Table
from support.agents import IMPOSSIBLE, allowed, allowed_at_random, plane, total
from support.positions import ground, hex_distance

MAPS = ("hollow_mirror_25", "drowned_isles", "three_gates")


def position(units, food=0, side=0, radius=8, tribes=(None, None), **options):
    """Both sides start with `units`, and the rival never acts."""
    field = ground(radius, nodes=[(-4, -2), (0, 3), (0, -3), (4, 2)])
    field |= {"starting_units": units, "starting_food": food, "unit_cap": 40}
    env = rl.BattleEnv(map=field, opponent=lambda *_: [0] * 4, side=side, tribes=tribes, **options)
    return env, env.reset(seed=0)[0]


def do(env, *choices, then=0):
    answer = env.step(env.layout.action(*choices))
    assert not answer[4]["masked"].any()
    for _ in range(then):
        answer = env.step(env.layout.action())
    return answer[0]


def hexes(env, role):
    units = env.match.units
    own = (units.side == env.side) & (units.role == env.match.roles.index(role))
    return list(zip(units.q[own].tolist(), units.r[own].tolist(), strict=True))


def test_buying_is_masked_by_food_and_tribe_and_a_masked_choice_does_nothing():
    env, seen = position({"orcling": 1}, food=45, tribes=("cinderkin", None))
    assert {"buy cinderling 1", "buy bulwark 5"} <= allowed(env)
    assert "buy prismling 1" not in allowed(env)
    assert total(env, seen, "cinderkin.own") == 255
    do(env, "buy skirmisher 5")
    assert (len(hexes(env, "skirmisher")), env.match.food(0)) == (2, 5)
    assert not [name for name in allowed(env) if name.startswith("buy")]
    assert env.step(env.layout.action("buy orcling 1"))[4]["masked"].tolist() == [False] * 3 + [
        True
    ]


@pytest.mark.parametrize("side", [0, 1])
def test_an_order_moves_only_its_group_and_to_the_place_in_its_own_frame(side):
    env, _ = position({"skirmisher": 2, "slinger": 2, "carrier": 1}, side=side)
    assert not {"afield hold", "army attack", "army move fighter", "spread"} & allowed(env)
    do(env, then=1)
    home, facing = hexes(env, "skirmisher") + hexes(env, "carrier"), 1 - 2 * side
    do(env, "ranged move node0", then=9)
    assert all(hex_distance(at, (-4 * facing, -2 * facing)) <= 1 for at in hexes(env, "slinger"))
    assert hexes(env, "skirmisher") + hexes(env, "carrier") == home


def test_a_rival_shows_only_in_sight_and_can_then_be_attacked():
    env, seen = position({"slinger": 3})
    assert plane(env, seen, "own_slinger").sum() == 3
    assert plane(env, seen, "rival_slinger").sum() == total(env, seen, "slinger.seen") == 0
    assert plane(env, seen, "visible")[8, [1, 15]].tolist() == [1, 0]
    assert plane(env, seen, "own_hearth")[8, 1] == plane(env, seen, "rival_hearth")[8, 15] == 2
    assert plane(env, seen, "seats")[8 - 2, 8 - 4] == 3
    while "army attack" not in allowed(env):
        seen = do(env, "army move rival_camp")
    assert plane(env, seen, "rival_slinger")[:, 13:].sum() == 3
    assert (
        min(total(env, seen, name) for name in ("slinger.seen", "fighter.foes", "army_afield")) > 0
    )
    do(env, "army attack")
    orders = env.match.view(0).orders
    assert {ballorcs.ORDERS[order] for order in orders.order} == {"attack"}
    assert plane(env, position({"slinger": 3}, fog=False)[1], "rival_slinger").sum() == 3


def test_gatherers_take_a_nodes_free_seats_and_flee_to_the_camp():
    env, _ = position({"orcling": 5})
    seen = do(env, "gather node5", then=12)
    assert Counter(hexes(env, "orcling")).most_common(1)[0] == ((0, 3), 3)
    assert "gather node5" not in allowed(env)
    assert total(env, seen, "node5.taken") == 255
    do(env, "flee", then=12)
    assert all(hex_distance(at, (-7, 0)) <= 1 for at in hexes(env, "orcling"))


def test_a_cast_is_masked_while_it_cools_down_and_autocast_is_a_switch():
    env, _ = position({"bulwark": 2})
    assert {"cast brace", "autocast_on brace"} <= allowed(env)
    assert not {"cast frenzy", "cast volley", "autocast_off brace"} & allowed(env)
    do(env, "cast brace")
    assert (env.match.conditions.statuses[env.match.units.side == 0] == ballorcs.Status.BRACE).all()
    assert "cast brace" not in allowed(env)
    assert total(env, do(env, "autocast_on brace"), "brace.autocast") == 255
    assert {"autocast_on brace", "autocast_off brace"} & allowed(env) == {"autocast_off brace"}


@pytest.mark.parametrize("name", MAPS)
def test_both_seats_see_the_same_game(name):
    """One table plays a match, and the other its reflection from the opposite seats."""
    files, setup = ballorcs.read_files(), {"seed": 3, "tribes": ("brinekin", "glintkin")}
    deals = [
        Deal(files, name, setup, (0, 1)),
        Deal(files, name, setup | {"mirrored": True}, (1, 0)),
    ]
    table, champion = Table(deals[0], 2, planes=True), rl.Policy.load("champion")
    for slot, deal in enumerate(deals):
        table.deal(slot, deal)
    chance = np.random.default_rng(0)
    while not table.over.all():
        for array in (table.totals, table.planes, table.masks, table.rewards, table.whims):
            assert (array[0] == array[1]).all()
        actions = champion.choose(table.totals[0], table.masks[0], table.whims[0])
        if chance.random() < 0.2:
            actions = allowed_at_random(table.layout, table.masks[0], chance)
        table.step([actions, actions])
    assert min(side.kills for side in table.match(0).sides) > 0


def test_the_sim_takes_every_kind_of_allowed_choice_and_never_hears_of_a_masked_one():
    chance, taken = np.random.default_rng(0), Counter()
    dealers = [Dealer(name, "self") for name in MAPS]
    table, champion = Table(dealers[0].deal(chance), 24, planes=False), rl.Policy.load("champion")
    layout, ended = table.layout, np.ones(24, bool)
    names = [np.array(head) for head in layout.heads.values()]
    for _ in range(900):
        for slot in np.flatnonzero(ended):
            table.deal(slot, dealers[slot % len(MAPS)].deal(chance))
        # The champion keeps up an army, so that the rarer choices come about.
        actions = champion.choose(table.totals, table.masks, table.whims)
        wild = chance.random(actions.shape) < (0.7, 0.15, 0.15, 0.3)
        actions = np.where(wild, allowed_at_random(layout, table.masks, chance), actions)
        table.step(actions)
        assert not table.refused.any()
        assert not table.masked.any()
        taken.update(
            name
            for head, chosen in zip(names, actions.T, strict=True)
            for name in head[chosen].flat
        )
        ended = table.over.all(1)
    assert set(taken) == set(np.concatenate(names)) - IMPOSSIBLE

    idle, doing = (rl.BattleEnv(opponent="easy") for _ in range(2))
    for env in (idle, doing):
        env.reset(seed=0)
    for _ in range(100):
        masks = doing.action_masks()
        action = allowed_at_random(layout, masks, chance, wanted=False)
        is_masked = [
            not masks[head][choice] for head, choice in zip(layout.slices, action, strict=True)
        ]
        assert doing.step(action * is_masked)[4]["masked"].tolist() == is_masked
        idle.step(layout.action())
    assert doing.match.snapshot() == idle.match.snapshot()
