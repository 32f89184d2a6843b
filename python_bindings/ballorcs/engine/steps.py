"""Set-up steps that run once, even across processes, and run again if they were interrupted."""

import sys
from collections.abc import Callable
from pathlib import Path

from ballorcs._sim import Error


class EngineError(Error):
    """The engine could not be set up, or failed while it ran."""


def ensure(folder: Path, wanted: str, doing: str, action: Callable[[], None]) -> None:
    """Calls `action` unless `folder` was last completed for `wanted`."""
    stamp = folder.with_name(f"{folder.name}.ready")
    # What is unpacked holds absolute paths, so a folder that has moved is made again.
    wanted = f"{folder}\n{wanted}"

    def ready() -> bool:
        return folder.is_dir() and stamp.exists() and stamp.read_text(encoding="utf-8") == wanted

    if ready():
        return
    from filelock import FileLock

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f"{folder.name}.lock")):
            if ready():
                return
            print(f"==> {doing}", file=sys.stderr, flush=True)
            stamp.unlink(missing_ok=True)
            action()
            stamp.write_text(wanted, encoding="utf-8")
    except OSError as error:
        raise EngineError(f"{doing} failed: {error}. Run the same command to try again.") from None
