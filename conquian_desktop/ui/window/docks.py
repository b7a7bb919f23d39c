"""The panels beside the table, and the switches that show them. Each is built when first seen."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDockWidget, QWidget

from conquian_desktop.ui.window.actions import SWITCHES
from conquian_desktop.words import tr

if TYPE_CHECKING:
    from conquian_desktop.ui.panels.side_panel import SidePanel
    from conquian_desktop.ui.panels.table_lists import TableLists
    from conquian_desktop.ui.window.main_window import MainWindow


class _Dock(QDockWidget):
    def __init__(self, window: "MainWindow", after_table: bool) -> None:
        super().__init__(window)
        self._window = window
        self._after_table = after_table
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
            width = 16 * window.fontMetrics().height()
            window.resizeDocks([self], [width], Qt.Orientation.Horizontal)


class Docks(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self.side_dock = _Dock(window, after_table=True)
        self.lists: TableLists | None = None
        self._lists_dock: _Dock | None = None
        self._narrow = self._reviewing = self._table_is_up = False
        for name in SWITCHES:
            window.commands[name].triggered.connect(partial(self._switch, name))
        window.preferences.changed.connect(self._follow_switches)
        window.session.changed.connect(self._follow_game)
        window.view.painted.connect(self._after_table, Qt.ConnectionType.QueuedConnection)
        self._follow_switches()

    @cached_property
    def side(self) -> "SidePanel":
        from conquian_desktop.ui.panels.side_panel import SidePanel

        panel = SidePanel(self._window.view.table.images, self._window.wording)
        self.side_dock.setWidget(panel)
        panel.show()
        return panel

    def give_way(self, narrow: bool) -> None:
        """In a narrow window the side panel closes, until the player asks for it."""
        self._narrow = narrow
        self._follow_switches()

    def show_review(self, panel: QWidget | None) -> None:
        tabs, self._reviewing = self.side.tabs, panel is not None
        tabs.removeTab(2)
        tabs.setCurrentIndex(tabs.addTab(panel, tr("Review")) if panel else 0)
        self._follow_switches()

    def reword(self) -> None:
        for dock in filter(None, (self.side_dock, self._lists_dock)):
            dock.place()
        self.side.moves.reword()
        self.side.tabs.setTabText(2, tr("Review"))
        self._follow_game()

    def _after_table(self) -> None:
        self._table_is_up = True
        self._follow_game()

    def _switch(self, name: str, checked: bool = False) -> None:
        window = self._window
        on = window.commands[name].isChecked()
        opens_panel = {"side_panel": True} if on and name in ("show_seen", "show_wanted") else {}
        if name == "side_panel" or opens_panel:
            self._narrow = False
        window.preferences.change(**{name: on}, **opens_panel)
        self._follow_switches()
        if name == "show_lists":
            (self.lists.zones if on and self.lists else window.view).setFocus()

    def _follow_switches(self) -> None:
        window = self._window
        settings = window.preferences.now
        for name in SWITCHES:
            window.commands[name].setChecked(getattr(settings, name))
        self.side_dock.setVisible(self._reviewing or (settings.side_panel and not self._narrow))
        window.commands["side_panel"].setChecked(not self.side_dock.isHidden())
        if settings.show_lists and self._lists_dock is None:
            from conquian_desktop.ui.panels.table_lists import TableLists

            self.lists = TableLists(window.model, window.picker, window.wording)
            self._lists_dock = _Dock(window, after_table=False)
            self._lists_dock.setWidget(self.lists)
        if self._lists_dock:
            self._lists_dock.setVisible(settings.show_lists)
        self._follow_game()

    def _follow_game(self) -> None:
        if self.side_dock.isHidden() or not self._table_is_up:
            return
        session, settings = self._window.session, self._window.preferences.now
        counting = not session.paused and not session.teller.telling
        if not session.paused:
            self.side.tell(session.record, session.teller.told, scored=counting)
        if counting or session.paused:
            seen, wanted = settings.show_seen and counting, settings.show_wanted and counting
            self.side.count_cards(session.draft, session.sitting.game.pack, seen, wanted)
