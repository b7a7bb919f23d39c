"""The dialogs of the profiles, on their own."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QMessageBox, QWidget

from conquian_desktop.play.saver import GameSaver
from conquian_desktop.presentation.people import People
from conquian_desktop.storage.profiles import Profiles
from conquian_desktop.ui.dialogs.profile_editor import ProfileEditor, round_portrait
from conquian_desktop.ui.dialogs.profiles import ProfilesDialog
from tests.storage.samples import RECORDS, copy_home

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
