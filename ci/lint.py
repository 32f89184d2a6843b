"""Style and types: ruff, gdlint and clang-format on all code, and strict mypy on the source."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def sources(*patterns: str) -> list[str]:
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard", *patterns]
    names = subprocess.run(listing, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    return [name for name in names.splitlines() if (ROOT / name).exists()]


def main() -> None:
    scripts = sources("*.gd")
    checks = [
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["gdlint", *scripts],
        ["gdformat", "--check", *scripts],
        ["clang-format", "--dry-run", "--Werror", *sources("*.h", "*.cpp")],
        ["mypy"],
    ]
    failed = [
        check[0]
        for check in checks
        if subprocess.run([sys.executable, ROOT / "run", *check], cwd=ROOT).returncode != 0
    ]
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
