import pytest

from support.command_line import ballorcs_json


@pytest.mark.parametrize("seed", range(20))
def test_python_and_godot_reach_the_same_hash_at_5_and_at_60_frames_a_second(seed):
    in_python = ballorcs_json("match", "--seed", seed)
    assert in_python["ticks"] > 1000
    for fps in (5, 60):
        assert ballorcs_json("match", "--seed", seed, "--host", "godot", "--fps", fps) == in_python


def test_godot_gets_large_seeds_and_awkward_paths_whole(data, tmp_path):
    data.set("roles.json", "skirmisher.hp", 333)
    folder = data.path.rename(tmp_path / "my %20 dätä")
    arguments = ["match", "--seed", 2**64 - 1, "--data", folder]
    in_python = ballorcs_json(*arguments)
    assert in_python != ballorcs_json(*arguments[:3])
    assert ballorcs_json(*arguments, "--host", "godot", "--fps", 5) == in_python
