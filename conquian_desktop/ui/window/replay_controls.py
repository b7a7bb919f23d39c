"""A replay's bar and its review, for as long as it is on the table."""

from PySide6.QtCore import QObject

from conquian_desktop.play.modes import Replay
from conquian_desktop.presentation.review import Review
from conquian_desktop.presentation.snapshot import ReplayStatus
from conquian_desktop.ui.panels.replay_bar import ReplayBar
from conquian_desktop.ui.panels.review_panel import ReviewPanel
from conquian_desktop.ui.window.main_window import MainWindow


class ReplayControls(QObject):
    def __init__(self, window: MainWindow, mode: Replay, status: ReplayStatus) -> None:
        super().__init__(window)
        self._window = window
        self.review = Review(window.session, mode, self._show_grades)
        self.bar, self.panel = ReplayBar(self.review, status), ReviewPanel(self.review)
        window.appearance.reworded.connect(self._show_grades)
        window.bar.hide()
        window.column.addWidget(self.bar)
        window.docks.show_review(self.panel)
        self.review.start()
        self.bar.slider.setFocus()

    def close(self) -> None:
        window = self._window
        self.review.stop()
        window.appearance.reworded.disconnect(self._show_grades)
        window.column.removeWidget(self.bar)
        window.docks.show_review(None)
        window.bar.show()
        self.bar.hide()
        for part in (self.bar, self.panel, self):
            part.deleteLater()

    def _show_grades(self) -> None:
        self.panel.reword()
