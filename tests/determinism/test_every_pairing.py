"""All 25 pairings of tribes on the Hollow's map, under robots and under random commands."""

from itertools import product

import pytest

import ballorcs
from ballorcs import Match
from support.chaos import Chaos, reflected, rich
from support.positions import TRIBES
from support.reflection import assert_state_reflected, play_reflected

EVENTS = {
    "spawn",
    "hit",
    "death",
    "wither",
    "explosion",
    "rise",
    "redeem",
    "turn",
    "warning",
    "node_spent",
    "incursion",
    "earthquake",
    "flood",
}


class Witness:
    """Checks a restored twin against the match on every tick, and notes what happens."""

    def __init__(self, seen, chaos=None):
        self.seen, self.chaos, self.twin = seen, chaos, None

    def __call__(self, match, mirror):
        self.seen |= {e.detail if e.kind in ("cast", "calamity") else e.kind for e in match.events}
        if self.twin:
            assert self.twin.hash == match.hash, match.difference(self.twin)
        if match.tick % 97 == 0:
            assert_state_reflected(match, mirror)
            self.twin = Match.restore(match.snapshot())
        elif match.tick % 7 == 0:
            self.twin.drop_caches()
        if self.chaos and match.tick % 3 == 0:
            command = self.chaos.command(match, match.tick % len(match.map.camps))
            match.submit(command)
            self.twin.submit(command)
            mirror.submit(reflected(command))
        self.twin.step()


@pytest.mark.parametrize("players", ["robots", "random commands"])
def test_mirroring_is_exact_and_restores_have_the_same_future(players):
    seen = set()
    for seed, tribes in enumerate(product(TRIBES, repeat=2)):
        options = {"tribes": tribes, "seed": seed, "events": True, "command_delay": seed % 3}
        if players == "robots":
            bots = ("greedy", ("greedy", "hard", "easy")[seed % 3])
            match = play_reflected(
                None, Witness(seen), map="hollow_mirror_25", bots=bots, **options
            )
            assert match.result is not None
        else:
            match = play_reflected(
                2000, Witness(seen, Chaos(seed)), map=rich("hollow_mirror_25"), **options
            )
        assert sum(side.kills for side in match.sides) > 0
    assert seen == EVENTS | set(match.abilities)


@pytest.mark.parametrize("map", ballorcs.maps())
@pytest.mark.parametrize("seed", range(3))
def test_so_it_is_on_every_map_and_with_teams(map, seed):
    sides = len(Match(map).map.camps)
    options = {
        "tribes": TRIBES[seed : seed + sides] + TRIBES[: max(0, seed + sides - 5)],
        "seed": seed,
    }
    if sides == 4:
        options["teams"] = [None, (0, 1, 0, 1), (0, 0, 1, 1)][seed]
    bots = ("hard", "greedy", "greedy", "spam:slinger")[:sides]
    match = play_reflected(6000, Witness(set()), map=map, bots=bots, **options)
    assert sum(side.losses for side in match.sides) > 10
    play_reflected(1200, Witness(set(), Chaos(seed)), map=rich(map), **options)
