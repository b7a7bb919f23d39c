"""A whole deck laid out, a suit to a row. Cards can be swapped, rows moved and files dropped."""

from pathlib import Path

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import (
    QApplication,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.importing.draft import DeckDraft
from conquian_desktop.decks.importing.found import rank_title, slot_title, suit_title
from conquian_desktop.decks.importing.ordering import SUIT_ORDER
from conquian_desktop.decks.library import BACK, built_in_deck
from conquian_desktop.presentation.settings import Settings
from conquian_desktop.rules.cards import JOKER, RANKS, SUITS
from conquian_desktop.ui.decks.parts import GOLD, INK
from conquian_desktop.ui.models.rows import Index
from conquian_desktop.ui.table.images import CardImages, blank
from conquian_desktop.ui.widgets.file_drop import accept_files
from conquian_desktop.ui.widgets.speech import announce
from conquian_desktop.words import tr

_ROW_KEYS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class Spread(QTableWidget):
    """Every card of a deck being imported, by suit and rank."""

    dropped = Signal(object)  # a file, on the card that is now the current one
    swapped = Signal(str, str)
    row_moved = Signal(int, int)

    def __init__(self) -> None:
        super().__init__(len(SUITS), len(RANKS) + 1)
        self.draft: DeckDraft | None = None
        self.waiting = ""  # shown until there is a deck
        self.suits = SUITS  # from the top row down
        self.lifted = ""  # the card that is about to be swapped
        self._pressed: QPoint | None = None
        self._pointer: QPoint | None = None  # while a card is dragged
        # By picture, so that the deck doesn't blink while it is drawn again after a change.
        self._last_drawn: dict[object, QPixmap] = {}
        self.images = CardImages(CardArt(built_in_deck("french")), self)
        self.images.drawn.connect(self.viewport().update)
        self.setAccessibleName(tr("The deck's cards"))
        help_text = tr(
            "To swap two cards, drag one onto the other, or press Space on each. To move a row, "
            "drag its name, or press Shift with the up or down arrow."
        )
        self.setAccessibleDescription(help_text)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setToolTip(f"<qt>{help_text}</qt>")
            header.setMinimumSectionSize(1)
            header.setHighlightSections(False)
            header.setSectionsClickable(False)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setSectionsMovable(True)
        self.verticalHeader().viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        self.verticalHeader().sectionMoved.connect(self._header_moved)
        self.setCornerButtonEnabled(False)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setItemDelegate(_CardPainter(self))
        self.setAcceptDrops(True)
        for row in range(self.rowCount()):
            for column in range(self.columnCount()):
                item = QTableWidgetItem()
                if not self.slot_at(row, column):
                    item.setFlags(Qt.ItemFlag.NoItemFlags)
                self.setItem(row, column, item)
        self.setCurrentCell(0, 0)

    @property
    def places(self) -> dict[str, tuple[int, int]]:
        faces = {r + s: (y, x) for y, s in enumerate(self.suits) for x, r in enumerate(RANKS)}
        return faces | {JOKER: (0, len(RANKS)), BACK: (1, len(RANKS))}

    def slot_at(self, row: int, column: int) -> str:
        return next((slot for slot, place in self.places.items() if place == (row, column)), "")

    @property
    def slot(self) -> str:
        return self.slot_at(self.currentRow(), self.currentColumn()) or BACK

    def lay(self, draft: DeckDraft) -> None:
        family = draft.about.suits
        self.draft, self.suits, self.lifted = draft, SUIT_ORDER[family], ""
        self.images.use(draft.art())
        for slot, place in self.places.items():
            title = slot_title(slot, family)
            if slot not in draft.now.faces:
                title = tr("{card}, missing", card=title)
            elif slot in draft.disputed:
                title = tr("{card}, claimed by several files", card=title)
            if item := self.item(*place):
                item.setText(title)
                item.setToolTip(title)
        grip = "↕ " * draft.now.found.by_order  # where a row is likely to need moving
        self.setVerticalHeaderLabels([f" {grip}{suit_title(suit, family)} " for suit in self.suits])
        self.setHorizontalHeaderLabels([*(rank_title(rank, family) for rank in RANKS), ""])
        self.verticalHeader().show()
        self.horizontalHeader().show()
        self.viewport().update()

    def card_size(self) -> QSize:
        """In device pixels."""
        room = QSizeF(self.columnWidth(len(RANKS)) - 6, self.rowHeight(len(SUITS) - 1) - 6)
        shape, keep = QSizeF(self.images.art.aspect, 1), Qt.AspectRatioMode.KeepAspectRatio
        return shape.scaled(room * self.devicePixelRatioF(), keep).toSize()

    def pixmap(self, slot: str) -> QPixmap:
        size = self.card_size()
        face = self.draft and self.draft.now.faces.get(slot)
        shows = face.picture if face else slot
        if drawn := self.images.exact(None if slot == BACK else slot, size):
            self._last_drawn[shows] = drawn
        return self._last_drawn.get(shows) or blank(size)

    def card_at(self, middle: QPointF) -> QRectF:
        card = QRectF(QPointF(), QSizeF(self.card_size()) / self.devicePixelRatioF())
        card.moveCenter(middle)
        return QRectF(QPointF(card.topLeft().toPoint()), card.size())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.viewport().rect(), QColor(Settings().felt))
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            if self.draft is None:
                painter.setPen(Qt.GlobalColor.white)
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, self.waiting)
            elif self._pointer and self.lifted:
                pixmap = self.pixmap(self.lifted)
                painter.drawPixmap(self.card_at(QPointF(self._pointer)), pixmap, pixmap.rect())

    def _header_moved(self, row: int, start: int, end: int) -> None:
        if row == start:  # and not as it is put back: the pictures move, and the suits stay
            self.verticalHeader().moveSection(end, start)
            self.row_moved.emit(start, end)

    def _lift(self, slot: str) -> None:
        self.lifted = slot
        self.viewport().update()

    def _put_down(self, on: str) -> None:
        lifted = self.lifted
        self._lift("")
        if lifted and on and on != lifted:
            self.swapped.emit(lifted, on)

    def _slot_under(self, point: QPoint) -> str:
        index = self.indexAt(point)
        return self.slot_at(index.row(), index.column())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, row = Qt.Key(event.key()), self.currentRow()
        if key == Qt.Key.Key_Space and self.lifted:
            self._put_down(self.slot)
        elif key == Qt.Key.Key_Space:
            self._lift(self.slot)
            announce(self, tr("Go to the card to swap it with, and press Space."))
        elif key == Qt.Key.Key_Escape and self.lifted:
            self._put_down("")
        elif key in _ROW_KEYS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            if 0 <= (end := row + _ROW_KEYS[key]) < self.rowCount():
                self.setCurrentCell(end, min(self.currentColumn(), len(RANKS) - 1))
                self.row_moved.emit(row, end)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._pressed is None or not event.buttons() & Qt.MouseButton.LeftButton:
            return
        far = (point - self._pressed).manhattanLength() >= QApplication.startDragDistance()
        if far and not self._pointer:
            self._lift(self._slot_under(self._pressed))
        if far or self._pointer:
            self._pointer = point
            if self.lifted and self._slot_under(point):
                self.setCurrentIndex(self.indexAt(point))
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._pointer = None
        self._put_down(self._slot_under(event.position().toPoint()))
        super().mouseReleaseEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_files(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._aim(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if files := self._aim(event):
            self.dropped.emit(files[0])

    def _aim(self, event: QDropEvent) -> list[Path]:
        point = event.position().toPoint()
        if files := accept_files(event, bool(self._slot_under(point))):
            self.setCurrentIndex(self.indexAt(point))
        return files


class _CardPainter(QStyledItemDelegate):
    def __init__(self, spread: Spread) -> None:
        super().__init__(spread)
        self._spread = spread

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        spread = self._spread
        painter.fillRect(option.rect, QColor(Settings().felt))
        slot = spread.slot_at(index.row(), index.column())
        if not slot or spread.draft is None:
            return
        card, pixmap = spread.card_at(QRectF(option.rect).center()), spread.pixmap(slot)
        missing = slot not in spread.draft.now.faces
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(0.45 if missing or slot == spread.lifted else 1)
        painter.drawPixmap(card, pixmap, QRectF(pixmap.rect()))
        painter.setOpacity(1)
        if missing:
            painter.setPen(QPen(Qt.GlobalColor.white, 1.5, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(card, 3, 3)
        if slot == spread.slot:
            focused = option.state & QStyle.StateFlag.State_HasFocus
            painter.setPen(QPen(GOLD, 4 if focused else 2.5))
            painter.drawRoundedRect(card.adjusted(-1, -1, 1, 1), 4, 4)
        if slot == spread.lifted or slot in spread.draft.disputed:
            side = option.fontMetrics.height() + 2
            badge = QRectF(card.right() - side, card.top(), side, side)
            painter.setPen(INK)
            painter.setBrush(GOLD)
            painter.drawEllipse(badge)
            sign = "↔" if slot == spread.lifted else "!"
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, sign)
        painter.restore()
