"""Turning Conquian's stock in the window."""

import pytest
from PySide6.QtCore import Qt

from conquian_desktop.games.table.piles import PILE, STOCK
from tests.driver.window import wait_until

HANDS = ("6H 7H 2C 4C QC AD 7D QS 3S 5D", "")


def before_turning(table, stock):
    you = table(HANDS, stock)
    you.session.lay_table()
    you.settle(turning=False)
    assert you.cards_in(PILE) == []
    return you


GESTURES = {
    "click": lambda you: you.click(you.middle(STOCK)),
    "double click": lambda you: you.double_click(you.middle(STOCK)),
    "drag": lambda you: you.drag(None, PILE, origin=STOCK),
    "space": lambda you: you.keys([Qt.Key.Key_Space]),
    "key": lambda you: you.keys("p"),
    "button": lambda you: you.button("pass"),
}


@pytest.mark.parametrize("gesture", GESTURES)
def test_each_gesture_turns_one_card(table, gesture):
    you = before_turning(table, "5H")
    GESTURES[gesture](you)
    you.settle(turning=False)
    assert you.cards_in(PILE) == ["5H"] and you.sitting.moves == []


def test_a_click_on_the_stock_passes_their_card_and_turns_yours(table):
    you = before_turning(table, "KS KC 5H")
    you.click(you.middle(STOCK))
    wait_until(lambda: you.cards_in(PILE) == ["KC"] and you.table_state.your_turn)
    you.click(you.middle(STOCK))
    you.settle(turning=False)
    assert you.cards_in(PILE) == ["5H"]
    assert [move.seat for move in you.sitting.moves] == [0, 1, 1, 0]
