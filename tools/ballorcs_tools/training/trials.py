"""The matches by which a run judges its policies."""

from collections.abc import Sequence
from pathlib import Path

import ballorcs
from ballorcs.data import policy_files
from ballorcs_tools.training.course import PAST, Course

# Against each rival, shared out among the maps as the training is.
MATCHES = 100
# Neither training nor a league with its default seeds meets these.
FIRST_SEED = 1 << 61


def shares_won(course: Course, policy: Path, best: Path) -> dict[str, float]:
    given = [name for name in course.opponents if name != PAST]
    rivals = dict(zip(policy_files(given)[1], given, strict=True))
    won = {}
    for label, rival in (rivals | {"best": str(best)}).items():
        results = [win for name in course.maps for win in _wins(course, name, policy, rival)]
        won[f"beats_{label}"] = round(sum(results) / len(results), 3)
    return won


def _wins(course: Course, map_name: str, policy: Path, rival: str) -> list[bool]:
    """Over the tribes and the seats."""
    files, (own, other) = ballorcs.with_policies(course.data, [policy, rival])
    opening = ballorcs.Match(map_name, data=files)
    tribes: Sequence[str | None] = [*opening.tribes]
    tribes, sides = tribes or [None], len(opening.map.camps)
    count = max(1, round(MATCHES * course.maps[map_name] / sum(course.maps.values())))
    setups = [
        {
            "seed": FIRST_SEED + number,
            "bots": [own if side == number % sides else other for side in range(sides)],
            "tribes": [
                tribes[number // sides // len(tribes) ** side % len(tribes)]
                for side in range(sides)
            ],
        }
        for number in range(count)
    ]
    played = ballorcs.run_batch(setups, map_name, data=files)
    return [match.winner == number % sides for number, match in enumerate(played)]
