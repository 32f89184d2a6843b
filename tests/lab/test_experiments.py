"""duel, compare and the report."""

import re

import pytest

import ballorcs
from ballorcs import locations
from ballorcs_tools.lab.compare import compare
from ballorcs_tools.lab.duel import Arena, parse_army
from ballorcs_tools.lab.workers import hire
from support.command_line import ballorcs_command, ballorcs_json
from support.lab import MAP, brief, plan
from support.positions import shipped


def test_a_duel_reports_both_armies():
    found = ballorcs_json("duel", "Slinger:20", "bulwark:5, bulwark:5", "--seeds", 10)
    roles = shipped("roles")
    assert found["costs"] == [20 * roles["slinger"]["cost"], 10 * roles["bulwark"]["cost"]]
    assert found["wins"] == [10, 0] and found["left"][0] > found["left"][1] == 0


def test_equal_armies_win_alike_and_unarmed_ones_draw():
    arena = Arena(ballorcs.read_files())
    even = arena.duel(({"skirmisher": 12}, {"skirmisher": 12}), range(100))
    assert min(even.wins) > 30 and max(even.left) < 0.3
    assert arena.duel(({"carrier": 1}, {"runner": 1}), range(2)).wins == (0, 0)
    assert arena.duel(({"sapling": 30}, {"slinger": 1}), range(2)).wins == (2, 0)


def test_the_table_finds_the_counters_and_fails_on_a_role_that_has_none(data):
    beaten_by = ballorcs_json("duel", "--seeds", 20)["beaten_by"]
    assert beaten_by["skirmisher"] == ["bulwark"] and "slinger" in beaten_by["bulwark"]
    assert "skirmisher" in beaten_by["slinger"]
    data.set("roles.json", "slinger.attack", 100)
    assert (
        ballorcs_json("duel", "--seeds", 20, "--data", data.path, code=1)["beaten_by"]["slinger"]
        == []
    )


@pytest.mark.parametrize("army", ["slinger", "slinger:0", "slinger:-1", ":3", "slinger:10001", ""])
def test_a_malformed_army_is_refused(army):
    with pytest.raises(ballorcs.Error, match=r"ROLE:COUNT|limit"):
        parse_army(army)


def test_compare_finds_the_real_differences_and_no_others(data):
    old = plan("2", 80, data=brief(data, 1600))
    new = plan("2", 80, data=data.set("tribes.json", "amberkin.unit.attack", 200))
    with hire(2) as workers:
        changes, unmatched = compare(old, new, workers)
    assert len(changes) == 10 and not unmatched
    for change in changes:
        assert change.real == ("amberkin" in change.old.name)
        if not change.real:
            assert (change.rose, change.fell, change.old) == (0, 0, change.new)
        else:
            assert (change.rose > change.fell) == change.old.name.startswith("amberkin")


def test_compare_calls_a_change_of_luck_chance(data):
    old = plan("1,2", 30, data=brief(data))
    new = plan("1,2", 30, data=data.set(f"maps/{MAP}.json", "hollow.first_event", 300))
    with hire(2) as workers:
        changes, _ = compare(old, new, workers)
    assert sum(change.rose + change.fell for change in changes) > 30
    assert not any(change.real for change in changes)


def test_compare_names_what_only_one_folder_has(data):
    data.set("tribes.json", "glintkin", ...)
    found = ballorcs_json("compare", locations.DATA, data.path, "--gates", 2, "--seeds", 2)
    assert len(found["readings"]) == 6 and len(found["not_compared"]) == 4


def test_the_report_stands_alone_and_keeps_a_designers_text_as_text(data, tmp_path):
    nasty = "<script>alert(1)</script>"
    brief(data, 1600).set(f"maps/{MAP}.json", "title", nasty).set(
        "tribes.json", "rootkin.title", nasty
    )
    report = tmp_path / "report.html"
    done = ballorcs_command(
        "balance",
        "--seeds",
        4,
        "--data",
        data.path,
        "--report",
        report,
        "--rows",
        tmp_path / "rows.csv",
    )
    assert done.returncode == 1, done.stderr
    page = report.read_text()
    assert "<script" not in page and "&lt;script&gt;" in page
    assert {link[:5] for link in re.findall('(?:src|href)="([^"]*)', page)} == {"data:", "#chec"}
    assert page.count("<img") == 5 and page.count("Wins without it</th>") == 2
    assert all(f"Gate {gate}: undecided" in page for gate in range(1, 7))
