"""playtest and parity."""

import json
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

import ballorcs
from ballorcs.data import DEFAULT_MAP
from ballorcs_tools.cli.options import Data, Json, MapName


class Bot(StrEnum):
    monkey = "monkey"
    frontier = "frontier"
    script = "script"
    replay = "replay"


class ScreenKind(StrEnum):
    virtual = "virtual"
    own = "own"
    gpu = "gpu"
    none = "none"


def playtest(
    file: Annotated[
        Path | None,
        Argument(help="A scenario for script; a replay or a failure's trace.json for replay."),
    ] = None,
    bot: Annotated[Bot, Option(help="Who plays.")] = Bot.monkey,
    seed: Annotated[int, Option(help="The same seed gives the same playtest.")] = 0,
    ticks: Annotated[
        int, Option(min=1, help="For monkey and frontier, over as many matches as it takes.")
    ] = 5000,
    map_name: MapName = DEFAULT_MAP,
    data: Data = None,
    screen: Annotated[
        ScreenKind, Option(help="Xvfb; your display; your display, if it has a GPU; or headless.")
    ] = ScreenKind.virtual,
    game: Annotated[
        Path | None, Option(metavar="PROGRAM", help="An exported game to test.")
    ] = None,
    out: Annotated[Path, Option(metavar="DIR", help="Where a failure's folder is made.")] = Path(),
    sentry: Annotated[
        str | None,
        Option(
            metavar="DSN",
            envvar="BALLORCS_SENTRY_DSN",
            help="Also send a failure to Sentry or GlitchTip.",
        ),
    ] = None,
    as_json: Json = False,
) -> None:
    """Let a bot play the real game through its controls, and watch for faults."""
    from ballorcs_tools.playtest import Playtest
    from ballorcs_tools.playtest.sentry import sender

    send = sender(sentry) if sentry else None
    program = game.absolute() if game else None
    report = Playtest(
        bot, seed, ticks, file, map_name, data, screen, program, out, send=send
    ).play()
    if as_json:
        print(json.dumps(report))
    else:
        used = sum(count > 0 for count in report["actions"].values())
        print(f"{report['ticks']} ticks and {used} different actions. Hash {report['hash']}")
        print(*report["errors"] or ["No faults."], sep="\n")
        if "folder" in report:
            print(f"To repeat it: ballorcs playtest --bot replay {report['folder']}/trace.json")
    raise Exit(1 if report["errors"] else 0)


def parity(
    cases: Annotated[int, Option(min=1, help="At least this many in all.")] = 2000,
    accepted: Annotated[
        int, Option(min=0, help="Go on until the sim has accepted this many of each kind.")
    ] = 0,
    kind: Annotated[str | None, Option(metavar="K", help="Only this command or ability.")] = None,
    target: Annotated[
        str, Option(metavar="T", help="godot, windows, arm64, wasm, x86, clang or unoptimised.")
    ] = "godot",
    seed: Annotated[int, Option(help="The same seed gives the same cases.")] = 0,
    as_json: Json = False,
) -> None:
    """Compare Python's sim with a target's, on random positions and commands."""
    from ballorcs_tools.parity import compare
    from ballorcs_tools.parity.cases import ABILITIES, KINDS
    from ballorcs_tools.parity.script import TARGETS

    def chosen(what: str, name: str, known: tuple[str, ...]) -> str:
        if (tidy := name.strip().lower().replace("-", "_")) not in known:
            raise ballorcs.Error(f"unknown {what} '{name}'; choose from {', '.join(known)}")
        return tidy

    only = None if kind is None else chosen("kind", kind, (*KINDS, "cast"))
    kinds = KINDS if only is None else ABILITIES if only == "cast" else (only,)
    report = compare(chosen("target", target, TARGETS), kinds, cases, accepted, seed)
    if as_json:
        print(json.dumps(asdict(report)))
    else:
        print(f"{'Kind':16}{'Cases':>8}{'Accepted':>10}{'Mismatches':>12}")
        for name, tally in report.kinds.items():
            print(f"{name:16}{tally.cases:8}{tally.accepted:10}{tally.mismatches:12}")
        print(*report.explanations, sep="\n", end="\n" * bool(report.explanations))
    raise Exit(1 if report.explanations else 0)
