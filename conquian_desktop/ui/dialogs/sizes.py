"""Remembers the size that the player gave each dialog."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtWidgets import QDialog, QWidget

from conquian_desktop.desktop.preferences import Preferences

_MARGIN = QSize(24, 48)  # for a dialog's frame and title bar
_OPENED_AT = "opened_at"  # a dialog's property: its size when it was shown


def on_screen(dialog: QDialog, size: QSize) -> QSize:
    """As much of that size as the dialog's screen has room for."""
    return size.boundedTo(dialog.screen().availableSize() - _MARGIN)


def _name(dialog: QObject) -> str:
    return dialog.objectName() or type(dialog).__name__


class DialogSizes(QObject):
    """The sizes of the dialogs of one window. A dialog that was never resized has none."""

    def __init__(self, preferences: Preferences, window: QWidget) -> None:
        super().__init__(window)
        self._preferences = preferences
        self._sizes = dict(preferences.now.dialog_sizes)

    @staticmethod
    def of(dialog: QDialog) -> DialogSizes | None:
        window: QWidget = dialog
        while parent := window.parentWidget():
            window = parent
        return next((each for each in window.children() if isinstance(each, DialogSizes)), None)

    def restore(self, dialog: QDialog) -> None:
        """Before it is shown. From then on, each new size is noted."""
        if size := self._sizes.get(_name(dialog)):
            dialog.resize(on_screen(dialog, QSize(*map(int, size.split("x")))))
        dialog.installEventFilter(self)

    def save(self) -> None:
        """Only once no dialog is open, since one may be previewing settings."""
        if self._sizes != self._preferences.now.dialog_sizes:
            self._preferences.change(dialog_sizes=dict(self._sizes))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, QDialog):
            size = watched.size()
            if event.type() == QEvent.Type.Show:
                watched.setProperty(_OPENED_AT, size)
            elif event.type() == QEvent.Type.Resize and watched.isVisible():
                if size == watched.property(_OPENED_AT) and _name(watched) not in self._sizes:
                    return False
                self._sizes[_name(watched)] = f"{size.width()}x{size.height()}"
        return False
