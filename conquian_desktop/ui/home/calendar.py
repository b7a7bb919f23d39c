"""A calendar of the days on which the daily deals were played."""

from collections.abc import Mapping
from datetime import date

from PySide6.QtCore import QDate, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QIcon, QPainter, QPalette, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QToolButton, QWidget

from conquian_desktop.ui.widgets.style import rounded
from conquian_desktop.ui.widgets.theme import colours
from conquian_desktop.words import digits, tr

_FIRST_DAY = date(2020, 1, 1)
_FULL_CIRCLE, _TOP = 360 * 16, 90 * 16  # as Qt measures arcs


def as_date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


def _as_qt(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


class PlayedCalendar(QCalendarWidget):
    """A calendar in which a ring round a day fills as its deals are played."""

    def __init__(self, played: Mapping[date, float], chosen: date, today: date, em: float) -> None:
        super().__init__()
        self._played, self._today = played, today
        self.setAccessibleName(tr("Days played"))
        # A day that was played stays within reach when the clock is set back.
        days = (today, chosen, *played)
        self.setDateRange(_as_qt(min(_FIRST_DAY, *days)), _as_qt(max(days)))
        self.setSelectedDate(_as_qt(chosen))
        self.setDateEditEnabled(False)
        self.setVerticalHeaderFormat(self.VerticalHeaderFormat.NoVerticalHeader)
        self.setHorizontalHeaderFormat(self.HorizontalHeaderFormat.SingleLetterDayNames)
        self._dress(em)

    def _dress(self, em: float) -> None:
        theme, heading, palette = colours(), QTextCharFormat(), QPalette(self.palette())
        heading.setForeground(theme.soft)
        heading.setBackground(theme.base)
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, heading)
        palette.setColor(QPalette.ColorRole.Highlight, theme.base)
        palette.setColor(QPalette.ColorRole.HighlightedText, theme.text)
        if bar := self.findChild(QWidget, "qt_calendar_navigationbar"):
            bar.setPalette(palette)
        if month := self.findChild(QToolButton, "qt_calendar_monthbutton"):
            month.setMenu(None)  # type: ignore[arg-type]  # its arrow is drawn over the name
        steps = {"prevmonth": ("‹", tr("Previous month")), "nextmonth": ("›", tr("Next month"))}
        for name, (sign, title) in steps.items():
            if button := self.findChild(QToolButton, f"qt_calendar_{name}"):
                font = QFont(button.font())
                font.setPixelSize(round(1.5 * em))
                button.setFont(font)
                button.setIcon(QIcon())
                button.setText(sign)
                button.setAccessibleName(title)

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate | date) -> None:
        assert isinstance(day, QDate)
        theme, share = colours(), self._played.get(as_date(day), 0)
        painter.save()
        painter.fillRect(rect, theme.base)
        if day == self.selectedDate():
            typing = self.isAncestorOf(self.window().focusWidget())
            rounded(painter, rect, theme.hover, theme.accent if typing else None, 2, 8)
        if day.month() == self.monthShown():
            size = 0.76 * min(rect.width(), rect.height())
            ring = QRectF(0, 0, size, size)
            ring.moveCenter(QRectF(rect).center())
            if share >= 1:
                rounded(painter, ring, theme.good, radius=size / 2)
            elif share:
                rounded(painter, ring, None, theme.line, 3, size / 2)
                painter.setPen(QPen(theme.good, 3, c=Qt.PenCapStyle.RoundCap))
                painter.drawArc(
                    ring.adjusted(1.5, 1.5, -1.5, -1.5), _TOP, -round(share * _FULL_CIRCLE)
                )
            font = QFont(self.font())
            font.setBold(as_date(day) == self._today or share >= 1)
            painter.setFont(font)
            ink = theme.text if day <= self.maximumDate() else theme.disabled
            painter.setPen(theme.base if share >= 1 else ink)
            painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, digits(str(day.day())))
        painter.restore()
