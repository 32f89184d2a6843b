"""The five tribes' shifts, signature units and spells."""

import numpy as np
import pytest

from ballorcs import Status
from support.positions import (
    ABILITIES,
    SECOND,
    condition,
    damage,
    disc,
    events,
    ground,
    held,
    hex_distance,
    hexes_of,
    hp,
    hurt,
    ids_of,
    one,
    order_of,
    patched,
    reasons,
    ring,
    sandbox,
    shipped,
    step_until,
    trail,
    unit,
    wall,
)

SIGNATURES = {
    "rootkin": ("grovemother", "overgrow"),
    "cinderkin": ("cinderling", "firebreak"),
    "brinekin": ("tidecaller", "undertow"),
    "amberkin": ("wall_warden", "amberize"),
    "glintkin": ("prismling", "refract"),
}
GROVEMOTHER = shipped("tribes")["rootkin"]["unit"]


@pytest.mark.parametrize("tribe", [*SIGNATURES, None])
def test_only_its_own_tribe_may_buy_a_signature_unit(tribe):
    match = sandbox(tribes=(tribe, None))
    assert {name: (each.unit, each.spell) for name, each in match.tribes.items()} == SIGNATURES
    for role in [role for role, _ in SIGNATURES.values()] + ["sapling", "hollowling"]:
        match.buy(0, role)
    match.step()
    assert [match.roles[role] for role in match.units.role] == (
        [SIGNATURES[tribe][0]] if tribe else []
    )
    assert reasons(match) == ["wrong_tribe"] * (4 if tribe else 5) + ["unknown_role"] * 2


@pytest.mark.parametrize(
    ("base", "shift", "expected"),
    [(10, 5, 11), (10, -5, 10), (10, -6, 9), (10, 4, 10), (1, -15, 1), (100, 15, 115)],
)
def test_a_shift_rounds_half_away_from_zero_and_serves_spawning_price_and_damage(
    data, base, shift, expected
):
    stats = ("hp", "cost", "attack", "cooldown")
    for stat in stats:
        data.set("roles.json", f"skirmisher.{stat}", base)
    data.set("roles.json", "carrier.hp", 1000)
    data.set("tribes.json", "rootkin.shifts", {"skirmisher": dict.fromkeys(stats, shift)})
    match = sandbox(data=data, tribes=("rootkin", None))
    orc = held(match, 0, "skirmisher", (0, 0))
    held(match, 1, "carrier", (1, 0))
    food = match.food(0)
    match.buy(0, "skirmisher")
    match.step(expected + 1)
    assert [(hit.tick, hit.detail) for hit in events(match, "hit")] == [
        (0, expected),
        (expected, expected),
    ]
    assert (hp(match, orc), food - match.food(0), match.sides[0].army_value) == (
        expected,
        expected,
        2 * expected,
    )
    assert match.stats(1)["skirmisher"].hp == base


def test_a_spells_cooldown_is_shared_by_the_whole_side_and_no_other():
    match = sandbox()
    ours, theirs = held(match, 0, "grovemother", (0, 0), 2), held(match, 1, "grovemother", (9, 0))
    match.cast(0, ours, "overgrow", (1, 0))
    match.step()
    assert (reasons(match), len(events(match, "cast"))) == (["cooling_down"], 1)
    assert match.may_cast(1, theirs, "overgrow", (8, 0)) == [None]
    match.step(ABILITIES.overgrow.cooldown - 2)
    newcomer = one(match, 0, "grovemother", (0, 0))
    assert match.may_cast(0, newcomer, "overgrow", (1, 0)) == ["cooling_down"]
    match.step()
    assert match.may_cast(0, [*ours, newcomer], "overgrow", (1, 0)) == [None] * 3


@pytest.mark.parametrize("mothers", [1, 3])
def test_the_grovemothers_aura_heals_friends_near_her_and_does_not_stack(mothers):
    match = sandbox()
    radius = GROVEMOTHER["aura"]["radius"]
    patients = [
        held(match, side, "carrier", (q, 0))
        for side, q in [(0, radius), (0, radius + 1), (1, -radius)]
    ]
    before = [hurt(match, patient, 70) for patient in patients]
    held(match, 0, "grovemother", (0, 0), mothers)
    match.step(5 * SECOND)
    gains = [hp(match, patient) - low for patient, low in zip(patients, before, strict=True)]
    assert (gains, events(match, "hit")) == ([5 * GROVEMOTHER["aura"]["heal"], 0, 0], [])


def test_she_sprouts_a_few_short_lived_saplings_that_have_no_army_value():
    match = sandbox()
    held(match, 0, "grovemother", (0, 0))
    lifetime, interval = shipped("roles")["sapling"]["lifetime"], GROVEMOTHER["sprout"]["interval"]
    match.step(10 * interval + 1)
    born = {spawn.subject.unit: spawn.tick for spawn in events(match, "spawn")}
    assert list(born.values()) == [interval * i for i in range(1, 11)]
    assert {gone.tick - born[gone.subject.unit] for gone in events(match, "wither")} == {lifetime}
    assert len(ids_of(match, 0, "sapling")) == -(-lifetime // interval)
    assert (match.sides[0].army_value, match.sides[0].units) == (GROVEMOTHER["cost"], 1)


def test_overgrow_heals_allies_on_its_hex_for_a_while():
    match = sandbox()
    at = (ABILITIES.overgrow.range, 0)
    ally, foe = held(match, 0, "bulwark", at), held(match, 1, "grovemother", (9, -6))
    low = hurt(match, ally, 100)
    match.remove([foe, *ids_of(match, 1)])
    match.cast(0, held(match, 0, "grovemother", (0, 0)), "overgrow", at)
    match.step()
    assert patched(match, "vines") == {at}
    match.step(ABILITIES.overgrow.duration + 2 * SECOND)
    assert hp(match, ally) - low == ABILITIES.overgrow.heal * ABILITIES.overgrow.duration // SECOND
    assert match.patches == []


def test_overgrow_slows_foes_and_not_allies():
    def ticks_to_cross(side, vines):
        match = sandbox(ground(6, rock=[at for at in disc(6) if at[1] != 0 and at != (0, -2)]))
        mother = held(match, 0, "grovemother", (0, -2))
        if vines:
            match.cast(0, mother, "overgrow", (0, 0))
        orc = one(match, side, "carrier", (-2, 0))
        match.move(side, orc, (2, 0))
        return step_until(match, lambda: unit(match, orc).hex == (2, 0))

    assert (
        ticks_to_cross(0, vines=True)
        == ticks_to_cross(0, vines=False)
        == ticks_to_cross(1, vines=False)
    )
    assert ticks_to_cross(1, vines=True) > ticks_to_cross(1, vines=False) + 8


def test_a_cinderling_explodes_at_full_damage_and_nobody_scores_the_kill():
    match = sandbox()
    bomb, friend = one(match, 0, "cinderling", (0, 0)), held(match, 0, "carrier", (0, 1))
    near = [held(match, 1, "skirmisher", at) for at in [(1, 0), (1, 0), (-1, 0)]]
    far = held(match, 1, "skirmisher", (-2, 0))
    match.step()
    full = match.stats(1)["skirmisher"].hp
    assert [hp(match, foe) for foe in near] == [full - match.stats(0)["cinderling"].attack] * 3
    assert (unit(match, bomb), hp(match, far)) == (None, full)
    assert not any(
        hit.other.unit == friend and hit.subject.unit == bomb for hit in events(match, "hit")
    )
    assert bomb in [hit.other.unit for hit in events(match, "hit")]
    assert (match.sides[0].losses, match.sides[1].kills) == (1, 0)


@pytest.mark.parametrize("source", [at for at in disc(4) if at != (0, 0)])
def test_firebreak_is_an_unbroken_wall_of_five_hexes_crosswise_to_the_cast(source):
    match = sandbox()
    match.cast(0, held(match, 0, "cinderling", source), "firebreak", (0, 0))
    match.step()
    flames = patched(match, "fire")
    assert sorted(map(hex_distance, flames)) == [0, 1, 1, 2, 2]
    assert flames == {(-q, -r) for q, r in flames}
    end = max(flames, key=hex_distance)
    assert any(hex_distance(end, other) == 1 for other in flames)
    point = lambda at: complex(at[0] + at[1] / 2, at[1] * 3**0.5 / 2)
    assert abs(abs(np.degrees(np.angle(point(end) / point(source)))) - 90) <= 15.1


@pytest.mark.parametrize("order", ["move", "attack_move"])
@pytest.mark.parametrize("head_start", [0, 3, 13])
def test_units_stop_at_the_fires_edge_and_keep_their_orders(order, head_start):
    match = sandbox()
    caster, orc = held(match, 0, "cinderling", (-4, 0)), one(match, 0, "skirmisher", (-2, 0))
    getattr(match, order)(0, orc, (6, 0))
    match.step(head_start)
    match.cast(0, caster, "firebreak", (0, 0))
    assert set(trail(match, orc, ABILITIES.firebreak.duration)) <= {(-2, 0), (-1, 0)}
    assert (unit(match, orc).hex, order_of(match, orc)) == ((-1, 0), order)
    match.step(6 * SECOND)
    assert (unit(match, orc).hex, hp(match, orc)) == ((6, 0), match.stats(0)["skirmisher"].hp)


def test_those_inside_the_fire_of_any_side_burn_and_may_walk_out():
    match = sandbox()
    caster = held(match, 0, "cinderling", (-4, 0))
    friend, foe, leaver = (held(match, side, "carrier", (0, 0)) for side in (0, 1, 1))
    match.cast(0, caster, "firebreak", (0, 0))
    match.move(1, leaver, (4, 0))
    match.step(ABILITIES.firebreak.duration + 2 * SECOND)
    full = match.stats(0)["carrier"].hp
    burnt = full - ABILITIES.firebreak.damage * ABILITIES.firebreak.duration // 4
    assert hp(match, friend) == hp(match, foe) == burnt < hp(match, leaver) < full
    assert unit(match, leaver).hex == (4, 0)


def test_wave_leap_carries_the_tidecaller_and_a_limited_squad_over_water():
    match = sandbox(ground(water=wall(12), rock=[(-2, 3)]))
    caller = held(match, 0, "tidecaller", (-2, 0))
    squad = [held(match, 0, "carrier", at) for at in ring(1, (-2, 0))[:5] for _ in range(2)]
    outsider, foe = held(match, 0, "carrier", (-4, 0)), held(match, 1, "carrier", (-1, 0))
    assert match.may_cast(0, caller, "wave-leap", (0, 0)) == ["in_the_way"]
    assert match.may_cast(0, caller, "wave_leap", (-2, 4)) == ["in_the_way"]
    match.cast(0, caller, "wave_leap", (2, 0))
    match.step()
    assert unit(match, caller).hex == (2, 0)
    assert (
        sum(hex_distance(at, (2, 0)) <= 1 for at in hexes_of(match, squad))
        == ABILITIES.wave_leap.limit
    )
    assert hexes_of(match, [outsider, foe]) == [(-4, 0), (-1, 0)]


def test_undertow_drags_enemies_towards_the_caster_but_not_through_rock():
    def dragged_to(map):
        match = sandbox(map)
        caller, friend = held(match, 0, "tidecaller", (0, 0)), held(match, 0, "carrier", (5, 1))
        foe, outside = held(match, 1, "carrier", (5, 0)), held(match, 1, "carrier", (7, 0))
        match.cast(0, caller, "undertow", (5, 0))
        match.step()
        assert hexes_of(match, [friend, outside]) == [(5, 1), (7, 0)]
        return unit(match, foe).hex

    assert dragged_to(ground()) == (5 - ABILITIES.undertow.pull, 0)
    assert dragged_to(ground(rock=[(3, 0)])) == (4, 0)


def test_a_barricade_blocks_a_gap_for_a_while():
    match = sandbox(ground(rock=wall(12, gaps=[(0, 0)])))
    warden, orc = held(match, 0, "wall_warden", (-3, 0)), one(match, 1, "runner", (3, 0))
    match.cast(0, warden, "barricade", (0, 0))
    match.move(1, orc, (-1, 0))
    assert min(q for q, _ in trail(match, orc, ABILITIES.barricade.duration - 1)) == 1
    assert patched(match, "barricade") == {(0, 0)}
    match.step()
    match.move(1, orc, (-1, 0))
    match.step(2 * SECOND)
    assert (unit(match, orc).hex, match.patches) == ((-1, 0), [])


def test_a_barricade_buries_nobody_and_never_blocks_a_camp():
    match = sandbox()
    q, _ = camp = match.map.camps[1]
    wardens = held(match, 0, "wall_warden", (q - 3, 0), 2)
    held(match, 1, "carrier", (q - 6, 0))
    match.cast(0, wardens[0], "barricade", camp)
    match.cast(0, wardens[1], "barricade", (q - 6, 0))
    match.step()
    assert len(patched(match, "barricade") - {camp, (q - 6, 0)}) == len(match.patches) == 4


def test_amberize_freezes_a_limited_squad_for_a_while():
    match = sandbox()
    warden = held(match, 0, "wall_warden", (-5, 0))
    crowd = match.place(1, "skirmisher", (0, 0), 16)
    match.cast(0, warden, "amberize", (0, 0))
    match.step()
    frozen = [orc for orc in crowd if condition(match, orc).statuses == Status.FROZEN]
    assert len(frozen) == ABILITIES.amberize.limit
    assert set(crowd[:4]) <= set(frozen)
    match.remove(np.setdiff1d(crowd, frozen))
    held(match, 0, "slinger", (0, 0))
    places = [unit(match, orc).at for orc in frozen]
    match.attack_move(1, frozen, (8, 0))
    assert set(match.may_cast(1, frozen, "surge")) == {"frozen"}
    match.step(ABILITIES.amberize.duration - 1)
    assert [unit(match, orc).at for orc in frozen] == places
    assert {hit.subject.side for hit in events(match, "hit")} == {0}
    match.step()
    assert 1 in {hit.subject.side for hit in events(match, "hit")}
    match.step(10 * SECOND)
    assert min(q for q, _ in hexes_of(match, frozen)) >= 6


def test_two_spells_aimed_at_each_other_in_one_tick_both_land():
    match = sandbox()
    wardens = [held(match, side, "wall_warden", (4 * side, 0)) for side in (0, 1)]
    for side in (0, 1):
        match.cast(side, wardens[side], "amberize", (4 - 4 * side, 0))
    match.step()
    assert [condition(match, warden).statuses for warden in wardens] == [Status.FROZEN] * 2


def test_a_prismling_mimics_the_unit_it_stands_beside_and_keeps_its_own_body():
    match = sandbox()
    prism, model = held(match, 0, "prismling", (0, 0)), held(match, 0, "slinger", (-1, 0))
    held(match, 1, "bulwark", (3, 0))
    match.step()
    assert (condition(match, prism).form, unit(match, prism).role) == ("slinger", "prismling")
    assert [(hit.subject.unit, hit.detail) for hit in events(match, "hit")] == [
        (prism, damage(match, "slinger", "bulwark"))
    ]
    assert hp(match, prism) == condition(match, prism).full_hp == match.stats(0)["prismling"].hp
    match.remove(model)
    match.step(SECOND)
    assert condition(match, prism).form == "prismling"


def test_a_prismling_beside_a_gatherer_gathers():
    match = sandbox(ground(nodes=[(0, 0)]))
    one(match, 0, "prismling", (0, 0))
    model = one(match, 0, "orcling", (1, 0))
    match.step(SECOND)
    assert match.nodes[0].gatherers == 1
    match.remove(model)
    match.step(SECOND)
    assert match.nodes[0].gatherers == 0


def test_refract_trades_two_squads_at_any_distance_that_is_in_sight():
    match = sandbox(ground(30), fog=True)
    prism, friend = held(match, 0, "prismling", (-25, 0)), held(match, 0, "carrier", (-24, 0))
    foe, outside = held(match, 1, "carrier", (25, 0)), held(match, 1, "carrier", (27, 0))
    assert match.may_cast(0, prism, "refract", (25, 0)) == ["unknown_target"]
    held(match, 0, "runner", (20, 0))
    assert match.may_cast(0, prism, "refract", (20, 4)) == ["no_squad"]
    match.cast(0, prism, "refract", (25, 0))
    match.step()
    assert hexes_of(match, [prism, friend, foe, outside]) == [(25, 0), (26, 0), (-25, 0), (27, 0)]
