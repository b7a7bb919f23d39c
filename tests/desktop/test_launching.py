"""A real process, which a second launch finds and a signal ends."""

import json
import signal
import subprocess
import sys

import pytest

from conquian_desktop.storage.settings import Settings
from conquian_desktop.storage.settings_file import SettingsFile
from tests.storage.samples import RECORDS

FIRST = """
from dataclasses import replace
from conquian_desktop import app

class Telling(app.Program):
    def serve_desktop(self):
        super().serve_desktop()
        self.window.commands["settings"].trigger()
        self.preferences.show(replace(self.preferences.now, volume=1))  # as a preview does
        print("ready", flush=True)

    def come_forward(self, file):
        super().come_forward(file)
        print(self.games.on_show[0].sitting.game.name, flush=True)


app.Program = Telling
app.Worker.start = lambda worker: None
raise SystemExit(app.run(None))
"""


@pytest.fixture
def first(home):
    SettingsFile(home).save(Settings(muted=True))
    with subprocess.Popen(
        [sys.executable, "-c", FIRST], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            assert process.stdout.readline() == "ready\n"
            yield process
        finally:
            process.kill()


def test_a_second_launch_hands_over_its_file_and_sigterm_is_quit(first, home):
    record = RECORDS["konkan"]
    second = subprocess.run([sys.executable, "-m", "conquian_desktop", record], timeout=60)
    assert (second.returncode, first.stdout.readline()) == (0, "konkan\n")
    if sys.platform == "win32":
        return  # it has no such signal
    first.send_signal(signal.SIGTERM)
    assert first.wait(60) == 0
    settings = json.loads((home / "settings.json").read_bytes())
    assert settings["window"] and settings["volume"] == Settings().volume
    assert not (home / "autosave.lock").exists() and not (home / "errors.log").exists()
    assert "Error" not in first.stderr.read()
