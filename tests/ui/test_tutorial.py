import pytest
from PySide6.QtCore import Qt

from conquian_desktop.coach.advice import choose
from conquian_desktop.games.registry import GAMES
from conquian_desktop.games.table.piles import NEW_MELD, PILE, STOCK
from conquian_desktop.play.your_game import with_rules
from tests.ui.home.visiting import home_of
from tests.ui.moves import YOUR_HAND, meld


def first_way(you):
    you.click_on(you.window.controls.offers.buttons[0])


def take_and_discard(card):
    def solve(you):
        first_way(you)
        you.drag(card, PILE)

    return solve


def discard(card):
    return lambda you: you.drag(card, PILE, origin=YOUR_HAND)


def taking(you):
    you.drag("5H", NEW_MELD)
    you.drag("4H", meld(0, 0))
    you.drag("3H", meld(0, 0))
    you.drag("KC", PILE)


def passing(you):
    you.click(you.middle(STOCK))
    you.settle()
    take_and_discard("2C")(you)


def borrowing(you):
    you.drag("4S", NEW_MELD)
    you.drag("5S", meld(0, 1))
    you.drag("6S", meld(0, 1))
    you.drag("2H", PILE)


def hitting(you):
    first_way(you)
    you.drag("5S", meld(1, 0))


def exchange(you):
    you.click_card("7C")
    you.keys("x")
    you.settle()
    take_and_discard("AD")(you)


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


def turn(you):
    you.click(you.middle(STOCK))
    you.settle()
    you.drag("KH", PILE)


def lay_and_discard(card):
    def solve(you):
        you.button("lay")
        you.drag(card, PILE)

    return solve


def score(you):
    you.drag("9D", NEW_MELD)
    for card in ("9H", "9S"):
        you.drag(card, meld(None, 5))
    you.drag("QH", PILE)


def laying_off(you):
    you.drag("3H", meld(None, 2))
    you.drag("9C", meld(None, 0))
    you.drag("JS", PILE)


def jokers(you):
    you.drag("6H", meld(None, 2), place=2)
    you.drag("QH", PILE)


def hand(you):
    you.drag("5C", PILE)
    you.settle()
    you.button("draw")
    you.settle()
    lay_and_discard("2D")(you)


def asking(you):
    you.button("ask")
    you.drag("9H", PILE)
    you.settle()
    take_and_discard("4D")(you)


def whole(you):
    while not you.table_state.over:
        you.make(choose(you.snapshot.game, you.table_state.draft.view, "greedy", 0))
        you.settle()


CONQUIAN = {
    "taking": taking,
    "sets": take_and_discard("2C"),
    "passing": passing,
    "eleventh-card": first_way,
    "mexican": exchange,
    "borrowing": borrowing,
    "forcing": lambda you: you.button("force"),
    "hitting": hitting,
    "safe-discard": safe_discard,
    "holding-back": holding_back,
    "dodging": dodging,
}
KONKAN = {
    "turn": turn,
    "runs": discard("KH"),
    "sets": discard("8H"),
    "values": discard("AS"),
    "going-down": lay_and_discard("KH"),
    "picking-up": take_and_discard("KH"),
    "laying-off": laying_off,
    "jokers": jokers,
    "score": score,
    "partners": lay_and_discard("2S"),
    "safe-discard": discard("9S"),
    "holding-back": hand,
    "konkan": take_and_discard("4D"),
    "asking": asking,
}


@pytest.mark.parametrize(
    ("offer", "solutions"),
    [("conquian/classic", CONQUIAN), ("conquian/mexican", CONQUIAN), ("konkan/partners", KONKAN)],
    ids=["classic", "mexican", "konkan"],
)
def test_every_lesson_can_be_played_as_it_says_and_the_last_leads_home(launch, offer, solutions):
    you = launch()
    guide, presenter = you.window.notices.pinned, you.program.home.presenter
    presenter.choose_game(offer, 0)
    you.settle()
    you.program.home.open("lessons")
    record, moves, count = you.record, list(you.sitting.moves), len(presenter.lessons().items)
    you.keys([Qt.Key.Key_Return])
    for number in range(count):
        you.settle()
        lesson = you.session.mode.lesson
        assert all(str(task.words) in guide.label.text() for task in lesson.tasks[:1])
        assert sum(item.done for item in presenter.lessons().items) == number
        solutions.get(lesson.id, whole)(you)
        you.settle()
        assert str(lesson.moral) in guide.label.text()
        you.click_on(you.window.controls.end.next if lesson.scored else guide.action)
    assert home_of(you).isVisible() and home_of(you).page.name == ""
    assert you.record is record and you.sitting.moves == moves
    assert you.program.saver.history.entries() == []
    assert all(item.done for item in presenter.lessons().items)


def test_the_first_lesson_has_the_learner_turn_the_stock(launch):
    you = launch()
    you.program.home.presenter.teach(0)
    you.settle(turning=False)
    assert "Click it, or press Space" in you.window.notices.pinned.label.text()
    you.keys([Qt.Key.Key_Space])
    you.settle(turning=False)
    assert "make a meld" in you.window.notices.pinned.label.text()


def test_a_lessons_hint_is_its_solution_and_undo_stops_at_its_start(launch):
    you = launch()
    for game in GAMES:
        for number in (3, 6):
            you.program.activities.teach(with_rules(game, {}), number)
            you.settle()
            assert not you.table_state.can_undo
            you.keys("h")
            assert you.words == "Like this. Now finish the move."


def test_a_wrong_move_is_answered_kindly_and_not_made(launch):
    you = launch()
    you.program.home.presenter.teach(0)
    you.settle()
    you.button("pass")
    assert you.words.startswith("In a real game you may let it go")
    assert you.sitting.moves == []
