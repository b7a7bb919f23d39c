"""The skill figure over time, inside the band of its uncertainty."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from conquian_desktop.play.skill import Skill
from conquian_desktop.ui.widgets.theme import colours
from conquian_desktop.words import digits, tr


class SkillChart(QWidget):
    def __init__(self, skills: list[Skill], marks: dict[str, float], em: float) -> None:
        """`marks` are named figures to compare with."""
        super().__init__()
        self._skills, self._marks, self._em = skills, marks, em
        self.setMinimumHeight(round(9 * em))
        self.setAccessibleName(tr("Your skill over time"))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, em, rtl = colours(), self._em, self.isRightToLeft()
        names = max(map(self.fontMetrics().horizontalAdvance, ("", *self._marks))) + 0.6 * em
        before, after = (names, 2.6 * em) if rtl else (2.6 * em, names)
        plot = QRectF(self.rect()).adjusted(before, 0.8 * em, -after, -0.8 * em)

        def point(place: int, figure: float) -> QPointF:
            along = place / (len(self._skills) - 1) if len(self._skills) > 1 else 1
            x = plot.left() + plot.width() * (1 - along if rtl else along)
            return QPointF(x, plot.bottom() - plot.height() * figure / 100)

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)

            def label(words: str, figure: float, left: bool) -> None:
                y = point(0, figure).y() - em
                box = (
                    QRectF(0, y, before, 2 * em) if left else QRectF(plot.right(), y, after, 2 * em)
                )
                painter.setPen(theme.soft)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, words)

            def line(figure: float, pen: QPen) -> None:
                y = round(point(0, figure).y()) + 0.5
                painter.setPen(pen)
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))

            line(0, QPen(theme.line))
            for figure in (0, 50, 100):
                label(digits(str(figure)), figure, not rtl)
            free = 100.0  # the highest figure at which a name would not touch the one above
            for name, mark in sorted(self._marks.items(), key=lambda each: -each[1]):
                line(mark, QPen(theme.edge, 1, Qt.PenStyle.DotLine))
                label(name, min(mark, free), rtl)
                free = min(mark, free) - 100 * 1.2 * em / plot.height()
            if not self._skills:
                painter.setPen(theme.text)
                words = tr("Your skill will be drawn here as you play.")
                box = painter.boundingRect(plot, Qt.AlignmentFlag.AlignCenter, words)
                painter.fillRect(box.adjusted(-em, -em / 2, em, em / 2), theme.base)
                painter.drawText(plot, Qt.AlignmentFlag.AlignCenter, words)
                return
            skills, band = list(enumerate(self._skills)), QColor(theme.accent)
            band.setAlpha(45)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(band)
            upper = [point(place, skill.high) for place, skill in skills]
            lower = [point(place, skill.low) for place, skill in reversed(skills)]
            painter.drawPolygon(QPolygonF(upper + lower))
            course = [point(place, skill.figure) for place, skill in skills]
            painter.setPen(QPen(theme.accent, 2.5, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(course)
            painter.setBrush(theme.accent)
            painter.drawEllipse(course[-1], 3.5, 3.5)
