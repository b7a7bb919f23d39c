"""From starting a process to its first finished frame, beside an empty PySide6 window."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

_RUNS = 9

# Each prints the time when its frame has been handed to the screen, and then closes as a player
# would. The clock is the system's. The marker goes as soon as the event loop has painted.
_STAMP = """
import os, time
def stamp(window, whole=lambda: True):
    from PySide6.QtCore import QObject
    def painted():
        if whole():
            print(time.monotonic(), flush=True)
            window.close()
            os._exit(0)
    marker = QObject(window)
    marker.destroyed.connect(painted)
    marker.deleteLater()
"""
_EMPTY = f"""{_STAMP}
from PySide6.QtWidgets import QApplication, QMainWindow
class Window(QMainWindow):
    def paintEvent(self, event):
        stamp(self)
app = QApplication([])
window = Window()
window.resize(1280, 800)
window.show()
app.exec()
"""
_GAME = f"""{_STAMP}
from conquian_desktop import cli
from conquian_desktop.ui.table.view import TableView
paint = TableView.paintEvent
def paint_and_stamp(view, event):
    scene = view.table_scene
    stamp(view.window(), lambda: scene.layout.cards and not scene.images.behind)
    paint(view, event)
TableView.paintEvent = paint_and_stamp
cli.main([])
"""


def empty_window_megabytes() -> float:
    resident = "open('/proc/self/statm').read().split()[1]"
    script = _EMPTY.replace("time.monotonic()", resident).replace("1280, 800", "1920, 1080")
    return (
        int(subprocess.check_output([sys.executable, "-c", script]))
        * os.sysconf("SC_PAGESIZE")
        / 1e6
    )


def _seconds(script: str, home: Path) -> float:
    environment = {**os.environ, "CONQUIAN_HOME": str(home)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    started = time.monotonic()
    said = subprocess.check_output([sys.executable, "-c", script], env=environment, timeout=60)
    return float(said.split()[0]) - started


def launches(homes: dict[str, Path], scratch: Path) -> dict[str, float]:
    """Median seconds for "empty" and each home. They take turns, to share any noise."""
    times: dict[str, list[float]] = {}
    for _ in range(_RUNS + 1):
        for name, home in {"empty": scratch, **homes}.items():
            times.setdefault(name, []).append(_seconds(_EMPTY if name == "empty" else _GAME, home))
    return {name: median(seconds[1:]) for name, seconds in times.items()}
