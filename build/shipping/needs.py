"""What each export needs of the machine, and the preflight that asks for it all at once."""

import os
import re
import shlex
import shutil
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ballorcs import locations
from ballorcs.engine import EngineError, find_engine, official
from ballorcs.engine.source import chosen_source, version_of
from ballorcs.engine.steps import run_tool
from shipping import android, conda, engine_source, templates
from targets import PORTS

ASK_SECONDS = 20


@dataclass(frozen=True)
class Need:
    name: str
    # None takes any version.
    pinned: str | None
    # The version in use, or None if there is none. It may raise EngineError to say why.
    find: Callable[[], str | None]
    advice: str


@dataclass(frozen=True)
class Finding:
    need: Need
    found: str | None
    cause: str = ""

    @property
    def disagrees(self) -> bool:
        pinned, found = self.need.pinned, self.found
        return bool(pinned and found and not f"{found}.".startswith(f"{pinned}."))

    @property
    def problem(self) -> str | None:
        need = self.need
        if self.disagrees:
            return f"{need.name} is {self.found}, and must be {need.pinned}: {need.advice}"
        if self.found is None:
            title = " ".join(filter(None, (need.name, need.pinned)))
            return f"{title} {self.cause or 'is missing'}: {need.advice}"
        return None


def preflight(what: str, needs: Iterable[Need]) -> None:
    if problems := [finding.problem for finding in survey(needs) if finding.problem]:
        raise EngineError("\n  ".join([f"{what} cannot be made here.", *problems]))


def survey(needs: Iterable[Need]) -> list[Finding]:
    def look(need: Need) -> Finding:
        try:
            return Finding(need, need.find())
        except EngineError as error:
            return Finding(need, None, f"does not work ({str(error).splitlines()[0]})")

    with ThreadPoolExecutor() as pool:
        return list(pool.map(look, needs))


def for_export(platform: str) -> list[Need]:
    host = Need("Linux on x86-64", None, _host, "exports are compiled there; WSL will do")
    return [host, *_engine(platform), *compilers(platform), *signing() * (platform == "android")]


def for_template(platform: str) -> list[Need]:
    unpacker = _program("dpkg-source", None, ["dpkg-source"], "sudo apt install dpkg-dev")
    return [unpacker, *compilers(platform)]


def compilers(platform: str) -> list[Need]:
    pins = locations.pins()["compilers"]
    if platform == "linux":
        command = shlex.split(os.environ.get("CXX") or "c++")
        advice = f"sudo apt install g++-{pins['gcc']}, and set CXX=g++-{pins['gcc']}"
        return [_program("gcc", pins["gcc"], command, advice, "-dumpversion")]
    if platform == "windows":
        advice = "on Debian 12, ./run python ci/toolchains.py windows"
        return [
            _program(
                "mingw", pins["mingw"], [str(PORTS["windows"].compiler)], advice, "-dumpversion"
            )
        ]
    if platform == "android":
        return _android()
    if not templates.are_debians():
        advice = f"emsdk install {pins['emscripten']}, and activate it"
        return [_program("emscripten", pins["emscripten"], ["em++"], advice)]
    if conda.is_installed("emscripten") and conda.is_installed("binaryen"):
        pinned = locations.pins()["conda"]["emscripten"]
        find = lambda: _version("em++", "--version", **conda.emscripten_variables())  # noqa: E731
        return [Need("emscripten", pinned, find, "./run python ci/checksums.py")]
    return [_program("micromamba", None, ["micromamba"], conda.ADVICE)]


def _host() -> str | None:
    return official.system() if official.system() == "linux-x86_64" else None


def _engine(platform: str) -> list[Need]:
    """What is downloaded by its pin cannot disagree with it, so it is not fetched to be asked."""
    pinned = locations.pins()["godot"]["official"]["version"]
    use_official = "set BALLORCS_ENGINE=official"
    if chosen_source() == "official":
        return [Need("godot", pinned, lambda: str(pinned), use_official)]
    if chosen_source() == "own":
        return [Need("godot", pinned, lambda: version_of(find_engine()), use_official)]
    name = f"the {platform} template"
    if platform == "android":
        return [Need(name, None, lambda: None, f"Debian has none, so {use_official}")]
    if platform == "linux":
        return []
    built = engine_source.version_built(platform)
    advice = f"./run python ci/templates.py {platform} builds it, or {use_official}"
    return [Need(name, built and version_of(find_engine()), lambda: built, advice)]


def _android() -> list[Need]:
    pins = locations.pins()["android"]

    def part(name: str, path: Path) -> Need:
        def find() -> str | None:
            return str(pins.get(name, "installed")) if path.exists() else None

        advice = f"set ANDROID_HOME, and run sdkmanager '{android.sdk_packages()[name]}'"
        return Need(name, pins.get(name), find, advice)

    java = [str(android.jdk() / "bin" / "javac")]
    advice = f"sudo apt install openjdk-{pins['jdk']}-jdk-headless, and set JAVA_HOME"
    return [
        _program("jdk", pins["jdk"], java, advice, "-version"),
        part("ndk", android.ndk_programs() / str(PORTS["android-arm64"].compiler)),
        part("sdk", android.sdk() / "platforms" / f"android-{pins['sdk']}"),
        part("build-tools", android.build_tool("apksigner")),
        part("platform-tools", android.sdk() / "platform-tools" / "adb"),
    ]


def signing() -> list[Need]:
    advice = f"set {', '.join(android.SIGNING)}; see docs/releasing.md"
    return [Need("the release key", None, android.signing_key, advice)]


def _program(
    name: str, pinned: str | None, command: list[str], advice: str, option: str = "--version"
) -> Need:
    return Need(name, pinned, partial(_version, *command, option), advice)


def _version(*command: str, **variables: str) -> str | None:
    environment = os.environ | variables
    if not shutil.which(command[0], path=environment.get("PATH")):
        return None
    said = run_tool(*command, seconds=ASK_SECONDS, environment=environment)
    # Notices, such as Java's about its options, come before the line that names the version.
    found = re.search(r"(?:^|version |\) |javac )(\d+(\.\d+)*)", said, re.MULTILINE)
    return found[1] if found else "unknown"
