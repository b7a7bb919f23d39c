"""Undo, hints, saving, and opening records."""

import errno
import json
import threading

import pytest
from PySide6.QtCore import QPoint, Qt

from conquian_desktop.games.table.piles import PILE, Kind, Zone
from conquian_desktop.play.your_game import with_rules
from conquian_desktop.storage import autosave
from conquian_desktop.storage.history import History, Unusable
from conquian_desktop.storage.profiles import FIRST
from conquian_desktop.storage.records import load_record, record_bytes
from conquian_desktop.storage.statistics import results_by_setup
from conquian_desktop.words import Phrase
from tests.driver.positions import played
from tests.driver.window import turn_events, wait_until
from tests.ui.decks.driving import drop
from tests.ui.moves import YOUR_HAND

CONTROL = Qt.KeyboardModifier.ControlModifier


def notices(you):
    return [str(notice.text) for notice in you.window.notices.notices]


def drop_file(you, path):
    drop(you.window, QPoint(99, 199), path)
    turn_events()


def test_a_game_finished_on_a_full_disk_is_kept_once_there_is_room(offered, monkeypatch):
    def full(history, rows):
        raise Unusable(Phrase("Close"))

    you = offered()
    with monkeypatch.context() as patch:
        patch.setattr(History, "add_rows", full)
        while not you.table_state.over:
            you.keys("p")
            you.settle()
    history = you.program.saver.history
    assert history.entries() == []
    you.close()
    assert [entry.result for entry in history.entries()] == ["drawn"]


def test_opening_the_game_in_play_from_the_history_keeps_its_newer_moves(offered):
    you = offered()
    games, history = you.program.games, you.program.saver.history
    you.keys("p")
    you.settle()
    games.play(played("konkan", 1, lambda sitting: True))
    games.open_record(history.record(history.entries()[0]))
    you.settle()
    you.keys("p")
    you.settle()
    moves = list(you.sitting.moves)
    games.open_record(history.record(history.entries()[0]))
    assert you.sitting.moves == moves


def test_undo_goes_back_to_the_start_and_redo_returns(offered):
    you = offered()
    for _ in range(3):
        you.button("pass")
        you.settle()
    moves = list(you.sitting.moves)
    you.keys("zzzz", CONTROL)
    assert you.sitting.moves == [] and you.cards_in(PILE) == ["5H"]
    for _ in range(3):
        you.window.commands["redo"].trigger()
    assert you.sitting.moves == moves


def test_undo_while_the_computer_thinks_drops_its_answer(offered):
    you = offered()
    you.program.worker.held = True
    you.button("pass")
    you.keys("z", CONTROL)
    you.program.worker.release()
    you.settle()
    assert you.sitting.moves == [] and you.table_state.your_turn


@pytest.mark.parametrize(("keys", "helped"), [("p", False), ("pu", True), ("h", True)])
def test_the_history_marks_a_game_with_an_undo_or_a_hint(offered, keys, helped):
    you = offered()
    for key in keys:
        you.keys(key)
        you.settle()
    you.keys([Qt.Key.Key_Escape])
    while not you.table_state.over:
        you.keys("p")
        you.settle()
    assert [entry.helped for entry in you.program.saver.history.entries()] == [helped]


def test_a_hint_is_laid_out_with_its_reason_but_not_made(launch):
    you = launch()
    you.program.activities.teach(with_rules("conquian", {}), 2)
    record = you.record
    you.program.games.play(record)
    you.settle()
    you.keys("h")
    you.settle()
    assert you.words.startswith(("Take it", "Pass"))
    assert you.sitting.moves == record.sitting.moves[:3]
    assert you.words.startswith("Take") == any(row.pointed for row in you.snapshot.cards)


def test_the_next_launch_is_at_the_same_position_with_the_hand_in_order(offered, launch):
    you = offered()
    you.button("pass")
    you.settle()
    you.drag("KD", YOUR_HAND, place=6.4)
    hand, moves = you.cards_in(YOUR_HAND), you.sitting.moves
    you.close()
    again = launch(fresh=True)
    assert (again.cards_in(YOUR_HAND), again.sitting.moves) == (hand, moves)


def test_another_game_puts_the_unfinished_one_in_the_history(offered):
    you = offered()
    you.button("pass")
    you.settle()
    moves, history = list(you.sitting.moves), you.program.saver.history
    you.program.games.play(played("konkan", 1, lambda sitting: True))
    assert "kept in the history" in notices(you)[-1]
    (entry,) = history.entries()
    assert (entry.result, history.record(entry).sitting.moves) == ("unfinished", moves)


def test_a_second_copy_leaves_the_first_ones_save_alone(launch, home):
    first = launch()
    saved = (home / "autosave.json").read_bytes()
    second = launch(fresh=True)
    assert "another window" in notices(second)[0]
    second.program.games.play(played("conquian", 5, lambda sitting: len(sitting.moves) > 5))
    second.close()
    assert (home / "autosave.json").read_bytes() == saved
    assert [entry.result for entry in first.program.saver.history.entries()] == ["unfinished"]


def test_a_full_disk_gives_one_notice_and_play_goes_on(offered, monkeypatch):
    def full(*arguments, **more):
        raise OSError(errno.ENOSPC, "No space left on device")

    you = offered()
    monkeypatch.setattr(autosave, "write_whole", full)
    told = []
    you.program.saver.warning.connect(told.append)
    for _ in range(3):
        you.button("pass")
        you.settle()
    assert len(told) == 1 and "No space left on device" in str(told[0])


def test_a_home_that_cannot_be_made_gives_one_notice(launch, home):
    home.write_text("a file where the folder should be", encoding="utf-8")
    you = launch(fresh=True)
    you.program.preferences.change(speed="off")
    assert sum("Nothing can be saved" in notice for notice in notices(you)) == 1
    assert you.table_state.your_turn


def test_damaged_settings_give_the_defaults_and_one_message(launch, home):
    home.mkdir()
    (home / "settings.json").write_text('{"speed": "of', encoding="utf-8")
    you = launch(fresh=True)
    assert sum("damaged" in notice for notice in notices(you)) == 1
    assert (home / "settings.damaged-1.json").read_text(encoding="utf-8") == '{"speed": "of'


def test_a_dropped_record_is_played_on_and_a_bad_one_changes_nothing(launch, tmp_path):
    you, path = launch(), tmp_path / "partida ñ.json"
    record = played("konkan", 4, lambda sitting: len(sitting.moves) > 8 and sitting.to_move == 0)
    path.write_bytes(record_bytes(record))
    drop_file(you, path)
    assert you.sitting.moves == record.sitting.moves
    written = json.loads(path.read_bytes())
    written["deals"][0]["moves"][2] = {"do": "dance"}
    path.write_text(json.dumps(written), encoding="utf-8")
    drop_file(you, path)
    assert notices(you)[-1].startswith("partida ñ.json can't be opened. Deal 1, move 3:")
    assert you.sitting.moves == record.sitting.moves


def test_the_record_is_saved_from_the_menu(offered, tmp_path):
    you = offered()
    you.button("pass")
    you.settle()
    you.keys("s", CONTROL)
    assert you.dialog.selectedFiles()[0].endswith(".conquian")
    assert you.dialog.nameFilters() == ["Game records (*.conquian *.json)"]
    you.dialog.fileSelected.emit(str(tmp_path / "mine.json"))
    assert load_record(tmp_path / "mine.json").sitting.moves == you.sitting.moves


def test_a_replay_steps_with_hands_open_or_closed_and_the_game_waits(offered):
    you, theirs = offered(), Zone(Kind.HAND, 1)
    hand, record = you.cards_in(YOUR_HAND), played("conquian", 5)
    you.program.worker.held = True
    you.program.games.open_record(record)
    turn_events()
    bar = you.program.commands.replay_controls.bar
    assert sorted(you.cards_in(theirs)) == sorted(record.sitting.deals[0].deal.hands[1])
    you.click_on(bar.open_hands)
    you.click_on(bar.forward)
    assert not any(you.cards_in(theirs)) and you.program.session.mode.position == 1
    you.click_on(bar.leave)
    you.program.worker.release()
    you.settle()
    assert you.cards_in(YOUR_HAND) == hand and you.table_state.your_turn


def test_a_deal_played_again_is_practice_and_leaves_the_statistics_alone(offered):
    def finish():
        while not you.table_state.over:
            you.keys("p")
            you.settle()

    you = offered()
    finish()
    you.window.commands["other_seat"].trigger()
    you.settle()
    finish()
    you.keys("n")
    you.settle()
    assert not you.record.notes.practice
    assert you.sitting.standing.totals == (-1, -1)  # of the one real deal
    entries = you.program.saver.history.entries()
    assert [entry.result for entry in entries] == ["drawn"]
    assert list(results_by_setup(entries).values()) == [{"drawn": 1}]


def test_escape_leaves_a_review_for_the_list_of_moves(launch):
    you = launch()
    you.program.games.play(played("conquian", 5))
    you.program.worker.held = True
    you.window.commands["review"].trigger()
    turn_events()
    you.keys([Qt.Key.Key_Escape])
    wait_until(lambda: you.program.commands.replay_controls is None)
    assert you.window.drawer.panel.tabs.currentIndex() == 0


def test_the_window_never_waits_for_the_disk_but_quitting_does(offered, home, monkeypatch):
    you, released, waited = offered(writer=None), threading.Event(), []

    def stuck(descriptor):
        waited.append(threading.current_thread())
        assert threading.main_thread() not in waited and released.wait(60)

    monkeypatch.setattr("os.fsync", stuck)
    you.keys("h")
    you.settle()
    you.keys([Qt.Key.Key_Escape])
    while not you.table_state.over:
        you.keys("p")
        you.settle()
    moves, people = you.sitting.moves, you.program.games.people
    people.choose(people.save("", "Beto", "", False).id)
    people.choose(FIRST)
    assert waited and not History(home).exists
    released.set()
    you.close()
    assert load_record(home / "autosave.json").sitting.moves == moves
    assert [entry.result for entry in History(home).entries()] == ["drawn"]
