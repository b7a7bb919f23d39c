"""The process that plays the sounds.

Qt's audio is slow to load, weighs 20 MB, waits on the system's sound server and prints its
troubles. Here none of that touches the window.
"""

import os
import signal
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, QUrl, Signal

READY = "ready"
NO_DEVICE = "there is no audio device"
_AT_ONCE = 8  # sounds that may be on their way


class _Player(QObject):
    """Says READY once for each sound that it will take, or else what is wrong."""

    _asked = Signal(str, float)

    def __init__(self, connection: Any, files: dict[str, Path]) -> None:
        from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

        super().__init__()
        self._connection = connection
        self._files = files
        self._devices = QMediaDevices(self)
        self._effects: dict[str, QSoundEffect] = {}
        self._loading = set(files)
        self._asked.connect(self._play)
        threading.Thread(target=self._listen, daemon=True).start()
        if self._devices.defaultAudioOutput().isNull():
            _give_up(connection, NO_DEVICE)
        self._devices.audioOutputsChanged.connect(self._load)
        self._load()

    def _load(self) -> None:
        """Afresh when headphones come or go, since an effect stays with its first device."""
        from PySide6.QtMultimedia import QSoundEffect

        for old in self._effects.values():
            old.deleteLater()
        self._effects = {name: QSoundEffect(self) for name in self._files}
        for name, effect in self._effects.items():
            effect.statusChanged.connect(self._follow_loading)
            effect.setSource(QUrl.fromLocalFile(self._files[name]))

    def _follow_loading(self) -> None:
        for name in sorted(self._loading):
            effect = self._effects[name]
            if effect.status() == effect.Status.Error:
                _give_up(self._connection, f"{self._files[name].name} can't be played")
            if effect.isLoaded():
                self._loading.remove(name)
                for _ in range(0 if self._loading else _AT_ONCE):
                    self._connection.send(READY)

    def _listen(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                self._asked.emit(*self._connection.recv())
        os._exit(0)  # the window has gone, or wants silence

    def _play(self, name: str, volume: float) -> None:
        self._effects[name].setVolume(volume)
        self._effects[name].play()
        self._connection.send(READY)


def _give_up(connection: Any, reason: str) -> None:
    with suppress(OSError):
        connection.send(reason)
    os._exit(0)


def serve(connection: Any, files: dict[str, Path]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    app = QCoreApplication([])
    app.setLibraryPaths([])  # WAV needs no plugin, and Qt would load all of FFmpeg
    try:
        _Player(connection, files).setParent(app)
    except ImportError as error:
        _give_up(connection, str(error))
    app.exec()
