"""Reading and writing users' files, with errors that name them."""

import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from ballorcs._sim import MAX_ARCHIVE_BYTES, Error

StrPath = str | os.PathLike[str]
T = TypeVar("T")


@contextmanager
def naming(path: StrPath) -> Iterator[None]:
    """Turns a failure to use `path` into an Error that starts with it."""
    try:
        yield
    except OSError as error:
        raise Error(f"{path}: {error.strerror}") from None
    except Error as error:
        raise type(error)(f"{path}: {error}") from None


def open_archive(path: StrPath, parse: Callable[[bytes], T]) -> T:
    """Reads a save or a replay."""
    with naming(path):
        file = Path(path)
        if file.stat().st_size > MAX_ARCHIVE_BYTES:
            raise Error("larger than the limit of 1 GiB")
        if not file.is_file():
            raise Error("not a file")
        return parse(file.read_bytes())


def write_atomically(path: StrPath, contents: bytes) -> None:
    """Leaves either the whole new file or the old one, whatever interrupts it."""
    with naming(path):
        target = Path(path).resolve()
        if target.exists() and not target.is_file():
            raise Error("not a file")
        draft = target.with_name(f".ballorcs-{secrets.token_hex(8)}")
        try:
            with draft.open("xb") as file:
                file.write(contents)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
