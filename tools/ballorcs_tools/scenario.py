"""Scenario files: a set-up, steps at given ticks, and facts that must come true."""

from collections import Counter
from pathlib import Path
from typing import Any, Literal, Self, TypeVar

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

import ballorcs
from ballorcs import Command, Match
from ballorcs.records import Hex

Model = TypeVar("Model", bound=BaseModel)
MOST_BYTES = 2 << 20
NEEDS = {
    "place": ("hex", "counts"),
    "buy": ("role",),
    "cast": ("ability",),
    "autocast": ("abilities",),
    "move": ("hex",),
    "attack_move": ("hex",),
}


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, str_to_lower=True)


class Step(Strict):
    """It names its units by their `roles`, and takes all of the side's if it names none."""

    tick: int = Field(ge=0)
    side: int
    do: Literal["place", "buy", "cast", "autocast", "move", "attack_move"]
    hex: Hex | None = None
    roles: list[str] | None = None
    counts: dict[str, int] | None = None
    role: str | None = None
    count: int = 1
    ability: str | None = None
    abilities: list[str] | None = None

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        for key in NEEDS[self.do]:
            if getattr(self, key) is None:
                raise ValueError(f"'{self.do}' needs the key '{key}'")
        return self

    def commands(self, match: Match) -> list[Command]:
        if unknown := set(self.roles or ()) - set(match.roles):
            raise ballorcs.Error(f"the step at tick {self.tick}: unknown role '{min(unknown)}'")
        units = match.units
        numbers = [match.roles.index(role) for role in self.roles or match.roles]
        ids = tuple(units.id[(units.side == self.side) & np.isin(units.role, numbers)].tolist())

        def command(
            kind: str, what: str | None, count: int = 1, ids: tuple[int, ...] = ()
        ) -> Command:
            return Command(0, self.side, 0, kind, ids, self.hex or (0, 0), None, what or "", count)

        if self.do == "place":
            return [command("place", role, count) for role, count in (self.counts or {}).items()]
        if self.do == "autocast":
            return [command("autocast_on", each, ids=ids) for each in self.abilities or ()]
        if self.do == "buy":
            return [command("buy", self.role, self.count)]
        return [command(self.do, self.ability, ids=ids)]


class Setup(Strict):
    map: str
    seed: int = 0
    tribes: list[str | None] | None = None
    bots: list[str | None] | None = None
    teams: list[int] | None = None
    sandbox: bool = False
    fog: bool = True


class Scenario(Strict):
    match: Setup
    ticks: int = Field(ge=0, le=10_000_000)
    at_least: dict[str, int] = {}
    steps: list[Step] = []

    @classmethod
    def load(cls, path: Path) -> Self:
        return read_model(cls, path)

    @property
    def options(self) -> dict[str, Any]:
        return self.match.model_dump()

    def by_tick(self) -> dict[int, list[Step]]:
        steps: dict[int, list[Step]] = {}
        for step in sorted(self.steps, key=lambda step: step.tick):
            steps.setdefault(step.tick, []).append(step)
        return steps

    def play(self, data: Path | None = None) -> Match:
        """Without the game. The match is recorded."""
        match = Match(**self.options, data=data, record=True)
        for tick, steps in self.by_tick().items():
            match.step(min(tick, self.ticks) - match.tick)
            for step in steps if tick < self.ticks else ():
                for command in step.commands(match):
                    match.send(command)
        match.step(self.ticks - match.tick)
        return match


def read_model(kind: type[Model], path: Path, most_bytes: int = MOST_BYTES) -> Model:
    try:
        if path.stat().st_size > most_bytes:
            raise ballorcs.Error(f"{path}: larger than the limit of {most_bytes >> 20} MiB")
        return kind.model_validate_json(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise ballorcs.Error(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise ballorcs.Error(f"{path}: not UTF-8 text; save it as UTF-8") from None
    except ValidationError as error:
        lines = (
            ": ".join(filter(None, [str(path), ".".join(map(str, each["loc"])), each["msg"]]))
            for each in error.errors()[:20]
        )
        raise ballorcs.Error("\n".join(lines)) from None


def facts_of(replay: bytes) -> Counter[str]:
    """How often each kind of event, each ability and each calamity happened."""
    played, facts = ballorcs.Replay(replay, events=True), Counter[str]()
    while played.tick < played.last_tick:
        played.step(64)
        facts.update(
            str(e.detail) if e.kind in ("cast", "calamity") else e.kind for e in played.events
        )
    return facts


def unmet(at_least: dict[str, int], facts: Counter[str]) -> list[str]:
    return [
        f"{fact} happened {facts[fact]} times, not {least}"
        for fact, least in at_least.items()
        if facts[fact] < least
    ]
