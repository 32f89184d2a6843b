"""Installs what a target of build/targets.py, or the trial of an export, needs.

ci/toolchains.py [NAME ...]; by default, all but android. Debian's packages come through sudo if
they must, and Android's through the sdkmanager under $ANDROID_HOME.
"""

import os
import sys

from ballorcs import locations
from ballorcs.engine.steps import EngineError, run_tool
from shipping import android

INSTALL_SECONDS = 1800


def missing(wanted: set[str]) -> list[str]:
    listing = run_tool("dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package}\\n")
    return sorted(name for name in wanted if f"installed {name}" not in listing.splitlines())


def main() -> None:
    needs = locations.pins()["debian"]["toolchains"]
    names = set(sys.argv[1:] or needs)
    if unknown := names - {*needs, "android"}:
        sys.exit(f"There is no target {min(unknown)}; choose from {', '.join(needs)}, android.")
    if "android" in names:
        run_tool(android.sdkmanager(), *android.sdk_packages().values(), seconds=INSTALL_SECONDS)
    if packages := missing({package for name in names for package in needs.get(name, ())}):
        apt = ["sudo"] * (os.geteuid() != 0) + ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
        for step in (["update"], ["install", "--no-install-recommends", *packages]):
            run_tool(*apt, "-qq", *step, seconds=INSTALL_SECONDS)


if __name__ == "__main__":
    try:
        main()
    except EngineError as error:
        sys.exit(f"error: {error}")
