"""The screen reader's lists, beside the table. They are built when first wanted."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

from conquian_desktop.desktop.preferences import Preferences
from conquian_desktop.ui.panels.table_lists import TableLists
from conquian_desktop.ui.table.view import TableView
from conquian_desktop.ui.widgets.text import Retranslator

_NARROWEST, _USUAL = 150, 230  # pixels


class ListsDock(QDockWidget):
    """It shows while the setting is on, and takes the keyboard when that is switched on."""

    def __init__(self, window: QMainWindow, view: TableView, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._view, self._preferences = window, view, preferences
        self._wording = Retranslator()
        self.lists: TableLists | None = None
        self.setTitleBarWidget(QWidget())
        self.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self.setMinimumWidth(_NARROWEST)
        self.hide()
        preferences.changed.connect(self._follow)
        self._follow()

    def focused_card(self) -> int | None:
        """In the lists, or else on the table."""
        in_lists = self.lists.focused_card() if self.lists else None
        return self._view.focused_card() if in_lists is None else in_lists

    def reword(self) -> None:
        self._wording.reword()
        if self.lists:
            self._dock()

    def _dock(self) -> None:
        """Qt doesn't mirror docks for a language that reads from the right."""
        areas, from_left = Qt.DockWidgetArea, QGuiApplication.isLeftToRight()
        area = areas.LeftDockWidgetArea if from_left else areas.RightDockWidgetArea
        if self._window.dockWidgetArea(self) != area:
            self._window.addDockWidget(area, self)
            self._window.resizeDocks([self], [_USUAL], Qt.Orientation.Horizontal)

    def _follow(self) -> None:
        wanted = self._preferences.now.show_lists
        if wanted != self.isHidden():
            return
        if self.lists is None:
            view = self._view
            self.lists = TableLists(view.table_scene.model, view.selection, self._wording)
            self.setWidget(self.lists)
            self._dock()
        self.setVisible(wanted)
        (self.lists.zones if wanted else self._view).setFocus()
