"""Rewrites the tables of docs/rules.md from the game's data. With --check, fails if they differ."""

import json
import re
import sys
from collections.abc import Iterable, Mapping
from dataclasses import astuple
from pathlib import Path

import ballorcs
from ballorcs import locations
from ballorcs.records import Hearth, Role

PAGE = Path(__file__).parents[1] / "docs" / "rules.md"
SHIFTABLE = ("hp", "attack", "cooldown", "cost")


def table(heading: str, rows: Iterable[Iterable[object]]) -> str:
    names = heading.split(", ")
    lines = [names, ["---"] * len(names), *rows]
    return "".join(f"| {' | '.join(str(cell or '') for cell in line)} |\n" for line in lines)


def listed(numbers: Mapping[str, object]) -> str:
    return ", ".join(f"{name} {value}" for name, value in numbers.items())


def role_table(roles: Iterable[Role], universal: set[str]) -> str:
    return table(
        "Role, Cost, Hp, Speed, Sight, Attack, Cooldown, Range, Gathers, Damage %, Abilities",
        (
            [
                *(role.title, role.cost, role.hp, role.speed, role.sight, role.attack),
                *(role.attack and role.cooldown, role.range, role.gather, listed(role.against)),
                ", ".join(name for name in role.abilities if name not in universal),
            ]
            for role in roles
        ),
    )


def shifted(tribe: str, plain: Mapping[str, Role]) -> str:
    own = ballorcs.Match(tribes=(tribe, None)).stats(0)
    return ", ".join(
        f"{name} {stat} {getattr(role, stat)}"
        for name, role in own.items()
        for stat in SHIFTABLE
        if getattr(role, stat) != getattr(plain[name], stat)
    )


def map_row(name: str) -> list[object]:
    match = ballorcs.Match(name)
    map = match.map
    minutes = map.tick_limit // (60 * ballorcs.TICKS_PER_SECOND)
    size = (len(map.camps), 2 * map.radius + 1, len(match.nodes), map.unit_cap, minutes)
    return [f"`{name}`", *size, "yes" if map.has_hollow else "no", map.blurb]


def hearth_rows() -> Iterable[list[object]]:
    maps: dict[Hearth, list[str]] = {}
    for name in ballorcs.maps():
        if hearth := ballorcs.Match(name).map.hearth:
            maps.setdefault(hearth, []).append(f"`{name}`")
    return ([", ".join(names), *astuple(hearth)] for hearth, names in maps.items())


def tables() -> dict[str, str]:
    match = ballorcs.Match()
    roles = match.stats(0)
    universal = {name for name, ability in match.abilities.items() if ability.everyone}
    general = json.loads((locations.DATA / "rules.json").read_text(encoding="utf-8"))
    hollow = {f"hollow.{name}": value for name, value in general.pop("hollow").items()}
    return {
        "biomes": table(
            "Biome, Symbol, Passage, Speed %, Yield %",
            (
                [each.title, f"`{each.symbol}`", each.passage]
                + ([each.speed, each.food_yield] if each.passage == "land" else ["", ""])
                for each in match.map.biomes
            ),
        ),
        "maps": table(
            "Map, Sides, Hexes across, Nodes, Unit cap, Minutes, Hollow, Idea",
            map(map_row, ballorcs.maps()),
        ),
        "hearths": table("Maps, Radius, Damage %, Spoils %, Burns out at", hearth_rows()),
        "roles": role_table((role for role in roles.values() if not role.tribe), universal),
        "signatures": role_table((role for role in roles.values() if role.tribe), universal),
        "abilities": table(
            "Ability, Target, Cooldown, Numbers, Effect",
            (
                [each.title, each.aim, each.cooldown, listed(each.numbers), each.blurb]
                for each in match.abilities.values()
            ),
        ),
        "tribes": table(
            "Tribe, Signature unit, Spell, Shifted stats",
            (
                [each.title, each.unit, each.spell, shifted(name, roles)]
                for name, each in match.tribes.items()
            ),
        ),
        "general": table("Number, Value", ([f"`{k}`", v] for k, v in (general | hollow).items())),
    }


def main() -> None:
    made, old = tables(), PAGE.read_text(encoding="utf-8")
    new = re.sub(
        r"(<!-- table: (\w+) -->\n)(\|.*\n)*", lambda found: found[1] + made.pop(found[2]), old
    )
    if made:
        sys.exit(f"{PAGE.name} has no place for: {', '.join(made)}")
    if "--check" not in sys.argv:
        PAGE.write_text(new, encoding="utf-8")
    elif new != old:
        sys.exit(f"{PAGE.name} is out of date. Run: ./run python ci/rule_tables.py")


if __name__ == "__main__":
    main()
