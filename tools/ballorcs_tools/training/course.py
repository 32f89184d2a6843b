"""What a run trains on, and the folder that it keeps."""

import csv
import io
import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

import ballorcs
from ballorcs.data import POLICY_SUFFIX, read_limited
from ballorcs.files import naming, write_atomically

PAST = "past"
Shares = Annotated[
    dict[str, Annotated[float, Field(gt=0, le=1e6)]], Field(min_length=1, max_length=32)
]


class Course(BaseModel):
    """`maps` and `opponents` have each one's share of the episodes. `past` is an earlier self."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    decisions: Annotated[int, Field(ge=1, le=10**12)] = 12_000_000
    seed: Annotated[int, Field(ge=0, lt=2**31)] = 0
    maps: Shares = {
        "hollow_mirror_25": 120,
        "ranked_mirror_25": 24,
        "drowned_isles": 24,
        "three_gates": 24,
        "long_war": 1,
    }
    opponents: Shares = {"hard": 2, "greedy": 1, PAST: 1}
    data: str | None = None

    @classmethod
    def checked(cls, source: str, given: Mapping[str, object]) -> Self:
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            places = (
                f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()
            )
            raise ballorcs.Error("\n".join(f"{source}: {place}" for place in places)) from None


def shares(text: str) -> dict[str, str]:
    """From "hard=2,greedy", where a missing share is 1."""
    parts = (part.partition("=") for part in text.split(","))
    return {name.strip(): share.strip() or "1" for name, _, share in parts}


@dataclass(frozen=True)
class Folder:
    path: Path

    @property
    def checkpoint(self) -> Path:
        return self.path / "checkpoint.zip"

    @property
    def best(self) -> Path:
        return self.path / f"best{POLICY_SUFFIX}"

    @property
    def latest(self) -> Path:
        return self.path / f"latest{POLICY_SUFFIX}"

    @property
    def curves(self) -> Path:
        return self.path / "curves.png"

    def past(self, decisions: int) -> Path:
        return self.path / PAST / f"{decisions}{POLICY_SUFFIX}"

    def settle(self, given: Mapping[str, object]) -> Course:
        """A run that goes on keeps what is not given anew, and always its seed and its data."""
        file = self.path / "course.json"
        with naming(self.path):
            is_taken = self.path.exists() and any(self.path.iterdir())
        if not is_taken:
            return Course.checked("train", given)
        if not file.exists():
            raise ballorcs.Error(f"{self.path}: it has other files in it; choose another --out")
        try:
            stored = Course.checked(str(file), json.loads(read_limited(file)))
        except ValueError as error:
            raise ballorcs.Error(f"{file}: {error}") from None
        course = Course.checked("train", stored.model_dump() | dict(given))
        for name in ("seed", "data"):
            if getattr(course, name) != getattr(stored, name):
                raise ballorcs.Error(
                    f"{file}: {name} is {getattr(stored, name)} in this run; choose another --out"
                )
        return course

    def begin(self, course: Course) -> None:
        with naming(self.path):
            self.path.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path / "course.json", course.model_dump_json(indent=1).encode())
            (self.path / PAST).mkdir(exist_ok=True)

    def write_progress(self, rows: list[dict[str, float]]) -> None:
        text = io.StringIO()
        table = csv.DictWriter(text, _columns(rows))
        table.writeheader()
        table.writerows(rows)
        write_atomically(self.path / "progress.csv", text.getvalue().encode())
        write_atomically(self.curves, _curves(rows))


def _columns(rows: list[dict[str, float]]) -> list[str]:
    """A run may have gone on against other opponents."""
    return list(dict.fromkeys(name for row in rows for name in row))


def _curves(rows: list[dict[str, float]]) -> bytes:
    from matplotlib.figure import Figure

    figure = Figure((11, 3.4), layout="constrained")
    millions = [row["decisions"] / 1e6 for row in rows]
    panels = {
        "Trial matches won": "beats_",
        "Entropy of the choices": "entropy",
        "Seconds a match": "length",
    }
    for axes, (title, prefix) in zip(figure.subplots(1, 3), panels.items(), strict=True):
        for name in (name for name in _columns(rows) if name.startswith(prefix)):
            axes.plot(
                millions,
                [row.get(name, math.nan) for row in rows],
                ".-",
                label=name.replace("_", " "),
            )
        axes.set(
            title=title, xlabel="Million decisions", ylim=(0, 1.02 if prefix == "beats_" else None)
        )
        axes.grid(alpha=0.3)
    figure.axes[0].legend()
    figure.savefig(picture := io.BytesIO(), format="png", dpi=110)
    return picture.getvalue()
