import subprocess
import sys
from datetime import date, datetime, timedelta

import pytest
from PySide6.QtCore import QDate, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QLabel

from conquian_desktop.coach.advice import choose
from conquian_desktop.games.table.piles import NEW_MELD
from conquian_desktop.play import daily
from conquian_desktop.play.daily import deals_of
from conquian_desktop.rules.game import Standing
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.storage.records import write_record
from conquian_desktop.ui.home.home import PAGES
from tests.driver.window import turn_events
from tests.ui.home.visiting import all_words, click, finish, home_of, part, won_by
from tests.ui.moves import meld

Key = Qt.Key


def test_the_window_does_not_load_numpy():
    code = "import sys, conquian_desktop.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "numpy" not in loaded.split()


def test_the_tables_keys_do_nothing_under_it_and_a_half_built_turn_waits(offered):
    you = offered()
    you.drag("5H", NEW_MELD)
    you.click_on(you.window.placement.home)
    you.keys("puh")
    you.keys("z", Qt.KeyboardModifier.ControlModifier)
    assert home_of(you).isVisible()
    you.keys([Key.Key_Escape])
    assert home_of(you).isHidden() and you.view.hasFocus()
    assert you.sitting.moves == [] and you.cards_in(meld(0, 0)) == ["5H"]


def test_the_keyboard_leads_to_a_match_and_back(launch):
    you = launch()
    you.keys([Key.Key_F2])
    assert part(you, "deal").hasFocus()
    you.keys([Key.Key_Down, Key.Key_Down, Key.Key_Right, Key.Key_Return])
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


def test_play_deals_the_usual_table_in_one_click_and_the_counters_run_on(launch):
    you = launch()
    finish(you, won_by(0, you, "owl", players=2, exchange=True))
    you.program.home.presenter.choose_game("conquian/mexican", 3)
    you.program.home.open()
    assert part(you, "continue") is None
    click(you, "deal")
    assert home_of(you).isHidden() and you.sitting.options.players == 3
    while not you.sitting.outcome:
        you.sitting.push(
            choose("conquian", you.sitting.state.view(you.sitting.to_move), "greedy", 0)
        )
    totals = you.sitting.standing.totals
    you.program.home.open()
    click(you, "deal")
    assert len(you.sitting.deals) == 2 and you.sitting.standing.totals == totals


def test_a_win_on_the_ladder_names_the_next_rival_and_leads_to_them(launch):
    you = launch()
    you.program.home.open("ladder")
    assert "first to win three deals" in all_words(you)
    record = won_by(0, you, "rabbit", first_to=3)
    record.sitting.deals[0].standing = Standing((0, 0), won=(2, 0))
    record.sitting = replayed(record.sitting)
    finish(you, record)
    following = you.window.controls.end.next
    assert "Play Tortoise" in following.text()
    you.click_on(following)
    assert you.record.notes.players[1].character == "tortoise"
    you.program.home.open("ladder")
    assert part(you, "rabbit").accessibleDescription().startswith("Beaten.")
    assert part(you, "tortoise").hasFocus()


def replayed(sitting):
    played = sitting.deals[0]
    again = Sitting(sitting.game, sitting.options, played.standing)
    again.add_deal(played.deal)
    for move in played.moves:
        again.push(move)
    return again


def test_the_last_daily_deal_shows_the_experts_result_and_leads_to_the_days_summary(launch):
    you, today = launch(), date.today()
    *earlier, last = deals_of(today, "conquian", "classic")
    progress = you.program.profiles.progress()
    for deal in earlier:
        daily.keep_result(progress, deal, daily.Result("won"))
    daily.keep_result(progress, deals_of(today - timedelta(1))[0], daily.Result("lost"))
    for deal in last.series:
        daily.keep_result(progress, deal, daily.Result("drawn"), daily.EXPERT)
    you.program.worker.held = True
    you.program.home.open("daily")
    click(you, last.key)
    assert "daily deal 5 of 5" in you.window.windowTitle()
    while not you.sitting.outcome:
        you.sitting.push(
            choose("conquian", you.sitting.state.view(you.sitting.to_move), "greedy", 0)
        )
    won = 4 + (you.sitting.winners == (0,))
    you.session.modes.save()
    you.session.lay_table()
    assert str(you.snapshot.result.headline[-1]).endswith("Expert: Drawn")
    you.click_on(you.window.controls.end.next)
    assert home_of(you).isVisible() and part(you, "streak").text() == "2 days in a row"
    summary = f"You won {won} of 5. With the same cards, the expert won 0."
    assert part(you, "summary").text() == summary


def test_the_page_turns_over_at_midnight(launch):
    you = launch()
    you.program.home.open("daily")
    home, now = home_of(you), datetime.now()
    rings = now + timedelta(milliseconds=home.next_look.remainingTime())
    assert (rings - timedelta(minutes=5)).date() != (rings + timedelta(minutes=5)).date() or (
        rings.astimezone().utcoffset() != now.astimezone().utcoffset()
    )
    you.program.home.presenter.today = lambda: now.date() + timedelta(1)
    home.next_look.timeout.emit()
    click(you, "conquian-1")
    assert you.session.mode.daily_deal.day == now.date() + timedelta(1)
    assert not home.next_look.isActive()


def test_a_released_result_of_another_preset_stays_on_its_day(launch):
    you = launch()
    you.program.profiles.progress().put("daily", str(date.today()), {"konkan-1": "lost 45"})
    you.program.home.presenter.choose_game("konkan/hand", 4)
    you.program.home.open("daily")
    assert part(you, "konkan-1").accessibleDescription().startswith("You: Lost (45)")
    assert part(you, "konkan-hand-1").hasFocus()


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
    you.program.home.open("daily")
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
    other = profiles.add("<b>A&B")
    profiles.progress(other.id).put("lessons", "conquian/sets", True)
    profiles.choose(other.id)
    you.dialog.reject()
    assert home_of(you).isVisible() and "Rabbit" in part(you, "ladder").accessibleDescription()
    assert part(you, "profile").text().strip() == "<b>A&&B"


@pytest.mark.parametrize("language", ["en", "es", "ar"])
def test_every_page_fits_a_small_window_and_names_its_controls(launch, language):
    you = launch((800, 600), language=language)
    you.program.worker.held = True
    you.program.home.presenter.choose_game("konkan/hand-partners", 4)
    parts = (("progress", each) for each in ("rivals", "medals", "history"))
    for page, shown in (*((each.name, "") for each in PAGES), *parts):
        you.program.home.open(page, part=shown)
        turn_events()
        home = home_of(you)
        assert home.widget().width() <= home.viewport().width(), page
        for button in home.widget().findChildren(QAbstractButton):
            assert button.accessibleName() or button.text() or not button.isVisible()
        for label in home.page.findChildren(QLabel):
            assert label.heightForWidth(label.width()) <= label.height(), label.text()
