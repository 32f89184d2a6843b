"""What the lab studies: one map of one set of game data."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import ballorcs
from ballorcs.data import DataSource, policy_path, with_policies
from ballorcs.records import Role
from ballorcs_tools.lab import variants
from ballorcs_tools.lab.data_text import tidy


@dataclass(frozen=True)
class Subject:
    """`files` holds no other map, and its paths are in lower case."""

    map: str
    files: dict[str, bytes]

    @classmethod
    def load(cls, map_name: str, data: DataSource = None, bots: Sequence[str] = ()) -> Self:
        """Of the policies it keeps those among `bots`, so that no other changes its fingerprint."""
        files, names = with_policies(data, bots)
        name = ballorcs.Match(map_name, data=files).map.name
        wanted = {f"maps/{name}.json", *(policy_path(str(each)) for each in names)}
        kept = {tidy(path): contents for path, contents in files.items()}
        return cls(name, {path: kept[path] for path in kept if "/" not in path or path in wanted})

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.map, self.files)

    def match(self, bots: Sequence[str], **options: Any) -> ballorcs.Match:
        files, names = variants.realise(self.files, bots)
        return ballorcs.Match(self.map, data=files, bots=names, **options)

    @cached_property
    def fingerprint(self) -> str:
        # It starts with a letter, or a spreadsheet would take some for numbers.
        return "d" + hashlib.sha256(repr(sorted(self.files.items())).encode()).hexdigest()[:11]

    @cached_property
    def opening(self) -> ballorcs.View:
        return ballorcs.Match(self.map, data=self.files)

    @property
    def sides(self) -> int:
        return len(self.opening.map.camps)

    @cached_property
    def tribes(self) -> list[str | None]:
        """With no tribes, every side plays the plain roles."""
        return [*self.opening.tribes] or [None]

    @cached_property
    def for_sale(self) -> list[Role]:
        return [role for role in self.opening.stats(0).values() if not role.summoned]

    @property
    def fighters(self) -> list[Role]:
        return [role for role in self.for_sale if role.attack > 0]
