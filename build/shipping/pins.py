"""Holds each pin of versions.lock against what is in use, and against what has been released."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from importlib import metadata
from typing import Literal

from packaging.version import Version

from ballorcs import locations
from ballorcs.engine import EngineError
from shipping import needs, upstream
from shipping.needs import Finding, Need

LOOKS_AT_ONCE = 12
Upstream = Literal["current", "newer", "could_not_look", "not_asked"]


@dataclass(frozen=True)
class Pin:
    name: str
    pinned: str
    # None if it is not installed.
    in_use: str | None
    # Only this is fatal.
    disagrees: bool
    upstream: Upstream
    # The newer version, or why the look failed.
    detail: str
    advice: str


def check(platforms: Sequence[str], *, offline: bool) -> list[Pin]:
    pins = locations.pins()
    tools = {
        need.name: need for each in platforms for need in needs.for_export(each) if need.pinned
    }
    # Debian's engine is not held to the pin, which is still worth watching.
    tools.setdefault("godot", Need("godot", pins["godot"]["official"]["version"], lambda: None, ""))
    packages = [
        Need(name, pin, partial(_installed, name), "delete .venv, and ./run makes it again")
        for group in pins["packages"].values()
        for name, pin in group.items()
    ]

    def judged(finding: Finding) -> Pin:
        need = finding.need
        verdict: tuple[Upstream, str] = ("not_asked", "")
        if not offline and need in packages:
            verdict = _look(need, upstream.newest_package)
        elif not offline and upstream.has_source(need.name):
            verdict = _look(need, upstream.newest_tool)
        return Pin(
            need.name, str(need.pinned), finding.found, finding.disagrees, *verdict, need.advice
        )

    with ThreadPoolExecutor(LOOKS_AT_ONCE) as pool:
        return list(pool.map(judged, needs.survey([*tools.values(), *packages])))


def _installed(package: str) -> str | None:
    try:
        # A local label, such as "+cpu", marks a build of the same version.
        return Version(metadata.version(package)).public
    except metadata.PackageNotFoundError:
        return None


def _look(need: Need, newest_of: Callable[[str], Version]) -> tuple[Upstream, str]:
    try:
        newest = newest_of(need.name)
    except EngineError as error:
        return "could_not_look", str(error).splitlines()[0]
    covered = not Finding(need, str(newest)).disagrees
    return (
        ("current", "")
        if covered or newest <= Version(str(need.pinned))
        else ("newer", str(newest))
    )
