"""Brings checksums.lock into line with versions.lock. A pin that has not changed keeps its sums."""

import json
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

from packaging.version import Version

from ballorcs import locations
from ballorcs.files import write_atomically
from shipping import conda, upstream

HEADING = "# The SHA-256 of each file that versions.lock allows. ci/checksums.py writes this."


def package_sums(pin: str) -> list[str]:
    name, version = pin.split("==")
    sums = [
        file.digests["sha256"]
        for file in upstream.package_files(name)
        if file.version
        and file.version.startswith(version)
        and Version(file.version) == Version(version)
    ]
    if not sums:
        raise SystemExit(f"The package index has no {pin}.")
    return sorted(sums)


def main() -> None:
    pins, old = locations.pins(), locations.pins("checksums.lock")
    wanted = sorted(
        f"{name}=={pin}" for group in pins["packages"].values() for name, pin in group.items()
    )
    with ThreadPoolExecutor(8) as pool:
        sums = pool.map(lambda pin: old["pypi"].get(pin) or package_sums(pin), wanted)
    tables: dict[str, Mapping[str, object]] = {"pypi": dict(zip(wanted, sums, strict=True))}
    for name, version in pins["conda"].items():
        kept = old["conda"].get(name, {})
        is_same = any(build.startswith(f"{name}=={version}=") for build in kept)
        tables[f"conda.{name}"] = kept if is_same else conda.resolved(name, version)
    lines = [HEADING]
    for title, table in tables.items():
        lines += [
            "",
            f"[{title}]",
            *(f'"{key}" = {json.dumps(value)}' for key, value in table.items()),
        ]
    write_atomically(locations.ROOT / "checksums.lock", "\n".join([*lines, ""]).encode())


if __name__ == "__main__":
    main()
