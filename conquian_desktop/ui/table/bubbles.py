"""What a seat says, in a bubble on bare felt near its plate."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QGuiApplication, QPainter, QPainterPath, QPen

from conquian_desktop.presentation.table.snapshot import SeatRow
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.layout import Layout
from conquian_desktop.ui.table.paint import Lettering, Mark
from conquian_desktop.ui.table.plates import body_of, portrait_of
from conquian_desktop.ui.table.seats import Seat

_PAPER, _INK, _EDGE = QColor("#fff8e6"), QColor("#2b1b17"), QColor(43, 27, 23, 150)
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_WIDTHS = (22, 11, 7)  # in lines: a long sentence is wrapped until it finds room
_TAIL = 0.5  # in lines


def _bubble(painter: QPainter, box: Box, towards: Box, text: str, pen: Lettering) -> None:
    (x, y), line, shape, tail = towards.middle, pen.line, QPainterPath(), QPainterPath()
    radius = min(0.7 * line, box.h / 2)
    shape.addRoundedRect(paint.rect(box), radius, radius)
    inner = box.grown(-min(0.9 * line, box.h / 2))
    root = QPointF(min(max(x, inner.x), inner.right), min(max(y, inner.y), inner.bottom))
    if box.y < y < box.bottom:
        tip, half = QPointF(box.x - _TAIL * line, y), QPointF(0, 0.6 * line)
        tip.setX(tip.x() if x < box.x else box.right + _TAIL * line)
    else:
        tip, half = QPointF(root.x(), box.y - _TAIL * line), QPointF(0.6 * line, 0)
        tip.setY(tip.y() if y < box.y else box.bottom + _TAIL * line)
    tail.addPolygon([root - half, tip, root + half])
    painter.setPen(QPen(_EDGE, 1))
    painter.setBrush(_PAPER)
    painter.drawPath(shape.united(tail))
    painter.setFont(pen.font)
    painter.setPen(_INK)
    painter.setLayoutDirection(QGuiApplication.layoutDirection())
    painter.drawText(paint.rect(box.grown(-0.15 * line)), _WRAPPED, text)


def _size(text: str, pen: Lettering, widest: float) -> Box:
    words = QFontMetricsF(pen.font).boundingRect(QRectF(0, 0, widest, 0), _WRAPPED, text)
    return Box(0, 0, words.width() + 1.1 * pen.line, words.height() + 0.4 * pen.line)


def _around(seat: Seat, size: Box, line: float) -> Iterator[Box]:
    """The places for a bubble of that size, those nearest to the portrait first."""
    face, gap = portrait_of(seat.plate), (_TAIL + 0.1) * line
    head = seat.plate.joined(seat.hand) if seat.hand.h <= seat.plate.h else seat.plate
    starts = (face.middle[0] - size.w / 2, face.x, face.right - size.w)
    for y in (face.y - gap - size.h, face.y - gap - size.h - 0.4 * line, face.bottom + gap):
        yield from (size.moved(x, y) for x in starts)
    sides: tuple[float, ...] = (head.x - gap - size.w, seat.counters.x - gap - size.w)
    sides += (seat.plate.right + gap, head.right + gap)
    for x in sorted(sides, key=lambda x: abs(x + size.w / 2 - face.middle[0])):
        yield size.moved(x, face.middle[1] - size.h / 2)


def _free_place(
    text: str, seat: Seat, layout: Layout, pen: Lettering, taken: Sequence[Box]
) -> Box | None:
    """On bare felt, and out of the middle if it can be, since offers and the result come there."""
    controls, felt = layout.controls, layout.table.grown(-0.4 * pen.line)
    obstacles = [
        *taken,
        *(area for zone, area in layout.areas.items() if layout.cards[zone]),
        *(each.counters for each in layout.seats.values()),
        *(controls.home, controls.drawer, controls.tools, controls.prompt),
    ]
    if not layout.named:  # a panel lies between the two corners
        obstacles.append(controls.home.joined(controls.drawer))
    in_the_middle = None
    for size in dict.fromkeys(_size(text, pen, width * pen.line) for width in _WIDTHS):
        for box in _around(seat, size, pen.line):
            if box.overlap(felt) > 0.999 and not any(map(box.overlap, obstacles)):
                if not box.overlap(layout.panel):
                    return box
                in_the_middle = in_the_middle or box
    return in_the_middle


def bubble(
    row: SeatRow, seat: int, layout: Layout, pen: Lettering, taken: Sequence[Box]
) -> list[Mark]:
    """The bubble covers no card, control or `taken` place.

    Where there is no room, a character's line is left unsaid, and a call lies on the seat's plate.
    """
    own, text = layout.seats[seat], str(row.line or "")
    box = _free_place(text, own, layout, pen, taken) if text else None
    if box is None:
        text, pen = "• • •" if row.thinking else str(row.says or ""), pen.sized(1.06, bold=True)
        if not text:
            return []
        body = body_of(own.plate, pen.line)
        size = _size(text, pen, body.w)
        on_plate = size.moved(body.middle[0] - size.w / 2, body.middle[1] - size.h / 2)
        box = _free_place(text, own, layout, pen, taken) or on_plate
    draw = partial(_bubble, box=box, towards=portrait_of(own.plate), text=text, pen=pen)
    return [(box.grown(_TAIL * pen.line), draw)]
