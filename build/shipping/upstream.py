"""Asks each tool's and package's makers what they have released. A failure is an EngineError."""

import os
import re
from collections.abc import Iterable

from packaging.version import InvalidVersion, Version
from pypi_simple import PYPI_SIMPLE_ENDPOINT, DistributionPackage, NoSuchProjectError, PyPISimple

from ballorcs import locations
from ballorcs.engine.steps import EngineError, run_tool
from shipping import android

LOOK_SECONDS = 30
SDK_LINES = {
    "ndk": r"ndk;([\d.]+) +\| [\d.]+ +\|",
    "sdk": r"platforms;android-(\d+) ",
    "build-tools": r"build-tools;([\d.]+) ",
}


def has_source(tool: str) -> bool:
    return tool in SDK_LINES or tool in locations.pins()["upstream"]


def newest_tool(tool: str) -> Version:
    if tool in SDK_LINES:
        listed = run_tool(android.sdkmanager(), "--list", seconds=4 * LOOK_SECONDS)
        return _newest(re.findall(SDK_LINES[tool], listed))
    repository, tag = locations.pins()["upstream"][tool]
    environment = os.environ | {"GIT_TERMINAL_PROMPT": "0"}
    listed = run_tool(
        "git",
        "ls-remote",
        "--tags",
        "--refs",
        repository,
        seconds=LOOK_SECONDS,
        environment=environment,
    )
    return _newest(re.findall(f"refs/tags/{tag}$", listed, re.MULTILINE))


def newest_package(name: str) -> Version:
    return _newest(file.version or "" for file in package_files(name) if not file.is_yanked)


def package_files(name: str) -> list[DistributionPackage]:
    try:
        with PyPISimple(os.environ.get("PIP_INDEX_URL") or PYPI_SIMPLE_ENDPOINT) as index:
            return index.get_project_page(name, timeout=LOOK_SECONDS).packages
    except (OSError, ValueError, NoSuchProjectError) as error:
        raise EngineError(
            f"the package index did not list {name} ({type(error).__name__})"
        ) from None


def _newest(names: Iterable[str]) -> Version:
    versions = []
    for name in names:
        try:
            versions.append(Version(name))
        except InvalidVersion:
            continue
    if releases := [version for version in versions if not version.is_prerelease]:
        return max(releases)
    raise EngineError("no release was listed")
