import pytest

import ballorcs
from support.positions import SECOND, sandbox
from support.reflection import play_reflected, twin_ids

ROBOTS = ("greedy", "greedy")


@pytest.mark.parametrize("first_seed", range(0, 200, 25))
def test_the_mirrored_match_is_the_exact_reflection_on_every_tick(first_seed):
    for seed in range(first_seed, first_seed + 25):
        match = play_reflected(map="ranked_mirror_25", bots=ROBOTS, seed=seed)
        assert match.result is not None
        assert min(side.hits for side in match.sides) >= 20
        assert sum(side.kills for side in match.sides) >= 10


def test_the_order_of_placing_does_not_break_the_reflection():
    matches = [sandbox(seed=5), sandbox(seed=5, mirrored=True)]
    for match, roles in zip(
        matches, [("skirmisher", "slinger"), ("slinger", "skirmisher")], strict=True
    ):
        for side, sign in ((0, 1), (1, -1)):
            army = match.place(side, roles[side], (-4 * sign, sign), 60)
            match.attack_move(side, army, (0, 0))
    for _ in range(20 * SECOND):
        ours, theirs = (match.units for match in matches)
        reflected = zip(twin_ids(theirs.id), -theirs.x, -theirs.y, theirs.hp, strict=True)
        assert sorted(zip(ours.id, ours.x, ours.y, ours.hp, strict=True)) == sorted(reflected)
        for match in matches:
            match.step()
    assert len(ours) < 80


def test_seeds_give_different_matches_and_neither_side_is_favoured():
    matches = [ballorcs.Match(bots=ROBOTS, seed=seed) for seed in range(600)]
    winners = [match.run().winner for match in matches]
    assert len({match.hash for match in matches}) == 600
    assert abs(winners.count(0) - winners.count(1)) < 80
