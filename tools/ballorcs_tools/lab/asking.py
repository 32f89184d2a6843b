"""Which gates and studies a run asks, and which robots play them."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Self

import ballorcs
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
        seated = _split("greedy" if bots is None else bots)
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
        return self.bots * (subject.sides // len(self.bots))

    def questions(self, subject: Subject) -> list[Question]:
        questions, bots = [], self.seated(subject)
        for name in self.names:
            make, is_gate = MAKERS[name], name not in STUDIES
            try:
                questions.append(
                    Question(
                        int(name) if is_gate else name, make.__doc__ or "", make(subject, bots)
                    )
                )
            except DoesNotApply as error:
                if name not in self.optional:
                    raise ballorcs.Error(
                        f"{'gate' if is_gate else 'the study'} {name} {error}"
                    ) from None
        if not questions:
            raise ballorcs.Error(f"there is no gate or study to play on {subject.map}")
        return questions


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
