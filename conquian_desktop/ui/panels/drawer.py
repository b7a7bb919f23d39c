"""The drawer: the moves, the score sheet, the cards seen, and a replay's review."""

from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QTabWidget, QWidget

from conquian_desktop.presentation.table.card_counts import CardCounts
from conquian_desktop.ui.models.table import TableModel
from conquian_desktop.ui.panels.card_grid import SeenCards
from conquian_desktop.ui.panels.command_buttons import CommandButton
from conquian_desktop.ui.panels.log_view import LogView
from conquian_desktop.ui.panels.score_view import ScoreView
from conquian_desktop.ui.table.images import CardImages
from conquian_desktop.ui.widgets.card_index import Indexes
from conquian_desktop.ui.widgets.layouts import Stretch, scrolling, vbox
from conquian_desktop.ui.widgets.look import FeltPanel
from conquian_desktop.ui.widgets.text import Retranslator, heading_label, soft_label
from conquian_desktop.words import Phrase, tr

_REVIEW_TAB = 3
_KEY_EVENTS = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)


class _Counts(QWidget):
    """The chart of the cards seen, or a note when there is nothing to count."""

    def __init__(self, chart: QWidget, wording: Retranslator) -> None:
        super().__init__()
        self._chart, self._title, self._none = chart, heading_label(), soft_label()
        wording.bind(self._none.setText, Phrase("The cards are counted here while you play."))
        wording.bind(self._title.setText, Phrase("Cards seen"))
        wording.bind(chart.setAccessibleName, Phrase("Cards seen"))
        vbox(self._none, self._title, chart, Stretch(1), on=self, margins=(4, 8, 4, 0))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.show_chart(False)

    def show_chart(self, shown: bool) -> None:
        self._chart.setVisible(shown)
        self._title.setVisible(shown)
        self._none.setVisible(not shown)


class Drawer(FeltPanel):
    """Its top row holds the commands that a full screen has no menu for."""

    escaped = Signal()
    opacity = 1.0

    def __init__(
        self, model: TableModel, images: CardImages, commands: list[QAction], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._model, self._images = model, images
        self._wording = wording = Retranslator()
        self._shown: tuple[CardCounts, Indexes] | None = None
        self.buttons = [CommandButton(action, self) for action in commands]
        self.log, self.scores, self.tabs = LogView(model), ScoreView(model.scores), QTabWidget()
        self.seen = SeenCards()
        self._counts = _Counts(self.seen, wording)
        self.tabs.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self.tabs.setUsesScrollButtons(False)
        for widget in (self, self.tabs, self.tabs.tabBar()):
            wording.bind(widget.setAccessibleName, Phrase("Drawer"))
        wording.bind(
            self.log.setAccessibleDescription, Phrase("Enter shows the table at this move.")
        )
        for view, title in (
            (self.log, Phrase("Moves")),
            (self.scores, Phrase("Score")),
            (scrolling(self._counts), Phrase("Cards", meaning="the drawer's chart of the pack")),
        ):
            wording.bind(partial(self.tabs.setTabText, self.tabs.addTab(view, "")), title)
            wording.bind(view.setAccessibleName, title)
        self._column = vbox(self.tabs, on=self)
        self.hide()

    def place_buttons(self, side: int, edge: int, from_left: bool) -> None:
        """They are as large as the handle, and start from the corner opposite to it."""
        self._column.setContentsMargins(8, side + edge, 8, 10)
        for place, button in enumerate(self.buttons):
            x = edge + place * (side + 4)
            button.setGeometry(x if from_left else self.width() - x - side, edge, side - 2, side)

    def show_review(self, panel: QWidget | None) -> None:
        self.tabs.removeTab(_REVIEW_TAB)
        tab = self.tabs.addTab(panel, tr("Review")) if panel else 0
        if not self.log.hasFocus():
            self.tabs.setCurrentIndex(tab)

    def reword(self) -> None:
        self._shown = None
        self._wording.reword()
        self.tabs.setTabText(_REVIEW_TAB, tr("Review"))
        self.log.reword()

    def follow(self) -> None:
        counts, indexes = self._model.snapshot.counts, Indexes.of(self._images.art)
        self.log.follow(indexes)
        if counts is None or (counts, indexes) == self._shown:
            return
        self._shown = counts, indexes
        self.seen.show_cards(counts.seen or {}, indexes)
        self._counts.show_chart(counts.seen is not None)

    def event(self, event: QEvent) -> bool:
        """Keys that nothing in the drawer took are not meant for the cards."""
        if event.type() not in _KEY_EVENTS or not isinstance(event, QKeyEvent):
            return super().event(event)
        if event.key() == Qt.Key.Key_Escape and not self._model.snapshot.replay:
            event.accept()
            if event.type() == QEvent.Type.KeyPress:
                self.escaped.emit()
        return True
