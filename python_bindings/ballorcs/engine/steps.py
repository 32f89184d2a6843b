"""Set-up steps that run once, even across processes, and run again if they were interrupted."""

import contextlib
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

from ballorcs._sim import Error

TOOL_SECONDS = 300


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


def run_tool(
    *command: str | Path,
    seconds: float = TOOL_SECONDS,
    folder: Path | None = None,
    environment: Mapping[str, str] | None = None,
    shown: bool = False,
) -> str:
    """Both of its streams as one text, or nothing if they are `shown` on standard error."""
    name = Path(command[0]).name
    # Not a pipe, which a server that the tool leaves behind would hold open.
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as log:
        try:
            process = subprocess.Popen(
                command,
                cwd=folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=2 if shown else log,
                stderr=subprocess.STDOUT,
            )
        except OSError as error:
            raise EngineError(f"{name} could not be started: {error.strerror}") from None
        try:
            process.wait(seconds)
        except subprocess.TimeoutExpired:
            raise EngineError(f"{name} did not finish in {seconds:g} seconds") from None
        finally:
            if process.returncode is None:
                _kill_with_children(process)
        log.seek(0)
        said = log.read()
    if process.returncode != 0:
        cause = "; the cause is above" if shown else f": {said.strip()[-4000:]}"
        raise EngineError(f"{name} failed (exit code {process.returncode}){cause}")
    return said


def _kill_with_children(process: subprocess.Popen[bytes]) -> None:
    """A compiler or a daemon that outlived its parent would go on holding files and cores."""
    import psutil

    parent = psutil.Process(process.pid)
    for each in [parent, *parent.children(recursive=True)]:
        with contextlib.suppress(psutil.NoSuchProcess):
            each.kill()
    process.wait()
