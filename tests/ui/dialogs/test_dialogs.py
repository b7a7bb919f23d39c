import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from conquian_desktop.rules.dealing import numbered_deal
from conquian_desktop.ui.dialogs.numbered import read_number
from tests.driver.positions import played
from tests.driver.window import turn_events


def opened(you, name):
    you.window.commands[name].trigger()
    turn_events()
    return you.dialog


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("42", 42),
        (" 1,234 567 ", 1234567),
        ("١٢٣", 123),
        ("0", None),
        ("12a", None),
        ("9" * 13, None),
    ],
)
def test_deal_numbers_as_people_pass_them_on(text, number):
    assert read_number(text) == number


def test_a_deal_by_number_and_from_the_other_seat(launch):
    you = launch()
    dialog = opened(you, "numbered")
    QTest.keyClicks(dialog.number, "987654321012")
    QTest.keyClick(dialog.number, Qt.Key.Key_Return)
    sitting = you.sitting
    deal = numbered_deal(sitting.game, sitting.options, 987654321012)
    assert sitting.deals[0].deal == deal and "987654321012" in you.window.windowTitle()

    you.program.games.play(played("conquian", 987654321012))
    you.settle()
    you.window.commands["other_seat"].trigger()
    turned = you.sitting.deals[0].deal
    assert (turned.hands, turned.dealer) == (deal.hands[::-1], 1 - deal.dealer)


def test_f1_shows_the_rules_in_force(table):
    you = table(("", ""), "", rules={"hitting": False, "longest_run": 9})
    you.keys([Qt.Key.Key_F1])
    text = you.dialog.browser.toPlainText()
    assert "may force you" in text and "Their whole turn" not in text
    assert "Longest run\n9" in text and "\ufffc" in text  # a picture


def test_the_sheet_of_keys_lists_every_shortcut(launch):
    you = launch()
    undo = QKeySequence(QKeySequence.StandardKey.Undo).toString(QKeySequence.NativeText)
    text = opened(you, "keys").browser.toPlainText()
    assert "P\nPass" in text and f"{undo} / " in text


def test_the_cards_as_dealt_wait_for_the_end_of_the_deal(launch):
    you = launch()
    assert not you.window.commands["as_dealt"].isEnabled()
    you.program.games.play(played("conquian", 5))
    you.settle()
    you.click_on(you.window.controls.end.dealt)
    assert you.dialog.browser.toPlainText().count("\ufffc") == 4  # two hands, and two rows of stock


def test_arabic_puts_the_lists_on_the_right_and_english_puts_them_back(launch):
    you = launch(show_lists=True)
    for language, on_the_right in (("ar", True), ("en", False)):
        you.program.preferences.change(language=language)
        you.settle()
        assert (you.window.lists_dock.x() > you.point(0, 0).x()) == on_the_right
