"""The stored games, and the statistics that follow from them."""

from collections import Counter

from PySide6.QtCore import QDateTime, QLocale, Signal
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from conquian_desktop.bots.levels import LEVELS
from conquian_desktop.games.registry import GAMES, rules_of
from conquian_desktop.models.grid import GridModel
from conquian_desktop.storage.history import COUNTED, RESULTS, Entry, History, HistoryError
from conquian_desktop.storage.records import BadRecord
from conquian_desktop.storage.statistics import RECENT, statistics_of
from conquian_desktop.ui.dialogs.common import Standard, button_box, size_in_lines
from conquian_desktop.ui.panels.side_panel import grid_view
from conquian_desktop.ui.widgets.chart import Chart
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import tr, tr_n


def _moment(time: float) -> QDateTime:
    return QDateTime.fromSecsSinceEpoch(int(time))


def _day(time: float) -> str:
    return QLocale().toString(_moment(time).date(), QLocale.FormatType.ShortFormat)


def _game_cells(entry: Entry) -> tuple[object, ...]:
    return (
        QLocale().toString(_moment(entry.time), QLocale.FormatType.ShortFormat),
        rules_of(entry.game).title,
        entry.players,
        LEVELS[entry.level],
        RESULTS[entry.result],
        tr("Yes") if entry.helped else "",
    )


def _result_cells(game: str, level: str, results: Counter[str]) -> tuple[object, ...]:
    share = f"{results['won'] / results.total():.0%}"
    return rules_of(game).title, LEVELS[level], *(results[name] for name in COUNTED), share


class HistoryDialog(QDialog):
    chosen = Signal(object)  # a record

    def __init__(self, history: History, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("History and statistics"))
        self._history = history
        self.problem = plain_label()
        self.problem.hide()
        entries = self._entries()
        self.results, self.games = GridModel(self), GridModel(self)
        headings = tr("When"), tr("Game"), tr("Players"), tr("Level"), tr("Result")
        self.games.show((*headings, tr("Hint or undo")), entries[::-1], _game_cells)
        self.list = grid_view(self.games)
        self.list.setAccessibleName(tr("Games"))
        self.list.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        self.list.setColumnWidth(0, 11 * self.fontMetrics().height())
        self.list.selectRow(0)
        self.list.doubleClicked.connect(self.accept)
        self.tabs = QTabWidget()
        for named in (self.tabs, self.tabs.tabBar()):
            named.setAccessibleName(self.windowTitle())
        self.tabs.addTab(self._statistics(entries), tr("Statistics"))
        self.tabs.addTab(self.list, tr("Games"))
        buttons = button_box(self, Standard.Close)
        self.open_game = buttons.addButton(
            tr("Open the game"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        self.tabs.currentChanged.connect(self._follow_tab)
        column = QVBoxLayout(self)
        for widget in (self.tabs, self.problem, buttons):
            column.addWidget(widget)
        self._follow_tab()
        size_in_lines(self, 48, 34)

    def _entries(self) -> list[Entry]:
        for _attempt in range(2):  # a damaged file is replaced by the first
            try:
                return self._history.entries()
            except HistoryError as error:
                self._tell(error.args[0])
        return []

    def _statistics(self, entries: list[Entry]) -> QWidget:
        figures = statistics_of(entries)
        rows = [
            _result_cells(game, level, figures.results[game, level])
            for game in GAMES
            for level in LEVELS
            if (game, level) in figures.results
        ]
        results = (RESULTS[name] for name in COUNTED)
        self.results.show((tr("Game"), tr("Level"), *results, tr("Share won")), rows)
        grid, self.chart = grid_view(self.results), Chart()
        grid.setAccessibleName(tr("Results by game and level"))
        rates = figures.win_rates
        ends = (_day(rates[0][0]), _day(rates[-1][0])) if rates else ()
        self.chart.plot([rate for _, rate in rates], *ends)
        title = tr_n("Share won of the last {n} game", "Share won of the last {n} games", RECENT)
        self.chart.setAccessibleName(title)
        streaks = tr(
            "Wins in a row: {now} now, {best} at best.",
            now=figures.streak,
            best=figures.best_streak,
        )
        self.streaks = plain_label(streaks if rows else tr("You haven't finished a game yet."))
        page = QWidget()
        column = QVBoxLayout(page)
        for widget in (self.streaks, grid, plain_label(title), self.chart):
            column.addWidget(widget, widget in (grid, self.chart))
        return page

    def _follow_tab(self) -> None:
        self.open_game.setEnabled(self.tabs.currentWidget() is self.list and bool(self.games.rows))
        self.open_game.setDefault(self.open_game.isEnabled())

    def _tell(self, problem: object) -> None:
        self.problem.setText(str(problem))
        self.problem.show()

    def accept(self) -> None:
        try:
            record = self._history.record(self.games.rows[self.list.currentIndex().row()])
        except HistoryError as error:
            self._tell(error.args[0])
        except BadRecord as bad:
            self._tell(tr("This game can't be opened. {cause}", cause=bad.with_place))
        else:
            super().accept()
            self.chosen.emit(record)
