"""Checks the types of callers' arguments. What the values mean is for the sim to judge."""

import json
import operator
import reprlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ballorcs._sim import Error

_INT32 = 2**31


def _wrong(name: str, wanted: str, value: object) -> Error:
    return Error(f"{name} must be {wanted}, not {reprlib.repr(value)}")


def integer(value: Any, name: str, least: int = -_INT32, most: int = _INT32 - 1) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise _wrong(name, "a whole number", value) from None
    if not least <= number <= most:
        raise _wrong(name, f"from {least} to {most}", value)
    return number


def text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise _wrong(name, "a name", value)
    return value.encode(errors="replace").decode()


def path(value: Any, name: str) -> Path:
    try:
        return Path(value)
    except TypeError:
        raise _wrong(name, "a path", value) from None


def contents(value: object, name: str) -> bytes:
    if not isinstance(value, bytes | bytearray | memoryview):
        raise _wrong(name, "bytes", value)
    return bytes(value)


def hex_pair(value: Any) -> tuple[int, int]:
    try:
        q, r = value
    except (TypeError, ValueError):
        raise _wrong("a hex", "(q, r)", value) from None
    return integer(q, "q"), integer(r, "r")


def ids(value: Any) -> NDArray[np.int32]:
    """One id, or any collection of them."""
    try:
        array = np.asarray(sorted(value) if isinstance(value, set | frozenset) else value)
    except (TypeError, ValueError):
        raise _wrong("ids", "unit ids", value) from None
    if array.dtype == np.int32 and array.ndim == 1:
        return array
    if array.ndim > 1 or (array.size and array.dtype.kind not in "iu"):
        raise _wrong("ids", "unit ids, such as units.id[units.side == 0]", value)
    narrow = array.astype(np.int32)
    if (narrow != array).any():
        raise _wrong("ids", "unit ids", value)
    return narrow.reshape(-1)


def as_json(value: object, name: str) -> bytes:
    def plain(item: Any) -> Any:
        return item.tolist() if isinstance(item, np.generic | np.ndarray) else dict(item)

    try:
        return json.dumps(value, default=plain).encode()
    except (TypeError, ValueError, RecursionError):
        raise _wrong(name, "made of names, numbers and lists", value) from None


def setup(options: object) -> str:
    """As the sim reads it. The seed travels as a string, which no JSON reader rounds."""
    if not isinstance(options, Mapping):
        raise _wrong("a set-up", "a dict", options)
    seed = integer(options.get("seed", 0), "seed", 0, 2**64 - 1)
    return as_json({**options, "seed": str(seed)}, "the set-up").decode()
