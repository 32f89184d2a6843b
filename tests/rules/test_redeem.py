import pytest

from ballorcs import HOLLOW
from support.positions import (
    ABILITIES,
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
    step_until,
    unit,
)

REDEEM = ABILITIES.redeem
FOUR_CAMPS = {"camps": [{"spawns": [at]} for at in [(-9, 0), (9, 0), (0, -9), (0, 9)]]}


def hollowed(match, side=0, role="carrier"):
    """A unit that the Hollow has just taken, standing alone on (0, 0)."""
    ghost, body = one(match, HOLLOW, "hollowling", (1, 0)), held(match, side, role, (0, 0))
    step_until(match, lambda: unit(match, body).side == HOLLOW)
    match.remove(ghost)
    return body


def beaten(match, side=1, role="carrier", at=(0, 0)):
    body = held(match, side, role, at)
    hurt(match, body, match.stats(side)[role].hp // 2)
    return body


def test_a_runner_channels_and_wins_a_body_back_for_food_paid_at_the_end():
    match = sandbox()
    body, runner = hollowed(match), one(match, 0, "runner", (-3, 0))
    food = match.food(0)
    match.cast(0, runner, "redeem", body)
    match.step(REDEEM.duration - 1)
    assert (unit(match, body).side, order_of(match, runner), match.food(0)) == (
        HOLLOW,
        "channel",
        food,
    )
    price = match.redeem_price(body)
    match.step()
    assert (unit(match, body).side, condition(match, body).form, match.food(0)) == (
        0,
        "carrier",
        food - price,
    )
    assert (order_of(match, runner), match.sides[0].redeemed) == ("idle", 1)
    assert match.may_cast(0, body, "mend", (0, 0)) == [None]


def test_there_is_no_deadline_and_the_price_grows_to_a_ceiling():
    match = sandbox()
    body, cost = hollowed(match), match.stats(0)["carrier"].cost
    for percent, wait in [
        (REDEEM.price, MINUTE),
        (REDEEM.price + REDEEM.price_growth, 30 * MINUTE),
        (REDEEM.price_ceiling, 0),
    ]:
        assert match.redeem_price(body) == (cost * percent + 50) // 100
        match.step(wait)
    match.cast(0, one(match, 0, "runner", (-3, 0)), "redeem", body)
    match.step(REDEEM.duration)
    assert unit(match, body).side == 0


@pytest.mark.parametrize(
    "mishap", ["move", "leap", "runner dies", "body dies", "frozen", "dragged"]
)
def test_the_channel_breaks_if_either_dies_or_the_runner_moves(mishap):
    match = sandbox()
    body, runner = hollowed(match), one(match, 0, "runner", (-3, 0))
    warden, caller = held(match, 1, "wall_warden", (-3, 5)), held(match, 1, "tidecaller", (-8, 0))
    food = match.food(0)
    match.cast(0, runner, "redeem", body)
    match.step(REDEEM.duration - 1)
    {
        "move": lambda: match.move(0, runner, (-3, 1)),
        "leap": lambda: match.cast(0, runner, "leap", (-3, 1)),
        "runner dies": lambda: match.remove(runner),
        "body dies": lambda: match.remove(body),
        "frozen": lambda: match.cast(1, warden, "amberize", (-3, 0)),
        "dragged": lambda: match.cast(1, caller, "undertow", (-3, 0)),
    }[mishap]()
    match.step(SECOND)
    assert (match.sides[0].redeemed, match.food(0), reasons(match)) == (0, food, [])
    assert unit(match, runner) is None or order_of(match, runner) == "idle"


def test_a_born_hollowling_a_sapling_and_a_friend_cannot_be_redeemed():
    match = sandbox()
    runner = one(match, 0, "runner", (-3, 0))
    bodies = [one(match, HOLLOW, "hollowling", (0, 0)), one(match, 1, "sapling", (-3, 3)), runner]
    answers = [match.may_cast(0, runner, "redeem", body)[0] for body in [*bodies, 999]]
    assert answers == ["not_redeemable", "not_redeemable", "not_a_foe", "unknown_target"]


def test_its_own_side_spares_a_body_that_a_runner_is_channelling_on():
    match = sandbox()
    body = hollowed(match)
    match.cast(0, one(match, 0, "runner", (-3, 0)), "redeem", body)
    held(match, 0, "slinger", (0, 3))
    held(match, 1, "slinger", (3, -3))
    match.step(REDEEM.duration)
    assert {hit.subject.side for hit in events(match, "hit") if hit.other.unit == body} == {1}


def test_a_rivals_unit_costs_its_tribe_adjusted_price_and_keeps_its_tribes_stats(data):
    data.set("tribes.json", "rootkin.shifts", {"carrier": {"cost": 15, "hp": 10}})
    match = sandbox(data=data, tribes=(None, "rootkin"))
    theirs = match.stats(1)["carrier"]
    assert theirs.cost > match.stats(0)["carrier"].cost
    body, food = beaten(match), match.food(0)
    left = hp(match, body)
    match.cast(0, one(match, 0, "runner", (-3, 0)), "redeem", body)
    match.step(REDEEM.duration)
    assert food - match.food(0) == (theirs.cost * REDEEM.rival_price + 50) // 100
    assert (unit(match, body).side, hp(match, body), condition(match, body).full_hp) == (
        0,
        left,
        theirs.hp,
    )


@pytest.mark.parametrize(("full", "answer"), [(100, None), (101, "too_healthy")])
def test_a_rivals_unit_must_have_half_its_hp_or_less(data, full, answer):
    data.set("roles.json", "carrier.hp", full).set("roles.json", "slinger.attack", 50)
    match = sandbox(data=data)
    body = held(match, 1, "carrier", (0, 0))
    hurt(match, body, full - 1)
    assert match.may_cast(0, one(match, 0, "runner", (-3, 0)), "redeem", body) == [answer]


def test_the_side_then_waits_960_ticks_but_may_still_redeem_from_the_hollow():
    match = sandbox()
    first, second = beaten(match), beaten(match, at=(-6, 0))
    runners = held(match, 0, "runner", (-3, 0), 2)
    match.cast(0, runners[0], "redeem", first)
    match.step(REDEEM.duration)
    turned_at = events(match, "turn")[0].tick
    assert match.may_cast(0, runners[1], "redeem", one(match, HOLLOW, "slinger", (0, -3))) == [None]
    step_until(
        match,
        lambda: match.may_cast(0, runners[1], "redeem", second) != ["turned_recently"],
        2 * MINUTE,
    )
    assert (match.tick - turned_at, match.may_cast(0, runners[1], "redeem", second)) == (
        960,
        [None],
    )


def test_its_old_owner_can_turn_it_back_by_the_same_rules():
    match = sandbox()
    body = beaten(match)
    for side in (0, 1):
        match.cast(side, one(match, side, "runner", (6 * side - 3, 0)), "redeem", body)
        match.step(REDEEM.duration)
        assert (unit(match, body).side, match.sides[side].turned) == (side, 1)


def test_when_two_runners_finish_on_one_body_in_one_tick_one_gets_it():
    winners = []
    for seed in range(40):
        match = sandbox(seed=seed)
        body = one(match, HOLLOW, "carrier", (0, 0))
        hurt(match, body, 50)
        runners = [one(match, side, "runner", (6 * side - 3, 0)) for side in (0, 1)]
        food = match.food(0)
        for side in (0, 1):
            match.cast(side, runners[side], "redeem", body)
        match.step(3 * REDEEM.duration)
        winner = unit(match, body).side
        assert [event.kind for event in match.events if event.kind in ("redeem", "turn")] == [
            "redeem"
        ]
        assert match.food(winner) < match.food(1 - winner) == food
        assert [order_of(match, runner) for runner in runners] == ["idle", "idle"]
        winners.append(winner)
    assert 10 <= sum(winners) <= 30


def test_a_change_of_owner_ends_a_channel_that_would_finish_later():
    match = sandbox(ground(extra=FOUR_CAMPS))
    body = beaten(match)
    for side, at in [(0, (-3, 0)), (2, (3, 0))]:
        match.cast(side, one(match, side, "runner", at), "redeem", body)
        match.step(4)
    match.step(3 * REDEEM.duration)
    assert (unit(match, body).side, match.sides[2].turned) == (0, 0)


@pytest.mark.parametrize("guard", ["too_healthy", "no_food", "turned_recently"])
def test_every_guard_is_checked_again_when_the_channel_ends(guard):
    match = sandbox()
    body, other = beaten(match), beaten(match, at=(-6, 0))
    runners = held(match, 0, "runner", (-3, 0), 2)
    if guard == "turned_recently":
        match.cast(0, runners[1], "redeem", other)
        match.step()
    match.cast(0, runners[0], "redeem", body)
    match.step()
    if guard == "too_healthy":
        match.cast(1, one(match, 1, "carrier", (2, 0)), "mend", (0, 0))
    elif guard == "no_food":
        match.buy(0, "orcling", count=1000)
    match.step(REDEEM.duration)
    assert (unit(match, body).side, reasons(match)) == (1, [guard])
