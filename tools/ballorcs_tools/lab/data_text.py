"""Reads and edits the text of game data that the sim's loader has accepted."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

Place = tuple[str, ...]

_STRING = r'"(?:\\.|[^"\\])*"'
_COMMENT = r"//[^\r\n]*|/\*.*?\*/"
_STRING_OR_COMMENT = re.compile(f"({_STRING})|{_COMMENT}", re.DOTALL)
_NUMBER = re.compile(rf"{_STRING}|{_COMMENT}|(-?\d[\d.eE+-]*)", re.DOTALL)


class Number(NamedTuple):
    value: int
    start: int
    end: int


def tidy(name: str) -> str:
    """As the loader compares names."""
    return name.strip().lower()


def parse(contents: bytes, **hooks: Any) -> Any:
    text = _STRING_OR_COMMENT.sub(lambda found: found[1] or " ", contents.decode("utf-8-sig"))
    return json.loads(
        text, object_pairs_hook=lambda pairs: {tidy(key): item for key, item in pairs}, **hooks
    )


def numbers(contents: bytes) -> dict[Place, Number]:
    """Every number of a file, by the keys and list positions that lead to it."""
    written = (found for found in _NUMBER.finditer(contents.decode()) if found[1])

    def locate(digits: str) -> Number:
        return Number(int(float(digits)), *next(written).span())

    def walk(item: Any, place: Place) -> dict[Place, Number]:
        if isinstance(item, Number):
            return {place: item}
        members = enumerate(item) if isinstance(item, list) else ()
        return {
            inner: number
            for key, member in (item.items() if isinstance(item, dict) else members)
            for inner, number in walk(member, (*place, str(key))).items()
        }

    return walk(parse(contents, parse_int=locate, parse_float=locate), ())


def with_numbers(contents: bytes, values: Mapping[Place, int]) -> bytes:
    """Changes those numbers, and not a byte of the layout or the comments."""
    found, text = numbers(contents), contents.decode()
    for place in sorted(values, key=lambda each: found[each].start, reverse=True):
        text = f"{text[: found[place].start]}{values[place]}{text[found[place].end :]}"
    return text.encode()
