"""Style and types: ruff, gdlint and clang-format on all code, strict mypy on the source, and
actionlint on the workflow.
"""

import sys
from pathlib import Path

from ballorcs.engine.steps import EngineError, run_tool
from shipping import conda

ROOT = Path(__file__).parents[1]
CHECK_SECONDS = 900


def sources(*patterns: str) -> list[str]:
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard", *patterns]
    names = run_tool(*listing, folder=ROOT)
    return [name for name in names.splitlines() if (ROOT / name).exists()]


def main() -> None:
    scripts = sources("*.gd")
    checks = [
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["gdlint", *scripts],
        ["gdformat", "--check", *scripts],
        ["clang-format", "--dry-run", "--Werror", *sources("*.h", "*.c", "*.cpp")],
        ["mypy"],
    ]
    commands = [(check[0], [sys.executable, str(ROOT / "run"), *check]) for check in checks]
    commands.append(("actionlint", [str(conda.installed("actionlint") / "bin" / "actionlint")]))
    failed = []
    for name, command in commands:
        try:
            run_tool(*command, seconds=CHECK_SECONDS, folder=ROOT, shown=True)
        except EngineError:
            failed.append(name)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
