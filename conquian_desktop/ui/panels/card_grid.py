"""Small cards with a count on each: those that have been seen, or those that you can use."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from conquian_desktop.rules.cards import Card
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.images import CardImages
from conquian_desktop.words import tr
from conquian_desktop.words.cards import card_title

ACROSS = 13


class CardGrid(QWidget):
    def __init__(self, images: CardImages) -> None:
        super().__init__()
        self._images = images
        self._rows: Sequence[Sequence[Card]] = ()
        self._counts: Mapping[Card, int] = {}
        self._numbered = False
        self._corners: dict[Card, tuple[object, QPixmap]] = {}  # each with its deck and size
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        images.drawn.connect(self.update)

    def show_cards(
        self, rows: Sequence[Sequence[Card]], counts: Mapping[Card, int], numbered: bool
    ) -> None:
        """A card with no count is only a shadow."""
        self._rows, self._counts, self._numbered = rows, counts, numbered
        listed = (
            tr("{card}: {count}", card=card_title(card), count=count)
            for card, count in counts.items()
            if count
        )
        self.setAccessibleDescription("\n".join(listed))
        self._fit()
        self.update()

    def _cell(self) -> Box:
        art, width = self._images.art, self.width() / ACROSS
        index = paint.index_of(art)
        tall = width * index.h / index.w / art.aspect
        return Box(0, 0, width, tall + self._numbered * self.fontMetrics().height())

    def _fit(self) -> None:
        self.setFixedHeight(round(self._cell().h * len(self._rows)) + 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _corner(self, card: Card, size: QSize) -> QPixmap | None:
        """The card's index, or until that is drawn, the last one that was."""
        look = self._images.art, size
        had, corner = self._corners.get(card, (None, None))
        if had != look and (face := self._images.exact(card, size)):
            index = paint.index_of(self._images.art).scaled(size.width(), size.height())
            corner = face.copy(paint.rect(index).toRect())
            self._corners[card] = look, corner
        return corner

    def paintEvent(self, event: QPaintEvent) -> None:
        cell, ratio = self._cell(), self.devicePixelRatioF()
        under = self._numbered * self.fontMetrics().height()
        index = paint.index_of(self._images.art)
        size = QSize(
            round((cell.w - 2) / index.w * ratio), round((cell.h - under - 2) / index.h * ratio)
        )
        with paint.smooth(QPainter(self)) as painter:
            for y, row in enumerate(self._rows):
                for x, card in enumerate(row):
                    box = Box(x * cell.w + 1, y * cell.h + 1, cell.w - 2, cell.h - under - 2)
                    count = self._counts.get(card, 0)
                    if corner := self._corner(card, size):
                        painter.setOpacity(1 if count else 0.16)
                        painter.drawPixmap(paint.rect(box), corner, corner.rect())
                        painter.setOpacity(1)
                    paint.frame(painter, box, paint.FAINT, width=1)
                    if count and self._numbered:
                        number = Box(box.x, box.bottom, box.w, under)
                        paint.write(
                            painter,
                            number,
                            str(count),
                            self.palette().text().color(),
                            paint.CENTRED,
                        )
