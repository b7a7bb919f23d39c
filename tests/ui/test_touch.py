"""One finger plays everything."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from conquian_desktop.games.table.piles import NEW_MELD, PILE
from conquian_desktop.ui.table.hand_marks import meld_tabs
from conquian_desktop.ui.table.hits import FINGER
from tests.driver.window import pause, turn_events
from tests.ui.moves import do, meld, play, take, your_last


@pytest.fixture(scope="module")
def screen(qapp):
    return QTest.createTouchDevice()


def touch(you, screen, start, end=None):
    window = you.window.windowHandle()
    path = [start + (end - start) * (step / 4) for step in range(1, 5)] if end else []
    QTest.touchEvent(window, screen, False).press(0, start, window).commit()
    for point in path:
        QTest.touchEvent(window, screen, False).move(0, point, window).commit()
    QTest.touchEvent(window, screen, False).release(0, end or start, window).commit()
    turn_events()


def test_a_turn_by_taps_and_drags(offered, screen):
    you = offered()
    for card in ("6H", "7H", "5H"):
        touch(you, screen, you.corner(you.card_id(card)))
    touch(you, screen, you.middle(NEW_MELD))
    touch(you, screen, you.corner(you.card_id("KD")), you.middle(PILE))
    assert your_last(you) == take(0, "5H 6H 7H", discard="KD")
    you.settle()
    pause(QApplication.doubleClickInterval())
    button = you.window.bar.buttons["pass"]
    touch(you, screen, button.mapTo(you.window, button.rect().center()))
    assert your_last(you) == do(0, "pass")


def test_a_melds_tab_takes_a_finger_that_is_a_little_off(table, screen):
    before = (play(1, "2C"), do(0, "draw"))
    hand = "3D 3C 9H TH JH QH KH AH KD 7C 7S AS 9D 6C"
    you = table((hand, "2C"), "4S", game="konkan", dealer=0, before=before, size=(800, 600))
    ((tab, _),) = meld_tabs(you.scene.zones, you.scene.layout, you.scene.text).values()
    touch(you, screen, you.point(*tab.middle) - QPoint(0, FINGER // 2 - 1))
    assert you.cards_in(meld(None, 0)) == ["9H", "TH", "JH", "QH", "KH", "AH"]
