"""What just happened and what you can do now, beside buttons for just those things."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QVBoxLayout

from conquian_desktop.presentation.table.snapshot import Bar, ButtonRow
from conquian_desktop.ui.widgets.look import DARK, REMARK, TableButton
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import tr

# These stay all through a deal, so they have places of their own, where no move's button comes.
_AT_THE_START = ("leave", "arrange")
_SMALLEST, _NARROWEST = 12, 200  # pixels, of the prompt's letters and of its room


class PromptBar(QFrame):
    pressed = Signal(str)
    clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("bar")
        self.setStyleSheet(DARK)
        self.news, self.prompt = plain_label(wrap=False), plain_label()
        self.news.setObjectName("news")
        self._news: list[str] = []
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addStretch()
        for label in (self.news, self.prompt):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            words.addWidget(label)
        words.addStretch()
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(14, 2, 12, 2)
        self._row.setSpacing(10)
        self._row.addLayout(words, 1)
        self.buttons: dict[str, TableButton] = {}
        self._offered: tuple[ButtonRow, ...] = ()
        self.set_text_size(self.font())

    def set_text_size(self, font: QFont) -> None:
        self._bold = QFont(font)
        self._bold.setBold(True)
        for widget in (self.news, *self.buttons.values()):
            widget.setFont(font)
        self._fit_words()

    def show_bar(self, bar: Bar, tip_of: Callable[[str], str]) -> None:
        self._news = [str(sentence) for sentence in bar.news]
        self.prompt.setText(str(bar.prompt or ""))
        if bool(self.prompt.styleSheet()) != bar.is_remark:
            self.prompt.setStyleSheet(REMARK if bar.is_remark else "")
        for row in bar.buttons:
            button = self.buttons.get(row.command) or self._add_button(row)
            button.setText(str(row.label))
            button.setToolTip(tip_of(row.command))
        if bar.buttons != self._offered:
            self._offered = bar.buttons
            self._line_up([row.command for row in bar.buttons])
        self._row.activate()
        self._fit_words()

    def _add_button(self, row: ButtonRow) -> TableButton:
        button = self.buttons[row.command] = TableButton(self, row.main)
        button.setFont(self.news.font())
        button.clicked.connect(partial(self.pressed.emit, row.command))
        return button

    def _line_up(self, shown: list[str]) -> None:
        for name, button in self.buttons.items():
            self._row.removeWidget(button)
            button.setVisible(name in shown)
        for place, name in enumerate(shown):
            self._row.insertWidget(place if name in _AT_THE_START else -1, self.buttons[name])

    def _fit_words(self) -> None:
        """The bar is three lines high, so that the table doesn't jump as sentences change.

        A long prompt takes the news's line, then a smaller size, and only then more height.
        """
        text, width = self.prompt.text(), max(self.prompt.width(), _NARROWEST)

        def height_of(words: str, font: QFont) -> int:
            wrapped = Qt.TextFlag.TextWordWrap
            return QFontMetrics(font).boundingRect(0, 0, width, 0, wrapped, words).height()

        line, font = height_of(tr("Your move."), self._bold), QFont(self._bold)
        while (needed := height_of(text, font)) > 3 * line and font.pixelSize() > _SMALLEST:
            font.setPixelSize(font.pixelSize() - 1)
        self.prompt.setFont(font)
        self.setFixedHeight(max(3 * line, needed) + 8)
        self.news.setVisible(needed <= 2 * line + 2)
        self._fit_news()

    def _fit_news(self) -> None:
        """As many of the latest as fit."""
        metrics, width, news = self.news.fontMetrics(), self.prompt.width(), self._news
        while len(news) > 1 and metrics.horizontalAdvance(" ".join(news)) > width:
            news = news[1:]
        self.news.setText(metrics.elidedText(" ".join(news), Qt.TextElideMode.ElideRight, width))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_words()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()
