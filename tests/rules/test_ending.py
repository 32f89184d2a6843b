import pytest

import ballorcs
from ballorcs import Result
from support.positions import (
    MINUTE,
    RULES,
    SECOND,
    contest,
    events,
    ground,
    hex_distance,
    hexes_of,
    ids_of,
    one,
    reasons,
    sandbox,
    shipped,
    step_until,
)

CHEAPEST = shipped("roles")["orcling"]["cost"]
FOUR_CAMPS = [(-9, 0), (9, 0), (0, -9), (0, 9)]


def test_if_all_fall_together_it_is_a_draw_but_not_in_the_opening_ticks():
    assert contest().run() == Result(None, "draw", RULES.opening_ticks)


@pytest.mark.parametrize(("food", "lost"), [(CHEAPEST - 1, True), (CHEAPEST, False)])
def test_defeat_is_having_neither_an_orc_nor_the_price_of_one(food, lost):
    match = contest(starting_food=food, starting_units={"orcling": 1}, tick_limit=300)
    assert match.run().ticks == 300
    assert (contest(starting_food=food, tick_limit=300).run().ticks < 300) == lost


def test_an_orc_that_is_paid_for_counts(data):
    data.set("rules.json", "spawn_interval", 2000)
    match = contest(4, data=data, starting_food=2 * shipped("roles")["skirmisher"]["cost"])
    for side in (0, 1):
        match.buy(side, "skirmisher", count=2)
    match.step()
    for side in (0, 1):
        match.attack_move(side, ids_of(match, side), (0, 0))
    step_until(match, lambda: len(match.units) < 2)
    match.step(5 * SECOND)
    assert len(match.units) < 2
    assert match.result is None


def test_killing_the_last_orc_wins():
    match = contest(5, starting_food=shipped("roles")["bulwark"]["cost"])
    match.buy(0, "orcling", count=2)
    match.buy(1, "bulwark")
    match.step()
    match.attack_move(1, ids_of(match, 1), match.map.camps[0])
    result = match.run()
    assert (result.winner, result.outcome, len(ids_of(match, 0))) == (1, "elimination", 0)
    assert match.sides[1].kills == 2


def besieged(role="bulwark"):
    """Side 1 hoards its food, and side 0 walks into its camp."""
    match = contest(6, starting_food=500)
    match.buy(0, role)
    match.step(RULES.opening_ticks)
    match.move(0, ids_of(match, 0), match.map.camps[1])
    return match


def test_holding_a_camp_through_a_visible_countdown_wins():
    match = besieged()
    step_until(match, lambda: match.view(1).sides[1].siege_left is not None)
    began = match.tick
    assert (
        hex_distance(hexes_of(match, ids_of(match, 0))[0], match.map.camps[1]) == RULES.camp_radius
    )
    assert match.view(0).sides[1].siege_left == RULES.siege_ticks - 1
    assert match.run() == Result(0, "elimination", began + RULES.siege_ticks - 1)


def test_a_defender_pauses_the_countdown_and_leaving_resets_it():
    match = besieged()
    step_until(match, lambda: match.sides[1].siege_left == 100)
    match.buy(1, "carrier")
    match.step(3 * SECOND)
    assert match.sides[1].siege_left == 100
    match.move(0, ids_of(match, 0), (-3, 0))
    match.step(5 * SECOND)
    assert match.sides[1].siege_left is None


def test_only_fighters_can_hold_a_camp():
    match = besieged("runner")
    match.step(MINUTE)
    assert match.sides[1].siege_left is None


@pytest.mark.parametrize(
    ("bought", "result"),
    [
        (("bulwark", "orcling"), Result(0, "tick_limit", 400)),
        (("orcling", "slinger"), Result(1, "tick_limit", 400)),
        (("slinger", "slinger"), Result(None, "draw", 400)),
    ],
)
def test_when_time_expires_army_value_decides(bought, result):
    match = contest(starting_food=500, tick_limit=400)
    for side, role in enumerate(bought):
        match.buy(side, role)
    assert match.run() == result
    assert [side.army_value for side in match.sides] == [
        match.stats(0)[role].cost for role in bought
    ]


@pytest.mark.parametrize(
    ("resigning", "result"), [([0], Result(1, "resignation", 1)), ([0, 1], Result(None, "draw", 1))]
)
def test_resigning(resigning, result):
    match = contest(starting_food=500)
    for side in resigning:
        match.resign(side)
    assert match.run() == result


def test_stepping_a_finished_match_does_nothing():
    match = contest(starting_food=500)
    match.resign(0)
    match.run()
    before = match.snapshot()
    match.step(100)
    assert match.snapshot() == before


def test_a_sandbox_starts_empty_and_never_ends():
    match = ballorcs.Match(sandbox=True)
    match.resign(0)
    match.step(match.map.tick_limit + 10)
    assert (len(match.units), match.result, match.tick) == (0, None, match.map.tick_limit + 10)


def test_with_four_sides_the_beaten_leave_and_the_last_one_wins():
    match = contest(camps=FOUR_CAMPS, starting_units={"orcling": 1}, starting_food=500)
    match.resign(0)
    match.step()
    match.buy(0, "orcling")
    match.resign(1)
    match.step()
    assert (match.result, reasons(match), sorted(match.units.side)) == (
        None,
        ["out_of_match"],
        [2, 3],
    )
    match.resign(2)
    assert match.run().winner == 3


def test_with_teams_the_winner_is_the_teams_lowest_side_even_if_it_fell():
    match = contest(camps=FOUR_CAMPS, starting_food=500, options={"teams": (0, 1, 0, 1)})
    for side in (1, 0, 2):
        assert match.result is None
        match.resign(side)
        match.step()
    assert match.result == Result(1, "resignation", 3)


def test_allies_do_not_fight_and_share_their_sight():
    map = ground(extra={"camps": [{"spawns": [at]} for at in FOUR_CAMPS]})
    match = sandbox(map, teams=(0, 1, 0, 1), fog=True)
    one(match, 0, "skirmisher", (-9, 0))
    one(match, 2, "skirmisher", (-8, 0))
    one(match, 2, "runner", (5, 0))
    foe = one(match, 1, "orcling", (9, 0))
    match.step(3 * SECOND)
    assert events(match, "hit") == []
    assert foe in match.view(0).units.id
