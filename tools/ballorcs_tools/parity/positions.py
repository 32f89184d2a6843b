"""Positions that play can reach: robots' matches part of the way through, and sandbox brawls."""

import ballorcs
from ballorcs import Match
from ballorcs_tools.parity.cases import ABILITIES, Dealer

# Robots decide on multiples of this.
DECISION_TICKS = 16
LONGEST_DELAY = 3


def position(dealer: Dealer, kind: str) -> Match:
    """One in which a command of the kind may be accepted, and is the only one of its tick."""
    chance = dealer.chance
    map_name = chance.choice(ballorcs.maps())
    model = Match(map_name, sandbox=True)
    sides, roles = len(model.map.camps), model.stats(0)
    tribes = [chance.choice([*model.tribes, None]) for _ in range(sides)]
    owners = [role.tribe for role in roles.values() if kind in role.abilities]
    if owners and all(owners):
        tribes = owners[:1] * sides
    # Robots would spend the food, and keep the rarer abilities cooling down.
    is_brawl = kind in ("place", "remove") or chance.random() < (
        0.85 if kind in (*ABILITIES, "buy") else 0.3
    )
    bots = [
        chance.choice([None, None, "easy"] if is_brawl else ["greedy", "hard", "easy"])
        for _ in range(sides)
    ]
    match = Match(
        map_name,
        tribes=tribes,
        bots=bots,
        seed=chance.getrandbits(64),
        sandbox=is_brawl,
        fog=chance.random() < 0.7,
        command_delay=chance.randint(0, LONGEST_DELAY),
    )
    if is_brawl:
        _drop_armies(dealer, match, kind)
    for _ in range(chance.randint(1, 6)):
        match.step(chance.randint(1, 20) if is_brawl else chance.randint(1, 400))
        dealer.stir(match)
    match.step(LONGEST_DELAY + 1)
    match.step(
        (chance.randint(LONGEST_DELAY + 1, DECISION_TICKS - 1) - match.tick) % DECISION_TICKS
    )
    return match


def _drop_armies(dealer: Dealer, match: Match, kind: str) -> None:
    chance, hexes = dealer.chance, match.hexes
    land = list(
        zip(hexes.q[hexes.passable].tolist(), hexes.r[hexes.passable].tolist(), strict=True)
    )
    q, r = chance.choice(land)
    near = [at for at in land if max(abs(at[0] - q), abs(at[1] - r)) <= 4]
    roles = match.stats(0)
    casters = [name for name, role in roles.items() if kind in role.abilities]
    for side in (0, 1, ballorcs.HOLLOW):
        chosen = chance.choices(match.roles, k=chance.randint(1, 6)) + casters[:1] * 2
        for role in chosen:
            match.place(side, role, chance.choice(near), chance.randint(1, 3))
