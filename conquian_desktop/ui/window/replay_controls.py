"""A replay's bar and its review, for as long as it is on the table."""

from PySide6.QtCore import QObject

from conquian_desktop.presentation.coaching.review import Review
from conquian_desktop.ui.panels.replay_bar import ReplayBar
from conquian_desktop.ui.panels.review_panel import ReviewPanel
from conquian_desktop.ui.widgets.speech import announce
from conquian_desktop.ui.window.main_window import MainWindow


class ReplayControls(QObject):
    """The replay's bar takes the place of the sentence, and its review lies in the drawer."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        status = window.model.snapshot.replay
        assert status is not None
        self._window, self._reveals = window, status.reveals
        self._spoken = ""
        self.review = Review.of_table(window.session, self._show_review)
        self.bar = ReplayBar(self.review, status, window.view.viewport())
        self.panel = ReviewPanel(self.review, window.indexes)
        self.panel.moment.why_asked.connect(self._explain)
        window.commands["why"].triggered.connect(self._explain)
        window.commands["show_me"].triggered.connect(self._show_me)
        from_log = window.drawer.has_keyboard
        window.appearance.reworded.connect(self.panel.reword)
        window.model.updated.connect(self._follow_table)
        window.placement.replay_bar = self.bar
        if status.reveals:
            window.drawer.show_review(self.panel)
        window.placement.place()
        self.review.start()
        if not from_log:
            self.bar.slider.setFocus()

    def close(self) -> None:
        window = self._window
        self.review.stop()
        self.bar.play.setChecked(False)
        window.appearance.reworded.disconnect(self.panel.reword)
        window.model.updated.disconnect(self._follow_table)
        window.commands["why"].triggered.disconnect(self._explain)
        window.commands["show_me"].triggered.disconnect(self._show_me)
        window.placement.replay_bar = None
        if self._reveals:
            window.drawer.show_review(None)
        self.bar.hide()
        window.placement.place()
        for part in (self.bar, self.panel, self):
            part.deleteLater()

    def _explain(self) -> None:
        if principle := self.review.principle:
            self._window.principle_asked.emit(principle)
        else:
            self._show_me()

    def _show_me(self) -> None:
        self.review.show_me()

    def _follow_table(self) -> None:
        self.review.follow_table()
        if status := self._window.model.snapshot.replay:
            self.panel.chart.show_position(status.position)

    def _show_review(self) -> None:
        self.panel.refresh()
        if self.panel.isVisible() and self._spoken != (spoken := self.panel.spoken()):
            self._spoken = spoken
            if self.review.chosen or not self.review.left_to_grade:
                announce(self.panel, spoken)
