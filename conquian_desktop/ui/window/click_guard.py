"""When a double click closes a dialog, its second half must not fall on the table."""

from time import monotonic

from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QCursor, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class ClickGuard(QObject):
    def __init__(self, window: QWidget) -> None:
        """The window must have been shown."""
        super().__init__(window)
        self._closed_at, self._pointer = 0.0, QPoint()
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowUnblocked:
            self._closed_at, self._pointer = monotonic(), QCursor.pos()
        if event.type() not in _PRESSES or not isinstance(event, QMouseEvent):
            return False
        soon = monotonic() - self._closed_at < QApplication.doubleClickInterval() / 1000
        apart = (event.globalPosition().toPoint() - self._pointer).manhattanLength()
        return soon and apart < QApplication.startDragDistance()
