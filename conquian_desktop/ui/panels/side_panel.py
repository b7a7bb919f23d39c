"""The moves in words, the score sheet, and the cards seen and wanted."""

from functools import partial

from PySide6.QtWidgets import QAbstractItemView, QTabWidget, QVBoxLayout, QWidget

from conquian_desktop.models.table import TableModel
from conquian_desktop.presentation.card_counts import CardCounts, Whereabouts
from conquian_desktop.rules.cards import by_suit, suit_of
from conquian_desktop.ui.panels.card_grid import ACROSS, CardGrid
from conquian_desktop.ui.table.images import CardImages
from conquian_desktop.ui.widgets.item_views import grid_view, sentence_list
from conquian_desktop.ui.widgets.text import Retranslator, plain_label
from conquian_desktop.words import Phrase


class SidePanel(QWidget):
    def __init__(self, model: TableModel, images: CardImages, wording: Retranslator) -> None:
        super().__init__()
        self._log, sheet = sentence_list(model.log), grid_view(model.scores)
        self._log.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self._log.verticalScrollBar().rangeChanged.connect(self._to_the_latest)
        self.tabs = QTabWidget()
        wording.bind(self.tabs.setAccessibleName, Phrase("Side panel"))
        wording.bind(self.tabs.tabBar().setAccessibleName, Phrase("Side panel"))
        for place, (view, title) in enumerate(
            ((self._log, Phrase("Moves")), (sheet, Phrase("Score")))
        ):
            self.tabs.addTab(view, "")
            wording.bind(partial(self.tabs.setTabText, place), title)
            wording.bind(view.setAccessibleName, title)
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 2, 6, 6)
        column.addWidget(self.tabs, 1)
        self.seen, self.wanted = CardGrid(images), CardGrid(images)
        self._titles = {self.seen: plain_label(), self.wanted: plain_label()}
        titles = Phrase("Cards seen"), Phrase("Cards you can use, and how many are unseen")
        for (grid, label), title in zip(self._titles.items(), titles, strict=True):
            wording.bind(label.setText, title)
            wording.bind(grid.setAccessibleName, title)
            column.addWidget(label)
            column.addWidget(grid)
            label.hide()
            grid.hide()
        self.setMinimumWidth(15 * self.fontMetrics().height())

    def _to_the_latest(self, least: int, most: int) -> None:
        self._log.verticalScrollBar().setValue(most)

    def show_counts(self, counts: CardCounts | None) -> None:
        if counts is None:
            return
        for grid, shown in ((self.seen, counts.seen), (self.wanted, counts.wanted)):
            grid.setVisible(shown is not None)
            self._titles[grid].setVisible(shown is not None)
        faces = sorted(set(counts.pack), key=by_suit)
        if counts.seen is not None:
            suits = [[card for card in faces if suit_of(card) == suit] for suit in "DCHS"]
            hidden = Whereabouts.UNSEEN, Whereabouts.MINE
            seen = {c: sum(p not in hidden for p in at) for c, at in counts.seen.items()}
            self.seen.show_cards(suits, seen, len(faces) < len(counts.pack))
        cards = sorted(counts.wanted or (), key=by_suit)
        rows = [cards[start : start + ACROSS] for start in range(0, len(cards), ACROSS)]
        self.wanted.show_cards(rows, counts.wanted or {}, True)
