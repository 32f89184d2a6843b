"""A sweep as one HTML page that needs nothing else."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jinja2

from ballorcs.files import write_atomically
from ballorcs_tools.lab.duel import TABLE_FOOD, Arena
from ballorcs_tools.lab.questions import Answer, Bots
from ballorcs_tools.lab.readings import NO_BAND, Reading
from ballorcs_tools.lab.report import charts
from ballorcs_tools.lab.report.portrait import Portrait, paint
from ballorcs_tools.lab.subject import Subject
from ballorcs_tools.lab.sweep import Sweep
from ballorcs_tools.lab.workers import Workers

DUEL_FIGHTS = 30


@dataclass(frozen=True)
class Gauge:
    """Where a reading and its band lie along a bar, each from 0 to 100."""

    band: tuple[float, float]
    interval: tuple[float, float]
    estimate: float

    @staticmethod
    def of(reading: Reading) -> "Gauge | None":
        if reading.estimate is None or reading.interval is None:
            return None
        ends = [*reading.interval, *(end for end in reading.band if end is not None)]
        room = (max(ends) - min(ends)) * 0.3 + 0.01
        start, end = min(ends) - room, max(ends) + room

        def along(value: float) -> float:
            return round(100 * (value - start) / (end - start), 1)

        least, most = reading.band
        return Gauge(
            (0 if least is None else along(least), 100 if most is None else along(most)),
            (along(reading.interval[0]), along(reading.interval[1])),
            along(reading.estimate),
        )


def write_report(path: Path, sweep: Sweep, bots: Bots, workers: Workers) -> None:
    subject, first_seed = sweep.plan.subject, sweep.plan.first_seed
    answers = {answer.question.name: answer for answer in sweep.tally.answers()}
    portrait = paint(sweep.plan, bots, workers)
    hollow = answers[6].readings if 6 in answers else []
    limit = next((most for _, most in (each.band for each in hollow) if most), None)
    worth = (
        {each.name: each for each in answers.pop("worth").readings} if "worth" in answers else {}
    )
    arena = Arena(subject.files)
    duels = arena.table(range(first_seed, first_seed + DUEL_FIGHTS))
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__name__, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    page = templates.get_template("report.html").render(
        sweep=sweep,
        map=subject.opening.map,
        bots=bots,
        answers=list(answers.values()),
        gauge=Gauge.of,
        no_band=NO_BAND,
        tribes=subject.opening.tribes,
        matchups=_matchups(answers[2]) if 2 in answers else {},
        looked_at=len(portrait.ticks),
        charts=charts.draw(
            portrait, subject.opening, [each for each in hollow if each.band == NO_BAND], limit
        ),
        roles=_roles(subject, portrait, worth),
        abilities=_abilities(subject, portrait, worth),
        has_worth=bool(worth),
        fighters=arena.fighters,
        duels=duels,
        duel_food=TABLE_FOOD,
    )
    write_atomically(path, page.encode())


def _matchups(answer: Answer) -> dict[tuple[str | None, ...], tuple[float, Reading]]:
    """For each ordered pair of tribes, how often the first wins."""
    shares = {}
    for measure, reading in zip(answer.question.measures, answer.readings, strict=True):
        pair = measure.trial.seatings[0].tribes
        if reading.estimate is not None:
            shares[pair] = reading.estimate, reading
            shares[pair[::-1]] = 1 - reading.estimate, reading
    return shares


def _roles(subject: Subject, portrait: Portrait, worth: dict[str, Reading]) -> list[dict[str, Any]]:
    shares = portrait.roles / portrait.roles.sum(axis=0).clip(min=1)
    return [
        {
            "title": role.title,
            "shares": row.tolist(),
            "worth": worth.get(f"without {role.name} (role)"),
        }
        for role, row in zip(subject.opening.stats(0).values(), shares, strict=True)
        if row.any() or not role.summoned
    ]


def _abilities(
    subject: Subject, portrait: Portrait, worth: dict[str, Reading]
) -> list[dict[str, Any]]:
    return [
        {
            "ability": ability,
            "casts": casts / len(portrait.ticks),
            "worth": worth.get(f"without {ability.name} (ability)"),
        }
        for ability, casts in zip(
            subject.opening.abilities.values(), portrait.casts.tolist(), strict=True
        )
    ]
