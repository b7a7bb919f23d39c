"""A line of figures from 0 to 1, which runs the way that the language reads."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from conquian_desktop.ui.widgets.theme import colours
from conquian_desktop.words import digits, tr

_MOST_POINTS = 400
_MOST_SPOKEN = 40


def faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


def _percent(share: float) -> str:
    return tr("{number}%", number=round(100 * share))


class Chart(QWidget):
    """The figures as percentages, or with marks to compare them with as a scale out of 100."""

    def __init__(self) -> None:
        super().__init__()
        self._values: Sequence[float] = ()
        self._band: Sequence[tuple[float, float]] = ()
        self._marks: Sequence[tuple[str, float]] = ()
        self._lowest, self._highest = 0.0, 1.0
        self._field = QRectF()  # inside the scale, as last painted
        self.setMinimumHeight(6 * self.fontMetrics().height())

    def plot(
        self,
        values: Sequence[float],
        band: Sequence[tuple[float, float]] = (),
        marks: Sequence[tuple[str, float]] = (),
    ) -> None:
        """`band` has the low and the high end of each value, and `marks` are named figures."""
        stride = len(values) // _MOST_POINTS + 1  # counted from the last, which is never left out
        self._values, self._band = values[::-stride][::-1], band[::-stride][::-1]
        self._marks = sorted(marks, key=lambda mark: -mark[1])
        self.setAccessibleDescription(" ".join(map(self._worded, values[-_MOST_SPOKEN:])))
        self.update()

    def _worded(self, value: float) -> str:
        return digits(round(100 * value)) if self._marks else _percent(value)

    def _labels(self) -> list[str]:
        """Of the bottom, the middle and the top."""
        return [self._worded(value) for value in self._levels()]

    def _levels(self) -> tuple[float, float, float]:
        return self._lowest, (self._lowest + self._highest) / 2, self._highest

    def _measure(self) -> QRectF:
        metrics = self.fontMetrics()
        line, scale = metrics.height(), max(map(metrics.horizontalAdvance, self._labels())) + 12
        names = max((metrics.horizontalAdvance(name) for name, _ in self._marks), default=0) + 10
        left, right = (names, scale) if self.isRightToLeft() else (scale, names)
        return QRectF(self.rect()).adjusted(left, 0.6 * line, -right, -0.6 * line)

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
            self._draw_marks(painter)
            self._draw_values(painter)

    def _draw_scale(self, painter: QPainter) -> None:
        field, line, ink = self._field, self.fontMetrics().height(), self.palette().text().color()
        align = Qt.AlignmentFlag
        painter.setLayoutDirection(self.layoutDirection())
        room = self.width() - field.right() if self.isRightToLeft() else field.left()
        left = field.right() + 10 if self.isRightToLeft() else 0
        for value, words in zip(self._levels(), self._labels(), strict=True):
            start = self._point(0, value)
            painter.setPen(faded(ink, 0 if self._marks and value else 60))
            painter.drawLine(start, self._point(1, value))
            painter.setPen(ink)
            label = QRectF(left, start.y() - line / 2, room - 10, line)
            painter.drawText(label, align.AlignTrailing | align.AlignVCenter, words)

    def _draw_marks(self, painter: QPainter) -> None:
        field, line, theme = self._field, self.fontMetrics().height(), colours()
        left, right = (
            (0, field.left() - 8) if self.isRightToLeft() else (field.right() + 8, self.width())
        )
        free = 0.0  # the highest place at which a name would not touch the one above
        for name, mark in self._marks:
            end = self._point(1, mark)
            painter.setPen(QPen(theme.edge, 1, Qt.PenStyle.DotLine))
            painter.drawLine(self._point(0, mark), end)
            label = QRectF(left, max(end.y() - line / 2, free), right - left, line)
            painter.setPen(theme.soft)
            painter.drawText(label, Qt.AlignmentFlag.AlignLeading, name)
            free = label.bottom() - 0.15 * line

    def _course(self, values: Sequence[float]) -> list[QPointF]:
        """A single value stands at the last end."""
        steps = len(values) - 1
        return [self._point(n / steps if steps else 1, value) for n, value in enumerate(values)]

    def _draw_values(self, painter: QPainter) -> None:
        accent, points = colours().accent, self._course(self._values)
        lows, highs = ([ends[side] for ends in self._band] for side in (0, 1))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(accent, 45))
        painter.drawPolygon([*self._course(highs), *reversed(self._course(lows))])
        painter.setPen(QPen(accent, 2.5, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(accent)
        painter.drawPolyline(points)
        for point in points[-1:]:
            painter.drawEllipse(point, 3.5, 3.5)
        if len(self._band) == 1:  # a band needs two figures to have any width
            painter.setPen(QPen(faded(accent, 90), 9, c=Qt.PenCapStyle.FlatCap))
            painter.drawLine(*(self._point(1, end) for end in self._band[0]))


class Bars(QWidget):
    """A few figures from 0 to 1 as small bars, in the order of reading. The last stands out."""

    _SLOTS = 6

    def __init__(self, values: Sequence[float]) -> None:
        super().__init__()
        self._values = values

    def paintEvent(self, event: QPaintEvent) -> None:
        step, accent = self.width() / max(len(self._values), self._SLOTS), colours().accent
        with QPainter(self) as painter:
            for back, value in enumerate(reversed(self._values)):
                x = back * step if self.isRightToLeft() else self.width() - (back + 1) * step
                height = max(value * self.height(), 2)
                bar = QRectF(x + 0.12 * step, self.height() - height, 0.76 * step, height)
                painter.fillRect(bar, faded(accent, 110 if back else 255))
