"""A list model whose rows are immutable values."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

Index = QModelIndex | QPersistentModelIndex
TOP = QModelIndex()
ROW = Qt.ItemDataRole.UserRole.value  # the role that gives the value itself
_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)


class RowModel(QAbstractListModel):
    """A row shows as its `str`."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._rows: list[Any] = []
        self._texts: dict[int, str] = {}  # views ask many times, and wording takes time

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        place = index.row()
        if place < 0 or role not in (ROW, *_TEXT_ROLES):
            return None
        if role != ROW and place not in self._texts:
            self._texts[place] = str(self._rows[place])
        return self._rows[place] if role == ROW else self._texts[place]

    def reset(self, rows: Sequence[Any]) -> None:
        self.beginResetModel()
        self._rows, self._texts = list(rows), {}
        self.endResetModel()

    def show(self, rows: Sequence[Any]) -> None:
        """Become `rows`, and signal only what differs."""
        old, new = len(self._rows), len(rows)
        if new < old:
            self.beginRemoveRows(TOP, new, old - 1)
            del self._rows[new:]
            self.endRemoveRows()
        differing = [place for place, row in enumerate(self._rows) if row != rows[place]]
        self._rows[:] = rows[: len(self._rows)]
        for place in (*differing, *range(new, old)):
            self._texts.pop(place, None)
        if new > old:
            self.beginInsertRows(TOP, old, new - 1)
            self._rows.extend(rows[old:])
            self.endInsertRows()
        for _, run in groupby(enumerate(differing), lambda pair: pair[1] - pair[0]):
            places = [place for _, place in run]
            self.dataChanged.emit(self.index(places[0]), self.index(places[-1]))

    def reword(self) -> None:
        """The language or the deck's words have changed."""
        self._texts.clear()
        if self._rows:
            self.dataChanged.emit(self.index(0), self.index(len(self._rows) - 1))


class FollowedRows(QObject):
    """A model's rows as its signals have reported them, for a view that paints them itself."""

    def __init__(self, model: RowModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model
        self.rows: list[Any] = []
        model.modelReset.connect(self._read_all)
        model.rowsInserted.connect(self._insert)
        model.rowsRemoved.connect(self._remove)
        model.dataChanged.connect(self._change)
        self._read_all()

    def _read(self, first: int, last: int) -> list[Any]:
        return [self._model.data(self._model.index(row), ROW) for row in range(first, last + 1)]

    def _read_all(self) -> None:
        self.rows[:] = self._read(0, self._model.rowCount() - 1)

    def _insert(self, parent: QModelIndex, first: int, last: int) -> None:
        self.rows[first:first] = self._read(first, last)

    def _remove(self, parent: QModelIndex, first: int, last: int) -> None:
        del self.rows[first : last + 1]

    def _change(self, first: QModelIndex, last: QModelIndex) -> None:
        self.rows[first.row() : last.row() + 1] = self._read(first.row(), last.row())
