"""The marks that a card itself carries. Each lies on the strip that shows in a fan."""

import cmath
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from conquian_desktop.presentation.table.coach_rows import Danger
from conquian_desktop.presentation.table.snapshot import CardRow
from conquian_desktop.rules.cards import Cards
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box

_JOKER = QColor("#7b3fb5")
_USABLE = QColor("#0b5d3b")
_ARROW = ((0, -0.7), (0.6, 0), (0.22, 0), (0.22, 0.6), (-0.22, 0.6), (-0.22, 0), (-0.6, 0))
_DANGERS = {
    Danger.SLIGHT: QColor("#6b5a12"),
    Danger.SOME: QColor("#c25400"),
    Danger.HIGH: QColor("#c1121f"),
}
_DIMMED = QColor(38, 42, 41, 185)  # so that cards out of play aren't taken for the stock


class CardMarks(NamedTuple):
    """All that is painted on a card besides its face. A card is painted anew when this changes."""

    fresh: bool
    chosen: bool
    dimmed: bool
    usable: bool
    freed_by: Cards  # of a joker
    danger: Danger


def marks_of(row: CardRow) -> CardMarks:
    freed_by = tuple(filter(None, (row.stands_for, row.also_needs)))
    chosen, danger = row.lifted or row.pointed, row.danger or Danger.NONE
    return CardMarks(row.fresh, chosen, row.dimmed, bool(row.use), freed_by, danger)


def paint_marks(
    painter: QPainter, marks: CardMarks, card: Box, index: Box, freed_by: list[QPixmap]
) -> None:
    """`index` is the corner that holds the card's index, in parts of its size."""
    if marks.dimmed:
        paint.frame(painter, card, None, _DIMMED)
    if freed_by:
        _badges(painter, card, freed_by, index)
    if marks.usable:
        _use_mark(painter, card, index)
    if marks.danger:
        side = 0.24 * card.w
        sign = Box(card.x + 0.025 * card.w, card.bottom - 0.56 * card.w, side, side)
        paint_danger(painter, sign, marks.danger)
    if marks.chosen:
        paint.frame(painter, card.grown(0.016 * card.w), paint.ON_GOLD, width=0.07 * card.w)
        paint.frame(painter, card.grown(0.016 * card.w), paint.GOLD, width=0.052 * card.w)
    elif marks.fresh and not freed_by:
        _fresh_mark(painter, card)


def paint_danger(painter: QPainter, box: Box, danger: Danger) -> None:
    """One, two or three rising bars, so that the colour is not needed."""
    painter.setPen(QPen(paint.TEXT, box.w / 14))
    painter.setBrush(_DANGERS[danger])
    painter.drawRoundedRect(paint.rect(box), box.w / 4, box.w / 4)
    for bar in range(Danger.HIGH):
        height = (0.32 + 0.15 * bar) * box.h
        x, y = box.x + (0.17 + 0.24 * bar) * box.w, box.y + 0.8 * box.h - height
        ink = paint.TEXT if bar < danger else QColor(255, 255, 255, 64)
        painter.fillRect(QRectF(x, y, 0.18 * box.w, height), ink)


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
