"""A replay on the main window's table, with its bar and its review."""

from PySide6.QtCore import QObject

from conquian_desktop.play.replay import Replay
from conquian_desktop.storage.records import Record
from conquian_desktop.ui.panels.replay_bar import ReplayBar
from conquian_desktop.ui.panels.review_panel import ReviewPanel
from conquian_desktop.ui.window.main_window import MainWindow


class Replaying(QObject):
    def __init__(self, window: MainWindow, record: Record, deal: int) -> None:
        super().__init__(window)
        self._window = window
        self.replay = Replay(record, window.session.stage, window.session.worker)
        self.bar, self.panel = ReplayBar(self.replay), ReviewPanel(self.replay)
        self.bar.deal_chosen.connect(self._show_deal)
        self.replay.changed.connect(self._follow)
        window.appearance.reworded.connect(self._reword)
        window.bar.hide()
        window.column.addWidget(self.bar)
        window.docks.show_review(self.panel)
        self._show_deal(deal)
        self.bar.slider.setFocus()

    def close(self) -> None:
        window = self._window
        self.replay.stop_review()
        window.appearance.reworded.disconnect(self._reword)
        window.column.removeWidget(self.bar)
        window.docks.show_review(None)
        window.bar.show()
        self.bar.hide()
        for part in (self.bar, self.panel, self):
            part.deleteLater()

    def _show_deal(self, deal: int) -> None:
        self.replay.show_deal(deal)
        self.replay.start_review()

    def _follow(self) -> None:
        self._window.docks.side.tell(self.replay.record, self.replay.told)
        self._window.name_deal(self.replay.record, self.replay.deal)

    def _reword(self) -> None:
        self.bar.reword()
        self.panel.reword()
        self.replay.seek(self.replay.position)
