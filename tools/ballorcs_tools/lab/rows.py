"""A sweep's CSV file, and the copy of the game data that lies beside it."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

import ballorcs
from ballorcs import _sim
from ballorcs.data import policies_in, read_files
from ballorcs.files import naming, write_atomically
from ballorcs_tools.lab.subject import Subject
from ballorcs_tools.lab.trials import Row

MOST_LINE_BYTES = 64 << 10
MOST_DATA_FILES = 16
# A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
FORMULA_SIGNS = tuple("=+-@'")
_HASH = re.compile("[0-9a-f]{16}")
_AFTER_COMMA = re.compile(", +")


def header() -> bytes:
    return ",".join(Row._fields).encode() + b"\n"


def as_lines(rows: Iterable[Row]) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        row._replace(map=f"'{row.map}") if row.map.startswith(FORMULA_SIGNS) else row
        for row in rows
    )
    return text.getvalue().encode()


def lines(file: BinaryIO) -> Iterator[tuple[int, bytes]]:
    for number, line in enumerate(iter(partial(file.readline, MOST_LINE_BYTES), b""), start=1):
        if len(line) == MOST_LINE_BYTES:
            raise ballorcs.Error(f"line {number}: longer than the limit of 64 KiB")
        yield number, line


class Layout:
    """From a header. A spreadsheet may have added columns, moved them or changed the commas."""

    def __init__(self, header: bytes) -> None:
        self._delimiter = max(",;\t", key=lambda each: header.count(each.encode()))
        self._names = self._cells(1, header)
        if missing := [name for name in Row._fields if name not in self._names]:
            raise ballorcs.Error(
                f"line 1: not the header of a sweep: it has no column {missing[0]}"
            )

    @property
    def is_as_written(self) -> bool:
        return self._delimiter == "," and tuple(self._names) == Row._fields

    def row(self, number: int, line: bytes) -> Row | None:
        """None for an empty line."""
        cells = self._cells(number, line)
        if not any(cells):
            return None
        try:
            if len(cells) != len(self._names):
                raise ValueError(f"has {len(cells)} columns, and the header has {len(self._names)}")
            return _row(dict(zip(self._names, cells, strict=True)))
        except ValueError as error:
            raise ballorcs.Error(f"line {number}: {error}") from None

    def _cells(self, number: int, line: bytes) -> list[str]:
        try:
            text = line.decode("utf-8-sig").lower()
            cells = next(csv.reader([text], delimiter=self._delimiter, skipinitialspace=True))
        except UnicodeDecodeError:
            raise ballorcs.Error(f"line {number}: not UTF-8 text") from None
        except csv.Error:
            raise ballorcs.Error(f"line {number}: lines must end with LF or CRLF") from None
        return [_AFTER_COMMA.sub(",", cell.strip()) for cell in cells]


def _row(cells: dict[str, str]) -> Row:
    values: list[Any] = []
    for name, kind in Row.__annotations__.items():
        cell = cells[name]
        if kind is str:
            values.append(cell.removeprefix("'"))
        elif cell.isdecimal() or (not cell and kind is not int):
            values.append(int(cell) if cell else None)
        else:
            raise ValueError(f"{name} must be a whole number, not {cell[:40]!r}")
    row = Row(*values)
    if not _HASH.fullmatch(row.hash):
        raise ValueError(
            f"hash must be 16 hex digits, not {row.hash[:40]!r}; was it saved as a number?"
        )
    return row


def row_on_line(path: Path, wanted: int) -> Row:
    with naming(path), path.open("rb") as file:
        for number, line in lines(file):
            if number == 1:
                layout = Layout(line)
            elif number == wanted and (row := layout.row(number, line)):
                return row
        raise ballorcs.Error(f"there is no row on line {wanted}; the first is on line 2")


def data_path(rows: Path) -> Path:
    return rows.with_name(f"{rows.name}.data.zip")


def keep_data(rows: Path, subject: Subject) -> None:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in subject.files.items():
            archive.writestr(name, contents)
    write_atomically(data_path(rows), packed.getvalue())


def kept_data(rows: Path) -> dict[str, bytes]:
    path = data_path(rows)
    with naming(path):
        try:
            with zipfile.ZipFile(path) as archive:
                names = archive.namelist()[:MOST_DATA_FILES]
                # One byte past the limit is enough for the loader to refuse it.
                return {name: archive.open(name).read(_sim.MAX_FILE_BYTES + 1) for name in names}
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
            raise ballorcs.Error(str(error)) from None


def replayed(path: Path, line: int, data: Path | None, record: bool) -> ballorcs.Match:
    """Raises Desync unless it ends as the row says."""
    row = row_on_line(path, line)
    is_kept = not data and data_path(path).exists()
    files = kept_data(path) if is_kept else read_files(data)
    with naming(f"{path}: line {line}"):
        subject = Subject.load(
            row.map, files, policies_in(files) if is_kept else row.bots.split(",")
        )
        if subject.fingerprint != row.data:
            raise ballorcs.Error("it was played with other game data; name that folder with --data")
        tribes = [None if tribe == "none" else tribe for tribe in row.tribes.split(",")]
        match = subject.match(row.bots.split(","), tribes=tribes, seed=row.seed, record=record)
        match.run()
        if match.hash != row.hash:
            raise ballorcs.Desync(
                f"the match ends with the hash {match.hash}, not {row.hash};"
                " another version of ballorcs played it, or the row was edited"
            )
    return match
