"""Compares a match with its mirror image."""

import numpy as np

import ballorcs

# Fields that a reflection negates, that name a cell, that hold a unit id and that name a side.
NEGATED = {"x", "y", "vx", "vy", "came_from"}
CELLS = {"cell", "claim", "goal", "post", "rally", "gatherer_rally"}
HOLLOW_SIDE = 4
OPPOSITE_SIDE = np.array([1, 0, 3, 2, HOLLOW_SIDE])
OPPOSITE_SPOT = np.array([0, 4, 5, 6, 1, 2, 3, 7])


def twin_ids(ids):
    """The ids of these units' mirror images."""
    ids = np.asarray(ids)
    return ids - ids % 8 + OPPOSITE_SIDE[ids % 8]


def assert_units_reflected(match, mirror):
    """Quick enough for every tick."""
    ours, theirs = match.units, mirror.units
    reflected = (
        ours.x.tobytes() == (-theirs.x).tobytes()
        and ours.y.tobytes() == (-theirs.y).tobytes()
        and ours.hp.tobytes() == theirs.hp.tobytes()
        and ours.role.tobytes() == theirs.role.tobytes()
        and ours.side.tobytes() == (theirs.side ^ (theirs.side >= 0)).tobytes()
        and (match.food(0), match.food(1)) == (mirror.food(1), mirror.food(0))
    )
    assert reflected, f"the reflection breaks at tick {match.tick}"


def assert_state_reflected(match, mirror):
    """Every hashed field."""
    ours, theirs = match.state(), mirror.state()
    twice_centre = 2 * ours["sides.rally"][HOLLOW_SIDE]
    for name, values in theirs.items():
        table, field = name.split(".")
        if table == "sides":
            values = values[OPPOSITE_SIDE]
        elif table == "nodes":
            values = values[::-1]
        elif table in ("bought", "casts"):
            values = theirs[f"{table}.side{OPPOSITE_SIDE[int(field[-1])]}"]
        if field in NEGATED:
            values = -values
        elif field in CELLS:
            values = twice_centre - values
        elif field == "side":
            values = OPPOSITE_SIDE[values]
        elif name == "units.id":
            values = twin_ids(values)
        elif field == "spot":
            values = OPPOSITE_SPOT[values]
        elif field == "winner":
            teams = match.setup.teams
            values = [
                teams.index(mirror.setup.teams[side]) if side >= 0 else side for side in values
            ]
        assert np.array_equal(ours[name], values), f"{name} at tick {match.tick}"


def play_reflected(ticks=None, before_tick=None, **options):
    """Plays a set-up and its mirror image side by side, and returns the first."""
    match, mirror = ballorcs.Match(**options), ballorcs.Match(**options, mirrored=True)
    tick = -1
    while tick != match.tick and match.tick != ticks:
        tick = match.tick
        assert_units_reflected(match, mirror)
        if tick % 256 == 0:
            assert_state_reflected(match, mirror)
        if before_tick:
            before_tick(match, mirror)
        match.step()
        mirror.step()
    assert_state_reflected(match, mirror)
    return match
