import json

import pytest

import ballorcs
from ballorcs import locations
from ballorcs_tools.lab import data_text
from ballorcs_tools.lab.subject import Subject
from ballorcs_tools.lab.tuning import free
from ballorcs_tools.lab.tuning.tune import best_mix
from ballorcs_tools.lab.workers import hire
from support.command_line import ballorcs_json
from support.lab import MAP, brief


def test_tune_mends_the_number_that_is_wrong_and_leaves_the_rest(data):
    # Two tribes that differ only in what a bulwark costs, in matches that army value soon decides.
    twins = {
        name: {"shifts": {"bulwark": {"cost": cost}}}
        for name, cost in (("dear", 0), ("cheap", -15))
    }
    (data.path / "tribes.json").write_text("// Twins\r\n" + json.dumps(twins))
    brief(data, 600).set(f"maps/{MAP}.json", "starting_units.bulwark", 4).set(
        "robots.json", "greedy.first_attack", 600
    )
    (data.path / "tuning.toml").write_text(
        "tribes.cheap.shifts.bulwark.cost = [-15, 15]\nroles.hollowling.hp = [40, 120]"
    )
    out = data.path.parent / "out"
    options = (
        "--data",
        data.path,
        "--gates",
        2,
        "--matches",
        6000,
        "--mix-matches",
        0,
        "--out",
        out,
    )
    found = ballorcs_json("tune", *options)
    (change,) = found["changes"]
    assert change["number"] == "tribes.cheap.shifts.bulwark.cost" and abs(change["new"]) <= 4
    assert found["confirmed"][MAP][0]["readings"][0]["sample"] == 2048
    old, new = ballorcs.read_files(data), ballorcs.read_files(out)
    assert new == old | {"tribes.json": old["tribes.json"].replace(b"-15", b"%d" % change["new"])}
    assert [line[0] for line in (out / "tuning.diff").read_text().splitlines()] == list("-+@ -+")
    assert "nothing is overwritten" in ballorcs_json("tune", *options, code=2)["errors"][0]


def test_the_hunt_finds_an_overpowered_role(data):
    brief(data, 1600).set("roles.json", "bulwark.attack", 80)
    data.set("robots.json", "greedy.mix.bulwark", 2)
    with hire(2) as workers:
        mix = best_mix(Subject.load(MAP, data), "greedy", workers, 1600, 100, 0)
    assert mix.best["bulwark"] > 10 * mix.standard["bulwark"]
    assert mix.reading.interval[0] > 0.5


def test_the_shipped_free_numbers_fit_the_shipped_data():
    assert len(free.read(locations.DATA / free.FILE_NAME, ballorcs.read_files())) > 10


def test_free_numbers_may_be_saved_in_any_usual_way(tmp_path):
    clean, untidy = tmp_path / "clean.toml", tmp_path / "untidy.toml"
    clean.write_text(f"roles.slinger.hp = [1, 900]\nmaps.{MAP}.nodes.8.slots = [1, 7]")
    untidy.write_text("\ufeff" + clean.read_text().upper().replace("\n", " \r\n"), newline="")
    assert free.read(clean, ballorcs.read_files()) == free.read(untidy, ballorcs.read_files())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "must mark 1 to 256"),
        ("roles.slinger.hp = ", "at end of document"),
        ("roles.slingr.hp = [1, 900]", "did you mean roles.slinger.hp"),
        ("roles.slinger.hp = [900, 1]", "roles.slinger.hp: must be two whole numbers"),
        ("roles.slinger.hp = [1.5, 900]", "must be two whole numbers"),
        ("roles.slinger.hp = [1, 2]", "which is outside"),
        ("roles.slinger.hp = [1, 900]\nRoles.slinger.hp = [1, 900]", "marked twice"),
        ("tribes.rootkin.shifts.orcling.hp = [0, 16]", "refuses 16: .*-15 to 15"),
        ("a = " + "[" * 5000, "nested too deeply"),
    ],
)
def test_a_mistake_in_the_free_numbers_is_named(tmp_path, text, message):
    (path := tmp_path / "tuning.toml").write_text(text)
    with pytest.raises(ballorcs.Error, match=f"tuning.toml: .*{message}"):
        free.read(path, ballorcs.read_files())


def test_an_edit_keeps_comments_strings_and_layout():
    text = '\ufeff{ /* 1 */ " Hp ": 10, // "2\r\n "é": "3 \\" // 4", "at": [5,-6] }'.encode()
    edited = data_text.with_numbers(text, {("hp",): 1234, ("at", "1"): 0})
    assert edited == text.replace(b"10", b"1234").replace(b"-6", b"0")
