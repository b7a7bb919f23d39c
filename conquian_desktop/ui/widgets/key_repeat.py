"""Keeps a key that is held down from confirming anything, in every window and dialog."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit

Key = Qt.Key
_MOVING = {
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_PageUp, Key.Key_PageDown),
    *(Key.Key_Home, Key.Key_End, Key.Key_Tab, Key.Key_Backtab),
}
_CONFIRMING = {Key.Key_Return, Key.Key_Enter, Key.Key_Select, Key.Key_Escape}
_KEY_EVENTS = {QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.KeyRelease}
_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier


def _may_repeat(event: QKeyEvent) -> bool:
    """Only moving about, typing, undoing and redoing repeat."""
    keys = QKeySequence.StandardKey
    if event.key() in _MOVING or event.matches(keys.Undo) or event.matches(keys.Redo):
        return True
    typing = isinstance(QApplication.focusWidget(), QLineEdit | QAbstractSpinBox)
    plain = event.key() not in _CONFIRMING and not event.modifiers() & _COMMAND
    return typing and plain


class KeyRepeatGuard(QObject):
    """Watches the window and the widget that have the keyboard.

    A filter on the whole application would send every event of every widget through Python.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._last_release: tuple[int, int] | None = None  # the key, and the time
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusWindowChanged.connect(self._watch)  # it sees a menu's keys too
        application.focusObjectChanged.connect(self._watch)

    def _watch(self, target: QObject | None) -> None:
        if target is not None:
            target.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _KEY_EVENTS or not isinstance(event, QKeyEvent):
            return False
        # X11 repeats a key as a release and a press at one instant, which Qt often fails to mark.
        instant = event.nativeScanCode(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            # A key that has passed through a screen reader has no time.
            self._last_release = instant if all(instant) else None
            return False
        if not (event.isAutoRepeat() or instant == self._last_release) or _may_repeat(event):
            return False
        event.accept()  # so that it is no shortcut either
        return True
