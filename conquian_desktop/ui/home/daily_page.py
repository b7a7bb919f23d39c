"""A day's deals with their results, beside the calendar."""

from PySide6.QtCore import QLocale
from PySide6.QtGui import QGuiApplication, QPalette
from PySide6.QtWidgets import QWidget

from conquian_desktop.presentation.home.values import Day, Item
from conquian_desktop.ui.home import pictures
from conquian_desktop.ui.home.calendar import PlayedCalendar, as_date
from conquian_desktop.ui.home.page import HomePage
from conquian_desktop.ui.home.parts import Badge, Button, Panel, Tile, fill_row, text
from conquian_desktop.ui.widgets.layouts import FLUSH, Stretch, hbox, vbox
from conquian_desktop.ui.widgets.speech import announce
from conquian_desktop.words import Phrase, digits, tr


class DailyPage(HomePage):
    """Choosing a day changes only the deals, so that the calendar keeps its month."""

    name, title = "daily", Phrase("Today's deals")

    def fill(self) -> None:
        em, day = self.em, self.home.day(self.visit.day)
        self.calendar = PlayedCalendar(day.played, self.visit.day, self.home.today(), em)
        self.calendar.setObjectName("calendar")
        self.calendar.selectionChanged.connect(self._choose_day)
        self.calendar.activated.connect(lambda: self.first and self.first.setFocus())
        self._copy = Button("copy", "", self._copy_result)
        about = tr(
            "The deals are the same on every computer. Choose a day that you missed to play it."
        )
        streak = text(day.streak, 1.05 * em, bold=True, centred=True)
        streak.setObjectName("streak")
        panel = Panel(em, *[streak] * bool(day.streak), (self.calendar, 1))
        side = vbox(
            (panel, 1), text(about, 0.9 * em, soft=True), self._copy, spacing=round(0.6 * em)
        )
        self._deals = QWidget()
        self._row = hbox((self._deals, 3), (side, 2), spacing=round(1.1 * em))
        self.column.addLayout(self._row, 1)
        self._show(day)

    def _choose_day(self) -> None:
        self.visit.day = as_date(self.calendar.selectedDate())
        self._show(self.home.day(self.visit.day))

    def _show(self, day: Day) -> None:
        em, self._shared, self.first = self.em, day.shared, self._copy
        left = next((item.key for item in day.deals if not item.done), "")
        before, self._deals = self._deals, QWidget()
        date = text(digits(QLocale().toString(self.calendar.selectedDate())), 1.1 * em, bold=True)
        summary = text(day.summary, 0.95 * em, soft=bool(left))
        summary.setObjectName("summary")
        rows = ((self._deal(item, left), 9) for item in day.deals)
        heading = vbox(date, summary, spacing=0)
        vbox(heading, *rows, Stretch(1), on=self._deals, margins=FLUSH, spacing=round(0.5 * em))
        self._row.replaceWidget(before, self._deals)
        before.hide()
        before.deleteLater()
        self._copy.setText(tr("Copy my result"))
        self._copy.setEnabled(bool(day.shared))

    def _deal(self, item: Item, next_key: str) -> Tile:
        em, tile = self.em, self.tile(item, self._open, next_key)
        offer = text(item.offer, (0.9 if item.done else 1) * em, bold=not item.done, centred=True)
        offer.setForegroundRole(QPalette.ColorRole.Link)
        faces = self.picture(pictures.portraits, item.art, 3.2, 1 + 2.2 * len(item.art.faces))
        badge = Badge(3.2 * em, item.art.sign, not item.art.sign)
        fill_row(tile, em, badge if item.done else faces, offer)
        tile.setAccessibleDescription(f"{item.note}. {item.offer}")
        tile.setMaximumHeight(round(7.5 * em))
        return tile

    def _open(self, key: str) -> None:
        self.home.open_daily(self.visit.day, key)
        self.change()  # it may have to say that the expert is still playing

    def _copy_result(self) -> None:
        QGuiApplication.clipboard().setText(self._shared)
        self._copy.setText(tr("Copied"))
        announce(self, tr("Copied"))
