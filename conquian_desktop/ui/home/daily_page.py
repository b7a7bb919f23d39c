"""A day's deals with their results, beside the calendar."""

from datetime import date
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.play import daily
from conquian_desktop.play.daily import DailyDeal, Result
from conquian_desktop.storage.history_rows import RESULTS
from conquian_desktop.ui.home.calendar import PlayedCalendar, as_date
from conquian_desktop.ui.home.page import HomePage, Visit
from conquian_desktop.ui.home.parts import Badge, Button, Panel, Picture, Tile, fill_row, text
from conquian_desktop.ui.widgets.layouts import FLUSH, hbox, vbox
from conquian_desktop.ui.widgets.picture_buttons import asset_icon
from conquian_desktop.ui.widgets.text import announce
from conquian_desktop.words import Phrase, tr

_SIGNS = {"won": "", "drawn": "=", "lost": "×"}


def _in_words(result: Result | None) -> str:
    if result is None:
        return "…"
    words = str(RESULTS[result.outcome])
    if result.points is not None:
        words = tr("{result} ({points})", result=words, points=result.points)
    return tr("{result}, with help", result=words) if result.helped else words


class DailyPage(HomePage):
    name, title, by_game = "daily", Phrase("Today's deals"), False

    @classmethod
    def note(cls, visit: Visit) -> str:
        today = date.today()
        played = daily.results(visit.activities.profiles.progress(), today)
        return tr(
            "Played: {done} of {count}",
            done=len(played),
            count=len(daily.deals_of(today)[0].series),
        )

    def fill(self) -> None:
        em, count = self.em, len(daily.deals_of(self.visit.day)[0].series)
        shares = {day: done / count for day, done in daily.days_played(self.progress).items()}
        self.calendar = PlayedCalendar(shares, self.visit.day, em)
        self.calendar.setObjectName("calendar")
        self.calendar.selectionChanged.connect(self._show_day)
        self.calendar.activated.connect(lambda: self.first and self.first.setFocus())
        self._copy = Button("copy", "", self._copy_result)
        panel = Panel(em, self.calendar)
        about = tr(
            "The deals are the same on every computer. Choose a day that you missed to play it."
        )
        note = text(about, 0.92 * em, soft=True)
        side = vbox((panel, 1), note, self._copy, spacing=round(0.6 * em))
        self._deals = QWidget()
        self._row = hbox((self._deals, 3), (side, 2), spacing=round(1.1 * em))
        self.column.addLayout(self._row, 1)
        self._show_day()

    def _show_day(self) -> None:
        em, chosen = self.em, self.calendar.selectedDate()
        day = self.visit.day = as_date(chosen)
        own, expert = (daily.results(self.progress, day, who) for who in (daily.OWN, daily.EXPERT))
        tiles = {
            deal: self._tile(deal, own.get(deal), expert.get(deal))
            for deal in daily.deals_of(day)[0].series
        }
        self.first = next((tile for deal, tile in tiles.items() if deal not in own), self._copy)
        before, self._deals = self._deals, QWidget()
        heading = text(QLocale().toString(chosen), 1.1 * em, bold=True)
        rows = ((tile, 1) for tile in tiles.values())
        vbox(heading, *rows, on=self._deals, margins=FLUSH, spacing=round(0.45 * em))
        self._row.replaceWidget(before, self._deals)
        before.hide()
        before.deleteLater()
        self._copy.setText(tr("Copy my result"))
        self._copy.setEnabled(bool(own))
        for deal in own.keys() - expert.keys():
            self.activities.ask_expert(deal)

    def _tile(self, deal: DailyDeal, own: Result | None, expert: Result | None) -> Tile:
        em, strongest = self.em, CHARACTERS[deal.opponents[-1]]
        names = QLocale().createSeparatedList(
            [str(CHARACTERS[each].name) for each in deal.opponents]
        )
        note, offer = tr("Against {names}", names=names), tr("Play", meaning="a daily deal")
        chosen = partial(self.activities.play_daily, deal)
        if own:
            note = tr("You: {own} · Expert: {expert}", own=_in_words(own), expert=_in_words(expert))
            offer, chosen = tr("Watch the expert"), partial(self._watch, deal)
        elif self.activities.is_under_way(deal):
            offer = tr("Go on", meaning="with a daily deal")
        if deal == self.activities.to_watch:
            note = tr("The expert is still playing your cards…")
        tile = Tile(deal.key, deal.title, note, chosen)
        label = text(offer, 0.92 * em if own else em, bold=not own, soft=bool(own), centred=True)
        label.setForegroundRole(label.palette().ColorRole.Link)
        portrait = Picture(asset_icon("portraits", strongest.id), 3 * em, 3 * em)
        badge = Badge(3 * em, _SIGNS[own.outcome], own.outcome == "won") if own else portrait
        fill_row(tile, em, badge, label)
        tile.setAccessibleDescription(f"{note}. {offer}")
        return tile

    def _watch(self, deal: DailyDeal) -> None:
        self.activities.watch_expert(deal)
        if self.activities.to_watch:
            self.visit.go_to(self.name)

    def _copy_result(self) -> None:
        QGuiApplication.clipboard().setText(
            daily.shared_text(self.progress, daily.deals_of(self.visit.day)[0].series)
        )
        self._copy.setText(tr("Copied"))
        announce(self, tr("Copied"))
