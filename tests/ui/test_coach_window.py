"""Why?, and where the coach's words lie on the table."""

import pytest
from PySide6.QtCore import QRect

from conquian_desktop.coach import advice, lines
from conquian_desktop.games.bots.bot import Insight
from conquian_desktop.games.bots.principles import CLOSE, OTHER, Reason
from conquian_desktop.play import puzzles
from conquian_desktop.ui.widgets.card_index import PAPER
from conquian_desktop.words import Phrase
from tests.driver.positions import conquian_under_way
from tests.driver.window import turn_events, wait_until
from tests.presentation.thrown_away import PASS, before_the_win
from tests.ui.table.frames import all_marks, share, shot, texts


def hinted(launch, monkeypatch, principle):
    monkeypatch.setattr(advice, "explain", lambda *_: Reason(principle, Phrase("Pass")))
    you = launch()
    you.program.games.play(conquian_under_way())
    you.settle()
    you.keys("w")
    assert not you.dialog  # the coach has said nothing yet
    you.keys("h")
    you.settle()
    return you


def test_w_opens_the_page_of_the_principle_that_a_hint_names(launch, monkeypatch):
    you = hinted(launch, monkeypatch, "passed")
    you.keys("w")
    assert you.dialog.names.currentItem().text() == "Discard what they passed"


def test_with_no_principle_w_shows_the_line_and_no_page(launch, monkeypatch):
    monkeypatch.setattr("conquian_desktop.presentation.coaching.mid_turn.verdict_of", None)
    you = hinted(launch, monkeypatch, OTHER)  # the next best serves, whatever its grade
    assert [button.command for button in you.snapshot.bar.buttons] == ["show_me"]
    you.keys("w")
    assert not you.dialog and you.snapshot.coach


def test_equal_moves_have_no_page(launch, monkeypatch):
    you = hinted(launch, monkeypatch, CLOSE)
    you.keys("w")
    assert not you.dialog


def covered(you):
    turn_events()
    bar, layout = you.window.coach.bar, you.scene.layout
    boxes = (*layout.plates.values(), *(box for cards in layout.cards.values() for box in cards))
    assert bar.isVisible()
    return [box for box in boxes if bar.geometry().intersects(QRect(*map(round, box)))]


@pytest.mark.parametrize(("language", "size"), [("en", (1366, 768)), ("ar", (800, 600))])
@pytest.mark.parametrize("has_line", [True, False])
def test_the_coachs_bar_covers_no_seat_and_gives_its_room_back(
    launch, monkeypatch, language, size, has_line
):
    if not has_line:
        monkeypatch.setattr(lines, "show_me", lambda *_: None)
    you = launch(size, language=language, coach_mode=True)
    you.program.games.play(before_the_win()[0])
    you.settle()
    plates = you.scene.layout.plates
    you.make(PASS)
    wait_until(lambda: you.snapshot.coach)
    assert not covered(you)
    you.program.worker.held = True
    you.keys("i")
    assert not covered(you) and not you.snapshot.imagined
    you.program.worker.release()
    you.settle()
    assert not covered(you) and you.snapshot.imagined == has_line
    if has_line:
        you.session.press("figures")
    assert not covered(you)
    assert language != "en" or "chart knows every hand" in you.window.coach.bar.words.text()
    you.session.press("close")
    you.settle()
    assert you.scene.layout.plates == plates


def test_a_card_that_is_waited_for_and_probably_held_is_faded_and_explained(launch, monkeypatch):
    def note(holds):
        monkeypatch.setattr(advice, "insight", lambda *_: Insight({}, {"9H": 1}, ({}, holds)))
        you.program.games.play(conquian_under_way())
        you.settle()
        marks = ((box, draw.keywords) for box, draw in all_marks(you))
        box, words = next(mark for mark in marks if "wait" in mark[1].get("title", ""))
        return words["foot"], share(shot(you), box, PAPER)

    you = launch()
    (no_foot, plain), (foot, faded) = note({"8S": 0.9}), note({"9H": 0.9})
    assert (no_foot, foot) == ("", "Faded: likely in another hand") and faded == 0 < plain


def test_a_puzzle_names_its_round_and_its_bar_hides_no_call(launch):
    you = launch((800, 600))
    activities = you.program.home.presenter._activities
    activities.solve(puzzles.mined("konkan")[:1])
    assert ", round " in you.window.coach.bar.title.text() and "(F9)" in you.words
    for puzzle in puzzles.mined("conquian", "classic"):
        activities.solve([puzzle])
        if says := you.snapshot.seats[1 - you.snapshot.viewer].says:
            break
    you.settle()
    call = texts(you)[str(says)].grown(-0.5 * you.scene.line)
    assert not you.window.coach.bar.geometry().intersects(QRect(*map(round, call)))


@pytest.mark.parametrize("language", ["es", "ar"])
def test_no_word_on_an_offer_is_cut_in_two(launch, language):
    you = launch((800, 600), language=language)
    you.program.games.play(conquian_under_way())
    you.settle()
    for button in you.window.controls.offers.buttons[: len(you.snapshot.offers)]:
        text, lines = button.caption.toPlainText(), button.caption.firstBlock().layout()
        starts = (lines.lineAt(n).textStart() for n in range(1, lines.lineCount()))
        assert not any(text[start - 1 : start + 1].isalpha() for start in starts), text
