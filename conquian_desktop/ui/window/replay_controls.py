"""A replay's bar and its review, for as long as it is on the table."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication

from conquian_desktop.play.modes.mode import Replay
from conquian_desktop.presentation.coaching.review import Review
from conquian_desktop.presentation.table.snapshot import ReplayStatus
from conquian_desktop.ui.panels.replay_bar import ReplayBar
from conquian_desktop.ui.panels.review_panel import ReviewPanel
from conquian_desktop.ui.widgets.card_index import Indexes
from conquian_desktop.ui.widgets.text import announce
from conquian_desktop.ui.window.main_window import MainWindow

_SHARE = 0.36  # of the window, that a review may widen the side panel to


class ReplayControls(QObject):
    def __init__(self, window: MainWindow, mode: Replay, status: ReplayStatus) -> None:
        super().__init__(window)
        self._window = window
        self._spoken, self._side_width = "", window.docks.side_dock.width()
        self.review = Review(window.session, mode, self._show_review)
        self.bar = ReplayBar(self.review, status)
        self.panel = ReviewPanel(
            self.review, lambda: Indexes.of(window.view.table_scene.images.art)
        )
        focused = QApplication.focusWidget()
        from_log = focused is not None and window.docks.side_dock.isAncestorOf(focused)
        window.appearance.reworded.connect(self.panel.reword)
        window.model.updated.connect(self._follow_table)
        window.bar.hide()
        window.column.addWidget(self.bar)
        if status.reveals:
            window.docks.show_review(self.panel)
            line = window.docks.side_dock.fontMetrics().height()
            self._widen(max(self._side_width, min(20 * line, round(_SHARE * window.width()))))
        self.review.start()
        if not from_log:
            self.bar.slider.setFocus()

    def close(self) -> None:
        window = self._window
        self.review.stop()
        self.bar.play.setChecked(False)
        window.appearance.reworded.disconnect(self.panel.reword)
        window.model.updated.disconnect(self._follow_table)
        window.column.removeWidget(self.bar)
        if self.review.mode.reveals:
            self._widen(self._side_width)
            window.docks.show_review(None)
        window.bar.show()
        self.bar.hide()
        for part in (self.bar, self.panel, self):
            part.deleteLater()

    def _widen(self, width: int) -> None:
        self._window.resizeDocks([self._window.docks.side_dock], [width], Qt.Orientation.Horizontal)

    def _follow_table(self) -> None:
        self.review.follow_table()
        self.panel.chart.show_position(self.review.mode.position)

    def _show_review(self) -> None:
        self.panel.refresh()
        if self.panel.isVisible() and self._spoken != (spoken := self.panel.spoken()):
            self._spoken = spoken
            if self.review.chosen or not self.review.left_to_grade:
                announce(self.panel, spoken)
