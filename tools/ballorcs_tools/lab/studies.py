"""Checks beyond the gates: that balance comes neither from sameness nor from luck."""

from collections.abc import Callable
from itertools import pairwise

from ballorcs_tools.lab import data_text, variants
from ballorcs_tools.lab.questions import (
    Bots,
    DoesNotApply,
    mirrors,
    needs_two_sides,
    pairings,
    wins,
)
from ballorcs_tools.lab.readings import TICKS_PER_MINUTE, Measure
from ballorcs_tools.lab.subject import Subject
from ballorcs_tools.lab.trials import contest

LADDER = {"hard": 0.70, "greedy": 0.85, "easy": None}

# They keep hard's economy, purchases, casting and way of fighting, and have a single plan.
_ONE_PLAN = "hard+scouts=false+raiders=0+retreat_below=0"
_NEVER = 10_000_000
DULL = {
    "turtle": f"{_ONE_PLAN}+first_attack={_NEVER}",
    "hoard for 1 minute": f"{_ONE_PLAN}+hoard_until={TICKS_PER_MINUTE}",
    "hoard for 2 minutes": f"{_ONE_PLAN}+hoard_until={2 * TICKS_PER_MINUTE}",
    "rush at once": f"{_ONE_PLAN}+gatherers=4+attack_value=100",
    "rush with 10 gatherers": f"{_ONE_PLAN}+gatherers=10+attack_value=250",
    "small blob": f"{_ONE_PLAN}+blob=true+attack_value=500",
    "blob": f"{_ONE_PLAN}+blob=true",
    "large blob": f"{_ONE_PLAN}+blob=true+attack_value=2000",
}


def _needs_robots(subject: Subject, *names: str) -> None:
    needs_two_sides(subject)
    known = data_text.parse(subject.files[variants.ROBOTS])
    for name in names:
        if name not in known:
            raise DoesNotApply(f"needs a robot called {name}")


def signatures(subject: Subject, bots: Bots) -> list[Measure]:
    """Does each tribe need its signature unit and spell?"""
    needs_two_sides(subject)
    measures = []
    for tribe in subject.opening.tribes.values():
        if tribe.unit is None:
            continue
        # The spell is named too, since it could win the unit over from its rival.
        denied = f"{bots[0]}+mix.{tribe.unit}=0" + (f"+never={tribe.spell}" if tribe.spell else "")
        trial = contest(f"{tribe.name} denied", mirrors([tribe.name], denied, bots[1]))
        measures.append(Measure(f"{tribe.name} wins without them", trial, wins, 1024, (None, 0.45)))
    if not measures:
        raise DoesNotApply("needs a tribe with a unit of its own")
    return measures


def ladder(subject: Subject, _bots: Bots) -> list[Measure]:
    """Does each robot beat the one below it?"""
    _needs_robots(subject, *LADDER)
    return [
        Measure(
            f"{upper} beats {lower}",
            contest(f"{upper} against {lower}", pairings(subject, upper, lower)),
            wins,
            2048,
            (LADDER[upper], None),
        )
        for upper, lower in pairwise(LADDER)
    ]


def dull(subject: Subject, _bots: Bots) -> list[Measure]:
    """Does a robot that only turtles, hoards, rushes or marches as one blob beat hard?"""
    _needs_robots(subject, "hard")
    return [
        Measure(
            f"{name} wins", contest(name, pairings(subject, bot, "hard")), wins, 1024, (None, 0.5)
        )
        for name, bot in DULL.items()
    ]


def worth(subject: Subject, bots: Bots) -> list[Measure]:
    """How often does a side win without one role or ability, against itself with it?"""
    needs_two_sides(subject)
    # For each change to the robot, the roles that it touches.
    changes = {f"mix.{role.name}=0": [role] for role in subject.for_sale if not role.gather} | {
        f"never={ability}": [role for role in subject.for_sale if ability in role.abilities]
        for ability in subject.opening.abilities
    }
    measures = []
    for change, roles in changes.items():
        owners = {role.tribe for role in roles}
        tribes = [tribe for tribe in subject.tribes if owners & {tribe, None}]
        name = "without " + change.removeprefix("mix.").removeprefix("never=").removesuffix("=0")
        name += " (role)" if change.startswith("mix.") else " (ability)"
        if tribes:
            trial = contest(name, mirrors(tribes, f"{bots[0]}+{change}", bots[1]))
            measures.append(Measure(name, trial, wins, 1024))
    return measures


# A study's docstring is its question.
STUDIES: dict[str, Callable[[Subject, Bots], list[Measure]]] = {
    study.__name__: study for study in (signatures, ladder, dull, worth)
}
