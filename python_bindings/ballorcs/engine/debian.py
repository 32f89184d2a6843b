"""Unpacks Debian packages, with all that they need, into a private folder.

Nothing is installed on the system, and root is not needed.
"""

import getpass
import os
import platform
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ballorcs import locations
from ballorcs.engine.steps import EngineError, ensure, run_tool

KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
DOWNLOAD_SECONDS = 3600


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
            list(pool.map(lambda archive: run_tool("dpkg", "-x", archive, root), archives))
        _relink(root, programs)
        shutil.rmtree(folder / "apt")

    ensure(folder, f"{pins['suite']} {pins[group]} {programs}", doing, unpack)
    return root


def _mirror() -> str:
    listed = run_tool("apt-get", "update", "--print-uris")
    if found := re.search(r"^'(?!\S*security)(\S+/debian)/dists/", listed, re.MULTILINE):
        return found[1]
    raise EngineError("apt has no Debian mirror in its sources; try BALLORCS_ENGINE=official")


def _download(state: Path, suite: str, packages: Sequence[str]) -> list[Path]:
    _apt(state, "deb", [suite], ["install", "--download-only", *packages], ["autoclean", "-qq"])
    return sorted((state / "archives").glob("*.deb"))


def sources(folder: Path, packages: Mapping[str, str]) -> dict[str, Path]:
    """Unpacks each package's source, from the suite that is given for it, into `folder`."""
    state = folder / "apt"
    wanted = [f"{package}/{suite}" for package, suite in packages.items()]
    _apt(state, "deb-src", set(packages.values()), ["source", "--download-only", *wanted])
    for package in packages:
        shutil.rmtree(folder / package, ignore_errors=True)
        listing = max(state.glob(f"{package}_*.dsc"), key=lambda file: file.stat().st_mtime)
        run_tool("dpkg-source", "--extract", "--no-copy", listing, folder / package)
    shutil.rmtree(state)
    return {package: folder / package for package in packages}


def _apt(state: Path, kind: str, suites: Iterable[str], *steps: Sequence[str]) -> None:
    """apt checks each file against the signed index, and keeps the good ones for a retry."""
    for name in ("lists", "archives"):
        (state / name / "partial").mkdir(parents=True, exist_ok=True)
    # With nothing installed as far as it knows, apt fetches every dependency.
    (state / "status").write_text("")
    origin = f"{kind} [signed-by={KEYRING}] {_mirror()}"
    (state / "sources.list").write_text("".join(f"{origin} {suite} main\n" for suite in suites))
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
    for step in (["update"], *steps):
        try:
            run_tool(*apt, *step, seconds=DOWNLOAD_SECONDS, folder=state, shown=True)
        except EngineError:
            raise EngineError(
                "The download from Debian did not finish; apt gives the cause above."
                " Run the same command again to carry on from where it stopped."
            ) from None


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
        if is_elf and run_tool(patchelf, "--print-rpath", library).strip():
            run_tool(patchelf, "--remove-rpath", library)
    loader = next(folder.glob("ld-linux*.so.?"))
    path = f"{folder}:{folder / 'pulseaudio'}"
    for name in programs:
        program = root / "usr" / "bin" / name
        run_tool(
            patchelf, "--set-interpreter", loader, "--force-rpath", "--set-rpath", path, program
        )
