"""The numbers that a designer lets the search move, from a TOML file."""

import difflib
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import ballorcs
from ballorcs.files import naming
from ballorcs_tools.lab import data_text
from ballorcs_tools.lab.data_text import Place, tidy

FILE_NAME = "tuning.toml"
MOST_BYTES = 1 << 20
MOST_NUMBERS = 256


@dataclass(frozen=True)
class Free:
    name: str
    file: str
    place: Place
    value: int
    least: int
    most: int


def read(path: Path, files: dict[str, bytes]) -> list[Free]:
    """Every bound is tried on the sim's loader, which enforces the tribes' 15 % band."""
    with naming(path):
        if path.stat().st_size > MOST_BYTES:
            raise ballorcs.Error("larger than the limit of 1 MiB")
        try:
            marked = list(_leaves(tomllib.loads(path.read_text(encoding="utf-8-sig")), ()))
        except UnicodeDecodeError:
            raise ballorcs.Error("not UTF-8 text") from None
        except RecursionError:
            raise ballorcs.Error("nested too deeply") from None
        except tomllib.TOMLDecodeError as error:
            raise ballorcs.Error(str(error)) from None
        if not 1 <= len(marked) <= MOST_NUMBERS:
            raise ballorcs.Error(
                f"must mark 1 to {MOST_NUMBERS} numbers, such as roles.slinger.hp = [50, 70]"
            )
        known = _numbers_by_name(files)
        numbers: dict[str, Free] = {}
        for name, bounds in marked:
            if name in numbers:
                raise ballorcs.Error(f"{name}: is marked twice")
            numbers[name] = _free(name, bounds, known, files)
        return list(numbers.values())


def changed(
    files: dict[str, bytes], numbers: Sequence[Free], values: Sequence[int]
) -> dict[str, bytes]:
    edits: dict[str, dict[Place, int]] = {}
    for number, value in zip(numbers, values, strict=True):
        if value != number.value:
            edits.setdefault(number.file, {})[number.place] = value
    return files | {file: data_text.with_numbers(files[file], edit) for file, edit in edits.items()}


def _leaves(table: dict[str, Any], place: Place) -> Iterator[tuple[str, Any]]:
    for key, item in table.items():
        if isinstance(item, dict):
            yield from _leaves(item, (*place, tidy(key)))
        else:
            yield ".".join((*place, tidy(key))), item


def _numbers_by_name(files: dict[str, bytes]) -> dict[str, tuple[str, Place, int]]:
    return {
        ".".join((*tidy(file).removesuffix(".json").split("/"), *place)): (
            file,
            place,
            number.value,
        )
        for file, contents in files.items()
        for place, number in data_text.numbers(contents).items()
    }


def _free(
    name: str, bounds: Any, known: dict[str, tuple[str, Place, int]], files: dict[str, bytes]
) -> Free:
    if name not in known:
        meant = "".join(
            f"; did you mean {each}?" for each in difflib.get_close_matches(name, known, 1)
        )
        raise ballorcs.Error(f"{name}: the data has no such number written in it{meant}")
    if (
        not isinstance(bounds, list)
        or list(map(type, bounds)) != [int, int]
        or bounds[0] >= bounds[1]
    ):
        raise ballorcs.Error(
            f"{name}: must be two whole numbers, the lower first, such as [50, 70]"
        )
    number = Free(name, *known[name], *bounds)
    if not number.least <= number.value <= number.most:
        raise ballorcs.Error(f"{name}: it is now {number.value}, which is outside {bounds}")
    for bound in bounds:
        if mistakes := ballorcs.check(changed(files, [number], [bound])):
            raise ballorcs.Error(f"{name}: the game refuses {bound}: {mistakes[0]}")
    return number
