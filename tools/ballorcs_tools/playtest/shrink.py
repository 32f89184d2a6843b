"""Cuts a list down while it still fails."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def shrunk(steps: list[T], still_fails: Callable[[list[T]], bool], seconds: float) -> list[T]:
    """Drops ever smaller runs of steps, until none can go or the time is up."""
    deadline, size = time.monotonic() + seconds, len(steps)
    while size > 1:
        size, start = (min(size, len(steps)) + 1) // 2, 0
        while start < len(steps):
            if time.monotonic() > deadline:
                return steps
            fewer = steps[:start] + steps[start + size :]
            if still_fails(fewer):
                steps = fewer
            else:
                start += size
    return steps
