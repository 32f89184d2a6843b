"""Has hatchling compile the sim and put the game's files into the wheel."""

import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

COMPILE_SECONDS = 3600
BUNDLED = ("data", "godot_project", "versions.lock")


class CompileHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        lock = tomllib.loads(Path(self.root, "versions.lock").read_text(encoding="utf-8"))
        pins = lock["packages"]["build"]
        return [f"{name}=={pins[name]}" for name in ("scons", "pybind11", "nlohmann-json")]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            self._compile("out")
            return
        # Not out/, which may hold modules built for other Pythons.
        self._scratch = tempfile.TemporaryDirectory()
        self._compile(self._scratch.name)
        build_data["pure_python"] = False
        build_data["infer_tag"] = True
        included = build_data["force_include"]
        included[str(Path(self._scratch.name, "python", "ballorcs"))] = "ballorcs"
        for name in BUNDLED:
            included[str(Path(self.root, name))] = f"ballorcs/bundle/{name}"

    def _compile(self, out: str) -> None:
        command = [sys.executable, "-m", "SCons", "-Q", f"out={out}"]
        if (
            subprocess.run(command, cwd=self.root, check=False, timeout=COMPILE_SECONDS).returncode
            != 0
        ):
            sys.exit("The sim did not compile; the cause is above.")
