"""The review, the replay and the coach's bar, by mouse and keys."""

from dataclasses import replace
from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from conquian_desktop.coach import advice, review
from conquian_desktop.coach.review import ReviewedMove, Verdict
from conquian_desktop.games.bots.bot import Chances, Insight
from conquian_desktop.games.bots.principles import OTHER
from conquian_desktop.play.modes.find_the_move import FindTheMove
from conquian_desktop.play.modes.mode import LookBack
from conquian_desktop.presentation.coaching.moments import Turn, moments_of
from conquian_desktop.rules.game import Standing
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.storage.notes import Player
from conquian_desktop.storage.records import Record
from conquian_desktop.ui.panels import replay_bar
from conquian_desktop.ui.widgets.card_index import PAPER
from conquian_desktop.ui.widgets.theme import LIGHT_COLOURS
from conquian_desktop.words.cards import CardName
from tests.driver.positions import conquian_under_way, played
from tests.driver.window import pause, turn_events, wait_until
from tests.presentation.thrown_away import PASS, before_the_win, thrown_away


@pytest.fixture
def reviewing(launch, monkeypatch):
    """The mistake is graded by the coach. The rest is made up: even, but for one lucky card."""
    record, mistake = thrown_away()
    turns = [n for n, s in enumerate(record.sitting.states()[1:]) if len(s.stock) == 15]
    real, asked = review.review_step, []

    def review_step(question):
        asked.append(place := question.place)
        chances = Chances(0.7, 0.2, 0.1) if place >= turns[0] else Chances(0.4, 0.2, 0.4)
        if place == turns[0]:
            return ReviewedMove(place, chances, None, 0.6, question.state.stock[0])
        return real(question) if place == mistake else ReviewedMove(place, chances)

    def start(held=False, **settings):
        you = launch(**settings)
        you.program.games.play(record)
        you.settle()
        you.program.worker.held = held
        you.window.commands["review"].trigger()
        turn_events() if held else you.settle()
        return you, you.program.commands.replay_controls

    monkeypatch.setattr(review, "review_step", review_step)
    start.mistake, start.luck, start.asked = mistake, turns[0] + 1, asked
    return start


def click_chart(you, chart, point):
    you.click(chart.mapTo(you.window, point.toPoint()))


def test_it_fills_in_opens_on_a_summary_and_explains_the_worst_choice(reviewing):
    you, replaying = reviewing(held=True)
    panel = replaying.panel
    assert panel.progress.isVisible() and not panel.try_again.isVisible()
    you.click_on(replaying.bar.forward)
    assert you.session.mode.position == 1  # the table doesn't wait
    you.program.worker.release()
    you.settle()
    assert not panel.progress.isVisible() and "your way" in panel.summary.sentences.text()
    shown = [button.title.text() for button in panel.summary.deciding if button.isVisible()]
    assert len(shown) <= 3 and shown[0].startswith("Mistake: Pass ")
    assert panel.choices.geometry().bottom() > panel.height() - 10
    you.click_on(panel.summary.deciding[0])
    grade, page = replaying.review.found.grades[reviewing.mistake], panel.moment
    assert you.session.mode.position == reviewing.mistake and you.table_state.pointed is not None
    passed = CardName(you.session.mode.state.view(you.session.mode.viewer).table.face_up)
    assert (page.heading.text(), page.yours.title.text()) == ("Mistake", f"You: Pass {passed}.")
    assert "%" not in page.spoken()
    assert page.reason.text() == str(grade.better.reason)
    you.click_on(page.yours)
    assert you.table_state.pointed is None  # a pass points at no card
    you.click_on(replaying.bar.play_on)
    assert len(you.sitting.moves) == reviewing.mistake and you.table_state.your_turn


@pytest.mark.parametrize("language", ["en", "ar"])
def test_the_chart_tells_luck_from_a_choice_and_runs_with_its_slider(reviewing, language):
    you, replaying = reviewing(language=language)
    chart, slider = replaying.panel.chart, replaying.bar.slider
    chart.grab()
    luck, mistake = replaying.review.moments[:2]
    assert (luck.sign, mistake.sign) == (Turn.GOOD_LUCK, Verdict.MISTAKE)
    click_chart(you, chart, chart.place_of(luck))
    assert replaying.review.chosen == luck and slider.value() == reviewing.luck
    slider.setFocus()
    you.keys([Qt.Key.Key_Right])
    later_is_right = slider.value() > reviewing.luck
    assert (chart.place_of(mistake).x() > chart.place_of(luck).x()) == later_is_right
    assert later_is_right == (language == "en")


def test_trying_again_by_keyboard_comes_back_to_the_review(reviewing):
    you, replaying = reviewing()
    asked = len(reviewing.asked)
    you.click_on(replaying.panel.try_again)
    assert isinstance(you.session.mode, FindTheMove)
    you.make(PASS)
    wait_until(lambda: you.snapshot.coach.verdict is Verdict.MISTAKE)
    you.keys([Qt.Key.Key_Return, "1"])
    wait_until(lambda: you.snapshot.coach.verdict is Verdict.BEST)
    you.keys([Qt.Key.Key_Return])
    assert you.program.commands.replay_controls.panel.summary.deciding[0].isVisible()
    assert len(reviewing.asked) == asked


def test_a_mistake_leads_to_its_principle_and_to_show_me_and_back(reviewing):
    you, replaying = reviewing()
    you.click_on(replaying.panel.summary.deciding[0])
    you.click_on(replaying.panel.moment.why)
    assert you.dialog.names.currentItem().text() == "Look for the win first"
    you.dialog.reject()
    you.activate()
    felt = you.window.grab().toImage().pixelColor(40, 400)
    you.click_on(replaying.panel.moment.show_me)
    wait_until(lambda: you.snapshot.imagined)
    mist = you.window.grab().toImage().pixelColor(40, 400)
    assert felt.green() > felt.blue() and mist.blue() > mist.green()
    you.keys([Qt.Key.Key_Escape])
    assert you.program.commands.replay_controls.review.chosen.position == reviewing.mistake + 1


@pytest.mark.parametrize("principle", ["win", OTHER])
def test_w_and_i_answer_for_the_chosen_moment(reviewing, principle):
    you, replaying = reviewing()
    you.keys("wi")
    assert not you.dialog and not you.snapshot.coach  # the summary names no move
    moment = replaying.review.deciding[0]
    grade = replace(moment.grade, better=moment.grade.better._replace(principle=principle))
    replaying.review.chosen = moment._replace(grade=grade)
    you.keys("w")
    if principle == "win":
        assert you.dialog.names.currentItem().text() == "Look for the win first"
        you.dialog.reject()
        you.activate()
        you.keys("i")
    wait_until(lambda: you.snapshot.imagined)
    assert not you.dialog


@pytest.mark.parametrize("language", ["en", "ar"])
def test_the_list_keeps_the_chosen_move_in_view(reviewing, monkeypatch, language):
    def many(*arguments):
        found = moments_of(*arguments)
        return [found[0]._replace(position=-n) for n in range(30, 0, -1)] + found if found else []

    monkeypatch.setattr("conquian_desktop.presentation.coaching.review.moments_of", many)
    you, replaying = reviewing(language=language)
    moments = replaying.panel.choices

    def in_view():
        pause(20)
        return moments.viewport().rect().contains(moments.visualRect(moments.currentIndex()))

    you.click_on(replaying.panel.summary.deciding[0])
    assert moments.currentIndex().row() > 30 and in_view()
    you.window.resize(800, 600)
    assert in_view()


def test_a_last_round_won_in_a_match_lost_is_no_win(launch, monkeypatch):
    monkeypatch.setattr(review, "review_step", lambda q: ReviewedMove(q.place, Chances(0.5)))
    you, record = launch(), played("konkan", 1, rounds=1)
    winner = record.sitting.outcome.winner
    record.notes.players = tuple(
        Player(human=n == winner) for n in range(len(record.notes.players))
    )
    behind = tuple(900 * (n == winner) for n in range(len(record.notes.players)))
    first = record.sitting.deals[0]
    sitting = Sitting(record.sitting.game, record.sitting.options, Standing(behind))
    sitting.add_deal(first.deal)
    for move in first.moves:
        sitting.push(move)
    last, wins = sitting.pop(), []
    you.program.games.play(Record(sitting, record.notes))
    you.settle()
    you.window.model.updated.connect(lambda: wins.append(you.snapshot.win))
    you.make(last)
    you.settle()
    assert {win.rarity for win in wins if win} == {0}  # no confetti
    assert str(you.snapshot.result.headline[-1]).endswith(" won the match.")
    you.window.commands["review"].trigger()
    you.settle()
    headline = you.program.commands.replay_controls.panel.summary.headline
    assert headline.text() == "You went out first, but lost the match."


def test_a_hint_pictures_its_cards_and_the_table_paints_the_danger(launch, monkeypatch):
    def insight(game, view):
        return Insight(dict.fromkeys(view.hand, 0.9), {"9H": 1}, ({}, {"8S": 0.9}))

    def count(colour):
        image = you.view.grab().toImage()
        points = product(range(0, image.width(), 2), range(0, image.height(), 2))
        return sum(image.pixel(*point) == QColor(colour).rgb() for point in points)

    monkeypatch.setattr(advice, "insight", insight)
    you = launch(size=(900, 600), assistance="real")
    you.program.games.play(conquian_under_way())
    you.settle()
    assert count("#c1121f") < 5
    you.keys("h")
    you.settle()
    assert count("#c1121f") > 30
    prompt = you.window.bar.prompt.grab().toImage()
    across = product(range(prompt.width()), range(prompt.height()))
    assert sum(prompt.pixel(*point) == PAPER.rgb() for point in across) > 100
    written = [draw.keywords.get("title") for _, draw in you.scene.marks.under]
    assert "Probably holds" in written


def test_a_replay_plays_to_its_end_and_stops_when_you_step(reviewing, monkeypatch):
    monkeypatch.setattr(replay_bar, "_LEAST_PAUSE", 60_000)
    you, replaying = reviewing()
    bar = replaying.bar
    replaying.review.seek(0)
    you.click_on(bar.play)
    assert bar.play.isChecked() and you.session.mode.position == 1
    you.click_on(bar.forward)
    assert not bar.play.isChecked()
    monkeypatch.setattr(replay_bar, "_LEAST_PAUSE", 0)
    replaying.review.seek(bar.slider.maximum() - 4)
    you.keys([Qt.Key.Key_Space])
    wait_until(lambda: not bar.play.isChecked())
    assert you.session.mode.position == len(you.sitting.moves)


def test_a_look_back_has_no_review_and_escape_leaves_it(launch):
    you = launch()
    you.program.games.play(conquian_under_way())
    you.settle()
    you.window.drawer.move_chosen.emit(1)
    replaying = you.program.commands.replay_controls
    turn_events()
    assert isinstance(you.session.mode, LookBack) and not replaying.review.left_to_grade
    hidden = replaying.panel, replaying.bar.open_hands, replaying.bar.play_on
    assert not any(widget.isVisible() for widget in hidden)
    you.keys([Qt.Key.Key_Escape])
    wait_until(lambda: you.table_state.your_turn)


def test_pointing_at_a_hints_choice_previews_it_and_a_click_keeps_it(launch):
    you = launch(hint_choices=True)
    you.program.games.play(conquian_under_way())
    felt = you.point(5, 5)
    you.move(felt)  # an earlier test may have left the pointer where a choice will be
    you.keys("h")
    you.settle()
    second = you.window.coach.bar.choices[1]

    def laid_out():
        return you.table_state.draft, you.table_state.pointer

    best = laid_out()
    you.move(second.mapTo(you.window, second.rect().center()))
    other = laid_out()
    you.move(felt)
    assert laid_out() == best != other
    you.click_on(second)
    you.move(felt)
    assert laid_out() == other and you.view.hasFocus()


def test_take_it_back_by_mouse(launch):
    you, (record, _) = launch(coach_mode=True), before_the_win()
    made = len(record.sitting.moves)
    you.program.games.play(record)
    you.settle()
    you.make(PASS)
    wait_until(lambda: you.snapshot.coach)
    buttons = {row.name: button for row, button in you.window.coach.bar.buttons.items()}
    assert buttons["back"].isVisible()
    you.click_on(buttons["back"])
    assert len(record.sitting.moves) == made and you.table_state.your_turn and you.view.hasFocus()
    assert not you.window.coach.bar.isVisible()


def test_the_slider_stands_out_in_the_light_look(reviewing):
    _, replaying = reviewing(theme="light")
    image = replaying.bar.slider.grab().toImage()
    across = (image.pixelColor(x, image.height() // 2) for x in range(image.width()))
    assert LIGHT_COLOURS.accent in across


def test_the_pointer_may_leave_a_moves_button_after_the_review_is_over(reviewing):
    you, controls = reviewing()
    controls.review.choose(controls.review.deciding[0])
    button = controls.panel.moment.better
    you.program.games.play(conquian_under_way())
    before = you.snapshot
    button.pointed.emit(False)
    assert you.snapshot == before
