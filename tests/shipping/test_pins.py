"""A pin that disagrees, one that is behind, and one that could not be looked up."""

import json
import subprocess
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from importlib.metadata import version

import pytest
import yaml
from typer.testing import CliRunner

from ballorcs import locations
from ballorcs_tools.cli import app
from support.stand_ins import stand_in


@pytest.fixture
def pins(programs, tmp_path, monkeypatch):
    """A lock whose makers are a repository in a folder and an index on loopback."""
    lock = locations.pins()
    lock["packages"] = {"base": {name: version(name) for name in ("numpy", "rich", "scipy")}}
    monkeypatch.setattr(locations, "pins", lambda: lock)
    git = partial(subprocess.run, cwd=tmp_path, check=True, capture_output=True)
    git(["git", "init"])
    git(["git", "-c", "user.name=t", "-c", "user.email=t", "commit", "--allow-empty", "-mt"])
    for tag in ("4.6.3-stable", "4.10-stable", "5.0-beta1", "releases/gcc-12.5.0"):
        git(["git", "tag", tag])
    for source in lock["upstream"].values():
        source[0] = str(tmp_path)
    for name, releases in {"numpy": ["99.0", "100.0rc1"], "rich": [version("rich"), "0.9"]}.items():
        (tmp_path / name).mkdir()
        for release in releases:
            (tmp_path / name / f"{name}-{release}.tar.gz").touch()
    stand_in(programs / "c++", "echo 12.2.0")
    monkeypatch.setenv("BALLORCS_ENGINE", "official")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{server.server_port}/")
        yield lock
        server.shutdown()


def checked(*options):
    done = CliRunner().invoke(app, ["pins", "--json", *options])
    return done.exit_code, {pin["name"]: pin for pin in json.loads(done.stdout)["pins"]}


def test_a_newer_version_and_a_failed_look_are_told_apart_and_neither_is_fatal(pins, tmp_path):
    pins["upstream"]["jdk"][0] = str(tmp_path / "gone")
    listed = """
      ndk;30.0.1 | 30.0.1 rc1 | NDK
      ndk;29.0.14206865 | 29.0.14206865 | NDK
      platforms;android-37 | 1 | Platform"""
    stand_in(tmp_path / "sdk/cmdline-tools/latest/bin/sdkmanager", f"echo '{listed}'")
    code, found = checked("linux", "android")
    assert code == 0
    assert {name: pin["upstream"] for name, pin in found.items()} == {
        **dict.fromkeys(["godot", "numpy", "sdk"], "newer"),
        **dict.fromkeys(["gcc", "rich", "ndk"], "current"),
        **dict.fromkeys(["scipy", "jdk", "build-tools"], "could_not_look"),
    }
    assert [found[name]["detail"] for name in ("godot", "numpy", "sdk")] == ["4.10", "99.0", "37"]
    said = CliRunner().invoke(app, ["pins", "linux"]).stdout
    assert "A newer version exists:\n  godot 4.10" in said
    assert "Could not look:\n  scipy" in said


def test_a_pin_that_disagrees_is_fatal_even_offline(pins, programs):
    stand_in(programs / "c++", "echo 14")
    pins["packages"]["base"]["rich"] = "1.0"
    code, found = checked("linux", "--offline")
    assert code == 1
    assert [name for name, pin in found.items() if pin["disagrees"]] == ["gcc", "rich"]
    assert {pin["upstream"] for pin in found.values()} == {"not_asked"}


def test_the_workflow_installs_the_pinned_tools_and_waits_for_the_preflight():
    jobs = yaml.safe_load((locations.ROOT / ".github/workflows/ci.yml").read_text())["jobs"]
    given = {
        key: value
        for step in jobs["exports"]["steps"]
        for key, value in step.get("with", {}).items()
    }
    assert given["version"] == locations.pins()["compilers"]["emscripten"]
    assert given["java-version"] == locations.pins()["android"]["jdk"]
    assert all("preflight" in job["needs"] for name, job in jobs.items() if name != "preflight")
    assert {*jobs["release"]["needs"], "release"} == set(jobs)
