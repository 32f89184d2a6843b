"""The sound effects. One that has a cue's name plays when that happens on the screen."""

from ballorcs_tools.sounds.synth import (
    Sound,
    bell,
    drum,
    glide,
    grunt,
    horn,
    in_turn,
    levelled,
    marimba,
    noise,
    together,
)

QUIET, USUAL, LOUD = 0.2, 0.42, 0.62


def _answers() -> dict[str, tuple[float, Sound]]:
    return {
        "click": (QUIET, marimba(79, 0.09)),
        "select": (QUIET, grunt([50, 55, 57], 0.11)),
        "order": (USUAL, in_turn(0.08, [grunt([53, 55], 0.07), grunt([57, 52], 0.1)])),
        "charge": (USUAL, together(grunt([47, 55, 56, 52], 0.3), drum(43))),
        "refuse": (USUAL, in_turn(0.09, [marimba(52, 0.14), marimba(48, 0.2)])),
        "buy": (USUAL, in_turn(0.05, [marimba(74, 0.15), marimba(81, 0.25)])),
        "well_done": (USUAL, in_turn(0.08, map(marimba, (74, 78, 81, 86)))),
        "alert": (LOUD, in_turn(0.16, [horn(62, 0.15), horn(69, 0.35)])),
        "omen": (
            LOUD,
            together(*(glide([n, n - 1], 1.6, (1, 0.3), 0.5, 2, 0.3) for n in (50, 56, 73))),
        ),
        "victory": (
            LOUD,
            in_turn(
                0.17,
                [
                    *(horn(n, 0.18) for n in (57, 62, 66, 69, 66)),
                    together(horn(74, 1.1), horn(69, 1.1), drum(38)),
                ],
            ),
        ),
        "defeat": (
            LOUD,
            in_turn(0.4, [horn(57, 0.4), horn(56, 0.4), horn(55, 0.4), horn(50, 1.2)]),
        ),
    }


def _events() -> dict[str, tuple[float, Sound]]:
    return {
        "blow": (USUAL, together(drum(52, 0.08), noise(1400, 0.05))),
        "shot": (QUIET, in_turn(0.07, [noise(3200, 0.09, 0.04, 2), marimba(84, 0.05)])),
        "death": (USUAL, together(glide([62, 86], 0.09, decay=1), noise(900, 0.06))),
        "wither": (QUIET, noise(4000, 0.2, 0.05)),
        "spawn": (QUIET, glide([55, 67, 64], 0.13)),
        "harvest": (0.06, marimba(88, 0.08)),
        "explosion": (LOUD, together(drum(33, 0.6), noise(260, 0.7), 0.4 * noise(1800, 0.25))),
        "drain": (0.12, glide([49, 44], 0.35, (1, 0.5, 0.4), 0.12, 1, 0.8)),
        "node_spent": (
            USUAL,
            together(glide([62, 38], 0.8, (1, 0.4), wobble=0.6), noise(500, 0.6)),
        ),
        "rise": (
            USUAL,
            together(*(glide([n, n + 11], 0.6, attack=0.25, wobble=0.7) for n in (52, 58))),
        ),
        "turn": (USUAL, in_turn(0.07, map(bell, (81, 77, 84)))),
        "incursion": (
            LOUD,
            together(drum(31, 1), glide([68, 74, 61], 1.1, (1, 0.2), 0.2, wobble=1)),
        ),
        "earthquake": (LOUD, in_turn(0.13, (noise(110 + 23 * i, 0.7, 0.04) for i in range(6)))),
        "flood": (LOUD, together(noise(700, 1.4, 0.4, 3), 0.5 * noise(2600, 1.2, 0.5, 3))),
    }


def _abilities() -> dict[str, tuple[float, Sound]]:
    return {
        "haste": (QUIET, together(glide([60, 84], 0.25), noise(2400, 0.25, 0.1))),
        "leap": (USUAL, glide([52, 71, 67], 0.28, (1, 0.3), wobble=1.2)),
        "forage": (QUIET, in_turn(0.05, (marimba(n, 0.1) for n in (76, 79, 83)))),
        "frenzy": (QUIET, grunt([43, 50, 45], 0.28)),
        "volley": (QUIET, in_turn(0.045, (noise(1500 + 310 * i, 0.06) for i in range(6)))),
        "brace": (QUIET, together(bell(64, 0.3), bell(65, 0.3), noise(3000, 0.04))),
        "evade": (QUIET, noise(1700, 0.3, 0.12, 3)),
        "mend": (QUIET, in_turn(0.06, (bell(n, 0.4) for n in (81, 86)))),
        "redeem": (USUAL, in_turn(0.09, map(bell, (74, 78, 81, 86)))),
        "wave_leap": (USUAL, together(noise(1100, 0.5, 0.15, 3), 0.5 * glide([55, 76], 0.35))),
        "barricade": (
            USUAL,
            in_turn(0.08, (together(drum(n, 0.12), noise(800, 0.06)) for n in (48, 45, 50))),
        ),
        "vines": (
            USUAL,
            together(
                in_turn(0.05, (marimba(n, 0.2) for n in range(55, 72, 3))),
                0.3 * noise(3800, 0.4, 0.1),
            ),
        ),
        "fire": (USUAL, together(noise(420, 0.8, 0.1, 3), 0.3 * noise(4200, 0.7, 0.05))),
        "drag": (USUAL, together(glide([72, 45], 0.55, wobble=1.5), noise(640, 0.55, 0.3, 2))),
        "freeze": (USUAL, in_turn(0.035, (bell(n, 0.5) for n in (93, 88, 85, 81)))),
        "swap": (USUAL, together(glide([67, 91], 0.4), glide([91, 67], 0.4))),
    }


def compose() -> dict[str, Sound]:
    sounds = _answers() | _events() | _abilities()
    return {name: levelled(sound, peak) for name, (peak, sound) in sounds.items()}
