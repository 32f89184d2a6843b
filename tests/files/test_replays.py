import pytest

import ballorcs
from ballorcs import Desync, Match, Replay
from support.archives import Archive
from support.command_line import ballorcs_json
from support.positions import TRIBES, sandbox, shipped


@pytest.fixture(scope="module")
def recorded():
    """A finished match, and its hash on every tick."""
    match = Match(
        "hollow_mirror_25",
        tribes=("amberkin", "brinekin"),
        bots=("hard", "greedy"),
        seed=9,
        command_delay=2,
        record=True,
    )
    hashes = [match.hash]
    while match.result is None:
        match.step()
        hashes.append(match.hash)
    return match, hashes


def under_other_rules(contents):
    """Like an older game's: another rules version, and numbers that now play differently."""
    archive = Archive(contents)
    archive.rules -= 1
    attack = shipped("roles")["skirmisher"]["attack"]
    archive.entries["data/roles.json"] = archive.entries["data/roles.json"].replace(
        b'"attack": %d,' % attack, b'"attack": 90,'
    )
    return archive


def test_a_replay_reproduces_every_tick_and_runs_no_robot(recorded):
    match, hashes = recorded
    archive = Archive(match.replay())
    archive.entries["data/robots.json"] = (
        archive.entries["data/robots.json"]
        .replace(b'"gatherers": ', b'"gatherers": 1, "attack_value": 0 /*')
        .replace(b'"retreat_below"', b'*/, "economy_share": 1, "retreat_below"')
    )
    replay = Replay(archive.sealed())
    for expected in hashes:
        assert replay.hash == expected
        replay.step()
    assert (replay.result, replay.approximate) == (match.result, False)


def test_seeking_reaches_the_same_hash_in_either_direction(recorded):
    match, hashes = recorded
    replay = Replay(match.replay())
    for tick in [1500, 3, 480, 479, 481, match.tick, 0, 961, match.tick - 1]:
        replay.seek(tick)
        assert (replay.tick, replay.hash) == (tick, hashes[tick])
    assert replay.run() == match.result


@pytest.mark.engine
def test_a_differing_hash_is_an_error_that_names_the_tick(recorded, tmp_path):
    match, _ = recorded
    commands = Replay(match.replay()).commands
    row, purchase = next(
        (row, c) for row, c in enumerate(commands) if c.kind == "buy" and c.tick > 500
    )
    (tmp_path / "edited.replay").write_bytes(
        Archive(match.replay()).put("commands.what", row, -1).sealed()
    )
    cause = f"parts from its recording at tick {purchase.tick + 1}:"
    with pytest.raises(Desync, match=cause):
        Replay.load(tmp_path / "edited.replay").run()
    for host in ("python", "godot"):
        (error,) = ballorcs_json("replay", tmp_path / "edited.replay", "--host", host, code=1)[
            "errors"
        ]
        assert f"edited.replay: the replay {cause}" in error


@pytest.mark.engine
def test_under_later_rules_it_plays_approximately_to_its_recorded_result(recorded, tmp_path):
    match, hashes = recorded
    contents = under_other_rules(match.replay()).sealed()
    replay = Replay(contents)
    agrees = {}
    while replay.tick < replay.last_tick:
        replay.step()
        agrees[replay.tick] = replay.hash == hashes[replay.tick]
    assert replay.approximate
    assert not all(agrees.values())
    assert all(agrees[tick] for tick in range(480, match.tick, 480))
    assert (replay.result, replay.hash) == (match.result, match.hash)
    (tmp_path / "old.replay").write_bytes(contents)
    for host in ("python", "godot"):
        printed = ballorcs_json("replay", tmp_path / "old.replay", "--host", host, "--fps", 5)
        assert (printed["approximate"], printed["hash"]) == (True, match.hash)


def test_a_sandbox_and_an_unfinished_or_restored_match_replay_too():
    match = sandbox(record=True)
    for steps in (0, 7, 600):
        match.step(steps)
        match.attack_move(0, match.place(0, "slinger", (-3, 0), 5), (5, 0))
        match.remove(match.place(ballorcs.HOLLOW, "hollowling", (3, 0), 3)[0])
        replay = Replay(match.replay())
        assert (replay.run(), replay.hash) == (None, match.hash)
    twin = Match.restore(match.snapshot(), record=True)
    twin.step(50)
    replay = Replay(twin.replay())
    assert (replay.tick, replay.run(), replay.hash) == (607, None, twin.hash)


@pytest.mark.engine
@pytest.mark.parametrize("recorder", ["python", "godot"])
@pytest.mark.parametrize("map", ballorcs.maps())
def test_a_replay_plays_to_the_bit_in_either_host_whichever_recorded_it(tmp_path, recorder, map):
    sides = len(Match(map).map.camps)
    first = len(map) % 5
    tribes = ",".join((TRIBES * 2)[first : first + sides])
    file = tmp_path / "match.replay"
    played = ballorcs_json(
        "match",
        "--map",
        map,
        "--tribes",
        tribes,
        "--host",
        recorder,
        "--fps",
        2,
        "--save-replay",
        file,
    )
    for host in ("python", "godot"):
        assert ballorcs_json("replay", file, "--host", host, "--fps", 3) == played | {
            "approximate": False
        }
