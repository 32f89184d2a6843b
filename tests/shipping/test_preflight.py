"""An export says all that it lacks before it makes anything."""

import ast
import contextlib
import time

import psutil
import pytest

from ballorcs import locations
from ballorcs.engine import EngineError
from ballorcs.engine.steps import run_tool
from shipping import android, engine_source, needs
from shipping.export import export
from support.stand_ins import stand_in


def problems(platform, out):
    with pytest.raises(EngineError) as refusal:
        export(platform, out / "exports")
    assert not (out / "exports").exists()
    return str(refusal.value).splitlines()[1:]


def test_every_missing_tool_is_named_with_how_to_get_it(programs, tmp_path, monkeypatch):
    monkeypatch.setenv("BALLORCS_ENGINE", "official")
    stand_in(tmp_path / "jdk/bin/javac", "echo Picked up _JAVA_OPTIONS: -Xmx2g; echo javac 21.0.4")
    jdk, ndk, sdk, build_tools, platform_tools, key = problems("android", tmp_path)
    assert "jdk is 21.0.4, and must be 17: sudo apt install openjdk-17" in jdk
    assert "is missing" in ndk
    assert "sdkmanager 'ndk;29.0.14206865'" in ndk
    assert "platforms;android-36" in sdk
    assert "build-tools;36.1.0" in build_tools
    assert "platform-tools" in platform_tools
    assert all(name in key for name in android.SIGNING)


@pytest.mark.parametrize(
    ("platform", "program", "says", "problem"),
    [
        ("linux", "c++", "120", "gcc is 120, and must be 12"),
        ("windows", "x86_64-w64-mingw32-g++-posix", "13-posix", "mingw is 13, and must be 12"),
        (
            "web",
            "em++",
            "'emcc (Emscripten gcc/clang-like) 4.0.2 (x)'",
            "is 4.0.2, and must be 4.0.20",
        ),
        (
            "web",
            "em++",
            "no python; exit 3",
            "does not work (em++ failed (exit code 3): no python)",
        ),
    ],
)
def test_another_version_is_fatal(
    programs, tmp_path, monkeypatch, platform, program, says, problem
):
    stand_in(programs / program, f"echo {says}")
    monkeypatch.setenv("BALLORCS_ENGINE", "own")
    monkeypatch.setenv("GODOT", str(stand_in(programs / "godot", "echo 4.7.stable.official")))
    engine, compiler = problems(platform, tmp_path)
    assert "godot is 4.7, and must be 4.6.3: set BALLORCS_ENGINE=official" in engine
    assert problem in compiler


def test_debians_templates_must_be_built_and_be_the_engines(programs, tmp_path, monkeypatch):
    monkeypatch.setenv("BALLORCS_ENGINE", "debian")
    monkeypatch.setenv("BALLORCS_CACHE", str(tmp_path))
    assert "is missing: ./run python ci/templates.py web" in problems("web", tmp_path)[0]
    assert "Debian has none" in problems("android", tmp_path)[0]
    engine_source.template("web").parent.mkdir()
    engine_source.template("web").with_name("version").write_text("4.6.3")
    monkeypatch.setattr(
        needs, "find_engine", lambda: stand_in(programs / "godot", "echo 4.7.1.stable")
    )
    assert "the web template is 4.6.3, and must be 4.7.1" in problems("web", tmp_path)[0]


def test_a_tool_that_hangs_is_ended_with_its_children(tmp_path):
    with pytest.raises(EngineError, match="sh did not finish in 1 seconds"):
        run_tool("sh", "-c", "sleep 600 & echo $! > child; wait", seconds=1, folder=tmp_path)
    child = int((tmp_path / "child").read_text())
    with contextlib.suppress(psutil.NoSuchProcess):
        while psutil.Process(child).status() != psutil.STATUS_ZOMBIE:
            assert psutil.Process(child).create_time() > time.time() - 30


def test_every_subprocess_that_is_waited_for_has_a_time_limit():
    folders = ("build", "ci", "python_bindings", "tools")
    files = [
        locations.ROOT / "run",
        *(f for name in folders for f in (locations.ROOT / name).rglob("*.py")),
    ]
    unlimited = [
        file.name
        for file in files
        for call in ast.walk(ast.parse(file.read_text()))
        if isinstance(call, ast.Call)
        and ast.unparse(call.func)
        in ("subprocess.run", "subprocess.call", "subprocess.check_output")
        and "timeout" not in [keyword.arg for keyword in call.keywords]
    ]
    # These two run what the user asked for, such as the game, for as long as it is wanted.
    assert unlimited == ["run", "playing.py"]
