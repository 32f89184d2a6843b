"""play, match, replay and setup."""

import json
import os
import random
import secrets
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit, Option

import ballorcs
from ballorcs import engine
from ballorcs.data import DEFAULT_MAP
from ballorcs.files import naming
from ballorcs.spectator import Spectator
from ballorcs_tools import screen
from ballorcs_tools.cli.options import (
    Data,
    Fps,
    Host,
    HostChoice,
    Json,
    MapName,
    Teams,
    names,
    numbers,
)

# The time limit for headless Godot: to start, and for each frame.
START_SECONDS = 60
FRAME_SECONDS = 0.05


def _absolute(path: Path | None) -> str:
    return str(path.absolute()) if path else ""


def _launch(map_name: str, data: Path | None, options: dict[str, Any]) -> dict[str, object]:
    return {"data": _absolute(data)} | engine.match_launch(map_name, options)


def _players(map_name: str, data: Path | None) -> int:
    return len(ballorcs.Match(map_name, data=data, sandbox=True).map.camps)


def summary_of(played: Spectator) -> dict[str, Any]:
    result = played.result
    ending = asdict(result) if result else {"winner": None, "outcome": None}
    return ending | {"ticks": played.tick, "hash": played.hash}


def _in_godot(launch: dict[str, object], ticks: int, fps: int) -> dict[str, Any]:
    frames = ticks * max(1, fps / ballorcs.TICKS_PER_SECOND)
    return engine.run_game(launch, fps=fps, seconds=START_SECONDS + frames * FRAME_SECONDS)


def show(summary: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print(json.dumps(summary))
        return
    endings = {
        None: "The recording stops",
        "draw": "A draw",
        "tick_limit": f"Side {summary['winner']} wins on army value",
    }
    ending = endings.get(
        summary["outcome"], f"Side {summary['winner']} wins by {summary['outcome']}"
    )
    minutes, seconds = divmod(summary["ticks"] // ballorcs.TICKS_PER_SECOND, 60)
    print(
        f"{ending} after {minutes}:{seconds:02} ({summary['ticks']} ticks). Hash {summary['hash']}"
    )
    if summary.get("approximate"):
        print("The replay is approximate: it was recorded under other rules.")


def play(
    map_name: Annotated[
        str | None, Option("--map", metavar="M", help=f"By default, {DEFAULT_MAP}.")
    ] = None,
    tribe: Annotated[
        str | None, Option(metavar="T", help="Your tribe, or none. By default the seed picks.")
    ] = None,
    opponent_tribe: Annotated[
        str | None, Option(metavar="T", help="The same, for the robots.")
    ] = None,
    opponent: Annotated[
        str | None, Option(metavar="BOT", help="A robot, or a .policy file. By default, greedy.")
    ] = None,
    teams: Teams = None,
    seed: Annotated[int | None, Option(help="By default, a new one each time.")] = None,
    replay: Annotated[Path | None, Option(metavar="FILE", help="Watch a replay.")] = None,
    load: Annotated[Path | None, Option(metavar="FILE", help="Go on from a save.")] = None,
    data: Data = None,
    as_json: Json = False,
) -> None:
    """Open the game: at its title screen, or in the match that the options describe.

    With no display, robots play each other in headless Godot.
    """
    windowed = engine.has_display(os.environ)
    launch: dict[str, object]
    # Python opens it first, so that a mistake is reported here and not in a window.
    if replay and load:
        raise ballorcs.Error("give --replay or --load, not both")
    if replay:
        ticks, launch = ballorcs.Replay.load(replay).last_tick, {"replay": _absolute(replay)}
    elif load:
        ticks, launch = ballorcs.Match.load(load).map.tick_limit, {"save": _absolute(load)}
    elif windowed and {map_name, tribe, opponent_tribe, opponent, teams, seed} == {None}:
        if mistakes := ballorcs.check(data):
            raise ballorcs.Error("\n".join(mistakes))
        ticks, launch = 0, {"data": _absolute(data)}
    else:
        map_name = DEFAULT_MAP if map_name is None else map_name
        players = _players(map_name, data)
        seed = secrets.randbits(32) if seed is None else seed
        known, chance = (
            list(ballorcs.Match(map_name, data=data).tribes) or ["none"],
            random.Random(seed),
        )
        tribes = [
            given or chance.choice(known) for given in [tribe] + [opponent_tribe] * (players - 1)
        ]
        options: dict[str, Any] = {
            "seed": seed,
            "tribes": names(",".join(tribes)),
            "bots": [None if windowed else "greedy"]
            + ["greedy" if opponent is None else opponent] * (players - 1),
            "teams": numbers(teams),
        }
        ticks = ballorcs.Match(map_name, data=data, **options).map.tick_limit
        launch = _launch(map_name, data, options)
    if not windowed:
        print(
            "There is no display, so the match plays by itself in headless Godot.", file=sys.stderr
        )
        show(_in_godot(launch, ticks, ballorcs.TICKS_PER_SECOND), as_json)
        return
    code = subprocess.run(engine.game_command(launch), stdout=2, check=False).returncode
    if as_json:
        print(json.dumps({"exit_code": code}))
    raise Exit(0 if code == 0 else 1)


def match(
    map_name: MapName = DEFAULT_MAP,
    seed: Annotated[int, Option(help="The same seed gives the same match.")] = 0,
    tribes: Annotated[
        str | None, Option(metavar="A,B", help="Each side's tribe, or none. By default, none.")
    ] = None,
    bots: Annotated[
        str | None,
        Option(metavar="A,B", help="Each side's robot, or .policy file. By default, greedy."),
    ] = None,
    teams: Teams = None,
    host: HostChoice = Host.python,
    fps: Fps = 60,
    save_replay: Annotated[Path | None, Option(metavar="FILE", help="Write a replay.")] = None,
    data: Data = None,
    as_json: Json = False,
) -> None:
    """Play one match between robots, and print its result and hash."""
    options: dict[str, Any] = {
        "seed": seed,
        "tribes": None if tribes is None else names(tribes),
        "bots": ["greedy"] * _players(map_name, data) if bots is None else names(bots),
        "teams": numbers(teams),
    }
    played = ballorcs.Match(map_name, data=data, record=save_replay is not None, **options)
    if host is Host.godot:
        launch = _launch(map_name, data, options) | {"save_replay": _absolute(save_replay)}
        show(_in_godot(launch, played.map.tick_limit, fps), as_json)
        return
    played.run()
    if save_replay:
        played.save_replay(save_replay)
    show(summary_of(played), as_json)


def replay(
    file: Annotated[Path, Argument(help="A replay, recorded in either host.")],
    host: HostChoice = Host.python,
    fps: Fps = 60,
    as_json: Json = False,
) -> None:
    """Play a replay to its end, checking its hash on every tick."""
    played = ballorcs.Replay.load(file)
    if host is Host.godot:
        summary = _in_godot({"replay": _absolute(file)}, played.last_tick, fps)
    else:
        with naming(file):
            played.run()
        summary = summary_of(played)
    show(summary | {"approximate": played.approximate}, as_json)


def setup(
    with_screen: Annotated[
        bool, Option("--screen", help="Also get Xvfb and xdotool, which the tests use.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Get the engine and prepare the game now, instead of when they are first needed."""
    command = engine.game_command({})
    if with_screen:
        screen.programs()
    print(json.dumps({"engine": command[0]}) if as_json else f"The engine is {command[0]}")
