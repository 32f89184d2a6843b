"""check and bench."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

import ballorcs
from ballorcs_tools.cli.options import Json


def check(
    folder: Annotated[
        Path | None, Argument(metavar="[DIR]", help="By default, the game's own data.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Validate a folder of game data. Each error names the file, the key and the cause."""
    errors = ballorcs.check(folder)
    if as_json:
        print(json.dumps({"errors": errors}))
    else:
        print("\n".join(errors) or f"No errors. Maps: {', '.join(ballorcs.maps(folder))}")
    raise Exit(1 if errors else 0)


def bench(
    only: Annotated[
        str | None, Option(metavar="A,B", help="Only these groups, such as melee,matches.")
    ] = None,
    seconds: Annotated[float, Option(min=0.01, max=60, help="CPU time for each timing.")] = 0.3,
    as_json: Json = False,
) -> None:
    """Measure the sim's speed, beside MAgent2 if the bench extra is installed."""
    from ballorcs_tools import bench as benchmarks

    benchmarks.report(only.split(",") if only else None, seconds, as_json)
