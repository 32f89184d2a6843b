"""A position in which each ability is about to be cast, for looking at its effect."""

import ballorcs
from support.positions import ground, held, sandbox


def about_to_cast(ability):
    """The cast is pending, and happens in the next tick."""
    match = sandbox(ground(6))
    role = next(name for name, role in match.stats(0).items() if ability in role.abilities)
    tribe = match.stats(0)[role].tribe
    match = sandbox(ground(6), tribes=(tribe, None))
    caster = held(match, 0, role, (-4, 0))
    target = (-2, 0)
    if ability == "redeem":
        target = int(match.place(ballorcs.HOLLOW, "bulwark", (-1, 0))[0])
    elif ability in ("mend", "refract"):
        target = (-1, 0)
        held(match, 0, "carrier", target)
    elif ability in ("volley", "undertow", "amberize"):
        target = (-1, 0)
        held(match, 1, "carrier", target, 2)
    match.cast(0, caster, ability, *([] if match.abilities[ability].aim == "self" else [target]))
    return match
