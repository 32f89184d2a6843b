"""The lab's results, for a terminal."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ballorcs_tools.lab.duel import Duel
from ballorcs_tools.lab.questions import Answer
from ballorcs_tools.lab.readings import NO_BAND

# They load scipy.stats, which a plain sweep does without.
if TYPE_CHECKING:
    from ballorcs_tools.lab.compare import Change
    from ballorcs_tools.lab.league import League
    from ballorcs_tools.lab.tuning.tune import BestMix, Tuned

COLOURS = {"passed": "green", "failed": "bold red", "undecided": "yellow"}
# In a pipe there is no screen to fit, and a wrapped row is harder to search.
PIPE_WIDTH = 200


def show(columns: Iterable[str], rows: Iterable[Iterable[str | Text]]) -> None:
    """Cells are never read as markup."""
    table = Table(box=box.MARKDOWN, show_edge=True)
    for column in columns:
        table.add_column(Text(column))
    for row in rows:
        table.add_row(*(Text(cell) if isinstance(cell, str) else cell for cell in row))
    Console(width=None if Console().is_terminal else PIPE_WIDTH).print(table)


def answers(found: Iterable[Answer]) -> None:
    show(
        ("", "Reading", "Estimate", "95 % interval", "Band", "Counted", "Verdict"),
        (
            (
                "" if index else answer.title,
                each.name,
                each.text(each.estimate),
                each.range_text(each.interval),
                each.range_text(each.band, 0),
                f"{each.counted:,}" + f" of {each.sample:,}" * (each.counted != each.sample),
                "" if each.band == NO_BAND else Text(each.verdict, COLOURS[each.verdict]),
            )
            for answer in found
            for index, each in enumerate(answer.readings)
        ),
    )


def changes(found: Iterable["Change"]) -> None:
    show(
        ("", "Reading", "Old", "New", "Seeds up, down", "p", "Difference"),
        (
            (
                each.question,
                each.old.name,
                each.old.text(each.old.estimate),
                each.new.text(each.new.estimate),
                f"{each.rose:,}, {each.fell:,}",
                f"{each.p:.3f}",
                Text("real", "bold")
                if each.real
                else "may be chance"
                if each.rose + each.fell
                else "none",
            )
            for each in found
        ),
    )


def duel(fought: Duel) -> None:
    show(
        ("Army", "Cost", "Wins", "95 % interval", "Left alive"),
        (
            (
                ", ".join(f"{count} {role}" for role, count in army.items()),
                f"{fought.costs[side]:,}",
                f"{fought.wins[side]} of {fought.fights}",
                "{:.0%} to {:.0%}".format(*fought.interval(side)),
                f"{fought.left[side]:.0%}",
            )
            for side, army in enumerate(fought.armies)
        ),
    )
    print(f"A fight lasts {fought.seconds:.0f} seconds on average.")


def duels(fought: Mapping[tuple[str, str], Duel], counters: Mapping[str, list[str]]) -> None:
    def cell(first: str, second: str) -> str | Text:
        if first == second:
            return ""
        each = fought[first, second]
        return Text(f"{each.wins[0] / each.fights:.0%}", "green" if each.clearly_won_by(0) else "")

    show(
        ("Wins against", *counters, "Beaten by"),
        (
            (
                role,
                *(cell(role, other) for other in counters),
                ", ".join(by) or Text("nobody", "bold red"),
            )
            for role, by in counters.items()
        ),
    )


def tuned(found: "Tuned", out: Path) -> None:
    for name, confirmed in found.answers.items():
        print(f"On {name}, with seeds that the search never saw:")
        answers(confirmed)
    if found.changes:
        show(
            ("Number", "Old", "New", "Bounds"),
            (
                (each.name, str(each.value), str(new), f"{each.least} to {each.most}")
                for each, new in found.changes
            ),
        )
    else:
        print("No number was worth changing.")
    print(f"The data is in {out}, and its changes in {found.diff}.")


def best_mix(mix: "BestMix") -> None:
    shares = {"Standard": mix.standard, "Best found": mix.best}
    show(
        ("Mix", *mix.best),
        ((name, *(f"{share} %" for share in each.values())) for name, each in shares.items()),
    )
    won = mix.reading
    print(
        f"It wins {won.text(won.estimate)} ({won.range_text(won.interval)}) of {won.counted:,}"
        f" unseen matches against the standard mix, as the bot {mix.bot}"
    )


def league(table: "League") -> None:
    show(
        ("Robot", "Rating", "95 % interval"),
        (
            (each.bot, f"{each.rating:.0f}", "{:.0f} to {:.0f}".format(*each.interval))
            for each in table.ratings
        ),
    )
    show(
        ("Robot", "Against", "Won", "Drawn", "Lost", "Share won", "95 % interval"),
        (
            (
                *each.bots,
                *(f"{count:,}" for count in (each.wins, each.draws, each.losses)),
                f"{100 * each.wins / (each.wins + each.draws + each.losses):.1f} %",
                "{:.1f} to {:.1f} %".format(*(100 * end for end in each.interval)),
            )
            for each in table.meetings
        ),
    )
