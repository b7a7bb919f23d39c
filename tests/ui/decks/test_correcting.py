"""One click for a missed card, for a run that is off by one, and for unknown words."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from conquian_desktop.decks.importing.scans import middle, rolled
from conquian_desktop.ui.decks.outlines_dialog import OutlinesDialog
from conquian_desktop.ui.decks.words_dialog import WordsDialog
from tests.decks.making import finnish_deck, folder_of, jpeg, laid, picture
from tests.ui.decks.driving import LEFT, accept, click, origins, select, shown, wait_for
from tools.own_deck.made_up import matched

pytestmark = pytest.mark.usefixtures("one_process")


def test_a_named_photo_s_card_is_outlined_by_a_click_or_by_keyboard(qtbot, opened, tmp_path):
    image, truth = laid([("4C", 300, 170, 9)], 200)
    dialog = opened(folder_of(tmp_path / "deck", {"AC.jpg": jpeg(image), "4C.jpg": jpeg(image)}))
    select(dialog, "4C")
    click(dialog.bar.outlines)
    wait_for(qtbot, dialog)
    outlines = shown(dialog, OutlinesDialog)
    canvas = outlines.canvas
    assert outlines.scan.file == "4C.jpg"
    click(outlines.remove)
    QTest.mouseClick(canvas, LEFT, pos=canvas.on_screen((middle(truth[0]),)).first().toPoint())
    assert matched(outlines.scan, truth) == [0]
    for _ in range(6):
        QTest.keyClick(canvas, Qt.Key.Key_Left, Qt.KeyboardModifier.ShiftModifier)
    assert matched(outlines.scan, truth) == [None]
    for button in (outlines.fit, outlines.turn_card):
        QTest.keyClick(button, Qt.Key.Key_Space)
    assert matched(outlines.scan, [rolled(truth[0], 3)]) == [0]
    click(outlines.remove)
    accept(qtbot, outlines, dialog)
    assert "No card was found in 1 picture: 4C.jpg" in dialog.notes.toPlainText()
    assert dialog.draft.now.faces["4C"].picture.data == jpeg(image)


def test_a_run_is_shifted_across_the_suits(qtbot, opened, tmp_path):
    dialog = opened(folder_of(tmp_path / "deck", {f"{n}.png": picture("white") for n in range(41)}))
    click(dialog.editor.earlier)
    wait_for(qtbot, dialog)
    assert origins(dialog, "AD", "KD", "AH", "KC") == ["1", "10", "11", "40"]
    select(dialog, "KD")
    click(dialog.editor.later)
    assert origins(dialog, "QD", "AH", "KC") == ["9", "10", "39"]
    assert "KD" not in dialog.draft.now.faces
    select(dialog, "QD")
    click(dialog.editor.later)  # into the gap, and no further
    assert origins(dialog, "KD", "AH") == ["9", "10"]


def test_numbers_that_start_at_the_two_are_shifted_in_every_suit(opened, tmp_path):
    files = {f"{suit}{n}.png": picture() for suit in "cdhs" for n in range(1, 14)}
    dialog = opened(folder_of(tmp_path / "deck", files))
    click(dialog.editor.later)
    assert origins(dialog, "AC", "2C", "AS", "KS") == ["c13", "c1", "s13", "s12"]


def test_the_player_says_once_which_word_is_which(qtbot, opened, tmp_path):
    dialog = opened(finnish_deck(tmp_path / "deck", lambda card: picture()))
    click(dialog.bar.words)
    words = shown(dialog, WordsDialog)
    for word, initial in {"hertta": "H", "pata": "S", "risti": "C", "kuningas": "K"}.items():
        QTest.keyClicks(words.boxes[word], initial)
    accept(qtbot, words, dialog)
    expected = ["hertta_kuningas", "ruutu_sotilas", "pata_rouva", "risti_10"]
    assert origins(dialog, "KH", "JD", "QS", "TC") == expected
    assert "guessed" not in dialog.notes.toPlainText()
