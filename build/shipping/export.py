"""Compiles, exports and packs the game for one platform."""

import hashlib
import os
import shutil
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from ballorcs import locations
from ballorcs.engine import EngineError, find_engine
from ballorcs.engine.process import ERROR_LINE
from ballorcs.engine.source import version_of
from ballorcs.engine.stage import run_editor, staged_project
from ballorcs.engine.steps import run_tool
from ballorcs.files import naming, write_atomically
from shipping import android, conda, needs, presets, templates
from shipping.android_inspection import inspect
from shipping.notices import notices
from targets import PORTS

EXPORTS_FOLDER = locations.ROOT / "out" / "exports"
COMPILE_SECONDS = 1800
# Gradle's first run downloads itself and its plugins.
EXPORT_SECONDS = 1800
PROGRAMS = {"linux": "ballorcs", "windows": "ballorcs.exe", "web": "index.html"}


@dataclass(frozen=True)
class Workshop:
    """A copy of the game, ready for one platform's exporter."""

    platform: str
    project: Path
    variables: Mapping[str, str]

    def export(self, options: presets.Options, file: Path, *how: str) -> None:
        presets.write(self.project, self.platform, options)
        print(f"==> Exporting {file.name}", file=sys.stderr, flush=True)
        command = [*how, self.platform, str(file)]
        said = run_editor(
            find_engine(), self.project, *command, seconds=EXPORT_SECONDS, **self.variables
        )
        # The exporter leaves out what it cannot find, and still exits with 0.
        if ERROR_LINE.search(said) or "completed with warnings" in said or not file.exists():
            raise EngineError(f"Godot could not export {file.name}:\n{said[-4000:]}")


def preflight(platform: str) -> None:
    needs.preflight(f"The {platform} export", needs.for_export(platform))


def export(platform: str, out: Path) -> list[Path]:
    """The files that it wrote, the checksums last."""
    preflight(platform)
    with naming(out):
        out.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=out).close()
    template, variables = templates.template(platform), _variables(platform)
    ports = [f"android-{name}" for name in android.ARCHITECTURES.values()]
    libraries = [
        compiled(port, variables) for port in (ports if platform == "android" else [platform])
    ]
    with workshop(platform, libraries, variables) as shop:
        make = _android_files if platform == "android" else _archive
        made = make(shop, presets.options(platform, template))
        sums = shop.project.parent / f"{stem(platform)}.sha256"
        sums.write_text("".join(map(checksum_line, made)))
        for file in (*made, sums):
            write_atomically(out / file.name, file.read_bytes())
    return [out / file.name for file in (*made, sums)]


def stem(platform: str) -> str:
    architecture = "-x86_64" * (platform in ("linux", "windows"))
    # Debian's Linux template runs on the libraries in this machine's cache.
    reach = "-local" * (platform == "linux" and templates.are_debians())
    return f"ballorcs-{version('ballorcs')}-{platform}{architecture}{reach}"


def checksum_line(file: Path) -> str:
    """As sha256sum writes it."""
    with file.open("rb") as contents:
        return f"{hashlib.file_digest(contents, 'sha256').hexdigest()}  {file.name}\n"


def compiled(port: str, variables: Mapping[str, str]) -> Path:
    print(f"==> Compiling the extension for {port}", file=sys.stderr, flush=True)
    scons = [sys.executable, "-m", "SCons", "-s", f"port={port}"]
    environment = {**os.environ, **variables}
    run_tool(
        *scons, seconds=COMPILE_SECONDS, folder=locations.ROOT, environment=environment, shown=True
    )
    return locations.ROOT / "out" / "ports" / port / PORTS[port].file


@contextmanager
def workshop(
    platform: str, libraries: list[Path], variables: Mapping[str, str]
) -> Iterator[Workshop]:
    engine = find_engine()
    staged = staged_project(engine)
    with tempfile.TemporaryDirectory(prefix="ballorcs-") as scratch:
        project = Path(scratch, "project")
        shutil.copytree(staged, project, ignore=shutil.ignore_patterns("home"))
        for library in libraries:
            shutil.copy(library, project / "bin")
        with (project / "project.godot").open("a", encoding="utf-8") as settings:
            settings.write(f'\n[application]\nconfig/version="{version("ballorcs")}"\n')
        game = f"BallOrcs Battle {version('ballorcs')}"
        about = f"{game} is made with Godot {version_of(engine)}, and with what follows."
        text = notices(about, engine, platform, variables.get("PATH", os.environ["PATH"]))
        (project / "NOTICES.txt").write_text(text, encoding="utf-8")
        yield Workshop(platform, project, variables)


def _variables(platform: str) -> dict[str, str]:
    if platform == "android":
        return android.variables()
    return conda.emscripten_variables() if platform == "web" and templates.are_debians() else {}


def _android_files(shop: Workshop, options: presets.Options) -> list[Path]:
    code = android.version_code(datetime.now(UTC))
    files = [shop.project.parent / f"{stem('android')}.{kind}" for kind in ("apk", "aab")]
    for file in files:
        chosen = {**options, **presets.android_build(file.name, code)}
        shop.export(chosen, file, "--install-android-build-template", "--export-release")
        inspect(file, code)
    return [*files, (shop.project / "NOTICES.txt").rename(files[0].with_suffix(".NOTICES.txt"))]


def _archive(shop: Workshop, options: presets.Options) -> list[Path]:
    folder = shop.project.parent / stem(shop.platform)
    folder.mkdir()
    shop.export(options, folder / PROGRAMS[shop.platform], "--export-release")
    shutil.copy(shop.project / "NOTICES.txt", folder)
    if shop.platform == "linux":
        shutil.copy(shop.project / "art" / "icon.svg", folder / "ballorcs.svg")
        archive = Path(f"{folder}.tar.gz")
        with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
            tar.add(folder, folder.name, filter=_anonymous)
        return [archive]
    if shop.platform == "web":
        _finish_page(folder, shop.project)
    # Hosts of web games want index.html at the top.
    inner = Path() if shop.platform == "web" else Path(folder.name)
    with zipfile.ZipFile(archive := Path(f"{folder}.zip"), "w", zipfile.ZIP_DEFLATED) as packed:
        for file in sorted(folder.iterdir()):
            packed.write(file, inner / file.name)
    return [archive]


def _anonymous(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry


def _finish_page(folder: Path, project: Path) -> None:
    # The engine's own splash, which the page does not show.
    (folder / "index.png").unlink()
    shutil.copy(project / "art" / "logo.svg", folder)
    size = sum(file.stat().st_size for file in folder.iterdir() if file.suffix in (".wasm", ".pck"))
    page = folder / "index.html"
    page.write_bytes(page.read_bytes().replace(b"$BALLORCS_BYTES", b"%d" % size))
