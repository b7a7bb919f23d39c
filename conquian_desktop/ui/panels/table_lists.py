"""The table as plain lists over the same models, for screen readers."""

from typing import Any

from PySide6.QtCore import (
    QAbstractItemModel,
    QEvent,
    QIdentityProxyModel,
    QModelIndex,
    QObject,
    QSortFilterProxyModel,
    Qt,
)
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListView, QVBoxLayout, QWidget

from conquian_desktop.games.table.piles import PILE, STOCK, Zone, hand_of
from conquian_desktop.presentation.table.selection import Selection
from conquian_desktop.presentation.table.snapshot import CardRow
from conquian_desktop.ui.models.rows import ROW, Index
from conquian_desktop.ui.models.table import TableModel
from conquian_desktop.ui.table.view import CHOOSING_KEYS
from conquian_desktop.ui.widgets.item_views import sentence_list
from conquian_desktop.ui.widgets.speech import announce
from conquian_desktop.ui.widgets.text import Retranslator, plain_label
from conquian_desktop.words import Phrase, tr


class CardsIn(QSortFilterProxyModel):
    """The face-up cards of one zone, in order."""

    def __init__(self, model: TableModel) -> None:
        super().__init__(model)
        self.zone = STOCK
        self.top = 0  # of a pile, only the card at this place shows
        self.setSourceModel(model.cards)
        self.sort(0)

    def filterAcceptsRow(self, row: int, parent: Index) -> bool:
        card: CardRow = self.sourceModel().index(row, 0).data(ROW)
        return card.zone == self.zone and card.card is not None and card.place >= self.top

    def lessThan(self, left: Index, right: Index) -> bool:
        return bool(left.data(ROW).place < right.data(ROW).place)

    def show_zone(self, zone: Zone, size: int) -> None:
        shown = zone, size - 1 if zone == PILE else 0
        if shown != (self.zone, self.top):
            self.zone, self.top = shown
            self.invalidate()


class SpokenRows(QIdentityProxyModel):
    """A list's rows, of which one may carry what the screen reader is to say."""

    def __init__(self, rows: QAbstractItemModel, parent: QObject) -> None:
        super().__init__(parent)
        self._described: tuple[int, object] = -1, None
        self.setSourceModel(rows)

    def setData(self, index: Index, value: object, role: int = 0) -> bool:
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            self._described = index.row(), value
        return role == Qt.ItemDataRole.AccessibleDescriptionRole

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return self._described[1] if index.row() == self._described[0] else None
        return super().data(index, role)

    def forget(self) -> None:
        self._described = -1, None


class TableLists(QWidget):
    """The players, the places, and the cards of the chosen place. Space plays as a click does."""

    def __init__(self, model: TableModel, selection: Selection, wording: Retranslator) -> None:
        super().__init__()
        self._model = model
        self._selection = selection
        self._cards = CardsIn(model)
        self.seats, self.zones = sentence_list(model.seats), sentence_list(model.zones)
        self.cards = QListView()
        self.cards.setModel(self._cards)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 0, 4, 4)
        for view, title, share in (
            (self.seats, Phrase("Players"), 1),
            (self.zones, Phrase("Places on the table"), 3),
            (self.cards, Phrase("Cards in the chosen place"), 3),
        ):
            label = plain_label()
            wording.bind(label.setText, title)
            wording.bind(view.setAccessibleName, title)
            column.addWidget(label)
            column.addWidget(view, share)
            view.setMinimumHeight(30)
            view.setModel(rows := SpokenRows(view.model(), view))
            view.selectionModel().currentChanged.connect(rows.forget)
        how = Phrase("Space lifts a card, drops the lifted cards here, or turns the stock.")
        for view in (self.zones, self.cards):
            wording.bind(view.setAccessibleDescription, how)
            view.installEventFilter(self)
        self.zones.selectionModel().currentChanged.connect(self._follow)
        model.updated.connect(self._follow)
        self._follow()

    def focused_card(self) -> int | None:
        index = self.cards.currentIndex()
        return index.data(ROW).card_id if self.cards.hasFocus() and index.isValid() else None

    def _follow(self) -> None:
        if row := self.zones.currentIndex().data(ROW):
            self._cards.show_zone(row.zone, row.size)
        elif self._model.ready:
            self._cards.show_zone(hand_of(self._model.snapshot.viewer), 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, QListView):
            # Orca reads a list's row only if that is selected.
            watched.setCurrentIndex(watched.model().index(max(watched.currentIndex().row(), 0), 0))
        is_press = event.type() == QEvent.Type.KeyPress
        if not (is_press and isinstance(event, QKeyEvent) and event.key() in CHOOSING_KEYS):
            return False
        adding = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        self._selection.hurry()
        if watched is self.cards:
            self._choose(self.cards.currentIndex(), adding)
        elif self._cards.zone == PILE and self._cards.rowCount():
            self._choose(self._cards.index(0, 0), adding)
        else:
            self._selection.choose(self._cards.zone, None, 99)
        return True

    def _choose(self, index: QModelIndex, adding: bool) -> None:
        if index.isValid():
            row = index.data(ROW)
            self._selection.choose(row.zone, row.card_id, row.place, adding)
            now = self._model.snapshot.cards[row.card_id]
            if now.zone == row.zone and now.lifted != row.lifted:
                announce(self, str(now) if now.lifted else tr("{card}, put down", card=str(now)))
