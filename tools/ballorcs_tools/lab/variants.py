"""Robots made for one experiment. "hard+raiders=0+mix.slinger=50" is hard with two keys changed."""

import json
from collections.abc import Sequence
from typing import Any

import ballorcs
from ballorcs.data import policies_in
from ballorcs_tools.lab import data_text

ROBOTS = "robots.json"
SPAM = "spam:"


def realise(files: dict[str, bytes], bots: Sequence[str]) -> tuple[dict[str, bytes], list[str]]:
    """Game data that has these robots, and the names that they go by in it."""
    if not any("+" in bot for bot in bots):
        return files, list(bots)
    known = data_text.parse(files[ROBOTS])
    styles, names = {}, []
    for side, bot in enumerate(bots):
        if bot in policies_in(files):
            names.append(bot)
            continue
        prefix, variant = _split_spam(bot)
        styles[f"variant_{side}"] = _style(known, variant)
        names.append(f"{prefix}variant_{side}")
    return files | {ROBOTS: json.dumps(styles).encode()}, names


def varies_a_policy(files: dict[str, bytes], bot: str) -> bool:
    base = _split_spam(bot)[1].partition("+")[0]
    return base != bot and base in policies_in(files)


def style_of(files: dict[str, bytes], bot: str) -> dict[str, Any]:
    return _style(data_text.parse(files[ROBOTS]), _split_spam(bot)[1])


def spam(role: str, bot: str) -> str:
    return f"{SPAM}{role}" if bot == "greedy" else f"{SPAM}{role}:{_split_spam(bot)[1]}"


def _split_spam(bot: str) -> tuple[str, str]:
    if not bot.startswith(SPAM):
        return "", bot
    name, plus, changes = bot.removeprefix(SPAM).partition("+")
    role, _, style = name.partition(":")
    return f"{SPAM}{role}:", f"{style or 'greedy'}{plus}{changes}"


def _style(known: dict[str, Any], variant: str) -> dict[str, Any]:
    name, *changes = map(data_text.tidy, variant.split("+"))
    if name not in known:
        raise ballorcs.Error(f"unknown bot '{name}'; choose from {', '.join(known)}")
    style: dict[str, Any] = known[name] | {"mix": dict(known[name]["mix"])}
    for change in changes:
        key, _, text = map(str.strip, change.partition("="))
        if key == "never":
            style[key] = [*(style.get(key) or ()), text]
            continue
        try:
            value = json.loads(text)
        except (ValueError, RecursionError):
            raise ballorcs.Error(
                f"the bot '{variant}': write '{change}' as KEY=NUMBER, KEY=true or never=ABILITY"
            ) from None
        (style["mix"] if key.startswith("mix.") else style)[key.removeprefix("mix.")] = value
    return style
