"""The process that plays the sounds.

Qt's audio is slow to load, weighs 20 MB, waits on the system's sound server and prints its
troubles. Here none of that touches the window.
"""

import os
import signal
import threading
import wave
from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QBuffer, QCoreApplication, QObject, QTimer, Signal

READY = "ready"
NO_DEVICE = "there is no audio device"
_NAME = "Conquian Desktop"  # in the system's mixer
_TAIL = 1000  # milliseconds that a device may lag behind
_AT_ONCE = 8  # sounds that may be on their way


class _Player(QObject):
    """Plays the sounds that it is sent. It says READY once for each that it will take.

    It uses `QAudioSink`, since Linux desktops mute a `QSoundEffect` with their own alerts.
    """

    _asked = Signal(str, float)

    def __init__(self, connection: Any, files: dict[str, Path]) -> None:
        from PySide6.QtMultimedia import QMediaDevices

        super().__init__()
        self._connection = connection
        self._files = files
        self._devices = QMediaDevices(self)
        self._asked.connect(self._play)
        if self._devices.defaultAudioOutput().isNull():
            _give_up(connection, NO_DEVICE)
        threading.Thread(target=self._listen, daemon=True).start()
        for _ in range(_AT_ONCE):
            connection.send(READY)

    def _listen(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                self._asked.emit(*self._connection.recv())
        os._exit(0)  # the window has gone, or wants silence

    def _play(self, name: str, volume: float) -> None:
        from PySide6.QtMultimedia import QAudioFormat, QAudioSink

        kind = QAudioFormat()
        with wave.open(str(self._files[name])) as recording:
            kind.setSampleRate(recording.getframerate())
            kind.setChannelCount(recording.getnchannels())
            kind.setSampleFormat(QAudioFormat.SampleFormat.Int16)
            samples = recording.readframes(recording.getnframes())
        # A sink for each sound lets them overlap, and follows headphones that come and go.
        sink = QAudioSink(self._devices.defaultAudioOutput(), kind, self)
        source = QBuffer(sink)
        source.setData(samples)
        source.open(QBuffer.OpenModeFlag.ReadOnly)
        sink.setVolume(volume)
        sink.start(source)
        QTimer.singleShot(kind.durationForBytes(len(samples)) // 1000 + _TAIL, sink.deleteLater)
        self._connection.send(READY)


def _give_up(connection: Any, reason: str) -> None:
    with suppress(OSError):
        connection.send(reason)
    os._exit(0)


def serve(connection: Any, files: dict[str, Path]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    os.environ["PULSE_PROP_OVERRIDE"] = f'application.name="{_NAME}" media.role=game'
    app = QCoreApplication([])
    app.setApplicationName(_NAME)
    app.setLibraryPaths([])  # WAV needs no plugin, and Qt would load all of FFmpeg
    try:
        _Player(connection, files).setParent(app)
    except ImportError as error:
        _give_up(connection, str(error))
    app.exec()
