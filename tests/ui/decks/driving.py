"""What a player does in the deck dialogs."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from conquian_desktop.decks.library import find_deck
from conquian_desktop.ui.dialogs.common import Standard

LEFT = Qt.MouseButton.LeftButton


def click(widget):
    QTest.mouseClick(widget, LEFT)


def wait_for(qtbot, dialog):
    qtbot.waitUntil(lambda: not dialog.work.busy, timeout=90_000)


def origins(dialog, *slots):
    return [dialog.draft.now.faces[slot].origin.removesuffix(".png") for slot in slots]


def accept(qtbot, child, dialog):
    click(child.buttons.button(Standard.Ok))
    wait_for(qtbot, dialog)


def keep(qtbot, dialog):
    with qtbot.waitSignal(dialog.imported, timeout=60_000) as imported:
        click(dialog.keep)
    assert not dialog.isVisible() and not dialog.draft.folder.exists()
    return find_deck(imported.args[0])


def place(dialog, slot):
    return dialog.spread.visualItemRect(dialog.spread.item(*dialog.spread.places[slot])).center()


def select(dialog, slot):
    QTest.mouseClick(dialog.spread.viewport(), LEFT, pos=place(dialog, slot))


def drag(widget, start, end):
    QTest.mousePress(widget, LEFT, pos=start)
    for point in ((start + end) / 2, end):
        QTest.mouseMove(widget, point)
    QTest.mouseRelease(widget, LEFT, pos=end)


def shown(parent, kind):
    (child,) = (each for each in parent.findChildren(kind) if each.isVisible())
    return child


def drop(widget, point, path):
    """As from a file manager that offers a move, after which it would delete the file."""
    files, offered = QMimeData(), Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    files.setUrls([QUrl.fromLocalFile(str(path))])
    rest = offered, files, LEFT, Qt.KeyboardModifier.ShiftModifier
    try:
        enter = QDragEnterEvent(QPointF(point), *rest)
    except TypeError:  # an older Qt takes only whole pixels, which a newer one warns of
        enter = QDragEnterEvent(point, *rest)
    for event in (enter, QDropEvent(QPointF(point), *rest)):
        QApplication.sendEvent(widget, event)
        assert event.isAccepted() and event.dropAction() == Qt.DropAction.CopyAction


def answer_with(parent, path):
    dialog = shown(parent, QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
