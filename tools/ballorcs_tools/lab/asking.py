"""Which gates and studies a run asks, and which robots play them."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Self

import ballorcs
from ballorcs.data import is_policy_file, policy_files
from ballorcs_tools.lab import variants
from ballorcs_tools.lab.gates import GATES
from ballorcs_tools.lab.questions import Bots, DoesNotApply, Question
from ballorcs_tools.lab.readings import Measure
from ballorcs_tools.lab.studies import STUDIES
from ballorcs_tools.lab.subject import Subject

MAKERS: dict[str, Callable[[Subject, Bots], list[Measure]]] = {
    str(number): gate for number, gate in GATES.items()
} | STUDIES


@dataclass(frozen=True)
class Asked:
    """Those of `names` that are `optional` are left out where they do not apply."""

    names: tuple[str, ...]
    optional: frozenset[str] = frozenset()
    # As they were given, so a policy may be a path.
    bots: Bots = ("greedy",)

    @classmethod
    def parse(
        cls,
        gates: str | None = None,
        studies: str | None = None,
        bots: str | None = None,
        *,
        lenient: bool = False,
    ) -> Self:
        """From the command line's lists. Unless lenient, one that is named must apply."""
        names: list[str] = []
        optional: list[str] = []
        for kind, text, known in (
            ("gate", "all" if gates is None else gates, list(map(str, GATES))),
            ("study", "none" if studies is None else studies, list(STUDIES)),
        ):
            chosen = _chosen(kind, text, known)
            names += known if chosen is None else chosen
            optional += known if chosen is None or lenient else ()
        seated = [tidy_bot(bot) for bot in ("greedy" if bots is None else bots).split(",")]
        if not all(seated):
            raise ballorcs.Error("every side needs a robot, such as --bots greedy,hard")
        return cls(tuple(names), frozenset(optional), tuple(seated))

    def with_optional(self, name: str) -> Self:
        return replace(self, names=(*self.names, name), optional=self.optional | {name})

    def seated(self, subject: Subject) -> Bots:
        """A single robot plays every side."""
        if len(self.bots) not in (1, subject.sides):
            raise ballorcs.Error(
                f"{subject.map} has {subject.sides} sides, but {len(self.bots)} bots are given"
            )
        names = tuple(map(str, policy_files(self.bots)[1]))
        return names * (subject.sides // len(self.bots))

    def questions(self, subject: Subject) -> list[Question]:
        questions, bots = [], self.seated(subject)
        for name in self.names:
            make, is_gate = MAKERS[name], name not in STUDIES
            try:
                measures = make(subject, bots)
                playing = {
                    bot
                    for each in measures
                    for seating in each.trial.seatings
                    for bot in seating.bots
                }
                if any(variants.varies_a_policy(subject.files, bot) for bot in playing):
                    raise DoesNotApply("changes a robot's settings, and a policy has none")
                questions.append(
                    Question(int(name) if is_gate else name, make.__doc__ or "", measures)
                )
            except DoesNotApply as error:
                if name not in self.optional:
                    raise ballorcs.Error(
                        f"{'gate' if is_gate else 'the study'} {name} {error}"
                    ) from None
        if not questions:
            raise ballorcs.Error(f"there is no gate or study to play on {subject.map}")
        return questions


def tidy_bot(bot: str) -> str:
    return bot.strip() if is_policy_file(bot) else _split(bot)[0]


def _split(text: str) -> list[str]:
    return ["".join(part.split()).lower() for part in text.split(",")]


def _chosen(kind: str, text: str, known: Collection[str]) -> list[str] | None:
    """None for all."""
    parts = _split(text)
    if parts in (["all"], ["none"]):
        return None if parts == ["all"] else []
    for part in parts:
        if part not in known:
            raise ballorcs.Error(
                f"unknown {kind} '{part}'; choose from {', '.join(known)}, all or none"
            )
    return [name for name in known if name in parts]
