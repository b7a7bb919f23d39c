"""The table as plain lists over the same models, for screen readers."""

from PySide6.QtCore import QEvent, QModelIndex, QObject, QSortFilterProxyModel, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListView, QVBoxLayout, QWidget

from conquian_desktop.drafts.picture import PILE, Zone
from conquian_desktop.models.rows import Index
from conquian_desktop.models.table import CardRow, TableModel
from conquian_desktop.play.picker import Picker
from conquian_desktop.play.stage import YOUR_HAND
from conquian_desktop.ui.panels.side_panel import sentence_list
from conquian_desktop.ui.widgets.look import SIDE
from conquian_desktop.ui.widgets.text import Retranslator, plain_label
from conquian_desktop.words import Phrase

_CHOOSING = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class CardsIn(QSortFilterProxyModel):
    """The face-up cards of one zone, in order."""

    def __init__(self, model: TableModel) -> None:
        super().__init__(model)
        self._table = model
        self.zone: Zone = YOUR_HAND
        self.setSourceModel(model.cards)
        self.sort(0)

    def filterAcceptsRow(self, row: int, parent: Index) -> bool:
        rows = self._table.cards.rows
        card = rows[row]
        covered = card.zone == PILE and any(o.zone == PILE and o.place > card.place for o in rows)
        return card.zone == self.zone and card.card is not None and not covered

    def row_at(self, index: QModelIndex) -> CardRow:
        row: CardRow = self._table.cards.rows[self.mapToSource(index).row()]
        return row

    def lessThan(self, left: Index, right: Index) -> bool:
        rows = self._table.cards.rows
        return bool(rows[left.row()].place < rows[right.row()].place)


class TableLists(QWidget):
    def __init__(self, model: TableModel, picker: Picker, wording: Retranslator) -> None:
        super().__init__()
        self.setStyleSheet(SIDE)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._model = model
        self._picker = picker
        self._cards = CardsIn(model)
        self.seats, self.zones, self.cards = (
            sentence_list(model.seats),
            sentence_list(model.zones),
            QListView(),
        )
        self.cards.setModel(self._cards)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 0, 4, 4)
        titles = (
            Phrase("Players"),
            Phrase("Places on the table"),
            Phrase("Cards in the chosen place"),
        )
        for view, title, share in zip(
            (self.seats, self.zones, self.cards), titles, (1, 3, 3), strict=True
        ):
            label = plain_label()
            wording.bind(label.setText, title)
            wording.bind(view.setAccessibleName, title)
            column.addWidget(label)
            column.addWidget(view, share)
            view.setMinimumHeight(30)
        how = Phrase("Space lifts a card, or drops the lifted cards here.")
        for view in (self.zones, self.cards):
            wording.bind(view.setAccessibleDescription, how)
            view.installEventFilter(self)
        self.zones.selectionModel().currentChanged.connect(self._follow)
        model.settled.connect(self._follow)

    def focused_piece(self) -> int | None:
        index = self.cards.currentIndex()
        return (
            self._cards.row_at(index).piece if self.cards.hasFocus() and index.isValid() else None
        )

    def _follow(self) -> None:
        current = self.zones.currentIndex()
        zone = self._model.zones.rows[current.row()].zone if current.isValid() else YOUR_HAND
        if zone != self._cards.zone:
            self._cards.zone = zone
            self._cards.invalidate()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            event.type() != QEvent.Type.KeyPress
            or not isinstance(event, QKeyEvent)
            or event.key() not in _CHOOSING
        ):
            return False
        adding = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        self._picker.session.hurry()
        if watched is self.cards:
            self._choose(self.cards.currentIndex(), adding)
        elif self._cards.zone == PILE and self._cards.rowCount():
            self._choose(self._cards.index(0, 0), adding)
        else:
            self._picker.choose(self._cards.zone, None, 99)
        return True

    def _choose(self, index: QModelIndex, adding: bool) -> None:
        if index.isValid():
            row = self._cards.row_at(index)
            self._picker.choose(row.zone, row.piece, row.place, adding)
