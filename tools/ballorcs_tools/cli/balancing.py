"""balance, rerun, compare, duel and tune. Each imports the lab itself, which loads SciPy."""

import json
import tempfile
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option

import ballorcs
from ballorcs import locations
from ballorcs.data import policies_in
from ballorcs.files import naming
from ballorcs_tools.cli import playing
from ballorcs_tools.cli.options import Data, Json, MapName, names

LAB_MAP = "hollow_mirror_25"
MOST_SEEDS = 1_000_000_000

Gates = Annotated[
    str | None, Option(metavar="1,2,..", help="Or none. By default, all that apply to the map.")
]
Studies = Annotated[
    str | None,
    Option(metavar="A,B", help="Checks beyond the gates: signatures, ladder, dull, worth, or all."),
]
Bots = Annotated[
    str | None,
    Option(
        metavar="A,B",
        help="Each side's robot: hard, hard+raiders=0 or a .policy file. By default, greedy.",
    ),
]
Seeds = Annotated[
    int | None,
    Option(
        min=1,
        max=MOST_SEEDS,
        help="Matches for each reading. By default, the least that decides it.",
    ),
]
FirstSeed = Annotated[
    int, Option(min=0, max=2**63, help="The matches take the seeds from this on.")
]
Threads = Annotated[
    int | None, Option("--workers", min=1, max=1024, help="Threads. By default, one for each core.")
]
Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Play on this Dask cluster instead of this machine.")
]


def balance(
    map_name: MapName = LAB_MAP,
    gates: Gates = None,
    studies: Studies = None,
    bots: Bots = None,
    seeds: Seeds = None,
    first_seed: FirstSeed = 0,
    workers: Threads = None,
    scheduler: Scheduler = None,
    rows: Annotated[
        Path | None,
        Option(metavar="FILE.csv", help="Where the matches go. By default, a file in the cache."),
    ] = None,
    report: Annotated[
        Path | None,
        Option(
            metavar="FILE.html",
            help="Write a report. It adds the study worth, unless you name studies.",
        ),
    ] = None,
    data: Data = None,
    as_json: Json = False,
) -> None:
    """Play the balance gates. An interrupted run goes on from its last finished match."""
    from ballorcs_tools.cli import tables
    from ballorcs_tools.lab import asking, experiment, sweep
    from ballorcs_tools.lab.subject import Subject
    from ballorcs_tools.lab.workers import hire

    asked = asking.Asked.parse(gates, studies, bots)
    subject = Subject.load(map_name, data, asked.bots)
    if report:
        _check_writable(report, rows)
    if report and studies is None:
        asked = asked.with_optional("worth")
    plan = experiment.Plan(subject, asked.questions(subject), seeds, first_seed)
    with hire(workers, scheduler) as hired:
        done = sweep.sweep(plan, hired, rows)
        if report:
            from ballorcs_tools.lab.report import write_report

            write_report(report, done, asked.seated(subject), hired)
    if as_json:
        print(json.dumps(done.as_json()))
    else:
        answers = done.tally.answers()
        tables.answers(answers)
        judged = [answer for answer in answers if answer.has_band]
        for verdict in ("passed", "failed", "undecided"):
            if titles := [answer.title for answer in judged if answer.verdict == verdict]:
                cause = ", with too few seeds" * (verdict == "undecided")
                print(f"{verdict.capitalize()}{cause}: {', '.join(titles)}")
        resumed = f" ({done.resumed:,} from an earlier run)" * (done.resumed > 0)
        print(f"{done.tally.matches:,} matches{resumed} in {done.seconds:.1f} s. Rows: {done.path}")
    raise Exit(0 if done.passed else 1)


def _check_writable(report: Path, rows: Path | None) -> None:
    """Now, and not after the sweep."""
    with naming(report):
        if report.is_dir() or (rows and rows.resolve() == report.resolve()):
            raise ballorcs.Error(
                "is a folder" if report.is_dir() else "is the file of the rows too"
            )
        tempfile.TemporaryFile(dir=report.parent).close()


def rerun(
    rows: Annotated[Path, Argument(metavar="FILE.csv", help="The rows of a sweep.")],
    line: Annotated[
        int, Argument(help="The row's number, as a spreadsheet or an editor shows it.")
    ],
    watch: Annotated[bool, Option("--watch", help="Open it in the game.")] = False,
    save_replay: Annotated[Path | None, Option(metavar="FILE", help="Write a replay.")] = None,
    data: Annotated[
        Path | None, Option(metavar="DIR", help="The sweep's game data, if its copy has been lost.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Play one row of a sweep again, and check that it reaches the same hash."""
    from ballorcs_tools.lab.rows import replayed

    match = replayed(rows, line, data, record=watch or save_replay is not None)
    if save_replay:
        match.save_replay(save_replay)
    if not watch:
        playing.show(playing.summary_of(match), as_json)
        return
    with tempfile.TemporaryDirectory() as folder:
        match.save_replay(replay := Path(folder, "row.replay"))
        playing.play(replay=replay, as_json=as_json)


def compare(
    old: Annotated[Path, Argument(metavar="OLD", help="A folder of game data.")],
    new: Annotated[Path, Argument(metavar="NEW", help="Another.")],
    map_name: MapName = LAB_MAP,
    gates: Gates = None,
    studies: Studies = None,
    bots: Bots = None,
    seeds: Seeds = None,
    first_seed: FirstSeed = 0,
    workers: Threads = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """What if? Play two folders of game data on the same seeds; say which differences are real."""
    from ballorcs_tools.cli import tables
    from ballorcs_tools.lab import asking, experiment
    from ballorcs_tools.lab import compare as what_if
    from ballorcs_tools.lab.subject import Subject
    from ballorcs_tools.lab.workers import hire

    asked, plans = asking.Asked.parse(gates, studies, bots), []
    for folder in (old, new):
        files = ballorcs.read_files(folder)
        with naming(folder):
            subject = Subject.load(map_name, files, asked.bots)
            plans.append(experiment.Plan(subject, asked.questions(subject), seeds, first_seed))
    with hire(workers, scheduler) as hired:
        changes, unmatched = what_if.compare(plans[0], plans[1], hired)
    if as_json:
        found = [asdict(change) | {"real": change.real} for change in changes]
        print(json.dumps({"readings": found, "not_compared": unmatched}))
        return
    tables.changes(changes)
    print(f"{sum(change.real for change in changes)} of {len(changes)} readings really differ.")
    if unmatched:
        print(f"Not compared, since their roles or tribes differ: {', '.join(unmatched)}")


def duel(
    armies: Annotated[
        list[str] | None,
        Argument(metavar="[ARMY ARMY]", help="Such as slinger:20 or skirmisher:10,bulwark:5."),
    ] = None,
    tribes: Annotated[
        str, Option(metavar="A,B", help="Each army's tribe, for its shifts.")
    ] = "none,none",
    food: Annotated[
        int, Option(min=1, max=100_000, help="What each army of the table may cost.")
    ] = 600,
    seeds: Annotated[int, Option(min=1, max=100_000, help="Fights.")] = 50,
    first_seed: FirstSeed = 0,
    data: Data = None,
    as_json: Json = False,
) -> None:
    """Fight two armies on open ground. With none, show which role beats which at equal cost."""
    from ballorcs_tools.cli import tables
    from ballorcs_tools.lab import duel as duels

    arena, fights = duels.Arena(ballorcs.read_files(data)), range(first_seed, first_seed + seeds)
    if armies:
        if len(armies) != 2:
            raise ballorcs.Error("give two armies, such as slinger:20 bulwark:10, or none")
        first, second = map(duels.parse_army, armies)
        fought = arena.duel((first, second), fights, tuple(names(tribes)))
        if as_json:
            print(
                json.dumps(asdict(fought) | {"intervals": [fought.interval(0), fought.interval(1)]})
            )
        else:
            tables.duel(fought)
        return
    if any(names(tribes)):
        raise ballorcs.Error("the table is of the plain roles; give two armies to use --tribes")
    table = arena.table(fights, food)
    counters = arena.counters(table)
    if as_json:
        print(
            json.dumps({"duels": [asdict(each) for each in table.values()], "beaten_by": counters})
        )
    else:
        tables.duels(table, counters)
    raise Exit(0 if all(counters.values()) else 1)


def tune(
    out: Annotated[Path, Option(metavar="DIR", help="The new folder of game data.")] = Path(
        "tuned"
    ),
    free: Annotated[
        Path | None,
        Option(metavar="FILE", help="The free numbers. By default, the data folder's tuning.toml."),
    ] = None,
    map_names: Annotated[
        str, Option("--map", metavar="A,B", help="The maps to balance.")
    ] = LAB_MAP,
    gates: Gates = None,
    studies: Studies = None,
    bots: Bots = None,
    matches: Annotated[
        int, Option(min=0, max=MOST_SEEDS, help="How many the search plays; 0 only hunts.")
    ] = 100_000,
    mix_matches: Annotated[
        int, Option(min=0, max=MOST_SEEDS, help="How many the hunt for a mix plays; 0 skips it.")
    ] = 10_000,
    seeds: Seeds = None,
    first_seed: FirstSeed = 0,
    workers: Threads = None,
    scheduler: Scheduler = None,
    data: Data = None,
    as_json: Json = False,
) -> None:
    """Search the free numbers for a small change that passes, and for the mix that wins most."""
    from ballorcs_tools.cli import tables
    from ballorcs_tools.lab import asking
    from ballorcs_tools.lab.subject import Subject
    from ballorcs_tools.lab.tuning import tune as tuning
    from ballorcs_tools.lab.tuning.free import FILE_NAME
    from ballorcs_tools.lab.workers import hire

    if matches == mix_matches == 0:
        raise ballorcs.Error("there is nothing to do with --matches 0 and --mix-matches 0")
    source, maps = data or locations.DATA, list(dict.fromkeys(map_names.split(",")))
    asked = asking.Asked.parse(gates, studies, bots, lenient=len(maps) > 1)
    if policies_in(Subject.load(maps[0], source, asked.bots).files):
        raise ballorcs.Error(
            "tune needs scripted robots: a policy knows only the numbers it learned"
        )
    tuned = mix = None
    with hire(workers, scheduler) as hired:
        if matches:
            marks = free or source / FILE_NAME
            tuned = tuning.tune(
                source, marks, out, maps, asked.questions, hired, matches, seeds, first_seed
            )
        subject = Subject.load(maps[0], out if tuned else source)
        if mix_matches and (subject.sides == 2 or not tuned):
            mix = tuning.best_mix(
                subject, asked.seated(subject)[0], hired, mix_matches, seeds, first_seed
            )
    if as_json:
        found: dict[str, Any] = tuned.as_json() | {"out": str(out)} if tuned else {}
        print(json.dumps(found | {"mix": mix and asdict(mix)}))
    else:
        if tuned:
            tables.tuned(tuned, out)
        if mix:
            tables.best_mix(mix)
    raise Exit(1 if tuned and not tuned.passed else 0)
