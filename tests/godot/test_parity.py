from dataclasses import replace

from ballorcs_tools import parity
from ballorcs_tools.parity import cases, script
from support.command_line import ballorcs_command, ballorcs_json


def test_godot_agrees_on_every_kind_of_command_accepted_and_not():
    kinds = ballorcs_json("parity", "--cases", 1500, "--accepted", 10)["kinds"]
    assert len(kinds) == 13 + 16
    assert all(each["mismatches"] == 0 and each["accepted"] >= 10 for each in kinds.values())
    assert sum(each["cases"] - each["accepted"] for each in kinds.values()) > 300


def test_a_rare_kind_runs_on_purpose():
    kinds = ballorcs_json("parity", "--kind", "Wave-leap", "--cases", 100)["kinds"]
    assert (list(kinds), kinds["wave_leap"]["cases"]) == (["wave_leap"], 100)
    assert ballorcs_command("parity", "--kind", "jump").returncode == 2


def test_a_target_that_does_otherwise_is_caught_and_the_field_named(monkeypatch):
    askew = lambda command: cases.written(
        replace(command, hex=(command.hex[0] + 1, command.hex[1]))
    )
    monkeypatch.setattr(script, "written", askew)
    report = parity.compare("godot", ["rally", "resign"], 64)
    assert (report.kinds["rally"].mismatches > 20, report.kinds["resign"].mismatches) == (True, 0)
    assert "sides.rally" in report.explanations[0]
