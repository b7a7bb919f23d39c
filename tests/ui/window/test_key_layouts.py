"""Keys of layouts that type no Latin letters, as each system reports them."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from conquian_desktop.ui.widgets import key_layouts
from tests.driver.window import wait_until
from tests.ui.dialogs.test_dialogs import opened

PLAIN, CONTROL = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier


def press(key, held=PLAIN, scan_code=0, virtual_key=0):
    code = key if isinstance(key, int) else ord(key)
    return QKeyEvent(QEvent.Type.KeyPress, code, held, scan_code, virtual_key, 0)


@pytest.mark.parametrize(
    ("key", "code", "latin"),
    [
        ("З", 35, "P"),  # Russian
        ("Ф", 0, "A"),  # the Mac's code for A is 0
        ("Π", 35, "P"),  # Greek
        ("&", 18, "1"),  # AZERTY
        ("Q", 0, ""),  # AZERTY's letters mean what they type
        ("ح", 0, "P"),  # from a keyboard on the screen, with no code
        (Qt.Key.Key_Shift.value, 0, ""),
    ],
)
def test_a_mac_has_key_codes_and_no_scan_codes(monkeypatch, key, code, latin):
    monkeypatch.setattr(key_layouts.sys, "platform", "darwin")
    assert key_layouts.latin_key(press(key, virtual_key=code)) == latin


def test_ctrl_a_selects_all_under_an_arabic_layout(launch):
    dialog = opened(launch(), "numbered")
    wait_until(dialog.isActiveWindow)
    field = dialog.findChild(QLineEdit)
    field.setText("1234")
    field.deselect()
    QApplication.sendEvent(dialog.windowHandle(), press("ش", CONTROL))
    assert field.selectedText() == "1234"
