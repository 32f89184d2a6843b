"""Builds the web and Windows templates from Debian's Godot source, into the cache."""

import os
import runpy
import shutil
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ballorcs import locations
from ballorcs.engine import debian
from ballorcs.engine.steps import ensure, run_tool

BUILD_SECONDS = 4 * 3600
MBEDTLS_GLUE = Path(__file__).parent / "mbedtls"

# Debian takes these libraries out of Godot's tree, and packages each by itself.
LIBRARIES = {
    "zlib": ("zlib", "."),
    "zstd": ("libzstd", "lib"),
    "freetype": ("freetype", "."),
    "brotli": ("brotli", "c"),
    "libpng": ("libpng1.6", "."),
    "mbedtls": ("mbedtls", "."),
}
# The default theme's icons are SVG.
MODULES = ("gdscript", "freetype", "text_server_fb", "svg")
UNUSED = ("physics_2d", "physics_3d", "navigation_2d", "navigation_3d", "xr")
OPTIONS = (
    "target=template_release",
    "optimize=size",
    "lto=none",
    "debug_symbols=no",
    "warnings=no",
    "scu_build=yes",
    "scu_limit=32",
    "builtin_certs=no",
    "sdl=no",
    "vulkan=no",
    "accesskit=no",
    "modules_enabled_by_default=no",
    *(f"module_{name}_enabled=yes" for name in MODULES),
    *(f"disable_{name}=yes" for name in UNUSED),
)


@dataclass(frozen=True)
class Recipe:
    options: tuple[str, ...]
    product: str


RECIPES = {
    "web": Recipe(
        ("platform=web", "dlink_enabled=yes", "threads=no"),
        "godot.web.template_release.wasm32.nothreads.dlink.zip",
    ),
    "windows": Recipe(
        ("platform=windows", "arch=x86_64", "use_mingw=yes", "d3d12=no"),
        "godot.windows.template_release.x86_64.exe",
    ),
}


def template(platform: str) -> Path:
    """Where it is once it has been built."""
    return locations.cache() / f"template-{platform}" / RECIPES[platform].product


def version_built(platform: str) -> str | None:
    note = template(platform).with_name("version")
    return note.read_text(encoding="utf-8") if note.exists() else None


def build(platform: str, engine_version: str, environment: Mapping[str, str]) -> Path:
    """An interrupted build carries on from the objects that it has."""
    options = [*OPTIONS, *RECIPES[platform].options]
    product = template(platform)

    def compile_template() -> None:
        tree = _source_tree(engine_version)
        shutil.copytree(MBEDTLS_GLUE, tree / "thirdparty" / "mbedtls", dirs_exist_ok=True)
        scons = [sys.executable, "-m", "SCons", f"-j{os.cpu_count()}", *options]
        run_tool(*scons, seconds=BUILD_SECONDS, folder=tree, environment=environment, shown=True)
        shutil.copyfile(tree / "bin" / product.name, product)
        product.with_name("version").write_text(_version_of(tree), encoding="utf-8")

    wanted = repr((engine_version, options))
    ensure(product.parent, wanted, f"Building the {platform} template", compile_template)
    return product


def _version_of(tree: Path) -> str:
    return "{major}.{minor}.{patch}".format_map(runpy.run_path(str(tree / "version.py")))


def _source_tree(engine_version: str) -> Path:
    folder = locations.cache() / "godot-source"
    third_party = folder / "godot" / "thirdparty"

    def assemble() -> None:
        trees = debian.sources(folder, locations.pins()["debian"]["sources"])
        for name, (package, part) in LIBRARIES.items():
            shutil.copytree(trees[package] / part, third_party / name, symlinks=True)
            shutil.rmtree(trees[package])
        png = third_party / "libpng"
        shutil.copyfile(png / "scripts" / "pnglibconf.h.prebuilt", png / "pnglibconf.h")
        (third_party / "certs").mkdir()
        (third_party / "certs" / "ca-bundle.crt").touch()

    ensure(folder, engine_version, "Getting Godot's source from Debian", assemble)
    return third_party.parent
