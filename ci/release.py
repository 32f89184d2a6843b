"""Publishes what the export and wheel jobs made, as a GitHub release.

ci/release.py preflight NAME       before anything is built
ci/release.py publish NAME [DIR]   by default, from out/exports

NAME is the version's tag, such as v1.2.0; or "weekly", for a dated pre-release.
"""

import os
import re
import shutil
import sys
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from ballorcs import locations
from ballorcs.engine.steps import EngineError, run_tool
from shipping import android, needs
from shipping.export import EXPORTS_FOLDER, checksum_line

UPLOAD_SECONDS = 1500
VERSION = version("ballorcs")
EXPORTS = ("linux-x86_64.tar.gz", "windows-x86_64.zip", "web.zip", "android.apk", "android.aab")
WHEELS = ("manylinux", "win_amd64")


def notes() -> str | None:
    changelog = (locations.ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    found = re.search(rf"^## {re.escape(VERSION)}\n(.*?)(?=^## |\Z)", changelog, re.M | re.S)
    return found[1].strip() if found else None


def obstacles(name: str) -> list[str]:
    checks = {
        f"the tag is {name}, and the version is {VERSION}": name in ("weekly", f"v{VERSION}"),
        f"CHANGELOG.md has no section for {VERSION}": notes(),
        f"{android.KEYSTORE_SECRET} is not set": os.environ.get(android.KEYSTORE_SECRET),
        "gh, GitHub's command line, is missing": shutil.which("gh"),
    }
    keys = [finding.problem for finding in needs.survey(needs.signing()) if finding.problem]
    return [problem for problem, passed in checks.items() if not passed] + keys


def gaps(folder: Path) -> list[str]:
    patterns = [*EXPORTS, *(f"*{system}*.whl" for system in WHEELS)]
    names = [f"ballorcs-{VERSION}-{pattern}" for pattern in patterns]
    found = [f"{name} is missing" for name in names if not any(folder.glob(name))]
    listed = "".join(sums.read_text() for sums in folder.glob("*.sha256"))
    for file in sorted(folder.glob("ballorcs-*")):
        if file.suffix not in (".sha256", ".whl") and checksum_line(file) not in listed:
            found.append(f"{file.name} does not match its checksum")
    return found


def publish(name: str, folder: Path) -> None:
    files = sorted(file for file in folder.glob("ballorcs-*") if file.suffix != ".sha256")
    sums = folder / "SHA256SUMS"
    sums.write_text("".join(map(checksum_line, files)))
    commit = run_tool("git", "rev-parse", "HEAD", folder=locations.ROOT).strip()
    weekly = [f"weekly-{datetime.now(UTC):%Y-%m-%d}", "--prerelease", "--target", commit]
    tag = weekly if name == "weekly" else [name, "--verify-tag"]
    about = ["--title", f"BallOrcs Battle {tag[0]}", "--notes", str(notes())]
    print(run_tool("gh", "release", "create", *tag, *about, *files, sums, seconds=UPLOAD_SECONDS))


def main() -> None:
    match sys.argv[1:]:
        case ["preflight", name]:
            problems = obstacles(name)
        case ["publish", name, *given] if len(given) < 2:
            folder = Path(*given) if given else EXPORTS_FOLDER
            if not (problems := gaps(folder)):
                publish(name, folder)
        case _:
            sys.exit(__doc__)
    if problems:
        sys.exit("\n  ".join(["This cannot be released.", *problems]))


if __name__ == "__main__":
    try:
        main()
    except EngineError as error:
        sys.exit(f"error: {error}")
