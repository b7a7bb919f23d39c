import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLabel

from conquian_desktop.rules.dealing import numbered_deal
from conquian_desktop.ui.dialogs.common import Standard
from conquian_desktop.ui.dialogs.numbered import read_number
from tools.driver import turn_events
from tools.positions import played


def opened(you, name):
    you.window.commands[name].trigger()
    turn_events()
    return you.dialog


def pick(box, text):
    QTest.keyClick(box, Qt.Key.Key_Home)
    for _ in range(box.findText(text)):
        QTest.keyClick(box, Qt.Key.Key_Down)
    assert box.currentText() == text


def test_new_game_starts_the_choice_and_remembers_it(launch):
    you = launch()
    dialog = opened(you, "new_game")
    pick(dialog.preset, "Mexican")
    pick(dialog.players, "4")
    pick(dialog.seats.kinds[2], "Computer: Easy")
    QTest.keyClicks(dialog.seats.names[1], "<b>Ana</b>")
    you.click_on(dialog.buttons.button(Standard.Ok))
    you.settle()
    options = you.sitting.options
    assert (options.players, options.hand_size, options.exchange) == (4, 7, True)
    assert you.record.notes.players[2].level == "easy"
    assert str(you.snapshot.seats[1]).startswith("<b>Ana</b>")
    labels = you.window.findChildren(QLabel)
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in labels)
    you.close()

    dialog = opened(launch(fresh=True), "new_game")
    assert (dialog.preset.currentText(), dialog.players.currentText()) == ("Mexican", "4")
    assert dialog.seats.names[1].text() == "<b>Ana</b>"


def test_new_game_cannot_make_an_invalid_combination(launch):
    you, rng = launch(), random.Random(1)
    dialog, sizes = opened(you, "new_game"), set()
    for _ in range(300):
        control = rng.choice([dialog.game, dialog.preset, dialog.players, *dialog.rules.values()])
        keys = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_End)
        QTest.keyClick(
            control, rng.choice(keys) if isinstance(control, QComboBox) else Qt.Key.Key_Space
        )
        options = dialog.game_chosen.options(dialog.rules_chosen)
        sizes.add((options.players, getattr(options, "hand_size", None)))
    assert {(2, 10), (4, 8), (4, None)} <= sizes and (4, 9) not in sizes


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
    text = opened(you, "keys").browser.toPlainText()
    undo = QKeySequence(QKeySequence.StandardKey.Undo).toString(QKeySequence.NativeText)
    assert "P\nPass" in text and f"{undo} / " in text


def test_the_cards_as_dealt_wait_for_the_end_of_the_deal(launch):
    you = launch()
    assert not you.window.commands["as_dealt"].isEnabled()
    you.program.games.play(played("conquian", 5))
    you.settle()
    you.click_on(you.window.controls.end.dealt)
    assert you.dialog.browser.toPlainText().count("\ufffc") == 4  # two hands, and two rows of stock


def test_statistics_follow_from_the_games_and_a_game_opens_as_a_replay(launch):
    you = launch()
    records = [played("conquian", number) for number in range(1, 9)]
    for record in records:
        you.program.games.play(record)
    winners = [record.sitting.outcome.winner for record in records]
    dialog = opened(you, "history")
    assert dialog.results.rows[0][4:7] == tuple(map(winners.count, (0, None, 1)))
    dialog.tabs.setCurrentIndex(1)
    you.program.worker.held = True
    you.click_on(dialog.open_game)
    assert you.program.session.mode.match.record.sitting.moves == records[-1].sitting.moves


def test_arabic_puts_the_side_panel_on_the_left_and_english_puts_it_back(launch):
    you = launch()
    for language, on_the_left in (("ar", True), ("en", False)):
        you.program.preferences.change(language=language)
        you.settle()
        assert (you.window.docks.side_dock.x() < you.point(0, 0).x()) == on_the_left
