"""Hand-built maps and positions, and short ways to read them."""

import json
from types import SimpleNamespace

import numpy as np

import ballorcs
from ballorcs import locations

SECOND = ballorcs.TICKS_PER_SECOND
MINUTE = 60 * SECOND


def shipped(name):
    return json.loads((locations.DATA / f"{name}.json").read_text())


RULES = SimpleNamespace(**shipped("rules"))
BIOMES = shipped("biomes")
ABILITIES = SimpleNamespace(
    **{name: SimpleNamespace(**numbers) for name, numbers in shipped("abilities").items()}
)
HOLLOW_RULES = SimpleNamespace(**RULES.hollow)
TRIBES = list(shipped("tribes"))


def hex_distance(a, b=(0, 0)):
    """Works on columns too."""
    q, r = a[0] - b[0], a[1] - b[1]
    return (abs(q) + abs(r) + abs(q + r)) // 2


def disc(radius, middle=(0, 0)):
    span = range(-radius, radius + 1)
    return [
        (middle[0] + q, middle[1] + r) for q in span for r in span if hex_distance((q, r)) <= radius
    ]


def ring(radius, middle=(0, 0)):
    return [at for at in disc(radius, middle) if hex_distance(at, middle) == radius]


def wall(radius, gaps=(), q=0):
    """A line of hexes from edge to edge."""
    return [at for at in disc(radius) if at[0] == q and at not in gaps]


def ground(radius=12, nodes=(), slots=3, extra=None, **biomes):
    """A grassy map, such as ground(rock=[(0, 0)], nodes=[(2, 2)])."""
    symbols = {at: BIOMES[name]["symbol"] for name, hexes in biomes.items() for at in hexes}
    span = range(-radius, radius + 1)
    rows = [
        " ".join(symbols.get((q, r), ".") for q in span if hex_distance((q, r)) <= radius)
        for r in span
    ]
    nodes = [{"at": at, "slots": slots} for at in nodes]
    return ballorcs.flat_map(radius) | {"terrain": rows, "nodes": nodes} | (extra or {})


def sandbox(map=None, **options):
    return ballorcs.Match(map or ground(), sandbox=True, **{"fog": False, "events": True} | options)


def contest(radius=12, camps=None, data=None, options=None, **settings):
    """A match that can end, on open grass."""
    map = ballorcs.flat_map(radius) | {"starting_food": 0} | settings
    if camps:
        map["camps"] = [{"spawns": [at]} for at in camps]
    return ballorcs.Match(map, data=data, **options or {})


def one(match, side, role, at):
    return int(match.place(side, role, at)[0])


def held(match, side, role, at, count=1):
    """Units that stay where they are put."""
    ids = match.place(side, role, at, count)
    match.hold(side, ids)
    return ids if count > 1 else int(ids[0])


def unit(match, id):
    """None if it is dead or hidden."""
    units = match.units
    rows = np.flatnonzero(units.id == id)
    if len(rows) == 0:
        return None
    row = rows[0]
    return SimpleNamespace(
        side=int(units.side[row]),
        role=match.roles[units.role[row]],
        hex=(int(units.q[row]), int(units.r[row])),
        at=(int(units.x[row]), int(units.y[row])),
        hp=int(units.hp[row]),
    )


def order_of(match, id):
    orders = match.orders
    return ballorcs.ORDERS[orders.order[orders.id == id][0]]


def ids_of(match, side, role=None):
    units = match.units
    chosen = units.side == side
    return units.id[chosen if role is None else chosen & (units.role == match.roles.index(role))]


def hexes_of(match, ids):
    units = match.units
    chosen = np.isin(units.id, ids)
    return list(zip(units.q[chosen].tolist(), units.r[chosen].tolist(), strict=True))


def step_until(match, condition, limit=MINUTE):
    """Returns how many ticks it took."""
    for ticks in range(limit + 1):
        if condition():
            return ticks
        match.step()
    raise AssertionError(f"it did not happen within {limit} ticks")


def trail(match, id, ticks):
    """The hex of a unit after each of so many ticks."""
    hexes = []
    for _ in range(ticks):
        match.step()
        hexes.append(unit(match, id).hex)
    return hexes


def reasons(match):
    return [refusal.reason for refusal in match.refusals]


def events(match, kind):
    return [event for event in match.events if event.kind == kind]


def damage(match, attacker, victim, side=0):
    """What one hit deals, by the data."""
    stats = match.stats(side)[attacker]
    return (stats.attack * stats.against.get(victim, 100) + 50) // 100


def hp(match, id):
    return unit(match, id).hp


def condition(match, id):
    conditions = match.conditions
    row = conditions.id == id
    return SimpleNamespace(
        form=match.roles[conditions.form[row][0]],
        full_hp=int(conditions.full_hp[row][0]),
        statuses=ballorcs.Status(int(conditions.statuses[row][0])),
    )


def hurt(match, id, to):
    """Has a foe beat a holding unit down to `to` hp or less, and takes that foe away again."""
    victim = unit(match, id)
    bully = held(match, 1 - max(victim.side, 0), "slinger", (victim.hex[0], victim.hex[1] + 3))
    match.attack(1 - max(victim.side, 0), bully, id)
    step_until(match, lambda: hp(match, id) <= to, 5 * MINUTE)
    match.remove(bully)
    return hp(match, id)


def patched(match, kind):
    return {patch.hex for patch in match.patches if patch.kind == kind}


def haunted(kind, radius=12, map=None, **plan):
    """A map on which the Hollow's only kind of event first fires at tick 100."""
    numbers = {
        "incursion": {"count": 3},
        "earthquake": {"radius": 2, "rubble": 100, "duration": 200},
        "flood": {"radius": 2, "duration": 200},
    }[kind] | plan.pop("numbers", {})
    block = {"cap": 10, "first_event": 100, "interval": 100_000, "warning": 50, "camp_clearance": 0}
    return (map or ground(radius)) | {"hollow": block | plan | {kind: {"weight": 1} | numbers}}


def epicentre(map, **options):
    """Where the first event will strike. Nothing that happens in a match can change it."""
    match = sandbox(map, **options)
    step_until(match, lambda: match.warning, 2 * MINUTE)
    return match.warning.hex


def seed_striking(map, at):
    return next(seed for seed in range(5000) if epicentre(map, seed=seed) == at)
