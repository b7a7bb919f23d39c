"""Keys on layouts that don't type Latin letters or plain digits there.

Commands have Latin shortcuts alone, since a second one in another script is ambiguous to Qt where
both layouts are installed. A key that no shortcut took arrives here, and goes by its place.
"""

import sys
import unicodedata

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

# What the keys of a US keyboard type, by the PC's scan codes and by the Mac's key codes.
_PC_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM,"}
_PC = {first + n: letter for first, row in _PC_ROWS.items() for n, letter in enumerate(row)}
_MAC = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K  , NM"))
_XKB_OFFSET = 8
# For keys that come with no code, as from a keyboard on the screen.
ARABIC_KEYS = dict(zip("حبياسقشملعنىءةفهص", "PFDHSRALGUKNXMTIW", strict=True))
_Modifier = Qt.KeyboardModifier


def _at_its_place(event: QKeyEvent, typed: str) -> str:
    if sys.platform == "darwin":
        # Qt gives no scan code there. Key code 0 is A, and also that of a key that has no code.
        code = event.nativeVirtualKey()
        is_a = typed.isalpha() and ARABIC_KEYS.get(typed, "A") == "A"
        return _MAC.get(code, "").strip() if code or is_a else ""
    return _PC.get(event.nativeScanCode() - (sys.platform != "win32") * _XKB_OFFSET, "")


def latin_key(event: QKeyEvent) -> str:
    """The letter, digit or comma that the key stands for; "" if it means just what it types."""
    key = event.key()
    typed = chr(key) if key < Qt.Key.Key_Escape and key <= sys.maxunicode else ""
    placed = _at_its_place(event, typed)
    if typed.isdecimal():
        return "" if typed.isascii() else str(unicodedata.decimal(typed))
    if typed.isalpha() and typed.isascii():
        return ""
    # An AZERTY comma lies where M does, and is no M. Arabic's shifted keys type such signs too.
    is_sign = typed and typed.isascii() and not event.modifiers() & _Modifier.ShiftModifier
    return placed if placed.isdecimal() else "" if is_sign else placed or ARABIC_KEYS.get(typed, "")


class KeyLayouts(QObject):
    """Gives a window's commands, and its fields' editing keys, to every keyboard layout."""

    def __init__(self, window: QWidget) -> None:
        """The window must have been shown."""
        super().__init__(window)
        self._window = window
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if not (latin := latin_key(event)):
            return False
        held = event.modifiers() & ~(_Modifier.KeypadModifier | _Modifier.GroupSwitchModifier)
        sequence = QKeySequence(QKeyCombination(held, Qt.Key(ord(latin))))
        for action in self._window.actions():
            if action.isEnabled() and sequence in action.shortcuts():
                if action.autoRepeat() or not event.isAutoRepeat():
                    action.trigger()
                return True
        focused = self._window.focusWidget()
        # Windows reports AltGr, which types letters, as Ctrl and Alt.
        if focused and held & ~_Modifier.ShiftModifier == _Modifier.ControlModifier:
            QApplication.sendEvent(focused, QKeyEvent(event.type(), ord(latin), held))
            return True
        return False
