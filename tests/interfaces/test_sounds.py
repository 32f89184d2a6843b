import wave

import numpy as np

from ballorcs import locations
from ballorcs_tools import sounds

CLIPS = locations.GODOT_PROJECT / "sound" / "clips"


def read(folder):
    clips = {}
    for path in sorted(folder.glob("*.wav")):
        with wave.open(str(path)) as file:
            clips[path.stem] = np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(int)
    return clips


def test_the_clips_are_what_the_script_makes(tmp_path):
    sounds.write_all(tmp_path)
    made, kept = read(tmp_path), read(CLIPS)
    assert made.keys() == kept.keys()
    # Sines may differ in their last bit between machines.
    assert all(abs(made[name] - kept[name]).max() <= 1 for name in made)


def test_no_clip_is_silent_clipped_or_clicks_and_the_music_loops():
    clips = read(CLIPS)
    music = clips.pop("music")
    assert len(clips) > 30
    for name, clip in clips.items():
        assert 1500 < abs(clip).max() < 24000, name
        assert (clip[0], clip[-1]) == (0, 0), name
    assert abs(music[0] - music[-1]) <= np.percentile(abs(np.diff(music)), 90)
