"""The instruments. A sound is an array of samples, and a pitch is a MIDI note."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 22050
Sound = NDArray[np.float64]


def _clock(seconds: float) -> Sound:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _envelope(seconds: float, attack: float, decay: float) -> Sound:
    """It starts and ends at zero, so that nothing clicks."""
    t = _clock(seconds)
    ends = np.minimum(t / attack, 1) * np.minimum((t[-1] - t) * 80, 1)
    return np.asarray(ends * np.exp(-decay * t / seconds))


def hertz(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def glide(
    notes: Sequence[float],
    seconds: float,
    harmonics: Sequence[float] = (1,),
    attack: float = 0.004,
    decay: float = 3,
    wobble: float = 0,
) -> Sound:
    """A tone that slides through `notes`, with a vibrato of `wobble` semitones."""
    t = _clock(seconds)
    pitch = np.interp(t, np.linspace(0, seconds, len(notes)), notes) + wobble * np.sin(38 * t)
    phase = 2 * np.pi * np.cumsum(440 * 2 ** ((pitch - 69) / 12)) / RATE
    tone = np.sum([level * np.sin(n * phase) for n, level in enumerate(harmonics, 1)], axis=0)
    return np.asarray(tone * _envelope(seconds, attack, decay) / sum(harmonics))


def noise(centre: float, seconds: float, attack: float = 0.003, decay: float = 5) -> Sound:
    """About two octaves of it, round `centre` hertz."""
    count = len(_clock(seconds))
    # NumPy promises that this generator's numbers never change.
    spectrum = np.fft.rfft(np.random.RandomState(round(centre)).standard_normal(count))
    octaves = np.log2(np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1) / centre)
    band = np.fft.irfft(spectrum * np.exp(-(octaves**2)), count)
    return np.asarray(band / np.abs(band).max() * _envelope(seconds, attack, decay))


def _struck(note: float, seconds: float, partials: dict[float, float]) -> Sound:
    t = _clock(seconds)
    tones = [
        level
        * np.sin(2 * np.pi * hertz(note) * ratio * t)
        * _envelope(seconds, 0.002, 3 + 2 * ratio)
        for ratio, level in partials.items()
        if hertz(note) * ratio < RATE / 2
    ]
    return np.asarray(np.sum(tones, axis=0))


def marimba(note: float, seconds: float = 0.45) -> Sound:
    return _struck(note, seconds, {1: 0.8, 4: 0.25, 9.2: 0.06})


def bell(note: float, seconds: float = 0.7) -> Sound:
    return _struck(note, seconds, {1: 0.6, 2.76: 0.3, 5.4: 0.12})


def horn(note: float, seconds: float) -> Sound:
    return glide([note - 0.6] + [note] * 6, seconds, (1, 0.7, 0.45, 0.25, 0.12), 0.03, 1.2, 0.05)


def flute(note: float, seconds: float) -> Sound:
    return glide([note, note], seconds, (1, 0.2, 0.08), 0.04, 1, 0.12)


def drum(note: float, seconds: float = 0.25) -> Sound:
    return glide([note + 12, note + 2, note, note - 1], seconds, (1, 0.25), decay=5)


def grunt(notes: Sequence[float], seconds: float) -> Sound:
    """An orc's voice: a buzz whose strong harmonics make a vowel."""
    return glide(notes, seconds, (0.6, 0.8, 1, 0.7, 0.2, 0.15, 0.3, 0.2), 0.012, 2, 0.3)


def mix(parts: Iterable[tuple[float, Sound]], loop_seconds: float | None = None) -> Sound:
    """Each part starts at its time. In a loop, what runs over the end comes round again."""
    starts = [(round(at * RATE), sound) for at, sound in parts]
    count = round(loop_seconds * RATE) if loop_seconds else max(at + len(s) for at, s in starts)
    whole = np.zeros(count)
    for start, sound in starts:
        whole[(start + np.arange(len(sound))) % count] += sound
    return whole


def together(*sounds: Sound) -> Sound:
    return mix((0, sound) for sound in sounds)


def in_turn(gap: float, sounds: Iterable[Sound]) -> Sound:
    return mix((gap * i, sound) for i, sound in enumerate(sounds))


def levelled(sound: Sound, peak: float) -> Sound:
    return np.asarray(sound * peak / np.abs(sound).max())
