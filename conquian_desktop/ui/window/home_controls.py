"""Lays the home page over the window, and takes it away when the table has something new."""

from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QDockWidget, QToolBar, QWidget

from conquian_desktop.desktop.saver import GameSaver
from conquian_desktop.play.modes.daily import DailyMode
from conquian_desktop.presentation.home.activities import Activities
from conquian_desktop.ui.home.home import Home

if TYPE_CHECKING:
    from conquian_desktop.ui.window.main_window import MainWindow

# These commands leave the home page open. Any other is about the table, which must then be seen.
_NOT_OF_THE_TABLE = (
    *("home", "tutorial", "new_game", "numbered", "open", "save", "history", "profiles"),
    *("settings", "full_screen", "muted", "rules", "keys", "about"),
)


class HomeControls(QObject):
    def __init__(self, window: "MainWindow", saver: GameSaver, activities: Activities) -> None:
        super().__init__(window)
        self._window, self._activities = window, activities
        self.home = Home(activities, window.preferences, window)
        self._serial = -1
        self._covered: list[QWidget] = []
        self._people = self._people_now()
        self.home.left.connect(self.close)
        self.home.profiles_wanted.connect(window.commands["profiles"].trigger)
        self.home.statistics_wanted.connect(window.commands["history"].trigger)
        saver.profiles_changed.connect(self._follow_profiles)
        window.model.updated.connect(self._follow_table)
        window.menuBar().triggered.connect(self._on_command)
        window.installEventFilter(self)

    def open(self, page: str) -> None:
        window, mode = self._window, self._window.session.mode
        window.view.let_go()
        window.session.cover()
        self._serial = window.model.snapshot.serial
        self._activities.review_games()
        self._place()
        day = mode.daily_deal.day if page and isinstance(mode, DailyMode) else date.today()
        self.home.open(page, window.model.snapshot.game, day)
        # Disabled, so that neither Tab nor a screen reader wanders among what is hidden.
        bars = (*window.findChildren(QDockWidget), *window.findChildren(QToolBar))
        self._covered = [*filter(None, (window.centralWidget(), *bars))]
        for widget in self._covered:
            widget.setEnabled(False)

    def close(self) -> None:
        if self.home.isHidden():
            return
        window, self._activities.to_watch = self._window, None
        for widget in self._covered:
            widget.setEnabled(True)
        window.view.setFocus()
        self.home.hide()

    def _on_command(self, action: QObject) -> None:
        if action.objectName() not in _NOT_OF_THE_TABLE:
            self.close()

    def _follow_table(self) -> None:
        """A change among the profiles lays the table afresh too, but nobody asked to see it."""
        before, self._serial = self._serial, self._window.model.snapshot.serial
        if before != self._serial and self._people == self._people_now():
            self.close()

    def _people_now(self) -> object:
        return self._activities.profiles.current, self._activities.profiles.all

    def _follow_profiles(self) -> None:
        self._people = self._people_now()
        self.home.refresh()

    def _place(self) -> None:
        menus = self._window.menuBar()
        top = 0 if menus.isNativeMenuBar() or menus.isHidden() else menus.height()
        self.home.setGeometry(self._window.rect().adjusted(0, top, 0, 0))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False
