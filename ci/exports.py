"""Exports the game, and plays what came out.

ci/exports.py [PLATFORM ...]; by default, all four. android-pack is as much of Android as can be had
without its SDK. Screenshots go to out/screenshots.
"""

import shutil
import sys
import tempfile
from pathlib import Path

import ballorcs
from proofs import desktop, phone, require, web
from shipping.export import EXPORTS_FOLDER, checksum_line, export

PLAYERS = {"linux": desktop.play_linux, "windows": desktop.play_windows, "web": web.play}
CHOICES = (*PLAYERS, "android", "android-pack")


def prove(platform: str, scratch: Path) -> None:
    if platform == "android-pack":
        phone.play_pack(scratch)
        return
    *files, sums = export(platform, EXPORTS_FOLDER)
    listed = "".join(map(checksum_line, files))
    require(sums.read_text() == listed, f"{sums.name} has each file's checksum")
    # An Android export inspects itself, and there is no phone to play it on.
    if platform in PLAYERS:
        shutil.unpack_archive(files[0], scratch / "unpacked game")
        (notices,) = scratch.rglob("NOTICES.txt")
        PLAYERS[platform](notices.parent)


def main() -> None:
    if unknown := set(sys.argv[1:]) - set(CHOICES):
        sys.exit(f"There is no platform {min(unknown)}; choose from {', '.join(CHOICES)}.")
    for platform in sys.argv[1:] or CHOICES[:4]:
        with tempfile.TemporaryDirectory() as scratch:
            prove(platform, Path(scratch))


if __name__ == "__main__":
    try:
        main()
    except ballorcs.Error as error:
        sys.exit(f"error: {error}")
