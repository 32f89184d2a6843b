"""export and pins."""

import json
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from ballorcs_tools.cli.options import Json
from ballorcs_tools.programs import require_checkout


class Platform(StrEnum):
    linux = "linux"
    windows = "windows"
    android = "android"
    web = "web"


def export(
    platform: Annotated[Platform, Argument(case_sensitive=False)],
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Where the files go. By default, out/exports.")
    ] = None,
    check: Annotated[bool, Option("--check", help="Only see that the tools are there.")] = False,
    as_json: Json = False,
) -> None:
    """Build the game for a platform, as a versioned archive with its checksums."""
    require_checkout("an export")
    from shipping import export as exporting

    if check:
        exporting.preflight(platform.value)
        files = []
    else:
        files = exporting.export(platform.value, (out or exporting.EXPORTS_FOLDER).absolute())
    names = [str(file) for file in files]
    print(json.dumps({"files": names}) if as_json else "\n".join(names) or "Nothing is missing.")


def pins(
    platforms: Annotated[
        list[Platform] | None, Argument(case_sensitive=False, help="Whose tools. By default, all.")
    ] = None,
    offline: Annotated[bool, Option("--offline", help="Do not look for newer versions.")] = False,
    as_json: Json = False,
) -> None:
    """Check versions.lock against the tools in use, and look for newer versions."""
    require_checkout("what is pinned")
    from shipping.pins import check

    checked = check([each.value for each in platforms or Platform], offline=offline)
    fatal = [pin for pin in checked if pin.disagrees]
    if as_json:
        print(json.dumps({"pins": [asdict(pin) for pin in checked]}))
        raise Exit(1 if fatal else 0)
    groups = {
        "Disagrees with what is in use": [
            f"{pin.name} is {pin.in_use}, pinned at {pin.pinned}: {pin.advice}" for pin in fatal
        ],
        "A newer version exists": [
            f"{pin.name} {pin.detail}, pinned at {pin.pinned}"
            for pin in checked
            if pin.upstream == "newer"
        ],
        "Could not look": [
            f"{pin.name}: {pin.detail}" for pin in checked if pin.upstream == "could_not_look"
        ],
    }
    for heading, lines in groups.items():
        if lines:
            print(f"{heading}:", *lines, sep="\n  ")
    used = sum(pin.in_use is not None for pin in checked)
    print(
        f"Of {len(checked)} pins, {used} are in use here, and {used - len(fatal)} of those agree."
    )
    raise Exit(1 if fatal else 0)
