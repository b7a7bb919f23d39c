"""Putting a deck right in the preview: order, outlines, photos and undo."""

import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage, QKeySequence
from PySide6.QtTest import QTest

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.importing.pictures import encoded
from conquian_desktop.ui.decks.framing_dialog import FramingDialog
from conquian_desktop.ui.decks.outlines_dialog import OutlinesDialog
from tests.decks.making import folder_of, middle_colour, picture, turned_photo
from tests.ui.decks.driving import (
    accept,
    click,
    drag,
    drop,
    keep,
    origins,
    place,
    select,
    shown,
    wait_for,
)
from tools.own_deck.made_up import Conditions, faces, photo, sheet

pytestmark = pytest.mark.usefixtures("one_process")
Key = Qt.Key


@pytest.fixture
def numbered(opened, tmp_path):
    files = {f"{n}.png": picture(f"#{n:02x}0000") for n in range(1, 41)}
    return opened(folder_of(tmp_path / "deck", files))


def test_a_plain_deck_shows_no_extra_choice(opened, tmp_path):
    dialog = opened(folder_of(tmp_path / "deck", {"AS.png": picture()}))
    assert not dialog.bar.isVisible() and not dialog.history.isVisible()
    assert dialog.focusWidget() is dialog.spread


def test_numbered_pictures_are_put_in_order_with_the_mouse(qtbot, numbered):
    dialog, names = numbered, numbered.spread.verticalHeader()
    assert origins(dialog, "AD", "KD", "AH") == ["1", "10", "11"]
    first, third = (QPoint(8, place(dialog, slot).y()) for slot in ("AD", "AS"))
    drag(names.viewport(), third, first - QPoint(0, 10))
    assert origins(dialog, "AD", "AH", "AS", "AC") == ["21", "1", "11", "31"]
    assert [names.logicalIndex(row) for row in range(4)] == [0, 1, 2, 3]
    drag(dialog.spread.viewport(), place(dialog, "AD"), place(dialog, "KC"))
    art = CardArt(keep(qtbot, dialog))
    assert [middle_colour(art, card) for card in ("AD", "KC")] == ["#280000", "#150000"]


def test_and_by_keyboard_with_undo(qtbot, numbered):
    dialog, spread = numbered, numbered.spread
    QTest.keyClick(spread, Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    for key in (Key.Key_Space, Key.Key_Right, Key.Key_Space, Key.Key_Space, Key.Key_Escape):
        QTest.keyClick(spread, key)
    assert dialog.isVisible() and origins(dialog, "AD", "AH", "2H") == ["11", "2", "1"]
    QTest.keyClicks(dialog.bar.reading, "R")
    wait_for(qtbot, dialog)
    assert origins(dialog, "AD", "AH", "2D") == ["1", "2", "5"]
    qtbot.waitUntil(dialog.isActiveWindow)
    for _ in range(3):
        QTest.keySequence(spread, QKeySequence(QKeySequence.StandardKey.Undo))
    assert origins(dialog, "AD", "2D") == ["1", "2"] and not dialog.history.undo.isEnabled()
    click(dialog.history.redo)
    QTest.keyClick(spread, Key.Key_Escape)
    assert dialog.isVisible() and dialog.keep.isDefault()
    assert middle_colour(dialog.draft.art(), "AD") == "#0b0000"


def test_a_sheet_s_grid_is_corrected_on_the_picture(qtbot, opened, tmp_path):
    cards = faces([rank + suit for suit in "DHSC" for rank in "A234567JQK"], height=90)
    folder_of(tmp_path, {"all.png": encoded(sheet(cards, 10, 20, 6)[0]).data})
    dialog = opened(tmp_path / "all.png")
    click(dialog.bar.outlines)
    wait_for(qtbot, dialog)
    outlines = shown(dialog, OutlinesDialog)
    canvas, before = outlines.canvas, outlines.scan.grid
    corner = canvas.on_screen(before.outline).at(2).toPoint()
    drag(canvas, corner, corner + QPoint(9, 0))
    after = outlines.scan.grid.outline
    assert after[2][0] > before.outline[2][0] and after[:2] == before.outline[:2]
    click(outlines.history.undo)
    assert outlines.scan.grid == before
    QTest.keyClick(outlines.cards, Key.Key_Down)
    accept(qtbot, outlines, dialog)
    assert (
        len(dialog.draft.now.faces) == 39 and "may have been missed" in dialog.notes.toPlainText()
    )


def test_a_photo_s_outlines_are_corrected_by_keyboard(qtbot, opened, tmp_path):
    image, _ = photo(faces([f"{rank}S" for rank in "A23456"], height=90), 3, 3, Conditions(), 600)
    files = {"1.jpg": encoded(image, ".jpg").data, "2.jpg": picture(), "not chosen.png": b""}
    folder_of(tmp_path, files)
    dialog = opened((tmp_path / "1.jpg", tmp_path / "2.jpg"))
    assert "No card was found in 1 picture: 2.jpg" in dialog.notes.toPlainText()
    click(dialog.bar.outlines)
    wait_for(qtbot, dialog)
    outlines = shown(dialog, OutlinesDialog)
    assert outlines.scan.file == "2.jpg"  # the one that needs help
    QTest.keyClick(outlines.tabs, Key.Key_Left)
    canvas, before = outlines.canvas, outlines.scan.cards()
    assert outlines.focusWidget() is canvas and canvas.outline == before[0]
    for _ in range(2):  # trying the even grid loses nothing
        QTest.keyClick(outlines.even, Key.Key_Space)
    assert outlines.scan.cards() == before
    for key in (Key.Key_Space, Key.Key_Left, Key.Key_PageDown, Key.Key_Delete):
        QTest.keyClick(canvas, key)
    first, *rest = outlines.scan.cards()
    assert first[0][0] < before[0][0][0] and first[1:] == before[0][1:] and rest == before[2:]
    click(outlines.add)
    assert outlines.scan.cards().index(canvas.outline) == 1  # in the gap
    accept(qtbot, outlines, dialog)
    assert dialog.draft.now.found.cuts["1.jpg #1"].outline == first


def test_a_photo_is_moved_zoomed_and_turned(qtbot, opened, tmp_path):
    folder_of(tmp_path, {"deck/AS.png": picture(), "us.jpg": turned_photo()})  # red over blue
    dialog = opened(tmp_path / "deck")
    drop(dialog.spread.viewport(), place(dialog, "KH"), tmp_path / "us.jpg")
    wait_for(qtbot, dialog)

    def colours():
        card = dialog.draft.art().image("KH", QSize(60, 90))
        return ["red" if card.pixelColor(30, y).red() > 128 else "blue" for y in (15, 75)]

    assert colours() == ["red", "blue"]
    click(dialog.editor.adjust)
    framing = shown(dialog, FramingDialog)
    assert framing.windowModality() == Qt.WindowModality.ApplicationModal  # so never a sheet
    hand = framing.hand.pixmap().toImage()
    click(framing.quarter)
    click(framing.quarter)
    assert framing.hand.pixmap().toImage() != hand
    accept(qtbot, framing, dialog)
    assert colours() == ["blue", "red"]
    click(dialog.editor.adjust)
    framing = shown(dialog, FramingDialog)
    QTest.keyClicks(framing.canvas, "+" * 14)
    card = framing.canvas.card().toRect()
    drag(framing.canvas, card.center(), QPoint(card.center().x(), card.bottom()))
    accept(qtbot, framing, dialog)
    assert colours() == ["blue", "blue"]
    click(dialog.history.undo)
    assert colours() == ["blue", "red"]


def test_a_picture_is_pasted_on_the_back(qtbot, opened, tmp_path):
    dialog = opened(folder_of(tmp_path / "deck", {"AS.png": picture()}))
    select(dialog, "back")
    QGuiApplication.clipboard().setText("words")
    click(dialog.editor.paste)
    assert "no picture to paste" in dialog.message.text()
    QGuiApplication.clipboard().setImage(QImage.fromData(picture("white", (30, 20))))
    qtbot.waitUntil(dialog.isActiveWindow)
    QTest.keySequence(dialog.spread, QKeySequence(QKeySequence.StandardKey.Paste))
    wait_for(qtbot, dialog)
    QGuiApplication.clipboard().clear()
    assert middle_colour(CardArt(keep(qtbot, dialog)), None) == "#ffffff"
