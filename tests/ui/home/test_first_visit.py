"""What somebody meets on their first visit, and in their first lessons."""

from datetime import date

import pytest
from PySide6.QtCore import QRect

from conquian_desktop.games.bots.bot import Chances
from conquian_desktop.play.daily import deals_of
from conquian_desktop.presentation.table.coach_rows import ChoiceRow, CoachStatus
from conquian_desktop.ui.table.heading import name_marks
from conquian_desktop.words import Phrase
from tests.driver.window import turn_events, wait_until
from tests.ui.home.visiting import all_words, click, home_of, part


@pytest.fixture
def you(launch):
    greeted = launch(tutorial_offered=False, size=(1280, 720))
    greeted.program.home.greet()
    return greeted


def names(you):
    marks = name_marks(you.snapshot, you.scene.layout, you.scene.lettering)
    return [QRect(*map(round, box)) for box, _ in marks]


def test_the_first_page_names_conquian_and_hand_speaks_of_no_other_game(you):
    assert part(you, "conquian/classic").accessibleName() == "Classic Conquian"
    assert part(you, "conquian/mexican").accessibleName() == "Mexican Conquian"
    assert "konkan" not in part(you, "konkan/hand").accessibleDescription().lower()


def test_back_from_a_new_profile_you_are_on_your_front_page(you):
    click(you, "konkan/saudi", "deal")
    profiles, first = you.program.profiles, you.program.profiles.current.id
    profiles.choose(profiles.add("Ana").id)
    assert part(you, "teach").isVisible()
    profiles.choose(first)
    turn_events()
    assert home_of(you).page.name == "" and part(you, "game").accessibleName() == "Saudi Hand"


def test_a_learner_sees_and_hears_only_the_lesson(you):
    click(you, "konkan/konkan")
    shown = []
    you.window.model.updated.connect(lambda: shown.append(you.window.model.snapshot))
    click(you, "teach")
    you.settle()
    assert shown and all(each.guide for each in shown)
    assert not any("cut" in str(words) for each in shown for words in each.spoken)


def test_lessons_keep_the_table_still_and_plates_wait_for_their_words_to_be_taught(you):
    click(you, "konkan/konkan", "teach")
    you.settle()
    first = you.scene.layout.plates
    for lesson, is_taught in ((1, False), (3, False), (4, True)):
        you.program.home.presenter.teach(lesson)
        you.settle()
        assert you.scene.layout.plates == first and not names(you)
        assert [bool(row.progress) for row in you.snapshot.seats] == [is_taught] * 2
        assert bool(you.snapshot.seats[0].meter) == is_taught


def test_a_puzzle_has_no_name_beneath_its_words_and_the_dailys_returns_after_the_coachs(you):
    click(you, "konkan/hand", "size-2", "deal")
    you.program.home.presenter.solve("next")
    you.settle()
    assert you.window.coach.bar.isVisible() and not names(you)
    you.program.home.presenter.open_daily(date(2026, 3, 1), deals_of(date(2026, 3, 1))[0].key)
    you.settle()
    stop = CoachStatus(Phrase("Take it back?"))
    choices = CoachStatus(choices=(ChoiceRow(Phrase("Pass"), Chances(0.5, 0, 0.5)),))
    bar = you.window.coach.bar
    for status, is_named in ((stop, False), (None, True), (choices, True)):
        with you.session.change():
            you.session.hints.status = status
        assert "daily" in str(you.snapshot.stake)
        assert (bar.isVisible(), bool(names(you))) == (bool(status), is_named)
    assert not bar.geometry().intersects(names(you)[0])


@pytest.mark.parametrize("page", ["daily", "ladder"])
def test_a_table_of_another_size_than_yours_is_announced(you, page):
    click(you, "conquian/mexican", "size-3", "deal")
    you.program.home.open(page)
    assert "a table of 2, not your usual 3" in all_words(you)
    you.program.home.presenter.choose_game("conquian/mexican", 2)
    you.program.home.open(page)
    assert "not your usual" not in all_words(you)


def test_the_experts_replay_says_where_leaving_it_leads(you):
    click(you, "conquian/classic", "deal")
    you.program.home.presenter._activities.watch_expert(deals_of(date(2026, 3, 1))[0])
    wait_until(lambda: you.window.placement.replay_bar)
    leave = you.window.placement.replay_bar.leave
    assert leave.text() == "The day's results"
    you.click_on(leave)
    assert home_of(you).isVisible() and home_of(you).page.name == "daily"
