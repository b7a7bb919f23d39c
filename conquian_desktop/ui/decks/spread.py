"""A whole deck laid out, a suit to a row, where a picture can be dropped on any card."""

from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QPainter,
    QPaintEvent,
    QPalette,
    QPen,
)
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.importing.draft import DeckDraft
from conquian_desktop.decks.importing.found import slot_title
from conquian_desktop.decks.library import BACK, built_in_deck
from conquian_desktop.rules.cards import JOKER, RANKS, SUITS
from conquian_desktop.storage.settings import Settings
from conquian_desktop.ui.decks.gallery import Index
from conquian_desktop.ui.table.images import CardImages, blank
from conquian_desktop.ui.widgets.file_drop import accept_files
from conquian_desktop.words import tr

PLACES = {
    **{r + s: (row, column) for row, s in enumerate(SUITS) for column, r in enumerate(RANKS)},
    JOKER: (0, len(RANKS)),
    BACK: (1, len(RANKS)),
}
_SLOT_AT = {place: slot for slot, place in PLACES.items()}
_GOLD, _INK = QColor("#ffd24a"), QColor("#2b1b17")


class Spread(QTableWidget):
    dropped = Signal(object)  # a file, on the card that is now the current one

    def __init__(self) -> None:
        super().__init__(len(SUITS), len(RANKS) + 1)
        self.draft: DeckDraft | None = None
        self.waiting = ""  # shown until there is a deck
        self.images = CardImages(CardArt(built_in_deck("french")), self)
        self.images.drawn.connect(self.viewport().update)
        self.setAccessibleName(tr("The deck's cards"))
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Base, QColor(Settings().felt))
        palette.setColor(QPalette.ColorRole.Highlight, QColor(Settings().felt))
        self.setPalette(palette)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setItemDelegate(_CardPainter(self))
        self.setAcceptDrops(True)
        for row in range(self.rowCount()):
            for column in range(self.columnCount()):
                item = QTableWidgetItem()
                if (row, column) not in _SLOT_AT:
                    item.setFlags(Qt.ItemFlag.NoItemFlags)
                self.setItem(row, column, item)
        self.setCurrentCell(0, 0)

    @property
    def slot(self) -> str:
        return _SLOT_AT.get((self.currentRow(), self.currentColumn()), BACK)

    def lay(self, draft: DeckDraft) -> None:
        self.draft = draft
        self.images.use(draft.art())
        for slot, place in PLACES.items():
            title = slot_title(slot, draft.about.suits)
            if slot not in draft.origins:
                title = tr("{card}, missing", card=title)
            elif slot in draft.disputed:
                title = tr("{card}, claimed by several files", card=title)
            if item := self.item(*place):
                item.setText(title)
                item.setToolTip(title)
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.draft is None:
            with QPainter(self.viewport()) as painter:
                painter.setPen(Qt.GlobalColor.white)
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, self.waiting)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_files(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._aim(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if files := self._aim(event):
            self.dropped.emit(files[0])

    def _aim(self, event: QDropEvent) -> list[Path]:
        index = self.indexAt(event.position().toPoint())
        if files := accept_files(event, (index.row(), index.column()) in _SLOT_AT):
            self.setCurrentIndex(index)
        return files


class _CardPainter(QStyledItemDelegate):
    def __init__(self, spread: Spread) -> None:
        super().__init__(spread)
        self._spread = spread

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        spread, slot = self._spread, _SLOT_AT.get((index.row(), index.column()))
        if slot is None or spread.draft is None:
            return
        room, ratio = QRectF(option.rect).adjusted(3, 3, -3, -3), spread.devicePixelRatioF()
        shape = QSizeF(spread.images.art.aspect, 1)
        size = shape.scaled(room.size() * ratio, Qt.AspectRatioMode.KeepAspectRatio).toSize()
        card = QRectF(QPointF(), QSizeF(size) / ratio)
        card.moveCenter(room.center())
        card.moveTopLeft(QPointF(card.topLeft().toPoint()))
        pixmap = spread.images.exact(None if slot == BACK else slot, size) or blank(size)
        missing = slot not in spread.draft.origins
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(0.45 if missing else 1)
        painter.drawPixmap(card, pixmap, QRectF(pixmap.rect()))
        painter.setOpacity(1)
        if missing:
            painter.setPen(QPen(Qt.GlobalColor.white, 1.5, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(card, 3, 3)
        if slot == spread.slot:
            focused = option.state & QStyle.StateFlag.State_HasFocus
            painter.setPen(QPen(_GOLD, 4 if focused else 2.5))
            painter.drawRoundedRect(card.adjusted(-1, -1, 1, 1), 4, 4)
        if slot in spread.draft.disputed:
            side = option.fontMetrics.height() + 2
            badge = QRectF(card.right() - side, card.top(), side, side)
            painter.setPen(_INK)
            painter.setBrush(_GOLD)
            painter.drawEllipse(badge)
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, "!")
        painter.restore()
