"""The dialogs of the history and of the profiles, on their own."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QMessageBox, QWidget

from conquian_desktop.play.saver import GameSaver
from conquian_desktop.presentation.people import People
from conquian_desktop.storage.profiles import FIRST, Profiles
from conquian_desktop.storage.records import load_record
from conquian_desktop.ui.dialogs.history import HistoryDialog
from conquian_desktop.ui.dialogs.profile_editor import ProfileEditor, round_portrait
from conquian_desktop.ui.dialogs.profiles import ProfilesDialog
from tests.storage.samples import RECORDS, copy_home
from tests.storage.test_history import released, zeroed

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def show(qtbot, home, request):
    parent = QWidget()
    qtbot.addWidget(parent)

    def shown(kind):
        notices = []
        if kind is ProfilesDialog:
            saver = GameSaver(home, "Inés")
            saver.load()
            dialog = kind(People(saver), parent)
            request.addfinalizer(saver.lock.release)
        else:
            dialog = kind(Profiles(home, notices.append, "Inés"), parent)
        dialog.notices = notices
        dialog.show()
        return dialog

    return shown


def column(model, number):
    return [model.index(row, number).data() for row in range(model.rowCount())]


def test_the_filters_choose_the_person_the_game_and_the_help(show, qtbot, home, tmp_path):
    profiles, unhelped = Profiles(copy_home(home)), load_record(RECORDS["conquian"])
    unhelped.notes.helped.clear()
    profiles.history(profiles.add("=1+1").id).add(unhelped, seat=1)
    dialog = show(HistoryDialog)
    assert column(dialog.games, 2) == ["Mexican", "Konkan, with a run (Rounds: 1)", "Classic"]
    qtbot.keyClick(dialog.game, Qt.Key.Key_Down)
    assert column(dialog.games, 5) == ["Abandoned", "Won"]
    assert column(dialog.games, 7) == ["304", "2501"]
    assert column(dialog.results, 8) == ["100%", "0%"]
    qtbot.keyClick(dialog.helped, Qt.Key.Key_Down)
    assert not (dialog.games.rows or dialog.results.rows or dialog.export.isEnabled())
    qtbot.keyClick(dialog.person, Qt.Key.Key_Down)
    assert column(dialog.games, 5) == ["Lost"]
    dialog.export_to(tmp_path / "games.csv")
    _, game = (tmp_path / "games.csv").read_text(encoding="utf-8-sig").splitlines()
    assert game.startswith("'=1+1")


@pytest.mark.parametrize("page", [2, 3], ids=["the root", "the index"])
def test_a_game_opens_although_the_file_was_damaged_after_it_was_listed(show, qtbot, home, page):
    history, dialog = released(home, 50), show(HistoryDialog)
    history.path.write_bytes(zeroed(page)(history.path.read_bytes()))
    dialog.tabs.setCurrentIndex(1)
    with qtbot.waitSignal(dialog.chosen) as chosen:
        qtbot.mouseClick(dialog.open_game, LEFT)
    assert chosen.args[0].sitting.finished and chosen.args[0].notes.players[0].profile == FIRST
    assert "Games recovered: 50." in str(*dialog.notices)


def test_a_long_history_of_the_first_release_does_not_hold_up_the_dialog(show, qtbot, home):
    released(home, 1100)
    dialog = show(HistoryDialog)
    assert not dialog.games.rows and "only once" in dialog.streaks.text()
    qtbot.waitUntil(lambda: len(dialog.games.rows) == 1100, timeout=60_000)


def test_the_open_list_follows_a_repair_that_lost_games(show, qtbot, home):
    history, dialog = released(home, 50), show(HistoryDialog)
    history.path.write_bytes(b"")
    dialog.tabs.setCurrentIndex(1)
    qtbot.mouseClick(dialog.open_game, LEFT)
    assert dialog.isVisible() and not dialog.games.rows
    assert "Games recovered: 0." in dialog.problem.text()


def test_a_person_is_added_by_keyboard_and_no_name_is_given_twice(show, qtbot, home):
    dialog = show(ProfilesDialog)
    qtbot.keyClick(dialog.add, Qt.Key.Key_Space)
    editor = dialog.findChild(ProfileEditor)
    assert editor.focusWidget() is editor.name
    editor.name.setText("INE\u0301S")
    qtbot.keyClick(editor.name, Qt.Key.Key_Return)
    assert editor.isVisible() and "already" in editor.message.text()
    editor.name.setText("<b>Beto")
    qtbot.keyClick(editor.portraits, Qt.Key.Key_Right)
    qtbot.keyClick(editor.name, Qt.Key.Key_Return)
    qtbot.keyClick(dialog.list, Qt.Key.Key_Return)
    current = Profiles(home).current
    assert (current.name, current.portrait) == ("<b>Beto", "person-star")


@pytest.mark.parametrize(("answer", "left"), [("Cancel", 2), ("Remove", 1)])
def test_removing_asks_first(show, qtbot, home, answer, left):
    Profiles(home).add("Beto")
    dialog = show(ProfilesDialog)
    qtbot.keyClick(dialog.list, Qt.Key.Key_Down)
    qtbot.mouseClick(dialog.remove, LEFT)
    question = dialog.findChild(QMessageBox)
    assert "Beto" in question.text() and len(Profiles(home).all) == 2
    qtbot.mouseClick(next(b for b in question.buttons() if answer in b.text()), LEFT)
    assert (len(Profiles(home).all), dialog.remove.isEnabled()) == (left, left > 1)


def test_export_and_import_say_how_they_went(show, qtbot, home, tmp_path):
    copy_home(home)
    dialog, path = show(ProfilesDialog), tmp_path / "Inés"
    for job, file, said in [
        (dialog.import_from, RECORDS["konkan"], "not an exported profile"),
        (dialog.export_to, path, "Saved as Inés."),
        (dialog.import_from, path, "“Inés 2” was imported"),
    ]:
        job(file)
        qtbot.waitUntil(dialog.message.isVisible)
        assert said in dialog.message.text()
    assert len(Profiles(home).history(dialog.selected.id).entries()) == 3


def test_a_photo_is_cut_round(qapp, tmp_path):
    photo = QImage(30, 90, QImage.Format.Format_RGB32)
    photo.fill(QColor("red"))
    photo.save(str(tmp_path / "photo.png"))
    cut = QImage.fromData(round_portrait((tmp_path / "photo.png").read_bytes()))
    assert (cut.pixelColor(2, 2).alpha(), cut.pixelColor(5, 128)) == (0, QColor("red"))
