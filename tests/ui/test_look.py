"""The theme, the dialogs' common rules, and small screens."""

from collections import Counter
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, QPointF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QInputDevice, QMouseEvent, QPointingDevice
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QPushButton,
)

from conquian_desktop.ui.table import paint
from conquian_desktop.ui.widgets import card_index, look
from conquian_desktop.ui.widgets.theme import DARK_COLOURS, LIGHT_COLOURS
from conquian_desktop.words import Phrase, in_a_row
from tests.driver.positions import played
from tests.driver.window import turn_events, wait_until
from tests.ui.dialogs.test_dialogs import opened
from tests.ui.test_accessibility import DIALOGS, contrast

SMALLEST = QSize(640, 350)  # 1280×800 at scale 2, less a title bar and a panel
MAC_TABS = Qt.TabFocusBehavior(
    Qt.TabFocusBehavior.TabFocusTextControls.value | Qt.TabFocusBehavior.TabFocusListControls.value
)


@pytest.mark.parametrize("theme", [LIGHT_COLOURS, DARK_COLOURS], ids=["light", "dark"])
def test_every_ink_can_be_read_on_every_ground(theme):
    inks = theme.text, theme.soft, theme.accent, theme.good, theme.bad
    grounds = theme.window, theme.base, theme.button, theme.hover
    pairs = [(ink, ground) for ink in inks for ground in grounds]
    pairs += [(theme.on_accent, theme.accent.darker(115)), (theme.on_accent, theme.accent)]
    pairs += [(theme.on_selection, theme.selection), (paint.ON_GOLD, paint.GOLD)]
    signs = (sign for suits in card_index.SIGNS.values() for sign in suits.values())
    pairs += [(QColor(ink), card_index.PAPER) for ink, _ in signs]
    assert min(contrast(*pair) for pair in pairs) >= 4.5
    assert min(contrast(edge, theme.window) for edge in (theme.edge, theme.focus)) >= 3


def ground_of(widget):
    image = (
        widget.window()
        .grab(widget.rect().translated(widget.mapTo(widget.window(), widget.rect().topLeft())))
        .toImage()
    )
    spots = ((x, y) for x in range(0, image.width(), 9) for y in range(0, image.height(), 9))
    return QColor(Counter(image.pixel(*spot) for spot in spots).most_common(1)[0][0])


def test_the_theme_changes_at_once_and_cancel_brings_it_back(launch):
    you = launch(theme="dark", drawer=True)
    dialog = opened(you, "settings")
    dialog.tabs.setCurrentIndex(2)
    parts = you.window.drawer.panel, you.window.drawer.panel.log
    QTest.keyClick(dialog.general.theme, Qt.Key.Key_Up)
    turn_events()
    assert [ground_of(part) for part in (*parts, dialog)] == [LIGHT_COLOURS.window] * 3
    dialog.reject()
    turn_events()
    assert [ground_of(part) for part in parts] == [DARK_COLOURS.window] * 2


def test_every_dialog_has_a_first_focus_is_no_sheet_and_fits_a_small_screen(launch):
    you = launch()
    you.program.games.play(played("conquian", 5))
    you.settle()
    for name in DIALOGS:
        dialog = opened(you, name)
        wait_until(dialog.isActiveWindow)
        focus = QApplication.focusWidget()
        assert focus.isVisible() and focus.window() is dialog, name
        assert not isinstance(focus, QPushButton), name
        assert dialog.windowModality() == Qt.WindowModality.ApplicationModal, name
        assert dialog.minimumSize().boundedTo(SMALLEST) == dialog.minimumSize(), name
        dialog.reject()
        turn_events()


def test_a_number_typed_at_once_is_dealt(launch):
    you = launch()
    dialog = opened(you, "numbered")
    wait_until(dialog.isActiveWindow)
    for key in (*"2345", Qt.Key.Key_Return):
        QTest.keyClick(dialog.windowHandle(), key)
    assert you.record.notes.numbers == {0: 2345}


def test_tab_reaches_every_button_on_a_mac_and_a_click_leaves_the_keyboard(launch):
    QApplication.styleHints().setTabFocusBehavior(MAC_TABS)
    you = launch()
    you.program.games.play(played("conquian", 5))
    you.window.notices.say(Phrase("Your move."))
    you.settle()
    buttons = {
        b for b in you.window.findChildren(look.TableButton) if b.isVisible() and b.isEnabled()
    }
    assert {you.window.notices.dismiss, you.window.controls.end.next} <= buttons
    for _ in range(60):
        you.keys([Qt.Key.Key_Tab])
        buttons.discard(QApplication.focusWidget())
    assert not buttons
    you.view.setFocus()
    you.click_on(you.window.notices.dismiss)
    assert you.view.hasFocus()


@pytest.mark.parametrize("language", ["es", "ar"])
def test_the_smallest_window_fits_and_shows_its_buttons(launch, language):
    you = launch(language=language)
    for _ in range(3):  # as a drag of its corner does, in steps
        you.window.resize(SMALLEST)
        turn_events()
    assert you.window.size() == SMALLEST
    for button in you.window.findChildren(look.TableButton):
        assert (
            button.isHidden()
            or not button.isVisible()
            or button.visibleRegion().boundingRect() == button.rect()
        )


def test_a_large_font_leaves_the_room_to_the_table(launch):
    usual, large = QApplication.font(), QFont(QApplication.font())
    large.setPointSize(20)
    QApplication.setFont(large)
    try:
        you = launch(size=(1366, 768), drawer=True)
        assert 250 < you.window.drawer.panel.width() <= 0.36 * 1366 + 1
    finally:
        QApplication.setFont(usual)


@pytest.mark.parametrize(("kind", "clicks"), [("TouchScreen", 1), ("Mouse", 0)])
def test_a_quick_second_tap_elsewhere_counts_on_a_button_that_was_there(
    qtbot, monkeypatch, kind, clicks
):
    finger, traits = QPointingDevice.PointerType.Finger, QInputDevice.Capability.Position
    device = QPointingDevice(kind, 1, QInputDevice.DeviceType[kind], finger, traits, 1, 1)
    button, clicked, left = look.TableButton(), [], Qt.MouseButton.LeftButton
    qtbot.addWidget(button)
    button.clicked.connect(lambda: clicked.append(True))
    button.show()
    for now in (look.monotonic(), look.monotonic() + 60):  # just arrived, and long there
        monkeypatch.setattr(look, "monotonic", lambda now=now: now)
        for step in (QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease):
            at, plain = QPointF(button.rect().center()), Qt.KeyboardModifier.NoModifier
            QApplication.sendEvent(button, QMouseEvent(step, at, at, left, left, plain, device))
    assert len(clicked) == clicks


def test_a_touch_screen_gets_targets_for_a_finger(launch, monkeypatch):
    screen = SimpleNamespace(type=lambda: QInputDevice.DeviceType.TouchScreen)
    monkeypatch.setattr(look, "QInputDevice", SimpleNamespace(devices=lambda: [screen]))
    you = launch(size=(800, 600), drawer=True)
    side = you.window.drawer.panel
    tools = [b for b in you.view.findChildren(look.TableButton) if b.isVisible()]
    dialog = opened(you, "new_game")
    controls = [*tools, side.tabs.tabBar()]
    controls += [b for b in dialog.findChildren(QAbstractButton) if b.isVisible()]
    assert min(control.height() for control in controls) >= 40
    assert side.log.sizeHintForRow(0) >= 40


@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize("times", [1, 7, 10, 20])
def test_a_long_remark_is_never_clipped(offered, language, times):
    you = offered(size=(800, 600), language=language)
    bar, usual = you.window.bar, you.window.bar.height()
    you.session.say(in_a_row(*[Phrase("There is a better move.")] * times))
    you.settle()
    assert bar.prompt.heightForWidth(bar.prompt.width()) <= bar.prompt.height()
    assert bar.height() == usual or times >= 10
    assert bar.rect().contains(bar.prompt.geometry())
