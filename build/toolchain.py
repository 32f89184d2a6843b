"""The compiler, its flags and the header libraries, for SConstruct."""

import os
import shlex
import shutil
import sys
import sysconfig
import tomllib
from importlib.metadata import version
from pathlib import Path

LOCK = tomllib.loads((Path(__file__).parents[1] / "versions.lock").read_text(encoding="utf-8"))

WARNINGS = ["-Wall", "-Wextra", "-Wshadow", "-Wno-missing-field-initializers"]
# Hot loops use & and | on purpose, to avoid a branch.
WARNINGS += ["-Wno-bitwise-instead-of-logical"]
VARIANTS = {
    "threads": ["-O1", "-g1", "-fsanitize=thread"],
    "release": ["-O3", "-DNDEBUG"],
    "checked": [
        "-O1",
        "-g1",
        "-D_GLIBCXX_ASSERTIONS",
        "-fsanitize=address,undefined",
        "-fno-sanitize-recover=all",
    ],
}


def compiler() -> str:
    """$CXX, or the system's own."""
    command = os.environ.get("CXX") or "c++"
    if not shutil.which(shlex.split(command)[0]):
        sys.exit(
            f"No C++ compiler: '{command}' was not found. Install one and try again"
            " (Debian and Ubuntu: sudo apt install g++), or name yours in $CXX."
        )
    return command


def _require_pinned(package: str) -> None:
    pinned = LOCK["packages"]["build"][package]
    if version(package) != pinned:
        sys.exit(f"{package} is {version(package)}, but versions.lock pins {pinned}. Use ./run.")


def json_headers() -> list[str]:
    _require_pinned("nlohmann-json")
    import nlohmann_json

    return ["-isystem", str(nlohmann_json.get_include())]


def python_headers() -> list[str]:
    _require_pinned("pybind11")
    import pybind11

    python = sysconfig.get_path("include")
    if not Path(python, "Python.h").exists():
        sys.exit(
            f"Python's headers are not in {python}. Install them and try again"
            " (Debian and Ubuntu: sudo apt install python3-dev)."
        )
    return ["-isystem", pybind11.get_include(), "-isystem", python]


def module_name() -> str:
    return f"_sim{sysconfig.get_config_var('EXT_SUFFIX')}"


def extension_name() -> str:
    return "libballorcs" + {"darwin": ".dylib", "win32": ".dll"}.get(sys.platform, ".so")


def module_link_flags() -> list[str]:
    return ["-undefined", "dynamic_lookup"] if sys.platform == "darwin" else []


def extension_link_flags() -> list[str]:
    # The engine may bring an older C++ runtime than the compiler's.
    return ["-static-libstdc++", "-Wl,--exclude-libs,ALL"] if sys.platform == "linux" else []
