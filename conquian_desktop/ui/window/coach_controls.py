"""Shows what the coach has to say during play, and passes the answers on."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from conquian_desktop.presentation.table.coach_rows import CoachStatus
from conquian_desktop.presentation.table.replay import show_move
from conquian_desktop.ui.panels.coach_bar import CoachBar
from conquian_desktop.ui.widgets.card_index import Indexes
from conquian_desktop.ui.widgets.text import announce

if TYPE_CHECKING:
    from conquian_desktop.ui.window.main_window import MainWindow


class CoachControls(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._session = window, window.session
        self._shown: CoachStatus | None = None
        window.model.updated.connect(self._show)
        window.move_chosen.connect(self._show_move)

    @cached_property
    def bar(self) -> "CoachBar":
        window = self._window
        bar = CoachBar(lambda: Indexes.of(window.view.table_scene.images.art))
        window.column.insertWidget(window.column.indexOf(window.bar), bar)
        bar.pressed.connect(self._session.check.press)
        bar.previewed.connect(self._session.hints.preview)
        bar.chosen.connect(self._session.hints.choose)
        bar.taken.connect(window.view.setFocus)
        return bar

    def _show_move(self, position: int) -> None:
        self._window.view.let_go()
        show_move(self._session, position)

    def _show(self) -> None:
        window, status, before = self._window, self._window.model.snapshot.coach, self._shown
        self._shown = status
        if status is None and before is None:
            return
        # Or Qt would hand the keyboard to whatever comes after a button that goes.
        same_controls = status and before and status[:-1] == before[:-1]
        focused = QApplication.focusWidget()
        if not same_controls and focused and self.bar.isAncestorOf(focused):
            window.view.setFocus()
        if status:
            self.bar.show_status(status, window.bar.news.font())
        self.bar.setVisible(status is not None)
        if status and status.title and not same_controls:
            announce(self.bar, f"{status.title} {status.words}")
            for button in status.buttons:
                if button.main:
                    self.bar.buttons[button].setFocus()
