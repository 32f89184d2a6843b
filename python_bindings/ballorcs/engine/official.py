"""Downloads the official Godot release, and checks it against its pinned hash."""

import platform
import sys
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ballorcs.engine.steps import EngineError, ensure

STALL_SECONDS = 60


def system() -> str:
    return f"{platform.system()}-{platform.machine()}".lower()


def downloaded(pins: Mapping[str, Any], cache: Path) -> Path:
    """`pins` is the table godot.official of versions.lock."""
    if system() not in pins:
        raise EngineError(
            f"No Godot download is pinned for {system()}. Install Godot {pins['version']}"
            " or later, and set GODOT to its path."
        )
    name, sha512 = pins[system()]["file"], pins[system()]["sha512"]
    folder = cache / "godot-official"
    program: Path = folder / name.removesuffix(".zip")

    def fetch() -> None:
        import pooch

        pooch.get_logger().setLevel("WARNING")
        download = pooch.HTTPDownloader(progressbar=_Progress(), timeout=STALL_SECONDS)
        try:
            archive = pooch.retrieve(
                pins["url"] + name, f"sha512:{sha512}", name, folder, downloader=download
            )
        except ValueError:
            raise EngineError(
                f"{name} does not match its pinned SHA-512, and was thrown away."
                " Run the same command to try again."
            ) from None
        with zipfile.ZipFile(archive) as contents:
            contents.extractall(folder)
        # zipfile drops the executable bit.
        program.chmod(0o755)
        Path(archive).unlink()

    ensure(folder, sha512, f"Downloading Godot {pins['version']}", fetch)
    return program


class _Progress:
    """What pooch expects of a progress bar."""

    def __init__(self) -> None:
        self.total = 0
        self._done = 0
        self._shown = -1

    def update(self, size: int) -> None:
        self._done += size
        if (megabytes := self._done >> 20) != self._shown:
            self._shown = megabytes
            print(f"\r{megabytes} of {self.total >> 20} MB", end="", file=sys.stderr, flush=True)

    def reset(self) -> None:
        self._done = 0

    def close(self) -> None:
        print(file=sys.stderr)
