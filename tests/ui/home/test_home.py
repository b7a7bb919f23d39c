import subprocess
import sys
from datetime import date, timedelta

import pytest
from PySide6.QtCore import QDate, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from conquian_desktop.games.table.piles import NEW_MELD
from conquian_desktop.play import daily
from conquian_desktop.play.daily import deals_of
from conquian_desktop.play.progress_kits import seated
from conquian_desktop.storage.records import write_record
from conquian_desktop.ui.home.front_page import PAGES
from tests.driver.positions import played
from tests.driver.window import turn_events
from tests.ui.moves import meld

Key = Qt.Key


def home_of(you):
    return you.program.games.home_controls.home


def part(you, name):
    turn_events()
    return home_of(you).widget().findChild(QWidget, name)


def click(you, *names):
    for name in names:
        you.click_on(part(you, name))


def test_the_window_does_not_load_numpy():
    code = "import sys, conquian_desktop.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "numpy" not in loaded.split()


def test_the_tables_keys_do_nothing_under_it_and_a_half_built_turn_waits(offered):
    you = offered()
    you.drag("5H", NEW_MELD)
    you.click_on(you.window.toolbar.widgetForAction(you.window.commands["home"]))
    you.keys("puh")
    you.keys("z", Qt.KeyboardModifier.ControlModifier)
    assert home_of(you).isVisible()
    click(you, "continue")
    assert home_of(you).isHidden() and you.view.hasFocus()
    assert you.sitting.moves == [] and you.cards_in(meld(0, 0)) == ["5H"]


def test_the_keyboard_leads_to_a_match_and_back(launch):
    you = launch()
    you.keys([Key.Key_F2, Key.Key_Right, Key.Key_Down, Key.Key_Left, Key.Key_Return])
    assert home_of(you).page.name == "ladder"
    you.keys([Key.Key_Escape])
    assert part(you, "ladder").hasFocus()
    for _ in range(12):
        you.keys([Key.Key_Tab])
        assert you.window.centralWidget().isAncestorOf(you.window.focusWidget()) is False
    part(you, "ladder").setFocus()
    you.keys([Key.Key_Space, Key.Key_Down, Key.Key_Right, Key.Key_Return])
    assert home_of(you).isHidden() and you.session.mode.counts
    assert you.record.notes.players[1].character == "wolf" and you.sitting.options.first_to == 3


def test_winning_a_match_marks_its_rung(launch):
    you = launch()
    records = (played("conquian", number, first_to=1) for number in range(1, 99))
    record = next(each for each in records if each.sitting.winners == (0,))
    record.notes.players = seated(you.program.profiles.current, ("rabbit",))
    last = record.sitting.pop()
    you.program.games.play(record)
    you.make(last)
    you.settle()
    you.click_on(you.window.notices.action)
    assert part(you, "rabbit").accessibleDescription().startswith("Beaten.")
    assert part(you, "tortoise").hasFocus()


def test_a_daily_deal_under_way_says_so_and_no_old_cheer_hides_its_words(launch):
    you = launch()
    records = (played("conquian", number, first_to=1) for number in range(1, 99))
    record = next(each for each in records if each.sitting.winners == (0,))
    record.notes.players = seated(you.program.profiles.current, ("rabbit",))
    you.program.games.play(record)
    assert "ladder" in you.window.notices.label.text()
    deal = deals_of(date.today())[0]
    you.program.games.activities.play_daily(deal)
    you.settle()
    assert you.window.notices.label.text().startswith("Daily deal")
    you.make(you.sitting.game.plain_move(you.table_state.draft.view))
    you.program.games.show_home("daily")
    offers = [part(you, each.key).accessibleDescription() for each in deals_of(deal.day)[:2]]
    assert offers[0].endswith("Go on") and offers[1].endswith("Play")


@pytest.mark.parametrize(
    "way", [("daily", "conquian-1"), ("puzzles", "next"), ("lessons", "lesson-3")]
)
def test_a_side_trip_leaves_the_game_in_play_alone(offered, way):
    you = offered()
    you.button("pass")
    you.settle()
    record, before = you.record, write_record(you.record)
    you.keys([Key.Key_F2])
    click(you, *way)
    you.settle()
    assert home_of(you).isHidden() and you.record is not record
    you.keys([Key.Key_F2])
    click(you, "continue")
    assert you.record is record and write_record(record) == before


def test_a_missed_day_can_be_played_and_a_day_ahead_of_the_clock_is_kept(launch):
    you, ahead = launch(), date.today() + timedelta(40)
    daily.keep_result(
        you.program.profiles.progress(), daily.deals_of(ahead)[0], daily.Result("won")
    )
    you.program.games.show_home("daily")
    assert not part(you, "copy").isEnabled()
    part(you, "calendar").setSelectedDate(QDate(ahead))
    click(you, "copy")
    assert QGuiApplication.clipboard().text().endswith(f"{ahead}\nClassic\n🟩⬜⬜⬜⬜\nWon 1 of 5")
    part(you, "calendar").setSelectedDate(QDate.currentDate())
    part(you, "calendar").setFocus()
    you.keys([Key.Key_Up])
    click(you, "conquian-2")
    assert you.session.mode.daily_deal == daily.deals_of(date.today() - timedelta(7))[1]


def test_each_person_sees_their_own_progress(launch):
    you = launch()
    profiles = you.program.profiles
    profiles.progress().put("ladder", "conquian/rabbit", "won")
    you.keys([Key.Key_F2])
    assert "Tortoise" in part(you, "ladder").accessibleDescription()
    click(you, "profile")
    profiles.choose(profiles.add("<b>A&B").id)
    you.dialog.reject()
    assert home_of(you).isVisible() and "Rabbit" in part(you, "ladder").accessibleDescription()
    assert part(you, "profile").text().strip() == "<b>A&&B"


@pytest.mark.parametrize("language", ["en", "es", "ar"])
def test_every_page_fits_a_small_window_and_names_its_controls(launch, language):
    you = launch((800, 600), language=language)
    for page in ("", *(each.name for each in PAGES)):
        you.program.games.show_home(page)
        turn_events()
        home = home_of(you)
        assert home.widget().width() <= home.viewport().width(), page
        for button in home.widget().findChildren(QAbstractButton):
            assert button.accessibleName() or button.text() or not button.isVisible()
        for label in home.page.findChildren(QLabel):
            assert label.heightForWidth(label.width()) <= label.height(), label.text()
