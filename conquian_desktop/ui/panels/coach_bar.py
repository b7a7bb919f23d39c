"""The coach's panel at the top of the felt: the best few moves, a question, or a verdict."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QFont, QPalette
from PySide6.QtWidgets import QFrame, QWidget

from conquian_desktop.presentation.coaching.hints import MOST_CHOICES
from conquian_desktop.presentation.table.coach_rows import CoachButton, CoachStatus
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.widgets.card_label import CardLabel, DeckIndexes
from conquian_desktop.ui.widgets.choice_button import ChoiceButton
from conquian_desktop.ui.widgets.layouts import FLUSH, Stretch, hbox, vbox
from conquian_desktop.ui.widgets.look import FeltPanel, TableButton
from conquian_desktop.ui.widgets.signs import SignLabel
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import Phrase


class CoachBar(FeltPanel):
    """It shows one `CoachStatus`, or hides."""

    changed = Signal()  # it needs placing anew
    pressed = Signal(str)
    previewed = Signal(object)  # a choice's number, or None for the chosen one
    chosen = Signal(int)
    taken = Signal()  # a choice was clicked, and the table is to have the keyboard

    def __init__(self, indexes: DeckIndexes, parent: QWidget) -> None:
        super().__init__(parent)
        self.sign, self.title, self.words = SignLabel(2), plain_label(), CardLabel(indexes)
        self.choices = [ChoiceButton(indexes) for _ in range(MOST_CHOICES)]
        self.buttons: dict[CoachButton, TableButton] = {}
        self.title.setForegroundRole(QPalette.ColorRole.Link)
        self._text = QFrame()
        vbox(Stretch(), self.title, self.words, Stretch(), on=self._text, margins=FLUSH, spacing=0)
        self._row = hbox(self.sign, (self._text, 1), on=self, margins=(12, 6, 12, 8), spacing=8)
        for number, choice in enumerate(self.choices):
            choice.pointed.connect(partial(self._point, number))
            choice.focused.connect(partial(self.chosen.emit, number))
            choice.clicked.connect(partial(self._take, number))
            self._row.addWidget(choice, 1)
        self.hide()

    def set_text_size(self, font: QFont) -> None:
        super().set_text_size(font)
        self.title.setFont(paint.sized(font, 1, bold=True))

    def _point(self, number: int, inside: bool) -> None:
        self.previewed.emit(number if inside else None)

    def _take(self, number: int) -> None:
        self.chosen.emit(number)
        self.taken.emit()

    def show_status(self, status: CoachStatus | None) -> None:
        if status:
            self._fill(status)
        self.setVisible(status is not None)
        self.changed.emit()

    def _fill(self, status: CoachStatus) -> None:
        self._text.setVisible(not status.choices)
        self.sign.show_sign(status.verdict)
        self.title.setText(str(status.title or ""))
        self.words.show_words(status.words)
        for number, choice in enumerate(self.choices):
            choice.setVisible(number < len(status.choices))
        for number, (choice, row) in enumerate(zip(self.choices, status.choices, strict=False)):
            title = Phrase("Best: {move}", move=row.title) if number == 0 else row.title
            choice.show_choice(title, row.chances, number == status.chosen)
        self._line_up(status.buttons)
        self._text.updateGeometry()  # or the bar would be placed for its last words
        self.setAccessibleName(str(status.title or Phrase("Hint")))

    def _line_up(self, shown: tuple[CoachButton, ...]) -> None:
        before = None
        for row, button in self.buttons.items():
            self._row.removeWidget(button)
            button.setVisible(row in shown)
        for row in shown:
            if row not in self.buttons:
                self.buttons[row] = TableButton(self, row.main)
                self.buttons[row].clicked.connect(partial(self.pressed.emit, row.name))
            button = self.buttons[row]
            button.setText(str(row.label))
            self._row.addWidget(button)
            button.show()
            if before:
                self.setTabOrder(before, button)
            before = button
