"""What just happened and what you can do now, beside buttons for just those things."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QMouseEvent, QPalette
from PySide6.QtWidgets import QWidget

from conquian_desktop.presentation.table.snapshot import Bar, ButtonRow
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.widgets.card_label import CardLabel, DeckIndexes
from conquian_desktop.ui.widgets.look import FeltPanel, TableButton, finger_size
from conquian_desktop.ui.widgets.text import plain_label

_Role = QPalette.ColorRole
_SMALLEST = 11  # pixels, of the letters
_WIDEST = 50  # lines
_BUTTONS_SHARE = 0.72  # of the width, at most


class PromptBar(FeltPanel):
    """The sentence under the hand. The main button is always at the same end: the thumb's."""

    pressed = Signal(str)
    clicked = Signal()

    def __init__(self, indexes: DeckIndexes, parent: QWidget) -> None:
        super().__init__(parent)
        self.news, self.prompt = plain_label(wrap=False), CardLabel(indexes)
        for label in (self.news, self.prompt):
            label.setParent(self)
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.news.setForegroundRole(_Role.PlaceholderText)
        self.buttons: dict[str, TableButton] = {}
        self._news: list[str] = []
        self._shown: list[TableButton] = []
        self._room, self._left_handed = QRect(), False
        self._arranged: object = None

    def button(self, command: str) -> TableButton:
        if command not in self.buttons:
            button = self.buttons[command] = TableButton(self)
            button.clicked.connect(partial(self.pressed.emit, command))
            button.hide()
        return self.buttons[command]

    def show_bar(self, bar: Bar, tip_of: Callable[[str], str]) -> None:
        self._news = [str(sentence) for sentence in bar.news]
        self.prompt.show_words(bar.prompt, pictured=bar.is_advice)
        self.prompt.setForegroundRole(_Role.Link if bar.is_remark else _Role.WindowText)
        self._show_buttons(bar.buttons, tip_of)
        self._arrange()

    def _show_buttons(self, rows: Sequence[ButtonRow], tip_of: Callable[[str], str]) -> None:
        before, self._shown = self._shown, [self.button(row.command) for row in rows]
        for row, button in zip(rows, self._shown, strict=True):
            if button.main != row.main:
                button.main = row.main
                button.update()
            button.setText(str(row.label))
            button.setToolTip(tip_of(row.command))
            button.show()
        for button in set(before) - set(self._shown):
            if button.hasFocus() and (felt := self.parentWidget()):
                felt.setFocus()  # or Qt would give the keyboard to whatever comes next
            button.hide()

    def place(self, room: QRect, middle: int, font: QFont, left_handed: bool) -> None:
        """In its room, as near to that middle as it can be."""
        self.set_text_size(font)
        width = min(room.width(), _WIDEST * self.fontMetrics().height())
        x = max(room.left(), min(middle - width // 2, room.right() + 1 - width))
        self._room, self._left_handed = QRect(x, room.y(), width, room.height()), left_handed
        self._arrange()

    def _arrange(self) -> None:
        buttons = [(button, button.sizeHint()) for button in self._shown]
        setting = self._room, self._left_handed, self.font().key(), self.prompt.text(), self._news
        labels = [button.text() for button in self._shown]
        if self._room.isEmpty() or self._arranged == (setting, buttons, labels):
            return
        self._arranged = setting, buttons, labels
        room, line = self._room, self.fontMetrics().height()
        high = min(room.height() - 2, max(min(room.height() - 12, 2 * line + 2), finger_size()))
        gap, edge = line // 3, max((room.height() - high) // 2, 6)
        widths = [size.width() for _, size in buttons]
        squeeze = min(1, _BUTTONS_SHARE * room.width() / max(sum(widths), 1))
        widths = [round(width * squeeze) for width in widths]
        taken = edge + sum(widths) + gap * len(widths) if widths else line // 2
        words = self._fit_words(room.width() - taken - line // 2, room.height() - 4)
        self.setGeometry(room.adjusted(0, min(room.height() - 4 - words, 0), 0, 0))
        top, x = (self.height() - 2 - words) // 2, taken if self._left_handed else line // 2
        for label in (self.news, self.prompt):
            label.move(x, top)
            top += label.height() * (not label.isHidden())
        end = edge
        for button, width in zip(self._shown[::-1], widths[::-1], strict=True):
            x = end if self._left_handed else room.width() - end - width
            button.setGeometry(x, self.height() - (room.height() + high) // 2, width, high)
            end += width + gap

    def _fit_words(self, width: int, height: int) -> int:
        """A long sentence takes the news's line, then a smaller size, and only then more height.

        Gives the height that the words take.
        """
        font = paint.sized(self.font(), 1.06, bold=True)
        self.prompt.setFont(font)
        while self.prompt.heightForWidth(width) > height and font.pixelSize() > _SMALLEST:
            font.setPixelSize(font.pixelSize() - 1)
            font.setBold(font.pixelSize() >= self.font().pixelSize())
            self.prompt.setFont(font)
        needed = self.prompt.heightForWidth(width)
        self.prompt.resize(width, needed)
        small = paint.sized(self.font(), max(0.9, _SMALLEST / self.font().pixelSize()))
        metrics, news = QFontMetrics(small), self._news
        while len(news) > 1 and metrics.horizontalAdvance(" ".join(news)) > width:
            news = news[1:]
        self.news.setFont(small)
        self.news.setText(metrics.elidedText(" ".join(news), Qt.TextElideMode.ElideRight, width))
        self.news.resize(width, metrics.height())
        self.news.setVisible(bool(news) and needed + metrics.height() <= height + 2)
        return needed + metrics.height() * (not self.news.isHidden())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()
