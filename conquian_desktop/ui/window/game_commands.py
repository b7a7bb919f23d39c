"""Connects the window's commands to the operations that change what is on the table."""

from typing import Any

from PySide6.QtCore import QObject

from conquian_desktop.play.modes.mode import Replay
from conquian_desktop.presentation.games import Games
from conquian_desktop.presentation.home.activities import Activities
from conquian_desktop.presentation.table.snapshot import ReplayStatus
from conquian_desktop.ui.panels.notice_bar import Notice
from conquian_desktop.ui.window.home_controls import HomeControls
from conquian_desktop.ui.window.main_window import MainWindow
from conquian_desktop.ui.window.replay_controls import ReplayControls


class GameCommands(QObject):
    """The commands that enter and leave modes, and the guided modes' words above the table."""

    def __init__(
        self, window: MainWindow, games: Games, activities: Activities, home: HomeControls
    ) -> None:
        super().__init__(window)
        self._window, self._games = window, games
        self.activities, self.home_controls = activities, home
        self._serial = -1
        self.replay_controls: ReplayControls | None = None
        window.commands["review"].triggered.connect(games.review)
        window.commands["other_seat"].triggered.connect(games.from_next_seat)
        window.model.updated.connect(self._follow_mode)
        games.notice.connect(window.notices.say)
        games.warning.connect(window.notices.warn)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._games, name)

    def teach(self, game: str = "", lesson: int = 0) -> None:
        self._window.notices.clear()
        self.activities.teach(game or self._window.model.snapshot.game, lesson)

    def show_home(self, page: str = "") -> None:
        self.home_controls.open(page)

    def _guide_notice(self) -> Notice | None:
        guide = self._window.model.snapshot.guide
        if guide is None:
            return None
        return Notice(guide.words, guide.action, self._games.go_on, guide.leave, self._games.leave)

    def _follow_mode(self) -> None:
        window, snapshot = self._window, self._window.model.snapshot
        mode = window.session.mode
        window.notices.pin(self._guide_notice())
        if self.replay_controls and self.replay_controls.review.mode is not mode:
            self.replay_controls.close()
            self.replay_controls = None
        if isinstance(mode, Replay) and snapshot.replay:
            self.replay_controls = self.replay_controls or self._open_replay(mode, snapshot.replay)
            self.replay_controls.bar.show_status(snapshot.replay, snapshot.viewer)
        elif snapshot.serial != self._serial:
            window.view.setFocus()
        self._serial = snapshot.serial

    def _open_replay(self, mode: Replay, status: ReplayStatus) -> ReplayControls:
        controls = ReplayControls(self._window, mode, status)
        controls.bar.leave.clicked.connect(self._games.leave)
        controls.bar.play_on.clicked.connect(self._games.play_on)
        return controls
