"""Real key codes under real layouts. Key events made by a test would skip the layout."""

import json
import subprocess
import sys

import pytest

# Prints the name of each command as its key is pressed, in place of carrying it out.
LISTENER = """
from conquian_desktop.app import Program, application
from conquian_desktop.desktop.worker import Worker
Worker.start = lambda worker: None
app = application()
program = Program()
window = program.window
def listen():
    window.model.updated.disconnect()
    for action in window.actions():
        action.triggered.disconnect()
        action.setEnabled(True)
        keys = [key.toString() for key in action.shortcuts()]
        action.triggered.connect(lambda checked, keys=keys: print(*keys, flush=True))
    window.setWindowTitle("Listening")
from PySide6.QtCore import QTimer
window.view.painted.connect(lambda: QTimer.singleShot(50, listen))
window.show()
app.exec()
"""
ROWS = {10: "123456", 24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM,"}
QWERTY = {key: first + n for first, row in ROWS.items() for n, key in enumerate(row)}
QWERTY |= {"Ctrl": 37, "Shift": 50}
AZERTY = {**QWERTY, "A": 24, "Q": 38, "Z": 25, "M": 47, ",": 58}
SHARED = [*"HSRAGUNXMTL16", "Ctrl+N", "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+Shift+H", "Ctrl+,", "Ctrl+L"]
LAYOUTS = ("us,ara", "ara,us", "ara", "ara(mac)", "us,ir", "us,ru", "ru,us", "latam", "fr")


@pytest.mark.parametrize(("game", "own_keys"), [("conquian", "PF"), ("konkan", "DK")])
def test_every_key_works_under_each_layout(screen, home, game, own_keys):
    home.mkdir()
    settings = {"version": 1, "game": game, "muted": True, "speed": "off"}
    (home / "settings.json").write_text(json.dumps(settings), encoding="utf-8")
    program = screen.start(sys.executable, "-c", LISTENER)
    screen.window(program, "Listening")
    keys = [*own_keys, *SHARED * (game == "conquian")]
    for layout in LAYOUTS:
        subprocess.run(["setxkbmap", layout], env=screen.environment(), check=True)
        codes, start = AZERTY if layout == "fr" else QWERTY, len(screen.output(program))
        screen.xdotool(
            "key", 50, "sleep", 0.05
        )  # the first key after a change brings the layout in
        presses = ["+".join(str(codes[part]) for part in key.split("+")) for key in keys]
        screen.xdotool("key", *presses)

        def heard(start=start):
            return [line.split() for line in screen.output(program)[start:].splitlines()]

        screen.wait_until(lambda: len(heard()) >= len(keys), f"every key under {layout}")
        assert all(key in names for key, names in zip(keys, heard(), strict=True)), layout
