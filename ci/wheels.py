"""Builds the last commit's wheel into out/exports, and plays a match from an installation of it."""

import shutil
import sys
import tempfile
from pathlib import Path

from install import ROOT, built_wheel, call, install_and_play


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        wheel = built_wheel(folder)
        if sys.platform == "linux":
            # It gives the wheel the tag of the oldest Linux that it runs on.
            call(sys.executable, "-m", "auditwheel", "repair", wheel, folder=folder)
            (wheel,) = (folder / "wheelhouse").iterdir()
        install_and_play(wheel, folder)
        (out := ROOT / "out" / "exports").mkdir(exist_ok=True)
        print(shutil.copy(wheel, out))


if __name__ == "__main__":
    main()
