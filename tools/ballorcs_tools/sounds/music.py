"""The loop: a plodding march in D Dorian, for marimba, flute, tuba and hand drums."""

from collections.abc import Iterator

from ballorcs_tools.sounds import synth
from ballorcs_tools.sounds.synth import Sound

EIGHTH = 60 / 104 / 2
BAR = 8 * EIGHTH
D_MINOR, F_MAJOR, G_MAJOR, A_MINOR, C_MAJOR = (
    (50, 53, 57),
    (53, 57, 60),
    (55, 59, 62),
    (45, 48, 52),
    (48, 52, 55),
)
# A bar is its chord and its tune, as (note, eighths). Note 0 is a rest.
VERSE = [
    (D_MINOR, [(74, 2), (69, 1), (74, 1), (77, 2), (76, 1), (74, 1)]),
    (C_MAJOR, [(72, 2), (67, 1), (72, 1), (76, 3), (0, 1)]),
    (D_MINOR, [(74, 1), (76, 1), (77, 2), (81, 2), (79, 1), (77, 1)]),
    (G_MAJOR, [(79, 2), (74, 1), (71, 1), (74, 3), (0, 1)]),
    (F_MAJOR, [(77, 2), (72, 1), (77, 1), (81, 2), (79, 1), (77, 1)]),
    (C_MAJOR, [(76, 2), (79, 2), (72, 3), (0, 1)]),
    (A_MINOR, [(69, 1), (72, 1), (76, 2), (79, 1), (76, 1), (72, 2)]),
    (D_MINOR, [(74, 5), (0, 3)]),
]
BRIDGE = [
    (F_MAJOR, [(81, 6), (79, 1), (77, 1)]),
    (G_MAJOR, [(79, 4), (83, 4)]),
    (D_MINOR, [(81, 3), (77, 1), (74, 4)]),
    (D_MINOR, [(0, 4), (69, 1), (72, 1), (74, 1), (76, 1)]),
    (F_MAJOR, [(77, 3), (76, 1), (77, 2), (81, 2)]),
    (G_MAJOR, [(79, 3), (77, 1), (74, 2), (71, 2)]),
    (A_MINOR, [(72, 4), (76, 4)]),
    (A_MINOR, [(69, 6), (0, 2)]),
]
# The verse on the marimba, then on the flute, then the bridge.
BARS = [*VERSE, *VERSE, *BRIDGE]


def _bar(number: int) -> Iterator[tuple[int, Sound]]:
    """Each sound with the eighth on which it starts."""
    chord, tune = BARS[number]
    eighth = 0
    for note, length in tune:
        if note and number < len(VERSE):
            yield eighth, 0.5 * synth.marimba(note, 0.7)
        elif note:
            yield eighth, 0.34 * synth.flute(note, length * EIGHTH * 0.95)
        eighth += length
    yield 0, 0.5 * synth.horn(chord[0] - 12, 1.6 * EIGHTH)
    yield 4, 0.42 * synth.horn(chord[2] - 12, 1.6 * EIGHTH)
    for eighth in (2, 6):
        for note in chord:
            yield eighth, 0.13 * synth.marimba(note + 12, 0.3)
    for eighth, note in (
        (0, 38),
        (3, 45),
        (4, 38),
        *([(6, 50), (7, 47)] if number % 4 == 3 else []),
    ):
        yield eighth, 0.36 * synth.drum(note)
    for eighth in range(8):
        yield eighth, (0.07 if eighth % 2 else 0.035) * synth.noise(6000, 0.07)


def compose() -> Sound:
    seconds = BAR * len(BARS)
    notes = (
        (number * BAR + eighth * EIGHTH, sound)
        for number in range(len(BARS))
        for eighth, sound in _bar(number)
    )
    dry = synth.mix(notes, seconds)
    echoes = [(0.0, dry), (0.083, 0.14 * dry), (1.5 * EIGHTH, 0.12 * dry)]
    return synth.levelled(synth.mix(echoes, seconds), 0.5)
