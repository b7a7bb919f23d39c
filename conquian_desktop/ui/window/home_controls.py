"""Lays Home over the window, and takes it away when the table has something new."""

from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QDockWidget, QToolBar, QWidget

from conquian_desktop.presentation.home.home import HomePresenter
from conquian_desktop.ui.window.main_window import MainWindow

if TYPE_CHECKING:
    from conquian_desktop.ui.home.home import Home

# These commands leave Home open. Any other is about the table, which must then be seen.
_NOT_OF_THE_TABLE = (
    *("home", "new_game", "numbered", "open", "save", "history", "profiles"),
    *("settings", "full_screen", "muted", "guide", "rules", "principles", "keys", "about"),
)
_BEFORE_REVIEW = 5000  # milliseconds


class HomeControls(QObject):
    """Opens and closes Home, for its commands and as the table and the profiles change."""

    def __init__(self, window: MainWindow, presenter: HomePresenter) -> None:
        super().__init__(window)
        self._window, self.presenter = window, presenter
        self._serial, self._greets = -1, False
        self._covered: list[QWidget] = []
        self._people = presenter.people
        # Not at once: the end of the deal is still to be played back.
        self._review_timer = QTimer(self, singleShot=True, interval=_BEFORE_REVIEW)
        self._review_timer.timeout.connect(presenter.review_games)
        # Not at once either: the table has yet to follow the profiles, or has only just done so.
        self._profiles_timer = QTimer(self, singleShot=True, interval=0)
        self._profiles_timer.timeout.connect(self._follow_profiles)
        presenter.changed.connect(self._refresh_soon)
        presenter.filed.connect(self._follow_history)
        presenter.profiles_changed.connect(self._profiles_timer.start)
        window.commands["home"].triggered.connect(self._toggle)
        window.commands["history"].triggered.connect(partial(self._open_page, "progress"))
        window.preferences.changed.connect(self._refresh_soon)
        window.model.updated.connect(self._follow_table)
        window.menuBar().triggered.connect(self._on_command)
        window.closing.connect(self._review_timer.stop)
        window.installEventFilter(self)

    @cached_property
    def home(self) -> "Home":
        """Loaded when it is first wanted, which a launch at the table needn't wait for."""
        from conquian_desktop.ui.home.home import Home

        commands = self._window.commands
        home = Home(self.presenter, self._window.preferences, self._window)
        home.left.connect(self.close)
        home.built.connect(self._name_the_window)
        home.profiles_wanted.connect(commands["profiles"].trigger)
        home.new_game_wanted.connect(commands["new_game"].trigger)
        return home

    @property
    def is_open(self) -> bool:
        return "home" in vars(self) and not self.home.isHidden()

    def _refresh_soon(self) -> None:
        if self.is_open:
            self.home.refresh_soon()

    def greet(self) -> None:
        """From now on, a person who has never played is asked for their game."""
        self._greets = True
        if self.presenter.is_newcomer and not self.is_open:
            self.open("game")

    def open(self, page: str = "", day: date | None = None, part: str = "") -> None:
        window = self._window
        window.view.let_go()
        self.presenter.opened()
        self._serial = window.model.snapshot.serial
        self._place()
        self.home.open(page, day, part)
        # Disabled, so that neither Tab nor a screen reader wanders among what is hidden.
        bars = (*window.findChildren(QDockWidget), *window.findChildren(QToolBar))
        self._covered = [*filter(None, (window.centralWidget(), *bars))]
        for widget in self._covered:
            widget.setEnabled(False)

    def close(self) -> None:
        if not self.is_open:
            return
        for widget in self._covered:
            widget.setEnabled(True)
        self._window.view.setFocus()
        self.home.hide()
        self._name_the_window()
        self.presenter.closed()

    def _name_the_window(self) -> None:
        """Over Home it names the person's game, whatever lies on the table beneath."""
        name = self.presenter.title if self.is_open else self._window.model.snapshot.title
        self._window.setWindowTitle(f"{name} – Conquian Desktop" if name else "Conquian Desktop")

    def _open_page(self, page: str, checked: bool = False) -> None:
        self.open(page)

    def _toggle(self) -> None:
        if not self.is_open:
            self.open()
        else:
            self.close()

    def _on_command(self, action: QObject) -> None:
        if action.objectName() not in _NOT_OF_THE_TABLE:
            self.close()

    def _follow_table(self) -> None:
        """A change among the profiles lays the table afresh too, but nobody asked to see it."""
        before, self._serial = self._serial, self._window.model.snapshot.serial
        back_to = self.presenter.trip_ended()
        if self.is_open:
            self._name_the_window()
        if before == self._serial or self.presenter.stays or self._people != self.presenter.people:
            return
        if back_to and not self.is_open:
            self.open(*back_to)
        else:
            self.close()

    def _follow_history(self) -> None:
        self._review_timer.start()
        self._refresh_soon()

    def _follow_profiles(self) -> None:
        self._people = self.presenter.people
        if self.is_open:
            self.home.refresh()
        if self._greets:
            self.greet()

    def _place(self) -> None:
        menus = self._window.menuBar()
        top = 0 if menus.isNativeMenuBar() or menus.isHidden() else menus.sizeHint().height()
        self.home.setGeometry(self._window.rect().adjusted(0, top, 0, 0))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not self.is_open:
            return False
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._place()
        elif event.type() == QEvent.Type.Show:
            # The rest of the launch waits for the table's first frame, which Qt skips under Home.
            QTimer.singleShot(0, self, self._window.view.grab)
        return False
