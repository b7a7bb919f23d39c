"""Connects the window's commands to the operations that change what is on the table."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from conquian_desktop.presentation.games import Games
from conquian_desktop.ui.panels.notice_bar import Notice
from conquian_desktop.ui.window.main_window import MainWindow

if TYPE_CHECKING:
    from conquian_desktop.ui.window.replay_controls import ReplayControls


class GameCommands(QObject):
    """The commands that enter and leave modes, and the guided modes' words above the table."""

    def __init__(self, window: MainWindow, games: Games) -> None:
        super().__init__(window)
        self._window, self._games = window, games
        self._serial = -1
        self.replay_controls: ReplayControls | None = None
        window.commands["review"].triggered.connect(games.review)
        window.commands["other_seat"].triggered.connect(games.from_next_seat)
        window.model.updated.connect(self._follow_mode)
        games.notice.connect(window.notices.say)
        games.warning.connect(window.notices.warn)

    def _guide_notice(self) -> Notice | None:
        guide = self._window.model.snapshot.guide
        if guide is None or guide.words is None:
            return None
        return Notice(guide.words, guide.action, self._games.go_on, guide.leave, self._games.leave)

    def _follow_mode(self) -> None:
        window, snapshot = self._window, self._window.model.snapshot
        window.notices.pin(self._guide_notice())
        if self.replay_controls and not self.replay_controls.review.on_show:
            self.replay_controls.close()
            self.replay_controls = None
        if snapshot.replay:
            self.replay_controls = self.replay_controls or self._open_replay()
            self.replay_controls.bar.show_status(snapshot.replay, snapshot.viewer)
        elif snapshot.serial != self._serial:
            window.view.setFocus()
        self._serial = snapshot.serial

    def _open_replay(self) -> "ReplayControls":
        from conquian_desktop.ui.window.replay_controls import ReplayControls

        controls = ReplayControls(self._window)
        controls.bar.leave.clicked.connect(self._games.leave)
        controls.bar.play_on.clicked.connect(self._games.play_on)
        return controls
