import os
import random
import re

import pytest

from ballorcs import Error, Match, Replay
from support.archives import Archive
from support.positions import step_until


@pytest.fixture(scope="module")
def battle():
    match = Match(
        "hollow_mirror_25",
        tribes=("rootkin", "cinderkin"),
        bots=("hard", "greedy"),
        seed=4,
        command_delay=3,
        record=True,
    )
    step_until(
        match,
        lambda: match.patches and match.tick > 1000 and match.tick % 16 == 2,
        match.map.tick_limit,
    )
    return match


def test_a_save_carries_its_game_data(data, tmp_path):
    data.set("roles.json", "skirmisher.hp", 777)
    match = Match(data=data, bots=("greedy", "greedy"))
    match.step(100)
    match.save(tmp_path / "a.save")
    data.set("roles.json", "skirmisher", ...)
    loaded = Match.load(tmp_path / "a.save")
    assert loaded.stats(0)["skirmisher"].hp == 777
    assert (loaded.run(), loaded.hash) == (match.run(), match.hash)


def test_robots_memory_and_pending_commands_are_saved_but_not_hashed():
    match = Match(command_delay=5)
    before = match.hash
    match.buy(0, "orcling")
    assert match.hash == before == Match(command_delay=5, bots=("hard", "easy")).hash
    twin = Match.restore(match.snapshot())
    twin.step(6)
    assert twin.sides[0].bought == {"orcling": 1}


def test_the_hash_covers_every_field_of_the_world(battle):
    original = battle.snapshot()
    changed = set()
    for name, values in battle.state().items():
        for row, step in [(row, step) for row in range(len(values))[:40] for step in (1, -1)]:
            try:
                twin = Match.restore(
                    Archive(original).put(name, row, int(values[row]) + step).sealed()
                )
            except Error:
                continue
            assert twin.hash != battle.hash, name
            assert battle.difference(twin).field == name
            changed.add(name)
            break
    assert len(changed) > 70


def spoilt(contents):
    newer = Archive(contents)
    newer.format += 1
    flipped = bytearray(contents)
    flipped[len(flipped) // 2] ^= 1
    return [
        (b"", "is empty"),
        (contents[:5], "truncated in its header"),
        (contents[:-1], f"truncated: it has {len(contents) - 1} of {len(contents)} bytes"),
        (contents + b"\n", "damaged or altered"),
        (bytes(flipped), "damaged or altered"),
        (b"\x89PNG\r\n\x1a\n" + contents, "not a BallOrcs Battle"),
        (newer.sealed(), "has format version 2, and this game reads up to 1"),
    ]


@pytest.mark.parametrize("kind", ["save", "replay"])
def test_a_truncated_altered_or_foreign_file_is_refused_with_its_cause_and_kept(
    battle, tmp_path, kind
):
    contents, other = (battle.snapshot(), battle.replay())[:: 1 if kind == "save" else -1]
    path = tmp_path / f"game.{kind}"
    for bad, cause in [*spoilt(contents), (other, f"this is a .*, not a {kind}")]:
        path.write_bytes(bad)
        with pytest.raises(Error, match=f"^{re.escape(str(path))}: .*{cause}"):
            (Match if kind == "save" else Replay).load(path)
        assert path.read_bytes() == bad


def test_a_huge_file_or_a_folder_is_refused_unread(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(2**30 + 1)
    for path, cause in [(tmp_path / "huge", "limit of 1 GiB"), (tmp_path, "not a file")]:
        with pytest.raises(Error, match=cause):
            Match.load(path)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda save: save.put("units.role", 0, 99), "units.role holds an impossible value"),
        (lambda save: save.put("units.cell", 0, 3), "units.cell holds an impossible value"),
        (lambda save: save.put("units.target", 0, 10**6), "units.target holds an impossible value"),
        (lambda save: save.put("units.id", 1, 2**30), "has an impossible id"),
        (lambda save: save.put("setup.orientation", 0, 0), "the set-up is impossible"),
        (lambda save: save.entries.pop("units.hp"), "the field units.hp is missing"),
        (lambda save: save.entries["units.hp"].extend(bytes(4)), "units.hp has the wrong size"),
        (lambda save: save.entries.update({"units.mana": b""}), "'units.mana' is unknown"),
        (
            lambda save: save.entries.update({"data/roles.json": b"{"}),
            "game data is broken: roles.json: line 1",
        ),
    ],
)
def test_a_save_that_was_resealed_after_tampering_is_still_checked(battle, edit, cause):
    save = Archive(battle.snapshot())
    assert save.sealed() == battle.snapshot()
    edit(save)
    with pytest.raises(Error, match=cause):
        Match.restore(save.sealed())


def test_whatever_loads_can_be_played_on(battle):
    chance, original, loaded = random.Random(1), battle.snapshot(), 0
    for _ in range(int(os.environ.get("TAMPERINGS", 400))):
        save = Archive(original)
        for name in chance.sample(
            [name for name, value in save.entries.items() if value and "/" not in name], 2
        ):
            value = chance.choice(
                [0, 1, 2, 4, 7, -1, 127, 1000, 2**15, 10**9, 2**31 - 1, chance.randrange(1400)]
            )
            save.put(name, chance.randrange(len(save.entries[name]) // save.widths[name]), value)
        try:
            match = Match.restore(save.sealed(), events=True)
        except Error:
            continue
        match.step(100)
        assert Match.restore(match.snapshot()).hash == match.hash
        loaded += 1
    assert loaded > 50


def test_writing_is_atomic(battle, tmp_path, monkeypatch):
    path = tmp_path / "game.save"
    path.write_bytes(b"the old save")

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(Error, match=r"game\.save: No space left"):
        battle.save(path)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"the old save")
