"""Lists of sentences."""

from functools import lru_cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from conquian_desktop.ui.models.rows import Index, RowModel
from conquian_desktop.ui.widgets.look import finger_size


class _Wrapping(QStyledItemDelegate):
    """Qt measures a row as wider than it then draws it, which cuts off the last line."""

    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self._view = view
        self._measure = lru_cache(300)(self._size)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._measure(index.data(), self._view.width(), self._view.font().key())

    def _size(self, text: str, outer_width: int, font: str) -> QSize:
        view = self._view
        width = outer_width - view.verticalScrollBar().sizeHint().width() - 16
        needed = view.fontMetrics().boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, text)
        return QSize(width, max(needed.height() + 2, finger_size()))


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
