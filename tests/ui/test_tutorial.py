import pytest
from PySide6.QtCore import Qt

from conquian_desktop.games.registry import GAMES, kit_of
from conquian_desktop.games.table.piles import NEW_MELD, PILE
from conquian_desktop.play.modes.lesson import finished_lessons
from conquian_desktop.storage.progress import Progress
from tests.ui.moves import YOUR_HAND, meld


def first_way(you):
    you.click_on(you.window.controls.offers.buttons[0])


def taking(you):
    you.drag("5H", NEW_MELD)
    you.drag("4H", meld(0, 0))
    you.drag("3H", meld(0, 0))
    you.drag("QD", PILE)


def passing(you):
    you.button("pass")
    you.settle()
    first_way(you)
    you.drag("2C", PILE)


def borrowing(you):
    you.drag("4S", NEW_MELD)
    you.drag("5S", meld(0, 1))
    you.drag("6S", meld(0, 1))
    you.drag("2H", PILE)


def hitting(you):
    first_way(you)
    you.drag("5S", meld(1, 0))


def going_down(you):
    for name in ("draw", "lay"):
        you.button(name)
    you.drag("KH", PILE)


def laying_off(you):
    you.drag("3H", meld(None, 2))
    you.drag("9C", meld(None, 0))
    you.drag("JS", PILE)


def jokers(you):
    you.drag("6H", meld(None, 2), place=2)
    you.drag("QH", PILE)


def konkan(you):
    first_way(you)
    you.drag("4D", PILE)


def mexican(you):
    you.click_card("7C")
    you.keys("x")
    you.settle()
    first_way(you)
    you.drag("AD", PILE)


def safe_discard(you):
    first_way(you)
    you.drag("5S", PILE)
    assert "keep what fits" in you.words
    you.drag("2C", PILE)


def holding_back(you):
    you.drag("5H", NEW_MELD)
    you.drag("4H", meld(0, 0))
    you.drag("6H", meld(0, 0))
    you.drag("KD", PILE)


def dodging(you):
    you.button("pass")
    assert "cost you a king" in you.words
    you.drag("5S", meld(0, 1))
    you.button("pass")


def partners(you):
    you.button("lay")
    you.drag("2S", PILE)


def hand(you):
    you.drag("5C", PILE)
    you.settle()
    you.button("draw")
    you.settle()
    you.button("lay")
    you.drag("2D", PILE)


COURSES = {
    "conquian": [
        *(first_way, taking, passing, borrowing, lambda you: you.button("force"), hitting),
        *(mexican, safe_discard, holding_back, dodging),
    ],
    "konkan": [
        *(going_down, laying_off, jokers, konkan),
        *(partners, lambda you: you.drag("9S", PILE, origin=YOUR_HAND), hand),
    ],
}


@pytest.mark.parametrize("game", COURSES)
def test_every_lesson_can_be_played_as_it_says_and_is_ticked_off(launch, game):
    you = launch(game=game)
    notices, cards, record = you.window.notices, you.cards_in(YOUR_HAND), you.record
    you.program.games.show_home("lessons")
    you.keys([Qt.Key.Key_Return])
    lessons = kit_of(game).course.lessons
    for number, (lesson, solve) in enumerate(zip(lessons, COURSES[game], strict=True)):
        you.settle()
        assert str(lesson.tasks[0].words) in notices.label.text()
        assert sum(finished_lessons(you.program.profiles.progress(), game)) == number
        solve(you)
        you.settle()
        assert str(lesson.moral) in notices.label.text()
        you.click_on(notices.action if notices.action.isVisible() else notices.dismiss)
    you.settle()
    assert you.record is record and you.cards_in(YOUR_HAND) == cards
    assert you.program.saver.history.entries() == []
    assert all(finished_lessons(Progress(you.program.profiles.folder), game))


def test_a_lessons_hint_is_its_solution_and_undo_stops_at_its_start(launch):
    you = launch()
    for game in GAMES:
        for number in range(len(kit_of(game).course.lessons)):
            you.program.games.teach(game, number)
            you.settle()
            assert not you.table_state.can_undo
            mode = you.session.mode
            you.keys("h")
            assert you.words == "Like this. Now finish the move."
            assert mode.objection(mode.set_hint().move) is None


def test_a_wrong_move_is_answered_kindly_and_not_made(launch):
    you = launch()
    you.program.games.teach("conquian", 1)
    you.settle()
    you.button("pass")
    assert you.words.startswith("You may pass in a real game")
    assert you.sitting.moves == []


def test_the_first_launch_offers_the_tutorial_once_without_stopping_play(launch):
    you = launch(tutorial_offered=False)
    assert "Learn it" in you.window.notices.label.text()
    assert you.table_state.your_turn and you.dialog is None
    you.click_on(you.window.notices.dismiss)
    you.close()
    assert launch(fresh=True).window.notices.isHidden()


def test_a_first_launch_in_arabic_starts_on_konkan_and_offers_its_lessons(launch):
    you = launch(tutorial_offered=False, language="ar")
    assert you.snapshot.game == "konkan"
    assert str(kit_of("konkan").rules.title) in you.window.notices.label.text()
    you.click_on(you.window.notices.action)
    assert you.session.mode.lesson is kit_of("konkan").course.lessons[0]


def test_a_game_that_was_chosen_stays_in_arabic(launch):
    you = launch(tutorial_offered=False, language="ar", house_rules={"conquian": {}})
    assert you.snapshot.game == "conquian"
