import shutil
import zipfile

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QColor, QRegion
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QApplication,
    QColorDialog,
    QComboBox,
    QInputDialog,
    QListWidget,
    QMessageBox,
    QScrollBar,
)

from conquian_desktop import words
from conquian_desktop.app import Program
from conquian_desktop.decks.importing.themes import Theme
from conquian_desktop.decks.library import find_deck, own_decks_folder
from conquian_desktop.desktop.language import use_language
from conquian_desktop.storage.settings_file import SettingsFile
from conquian_desktop.storage.writer import Writer
from conquian_desktop.ui.decks.import_dialog import ImportDialog
from conquian_desktop.ui.decks.themes_dialog import ThemesDialog
from conquian_desktop.ui.dialogs.common import Standard
from conquian_desktop.ui.dialogs.settings import SettingsDialog
from tests.decks.making import folder_of, middle_colour, picture, zip_of
from tests.ui.decks.driving import LEFT, answer_with, click, drop, shown, wait_for

Key = Qt.Key


@pytest.fixture
def window(qtbot, monkeypatch):
    program = Program(writer=Writer())
    monkeypatch.setattr(program.worker, "start", lambda: None)  # so that the table keeps still
    program.window.show()
    yield program.window
    for dialog in program.window.findChildren(SettingsDialog):
        dialog.close()
    program.window.close()
    use_language("en")


@pytest.fixture
def own_deck(qapp):
    files = {
        "AS.png": picture("blue"),
        "deck.toml": b'version = 1\nname = "<b>Mine"\nsuits = "french"\nauthor = "Us"',
    }
    return folder_of(own_decks_folder() / "own-1", files)


def settings(window, tab=0):
    window.commands["settings"].trigger()
    dialog = shown(window, SettingsDialog)
    dialog.tabs.setCurrentIndex(tab)
    return dialog


def choose(gallery, key):
    item = gallery.item([tile.key for tile in gallery.tiles].index(key))
    gallery.scrollToItem(item)
    QTest.mouseClick(gallery.viewport(), LEFT, pos=gallery.visualItemRect(item).center())


def end(dialog, button):
    click(dialog.buttons.button(button))


def art(window):
    return window.view.table_scene.images.art


def felt_colour(window):
    return window.view.grab().toImage().pixelColor(30, window.view.height() // 3)


def saved(home):
    return SettingsFile(home).load()[0]


def change_everything(dialog):
    choose(dialog.decks.gallery, "french-clear")
    dialog.tabs.setCurrentIndex(1)
    choose(dialog.table_page.backs, "zellige")
    choose(dialog.table_page.felts, "#7a2231")
    QTest.keyClick(dialog.table_page.card_size, Key.Key_Home)
    dialog.tabs.setCurrentIndex(2)
    QTest.keyClick(dialog.general.speed, Key.Key_End)
    QTest.keyClick(dialog.general.volume, Key.Key_End)
    for box in (dialog.help.switches["auto_pass"], dialog.general.muted):
        QTest.keyClick(box, Key.Key_Space)


def on_table(window):
    table, colour = window.view.table_scene, felt_colour(window)
    return {
        "deck": (art(window).deck.id, art(window).back),
        "red felt": colour.red() > colour.green(),
        "size": table.card_size,
        "animated": table.travel > 0,
        "auto-pass": window.session.options.auto_pass,
        "volume": window.appearance.sounds.volume,
    }


def test_changes_show_at_once_and_cancel_undoes_them(window, home):
    before, dialog = on_table(window), settings(window)
    stored = saved(home)
    change_everything(dialog)
    assert list(on_table(window).values()) == [
        ("french-clear", "zellige"),
        True,
        0.7,
        False,
        True,
        0,
    ]
    QTest.keyClick(dialog, Key.Key_Escape)
    assert on_table(window) == before and saved(home) == stored


@pytest.mark.parametrize("change", [{"felt": "#7a2231"}, {"decks": {"conquian": "french"}}])
def test_the_whole_table_is_redrawn_even_if_a_corner_is_painted_first(qtbot, window, change):
    class Watcher(QObject):
        painted = QRegion()

        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                self.painted += event.region()
            return False

    viewport, watcher = window.view.viewport(), Watcher()
    window.preferences.change(speed="off")
    qtbot.waitUntil(lambda: not window.view.table_scene.moving)
    qtbot.wait(100)
    viewport.installEventFilter(watcher)
    window.preferences.change(**change)
    viewport.repaint(0, 0, 5, 5)  # as when a dialog over it closes
    for _turn in range(3):
        QApplication.processEvents()
    assert (QRegion(viewport.rect()) - watcher.painted).isEmpty()


def test_ok_saves_them(window, home):
    dialog = settings(window)
    change_everything(dialog)
    end(dialog, Standard.Ok)
    assert saved(home) == window.preferences.now
    assert (saved(home).speed, saved(home).volume, saved(home).muted) == ("off", 100, True)


def test_each_game_has_its_own_deck(window):
    page = settings(window).decks
    QTest.keyClick(page.game, Key.Key_Down)
    assert page.gallery.key == "french"
    QTest.keyClick(page.gallery, Key.Key_Right)
    QTest.keyClick(page.gallery, Key.Key_End)
    assert window.preferences.now.decks == {"konkan": "french-clear"}
    assert art(window).deck.id == "spanish"


def test_the_open_dialog_changes_its_language(window, monkeypatch):
    def set_language(code, digits):
        words.set_language((lambda text, meaning, count: f"¡{text}") if code == "es" else None)

    monkeypatch.setattr("conquian_desktop.ui.window.appearance.use_language", set_language)
    dialog = settings(window, 2)
    languages = dialog.general.language
    assert [languages.itemText(row) for row in (1, 2, 3)] == ["English", "Español", "العربية"]
    for _ in range(2):
        QTest.keyClick(languages, Key.Key_Down)
    texts = [dialog.windowTitle(), dialog.tabs.tabText(1), dialog.general.speed.currentText()]
    for page in (dialog.decks, dialog.table_page, dialog.general):
        texts += [each.item(0).text() for each in page.findChildren(QListWidget)]
        for kind in (QAbstractButton, QAbstractSlider, QComboBox, QListWidget):
            controls = (c for c in page.findChildren(kind) if not isinstance(c, QScrollBar))
            texts += [control.accessibleName() for control in controls]
    assert len(texts) > 15 and all(text.startswith("¡") for text in texts)
    end(dialog, Standard.Cancel)
    assert words.tr("Table") == "Table"


def test_any_colour_is_tried_on_the_table(window):
    page = settings(window, 1).table_page
    for finish, expected in ((QColorDialog.reject, "#1d6a48"), (QColorDialog.accept, "#2020c0")):
        click(page.colour)
        picker = shown(page, QColorDialog)
        picker.setCurrentColor(QColor("#2020c0"))
        assert felt_colour(window).blue() > 2 * felt_colour(window).green()
        finish(picker)
        assert window.preferences.now.felt == page.felts.key == expected


def test_a_felt_picture_is_copied_and_only_the_one_in_use_is_kept(qtbot, window, tmp_path, home):
    folder_of(tmp_path, {"a.png": picture("#0000ff"), "b.png": picture("#ff0000"), "c.png": b""})
    dialog = settings(window, 1)
    click(dialog.table_page.picture)
    answer_with(dialog, tmp_path / "a.png")
    wait_for(qtbot, dialog)
    end(dialog, Standard.Ok)
    (tmp_path / "a.png").unlink()
    dialog = settings(window, 1)
    for name in ("b.png", "c.png"):
        drop(dialog, QPoint(5, 5), tmp_path / name)
        wait_for(qtbot, dialog)
    assert felt_colour(window).red() > 200 and "c.png is damaged" in dialog.message.text()
    end(dialog, Standard.Cancel)
    assert felt_colour(window).blue() > 200
    assert [file.name for file in home.glob("felt-*")] == [saved(home).felt_picture]


def test_rename_export_and_remove(qtbot, own_deck, window, tmp_path, home):
    window.preferences.change(decks={"conquian": "own-1", "konkan": "own-1"})
    dialog = settings(window)
    page = dialog.decks
    assert page.gallery.currentItem().text() == "<b>Mine"
    page.rename.trigger()
    asking = shown(page, QInputDialog)
    asking.setTextValue('A "new"/name')
    asking.accept()
    assert page.gallery.currentItem().text() == find_deck("own-1").name == 'A "new"/name'
    assert find_deck("own-1").author == "Us"

    page.export.trigger()
    answer_with(page, tmp_path / "out")
    wait_for(qtbot, dialog)
    with zipfile.ZipFile(tmp_path / "out.zip") as exported:
        assert sorted(exported.namelist()) == ["AS.png", "deck.toml"]
    assert dialog.focusWidget() is page.gallery  # on Cancel, Enter would undo every change

    for role, kept in (("RejectRole", True), ("DestructiveRole", False)):
        page.remove.trigger()
        box = shown(page, QMessageBox)
        click(next(button for button in box.buttons() if box.buttonRole(button).name == role))
        assert own_deck.exists() == kept
    assert not page.remove.isEnabled() and not list(own_decks_folder().iterdir())
    end(dialog, Standard.Cancel)
    assert saved(home).decks == {"conquian": "spanish", "konkan": "french"}
    assert art(window).deck.id == "spanish"


def test_a_stopped_export_leaves_the_old_file(own_deck, window, tmp_path):
    target = folder_of(tmp_path / "out", {"a.zip": b"old"}) / "a.zip"
    dialog = settings(window)
    dialog.decks.export_deck(find_deck("own-1"), target)
    click(dialog.work.stop_button)
    assert [file.read_bytes() for file in target.parent.iterdir()] == [b"old"]
    assert dialog.tabs.isEnabled()


def keep_import(qtbot, parent):
    qtbot.waitUntil(lambda: bool(parent.findChildren(ImportDialog)))
    importing = shown(parent, ImportDialog)
    wait_for(qtbot, importing)
    with qtbot.waitSignal(importing.imported, timeout=60_000):
        click(importing.keep)


def test_an_installed_theme_is_offered_and_imported(qtbot, window, tmp_path, monkeypatch):
    theme = Theme("Blue", "PySol", folder_of(tmp_path / "blue", {"01s.png": picture("blue")}))
    monkeypatch.setattr(
        "conquian_desktop.ui.dialogs.settings_decks.installed_themes", lambda: [theme]
    )
    dialog = settings(window)
    dialog.decks.from_theme.trigger()
    offer = shown(dialog, ThemesDialog)
    wait_for(qtbot, offer)
    assert len(offer.samples[theme]) == 1 and offer.focusWidget() is offer.gallery
    end(offer, Standard.Ok)
    keep_import(qtbot, dialog)
    assert middle_colour(art(window), "AS") == "#0000ff"
    assert dialog.decks.gallery.key == art(window).deck.id


@pytest.mark.parametrize(("action", "make"), [("from_folder", folder_of), ("from_file", zip_of)])
def test_a_folder_or_a_zip_is_imported_as_a_copy(qtbot, window, tmp_path, action, make):
    source = folder_of(tmp_path / "source", {"note": b""})
    dialog = settings(window)
    getattr(dialog.decks, action).trigger()
    answer_with(dialog, make(source / "deck", {"AS.png": picture("blue")}))
    keep_import(qtbot, dialog)
    shutil.rmtree(source)
    assert middle_colour(art(window), "AS") == "#0000ff"


def test_a_deck_dropped_on_the_window_is_used_until_it_vanishes(qtbot, window, tmp_path, home):
    drop(window, QPoint(5, 5), folder_of(tmp_path / "deck", {"AS.png": picture("blue")}))
    keep_import(qtbot, window)
    assert middle_colour(art(window), "AS") == "#0000ff"
    shutil.rmtree(find_deck(saved(home).decks["conquian"]).folder)
    with qtbot.waitSignal(window.appearance.notice):
        window.appearance.choose_deck()
    assert art(window).deck.id == settings(window).decks.gallery.key == "spanish"


def test_the_switches_of_play_are_saved_and_only_arabic_offers_its_digits(window, home):
    dialog = settings(window)
    dialog.tabs.setCurrentIndex(2)
    assert not dialog.general.arabic_digits.isVisible()
    for box in (dialog.general.direction, dialog.general.language):
        QTest.keyClick(box, Key.Key_End)
    assert dialog.general.arabic_digits.isVisible()
    general = (
        dialog.general.arabic_digits,
        dialog.general.left_handed,
        dialog.general.character_lines,
    )
    for box in (*general, *dialog.help.switches.values(), dialog.help.assistance["real"]):
        QTest.keyClick(box, Key.Key_Space)
    dialog.accept()
    now = saved(home)
    assert (now.direction, now.arabic_digits, now.assistance) == ("anticlockwise", True, "real")
    assert now.left_handed and not now.character_lines
    assert now.coach_mode and now.hint_choices
