"""A window that is moved to a denser screen is as sharp as one that was opened there."""

import json
import os
import subprocess
import sys
from pathlib import Path

SCREENS = [
    {"name": "plain", "x": 0, "y": 0, "width": 1400, "height": 900, "logicalDpi": 96},
    {"name": "dense", "x": 1400, "y": 0, "width": 2800, "height": 1800, "logicalDpi": 192},
]
# Qt reads its screens once, so this needs a process of its own.
SCRIPT = """
import os
from PySide6.QtGui import QGuiApplication
from conquian_desktop.app import Program, application
from tests.driver.positions import played
from tests.driver.window import Driver, LocalWorker, pause, wait_until

application()
record = played("conquian", 4, lambda s: len(s.moves) > 9 and not s.to_move)
you = Driver(Program(LocalWorker()), (800, 600))
you.program.preferences.change(speed="off", muted=True)

def picture():
    for _ in range(2):
        you.view.viewport().grab()
        pause(50)
        you.settle()
    you.window.notices.clear()
    return you.view.viewport().grab().toImage()

you.program.games.play(record)
assert picture().devicePixelRatio() == 1
you.window.windowHandle().setScreen(QGuiApplication.screens()[1])
you.window.setGeometry(1500, 100, 800, 600)
wait_until(lambda: you.view.devicePixelRatioF() == 2)
moved = picture()
scene = you.scene
scene.images.forget()
scene.set_felt(you.program.preferences.now.felt, None, scene.light)
you.window.appearance.show_people(())
scene.fit(you.view.viewport().size(), 2, you.view.font())
you.session.lay_table()
afresh = picture()
print(moved.width() // you.view.width(), moved == afresh, flush=True)
os._exit(0)
"""


def test_the_table_is_sharp_after_a_change_of_screen_scale(tmp_path):
    screens = [{"logicalBaseDpi": 96, "dpr": 1, **screen} for screen in SCREENS]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    environment = {
        **os.environ,
        "QT_QPA_PLATFORM": "offscreen:configfile=screens.json",
        "PYTHONPATH": str(Path(__file__).parents[3]),
    }
    command = [sys.executable, "-c", SCRIPT]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, timeout=120)
    assert done.stdout.split() == [b"2", b"True"], done.stderr.decode()
