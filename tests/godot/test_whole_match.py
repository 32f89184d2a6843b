"""A person's match against the robot, from its first tick to its last, through X input alone.

The pictures that it takes are left in out/screenshots.
"""

import json

import numpy as np

import ballorcs
from ballorcs import locations
from support.game import running_game, running_position
from support.positions import SECOND, contest, ids_of

PICTURES = locations.ROOT / "out" / "screenshots"
PICTURES.mkdir(parents=True, exist_ok=True)


def test_a_match_is_played_to_its_end_and_python_reaches_the_same_hash(screen, tmp_path):
    setup = json.dumps({"seed": "11", "bots": [None, "greedy"], "tribes": ["rootkin", "cinderkin"]})
    with running_game(screen, tmp_path, speed=8, setup=setup) as game:
        screen.picture().save(PICTURES / "opening.png")
        screen.key(*["b"] * 6)
        screen.key("minus")
        screen.drag((900, 300), (700, 300), button=2)
        fullest_fight, turn, next_order = 0, 0, 30 * SECOND
        while (match := game.frames(1).match).result is None:
            # The player gives up buying after a while, so that the match cannot drag on.
            for _ in range(min(match.food(0) // 30, 4) if match.tick < 100 * SECOND else 0):
                turn += 1
                army = ("skirmisher", "slinger", "bulwark")[turn % 3]
                game.click_button("orcling" if len(ids_of(match, 0, "orcling")) < 11 else army)
            if match.tick >= next_order:
                next_order = match.tick + 15 * SECOND
                screen.key("F2", "a")
                screen.click(game.at_hex(-3, -3))
            seen = match.view(0).units
            if (fight := min(np.bincount(seen.side.clip(0), minlength=2))) > fullest_fight:
                fullest_fight = fight
                screen.picture().save(PICTURES / "battle.png")
        verdict = "Victory" if match.result.winner == 0 else "Defeat"
        game.until(lambda shown: verdict in shown.text)
        screen.picture().save(PICTURES / "end.png")

    assert match.result.outcome == "elimination"
    assert all(side.hits for side in match.sides)
    replay = ballorcs.Replay.load(tmp_path / "ballorcs" / "last.replay")
    assert {"buy", "attack_move"} <= {
        command.kind for command in replay.commands if command.side == 0
    }
    assert (replay.run(), replay.hash) == (match.result, match.hash)


def test_taking_the_rivals_camp_is_a_victory(screen, tmp_path):
    match = contest(4, starting_food=100)
    with running_position(screen, tmp_path, match, speed=8) as game:
        game.click_button("skirmisher")
        game.until(lambda shown: len(shown.match.units) == 1)
        screen.key("F2", "a")
        screen.click(game.at_hex(*match.map.camps[1]))
        game.until(lambda shown: "Red's camp falls in" in shown.text)
        assert game.until(lambda shown: "Victory" in shown.text).match.result.winner == 0
        screen.picture().save(PICTURES / "victory.png")
