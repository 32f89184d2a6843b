"""Installs the Debian packages that the targets of build/targets.py need. It uses sudo if it must.

ci/toolchains.py [TARGET ...]; by default, all of them.
"""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

LOCK = Path(__file__).parents[1] / "versions.lock"
INSTALL_SECONDS = 1800


def is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}", package]
    return subprocess.run(query, capture_output=True, text=True).stdout == "installed"


def main() -> None:
    needs = tomllib.loads(LOCK.read_text(encoding="utf-8"))["debian"]["toolchains"]
    if unknown := set(sys.argv[1:]) - set(needs):
        sys.exit(f"There is no target {min(unknown)}; choose from {', '.join(needs)}.")
    wanted = {package for target in sys.argv[1:] or needs for package in needs[target]}
    if missing := sorted(package for package in wanted if not is_installed(package)):
        apt = ["sudo"] * (os.geteuid() != 0) + [
            "env",
            "DEBIAN_FRONTEND=noninteractive",
            "apt-get",
            "-qq",
        ]
        for step in (["update"], ["install", "--no-install-recommends", *missing]):
            subprocess.run(
                [*apt, *step], check=True, stdout=subprocess.DEVNULL, timeout=INSTALL_SECONDS
            )


if __name__ == "__main__":
    main()
