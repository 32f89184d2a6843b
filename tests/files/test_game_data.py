import codecs
import json
import re

import numpy as np
import pytest

import ballorcs
from ballorcs import Error, Match, check
from support.command_line import ballorcs_json
from support.positions import SECOND, ground, held, sandbox, shipped

MAP = "maps/hollow_mirror_25.json"


def outcome(data):
    match = Match(
        "hollow_mirror_25", data=data, tribes=("rootkin", "glintkin"), bots=("hard", "greedy")
    )
    match.step(1500)
    return match.hash


def test_the_shipped_data_is_sound_and_has_the_promised_maps():
    assert ballorcs_json("check") == {"errors": []}
    maps = {name: Match(name) for name in ballorcs.maps()}
    assert len(maps) >= 6
    assert all(match.map.mirrored for match in maps.values())
    ranked, hollow = maps["ranked_mirror_25"], maps["hollow_mirror_25"]
    assert (2 * ranked.map.radius + 1, ranked.map.has_hollow, hollow.map.has_hollow) == (
        25,
        False,
        True,
    )
    assert np.array_equal(ranked.hexes.biome, hollow.hexes.biome)
    assert ranked.nodes == hollow.nodes
    assert len(maps["four_winds"].map.camps) == 4


@pytest.mark.parametrize(
    ("file", "place", "value", "error"),
    [
        (
            "roles.json",
            "slinger.hp",
            "sixty",
            "slinger.hp: must be a whole number from 1 to 1000000, not the text 'sixty'",
        ),
        (
            "roles.json",
            "slinger.hp",
            60.5,
            "slinger.hp: must be a whole number from 1 to 1000000, not 60.5",
        ),
        ("roles.json", "slinger.hp", 2**64 - 1, "slinger.hp: must be a whole number"),
        ("roles.json", "slinger.hp", ..., "slinger: the key 'hp' is missing"),
        (
            "roles.json",
            "slinger.sihgt",
            5,
            "slinger.sihgt: unknown key 'sihgt'; did you mean 'sight'?",
        ),
        ("roles.json", "slinger.range", 7, "slinger: its range is longer than its sight"),
        (
            "roles.json",
            "slinger.against",
            {"bullwark": 2},
            "slinger.against.bullwark: unknown role 'bullwark'; did you mean 'bulwark'?",
        ),
        (
            "roles.json",
            "slinger.abilities",
            ["voley"],
            "slinger.abilities[0]: unknown ability 'voley'; did you mean 'volley'?",
        ),
        (
            "roles.json",
            "slinger.abilities",
            ["volley", "mend", "brace", "evade"],
            "slinger.abilities[3]: a role may have at most 5",
        ),
        (
            "abilities.json",
            "volley.mechanic",
            "voley",
            "volley.mechanic: unknown mechanic 'voley'; did you mean 'volley'?",
        ),
        ("abilities.json", "volley.duration", 5, "volley.duration: unknown key 'duration'"),
        (
            "abilities.json",
            "brace.duration",
            9999,
            "brace: its duration is longer than its cooldown",
        ),
        ("biomes.json", "sand.symbol", ".", "sand.symbol: is already used by grass"),
        (
            "biomes.json",
            "sand.passage",
            "lnd",
            "sand.passage: unknown passage 'lnd'; did you mean 'land'?",
        ),
        (
            "tribes.json",
            "rootkin.shifts.orcling.hp",
            16,
            "rootkin.shifts.orcling.hp: must be a whole number from -15 to 15, not 16",
        ),
        (
            "tribes.json",
            "rootkin.shifts.orcling.cost",
            -16,
            "rootkin.shifts.orcling.cost: must be a whole number from -15 to 15",
        ),
        (
            "tribes.json",
            "rootkin.shifts.orcling.attack",
            5,
            "rootkin.shifts.orcling.attack: may only be shifted for a fighter",
        ),
        (
            "tribes.json",
            "rootkin.shifts.orcling.cooldown",
            5,
            "rootkin.shifts.orcling.cooldown: may only be shifted for a fighter",
        ),
        (
            "tribes.json",
            "rootkin.shifts.orcling.speed",
            5,
            "rootkin.shifts.orcling.speed: unknown key 'speed'",
        ),
        (
            "tribes.json",
            "rootkin.shifts.prismling",
            {"hp": 5},
            "rootkin.shifts.prismling: only a shared role may be shifted",
        ),
        (
            "tribes.json",
            "rootkin.spell",
            "overgrowth",
            "rootkin.spell: unknown ability 'overgrowth'; did you mean 'overgrow'?",
        ),
        (
            "tribes.json",
            "rootkin.unit.name",
            "slinger",
            "rootkin.unit.name: there is already a role called 'slinger'",
        ),
        (
            "tribes.json",
            "rootkin.unit.sprout.role",
            "slinger",
            "rootkin.unit: sprout.role must be summoned",
        ),
        ("tribes.json", "hollow", {}, "hollow: this name is reserved"),
        (
            "rules.json",
            "hollow.role",
            "holowling",
            "hollow.role: unknown role 'holowling'; did you mean 'hollowling'?",
        ),
        (
            "robots.json",
            "greedy.mix.slingr",
            5,
            "greedy.mix.slingr: unknown role 'slingr'; did you mean 'slinger'?",
        ),
        (MAP, "terrain.12", ". . .", "terrain[12]: has 3 hexes, but row r = 0 needs 25"),
        (MAP, "terrain.0", "?" * 13, "terrain[0]: no biome has the symbol '?', at hex [0, -12]"),
        (
            MAP,
            "terrain.0",
            "." * 13,
            "ranked: the map must be the same after (q, r) -> (-q, -r), but the terrain differs at",
        ),
        (
            MAP,
            "nodes.0.slots",
            1,
            "ranked: the map must be the same after (q, r) -> (-q, -r), but the nodes differ at",
        ),
        (
            MAP,
            "camps.1.rally",
            [5, 0],
            "ranked: the map must be the same after (q, r) -> (-q, -r),"
            " but camps[0] and camps[1] differ",
        ),
        (MAP, "nodes.0.at", [30, 0], "nodes[0].at: [30, 0] is off the map, whose radius is 12"),
        (
            MAP,
            "camps.0.spawns.0",
            [-4, 0],
            "camps[0].spawns[0]: [-4, 0] is rock, which is not land",
        ),
        (MAP, "starting_units", {"orcling": 101}, "starting_units: are more than the unit_cap"),
        (
            MAP,
            "starting_units",
            {"hollowling": 1},
            "starting_units: hollowling is not one of the roles that every side can buy",
        ),
        (MAP, "unit_cap", 100_001, "unit_cap: must be a whole number from 1 to 100000"),
        (MAP, "hollow.camp_clearance", 40, "hollow: camp_clearance leaves no land"),
    ],
)
def test_an_error_names_the_file_the_key_and_the_cause(data, file, place, value, error):
    (reported,) = check(data.set(file, place, value))
    assert reported.startswith(f"{file}: {error}")
    with pytest.raises(Error, match=re.escape(reported)):
        Match("hollow_mirror_25", data=data)


@pytest.mark.parametrize(
    ("contents", "error"),
    [
        (b"", "line 1, column 1"),
        (b'{\n  "rootkin": {,}\n}', "line 2, column 15"),
        (b'{"rootkin": {}, "Rootkin ": {}}', "'rootkin': this key is given twice"),
        (b"[]", "must be an object"),
        ("{}".encode("utf-16"), "not UTF-8 text; save it as UTF-8"),
        ('{"a": {"title": "\xe9"}}'.encode("cp1252"), "ill-formed UTF-8"),
        (b"[" * 100_000, "nested more than 16 deep"),
        (json.dumps({f"k{i}": 0 for i in range(50_000)}).encode(), "at most 256 keys"),
        (b" " * (2**21 + 1), "larger than the limit of 2 MiB"),
    ],
    ids=range(9),
)
def test_an_unreadable_tribes_file_is_an_error(data, contents, error):
    (data.path / "tribes.json").write_bytes(contents)
    (reported,) = check(data)
    assert reported.startswith("tribes.json: ")
    assert error in reported


def test_check_lists_every_mistake_and_exits_with_1(data):
    data.set("roles.json", "slinger.hp", 0).set("tribes.json", "rootkin.spell", "x")
    (data.path / "robots.json").rename(data.path / "robot.json")
    errors = ballorcs_json("check", data.path, code=1)["errors"]
    assert [error.split(":")[0] for error in errors] == [
        "robot.json",
        "roles.json",
        "tribes.json",
        "robots.json",
    ]
    assert "did you mean 'robots.json'?" in errors[0]


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: re.sub(r'"(\w+)"', lambda word: f'" {word[1].upper()} "', text).encode(),
        lambda text: f"// A note.\n{text} /* Another. */\n\n".encode(),
        lambda text: text.replace(" . ", "\t.").encode().replace(b"\t.", b"\\t."),
    ],
    ids=["BOM and CRLF", "case and spaces", "comments", "tabs in rows"],
)
def test_files_as_people_save_them_give_the_same_match(data, resave):
    for path in list(data.path.rglob("*.json")):
        path.write_bytes(resave(path.read_text()))
        path.rename(path.with_name(path.name.upper()))
    (data.path / "maps").rename(data.path / "Maps")
    (data.path / "._roles.json").write_bytes(b"\0\5\26\7")
    assert outcome(data) == outcome(None)


def test_a_missing_tribes_file_means_a_world_without_tribes(data):
    (data.path / "tribes.json").unlink()
    match = Match(data=data, bots=("hard", "greedy"))
    assert (check(data), match.tribes, "grovemother" in match.roles) == ([], {}, False)
    assert match.run().outcome == "elimination"
    with pytest.raises(Error, match="unknown tribe 'rootkin'; there are none"):
        Match(data=data, tribes=("rootkin", None))


def test_deleting_a_tribes_special_rule_removes_it(data):
    data.set("tribes.json", "rootkin.unit.sprout", ...).set("tribes.json", "rootkin.spell", ...)
    data.set("tribes.json", "cinderkin.unit.blast_radius", ...)
    data.set("tribes.json", "rootkin.unit.hp", 10_000)
    match = sandbox(data=data)
    mother, bomb = held(match, 0, "grovemother", (0, 0)), held(match, 1, "cinderling", (1, 0))
    match.step(30 * SECOND)
    assert match.units.id.tolist() == [mother, bomb]
    assert match.may_cast(0, mother, "overgrow", (0, 0)) == ["lacks_ability"]


@pytest.mark.engine
def test_a_new_tribe_is_one_entry_and_robots_and_both_hosts_play_it(data):
    data.set(
        "abilities.json",
        "hail",
        {"mechanic": "volley", "cooldown": 100, "range": 4, "radius": 1, "damage": 20},
    )
    unit = {"name": "yeti", "cost": 40, "hp": 200, "speed": 130, "attack": 9}
    data.set(
        "tribes.json",
        "frostkin",
        {"shifts": {"slinger": {"hp": 15}}, "unit": unit, "spell": "hail"},
    )
    match = Match(data=data, tribes=("frostkin", None), bots=("greedy", "greedy"))
    match.run()
    assert match.sides[0].bought["yeti"] > 0 < match.sides[0].casts["hail"]
    assert (
        ballorcs_json(
            "match", "--data", data.path, "--tribes", "frostkin,none", "--host", "godot", "--fps", 5
        )["hash"]
        == match.hash
    )


def test_an_edit_shows_in_the_next_match(data):
    assert Match(data=data).stats(0)["slinger"].hp == shipped("roles")["slinger"]["hp"]
    assert Match(data=data.set("roles.json", "slinger.hp", 61)).stats(0)["slinger"].hp == 61


def test_the_largest_map_loads_as_rows():
    match = sandbox(ground(255, rock=[(0, 0)]))
    assert (len(match.hexes.q), (~match.hexes.passable).sum()) == (3 * 255 * 256 + 1, 1)


def test_whole_numbers_may_have_a_point_and_a_title_is_measured_in_characters(data):
    data.set("roles.json", "slinger.hp", 61.0).set("roles.json", "slinger.title", "投" * 40)
    slinger = ballorcs.Match(data=data).stats(0)["slinger"]
    assert (slinger.hp, slinger.title) == (61, "投" * 40)
    data.set("roles.json", "slinger.title", "投" * 41)
    assert ballorcs.check(data) == ["roles.json: slinger.title: is longer than 40 characters"]
