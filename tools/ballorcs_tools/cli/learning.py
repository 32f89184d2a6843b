"""train and league."""

import json
import sys
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import ballorcs
from ballorcs_tools.cli.balancing import LAB_MAP, MOST_SEEDS, FirstSeed, Scheduler, Threads
from ballorcs_tools.cli.options import Data, Json, MapName


def train(
    out: Annotated[
        Path, Option(metavar="DIR", help="The run's folder. If it has a run, that goes on.")
    ] = Path("training"),
    decisions: Annotated[int | None, Option(help="In all. By default, 12 million.")] = None,
    seed: Annotated[int | None, Option(help="By default, 0.")] = None,
    maps: Annotated[
        str | None,
        Option(
            metavar="A=3,B",
            help="With their shares. By default, every two-sided map.",
        ),
    ] = None,
    opponents: Annotated[
        str | None,
        Option(
            metavar="A=3,B",
            help="Robots, policy files, and past: its own selves. By default, hard=2,greedy,past.",
        ),
    ] = None,
    data: Data = None,
    as_json: Json = False,
) -> None:
    """Train a policy against the robots and its own past selves. It can be stopped and resumed."""
    from ballorcs_tools.training.course import Folder, shares

    given = {
        "decisions": decisions,
        "seed": seed,
        "maps": None if maps is None else shares(maps),
        "opponents": None if opponents is None else shares(opponents),
        "data": data and str(data.absolute()),
    }
    folder = Folder(out)
    course = folder.settle({name: value for name, value in given.items() if value is not None})
    if not find_spec("sb3_contrib"):
        raise ballorcs.Error("train needs the train extra: pip install '.[train]'")
    from ballorcs_tools.training import learner

    def report(row: dict[str, float]) -> None:
        print(
            ", ".join(f"{name.replace('_', ' ')} {value:,}" for name, value in row.items()),
            file=sys.stderr,
        )

    rows = learner.train(course, folder, report)
    if as_json:
        print(
            json.dumps({"policy": str(folder.best), "curves": str(folder.curves), "rounds": rows})
        )
    else:
        print(f"The best policy is {folder.best}, and the curves are in {folder.curves}.")
        print(f"To play it: ballorcs play --opponent {folder.best}")


def league(
    bots: Annotated[
        list[str] | None,
        Argument(
            metavar="[BOT ...]", help="Robots and policy files. By default, all in the game data."
        ),
    ] = None,
    map_name: MapName = LAB_MAP,
    seeds: Annotated[int, Option(min=2, max=MOST_SEEDS, help="Matches for each pair.")] = 200,
    first_seed: FirstSeed = 0,
    workers: Threads = None,
    scheduler: Scheduler = None,
    data: Data = None,
    as_json: Json = False,
) -> None:
    """Play each robot against each other, over all tribes and both seats, and rate them."""
    from ballorcs_tools.cli import tables
    from ballorcs_tools.lab.league import play_league
    from ballorcs_tools.lab.workers import hire

    entrants = [name.strip() for word in bots or () for name in word.split(",")]
    with hire(workers, scheduler) as hired:
        table = play_league(entrants, map_name, data, range(first_seed, first_seed + seeds), hired)
    if as_json:
        print(json.dumps(asdict(table)))
    else:
        tables.league(table)
