"""The ballorcs command. Exit code 0 is success, 1 a failed check and 2 bad input."""

import json
import sys

import typer

import ballorcs
from ballorcs.engine import EngineError
from ballorcs_tools.cli import balancing, designing, learning, playing, shipping, testing

app = typer.Typer(
    help="BallOrcs Battle: play it, balance its data, train agents in it, and export it.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (
    playing.play,
    playing.match,
    playing.replay,
    designing.check,
    balancing.balance,
    balancing.rerun,
    balancing.compare,
    balancing.duel,
    balancing.tune,
    learning.train,
    learning.league,
    designing.bench,
    testing.playtest,
    testing.parity,
    shipping.export,
    shipping.pins,
    playing.setup,
):
    app.command()(command)


def main() -> None:
    try:
        app(prog_name="ballorcs")
    except ballorcs.Error as error:
        print(f"error: {error}", file=sys.stderr)
        if "--json" in sys.argv:
            print(json.dumps({"errors": str(error).splitlines()}))
        sys.exit(1 if isinstance(error, ballorcs.Desync | EngineError) else 2)
