import multiprocessing
import subprocess
import sys

import pytest

from conquian_desktop.desktop import sound, speaker


@pytest.fixture
def started(qapp, monkeypatch):
    """The far end of each speaker that is started, on a screen that can be seen."""
    ends = []

    def start_speaker():
        ours, theirs = multiprocessing.Pipe()
        ends.append(theirs)
        return ours

    monkeypatch.setattr(sound, "start_speaker", start_speaker)
    monkeypatch.setattr(sound.QGuiApplication, "platformName", lambda: "xcb")
    return ends


def prepared(volume):
    sounds = sound.Sounds()
    sounds.volume = volume
    sounds.prepare()
    return sounds


def test_a_sound_is_sent_only_when_the_speaker_is_ready_for_it(started):
    sounds = prepared(0.5)
    sounds.prepare()
    [far] = started
    sounds.play("deal")
    far.send(speaker.READY)
    sounds.play("")  # a lost deal has no sound, and must not use up the speaker's turn
    sounds.play("win")
    sounds.play("place")
    assert far.recv() == ("win", 0.25)
    assert not far.poll()


def test_muting_ends_the_speaker_and_unmuting_starts_another(started):
    sounds = prepared(0)
    assert not started
    for sounds.volume in (1, 0, 1):
        sounds.prepare()
    assert len(started) == 2
    with pytest.raises(EOFError):
        started[0].recv()


def test_a_missing_audio_device_is_looked_for_again_after_a_minute(started, monkeypatch):
    sounds = prepared(1)
    started[0].send(speaker.NO_DEVICE)
    sounds.play("deal")
    assert not started[0].poll()
    started[0].close()
    sounds.play("deal")
    sounds.prepare()
    assert len(started) == 1
    later = sound.monotonic() + 61
    monkeypatch.setattr(sound, "monotonic", lambda: later)
    sounds.play("deal")
    started[1].send(speaker.READY)
    sounds.play("win")
    assert started[1].recv() == ("win", 1)


def test_a_window_on_no_screen_is_silent(started, monkeypatch):
    monkeypatch.setattr(sound.QGuiApplication, "platformName", lambda: "offscreen")
    prepared(1)
    assert not started


def first_answer(tmp_path, preamble=""):
    # A file, since the speaker's process runs its top lines too.
    script = tmp_path / "listen.py"
    script.write_text(
        f"import sys\n{preamble}\n"
        "from conquian_desktop.desktop.sound import start_speaker\n"
        "if __name__ == '__main__':\n"
        "    print(start_speaker().recv(), bool(sys.modules.get('PySide6.QtMultimedia')))\n",
        encoding="utf-8",
    )
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


def test_a_missing_audio_library_prints_nothing(tmp_path):
    answer = first_answer(tmp_path, "sys.modules['PySide6.QtMultimedia'] = None")
    assert "QtMultimedia" in answer


@pytest.mark.skipif(sys.platform != "linux", reason="Only there can the devices be hidden.")
def test_no_audio_device_prints_nothing_and_the_window_loads_no_audio(tmp_path, monkeypatch):
    pytest.importorskip("PySide6.QtMultimedia", exc_type=ImportError)
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'none'}")
    monkeypatch.setenv("PIPEWIRE_REMOTE", str(tmp_path / "none"))
    assert first_answer(tmp_path) == f"{speaker.NO_DEVICE} False"
