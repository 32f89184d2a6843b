"""Builds export templates from Debian's Godot source, for machines without the official ones.

ci/templates.py [web] [windows]; by default, both. If it is interrupted, it carries on next time.
"""

import os
import sys

from ballorcs.engine import EngineError, find_engine
from ballorcs.engine.source import version_of
from shipping import conda, engine_source, needs, templates


def main() -> None:
    platforms = sys.argv[1:] or list(engine_source.RECIPES)
    if unknown := set(platforms) - set(engine_source.RECIPES):
        sys.exit(f"There is no template {min(unknown)}; choose from web, windows.")
    if not templates.are_debians():
        sys.exit("These templates are for Debian's engine. Set BALLORCS_ENGINE=debian.")
    needs.preflight(
        "The templates", [need for each in platforms for need in needs.for_template(each)]
    )
    for platform in platforms:
        environment = os.environ | (conda.emscripten_variables() if platform == "web" else {})
        print(engine_source.build(platform, str(version_of(find_engine())), environment))


if __name__ == "__main__":
    try:
        main()
    except EngineError as error:
        sys.exit(f"error: {error}")
