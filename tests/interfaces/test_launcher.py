"""./run, and the pins that it reads. ci/install.py tries real installations."""

import hashlib
import re
import runpy
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest

from ballorcs import locations


def test_a_missing_compiler_is_named_before_anything_is_made(tmp_path):
    shutil.copytree(locations.ROOT / "build", tmp_path / "build")
    for name in ("run", "versions.lock"):
        shutil.copy(locations.ROOT / name, tmp_path)
    command = [sys.executable, tmp_path / "run", "play"]
    done = subprocess.run(command, env={"PATH": ""}, capture_output=True, text=True)
    assert done.returncode == 1
    assert "No C++ compiler" in done.stderr
    assert "apt install g++" in done.stderr
    assert {path.name for path in tmp_path.iterdir()} == {"run", "build", "versions.lock"}


def test_every_dependency_is_pinned_once_in_versions_lock():
    project = tomllib.loads((locations.ROOT / "pyproject.toml").read_text())
    lists = [
        project["build-system"]["requires"],
        project["project"]["dependencies"],
        *project["project"]["optional-dependencies"].values(),
    ]
    wanted = [line.split(";")[0] for lines in lists for line in lines if "torch==" not in line]
    pinned = [name for group in locations.pins()["packages"].values() for name in group]
    assert len(pinned) == len(set(pinned))
    assert set(wanted) <= set(pinned)
    assert not any(re.search("[=<>]", name) for name in wanted)


def test_every_pin_has_its_checksums():
    pins, sums = locations.pins(), locations.pins("checksums.lock")
    wanted = {
        f"{name}=={pin}" for group in pins["packages"].values() for name, pin in group.items()
    }
    assert {pin for pin, files in sums["pypi"].items() if files} == wanted
    for name, version in pins["conda"].items():
        assert any(build.startswith(f"{name}=={version}=") for build in sums["conda"][name])


def test_a_package_is_installed_only_if_its_checksum_is_the_recorded_one(tmp_path, monkeypatch):
    wheel = tmp_path / "tusk-1.0-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as contents:
        contents.writestr("tusk.py", "")
        contents.writestr(
            "tusk-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: tusk\nVersion: 1.0"
        )
        contents.writestr("tusk-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        contents.writestr("tusk-1.0.dist-info/RECORD", "")
    for name, value in {"NO_INDEX": 1, "FIND_LINKS": tmp_path, "TARGET": tmp_path / "site"}.items():
        monkeypatch.setenv(f"PIP_{name}", str(value))
    install = runpy.run_path(str(locations.ROOT / "run"))["install_pinned"]
    install.__globals__.update(ROOT=tmp_path, VENV=tmp_path, PYTHON=Path(sys.executable))
    (tmp_path / "versions.lock").write_text('packages.base.tusk = "1.0"')
    (tmp_path / "checksums.lock").write_text(f'pypi."tusk==1.0" = ["{"0" * 64}"]')
    with pytest.raises(SystemExit, match="could not be installed"):
        install(["tusk"])
    assert not (tmp_path / "site" / "tusk.py").exists()
    right = hashlib.sha256(wheel.read_bytes()).hexdigest()
    (tmp_path / "checksums.lock").write_text(f'pypi."tusk==1.0" = ["{right}"]')
    install(["tusk"])
    assert (tmp_path / "site" / "tusk.py").exists()
