"""The licence notices of all that is linked into an export."""

import json
import shutil
from importlib.metadata import distribution
from pathlib import Path

from ballorcs.engine.steps import run_tool

# godot_project/pages/licences_page.gd splits the text at this.
DIVIDER = "\n\n== "
MINGW_NOTICE = Path("/usr/share/doc/mingw-w64-common/copyright")


def notices(about: str, engine: Path, platform: str, search_path: str) -> str:
    script = Path(__file__).with_name("notices.gd")
    said = run_tool(engine, "--headless", "--no-header", "--script", script)
    known = json.loads(next(line for line in said.splitlines() if line.startswith("{")))
    components = [
        "\n".join(
            [
                f"{component['name']} ({part['license']})",
                *(f"  (c) {holder}" for holder in part["copyright"]),
            ]
        )
        for component in known["components"]
        for part in component["parts"]
    ]
    sections = {
        "Godot Engine": known["engine"],
        "JSON for Modern C++": distribution("nlohmann-json").read_text("licenses/LICENSE"),
        **{
            name: file.read_text(encoding="utf-8") for name, file in _runtime(platform, search_path)
        },
        "Parts of Godot": "\n\n".join(components),
        **known["licences"],
    }
    return (
        about
        + "".join(f"{DIVIDER}{name}\n\n{text.strip()}" for name, text in sections.items())
        + "\n"
    )


def _runtime(platform: str, search_path: str) -> list[tuple[str, Path]]:
    """The C++ runtimes of GCC and LLVM ask for no notice."""
    if platform == "windows":
        return [("MinGW-w64", MINGW_NOTICE)]
    if platform == "web":
        emscripten = Path(str(shutil.which("em++", path=search_path))).resolve().parent
        musl = emscripten / "system" / "lib" / "libc" / "musl" / "COPYRIGHT"
        return [("Emscripten", emscripten / "LICENSE"), ("musl", musl)]
    return []
