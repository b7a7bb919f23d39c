"""Asking for a deal's number."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from conquian_desktop.rules.dealing import HIGHEST_NUMBER
from conquian_desktop.ui.dialogs.common import Standard, button_box
from conquian_desktop.ui.widgets.layouts import vbox
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import tr

_SEPARATORS = str.maketrans("", "", " \u00a0\u202f,.'#\u066c\u2068\u2069")
_LONGEST = 40


def read_number(text: str) -> int | None:
    """A deal's number as people pass it on: in any script's digits, perhaps in groups."""
    digits = text.strip().translate(_SEPARATORS)
    return int(digits) if digits.isdecimal() and 1 <= int(digits) <= HIGHEST_NUMBER else None


class NumberDialog(QDialog):
    chosen = Signal(object)  # too large for Qt's int

    def __init__(self, number: int | None, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Deal by number"))
        self.number = QLineEdit(str(number or 1))
        self.number.setMaxLength(_LONGEST)
        self.number.setAccessibleName(tr("Deal number"))
        self.number.selectAll()
        self.number.textChanged.connect(self._check)
        self.problem = plain_label()
        self._buttons = button_box(self, Standard.Ok | Standard.Cancel)
        about = tr(
            "With the same game and house rules, a number gives the same cards on every "
            "computer, so friends can compare."
        )
        vbox(plain_label(about), self.number, self.problem, self._buttons, on=self)
        self.setMinimumWidth(26 * self.fontMetrics().height())

    def _check(self) -> None:
        good = read_number(self.number.text()) is not None
        self._buttons.button(Standard.Ok).setEnabled(good)
        wrong = tr("Type a whole number from 1 to {most}.", most=HIGHEST_NUMBER)
        self.problem.setText("" if good else wrong)

    def accept(self) -> None:
        super().accept()
        self.chosen.emit(read_number(self.number.text()))
