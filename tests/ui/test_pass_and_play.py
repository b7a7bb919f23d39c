import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from conquian_desktop.games.registry import rules_of
from conquian_desktop.games.table.piles import PILE, hand_of
from conquian_desktop.play.new_games import new_record
from conquian_desktop.storage.notes import Notes, Player
from conquian_desktop.storage.profiles import FIRST
from conquian_desktop.ui.dialogs.common import Standard
from conquian_desktop.words.cards import card_title
from tests.driver.positions import played
from tests.driver.window import turn_events, wait_until
from tests.storage.samples import finished
from tests.ui.dialogs.test_dialogs import opened
from tests.ui.dialogs.test_new_game import pick, seat
from tests.ui.home.visiting import click
from tests.ui.test_accessibility import exposed

PEOPLE = (Player("Ana", human=True), Player("<b>Luis", human=True))


def two_people(you, game="conquian"):
    rules = rules_of(game)
    you.program.games.play(new_record(rules, rules.options({"players": 2}), Notes("", PEOPLE), 5))
    you.settle()
    return you.window.controls.cover


def faces_painted(you):
    return {item.row.card for item in you.scene.card_items if item.isVisible()} - {None}


def test_new_game_seats_people_and_a_click_or_enter_lifts_the_cover(launch):
    you = launch()
    dialog = opened(you, "new_game")
    assert not dialog.choices.skip_passes.isVisible()
    seat(you, dialog, 1, "guest", "Luis")
    assert dialog.choices.skip_passes.isVisible() and dialog.choices.skip_passes.isChecked()
    dialog.choices.skip_passes.setChecked(False)  # so that the two take turns, whatever the deal
    you.click_on(dialog.buttons.button(Standard.Ok))
    you.activate()
    you.settle()
    cover, titles = you.window.controls.cover, set()
    for lift in (lambda: you.click(you.point(9, 9)), lambda: you.keys([Qt.Key.Key_Return])):
        while not cover.isVisible():
            you.make(you.sitting.game.plain_move(you.table_state.draft.view))
            you.settle()
        titles.add(cover.title.text())
        lift()
        you.settle()
        assert cover.isHidden() and you.table_state.your_turn
        bottom = max(you.scene.layout.areas.items(), key=lambda area: area[1].bottom)[0]
        assert bottom == hand_of(you.sitting.to_move)
    assert titles == {"Pass the computer to Player 1", "Pass the computer to Luis"}


def test_no_face_of_a_hand_is_painted_or_read_out_under_the_cover(launch, heard):
    you = launch(show_lists=True, drawer=True)
    cover = two_people(you)
    you.click_on(cover.button)
    heard.clear()
    you.scene.travel = 60_000  # so that any card that flips is caught half-way
    you.make(you.sitting.game.plain_move(you.table_state.draft.view))
    wait_until(cover.isVisible)
    assert faces_painted(you) == set(you.cards_in(PILE))
    read = " ".join((*heard, *exposed(QAccessible.queryAccessibleInterface(you.window)))).lower()
    held = {card for hand in you.sitting.state.hands for card in hand}
    cut = {card for card in held if card_title(card).lower() in str(you.snapshot.log[0]).lower()}
    assert not [card for card in held - cut if card_title(card).lower() in read]


def test_the_first_frame_after_a_relaunch_is_covered(launch):
    you = launch()
    you.click_on(two_people(you, "konkan").button)
    you.close()
    again = launch(fresh=True)
    assert again.window.controls.cover.isVisible() and not faces_painted(again)


@pytest.mark.parametrize("looking_back", [False, True])
def test_whoever_comes_back_from_home_finds_the_cover(launch, looking_back):
    you = launch()
    cover = two_people(you, "konkan")
    you.click_on(cover.button)
    if looking_back:
        you.window.drawer.move_chosen.emit(0)
        assert you.snapshot.replay
    assert faces_painted(you)
    you.keys([Qt.Key.Key_F2] * 2)
    you.settle()
    assert cover.isVisible() and not faces_painted(you)
    you.keys([Qt.Key.Key_Return])
    assert cover.isHidden()


def test_the_cover_keeps_the_keyboard_and_shows_the_face_up_card_but_no_ring(launch):
    you = launch()
    cover = two_people(you)
    you.keys([Qt.Key.Key_Return, Qt.Key.Key_Right])
    assert you.scene.marks.overlays["focus"]
    you.make(you.sitting.game.plain_move(you.table_state.draft.view))
    you.settle()
    assert cover.isVisible() and not you.scene.marks.overlays["focus"]
    assert cover.title.parentWidget().y() > you.scene.layout.areas[PILE].middle[1]
    you.keys("ll", Qt.KeyboardModifier.ControlModifier)
    you.keys([Qt.Key.Key_Return])
    assert cover.isHidden() and you.view.hasFocus()


def test_the_review_and_playing_on_work_from_either_persons_seat(launch):
    you, record = launch(), played("conquian", 5)
    record.notes.players = PEOPLE
    you.program.games.open_record(record)
    turn_events()
    controls = you.program.commands.replay_controls
    pick(controls.bar.people, "From the seat of <b>Luis")
    you.settle()
    assert you.snapshot.viewer == 1 and controls.review.found.grades
    assert {record.sitting.moves[index].seat for index in controls.review.found.grades} == {1}
    you.click_on(controls.bar.play_on)
    you.settle()
    assert you.table_state.your_turn and you.sitting.to_move == 1
    assert "the computer plays the other people's cards" in you.window.notices.label.text()


def test_the_history_replays_a_match_from_its_owners_seat_and_by_rounds(launch):
    you = launch()
    seated = [Player("Ana", human=True), Player(human=True, profile=FIRST)]
    you.program.games.play(finished("konkan", seated, players=2, rounds=2))
    you.program.home.open("progress", part="history")
    you.program.worker.held = True
    click(you, "open")
    assert you.snapshot.replay and you.snapshot.viewer == 1
    assert you.program.commands.replay_controls.bar.deals.itemText(1) == "Round 2"
