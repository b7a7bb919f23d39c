import multiprocessing
import os

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest

from conquian_desktop.decks import store
from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.library import all_decks, built_in_deck, own_decks_folder
from conquian_desktop.desktop.language import use_language
from conquian_desktop.ui.decks.import_dialog import ImportDialog
from conquian_desktop.ui.decks.work import Job, Work
from tests.decks.making import files_in, folder_of, middle_colour, picture, sheet, zip_of
from tests.ui.decks.driving import answer_with, click, drop, keep, place, select, wait_for


def test_the_player_sees_the_deck_and_settles_it_before_it_is_stored(qtbot, opened, tmp_path, home):
    files = {
        "12_oros.png": picture(),
        "rey_oros_2.png": picture("blue"),
        "cat.png": picture("lime"),
    }
    dialog = opened(zip_of(tmp_path / "Mía.zip", files))
    notes = dialog.notes.toPlainText()
    assert "King of coins: several files claim it (12_oros.png, rey_oros_2.png)" in notes
    assert "39 cards are missing" in notes and "1 picture is left over" in notes
    assert "Missing, and so drawn from the built-in deck: Joker, Back." in notes
    assert not home.exists()

    select(dialog, "KD")
    QTest.keyClick(dialog.editor.origin, Qt.Key.Key_Down)
    wait_for(qtbot, dialog)
    select(dialog, "back")
    QTest.keyClick(dialog.editor.origin, Qt.Key.Key_Down)
    wait_for(qtbot, dialog)
    assert "claim" not in dialog.notes.toPlainText()

    select(dialog, "AS")
    click(dialog.editor.choose)
    answer_with(dialog, folder_of(tmp_path, {"ace.png": picture("yellow")}) / "ace.png")
    wait_for(qtbot, dialog)
    deck = keep(qtbot, dialog)
    assert (deck.name, deck.suits) == ("Mía", "spanish")
    colours = [middle_colour(CardArt(deck), card) for card in ("KD", None, "AS")]
    assert colours == ["#0000ff", "#00ff00", "#ffff00"]


@pytest.mark.usefixtures("one_process")
def test_a_photo_on_a_copy_survives_export_and_import(qtbot, opened, tmp_path):
    folder_of(tmp_path, {"grandpa.png": picture("blue", (90, 100)), "bad.png": b"no"})
    spanish = built_in_deck("spanish")
    dialog = opened(spanish.folder, "Spanish")
    drop(dialog.editor, dialog.editor.rect().center(), tmp_path / "bad.png")
    wait_for(qtbot, dialog)
    assert "bad.png is damaged" in dialog.message.text()
    drop(dialog.spread.viewport(), place(dialog, "KH"), tmp_path / "grandpa.png")
    wait_for(qtbot, dialog)
    deck = keep(qtbot, dialog)
    assert (deck.name, deck.add_index) == ("Spanish (copy)", ("KH",))
    art, stored, original = CardArt(deck), files_in(deck.folder), files_in(spanish.folder)
    assert middle_colour(art, "KH") == "#0000ff"
    assert art.aspect == pytest.approx(CardArt(spanish).aspect)
    assert art.image("KH", QSize(61, 95)).pixelColor(6, 20).name() != "#0000ff"  # the index
    assert {name for name in original if original[name] != stored.get(name)} == {
        "KH.svg",
        "full-pack/KH.svg",  # or Konkan would not show the photo
        "deck.toml",
    }

    store.write_zip(deck, tmp_path / "out.zip")
    store.finish(tmp_path / "out.zip")
    again = keep(qtbot, opened(tmp_path / "out.zip"))
    assert again.id != deck.id and files_in(again.folder) == stored


@pytest.mark.usefixtures("one_process")
def test_the_player_can_rename_a_deck_and_correct_its_suits(qtbot, opened, tmp_path):
    dialog = opened(folder_of(tmp_path / "deck", {"AC.png": picture()}))
    assert dialog.spread.item(*dialog.spread.places["QH"]).text() == "Queen of hearts, missing"
    QTest.keyClicks(dialog.name, " two")
    QTest.keyClick(dialog.suits, Qt.Key.Key_Down)
    wait_for(qtbot, dialog)
    select(dialog, "AC")
    QTest.keyClick(dialog.editor.index, Qt.Key.Key_Space)
    assert dialog.spread.item(*dialog.spread.places["QH"]).text() == "Knight of cups, missing"
    deck = keep(qtbot, dialog)
    assert (deck.name, deck.suits, deck.add_index) == ("deck two", "spanish", ("AC",))


@pytest.mark.usefixtures("one_process")
def test_bad_input_leaves_the_stored_decks_as_they_were(opened, tmp_path, home):
    folder_of(own_decks_folder() / "own-1", {"AS.png": picture()})
    before = files_in(home)
    dialog = opened(folder_of(tmp_path / "deck", {"AC.png": picture(), "KH.png": b"no"}))
    assert dialog.message.isVisible() and "KH.png is damaged" in dialog.message.text()
    assert not dialog.keep.isVisible()
    QTest.keyClick(dialog, Qt.Key.Key_Escape)
    assert files_in(home) == before


@pytest.mark.usefixtures("one_process")
def test_a_refusal_shows_in_the_middle_of_where_the_deck_would_be(qtbot, tmp_path):
    dialog = ImportDialog(tmp_path / "gone.zip", None)
    qtbot.addWidget(dialog)
    dialog.open()
    before = dialog.geometry()
    wait_for(qtbot, dialog)
    assert dialog.height() < before.height() / 2
    assert (dialog.geometry().center() - before.center()).manhattanLength() < 10


def test_cancel_in_the_middle_ends_the_work(qtbot, tmp_path, home):
    others = set(multiprocessing.active_children())
    dialog = ImportDialog(folder_of(tmp_path, {"a.svgz": sheet()}) / "a.svgz", None)
    qtbot.addWidget(dialog)
    dialog.open()
    with qtbot.waitSignal(
        dialog.work.bar.valueChanged, timeout=60_000, check_params_cb=lambda value: value == 3
    ):
        pass
    assert dialog.work.bar.maximum() == 53
    QTest.keyClick(dialog, Qt.Key.Key_Escape)
    assert set(multiprocessing.active_children()) <= others
    assert not dialog.ready and not home.exists()


@pytest.mark.usefixtures("one_process")
def test_a_folder_that_cannot_be_written_is_reported(qtbot, opened, tmp_path, home):
    folder_of(home, {"decks": b"in the way"})
    dialog = opened(folder_of(tmp_path / "deck", {"AS.png": picture()}))
    click(dialog.keep)
    wait_for(qtbot, dialog)
    assert "can't be written" in dialog.message.text() and dialog.keep.isEnabled()
    assert all(deck.built_in for deck in all_decks())


def test_a_crash_names_the_file(qtbot):
    work = Work()
    qtbot.addWidget(work)
    with qtbot.waitSignal(work.failed, timeout=60_000) as failed:
        work.run([Job("odd.svg", os._exit, (1,), pytest.fail)])
    assert "odd.svg" in str(failed.args[0]) and not work.busy


def test_a_file_name_that_begins_with_a_digit_keeps_its_order_in_arabic(
    opened, one_process, tmp_path
):
    use_language("ar")
    try:
        dialog = opened(zip_of(tmp_path / "deck.zip", {"12_oros.png": picture()}))
        select(dialog, "KD")
        assert "\u206812_oros.png\u2069" in dialog.editor.origin.currentText()
    finally:
        use_language("en")
