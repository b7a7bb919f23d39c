"""One card in the scene. Its pixmap holds its shadow and marks, so Qt alone draws it."""

import cmath
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QWidget

from conquian_desktop.decks.art.drawing import smooth_painter
from conquian_desktop.games.table.piles import Kind
from conquian_desktop.presentation.table.snapshot import CardRow
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.images import CardImages, blank

_MARGIN = 0.06  # around the card, as a part of its width
_JOKER = QColor("#7b3fb5")
_USABLE = QColor("#0b5d3b")
_ARROW = ((0, -0.7), (0.6, 0), (0.22, 0), (0.22, 0.6), (-0.22, 0.6), (-0.22, 0), (-0.6, 0))
_SHADOW = QColor(0, 0, 0, 12)
_DIMMED = QColor(38, 42, 41, 185)  # so that cards out of play aren't taken for the stock


class CardItem(QGraphicsPixmapItem):
    def __init__(self, surface: QWidget) -> None:
        super().__init__()
        self._surface = surface
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.box = Box()  # where it is now
        self.row: CardRow | None = None  # as it is painted
        self.resting: object = None  # how the scene last left it, until anything moves it
        self._look: object = None
        self._shows: object = None  # the part of the look that no size or deck changes
        self._face: tuple[object, QPixmap | None] = None, None  # so that a lift draws no picture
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
        signs = row.fresh, row.pointed, row.lifted, row.dimmed, bool(row.use)
        marks = *signs, row.stands_for, row.also_needs
        look = (images.art, row.card, width, height, marks)
        self.row, self.resting = row, None
        if look == self._look:
            return
        # Scaling what is on show costs nothing, and will do until there is time to draw.
        size, urgent = QSize(width, height), self._shows != (row.card, marks)
        kept, face = self._face
        if kept != look[:4] or face is None:
            face = images.exact(row.card, size, urgent)
            self._face = look[:4], face if row.zone.kind is Kind.HAND else None
        meant = [
            images.exact(card, size, urgent) for card in (row.stands_for, row.also_needs) if card
        ]
        final = face is not None and None not in meant
        if not (final or urgent):
            self._look = None
            self.setTransformationMode(Qt.TransformationMode.FastTransformation)
            return
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        margin = round(width * _MARGIN) + 1
        if look not in shared:
            card, badges = Box(margin, margin, width, height), list(filter(None, meant))
            index = paint.index_of(images.art)
            shared[look] = _drawn(row, card, face or blank(size), badges, index)
        self._repaint_place()
        self.setPixmap(shared[look])
        self._shows = (row.card, marks) if final else None
        self._look, self.pixels = look if final else None, (width, height, margin)

    @property
    def final(self) -> bool:
        """Whether its pixmap is the true one, and no stand-in."""
        return self._look is not None

    def _repaint_place(self) -> None:
        if self.isVisible():
            self._surface.update(self.sceneBoundingRect().toAlignedRect().adjusted(-1, -1, 1, 1))

    def clear(self) -> None:
        self._repaint_place()
        self.hide()
        self.resting = None
        if self.row is not None:
            self.setPixmap(QPixmap())
            self._look = self._shows = self.row = None
            self._face = None, None

    def put(self, box: Box, ratio: float, turned: float = 1) -> None:
        """`turned` is how much of its width shows while it is flipped."""
        width, height, margin = self.pixels
        self.box, self.resting = box, None
        self._repaint_place()
        if turned == 1 and abs(box.w * ratio - width) < 1 and abs(box.h * ratio - height) < 1:
            # On whole device pixels, so that it stays sharp.
            x, y = ((round(at * ratio) - margin) / ratio for at in box[:2])
            self.setTransform(QTransform(1 / ratio, 0, 0, 1 / ratio, x, y))
        else:
            across, down = box.w * turned / width, box.h / height
            x = box.x + box.w * (1 - turned) / 2 - margin * across
            self.setTransform(QTransform(across, 0, 0, down, x, box.y - margin * down))
        self._repaint_place()


@lru_cache(maxsize=6)
def _shadow(card: Box) -> QPixmap:
    pixmap = paint.clear_pixmap(card.w + 2 * card.x, card.h + 2 * card.y)
    with smooth_painter(pixmap) as painter:
        for spread in (0.05, 0.15, 0.25, 0.4, 0.55, 0.75):
            paint.frame(painter, card.grown(card.x * spread).moved(0, card.y * 0.25), None, _SHADOW)
    return pixmap


def _badges(painter: QPainter, card: Box, meant: list[QPixmap], index: Box) -> None:
    """Under a joker's own index, that of each card that it takes to free it."""
    times = 1.3 if len(meant) > 1 else 1  # such a joker ends its set, so all of it shows
    first = Box(0.05, 0.92 - times * index.h, times * index.w, times * index.h)
    first = first.scaled(card.w, card.h).moved(card.x, card.y)
    boxes = [first.moved(number * (first.w + 0.15 * card.w), 0) for number in range(len(meant))]
    paint.frame(painter, first.joined(boxes[-1]).grown(card.w * 0.03), None, _JOKER)
    for box, face in zip(boxes, meant, strict=True):
        corner = index.scaled(face.width(), face.height())
        painter.drawPixmap(paint.rect(box), face, paint.rect(corner))
    if len(meant) > 1:
        _plus(painter, Box(first.right + 0.075 * card.w, first.middle[1]), card.w / 20, paint.TEXT)


def _plus(painter: QPainter, at: Box, arm: float, colour: QColor) -> None:
    for across, down in ((arm, arm / 3.5), (arm / 3.5, arm)):
        painter.fillRect(QRectF(at.x - across, at.y - down, 2 * across, 2 * down), colour)


def _use_mark(painter: QPainter, card: Box, index: Box) -> None:
    """An arrow towards the table, on the strip that shows in a fan."""
    radius = 0.115 * card.w
    x, y = card.x + 0.14 * card.w, card.y + (index.bottom + 0.02) * card.h + 1.2 * radius
    painter.setPen(QPen(paint.TEXT, radius / 6))
    painter.setBrush(_USABLE)
    painter.drawEllipse(QPointF(x, y), radius, radius)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(paint.TEXT)
    painter.drawPolygon([QPointF(x + dx * radius, y + dy * radius) for dx, dy in _ARROW])


def _fresh_mark(painter: QPainter, card: Box) -> None:
    """A star at the foot of the strip that shows in a fan."""
    x, y, radius = card.x + 0.14 * card.w, card.bottom - 0.15 * card.w, 0.135 * card.w
    points = (
        cmath.rect(radius * (0.48 if n % 2 else 1), (n / 5 - 0.5) * cmath.pi) for n in range(10)
    )
    painter.setPen(QPen(paint.ON_GOLD, max(radius / 10, 1)))
    painter.setBrush(paint.GOLD)
    painter.drawPolygon([QPointF(x + point.real, y + point.imag) for point in points])


def _drawn(row: CardRow, card: Box, face: QPixmap, meant: list[QPixmap], index: Box) -> QPixmap:
    pixmap = _shadow(card).copy()
    with smooth_painter(pixmap) as painter:
        painter.drawPixmap(round(card.x), round(card.y), face)
        if row.dimmed:
            paint.frame(painter, card, None, _DIMMED)
        if meant:
            _badges(painter, card, meant, index)
        if row.use:
            _use_mark(painter, card, index)
        if row.lifted or row.pointed:
            paint.frame(painter, card.grown(card.x * 0.25), paint.GOLD, width=card.x * 0.9)
        elif row.fresh and not meant:
            _fresh_mark(painter, card)
    return pixmap
