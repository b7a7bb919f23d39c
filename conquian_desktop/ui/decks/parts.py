"""Small things that the deck dialogs share."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QAction, QColor, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QLabel, QWidget

from conquian_desktop.decks.importing.formats import KNOWN_SUFFIXES
from conquian_desktop.decks.importing.versions import Versions
from conquian_desktop.ui.dialogs.common import file_dialog, push_button, show_dialog
from conquian_desktop.ui.widgets.layouts import FLUSH, hbox
from conquian_desktop.ui.widgets.speech import announce
from conquian_desktop.ui.widgets.style import rounded
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import tr

GOLD, INK = QColor("#ffd24a"), QColor("#2b1b17")  # on felt and on photos, whatever the theme
ARROWS = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}
# A PDF is listed too: choosing it explains the way out, and hiding it would explain nothing.
PICTURE_PATTERNS = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in KNOWN_SUFFIXES)


def ask_for_picture(parent: QWidget, chosen: Callable[[Path], object]) -> None:
    kinds = f"{tr('Pictures')} ({PICTURE_PATTERNS})"
    show_dialog(file_dialog(parent, tr("Choose a picture"), kinds, chosen))


def label_for(field: QWidget, text: str) -> QLabel:
    label = plain_label(text, wrap=False)
    label.setBuddy(field)
    field.setAccessibleName(text)
    return label


def add_shortcut(dialog: QDialog, key: QKeySequence.StandardKey, act: Callable[[], None]) -> None:
    action = QAction(dialog)
    action.setShortcuts(key)
    action.triggered.connect(act)
    dialog.addAction(action)


class UndoButtons(QWidget):
    stepped = Signal(int)  # -1 or 1

    def __init__(self, dialog: QDialog) -> None:
        super().__init__()
        self.undo, self.redo = push_button(tr("Undo")), push_button(tr("Redo"))
        hbox(self.undo, self.redo, on=self, margins=FLUSH)
        keys = QKeySequence.StandardKey
        for each, key, steps in ((self.undo, keys.Undo, -1), (self.redo, keys.Redo, 1)):
            each.clicked.connect(partial(self.stepped.emit, steps))
            add_shortcut(dialog, key, each.click)

    def follow(self, versions: Versions[Any]) -> None:
        self.undo.setEnabled(versions.can_step(-1))
        self.redo.setEnabled(versions.can_step(1))


class Message(QLabel):
    """What went wrong or was done, shown in the dialog itself. Hidden while there is nothing."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setMargin(10)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, edge = self.palette().base().color(), self.palette().highlight().color()
        with QPainter(self) as painter:
            rounded(painter, self.rect(), fill, edge, 2)
        super().paintEvent(event)

    def say(self, sentence: object) -> None:
        self.setText(str(sentence))
        self.show()
        announce(self, self.text())
