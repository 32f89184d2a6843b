"""Hands a data folder to the sim's loader."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from ballorcs import _sim, arguments, locations
from ballorcs.files import StrPath, naming

DEFAULT_MAP = "ranked_mirror_25"
MapSource = str | Mapping[str, Any]
# A folder, the contents of its files by their paths within it, or None for the game's own.
DataSource = StrPath | Mapping[str, bytes] | None
_Files = tuple[tuple[str, bytes], ...]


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


def load(data: DataSource, source: MapSource) -> _sim.GameData:
    if isinstance(source, str):
        return _parse(_files(data), arguments.text(source, "map"))
    if not isinstance(source, Mapping):
        raise _sim.Error(f"map must be a name or a map such as flat_map(12), not {source!r}")
    rules = tuple(file for file in _files(data) if "/" not in file[0])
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
    with naming(folder):
        paths = sorted(folder.iterdir())
        for maps_folder in [path for path in paths if path.name.lower() == "maps"]:
            paths += sorted(maps_folder.iterdir())
    return tuple(
        (path.relative_to(folder).as_posix().encode(errors="replace").decode(), _read(path))
        for path in paths
        if path.suffix.lower() == ".json" and not path.name.startswith(".") and path.is_file()
    )


def _read(path: Path) -> bytes:
    # One byte past the limit is enough for the loader to refuse it.
    with naming(path), path.open("rb") as file:
        return file.read(min(path.stat().st_size, _sim.MAX_FILE_BYTES) + 1)
