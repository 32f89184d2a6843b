"""The question and the execution agree, both ways, for every ability and every purchase."""

from collections import Counter
from dataclasses import replace

import ballorcs
from support.chaos import Chaos, rich
from support.positions import TRIBES, unit


def test_may_i_agrees_with_what_happens():
    answers = Counter()
    for seed in range(15):
        tribes = (TRIBES[seed % 5], TRIBES[(seed + 2) % 5])
        match = ballorcs.Match(
            rich("hollow_mirror_25", 2500), tribes=tribes, seed=seed, events=True
        )
        chaos = Chaos(seed)
        while match.tick < 1800 and match.result is None:
            side = match.tick // 2 % 2
            view = match.view(side)
            command = replace(chaos.command(match, side), queued=False)
            if command.kind == "cast":
                command = replace(
                    command,
                    units=command.units[:1]
                    if match.tick % 5 == 0
                    else tuple(
                        id
                        for id in command.units
                        if (u := unit(match, id))
                        and command.what in chaos.abilities_of(match)[match.roles.index(u.role)]
                    )[:1]
                    or command.units[:1],
                )
                target = {"self": None, "hex": command.hex, "unit": command.target}[
                    match.abilities[command.what].aim
                ]
                (answer,) = view.may_cast(side, command.units, command.what, target)
            elif command.kind == "buy":
                offer = view.shop().get(command.what)
                answer = offer.reason if offer else "unknown_role"
            before = view.sides[side]
            match.submit(command)
            match.step()
            if command.kind in ("cast", "buy"):
                refused = [r.reason for r in match.refusals if r.sequence == command.sequence]
                assert refused == ([answer] if answer else []), command
                tally = "casts" if command.kind == "cast" else "bought"
                gained = getattr(view.sides[side], tally).get(command.what, 0) - getattr(
                    before, tally
                ).get(command.what, 0)
                assert gained > 0 or answer
                assert gained == 0 or not answer or command.kind == "cast"
                answers[command.what, answer is None] += 1
            match.step()

    for_sale = [name for name, role in match.stats(0).items() if not role.summoned]
    assert [
        name
        for name in [*match.abilities, *for_sale]
        if not (answers[name, True] and answers[name, False])
    ] == []
