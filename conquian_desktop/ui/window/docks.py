"""The panels beside the table, and the switches that show them. Each is built when first seen."""

from functools import cached_property, partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QFont, QFontMetrics, QGuiApplication
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

from conquian_desktop.desktop.preferences import Preferences
from conquian_desktop.ui.panels.side_panel import SidePanel
from conquian_desktop.ui.panels.table_lists import TableLists
from conquian_desktop.ui.table.view import TableView
from conquian_desktop.ui.widgets.text import Retranslator
from conquian_desktop.ui.window.actions import SWITCHES
from conquian_desktop.words import tr

_NARROWEST = 150
_USUAL_SHARE, _LARGEST_SHARE = 0.23, 0.4  # of the window's width


class _Dock(QDockWidget):
    def __init__(self, window: QMainWindow, after_table: bool) -> None:
        super().__init__(window)
        self._window = window
        self._after_table = after_table
        self._usual_width = 0
        self.setWidget(QWidget())
        self.setTitleBarWidget(QWidget())
        self.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self.place()

    def place(self) -> None:
        """Qt doesn't mirror docks for a language that reads from the right."""
        window, areas = self._window, Qt.DockWidgetArea
        right = self._after_table == QGuiApplication.isLeftToRight()
        area = areas.RightDockWidgetArea if right else areas.LeftDockWidgetArea
        if window.dockWidgetArea(self) != area:
            window.addDockWidget(area, self)
            self._usual_width = 0
        self.fit(self.font())

    def fit(self, font: QFont) -> None:
        """Wide enough for its text, but never at the table's cost."""
        room = self._window.width()
        width = max(
            min(16 * QFontMetrics(font).height(), round(room * _USUAL_SHARE)), _NARROWEST + 70
        )
        self.setFont(font)
        self.setMinimumWidth(_NARROWEST)
        self.setMaximumWidth(max(round(room * _LARGEST_SHARE), _NARROWEST))
        if width != self._usual_width:  # otherwise it stays as the player has dragged it
            self._usual_width = width
            self._window.resizeDocks([self], [width], Qt.Orientation.Horizontal)


class Docks(QObject):
    move_chosen = Signal(int)

    def __init__(
        self,
        window: QMainWindow,
        view: TableView,
        commands: dict[str, QAction],
        preferences: Preferences,
    ) -> None:
        super().__init__(window)
        self._window, self._view, self._model = window, view, view.table_scene.model
        self._commands = commands
        self._preferences = preferences
        self._wording = Retranslator()
        self.side_dock = _Dock(window, after_table=True)
        self.lists: TableLists | None = None
        self._lists_dock: _Dock | None = None
        self._narrow = self._reviewing = self._table_is_up = False
        for name in SWITCHES:
            commands[name].triggered.connect(partial(self._switch, name))
        preferences.changed.connect(self._follow_switches)
        self._model.updated.connect(self._follow_game)
        view.painted.connect(self._after_table, Qt.ConnectionType.QueuedConnection)
        self._follow_switches()

    @cached_property
    def side(self) -> "SidePanel":
        panel = SidePanel(self._model, self._view.table_scene.images, self._wording)
        panel.log.chosen.connect(self.move_chosen)
        self.side_dock.setWidget(panel)
        panel.follow()
        panel.show()
        return panel

    def focused_card(self) -> int | None:
        in_lists = self.lists.focused_card() if self.lists else None
        return self._view.focused_card() if in_lists is None else in_lists

    def give_way(self, narrow: bool) -> None:
        """In a narrow window the side panel closes, until the player asks for it."""
        self._narrow = narrow
        self._follow_switches()

    def fit(self, font: QFont) -> None:
        for dock in filter(None, (self.side_dock, self._lists_dock)):
            dock.fit(font)

    def show_review(self, panel: QWidget | None) -> None:
        tabs, self._reviewing = self.side.tabs, panel is not None
        tabs.removeTab(2)
        tab = tabs.addTab(panel, tr("Review")) if panel else 0
        if not self.side.log.hasFocus():
            tabs.setCurrentIndex(tab)
        self._follow_switches()

    def reword(self) -> None:
        for dock in filter(None, (self.side_dock, self._lists_dock)):
            dock.place()
        self._wording.reword()
        self.side.reword()
        self.side.tabs.setTabText(2, tr("Review"))

    def _after_table(self) -> None:
        self._table_is_up = True
        self._follow_game()

    def _switch(self, name: str) -> None:
        on = self._commands[name].isChecked()
        opens_panel = {"side_panel": True} if on and name in ("show_seen", "show_wanted") else {}
        if name == "side_panel" or opens_panel:
            self._narrow = False
        self._preferences.change(**{name: on}, **opens_panel)
        self._follow_switches()
        if name == "show_lists":
            (self.lists.zones if on and self.lists else self._view).setFocus()

    def _follow_switches(self) -> None:
        settings = self._preferences.now
        for name in SWITCHES:
            self._commands[name].setChecked(getattr(settings, name))
        self.side_dock.setVisible(self._reviewing or (settings.side_panel and not self._narrow))
        self._commands["side_panel"].setChecked(not self.side_dock.isHidden())
        if settings.show_lists and self._lists_dock is None:
            self.lists = TableLists(self._model, self._view.selection, self._wording)
            self._lists_dock = _Dock(self._window, after_table=False)
            self._lists_dock.setWidget(self.lists)
        if self._lists_dock:
            self._lists_dock.setVisible(settings.show_lists)
        self._follow_game()

    def _follow_game(self) -> None:
        if self._table_is_up and not self.side_dock.isHidden():
            self.side.follow()
