"""A line of percentages: the chances through a deal, or the games won over time."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box

_MOST_POINTS = 400
_MOST_DOTS = 40
_LINE = QColor("#2f8fd0")  # stands out on light and on dark


class Chart(QWidget):
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._values: Sequence[float] = ()
        self._ends = ("", "")
        self.marked: int | None = None
        self.setMinimumHeight(6 * self.fontMetrics().height())

    def plot(self, values: Sequence[float], first: str = "", last: str = "") -> None:
        """`values` run from 0 to 1. `first` and `last` name the two ends."""
        self._values, self._ends = values[:: len(values) // _MOST_POINTS + 1], (first, last)
        self.setAccessibleDescription(" ".join(f"{value:.0%}" for value in values[-_MOST_DOTS:]))
        self.update()

    def _field(self) -> Box:
        line, left = self.fontMetrics().height(), self.fontMetrics().horizontalAdvance("100%") + 8
        return Box(
            left,
            line / 2,
            self.width() - left - 8,
            self.height() - line * (2 if any(self._ends) else 1),
        )

    def _points(self) -> list[QPointF]:
        field, steps = self._field(), max(len(self._values) - 1, 1)
        return [
            QPointF(field.x + field.w * n / steps, field.bottom - field.h * value)
            for n, value in enumerate(self._values)
        ]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if distances := [abs(point.x() - event.position().x()) for point in self._points()]:
            self.chosen.emit(distances.index(min(distances)))

    def paintEvent(self, event: QPaintEvent) -> None:
        field, line, palette = self._field(), self.fontMetrics().height(), self.palette()
        ink, fixed = palette.text().color(), Qt.AlignmentFlag.AlignAbsolute
        faint = QColor(ink)
        faint.setAlpha(70)
        left, right = Qt.AlignmentFlag.AlignLeft | fixed, Qt.AlignmentFlag.AlignRight | fixed
        with paint.smooth(QPainter(self)) as painter:
            for part in (0, 0.5, 1):
                y = field.bottom - field.h * part
                painter.setPen(faint)
                painter.drawLine(QPointF(field.x, y), QPointF(field.right, y))
                paint.write(
                    painter, Box(0, y - line / 2, field.x - 6, line), f"{part:.0%}", ink, right
                )
            for text, side in zip(self._ends, (left, right), strict=True):
                paint.write(painter, Box(field.x, field.bottom + 3, field.w, line), text, ink, side)
            points = self._points()
            painter.setPen(QPen(_LINE, 2))
            painter.drawPolyline(points)
            for n, point in enumerate(points if len(points) <= _MOST_DOTS else ()):
                painter.setBrush(ink if n == self.marked else _LINE)
                painter.drawEllipse(point, *[5.0 if n == self.marked else 3.0] * 2)
