"""A read-only table model: score sheets, statistics and the history."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from conquian_desktop.ui.models.rows import TOP, Index
from conquian_desktop.words import isolate


class GridModel(QAbstractTableModel):
    """Rows are worded only when they are looked at, so ten thousand cost nothing."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rows: Sequence[Any] = ()
        self._headings: Sequence[object] = ()
        self._cells: Callable[[Any], Sequence[object]] = tuple

    def show(
        self,
        headings: Sequence[object],
        rows: Sequence[Any],
        cells: Callable[[Any], Sequence[object]] = tuple,
    ) -> None:
        self.beginResetModel()
        self._headings, self.rows, self._cells = headings, rows, cells
        self.endResetModel()

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.TextAlignmentRole and index.isValid():
            return Qt.AlignmentFlag.AlignCenter
        if role != Qt.ItemDataRole.DisplayRole or not index.isValid():
            return None
        return isolate(self._cells(self.rows[index.row()])[index.column()])

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        across = orientation == Qt.Orientation.Horizontal and 0 <= section < len(self._headings)
        wanted = across and role == Qt.ItemDataRole.DisplayRole
        return str(self._headings[section]) if wanted else None
