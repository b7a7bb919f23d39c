"""The stored games on the page of Progress, to look through, open or export."""

import sys
from pathlib import Path
from typing import Any

from PySide6.QtCore import QDateTime, QLocale, QSettings
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QComboBox, QLayout, QWidget

from conquian_desktop.presentation.home.progress import ProgressOf
from conquian_desktop.ui.dialogs.common import file_dialog, fill_box, show_dialog
from conquian_desktop.ui.home.page import HomePage
from conquian_desktop.ui.home.parts import Button, choice
from conquian_desktop.ui.models.grid import GridModel
from conquian_desktop.ui.widgets.layouts import FLUSH, Stretch, hbox, vbox
from conquian_desktop.ui.widgets.wide_table import WideTable
from conquian_desktop.words import digits, tr


def _worded_time(time: float) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(min(max(time, 0), 2**36)))
    return digits(QLocale().toString(moment, QLocale.FormatType.ShortFormat))


def list_separator() -> str:
    """What this computer's spreadsheet expects between cells, whatever language we speak."""
    if sys.platform == "win32":
        region = r"HKEY_CURRENT_USER\Control Panel\International"
        chosen = QSettings(region, QSettings.Format.NativeFormat).value("sList")
        if chosen in (",", ";"):
            return str(chosen)
    return ";" if QLocale.system().decimalPoint() == "," else ","


class HistoryPart(QWidget):
    """The games one by one, or their results at each table."""

    def __init__(self, page: HomePage, progress: ProgressOf) -> None:
        super().__init__()
        self._page, self._progress, visit = page, progress, page.visit
        self.model, font = GridModel(self), QFont()
        self.list = WideTable(self.model, tr("Games"))
        self.list.setObjectName("games")
        font.setPixelSize(round(0.85 * page.em))
        self.list.setFont(font)
        self.list.verticalHeader().setDefaultSectionSize(round(2.6 * page.em))
        self.list.setShowGrid(False)
        self._games = progress.games(visit.helped)
        if visit.by_table:
            self.model.show(*progress.tables(visit.helped))
        else:
            self.model.show(self._games.headings, self._games.rows, self._cells)
            self.list.activated.connect(self._open)
        self.list.selectRow(0)
        vbox((self.list, 1), self._controls(), on=self, margins=FLUSH, spacing=round(0.6 * page.em))

    def _cells(self, game: Any) -> tuple[object, ...]:
        time, *cells = self._games.cells(game)
        return _worded_time(float(str(time))), *cells

    def _controls(self) -> QLayout:
        page, visit, any_games = self._page, self._page.visit, bool(self._games.rows)
        views = {"games": tr("Games"), "tables": tr("By table")}
        now = "tables" if visit.by_table else "games"
        view = choice("view", views, now, lambda key: page.change(by_table=key == "tables"))
        helped = QComboBox()
        helped.setObjectName("helped")
        helped.setAccessibleName(tr("Hint or undo"))
        kinds = {None: tr("With or without help"), False: tr("Without help"), True: tr("With help")}
        fill_box(helped, kinds, visit.helped)
        helped.activated.connect(lambda: page.change(helped=helped.currentData()))
        export = Button("export", tr("Export as CSV…"), self._ask_for_file)
        export.setEnabled(any_games)
        opening = Button("open", tr("Open the game"), self._open)
        opening.setEnabled(any_games and not visit.by_table)
        return hbox(view, helped, Stretch(1), export, opening, spacing=round(0.5 * page.em))

    def _open(self) -> None:
        game = self._games.rows[max(self.list.currentIndex().row(), 0)]
        if problem := self._page.home.open_game(game):
            self._page.change(remark=str(problem))

    def _ask_for_file(self) -> None:
        """The page may be made afresh while the dialog is open, so the answer holds no widget."""
        home, visit = self._page.home, self._page.visit
        data = self._progress.csv(visit.helped, list_separator())

        def export_to(path: Path) -> None:
            visit.remark = str(home.export(path, data))
            visit.go_to("progress")

        words = tr("Export the games"), tr("Spreadsheets (*.csv)")
        show_dialog(file_dialog(self.window(), *words, export_to, save_as=home.export_name))
