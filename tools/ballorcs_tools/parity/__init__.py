"""ballorcs parity: the same random commands through Python's sim and through a target's."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import islice

from ballorcs import Command, Match
from ballorcs_tools.parity.cases import Dealer, written
from ballorcs_tools.parity.positions import position
from ballorcs_tools.parity.script import Script, command_for

CASES_A_POSITION = 16
CASES_A_SCRIPT = 2000
# Long enough for a channel to finish.
LONGEST_STEP = 48
MOST_EXPLAINED = 3


@dataclass
class Tally:
    cases: int = 0
    accepted: int = 0
    mismatches: int = 0


@dataclass(frozen=True)
class Case:
    kind: str
    start: Match
    command: Command
    ticks: int

    def add_to(self, script: Script) -> tuple[Match, bool]:
        """Returns the match after it, and whether the command was accepted."""
        match = self.start.copy()
        taken = script.send(match, self.command)
        script.step(match, self.ticks)
        due = self.start.tick + self.start.setup.command_delay
        refusals = [
            each for each in match.refusals if each.tick == due and each.sequence is not None
        ]
        needs_units = self.kind not in ("buy", "rally", "gatherer_rally", "resign", "place")
        room = len(self.command.units) if needs_units else 1
        # A queued cast is judged later, if at all.
        is_late = self.command.queued and self.command.kind == "cast"
        refused = len(refusals) >= room or any(each.unit is None for each in refusals)
        return match, taken and not refused and not is_late and match.tick > due

    def explain(self, target: str) -> str:
        script = Script()
        script.load(self.start)
        ours = self.add_to(script)[0]
        answers, save = script.run(target)
        difference = ours.difference(Match.restore(save))
        how = difference or f"Python said '{script.answers[0]}', and {target} '{answers[0]}'"
        return f"{self.start.map.name} at tick {self.start.tick}, {written(self.command)}: {how}"


@dataclass
class Report:
    kinds: dict[str, Tally]
    explanations: list[str] = field(default_factory=list)


def _cases(report: Report, seed: int, cases: int, accepted: int) -> Iterator[Case]:
    """Until there have been enough, which the tallies say as they are filled in."""
    dealer, tallies = Dealer(seed), report.kinds
    while True:
        left = cases - sum(tally.cases for tally in tallies.values())
        short = [kind for kind in tallies if tallies[kind].accepted < accepted]
        if left <= 0 and not short:
            return
        kind = min(tallies if left > 0 else short, key=lambda kind: tallies[kind].cases)
        start = position(dealer, kind)
        for _ in range(
            min(CASES_A_POSITION, -(-left // len(tallies))) if left > 0 else CASES_A_POSITION
        ):
            ticks = start.setup.command_delay + dealer.chance.choice(
                [1, 4, dealer.chance.randint(1, LONGEST_STEP)]
            )
            yield Case(kind, start, dealer.command(start, kind), ticks)


def compare(
    target: str, kinds: Sequence[str], cases: int, accepted: int = 0, seed: int = 0
) -> Report:
    """At least `cases` in all, and at least `accepted` of each kind that the sim accepted."""
    command_for(target)
    report = Report({kind: Tally() for kind in kinds})
    source, running = (
        _cases(report, seed, cases, accepted),
        list[tuple[list[Case], Script, Future[tuple[list[str], bytes]]]](),
    )

    def collect() -> None:
        dealt, script, future = running.pop(0)
        theirs = future.result()[0] + [""] * len(dealt)
        for case, our_answer, their_answer in zip(dealt, script.answers, theirs, strict=False):
            if our_answer != their_answer:
                report.kinds[case.kind].mismatches += 1
                if len(report.explanations) < MOST_EXPLAINED:
                    report.explanations.append(case.explain(target))

    workers = os.cpu_count() or 1
    with ThreadPoolExecutor(workers) as pool:
        while True:
            script, dealt = Script(), list[Case]()
            for case in islice(source, CASES_A_SCRIPT):
                if dealt and dealt[-1].start is case.start:
                    script.lines.append("again -")
                else:
                    script.load(case.start)
                dealt.append(case)
                report.kinds[case.kind].cases += 1
                report.kinds[case.kind].accepted += case.add_to(script)[1]
            if not dealt:
                break
            running.append((dealt, script, pool.submit(script.run, target)))
            if len(running) > workers:
                collect()
        while running:
            collect()
    return report
