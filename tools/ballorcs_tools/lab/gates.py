"""The six balance gates. Their bands and least samples are part of the game's rules."""

from collections.abc import Callable
from functools import partial
from itertools import combinations, pairwise, product

from ballorcs_tools.lab import variants
from ballorcs_tools.lab.questions import Bots, DoesNotApply, mirrors, needs_two_sides, wins
from ballorcs_tools.lab.readings import TICKS_PER_MINUTE, Measure
from ballorcs_tools.lab.subject import Subject
from ballorcs_tools.lab.trials import Row, Seating, Trial, contest

# A map that allows this long is judged as a long war.
LONG_LIMIT = 60 * TICKS_PER_MINUTE
# In thousandths of the two armies' value.
FAR_BEHIND = 350
SHORT_MINUTES = (0, 2, 3, 4, 6, 8, None)
LONG_MINUTES = (0, 10, 20, 30, 45, 60, None)


def is_long(subject: Subject) -> bool:
    return subject.opening.map.tick_limit >= LONG_LIMIT


def any_tribes(subject: Subject, bots: Bots) -> Trial:
    """Every pairing of tribes. With more sides, the pair is repeated."""
    pairs = product(subject.tribes, repeat=2)
    return Trial("any tribes", tuple(Seating((pair * 2)[: len(bots)], bots) for pair in pairs))


def _seat_wins(seat: int, row: Row) -> int | None:
    return None if row.winner is None else row.winner == seat


def sides(subject: Subject, bots: Bots) -> list[Measure]:
    """How often does side 0 win a decided match between equal tribes?"""
    count = subject.sides
    trial = Trial(
        "equal tribes", tuple(Seating((tribe,) * count, bots) for tribe in subject.tribes)
    )
    band = {2: (0.48, 0.52), 3: (0.30, 0.36), 4: (0.22, 0.28)}[count]
    return [
        Measure(f"side {seat} wins", trial, partial(_seat_wins, seat), 8192, band)
        for seat in range(1 if count == 2 else count)
    ]


def matchups(subject: Subject, bots: Bots) -> list[Measure]:
    """Is every tribe-against-tribe matchup even?"""
    needs_two_sides(subject)
    if len(subject.tribes) < 2:
        raise DoesNotApply("needs two tribes or more")
    measures = []
    for first, second in combinations(subject.tribes, 2):
        # The robots keep their sides, so that each tribe is played by both.
        seatings = (Seating((first, second), bots, 0), Seating((second, first), bots, 1))
        trial = Trial(f"{first} against {second}", seatings)
        measures.append(Measure(f"{first} beats {second}", trial, wins, 2048, (0.45, 0.55)))
    return measures


def lengths(subject: Subject, bots: Bots) -> list[Measure]:
    """How long is the median decided match?"""
    trial, long = any_tribes(subject, bots), is_long(subject)
    return [
        Measure(
            "median length",
            trial,
            lambda row: None if row.winner is None else row.ticks,
            1024,
            (20, 120) if long else (2, 8),
            "minutes",
        ),
        Measure(
            "ends by elimination",
            trial,
            lambda row: row.outcome == "elimination",
            1024,
            (None if long else 0.9, None),
        ),
    ]


def _came_back(row: Row) -> int | None:
    if row.winner is None:
        return None
    return row.winner_low is not None and row.winner_low < FAR_BEHIND


def comebacks(subject: Subject, bots: Bots) -> list[Measure]:
    """How often was the winner once under 35 % of the two armies' value?"""
    needs_two_sides(subject)
    return [Measure("comebacks", any_tribes(subject, bots), _came_back, 1024, (0.05, 0.20))]


def one_role(subject: Subject, bots: Bots) -> list[Measure]:
    """Does a one-role army beat the mixed army?"""
    needs_two_sides(subject)
    if not subject.fighters:
        raise DoesNotApply("needs a role that fights")
    measures = []
    for role in subject.fighters:
        tribes = [role.tribe] if role.tribe else subject.tribes
        spam = variants.spam(role.name, bots[0])
        trial = contest(f"only {role.name}", mirrors(tribes, spam, bots[1]))
        measures.append(Measure(f"only {role.name} wins", trial, wins, 1024, (None, 0.5)))
    return measures


def _hollow_decided(minutes: tuple[int | None, int | None], row: Row) -> int | None:
    start, end = minutes
    length = row.ticks / TICKS_PER_MINUTE
    if row.outcome != "elimination" or length < (start or 0) or (end and length >= end):
        return None
    return bool(row.hollow_took_last) or 2 * row.last_losses_to_hollow > row.last_losses


def hollow(subject: Subject, bots: Bots) -> list[Measure]:
    """Is the Hollow felt in nearly every match, and the cause of hardly any elimination?"""
    needs_two_sides(subject)
    if not subject.opening.map.has_hollow:
        raise DoesNotApply(f"needs the Hollow, and {subject.map} has none")
    trial, long = any_tribes(subject, bots), is_long(subject)
    least = 1024 if long else 4096
    by_length = [
        Measure(
            f"in {start} to {end} minutes" if end else f"in {start} minutes or more",
            trial,
            partial(_hollow_decided, (start, end)),
            least,
        )
        for start, end in pairwise(LONG_MINUTES if long else SHORT_MINUTES)
    ]
    return [
        Measure(
            "it eats a node or takes a unit",
            trial,
            lambda row: row.nodes_eaten + row.units_hollowed > 0,
            least,
            (0.9, None),
        ),
        Measure(
            "it decides an elimination",
            trial,
            partial(_hollow_decided, (0, None)),
            least,
            (None, 0.03),
        ),
        *by_length,
    ]


# A gate's docstring is its question.
GATES: dict[int, Callable[[Subject, Bots], list[Measure]]] = dict(
    enumerate((sides, matchups, lengths, comebacks, one_role, hollow), start=1)
)
