"""Slow work on files, done on a thread for a dialog."""

import threading
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

_LOOK_EVERY = 20  # milliseconds


def on_thread(
    owner: QObject, job: Callable[[], object], then: Callable[[], object], daemon: bool = False
) -> None:
    """`then` follows on the window's thread, unless `owner` has been deleted meanwhile.

    The thread sends no signal: one that is sent while Qt deletes its sender crashes the program.
    """
    thread, timer = threading.Thread(target=job, daemon=daemon), QTimer(owner)

    def look() -> None:
        if not thread.is_alive():
            timer.stop()
            timer.deleteLater()
            then()

    timer.timeout.connect(look)
    timer.start(_LOOK_EVERY)
    thread.start()
