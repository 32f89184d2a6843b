"""What the real renderer draws. A picture that fails is left in out/screenshots."""

import numpy as np
import pytest

import ballorcs
from ballorcs import locations
from support import baselines
from support.casts import about_to_cast
from support.positions import ABILITIES, SECOND, ground, held, sandbox


def test_the_main_screens_match_their_baselines_and_a_broken_picture_does_not(screen, tmp_path):
    wrong = {}
    for name, game in baselines.visit(screen, tmp_path):
        picture = game.picture()
        if not (baselines.FOLDER / game.renderer).exists():
            pytest.skip(f"no baselines for {game.renderer}: run tests/support/baselines.py")
        wrong[name] = baselines.wrong_pixels(picture, game.renderer, name)
        if wrong[name] > baselines.MOST_WRONG_PIXELS:
            (locations.ROOT / "out" / "screenshots").mkdir(exist_ok=True)
            picture.save(locations.ROOT / "out" / "screenshots" / f"changed_{name}.png")
        for part in ("Armies", "FoodNodes", "Minimap") if name == "battle" else ():
            broken = baselines.wrong_pixels(game.picture(hidden=part), game.renderer, name)
            assert broken > baselines.MOST_WRONG_PIXELS, part
    assert tuple(wrong) == baselines.SCREENS
    assert max(wrong.values()) <= baselines.MOST_WRONG_PIXELS, wrong


def test_every_ability_has_an_effect_and_a_sound_of_its_own(play, screen, tmp_path):
    quick_save = tmp_path / "ballorcs" / "saves" / "Quick save.save"
    quick_save.parent.mkdir(parents=True)
    looks = set()
    with play(sandbox(ground(6))) as game:
        emitters = game.ask("emitters")
        for name, ability in vars(ABILITIES).items():
            about_to_cast(name).save(quick_save)
            screen.key("F9")
            game.until(lambda shown: len(shown.volumes) < 8)
            shown = game.advance(1)
            own = [row for row in emitters if row[0] == ability.mechanic]
            assert shown.particles >= sum(row[3] for row in own) > 0, name
            assert shown.sound in (ability.mechanic, "shot", "blow"), name
            looks.add(tuple((motion, picture) for _, motion, picture, *_ in own))
    assert len(looks) == 16


def test_the_hollow_greys_the_land_that_it_drains(play):
    match = sandbox(ground(6, nodes=[(-1, 0)]))

    def greenness():
        x, y = map(round, game.at_hex(0, 0))
        _, green, blue = np.asarray(game.picture(), int)[y - 8 : y + 8, x - 8 : x + 8].T
        return np.mean(green - blue)

    match.place(ballorcs.HOLLOW, "hollowling", (-5, 0))
    with play(match) as game:
        before = greenness()
        game.advance_until(lambda shown: shown.match.nodes[0].stock < 30, ticks=SECOND)
        assert greenness() < before / 4


def test_nothing_in_the_fog_is_drawn_heard_or_marked_on_the_minimap(play):
    match = sandbox(ground(8), fog=True)
    held(match, 0, "orcling", (-7, 0))
    pictures = []
    for has_fight in (False, True):
        if has_fight:
            held(match, 1, "slinger", (1, 1), 4)
            match.place(ballorcs.HOLLOW, "hollowling", (1, 0), 4)
        with play(match) as game:
            shown = game.advance(2 * SECOND)
            assert (shown.drawn, shown.particles, shown.sound) == (1, 0, "")
            assert bool(shown.match.sides[1].hits) is has_fight
            pictures.append(np.asarray(game.picture()))
    assert np.array_equal(*pictures)
