"""Small things that the deck dialogs share."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLabel, QWidget

from conquian_desktop.decks.library import PICTURE_SUFFIXES
from conquian_desktop.ui.dialogs.common import file_dialog
from conquian_desktop.ui.widgets.text import announce
from conquian_desktop.words import tr

PICTURE_PATTERNS = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in PICTURE_SUFFIXES)


class DeckDialog(QDialog):
    """A dialog that is never a sheet on macOS, where one can't be moved off what it changes."""

    def open(self) -> None:
        self.setModal(True)
        self.show()


def pop_up(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()


def ask_for_picture(parent: QWidget, chosen: Callable[[Path], object]) -> None:
    kinds = f"{tr('Pictures')} ({PICTURE_PATTERNS})"
    pop_up(file_dialog(parent, tr("Choose a picture"), kinds, chosen))


class Message(QLabel):
    """What went wrong or was done, shown in the dialog itself. Hidden while there is nothing."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setStyleSheet(
            "QLabel { background: #fff3cd; color: #3d2f00; border-radius: 6px; padding: 8px }"
        )
        self.hide()

    def tell(self, sentence: object) -> None:
        self.setText(str(sentence))
        self.show()
        announce(self, self.text())
