"""The compiler, its flags and the header libraries, for SConstruct."""

import os
import shlex
import shutil
import sys
import sysconfig
import tomllib
from importlib.metadata import version
from pathlib import Path

from targets import OWN_RUNTIME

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


# The static runtime spares users Microsoft's redistributable.
MSVC_FLAGS = ["/nologo", "/std:c++17", "/permissive-", "/utf-8", "/bigobj", "/EHsc", "/MT"]
MSVC_FLAGS += ["/O2", "/DNDEBUG"]


def uses_msvc() -> bool:
    return os.name == "nt" and not os.environ.get("CXX")


def compiler() -> str:
    """$CXX, or the system's own."""
    if uses_msvc():
        programs = os.environ.get("PROGRAMFILES(X86)", "")
        if not Path(programs, "Microsoft Visual Studio", "Installer", "vswhere.exe").exists():
            sys.exit(
                "No C++ compiler: Visual Studio was not found. Install its Build Tools, with the"
                " C++ workload, and try again; or name a MinGW-w64 compiler in CXX."
            )
        return "cl"
    command = os.environ.get("CXX") or "c++"
    if not shutil.which(shlex.split(command, posix=os.name != "nt")[0].strip('"')):
        sys.exit(
            f"No C++ compiler: '{command}' was not found. Install one and try again"
            " (Debian and Ubuntu: sudo apt install g++), or name yours in $CXX."
        )
    return command


def _system_headers(*folders: object) -> list[str]:
    return [
        word for folder in folders for word in ("/I" if uses_msvc() else "-isystem", str(folder))
    ]


def _require_pinned(package: str) -> None:
    pinned = LOCK["packages"]["build"][package]
    if version(package) != pinned:
        sys.exit(f"{package} is {version(package)}, but versions.lock pins {pinned}. Use ./run.")


def json_headers() -> list[str]:
    _require_pinned("nlohmann-json")
    import nlohmann_json

    return _system_headers(nlohmann_json.get_include())


def python_headers() -> list[str]:
    _require_pinned("pybind11")
    import pybind11

    python = sysconfig.get_path("include")
    if not Path(python, "Python.h").exists():
        sys.exit(
            f"Python's headers are not in {python}. Install them and try again"
            " (Debian and Ubuntu: sudo apt install python3-dev)."
        )
    return _system_headers(pybind11.get_include(), python)


def module_name() -> str:
    return f"_sim{sysconfig.get_config_var('EXT_SUFFIX')}"


def extension_name() -> str:
    return "libballorcs" + {"darwin": ".dylib", "win32": ".dll"}.get(sys.platform, ".so")


def module_libraries() -> list[str]:
    """Only Windows links a module against Python."""
    name = f"python{sysconfig.get_config_var('py_version_nodot')}.lib"
    return [str(Path(sys.base_prefix, "libs", name))] if os.name == "nt" else []


def module_link_flags() -> list[str]:
    if os.name == "nt":
        return extension_link_flags()
    return ["-undefined", "dynamic_lookup"] if sys.platform == "darwin" else []


def extension_link_flags() -> list[str]:
    if os.name == "nt":
        return ["/NOIMPLIB", "/NOEXP"] if uses_msvc() else ["-static"]
    return list(OWN_RUNTIME) if sys.platform == "linux" else []
