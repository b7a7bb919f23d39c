"""The log: the deal's moves with their cards as indexes. Choosing one shows its position."""

import re
from functools import lru_cache

from PySide6.QtCore import QModelIndex, QPointF, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from conquian_desktop.presentation.table.move_log import LogRow
from conquian_desktop.ui.models.rows import Index
from conquian_desktop.ui.models.table import TableModel
from conquian_desktop.ui.table.paint import clear_pixmap
from conquian_desktop.ui.table.scene import RESIZE_PAUSE
from conquian_desktop.ui.table.view import CHOOSING_KEYS
from conquian_desktop.ui.widgets.card_index import Indexes
from conquian_desktop.ui.widgets.card_text import CardText, marked, marked_cards
from conquian_desktop.ui.widgets.look import finger_size
from conquian_desktop.ui.widgets.style import rounded
from conquian_desktop.ui.widgets.theme import colours

_SIDE, _ABOVE = 10, 3  # a row's margins
_QUICK_ROWS = 8
# A full stop after a card could wrap to a line of its own.
_STOP_AFTER_CARD = re.compile("([\\ue000-\\ue0ff]\\u2069+)\\.$")
_POINTED, _FOCUSED = QStyle.StateFlag.State_MouseOver.value, QStyle.StateFlag.State_HasFocus.value


class _Texts:
    """The rows' words, set for one width, font and deck."""

    def __init__(self, view: QListView, width: int, indexes: Indexes) -> None:
        self._view, self._width, self._indexes = view, width, indexes
        self.text, self.size = lru_cache(48)(self._text), lru_cache(1000)(self._size)
        self.picture = lru_cache(48)(self._picture)  # a resize paints every row at each step

    def _picture(self, row: LogRow, ink: int) -> QPixmap:
        text, ratio = self.text(row), self._view.devicePixelRatioF()
        picture = clear_pixmap(text.textWidth() * ratio, text.size().height() * ratio)
        picture.setDevicePixelRatio(ratio)
        with QPainter(picture) as painter:
            text.draw(painter, QPointF(), QColor.fromRgba(ink))
        return picture

    def _text(self, row: LogRow) -> CardText:
        melds = "  ".join(map(marked_cards, row.melds))
        sentence = _STOP_AFTER_CARD.sub(r"\1", str(marked(row.sentence)))
        text = "\n".join(filter(None, (sentence, melds)))
        return CardText(text, self._indexes, self._view, self._width - 2 * _SIDE)

    def _size(self, row: LogRow) -> QSize:
        height = round(self.text(row).size().height()) + 2 * _ABOVE
        return QSize(self._width, max(height, finger_size()))

    def forget(self) -> None:
        """At once, since the collector would leave them for a long while."""
        for kept in (self.text, self.size, self.picture):
            kept.cache_clear()


class _Rows(QStyledItemDelegate):
    def __init__(self, view: "LogView") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        rows = self._view.rows
        return self._view.texts.size(rows[index.row()]) if index.row() < len(rows) else QSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, theme, box = self._view, colours(), option.rect
        row, state = view.rows[index.row()], option.state.value
        painter.save()
        if row.position == view.position or state & _POINTED:
            painter.fillRect(box, theme.hover)
        if row.seat == view.viewer:
            stripe = QRect(box.x() + 2, box.y() + _ABOVE, 3, box.height() - 2 * _ABOVE)
            rounded(
                painter, QStyle.visualRect(option.direction, box, stripe), theme.accent, radius=1
            )
        if state & _FOCUSED:
            rounded(painter, box, None, theme.focus, 1.5, 4)
        to_come = view.position is not None and row.position > view.position
        ink = theme.soft if to_come or row.seat is None else theme.text
        picture = view.texts.picture(row, ink.rgba())
        size = picture.deviceIndependentSize().toSize()
        x = box.right() - _SIDE - size.width() if view.isRightToLeft() else box.x() + _SIDE
        painter.drawPixmap(x, box.y() + (box.height() - size.height()) // 2, picture)
        painter.restore()


class LogView(QListView):
    """The deal's moves, as the drawer lists them."""

    chosen = Signal(int)  # the position

    def __init__(self, model: TableModel) -> None:
        super().__init__()
        self._model, self._delegate = model, _Rows(self)
        self.indexes, self.viewer = Indexes(), 0
        self.texts = self._next_texts = _Texts(self, self.width(), self.indexes)
        self._to_set: list[LogRow] = []  # the rows that `_next_texts` lacks
        self.position: int | None = None  # of a replay
        self._setting: object = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._set_some)
        self.setModel(model.log)
        self.setItemDelegate(self._delegate)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setViewportMargins(0, 4, 0, 0)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._choose)
        self.verticalScrollBar().rangeChanged.connect(self._keep_up)
        model.log.dataChanged.connect(self._lay_out)

    @property
    def rows(self) -> tuple[LogRow, ...]:
        return self._model.snapshot.log

    def follow(self, indexes: Indexes) -> None:
        snapshot, before = self._model.snapshot, (self.position, self.viewer)
        self.indexes, self.viewer = indexes, snapshot.viewer
        self.position = snapshot.replay.position if snapshot.replay else None
        self._fit()
        if before != (self.position, self.viewer):
            self.viewport().update()
            self._keep_up()

    def reword(self) -> None:
        self._setting = None
        self._fit()

    def _fit(self) -> None:
        """Room is kept for the scroll bar, so that no row wraps anew when it comes."""
        width = self.width() - self.verticalScrollBar().sizeHint().width()
        setting = width, self.font().key(), self.indexes, self.devicePixelRatioF()
        if setting == self._setting:
            return
        if self._next_texts is not self.texts:
            self._next_texts.forget()
        self._setting, self._next_texts = setting, _Texts(self, width, self.indexes)
        is_long = self.texts.size.cache_info().currsize > _QUICK_ROWS
        self._to_set = list(self.rows) if is_long else []
        if self._to_set:
            self._timer.start(2 * RESIZE_PAUSE)  # after the table, which matters more
        else:
            self._set_some()

    def _set_some(self) -> None:
        """A long log is slow to set anew, so the old one stays on show until that is done."""
        for row in self._to_set[:_QUICK_ROWS]:
            self._next_texts.size(row)
        del self._to_set[:_QUICK_ROWS]
        if self._to_set:
            self._timer.start(1)
        elif self.texts is not self._next_texts:
            self.texts.forget()
            self.texts = self._next_texts
            self._lay_out()

    def _lay_out(self) -> None:
        self.scheduleDelayedItemsLayout()

    def _keep_up(self) -> None:
        """With the latest move, or with a replay's."""
        if self.position is None:
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())
            return
        ahead = (n for n, row in enumerate(self.rows) if row.position >= self.position)
        self.scrollTo(self._model.log.index(next(ahead, len(self.rows) - 1)))

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen.emit(self.rows[index.row()].position)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in CHOOSING_KEYS:
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first half has chosen, and other rows may lie here by now."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)
