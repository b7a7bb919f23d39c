"""The moves in words, the score sheet, and the cards seen and wanted."""

from collections.abc import Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QListView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from conquian_desktop.drafts.draft import Draft
from conquian_desktop.drafts.picture import Beat
from conquian_desktop.models.grid import GridModel, score_rows
from conquian_desktop.models.rows import Index, RowModel
from conquian_desktop.play.seats import cast_of
from conquian_desktop.rules.cards import Cards, by_suit, suit_of
from conquian_desktop.storage.records import Record
from conquian_desktop.ui.panels.card_grid import ACROSS, CardGrid
from conquian_desktop.ui.table.images import CardImages
from conquian_desktop.ui.widgets.look import SIDE
from conquian_desktop.ui.widgets.text import Retranslator, plain_label
from conquian_desktop.words import Phrase

_MOST_MOVES = 150


class _Wrapping(QStyledItemDelegate):
    """Qt measures a row as wider than it then draws it, which cuts off the last line."""

    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self._view = view
        self._measure = lru_cache(2 * _MOST_MOVES)(self._size)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._measure(index.data(), self._view.width(), self._view.font().key())

    def _size(self, text: str, outer_width: int, font: str) -> QSize:
        view = self._view
        width = outer_width - view.verticalScrollBar().sizeHint().width() - 16
        needed = view.fontMetrics().boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, text)
        return QSize(width, needed.height() + 2)


def sentence_list(model: RowModel) -> QListView:
    view = QListView()
    view.setModel(model)
    view.setItemDelegate(_Wrapping(view))
    view.setWordWrap(True)
    view.setSpacing(2)
    view.setResizeMode(QListView.ResizeMode.Adjust)
    view.setTextElideMode(Qt.TextElideMode.ElideNone)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    return view


def grid_view(model: GridModel) -> QTableView:
    view = QTableView()
    view.setModel(model)
    view.verticalHeader().hide()
    view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    view.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
    view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    view.setTabKeyNavigation(False)
    return view


class SidePanel(QWidget):
    def __init__(self, images: CardImages, wording: Retranslator) -> None:
        super().__init__()
        self.setStyleSheet(SIDE)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.moves, self.scores = RowModel(self), GridModel(self)
        self._log, sheet = sentence_list(self.moves), grid_view(self.scores)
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
        self.setMinimumWidth(15 * self.fontMetrics().height())

    def _to_the_latest(self, least: int, most: int) -> None:
        self._log.verticalScrollBar().setValue(most)

    def tell(self, record: Record, told: Sequence[Beat], scored: bool = True) -> None:
        """Without `scored`, the sheet waits, since it would give away a move not yet told."""
        sentences = [beat.sentence for beat in told[-_MOST_MOVES:] if beat.sentence]
        if sentences != self.moves.rows:
            self.moves.show(sentences)
            self._log.scrollToBottom()
        if scored:
            self.scores.show(("", *cast_of(record.notes.players).names), score_rows(record.sitting))

    def count_cards(self, draft: Draft, pack: Cards, seen: bool, wanted: bool) -> None:
        for grid, shown in ((self.seen, seen), (self.wanted, wanted)):
            grid.setVisible(shown)
            self._titles[grid].setVisible(shown)
        faces = sorted(set(pack), key=by_suit)
        doubled = len(faces) < len(pack)
        if seen:
            suits = [[card for card in faces if suit_of(card) == suit] for suit in "DCHS"]
            self.seen.show_cards(suits, draft.seen(), doubled)
        if wanted:
            counts = draft.wanted()
            cards = sorted(counts, key=by_suit)
            self.wanted.show_cards(
                [cards[n : n + ACROSS] for n in range(0, len(cards), ACROSS)], counts, True
            )
