"""A key that is held down confirms nothing."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.driver.window import PLAIN, turn_events, wait_until

Key = Qt.Key


def repeat(key, text=""):
    target = QApplication.focusWidget()
    QTest.simulateEvent(target, True, key, PLAIN, text, True)
    QApplication.sendEvent(target, QKeyEvent(QEvent.Type.KeyRelease, key, PLAIN, text, True))
    turn_events()


@pytest.fixture
def asked_a_number(launch):
    you = launch()
    you.window.commands["numbered"].trigger()
    wait_until(lambda: you.dialog and you.dialog.number.hasFocus())
    return you


@pytest.mark.parametrize("key", [Key.Key_Return, Key.Key_Enter, Key.Key_Escape])
def test_a_repeat_closes_no_dialog_but_a_press_does(asked_a_number, key):
    you, record = asked_a_number, asked_a_number.record
    repeat(key)
    assert you.dialog and you.record is record
    QTest.keyClick(you.dialog.number, key)
    assert not you.dialog


def test_a_repeat_that_x11_leaves_unmarked_is_known_by_its_time(asked_a_number):
    you = asked_a_number
    for kind, time in (
        (QEvent.Type.KeyRelease, 5),
        (QEvent.Type.KeyPress, 5),
        (QEvent.Type.KeyPress, 90),
    ):
        assert you.dialog
        event = QKeyEvent(kind, Key.Key_Return, PLAIN, 36, 0, 0)
        event.setTimestamp(time)
        QApplication.sendEvent(you.dialog.number, event)
    assert not you.dialog


def test_typing_and_moving_still_repeat(asked_a_number):
    field = asked_a_number.dialog.number
    for key, text in ((Key.Key_7, "7"), (Key.Key_7, "7"), (Key.Key_Left, "")):
        repeat(key, text)
    assert (field.text(), field.cursorPosition()) == ("77", 1)


def test_a_held_letter_makes_no_move(offered):
    you = offered()
    repeat(Key.Key_P, "p")
    you.settle()
    assert you.sitting.moves == []
    you.keys("p")
    you.settle()
    assert you.sitting.moves
