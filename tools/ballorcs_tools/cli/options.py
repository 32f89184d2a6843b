"""Options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option

from ballorcs.data import is_policy_file


class Host(StrEnum):
    python = "python"
    godot = "godot"


MapName = Annotated[str, Option("--map", metavar="M", help="The map's name.")]
Data = Annotated[
    Path | None, Option(metavar="DIR", help="A folder of game data to use instead of the game's.")
]
Json = Annotated[bool, Option("--json", help="Print one JSON object and nothing else.")]
HostChoice = Annotated[Host, Option(help="Where the sim runs.")]
Fps = Annotated[int, Option(min=1, max=1000, help="Frames a second of game time, under Godot.")]
Teams = Annotated[
    str | None,
    Option(metavar="A,B,..", help="Each side's team, such as 0,1,0,1. By default, its own."),
]


def names(text: str) -> list[str | None]:
    """From "a,none,b"."""
    parts = [
        part.strip() if is_policy_file(part) else part.strip().lower() for part in text.split(",")
    ]
    return [None if part in ("", "none") else part for part in parts]


def numbers(text: str | None) -> list[int | str] | None:
    """What is not a number is left for the sim to refuse."""
    if text is None:
        return None
    return [int(part) if part.strip().isdecimal() else part for part in text.split(",")]
