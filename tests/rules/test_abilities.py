"""Surge, leap, the six role abilities, and what all casts have in common."""

from itertools import pairwise

import pytest

import ballorcs
from ballorcs import Status
from support.positions import (
    ABILITIES,
    BIOMES,
    MINUTE,
    SECOND,
    condition,
    events,
    ground,
    held,
    hp,
    hurt,
    one,
    order_of,
    reasons,
    sandbox,
    unit,
)


def hit_ticks(match, attacker):
    return [hit.tick for hit in events(match, "hit") if hit.subject.unit == attacker]


def test_there_are_sixteen_abilities_and_every_unit_has_surge_and_leap():
    match = sandbox()
    assert len(match.abilities) == 16
    assert all(role.abilities[:2] == ("surge", "leap") for role in match.stats(0).values())
    assert {
        name: role.abilities[2:]
        for name, role in match.stats(0).items()
        if not role.tribe and not role.summoned
    } == {
        "orcling": ("forage",),
        "skirmisher": ("frenzy",),
        "slinger": ("volley",),
        "bulwark": ("brace",),
        "runner": ("evade", "redeem"),
        "carrier": ("mend",),
    }


def test_a_cast_goes_to_a_whole_selection_and_each_unit_accepts_or_refuses():
    match = sandbox()
    tired, near, far = (one(match, 0, "slinger", (q, 0)) for q in (0, 1, -9))
    other, foe = one(match, 0, "bulwark", (0, 3)), one(match, 1, "slinger", (9, 0))
    match.cast(0, tired, "volley", (2, 0))
    match.step()
    match.cast(0, [tired, near, far, other, foe], "volley", (2, 0))
    match.cast(0, near, "fireball")
    match.step()
    assert [(refusal.unit, refusal.reason) for refusal in match.refusals] == [
        (tired, "cooling_down"),
        (far, "out_of_range"),
        (other, "lacks_ability"),
        (foe, "not_yours"),
        (None, "unknown_ability"),
    ]
    assert [cast.subject.unit for cast in events(match, "cast")] == [near]


def test_each_ability_has_a_cooldown_of_its_own_to_the_tick():
    match = sandbox()
    orc = one(match, 0, "skirmisher", (0, 0))
    match.cast(0, orc, "surge")
    match.step(ABILITIES.surge.cooldown - 1)
    assert match.may_cast(0, orc, "surge") == ["cooling_down"]
    assert match.may_cast(0, orc, "frenzy") == match.may_cast(0, orc, "leap", (1, 0)) == [None]
    match.step()
    assert match.may_cast(0, orc, "surge") == [None]


def test_surge_is_a_short_burst_of_speed():
    match = sandbox()
    quick, slow = one(match, 0, "bulwark", (-8, 0)), one(match, 0, "bulwark", (-9, 2))
    match.move(0, quick, (10, 0))
    match.move(0, slow, (9, 2))
    match.step(5)
    match.cast(0, quick, "surge")
    lead = lambda: unit(match, quick).at[0] - unit(match, slow).at[0]
    match.step(ABILITIES.surge.duration + 1)
    pace = match.stats(0)["bulwark"].speed / 100 / SECOND * ballorcs.HEX_WIDTH
    gain = pace * ABILITIES.surge.duration * (ABILITIES.surge.percent / 100 - 1)
    assert lead() == pytest.approx(gain, rel=0.12)
    match.step(5 * SECOND)
    assert lead() == pytest.approx(gain, rel=0.12)


def test_leap_is_instant_and_keeps_the_order():
    match = sandbox()
    orc = one(match, 0, "bulwark", (0, 0))
    held(match, 1, "orcling", (1, 0))
    match.move(0, orc, (8, 0))
    match.cast(0, orc, "leap", (ABILITIES.leap.range, 0))
    match.step()
    assert (unit(match, orc).hex, order_of(match, orc)) == ((ABILITIES.leap.range, 0), "move")


@pytest.mark.parametrize("obstacle", ["water", "rock", "firebreak", "barricade"])
def test_leap_never_crosses_water_fire_barricades_or_blocked_hexes(obstacle):
    match = sandbox(ground(**{obstacle: [(1, 0)]}) if obstacle in BIOMES else None)
    orc = held(match, 0, "runner", (0, 0))
    if obstacle not in BIOMES:
        caster = held(match, 0, "cinderling" if obstacle == "firebreak" else "wall_warden", (-2, 0))
        match.cast(0, caster, obstacle, (1, 0))
        match.step()
    match.cast(0, orc, "leap", (2, 0))
    match.cast(0, orc, "leap", (1, 0))
    match.cast(0, orc, "leap", (-ABILITIES.leap.range - 1, 0))
    match.step()
    assert reasons(match) == ["in_the_way", "in_the_way", "out_of_range"]
    assert unit(match, orc).hex == (0, 0)


def test_forage_gathers_faster_for_a_while():
    match = sandbox(ground(nodes=[(0, 0)]))
    match.cast(0, one(match, 0, "orcling", (0, 0)), "forage")
    match.step(MINUTE)
    state = match.state()
    crumbs = state["sides.gathered"][0] * MINUTE * 10_000 + state["sides.crumbs"][0]
    extra = ABILITIES.forage.duration * (ABILITIES.forage.percent - 100)
    assert crumbs == match.stats(0)["orcling"].gather * 100 * (MINUTE * 100 + extra)


def test_frenzy_strikes_twice_as_often_for_a_while():
    match = sandbox()
    orc = held(match, 0, "skirmisher", (0, 0))
    held(match, 1, "grovemother", (1, 0))
    match.cast(0, orc, "frenzy")
    cooldown, duration = match.stats(0)["skirmisher"].cooldown, ABILITIES.frenzy.duration
    match.step(duration + 2 * cooldown + 1)
    ticks = hit_ticks(match, orc)
    gaps = {(tick < duration, after - tick) for tick, after in pairwise(ticks)}
    assert gaps == {(True, cooldown // 2), (False, cooldown)}


def test_volley_hurts_every_foe_on_a_hex_and_nobody_else():
    match = sandbox()
    at = (ABILITIES.volley.range, 0)
    slinger, friend = held(match, 0, "slinger", (0, 0)), held(match, 0, "carrier", at)
    foes, beside = held(match, 1, "carrier", at, 3), held(match, 1, "carrier", (at[0] + 1, 0))
    match.cast(0, slinger, "volley", at)
    match.step()
    full = match.stats(0)["carrier"].hp
    assert [hp(match, foe) for foe in foes] == [full - ABILITIES.volley.damage] * 3
    assert hp(match, friend) == hp(match, beside) == full


@pytest.mark.parametrize(("attack", "braced"), [(10, 5), (7, 4), (1, 1)])
def test_brace_takes_half_damage_and_at_least_1_a_hit(data, attack, braced):
    data.set("roles.json", "skirmisher.attack", attack)
    match = sandbox(data=data)
    bulwark = held(match, 0, "bulwark", (0, 0))
    held(match, 1, "skirmisher", (1, 0), 2)
    match.cast(0, bulwark, "brace")
    match.step()
    assert hp(match, bulwark) == match.stats(0)["bulwark"].hp - 2 * braced
    match.step(ABILITIES.brace.duration + SECOND)
    taken = {
        (hit.tick < ABILITIES.brace.duration, hit.detail)
        for hit in events(match, "hit")
        if hit.other.unit == bulwark
    }
    assert taken == {(True, braced), (False, attack)}


def test_an_evading_runner_is_no_automatic_target_but_can_be_ordered_against():
    match = sandbox()
    runner = held(match, 0, "runner", (1, 0))
    idle, ordered = one(match, 1, "skirmisher", (0, 0)), held(match, 1, "slinger", (3, 0))
    match.cast(0, runner, "evade")
    match.step(SECOND)
    assert (events(match, "hit"), condition(match, runner).statuses) == ([], Status.EVADE)
    match.attack(1, ordered, runner)
    match.step(ABILITIES.evade.duration - SECOND + 1)
    assert hit_ticks(match, ordered)[0] == SECOND
    assert hit_ticks(match, idle) == [ABILITIES.evade.duration]


def test_an_evading_runner_does_not_shield_a_friend_on_its_hex():
    match = sandbox()
    runner, friend = held(match, 0, "runner", (1, 0)), held(match, 0, "carrier", (1, 0))
    held(match, 1, "skirmisher", (0, 0))
    held(match, 1, "skirmisher", (2, 0))
    match.cast(0, runner, "evade")
    match.step()
    assert [hit.other.unit for hit in events(match, "hit")] == [friend, friend]


def test_mend_restores_friends_on_a_hex_up_to_their_tribes_maximum():
    match = sandbox(tribes=("rootkin", None))
    full = match.stats(0)["bulwark"].hp
    assert full > match.stats(1)["bulwark"].hp
    badly, lightly = (held(match, 0, "bulwark", (0, 0)) for _ in range(2))
    foe = held(match, 1, "carrier", (-5, 0))
    low, foe_hp = hurt(match, badly, 100), hurt(match, foe, 60)
    assert full - hurt(match, lightly, full - 1) < ABILITIES.mend.heal
    carriers = held(match, 0, "carrier", (-2, 0), 2)
    match.cast(0, carriers[0], "mend", (0, 0))
    match.cast(0, carriers[1], "mend", (-5, 0))
    match.step()
    assert [hp(match, orc) for orc in (badly, lightly, foe)] == [
        low + ABILITIES.mend.heal,
        full,
        foe_hp,
    ]


def test_a_queued_cast_waits_its_turn_and_the_queue_goes_on():
    match = sandbox()
    orc, foe = one(match, 0, "slinger", (-6, 0)), held(match, 1, "carrier", (4, 0))
    match.move(0, orc, (0, 0))
    match.cast(0, orc, "volley", (4, 0), queue=True)
    match.cast(0, orc, "volley", (4, 0), queue=True)
    match.move(0, orc, (-3, 0), queue=True)
    match.step(12 * SECOND)
    assert [cast.subject.hex for cast in events(match, "cast")] == [(0, 0)]
    assert hp(match, foe) == match.stats(1)["carrier"].hp - ABILITIES.volley.damage
    assert (reasons(match), unit(match, orc).hex) == (["cooling_down"], (-3, 0))


@pytest.mark.parametrize(
    ("role", "ability"),
    [
        ("orcling", "forage"),
        ("skirmisher", "frenzy"),
        ("slinger", "volley"),
        ("bulwark", "brace"),
        ("runner", "evade"),
        ("carrier", "mend"),
    ],
)
def test_autocast_fires_when_it_is_of_use_and_only_while_it_is_on(role, ability):
    def casts(switches, trouble):
        match = sandbox(ground(nodes=[(0, 0)] if trouble else []))
        orc = held(match, 0, role, (0, 0))
        for on in switches:
            match.autocast(0, orc, ability, on)
        if trouble:
            held(match, 1, "carrier", (1, 0), 3)
            held(match, 1, "skirmisher", (0, 1))
        match.step(4 * SECOND)
        return [cast.detail for cast in events(match, "cast")]

    assert casts([True], trouble=True) == [ability]
    assert (
        casts([True], trouble=False)
        == casts([], trouble=True)
        == casts([True, False], trouble=True)
        == []
    )


def test_new_units_follow_the_sides_autocast_and_only_role_abilities_have_one():
    match = sandbox(ground(nodes=[(0, 0)]))
    for ability in ("forage", "surge", "firebreak"):
        match.autocast(0, [], ability)
    match.step()
    assert reasons(match) == ["no_autocast"] * 2
    orc = one(match, 0, "orcling", (0, 0))
    match.step(SECOND)
    assert condition(match, orc).statuses == Status.FORAGE
