"""Downloads the official Godot release, and checks it against its pinned hash."""

import os
import platform
import sys
import time
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ballorcs.engine.steps import EngineError, ensure

STALL_SECONDS = 60
DOWNLOAD_SECONDS = 3600


def system() -> str:
    return f"{platform.system()}-{platform.machine()}".lower()


def downloaded(pins: Mapping[str, Any], cache: Path) -> Path:
    """`pins` is the table godot.official of versions.lock."""
    if system() not in pins:
        raise EngineError(
            f"No Godot download is pinned for {system()}. Install Godot {pins['version']}"
            " or later, and set GODOT to its path."
        )
    entry, folder = pins[system()], cache / "godot-official"
    program: Path = folder / entry["file"].removesuffix(".zip")
    unpack(pins["url"], entry, folder, f"Downloading Godot {pins['version']}")
    # zipfile drops the executable bit.
    if not os.access(program, os.X_OK):
        program.chmod(0o755)
    return program


def unpack(
    url: str, entry: Mapping[str, str], folder: Path, doing: str, members: list[str] | None = None
) -> None:
    """Once, and by default all of it. `entry` has the zip's `file` name and its `sha512`."""
    name, sha512 = entry["file"], entry["sha512"]

    def fetch() -> None:
        import pooch

        pooch.get_logger().setLevel("WARNING")
        download = pooch.HTTPDownloader(progressbar=_Progress(), timeout=STALL_SECONDS)
        try:
            archive = pooch.retrieve(
                url + name, f"sha512:{sha512}", name, folder, downloader=download
            )
        except ValueError:
            raise EngineError(
                f"{name} does not match its pinned SHA-512, and was thrown away."
                " Run the same command to try again."
            ) from None
        with zipfile.ZipFile(archive) as contents:
            contents.extractall(folder, members)
        Path(archive).unlink()

    ensure(folder, sha512 + "".join(members or ()), doing, fetch)


class _Progress:
    """What pooch expects of a progress bar. It also ends a download that only trickles."""

    def __init__(self) -> None:
        self.total = 0
        self._done = 0
        self._shown = -1
        self._deadline = time.monotonic() + DOWNLOAD_SECONDS

    def update(self, size: int) -> None:
        if time.monotonic() > self._deadline:
            raise TimeoutError(f"it took more than {DOWNLOAD_SECONDS} seconds")
        self._done += size
        if (megabytes := self._done >> 20) != self._shown:
            self._shown = megabytes
            print(f"\r{megabytes} of {self.total >> 20} MB", end="", file=sys.stderr, flush=True)

    def reset(self) -> None:
        self._done = 0

    def close(self) -> None:
        print(file=sys.stderr)
