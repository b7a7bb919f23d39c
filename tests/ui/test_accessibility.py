import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor, QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from conquian_desktop.games.table.piles import NEW_MELD, PILE, STOCK
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.widgets import look
from conquian_desktop.ui.widgets.theme import DARK_COLOURS, LIGHT_COLOURS
from conquian_desktop.words.cards import card_title
from tests.driver.positions import first_where, played
from tests.driver.window import turn_events, wait_until
from tests.ui.moves import YOUR_HAND, do, take, your_last

TEXTS = (QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value)
DIALOGS = (
    "new_game",
    "numbered",
    "profiles",
    "settings",
    "as_dealt",
    "rules",
    "keys",
    "about",
)


def exposed(interface):
    yield from filter(None, map(interface.text, TEXTS))
    for index in range(interface.childCount()):
        if child := interface.child(index):
            yield from exposed(child)


def nameless(window):
    def is_part(widget):  # of a combo box, a spin box or a list, which has the name
        return widget.focusProxy() or widget.parent().focusProxy() is widget

    return [
        widget
        for widget in window.findChildren(QWidget)
        if widget.isVisible()
        and (widget.focusPolicy() & Qt.FocusPolicy.TabFocus or isinstance(widget, QAbstractButton))
        and not is_part(widget)
        and not QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
    ]


def choose(you, zone, card=None):
    lists = you.window.lists_dock.lists
    lists.zones.setFocus()
    QTest.keyClick(lists.zones, Qt.Key.Key_Home)
    for _ in range([row.zone for row in you.snapshot.zones].index(zone)):
        QTest.keyClick(lists.zones, Qt.Key.Key_Down)
    view = lists.cards if card else lists.zones
    if card:
        QTest.keyClick(view, Qt.Key.Key_Home)
        for _ in range(you.cards_in(zone).index(card)):
            QTest.keyClick(view, Qt.Key.Key_Down)
    QTest.keyClick(view, Qt.Key.Key_Space)


def test_a_turn_can_be_played_in_the_lists(offered):
    you = offered(show_lists=True)
    for zone, card in ((YOUR_HAND, "6H"), (YOUR_HAND, "7H"), (PILE, "5H"), (NEW_MELD, None)):
        choose(you, zone, card)
    choose(you, YOUR_HAND, "KD")
    choose(you, PILE)
    assert your_last(you) == take(0, "5H 6H 7H", discard="KD")


def test_the_stock_is_turned_from_the_lists(launch):
    you = launch(show_lists=True)
    you.program.games.play(first_where("conquian", lambda sitting: not sitting.moves))
    you.settle(turning=False)
    assert you.table_state.waits_to_turn and not you.cards_in(PILE)
    choose(you, STOCK)
    assert you.cards_in(PILE)


def test_lifting_a_card_in_the_lists_and_putting_it_down_are_spoken(offered, heard):
    you = offered(show_lists=True)
    choose(you, YOUR_HAND, "6H")
    assert heard[-1] == "6 of cups, lifted"
    choose(you, YOUR_HAND, "6H")
    assert heard[-1] == "6 of cups, put down"


def test_every_visible_card_is_exposed_and_no_hidden_one(offered, heard):
    # `heard` takes the speech, which could still name the cut of the deal at launch.
    you = offered(show_lists=True, drawer=True, assistance="marks")
    texts = set()
    for row in you.snapshot.zones:
        you.window.lists_dock.lists.zones.setCurrentIndex(
            you.window.model.zones.index(you.snapshot.zones.index(row))
        )
        texts.update(exposed(QAccessible.queryAccessibleInterface(you.window)))
    everything, state = "\n".join(texts).lower(), you.sitting.state
    for card in you.sitting.game.pack:
        hidden = card in state.hands[1] + state.stock
        assert (card_title(card).lower() in everything) != hidden, card


def test_the_computers_moves_and_refusals_are_announced(offered, heard):
    you = offered(replies=[do(1, "pass"), do(1, "pass")])
    you.drag("KD", PILE)
    assert heard[-1] == "You can discard only after melding the face-up card."
    you.button("pass")
    you.settle()
    assert "Coyote passed the 5 of cups." in heard
    assert any(sentence.startswith("Coyote turned up") for sentence in heard)


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere the words are announcements.")
def test_what_happens_describes_the_focus_until_that_moves_on(offered):
    you = offered()
    own = you.view.accessibleDescription
    you.keys("1")
    wait_until(lambda: "Meld: 5 of cups, 6 of cups" in own() and "Now discard" in own())
    you.keys([Qt.Key.Key_Tab])
    wait_until(lambda: own().startswith("Arrows move among the cards"))


def test_an_offer_that_has_gone_no_longer_names_its_cards(offered):
    you = offered()
    buttons = you.window.controls.offers.buttons
    assert "5 of swords" in " ".join(button.accessibleName() for button in buttons)
    you.keys("1")
    assert not any(button.accessibleName() or button.toolTip() for button in buttons)


def test_every_control_has_a_name(launch):
    you = launch(show_lists=True, drawer=True)
    you.program.games.play(played("conquian", 5))
    you.settle()
    assert nameless(you.window) == []
    for name in DIALOGS:
        you.window.commands[name].trigger()
        turn_events()
        assert nameless(you.dialog) == [], name
        you.dialog.reject()
    you.program.worker.held = True
    you.window.commands["review"].trigger()
    turn_events()
    assert nameless(you.window) == []


def contrast(one, other):
    def light(colour):
        parts = [
            p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4
            for p in colour.getRgbF()[:3]
        ]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05

    return max(light(one), light(other)) / min(light(one), light(other))


def test_text_on_the_table_stands_out_even_on_a_white_felt():
    plate = QColor(*[255 - paint.PLATE.alpha()] * 3)
    for ink in (paint.TEXT, paint.SOFT_TEXT, paint.GOLD):
        assert contrast(ink, plate) >= 4.5
    assert contrast(paint.ON_GOLD, paint.GOLD) >= 4.5
    for theme, felt in ((DARK_COLOURS, 255), (LIGHT_COLOURS, 0)):
        parts = theme.window.getRgb()[:3]
        glass = QColor(*(round(look.GLASS * part + (1 - look.GLASS) * felt) for part in parts))
        assert min(contrast(ink, glass) for ink in (theme.text, theme.soft, theme.accent)) >= 4.5


def test_text_follows_the_systems_font_size(launch):
    usual = QApplication.font()
    small = launch()
    large = QFont(usual)
    large.setPointSizeF(usual.pointSizeF() * 1.8)
    sizes = small.scene.text.pixelSize(), small.window.bar.prompt.font().pixelSize()
    small.close()
    QApplication.setFont(large)
    try:
        you = launch()
        assert you.scene.text.pixelSize() > sizes[0] * 1.4
        assert you.window.bar.prompt.font().pixelSize() > sizes[1] * 1.3
    finally:
        QApplication.setFont(usual)
