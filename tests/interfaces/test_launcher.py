"""./run, and the pins that it reads. ci/install.py tries real installations."""

import re
import shutil
import subprocess
import sys
import tomllib

from ballorcs import locations


def test_a_missing_compiler_is_named_before_anything_is_made(tmp_path):
    shutil.copy(locations.ROOT / "run", tmp_path)
    command = [sys.executable, tmp_path / "run", "play"]
    done = subprocess.run(command, env={"PATH": ""}, capture_output=True, text=True)
    assert done.returncode == 1
    assert "No C++ compiler" in done.stderr
    assert "apt install g++" in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["run"]


def test_every_dependency_is_pinned_once_in_versions_lock():
    project = tomllib.loads((locations.ROOT / "pyproject.toml").read_text())
    lists = [
        project["build-system"]["requires"],
        project["project"]["dependencies"],
        *project["project"]["optional-dependencies"].values(),
    ]
    wanted = [line.split(";")[0] for lines in lists for line in lines]
    pinned = [name for group in locations.pins()["packages"].values() for name in group]
    assert len(pinned) == len(set(pinned))
    assert set(wanted) <= set(pinned)
    assert not any(re.search("[=<>]", name) for name in wanted)
