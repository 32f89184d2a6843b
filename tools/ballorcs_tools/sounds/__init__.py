"""Synthesises the game's sounds and music: python -m ballorcs_tools.sounds"""

import wave
from pathlib import Path

import numpy as np

from ballorcs_tools.sounds import effects, music
from ballorcs_tools.sounds.synth import RATE


def write_all(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, sound in (effects.compose() | {"music": music.compose()}).items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(np.round(sound * 32767).astype("<i2").tobytes())
