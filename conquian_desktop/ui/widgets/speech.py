"""Has a screen reader say what happens."""

import sys
from functools import cache

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget
from shiboken6 import isValid

_AFTER_FOCUS = 400  # milliseconds for the screen reader to name what has just got the focus
_DESCRIPTION = Qt.ItemDataRole.AccessibleDescriptionRole


class Speech(QObject):
    """Says the sentences of one moment together, once the keyboard's focus has settled.

    Orca before 45 ignores announcements, but every Orca reads a new description of what has the
    focus. So on Linux the words are that description, until the focus moves on.
    """

    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        self._waiting: list[str] = []
        self._described: tuple[QWidget, str] | None = None  # with its own description
        self._last = ""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._speak)
        application.focusChanged.connect(self._follow_focus)

    def say(self, text: str) -> None:
        if text and text not in self._waiting:
            self._waiting.append(text)
            self._timer.start(max(self._timer.remainingTime(), 0))

    def _follow_focus(self) -> None:
        self._timer.start(_AFTER_FOCUS)

    def _speak(self) -> None:
        paused = (each + "." * each[-1].isalnum() for each in self._waiting[:-1])
        text, self._waiting = " ".join([*paused, *self._waiting[-1:]]), []
        focused = QApplication.focusWidget()
        if self._described and self._described[0] is not focused:
            (widget, own), self._described = self._described, None
            if isValid(widget) and widget.accessibleDescription() == self._last:
                widget.setAccessibleDescription(own)
        if not (text and focused):
            return
        if sys.platform == "linux":
            self._last = text + " " * (text == self._last)  # Orca skips an exact repeat
            self._describe(focused)
        else:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(focused, text))

    def _describe(self, widget: QWidget) -> None:
        if isinstance(widget, QAbstractItemView) and widget.currentIndex().isValid():
            widget.model().setData(widget.currentIndex(), self._last, _DESCRIPTION)
            if row := QAccessible.queryAccessibleInterface(widget).focusChild():
                changed = QAccessibleEvent(row, QAccessible.Event.DescriptionChanged)
                QAccessible.updateAccessibility(changed)
        else:
            self._described = self._described or (widget, widget.accessibleDescription())
            widget.setAccessibleDescription(self._last)


@cache
def _speech() -> Speech:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return Speech(application)


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say this, if the widget's window is open."""
    if widget.window().isVisible():
        _speech().say(text)
