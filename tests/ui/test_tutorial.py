import pytest

from conquian_desktop.drafts.piles import NEW_MELD, PILE
from conquian_desktop.games.registry import GAMES, kit_of
from tests.ui.moves import YOUR_HAND, meld


def all_lessons():
    return [lesson for game in GAMES for lesson in kit_of(game).course().lessons]


def first_way(you):
    you.click_on(you.window.controls.offers.buttons[0])


def eleventh_card(you):
    you.drag("JS", NEW_MELD)
    you.drag("QS", meld(0, 2))
    you.drag("KS", meld(0, 2))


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
    for name in ("draw", "arrange", "lay"):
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


COURSES = {
    0: [eleventh_card, taking, passing, borrowing, lambda you: you.button("force"), hitting],
    6: [going_down, laying_off, jokers, konkan],
}


@pytest.mark.parametrize("first", COURSES)
def test_every_lesson_can_be_played_as_it_says_and_the_game_comes_back(launch, first):
    assert sum(map(len, COURSES.values())) == len(all_lessons())
    you = launch()
    notices, hand, record = you.window.notices, you.cards_in(YOUR_HAND), you.record
    you.window.commands["tutorial"].trigger()
    you.dialog.lessons.setCurrentRow(first)
    you.dialog.accept()
    for lesson, solve in zip(all_lessons()[first:], COURSES[first], strict=False):
        you.settle()
        assert str(lesson.tasks[0].words) in notices.label.text()
        solve(you)
        you.settle()
        assert str(lesson.moral) in notices.label.text()
        you.click_on(notices.action if notices.action.isVisible() else notices.dismiss)
    you.settle()
    assert you.record is record and you.cards_in(YOUR_HAND) == hand
    assert you.program.saver.history.entries() == []


@pytest.mark.parametrize("number", range(len(all_lessons())))
def test_a_lessons_hint_is_its_solution_and_undo_stops_at_its_start(launch, number):
    you = launch()
    lesson = all_lessons()[number]
    you.program.games.teach(
        lesson.game.name, kit_of(lesson.game.name).course().lessons.index(lesson)
    )
    you.settle()
    assert not you.table.can_undo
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
    assert you.table.your_turn and you.dialog is None
    you.click_on(you.window.notices.dismiss)
    you.close()
    assert launch(fresh=True).window.notices.isHidden()
