"""The stored games, and the statistics that follow from them."""

import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QDateTime, QLocale, QSettings, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QTabWidget, QWidget

from conquian_desktop.desktop.threads import on_thread
from conquian_desktop.games.registry import GAMES, rules_of
from conquian_desktop.storage import history_words as words
from conquian_desktop.storage.files import cause_of, portable_name, write_whole
from conquian_desktop.storage.history import Entry, History, HistoryError
from conquian_desktop.storage.history_rows import RESULTS, Setup
from conquian_desktop.storage.profiles import Profile, Profiles
from conquian_desktop.storage.records import BadRecord
from conquian_desktop.storage.statistics import COUNTED, RECENT, share_won, statistics_of
from conquian_desktop.ui.dialogs.common import (
    Standard,
    button_box,
    file_dialog,
    fill_box,
    show_dialog,
    size_in_lines,
)
from conquian_desktop.ui.models.grid import GridModel
from conquian_desktop.ui.widgets.chart import Chart
from conquian_desktop.ui.widgets.layouts import Stretch, hbox, vbox
from conquian_desktop.ui.widgets.text import announce, plain_label
from conquian_desktop.ui.widgets.wide_table import WideTable
from conquian_desktop.words import Phrase, digits, tr, tr_n

_Role = QDialogButtonBox.ButtonRole


def _moment(time: float) -> QDateTime:
    return QDateTime.fromSecsSinceEpoch(int(min(max(time, 0), 2**36)))


def _day(time: float) -> str:
    return QLocale().toString(_moment(time).date(), QLocale.FormatType.ShortFormat)


def _game_cells(entry: Entry) -> tuple[object, ...]:
    when = QLocale().toString(_moment(entry.time), QLocale.FormatType.ShortFormat)
    return digits(when), *words.summary_cells(entry.summary), entry.number or ""


def _result_cells(setup: Setup, results: Counter[str]) -> tuple[object, ...]:
    counts = (results[name] for name in COUNTED)
    return *words.setup_cells(setup), *counts, f"{share_won(results):.0%}"


def list_separator() -> str:
    """What this computer's spreadsheet expects between cells, whatever language we speak."""
    if sys.platform == "win32":
        region = r"HKEY_CURRENT_USER\Control Panel\International"
        chosen = QSettings(region, QSettings.Format.NativeFormat).value("sList")
        if chosen in (",", ";"):
            return str(chosen)
    return ";" if QLocale.system().decimalPoint() == "," else ","


def _choice(name: str, items: dict[Any, Any], chosen: object) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(name)
    fill_box(box, items, chosen)
    return box


class HistoryDialog(QDialog):
    chosen = Signal(object, int)  # a record, and the seat of the person whose history it is

    def __init__(self, profiles: Profiles, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("History and statistics"))
        self._profiles = profiles
        self._entries: list[Entry] = []
        self.problem = plain_label()
        self.problem.hide()
        people = {each.id: each.title for each in profiles.all}
        self.person = _choice(tr("Profile"), people, profiles.current.id)
        self.person.setHidden(len(profiles.all) == 1)
        titles = {game: rules_of(game).title for game in GAMES}
        self.game = _choice(tr("Game"), {"": tr("All games"), **titles}, "")
        kinds = {None: tr("With or without help"), False: tr("Without help"), True: tr("With help")}
        self.helped = _choice(tr("Hint or undo"), kinds, None)
        self.results, self.games = GridModel(self), GridModel(self)
        self.grid = WideTable(self.results, tr("Results by rules and opponents"))
        self.list = WideTable(self.games, tr("Games"))
        self.list.doubleClicked.connect(self.accept)
        self.tabs = QTabWidget()
        for named in (self.tabs, self.tabs.tabBar()):
            named.setAccessibleName(self.windowTitle())
        self.tabs.addTab(self._statistics_page(), tr("Statistics"))
        self.tabs.addTab(self.list, tr("Games"))
        buttons = button_box(self, Standard.Close)
        self.export = buttons.addButton(tr("Export as CSV…"), _Role.ActionRole)
        self.export.setAutoDefault(False)
        self.open_game = buttons.addButton(tr("Open the game"), _Role.AcceptRole)
        filters = hbox(self.person, self.game, self.helped, Stretch())
        vbox(filters, (self.tabs, 1), self.problem, buttons, on=self)
        self.person.currentIndexChanged.connect(self._load)
        self.game.currentIndexChanged.connect(self._show)
        self.helped.currentIndexChanged.connect(self._show)
        self.tabs.currentChanged.connect(self._enable_buttons)
        self.export.clicked.connect(self._ask_for_file)
        self._load()
        self.tabs.setFocus()
        size_in_lines(self, 58, 36)

    def _statistics_page(self) -> QWidget:
        self.streaks, self.chart, page = plain_label(), Chart(), QWidget()
        title = tr_n("Share won of the last {n} game", "Share won of the last {n} games", RECENT)
        self.chart.setAccessibleName(title)
        vbox(self.streaks, (self.grid, 3), plain_label(title), (self.chart, 2), on=page)
        return page

    @property
    def _profile(self) -> Profile:
        return self._profiles.get(self.person.currentData()) or self._profiles.current

    @property
    def _history(self) -> History:
        return History(self._profiles.folder_of(self._profile.id), self._tell)

    def _load(self) -> None:
        history = self._profiles.history(self._profile.id)

        def summarise() -> None:
            with suppress(HistoryError):  # listing the games will say why
                history.summarise()

        with suppress(HistoryError):
            if not self._history.lists_quickly():
                self._entries = []
                self._show()
                self.streaks.setText(tr("Reading your earlier games. This happens only once…"))
                on_thread(self, summarise, self._list_games, daemon=True)
                return
        self._list_games()

    def _list_games(self) -> None:
        try:
            self._entries = self._history.entries()
        except HistoryError as error:
            self._entries = []
            self._tell(error.args[0])
        self._show()

    def _show(self) -> None:
        game, helped, entries = self.game.currentData(), self.helped.currentData(), self._entries
        if game:
            entries = [entry for entry in entries if entry.summary.setup.game == game]
        self._show_statistics(entries, helped)
        if helped is not None:
            entries = [entry for entry in entries if entry.summary.helped == helped]
        self.games.show(words.entry_headings(), entries[::-1], _game_cells)
        self.list.selectRow(0)
        self._enable_buttons()

    def _show_statistics(self, entries: list[Entry], helped: bool | None) -> None:
        figures = statistics_of(entries, helped)
        most_played = sorted(
            figures.results.items(), key=lambda row: (row[0].game, -row[1].total())
        )
        rows = [_result_cells(*row) for row in most_played]
        results = (*(RESULTS[name] for name in COUNTED[:-1]), words.ABANDONED)
        self.results.show((*words.setup_headings(), *results, tr("Share won")), rows)
        self.chart.plot(figures.win_rates, *map(_day, figures.period))
        streaks = tr(
            "Wins in a row without help: {now} now, {best} at best.",
            now=figures.streak,
            best=figures.best_streak,
        )
        none = (
            tr("No such games yet.")
            if self._entries
            else tr("No results yet. A match appears here when the whole match ends.")
        )
        self.streaks.setText(streaks if rows else none)

    def _enable_buttons(self) -> None:
        self.export.setEnabled(bool(self.games.rows))
        self.open_game.setEnabled(self.tabs.currentWidget() is self.list and bool(self.games.rows))
        self.open_game.setDefault(self.open_game.isEnabled())

    def _tell(self, problem: object) -> None:
        self.problem.setText(str(problem))
        self.problem.show()
        announce(self.problem, str(problem))

    def _ask_for_file(self) -> None:
        name = portable_name(f"conquian {self._profile.name}") + ".csv"
        kinds = tr("Spreadsheets (*.csv)")
        show_dialog(file_dialog(self, tr("Export the games"), kinds, self.export_to, save_as=name))

    def export_to(self, path: Path) -> None:
        """The games that the filters let through."""
        data = words.csv_bytes(list(self.games.rows), self._profile.title, list_separator())
        try:
            write_whole(path, data)
        except OSError as error:
            self._tell(tr("{file} can't be saved: {cause}", file=path.name, cause=cause_of(error)))
        else:
            self._tell(tr("Saved as {file}.", file=path.name))

    def accept(self) -> None:
        entry, notices = self.games.rows[self.list.currentIndex().row()], list[Phrase]()
        try:
            record = History(self._history.path.parent, notices.append).record(entry)
        except HistoryError as error:
            notices.append(error.args[0])
        except BadRecord as bad:
            notices.append(Phrase("This game can't be opened. {cause}", cause=bad.with_place))
        else:
            for notice in notices:  # the dialog won't be there to show them
                self._profiles.notify(notice)
            # An imported game names the profiles of another computer, and an old one none.
            record.notes.seat_profile(entry.seat, self._profile.id)
            super().accept()
            self.chosen.emit(record, entry.seat)
            return
        row = self.list.currentIndex().row()
        self._load()  # a repair may have changed the list
        self.list.selectRow(min(row, len(self.games.rows) - 1))
        self._tell(" ".join(map(str, notices)))
