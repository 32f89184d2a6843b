"""Hands a data folder to the sim's loader."""

import os
import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path, PurePosixPath
from typing import Any

import numpy as np

from ballorcs import _sim, arguments, locations
from ballorcs.files import StrPath, naming

DEFAULT_MAP = "ranked_mirror_25"
MapSource = str | Mapping[str, Any]
# A folder, the contents of its files by their paths within it, or None for the game's own.
DataSource = StrPath | Mapping[str, bytes] | None
_Files = tuple[tuple[str, bytes], ...]
# A robot's name, or the path of a policy file.
Bot = StrPath | None
POLICY_SUFFIX = ".policy"
_SUFFIXES = {"maps": ".json", "policies": POLICY_SUFFIX}


def flat_map(radius: int) -> dict[str, Any]:
    """An empty grassy map for sandbox matches. It is a map file's contents, and may be edited."""
    radius = arguments.integer(radius, "radius")
    return {
        "terrain": {"radius": radius, "biome": "grass"},
        "camps": [{"spawns": [[1 - radius, 0]]}, {"spawns": [[radius - 1, 0]]}],
        "starting_food": 1000,
        "unit_cap": 1000,
        "tick_limit": 3600 * _sim.TICKS_PER_SECOND,
    }


def check(data: DataSource = None) -> list[str]:
    """Every mistake in a data folder, each as "file: key: cause"."""
    return _sim.check(read_files(data))


def maps(data: DataSource = None) -> list[str]:
    return _sim.map_names(read_files(data))


def read_files(data: DataSource = None) -> dict[str, bytes]:
    """The game data, in the form that `data=` accepts in place of a folder."""
    return dict(_files(data))


def is_policy_file(bot: object) -> bool:
    is_text = isinstance(bot, str)
    return isinstance(bot, os.PathLike) or (
        is_text and str(bot).strip().lower().endswith(POLICY_SUFFIX)
    )


def policy_path(name: str) -> str:
    """Within the game data."""
    return f"policies/{name}{POLICY_SUFFIX}"


def policies_in(files: Iterable[str]) -> list[str]:
    paths = (PurePosixPath(path.strip().lower()) for path in files)
    return [path.stem for path in paths if path.parent.name == "policies"]


def policy_files(bots: Iterable[Bot]) -> tuple[dict[str, Path], list[str | None]]:
    """The policy files among the robots, by the names they play under; and each robot's name."""
    paths: dict[str, Path] = {}
    names: list[Any] = []
    for bot in bots:
        if is_policy_file(bot):
            path = Path(str(bot).strip()).absolute()
            stem = "my_" + re.sub(r"[^a-z0-9]", "_", path.stem.lower())[:32]
            numbered = (stem + f"_{number}" * (number > 1) for number in range(1, len(paths) + 2))
            bot = next(name for name in numbered if paths.get(name, path) == path)
            paths[bot] = path
        names.append(bot)
    return paths, names


def with_policies(
    data: DataSource, bots: Iterable[Bot]
) -> tuple[dict[str, bytes], list[str | None]]:
    """The game data with the robots' policy files in it, and the names that the robots go by."""
    files, (paths, names) = read_files(data), policy_files(bots)
    added = {}
    for name, path in paths.items():
        added[policy_path(name)] = contents = read_limited(path)
        require_policy(load_rules(files), str(path), contents)
    return files | added, names


def load_rules(data: DataSource) -> _sim.GameData:
    """With any map, for what depends only on the rules."""
    return load(data, flat_map(2))


@lru_cache(maxsize=16)
def require_policy(data: _sim.GameData, name: str, contents: bytes) -> None:
    """The sim judges the file, and is given no position to choose in."""
    _sim.choose(
        data, name, contents, np.empty(0, np.uint8), np.empty(0, bool), np.empty(0, np.uint64)
    )


def load(data: DataSource, source: MapSource) -> _sim.GameData:
    if isinstance(source, str):
        return _parse(_files(data), arguments.text(source, "map"))
    if not isinstance(source, Mapping):
        raise _sim.Error(f"map must be a name or a map such as flat_map(12), not {source!r}")
    rules = tuple(file for file in _files(data) if not file[0].lower().startswith("maps/"))
    return _parse((*rules, ("maps/custom.json", arguments.as_json(source, "map"))), "custom")


@lru_cache(maxsize=16)
def _parse(files: _Files, map_name: str) -> _sim.GameData:
    return _sim.GameData(dict(files), map_name)


def _files(data: DataSource) -> _Files:
    if isinstance(data, Mapping):
        return tuple(
            (arguments.text(name, "a file's path"), arguments.contents(contents, str(name)))
            for name, contents in data.items()
        )
    return _shipped_files() if data is None else _read_folder(arguments.path(data, "data"))


@cache
def _shipped_files() -> _Files:
    return _read_folder(locations.DATA)


def _read_folder(folder: Path) -> _Files:
    def listed(inside: Path, suffix: str) -> list[Path]:
        named = (path for path in sorted(inside.iterdir()) if path.suffix.lower() == suffix)
        return [path for path in named if not path.name.startswith(".") and path.is_file()]

    with naming(folder):
        paths = listed(folder, ".json")
        for inner in sorted(folder.iterdir()):
            if suffix := _SUFFIXES.get(inner.name.lower()):
                paths += listed(inner, suffix)
    return tuple(
        (path.relative_to(folder).as_posix().encode(errors="replace").decode(), read_limited(path))
        for path in paths
    )


def read_limited(path: Path) -> bytes:
    # One byte past the limit is enough for the loader to refuse it.
    with naming(path), path.open("rb") as file:
        return file.read(min(path.stat().st_size, _sim.MAX_FILE_BYTES) + 1)
