"""Whatever happens in the middle of a drag, the card goes home."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication

from conquian_desktop.games.table.piles import NEW_MELD
from tests.driver.positions import played
from tests.driver.window import turn_events
from tests.ui.moves import do
from tools.monkey.checks import check_table


def release_outside(you, at):
    you.move(QPoint(-40, at.y()))
    you.release(QPoint(-40, at.y()))


def second_button(you, at):
    you.press(at, Qt.MouseButton.RightButton)
    you.release(at, Qt.MouseButton.RightButton)


def lost_focus(you, at):
    QApplication.sendEvent(you.view, QFocusEvent(QEvent.Type.FocusOut))


def resize(you, at):
    you.window.resize(900, 650)


def dialog(you, at):
    you.window.commands["rules"].trigger()
    turn_events()
    you.dialog.reject()


def undo(you, at):
    you.keys("z", Qt.KeyboardModifier.ControlModifier)
    assert not you.sitting.moves


def change_of_deck(you, at):
    you.program.preferences.change(decks={"conquian": "french"})


def new_deal(you, at):
    you.program.games.play(played("conquian", 3, lambda sitting: sitting.to_move == 0))


def escape(you, at):
    you.keys([Qt.Key.Key_Escape])


@pytest.mark.parametrize("travel", [0, 30])
@pytest.mark.parametrize(
    "mishap",
    [
        release_outside,
        second_button,
        lost_focus,
        resize,
        dialog,
        undo,
        change_of_deck,
        new_deal,
        escape,
    ],
)
def test_no_card_is_stranded(offered, mishap, travel):
    you = offered(before=(do(0, "pass"), do(1, "pass"), do(1, "pass")))
    you.scene.travel = travel
    at = you.carry(you.card_id("6H"), NEW_MELD)
    assert you.scene.carried
    mishap(you, at)
    you.settle()
    assert not you.scene.carried and not you.window.selection.lifted
    you.release(at)
    you.settle()
    assert not you.table_state.touched
    check_table(you)


def test_many_deals_leave_the_scene_no_fuller(launch):
    you = launch()
    items, children = len(you.scene.items()), len(you.view.children())
    for _ in range(25):
        sitting = you.sitting
        while sitting.outcome is None:
            sitting.push(sitting.game.plain_move(sitting.state.view(sitting.to_move)))
        you.session.lay_table()
        you.click_on(you.window.controls.end.next)
    assert you.sitting.standing.scored == 25
    assert len(you.scene.items()) == items == 40
    assert len(you.view.children()) <= children + 6  # the buttons for the ways to meld
