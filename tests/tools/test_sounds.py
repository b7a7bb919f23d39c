import wave

import numpy as np
import pytest

from conquian_desktop.desktop.sound import SOUNDS
from tools import sounds

MADE = ("deal", "place", "refuse", "force", "counters", "win", "konkan")


def samples_of(file):
    with wave.open(str(file)) as sound:
        assert sound.getparams()[:3] == (1, 2, sounds.RATE)
        return np.frombuffer(sound.readframes(sound.getnframes()), np.int16).astype(int)


def test_the_committed_sounds_are_what_the_tool_makes(tmp_path):
    sounds.write(tmp_path)
    for folder in (tmp_path, sounds.FOLDER):
        assert {file.stem for file in folder.iterdir()} == set(MADE) >= set(SOUNDS)
    for made in tmp_path.iterdir():
        # Systems differ in the last bit of a sine.
        np.testing.assert_allclose(samples_of(made), samples_of(sounds.FOLDER / made.name), atol=1)


@pytest.mark.parametrize("name", MADE)
def test_a_sound_is_short_and_quiet_and_does_not_click(name):
    samples = samples_of(sounds.FOLDER / f"{name}.wav") / 32767
    assert 0.05 < len(samples) / sounds.RATE < {"win": 1.5, "konkan": 2.5}.get(name, 0.6)
    assert 0.1 < abs(samples).max() < 0.5
    assert samples[0] == samples[-1] == 0
