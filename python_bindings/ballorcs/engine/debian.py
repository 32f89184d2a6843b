"""Unpacks Debian packages, with all that they need, into a private folder.

Nothing is installed on the system, and root is not needed.
"""

import getpass
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ballorcs import locations
from ballorcs.engine.steps import EngineError, ensure

KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
DOWNLOAD_SECONDS = 3600
TOOL_SECONDS = 300


def is_debian() -> bool:
    try:
        return platform.freedesktop_os_release()["ID"] == "debian"
    except OSError:
        return False


def libraries(root: Path) -> Path:
    return root / "usr" / "lib" / f"{platform.machine()}-linux-gnu"


def unpacked(group: str, programs: Sequence[str], doing: str) -> Path:
    """The root folder of a group of packages from versions.lock, in which `programs` can run."""
    pins = locations.pins()["debian"]
    folder = locations.cache() / f"debian-{group}"
    root = folder / "root"

    def unpack() -> None:
        archives = _download(folder / "apt", pins["suite"], pins[group])
        print(f"Unpacking {len(archives)} packages", file=sys.stderr, flush=True)
        shutil.rmtree(root, ignore_errors=True)
        root.mkdir()
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(lambda archive: _output("dpkg", "-x", archive, root), archives))
        _relink(root, programs)
        shutil.rmtree(folder / "apt")

    ensure(folder, f"{pins['suite']} {pins[group]} {programs}", doing, unpack)
    return root


def _output(*command: str | Path) -> str:
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=TOOL_SECONDS)
    except subprocess.TimeoutExpired:
        raise EngineError(f"{command[0]} did not finish in {TOOL_SECONDS} seconds") from None
    if done.returncode != 0:
        raise EngineError(f"{command[0]} failed: {done.stderr.strip()}")
    return done.stdout


def _mirror() -> str:
    listed = _output("apt-get", "update", "--print-uris")
    if found := re.search(r"^'(?!\S*security)(\S+/debian)/dists/", listed, re.MULTILINE):
        return found[1]
    raise EngineError("apt has no Debian mirror in its sources; try BALLORCS_ENGINE=official")


def _download(state: Path, suite: str, packages: Sequence[str]) -> list[Path]:
    """apt checks each file against the signed index, and keeps the good ones for a retry."""
    for name in ("lists", "archives"):
        (state / name / "partial").mkdir(parents=True, exist_ok=True)
    # With nothing installed as far as it knows, apt fetches every dependency.
    (state / "status").write_text("")
    (state / "sources.list").write_text(f"deb [signed-by={KEYRING}] {_mirror()} {suite} main\n")
    settings = {
        "APT::Install-Recommends": "false",
        "APT::Sandbox::User": getpass.getuser(),
        "APT::Update::Error-Mode": "any",
        "Acquire::Retries": "2",
        "Dir::Cache": state,
        "Dir::Etc::SourceList": state / "sources.list",
        "Dir::Etc::SourceParts": os.devnull,
        "Dir::State": state,
        "Dir::State::Lists": state / "lists",
        "Dir::State::status": state / "status",
    }
    apt = ["apt-get", "--yes", *(f"-o{name}={value}" for name, value in settings.items())]
    for step in (["update"], ["install", "--download-only", *packages], ["autoclean", "-qq"]):
        try:
            subprocess.run([*apt, *step], stdout=2, check=True, timeout=DOWNLOAD_SECONDS)
        except subprocess.SubprocessError:
            raise EngineError(
                "The download from Debian did not finish; apt gives the cause above."
                " Run the same command again to carry on from where it stopped."
            ) from None
    return sorted((state / "archives").glob("*.deb"))


def _relink(root: Path, programs: Sequence[str]) -> None:
    """Points the programs at the unpacked loader and libraries instead of the system's."""
    search = os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", "")])
    patchelf = shutil.which("patchelf", path=search) or "patchelf"
    folder = libraries(root)
    for library in folder.glob("*.so*"):
        if library.is_symlink() or not library.is_file():
            continue
        with library.open("rb") as file:
            is_elf = file.read(4) == b"\x7fELF"
        # A search path of its own would override the program's.
        if is_elf and _output(patchelf, "--print-rpath", library).strip():
            _output(patchelf, "--remove-rpath", library)
    loader = next(folder.glob("ld-linux*.so.?"))
    path = f"{folder}:{folder / 'pulseaudio'}"
    for name in programs:
        program = root / "usr" / "bin" / name
        _output(
            patchelf, "--set-interpreter", loader, "--force-rpath", "--set-rpath", path, program
        )
