"""One card in the scene. Its pixmap holds its shadow and marks, so Qt alone draws it."""

from functools import lru_cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from conquian_desktop.presentation.snapshot import CardRow
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.images import CardImages, blank

_MARGIN = 0.06  # around the card, as a part of its width
_JOKER = QColor("#7b3fb5")
_SHADOW = QColor(0, 0, 0, 12)
_DIMMED = QColor(38, 42, 41, 185)  # so that cards out of play aren't taken for the stock


class CardItem(QGraphicsPixmapItem):
    def __init__(self) -> None:
        super().__init__()
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.box = Box()  # where it is now
        self.row: CardRow | None = None  # as it is painted
        self.resting: object = None  # how the scene last left it, until anything moves it
        self._look: object = None
        self._shows: object = None  # the part of the look that no size or deck changes
        self.pixels = (1, 1, 0)  # the card's width and height, and the margin

    def draw(
        self,
        row: CardRow,
        box: Box,
        ratio: float,
        images: CardImages,
        shared: dict[object, QPixmap],
    ) -> None:
        """Paint the card as it will look when it rests in `box`."""
        width, height = max(round(box.w * ratio), 1), max(round(box.h * ratio), 1)
        marks = row.fresh, row.pointed, row.lifted, row.stands_for, row.dimmed
        look = (images.art, row.card, width, height, marks)
        self.row, self.resting = row, None
        if look == self._look:
            return
        # Scaling what is on show costs nothing, and will do until there is time to draw.
        size, urgent = QSize(width, height), self._shows != (row.card, marks)
        face = images.exact(row.card, size, urgent)
        stands_for = images.exact(row.stands_for, size, urgent) if row.stands_for else None
        final = face is not None and (stands_for is not None or not row.stands_for)
        if not (final or urgent):
            self._look = None
            self.setTransformationMode(Qt.TransformationMode.FastTransformation)
            return
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        margin = round(width * _MARGIN) + 1
        if look not in shared:
            shared[look] = _drawn(
                row,
                Box(margin, margin, width, height),
                face or blank(size),
                stands_for,
                paint.index_of(images.art),
            )
        self._repaint_place()
        self.setPixmap(shared[look])
        self._shows = (row.card, marks) if final else None
        self._look, self.pixels = look if final else None, (width, height, margin)

    @property
    def final(self) -> bool:
        """Whether its pixmap is the true one, and no stand-in."""
        return self._look is not None

    def _repaint_place(self) -> None:
        """Qt forgets where an item was if any part of the view is painted before it looks."""
        if self.isVisible():
            self.scene().update(self.sceneBoundingRect())

    def clear(self) -> None:
        self._repaint_place()
        self.hide()
        self.resting = None
        if self.row is not None:
            self.setPixmap(QPixmap())
            self._look = self._shows = self.row = None

    def put(self, box: Box, ratio: float, turned: float = 1) -> None:
        """`turned` is how much of its width shows while it is flipped."""
        width, height, margin = self.pixels
        self.box, self.resting = box, None
        self._repaint_place()
        if turned == 1 and abs(box.w * ratio - width) < 1 and abs(box.h * ratio - height) < 1:
            # On whole device pixels, so that it stays sharp.
            x, y = ((round(at * ratio) - margin) / ratio for at in box[:2])
            self.setTransform(QTransform(1 / ratio, 0, 0, 1 / ratio, x, y))
            return
        across, down = box.w * turned / width, box.h / height
        x = box.x + box.w * (1 - turned) / 2 - margin * across
        self.setTransform(QTransform(across, 0, 0, down, x, box.y - margin * down))


@lru_cache(maxsize=6)
def _shadow(card: Box) -> QPixmap:
    pixmap = paint.clear_pixmap(card.w + 2 * card.x, card.h + 2 * card.y)
    with paint.smooth(QPainter(pixmap)) as painter:
        for spread in (0.05, 0.15, 0.25, 0.4, 0.55, 0.75):
            paint.frame(painter, card.grown(card.x * spread).moved(0, card.y * 0.25), None, _SHADOW)
    return pixmap


def _drawn(
    row: CardRow, card: Box, face: QPixmap, stands_for: QPixmap | None, index: Box
) -> QPixmap:
    pixmap = _shadow(card).copy()
    with paint.smooth(QPainter(pixmap)) as painter:
        painter.drawPixmap(round(card.x), round(card.y), face)
        if row.dimmed:
            paint.frame(painter, card, None, _DIMMED)
        if stands_for:
            # The index of the card that the joker stands for, under the joker's own.
            badge = (
                Box(0.05, 0.88 - index.h, index.w, index.h)
                .scaled(card.w, card.h)
                .moved(card.x, card.y)
            )
            paint.frame(painter, badge.grown(card.w * 0.03), None, _JOKER)
            painter.drawPixmap(
                paint.rect(badge),
                stands_for,
                paint.rect(index.scaled(stands_for.width(), stands_for.height())),
            )
        if row.lifted or row.pointed:
            paint.frame(painter, card.grown(card.x * 0.25), paint.GOLD, width=card.x * 0.9)
        elif row.fresh:
            tab = Box(
                card.x + 0.05 * card.w, card.bottom - 0.045 * card.h, 0.22 * card.w, 0.07 * card.h
            )
            paint.frame(painter, tab, paint.ON_GOLD, paint.GOLD, 1)
    return pixmap
