from collections import Counter

import pytest

import ballorcs
from ballorcs import Match
from support.positions import (
    BIOMES,
    MINUTE,
    SECOND,
    TRIBES,
    disc,
    events,
    ground,
    held,
    ids_of,
    sandbox,
    shipped,
    step_until,
    unit,
)


def played(map, bots, seeds, **options):
    """Each with the side of the first robot. Tribes take turns, and so do sides."""
    for seed in range(seeds):
        side = seed // 25 % 2
        tribes = (TRIBES[seed % 5], TRIBES[seed // 5 % 5])
        match = Match(map, bots=bots[::-1] if side else bots, tribes=tribes, seed=seed, **options)
        match.run()
        yield match, side


def test_robots_use_every_role_and_ability_and_both_kinds_of_redeem():
    matches = [match for match, _ in played("hollow_mirror_25", ("greedy", "greedy"), 200)]
    sides = [side for match in matches for side in match.sides]
    for_sale = {name for name, role in matches[0].stats(0).items() if not role.summoned}
    assert {name for side in sides for name in side.bought} == for_sale
    assert {name for side in sides for name in side.casts} == set(matches[0].abilities)
    for kind in ("redeemed", "turned"):
        assert sum(any(getattr(side, kind) for side in match.sides) for match in matches) >= 20


@pytest.mark.parametrize("map", ballorcs.maps())
@pytest.mark.parametrize("bot", ["easy", "greedy", "hard"])
def test_every_robot_gathers_and_beats_a_side_that_does_nothing_on_every_map(map, bot):
    sides = len(Match(map).map.camps)
    match = Match(map, bots=[None] * (sides - 1) + [bot], tribes=TRIBES[:sides], seed=1)
    result = match.run()
    assert (result.winner, result.outcome) == (sides - 1, "elimination")
    assert match.sides[-1].gathered > 1.5 * match.sides[0].gathered


def test_easy_leaves_a_beginners_camp_alone_until_its_first_attack():
    for seed in range(10):
        match = Match(bots=(None, "easy"), seed=seed)
        match.step(shipped("robots")["easy"]["first_attack"])
        assert match.sides[0].losses == 0
        assert match.run().winner == 1


@pytest.mark.parametrize(
    ("stronger", "weaker", "least"), [("hard", "greedy", 70), ("greedy", "easy", 85)]
)
def test_hard_is_stronger_than_greedy_and_easy_weaker(stronger, weaker, least):
    wins = sum(
        match.result.winner == side
        for match, side in played("hollow_mirror_25", (stronger, weaker), 100)
    )
    assert wins >= least


@pytest.mark.parametrize("bot", ["spam:skirmisher", "spam:slinger", "spam:bulwark:hard"])
def test_spam_buys_only_one_kind_of_fighter(bot):
    role = bot.split(":")[1]
    for match, side in played("ranked_mirror_25", (bot, "greedy"), 10):
        assert {name for name in match.sides[side].bought if match.stats(side)[name].attack} == {
            role
        }
        assert match.setup.bots[side] == bot


def test_robots_decide_every_16_ticks_through_ordinary_commands_and_never_resign():
    for match, _ in played("hollow_mirror_25", ("hard", "easy"), 5, record=True):
        commands = ballorcs.Replay(match.replay()).commands
        assert {command.tick % 16 for command in commands} == {0}
        assert not {"resign", "place", "remove"} & {command.kind for command in commands}


def test_greedy_expands_to_the_contested_nodes():
    match = Match(bots=("greedy", None), seed=2)
    step_until(
        match,
        lambda: any(
            node.gatherers and node.food_yield == BIOMES["orchard"]["yield"] for node in match.nodes
        ),
        2 * MINUTE,
    )
    assert sum(node.gatherers > 0 for node in match.nodes) >= 4


@pytest.mark.parametrize(
    ("met", "answer"),
    [("skirmisher", "bulwark"), ("slinger", "skirmisher"), ("bulwark", "slinger")],
)
def test_hard_counters_what_it_meets(met, answer):
    def share(role):
        map = ground(8, water=[at for at in disc(8) if -3 <= at[0] + at[1] / 2 <= 3])
        match = sandbox(map, bots=("hard", None), events=False)
        held(match, 1, role, (7, 0), 20)
        match.step(30 * SECOND)
        bought = Counter(match.sides[0].bought)
        return bought[answer] / bought.total()

    assert share(met) > 1.2 * share("carrier")


def test_hard_scouts_further_than_greedy():
    def nodes_seen(bot, seed):
        match, seen = Match("long_war", bots=(bot, None), seed=seed), set()
        while match.tick < 90 * SECOND:
            match.step(SECOND)
            seen |= {node.hex for node in match.view(0).nodes if node.pays is not None}
        return len(seen)

    for seed in range(5):
        assert nodes_seen("hard", seed) > 2 * nodes_seen("greedy", seed)


@pytest.mark.parametrize(("bot", "raids"), [("hard", True), ("greedy", False)])
def test_hard_raids_unguarded_gatherers_with_a_small_party(bot, raids):
    match = sandbox(ground(nodes=[(4, 7)], extra={"starting_food": 0}), bots=(bot, None))
    match.place(0, "skirmisher", (-11, 0), 6)
    prey = match.place(1, "orcling", (4, 7), 3)
    held(match, 1, "bulwark", (11, -8))
    match.step(30 * SECOND)
    attackers = {hit.subject.unit for hit in events(match, "hit") if hit.other.unit in prey}
    assert len(attackers) == (shipped("robots")["hard"]["raiders"] if raids else 0)


@pytest.mark.parametrize(("bot", "retreats"), [("hard", True), ("greedy", False)])
def test_hard_retreats_when_it_is_losing(data, bot, retreats):
    # A sandbox's cap is so high that a robot would otherwise wait for a far larger army.
    data.set("robots.json", f"{bot}.attack_value", 40)
    match = sandbox(ground(16, extra={"starting_food": 0}), bots=(bot, None), fog=True, data=data)
    match.place(0, "skirmisher", (-15, 0), 40)
    held(match, 1, "bulwark", (10, 0), 80)
    front = lambda: match.units.q[match.units.side == 0].max(initial=-16)
    step_until(match, lambda: front() >= 4)
    if retreats:
        step_until(match, lambda: front() < 0, 20 * SECOND)
        assert len(ids_of(match, 0)) > 30
    else:
        step_until(match, lambda: len(ids_of(match, 0)) < 5)


@pytest.mark.parametrize(("sally_above", "stays"), [(70, True), (0, False)])
def test_an_outmatched_reserve_waits_on_its_hearth(data, sally_above, stays):
    data.set("robots.json", "greedy.sally_above", sally_above)
    extra = {"starting_food": 0, "hearth": {"radius": 3, "damage": 60, "spoils": 100}}
    match = sandbox(ground(extra=extra), bots=("greedy", None), data=data)
    match.place(0, "skirmisher", (-11, 0), 4)
    held(match, 1, "bulwark", (-4, 0), 12)
    match.step(20 * SECOND)
    assert len(ids_of(match, 0)) == (4 if stays else 0)


def test_a_robot_never_casts_what_its_style_forbids(data):
    data.set("robots.json", "hard.never", ["volley", "leap", "redeem"])
    casts = Counter()
    for match, side in played("hollow_mirror_25", ("hard", "greedy"), 5, data=data):
        casts.update(match.sides[side].casts)
    assert casts["frenzy"] > 0 and casts["surge"] > 0
    assert not {"volley", "leap", "redeem"} & set(casts)


def test_a_hoarder_buys_only_gatherers_until_its_time(data):
    match = Match(bots=("greedy", None), data=data.set("robots.json", "greedy.hoard_until", MINUTE))
    match.step(MINUTE)
    assert set(match.sides[0].bought) == {"orcling"} and match.food(0) > 200
    match.step(SECOND)
    assert "skirmisher" in match.sides[0].bought


@pytest.mark.parametrize("blob", [True, False])
def test_a_blob_keeps_no_reserve(data, blob):
    data.set("robots.json", "greedy.attack_value", 40).set("robots.json", "greedy.blob", blob)
    match = sandbox(ground(extra={"starting_food": 0}), bots=("greedy", None), data=data)
    match.place(0, "skirmisher", (-11, 0), 40)
    match.step(2 * SECOND)
    (late,) = match.place(0, "skirmisher", (-11, 0))
    match.step(20 * SECOND)
    assert (unit(match, late).hex[0] > 0) == blob


@pytest.mark.parametrize(("foe", "casts"), [(1, True), (ballorcs.HOLLOW, False)])
def test_a_spell_is_kept_for_a_rival(foe, casts):
    match = sandbox(
        ground(extra={"starting_food": 0}), bots=("greedy", None), tribes=("amberkin", None)
    )
    match.place(0, "wall_warden", (0, 0))
    match.place(foe, "skirmisher", (4, 0), 7)
    match.step(2)
    assert ("amberize" in match.sides[0].casts) == casts
