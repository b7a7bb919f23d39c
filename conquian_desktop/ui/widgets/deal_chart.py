"""The chances through a whole deal, with a sign at each choice and each turn of luck."""

from itertools import pairwise
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPen

from conquian_desktop.coach.review import ReviewedMove, Verdict
from conquian_desktop.presentation.coaching.moments import Moment
from conquian_desktop.ui.widgets.chart import Chart, faded
from conquian_desktop.ui.widgets.signs import COLOURS, draw_sign
from conquian_desktop.ui.widgets.theme import colours
from conquian_desktop.words import tr


class DealChart(Chart):
    """The chart of a review, on which a moment or a position can be picked."""

    picked = Signal(object)  # a moment
    sought = Signal(int)  # a position

    def __init__(self) -> None:
        super().__init__()
        self._steps: list[ReviewedMove] = []
        self._moments: list[Moment] = []
        self._length, self._position = 1, 0
        self._chosen: Moment | None = None
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_deal(
        self, steps: list[ReviewedMove], length: int, moments: list[Moment], chosen: Moment | None
    ) -> None:
        self._steps, self._length, self._chosen = steps, max(length, 1), chosen
        # The signs that matter most are drawn last, on top.
        self._moments = sorted(moments, key=lambda m: (m == chosen, m.stands_out, bool(m.grade)))
        values = [step.chances.value for step in steps]
        self._lowest, self._highest = -1, 1
        if steps and steps[0].chances.loss is None:  # one round moves a match little
            self._lowest = min(floor(min(values) * 10), 8) / 10
            self._highest = max(ceil(max(values) * 10) / 10, self._lowest + 0.2)
        self.plot([step.chances.win for step in steps])

    def _labels(self) -> list[str]:
        if self._lowest >= 0:
            return super()._labels()
        ends = tr("Loss", meaning="on a chart"), tr("Win", meaning="on a chart")
        return [ends[0], tr("Even", meaning="on a chart"), ends[1]]

    def show_position(self, position: int) -> None:
        self._position = position
        self.update()

    def place_of(self, moment: Moment) -> QPointF:
        """A choice stands where it was made, and luck halfway along what it did."""
        if moment.grade:
            return self._at(moment.position - 1, moment.before.value)
        return self._at(
            max(moment.position - 0.5, 0), (moment.before.value + moment.after.value) / 2
        )

    def _at(self, position: float, value: float) -> QPointF:
        return self._point(position / self._length, value)

    def _moment_at(self, point: QPointF) -> Moment | None:
        def distance(moment: Moment) -> float:
            return (self.place_of(moment) - point).manhattanLength()

        nearest = min(reversed(self._moments), key=distance, default=None)
        return nearest if nearest and distance(nearest) < self.fontMetrics().height() else None

    def _seek(self, point: QPointF) -> None:
        positions = range(self._length + 1)
        self.sought.emit(min(positions, key=lambda n: abs(self._at(n, 0).x() - point.x())))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if moment := self._moment_at(event.position()):
            self.picked.emit(moment)
        else:
            self._seek(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        moment = self._moment_at(event.position())
        self.setToolTip(f"{moment.heading}\n{moment.title}" if moment else "")
        if event.buttons() and not (moment and moment == self._chosen):
            self._seek(event.position())

    def _draw_values(self, painter: QPainter) -> None:
        theme, line = colours(), self.fontMetrics().height()
        values = {step.index + 1: step.chances.value for step in self._steps}
        if values:
            self._fill(painter, values)
        painter.setPen(QPen(theme.accent, 1.5))
        ends = (self._at(self._position, value) for value in (self._lowest, self._highest))
        painter.drawLine(*ends)
        # Where an error and luck share a move, the line takes the error's colour.
        telling = sorted((m for m in self._moments if m.stands_out), key=lambda m: bool(m.grade))
        causes = {moment.position: moment.sign for moment in telling}
        for start, end in pairwise(values.items()):
            cause = causes.get(end[0])
            painter.setPen(QPen(COLOURS[cause], 3) if cause else QPen(theme.soft, 1.5))
            painter.drawLine(self._at(*start), self._at(*end))
        for moment in self._moments:
            size = line * (1.15 if moment == self._chosen else 0.85 if moment.stands_out else 0.42)
            draw_sign(painter, self.place_of(moment), size, moment.sign)

    def _fill(self, painter: QPainter, values: dict[int, float]) -> None:
        """Green above an even game and red below it. A match is measured from the round's start."""
        first, last = min(values), max(values)
        even = 0 if self._lowest < 0 else values[first]
        outline = [self._at(*corner) for corner in ((first, even), *values.items(), (last, even))]
        for top, like in ((-self.height(), Verdict.FINE), (0, Verdict.MISTAKE)):
            painter.save()
            painter.setClipRect(QRectF(self.rect()).translated(0, outline[0].y() + top))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(COLOURS[like], 80))
            painter.drawPolygon(outline)
            painter.restore()
