"""A line of percentages, which runs the way that the language reads."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from conquian_desktop.words import tr

_MOST_POINTS = 400
_MOST_DOTS = 40
_LINE = QColor("#2f8fd0")  # stands out on light and on dark


def faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


def _percent(share: float) -> str:
    return tr("{number}%", number=round(100 * share))


class Chart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._values: Sequence[float] = ()
        self._ends = ("", "")
        self._lowest, self._highest = 0.0, 1.0
        self._field = QRectF()  # inside the scale, as last painted
        self.setMinimumHeight(6 * self.fontMetrics().height())

    def plot(self, values: Sequence[float], first: str = "", last: str = "") -> None:
        """`values` run from 0 to 1. `first` and `last` name the two ends."""
        self._values, self._ends = values[:: len(values) // _MOST_POINTS + 1], (first, last)
        self.setAccessibleDescription(" ".join(map(_percent, values[-_MOST_DOTS:])))
        self.update()

    def _labels(self) -> list[str]:
        """Of the bottom, the middle and the top."""
        return [_percent(value) for value in self._levels()]

    def _levels(self) -> tuple[float, float, float]:
        return self._lowest, (self._lowest + self._highest) / 2, self._highest

    def _measure(self) -> QRectF:
        metrics = self.fontMetrics()
        line, scale = metrics.height(), max(map(metrics.horizontalAdvance, self._labels())) + 12
        height = self.height() - line * (2 if any(self._ends) else 1.2)
        return QRectF(
            10 if self.isRightToLeft() else scale, 0.6 * line, self.width() - scale - 10, height
        )

    def _point(self, along: float, value: float) -> QPointF:
        """`along` runs from 0 at the first end to 1 at the last."""
        field, up = self._field, (value - self._lowest) / (self._highest - self._lowest)
        across = 1 - along if self.isRightToLeft() else along
        return QPointF(field.x() + field.width() * across, field.bottom() - field.height() * up)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._field = self._measure()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_scale(painter)
            self._draw_values(painter)

    def _draw_scale(self, painter: QPainter) -> None:
        field, line, ink = self._field, self.fontMetrics().height(), self.palette().text().color()
        align = Qt.AlignmentFlag
        painter.setLayoutDirection(self.layoutDirection())
        left = field.right() + 10 if self.isRightToLeft() else 0
        for value, words in zip(self._levels(), self._labels(), strict=True):
            start = self._point(0, value)
            painter.setPen(faded(ink, 60))
            painter.drawLine(start, self._point(1, value))
            painter.setPen(ink)
            label = QRectF(left, start.y() - line / 2, self.width() - field.width() - 20, line)
            painter.drawText(label, align.AlignTrailing | align.AlignVCenter, words)
        under = QRectF(field.x(), field.bottom() + 3, field.width(), line)
        for text, side in zip(self._ends, (align.AlignLeading, align.AlignTrailing), strict=True):
            painter.drawText(under, side | align.AlignVCenter, text)

    def _draw_values(self, painter: QPainter) -> None:
        steps = max(len(self._values) - 1, 1)
        points = [self._point(n / steps, value) for n, value in enumerate(self._values)]
        painter.setPen(QPen(_LINE, 2))
        painter.setBrush(_LINE)
        painter.drawPolyline(points)
        for point in points if len(points) <= _MOST_DOTS else ():
            painter.drawEllipse(point, 3.0, 3.0)
