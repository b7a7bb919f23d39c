"""What reaches the program from outside its window: other threads, a second launch, and the order
to quit. All arrive as events, so nothing polls.
"""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QFileSystemWatcher, QObject, QSocketNotifier, Signal

from conquian_desktop.storage.home_lock import HomeLock


class CallBack(QObject):
    """Runs a function on the window's thread: at once if called there, and else in its turn."""

    _called = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._stopped = False
        self._called.connect(self._run)

    def __call__(self, function: Callable[[], object]) -> None:
        if not self._stopped:
            self._called.emit(function)

    def stop(self) -> None:
        """The window is closing, and a signal sent while Qt deletes its sender would crash."""
        self._stopped = True

    def _run(self, function: Callable[[], object]) -> None:
        if not self._stopped:
            function()


class LaterLaunches(QObject):
    """For the copy that holds the lock."""

    asked = Signal(object)  # with the file to open, or None

    def __init__(self, lock: HomeLock, parent: QObject) -> None:
        super().__init__(parent)
        self._lock = lock
        self._watcher: QFileSystemWatcher | None = None

    def listen(self) -> None:
        with suppress(OSError):
            self._lock.requests.mkdir(exist_ok=True)
            self._watcher = QFileSystemWatcher([str(self._lock.requests)], self)
            self._watcher.directoryChanged.connect(self._answer)
            self._answer()

    def stop(self) -> None:
        if self._watcher:
            self._watcher.blockSignals(True)

    def _answer(self) -> None:
        for request in self._lock.take_requests():
            if request.activation_token:
                os.environ["XDG_ACTIVATION_TOKEN"] = request.activation_token  # Qt looks there
            self.asked.emit(request.file)


class QuitSignals(QObject):
    """SIGTERM, a closed terminal and Ctrl+C. A repeated Ctrl+C ends even a program that hangs."""

    received = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        if sys.platform == "win32":  # it ends a session by messages, which Qt handles
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            return
        # Python runs a handler only between its own instructions, and an idle window runs none.
        self._reading, writing = os.pipe()
        os.set_blocking(writing, False)
        signal.set_wakeup_fd(writing)
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            if signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
                signal.signal(number, _arm_ctrl_c)
        self._notifier = QSocketNotifier(self._reading, QSocketNotifier.Type.Read, self)
        self._notifier.activated.connect(self._woken)

    def _woken(self) -> None:
        os.read(self._reading, 64)
        self.received.emit()


def _arm_ctrl_c(number: int, frame: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
