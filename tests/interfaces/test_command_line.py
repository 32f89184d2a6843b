import re

import pytest

import ballorcs
from support.command_line import ballorcs_command, ballorcs_json


@pytest.mark.parametrize(
    "command", ["play", "match", "replay", "check", "bench", "playtest", "parity", "setup"]
)
def test_every_command_has_help_and_json(command):
    done = ballorcs_command(command, "--help", NO_COLOR="1", TERM="dumb")
    assert done.returncode == 0
    assert "--json" in done.stdout


def test_match_prints_what_python_gets():
    match = ballorcs.Match(bots=("greedy", "greedy"), seed=2**64 - 1)
    result = match.run()
    printed = ballorcs_json("match", "--seed", 2**64 - 1, "--bots", " Greedy, greedy")
    assert printed == vars(result) | {"hash": match.hash}
    assert re.fullmatch("[0-9a-f]{16}", printed["hash"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["match", "--map", "nowhere"], "unknown map 'nowhere'"),
        (["match", "--bots", "greedy"], "has 2 sides"),
        (["match", "--bots", "greedy,gready", "--host", "godot"], "did you mean 'greedy'"),
        (["match", "--teams", "0,x"], "teams[1]: must be a whole number"),
        (["match", "--seed", "-3"], "seed must be from 0"),
        (
            ["match", "--save-replay", "/no/such/folder/a.replay"],
            "/no/such/folder/a.replay: No such",
        ),
        (["match", "--save-replay", "/no/such/a.replay", "--host", "godot"], "/no/such/a.replay"),
        (["play", "--opponent", "nobody"], "unknown bot 'nobody'"),
        (["replay", "/no/such.replay"], "/no/such.replay: No such file"),
        (["check", "/no/such/folder"], "/no/such/folder: No such file"),
        (["bench", "--only", "meele"], "unknown group 'meele'"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(arguments, cause):
    assert cause in ballorcs_json(*arguments, code=2)["errors"][0]


def test_with_no_display_play_says_so_and_robots_play_in_godot():
    tribes = ("--tribe", "rootkin", "--opponent-tribe", "glintkin")
    done = ballorcs_command("play", "--seed", 5, *tribes, DISPLAY=None, WAYLAND_DISPLAY=None)
    match = ballorcs.Match(bots=("greedy", "greedy"), tribes=tribes[1::2], seed=5)
    match.run()
    assert done.returncode == 0
    assert "no display" in done.stderr
    assert match.hash in done.stdout
