"""The log, the score sheet, and the cards seen and wanted."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QTabWidget, QWidget

from conquian_desktop.presentation.table.card_counts import CardCounts
from conquian_desktop.ui.models.table import TableModel
from conquian_desktop.ui.panels.card_grid import SeenCards, WantedCards
from conquian_desktop.ui.panels.log_view import LogView
from conquian_desktop.ui.table.images import CardImages
from conquian_desktop.ui.widgets.card_index import Indexes
from conquian_desktop.ui.widgets.item_views import grid_view
from conquian_desktop.ui.widgets.layouts import vbox
from conquian_desktop.ui.widgets.text import Retranslator, heading_label
from conquian_desktop.words import Phrase


class _Counts(QScrollArea):
    """As tall as its charts, unless the window is too short for them."""

    def __init__(self, charts: dict[QWidget, Phrase], wording: Retranslator) -> None:
        super().__init__()
        self._page, self._titles = QWidget(), {chart: heading_label() for chart in charts}
        column = vbox(on=self._page, margins=(4, 4, 4, 0))
        for chart, label in self._titles.items():
            wording.bind(label.setText, charts[chart])
            wording.bind(chart.setAccessibleName, charts[chart])
            column.addWidget(label)
            column.addWidget(chart)
        self.setWidget(self._page)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.hide()

    def show_only(self, charts: list[QWidget]) -> None:
        for chart, label in self._titles.items():
            chart.setVisible(chart in charts)
            label.setVisible(chart in charts)
        self.setVisible(bool(charts))

    def sizeHint(self) -> QSize:
        return self._page.sizeHint()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().eventFilter(watched, event)


class SidePanel(QWidget):
    def __init__(self, model: TableModel, images: CardImages, wording: Retranslator) -> None:
        super().__init__()
        self._model, self._images = model, images
        self._shown: tuple[CardCounts, Indexes] | None = None
        self.log, self.scores, self.tabs = LogView(model), grid_view(model.scores), QTabWidget()
        self.scores.setFrameShape(QFrame.Shape.NoFrame)
        self.scores.viewport().setAutoFillBackground(False)
        self.tabs.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        wording.bind(self.tabs.setAccessibleName, Phrase("Side panel"))
        wording.bind(self.tabs.tabBar().setAccessibleName, Phrase("Side panel"))
        wording.bind(
            self.log.setAccessibleDescription, Phrase("Enter shows the table at this move.")
        )
        for view, title in ((self.log, Phrase("Moves")), (self.scores, Phrase("Score"))):
            wording.bind(partial(self.tabs.setTabText, self.tabs.addTab(view, "")), title)
            wording.bind(view.setAccessibleName, title)
        self.seen, self.wanted = SeenCards(), WantedCards()
        self._counts = _Counts(
            {self.seen: Phrase("Cards seen"), self.wanted: Phrase("Cards you can use")}, wording
        )
        self.tabs.setMinimumHeight(120)
        vbox((self.tabs, 1), self._counts, on=self, margins=(2, 0, 4, 6))

    def reword(self) -> None:
        self._shown = None
        self.log.reword()

    def follow(self) -> None:
        counts, indexes = self._model.snapshot.counts, Indexes.of(self._images.art)
        self.log.follow(indexes)
        if counts is None or (counts, indexes) == self._shown:
            return
        self._shown = counts, indexes
        several_packs = len(set(counts.pack)) < len(counts.pack)
        self.seen.show_cards(counts.seen or {}, indexes)
        self.wanted.show_cards(counts.wanted or {}, indexes, several_packs)
        charts = (self.seen, counts.seen), (self.wanted, counts.wanted)
        self._counts.show_only([chart for chart, cards in charts if cards is not None])
