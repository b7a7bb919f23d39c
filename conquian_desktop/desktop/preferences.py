"""The settings in force."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from conquian_desktop.storage.settings import Settings
from conquian_desktop.storage.settings_file import SettingsFile


class Preferences(QObject):
    changed = Signal(object)  # with the settings as they were
    unsaved = Signal(object)  # with the error

    def __init__(self, file: SettingsFile) -> None:
        super().__init__()
        self._file = file
        self.now, self.notice = file.load()

    def show(self, settings: Settings) -> None:
        """Put these in force without saving them, as a dialog does until OK."""
        before, self.now = self.now, settings
        if before != settings:
            self.changed.emit(before)

    def change(self, **changes: Any) -> None:
        self.show(replace(self.now, **changes))
        try:
            self._file.save(self.now)
        except OSError as error:
            self.unsaved.emit(error)
