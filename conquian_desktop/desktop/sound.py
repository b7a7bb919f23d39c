"""Short sounds. Without an audio device or its libraries, there is silence and nothing else."""

from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path
from time import monotonic
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication

from conquian_desktop import folders
from conquian_desktop.desktop import speaker
from conquian_desktop.desktop.speaker import NO_DEVICE, READY

SOUNDS = ("deal", "place", "refuse", "force", "win", "counters", "konkan")
_RETRY = 60  # seconds between two looks for an audio device


def sound_files() -> dict[str, Path]:
    return {name: folders.assets() / "sounds" / f"{name}.wav" for name in SOUNDS}


def start_speaker() -> Any:
    """A connection to a new speaker, which lives until the connection is closed."""
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    with theirs:
        context.Process(target=speaker.serve, args=(theirs, sound_files()), daemon=True).start()
    return ours


class Sounds(QObject):
    """The window's end of the speaker."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.volume = 0.0
        self._speaker: Any = None
        self._retry_at: float | None = None  # set while there is no audio device

    def prepare(self) -> None:
        """Start or end the speaker, as the volume asks. A window on no screen is not heard."""
        wanted = self.volume and QGuiApplication.platformName() != "offscreen"
        if wanted and self._speaker is None:
            with suppress(OSError):
                self._speaker = start_speaker()
        elif not wanted and self._speaker is not None:
            self._speaker.close()
            self._speaker = None

    def play(self, name: str) -> None:
        """Never waits: a sound that the speaker is not ready for is left out. "" is none."""
        if self._retry_at is not None and monotonic() > self._retry_at:
            self._retry_at = self._speaker = None
            self.prepare()
        if name and self.volume and self._speaker is not None:
            with suppress(EOFError, OSError):
                answer = self._speaker.poll() and self._speaker.recv()
                if answer == READY:
                    self._speaker.send((name, self.volume**2))  # loudness is heard on a curve
                elif answer == NO_DEVICE:
                    self._retry_at = monotonic() + _RETRY
