"""A label that draws its cards as indexes. A screen reader is given their names."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from conquian_desktop.ui.widgets.card_index import Indexes
from conquian_desktop.ui.widgets.card_text import CardText, marked
from conquian_desktop.words import Phrase

DeckIndexes = Callable[[], Indexes]  # of the deck on the table


class CardLabel(QLabel):
    """A sentence with pictures of cards in it."""

    def __init__(self, indexes: DeckIndexes) -> None:
        super().__init__()
        self._indexes, self._marked = indexes, ""
        self._set: tuple[object, CardText] | None = None
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)

    def show_words(self, words: Phrase | None, pictured: bool = True) -> None:
        self._marked = str(marked(words)) if words and pictured else ""
        self.setText(str(words or ""))
        self.update()

    def _text(self, width: int) -> CardText:
        setting = self._marked, self._indexes(), self.font().key(), self.layoutDirection(), width
        if self._set is None or self._set[0] != setting:
            centred = Qt.AlignmentFlag.AlignHCenter in self.alignment()
            self._set = setting, CardText(self._marked, self._indexes(), self, width, centred)
        return self._set[1]

    def heightForWidth(self, width: int) -> int:
        if not self._marked:
            return super().heightForWidth(width)
        return ceil(self._text(width).size().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        width = 14 * self.fontMetrics().height()
        return QSize(width, self.heightForWidth(width))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._marked:
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            ink = self.palette().color(self.foregroundRole())
            self._text(self.width()).draw(painter, QPointF(), ink)
