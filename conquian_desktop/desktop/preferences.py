"""The settings in force."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from conquian_desktop.storage.settings import Settings
from conquian_desktop.storage.settings_file import SettingsFile
from conquian_desktop.storage.writer import Writer


class Preferences(QObject):
    """The settings that the window follows, with a signal for each change."""

    changed = Signal(object)  # with the settings as they were

    def __init__(self, file: SettingsFile, writer: Writer | None = None) -> None:
        super().__init__()
        self._file, self._writer = file, writer or Writer()
        self.now, self.notice = file.load()

    def show(self, settings: Settings) -> None:
        """Put these in force without saving them, as a dialog does until OK."""
        before, self.now = self.now, settings
        if before != settings:
            self.changed.emit(before)

    def change(self, **changes: Any) -> None:
        self.show(replace(self.now, **changes))
        self._writer.write(self._file, partial(self._file.save, self.now), "all")
