"""A read-only table whose columns share the width by what they hold."""

from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from conquian_desktop.ui.widgets.look import finger_size

_ROWS_MEASURED = 25
_WIDEST = 14  # in lines of text; a longer cell wraps


class WideTable(QTableView):
    def __init__(self, model: QAbstractItemModel, name: str) -> None:
        super().__init__()
        self._needed: list[int] = []
        self.setModel(model)
        self.setAccessibleName(name)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(
            max(2 * self.fontMetrics().height() + 4, finger_size())
        )
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setHighlightSections(False)  # which would ask about every row
        self.horizontalHeader().setSectionsClickable(False)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        model.modelReset.connect(self._measure)

    def _measure(self) -> None:
        model, metrics = self.model(), self.fontMetrics()
        rows, line = range(min(model.rowCount(), _ROWS_MEASURED)), metrics.height()
        self._needed = []
        for column in range(model.columnCount()):
            texts = {model.index(row, column).data() for row in rows}
            texts.add(model.headerData(column, Qt.Orientation.Horizontal))
            self._needed.append(
                min(max(map(metrics.horizontalAdvance, texts)), _WIDEST * line) + line
            )
        self._share_width()

    def _share_width(self) -> None:
        spare = max(self.viewport().width() - sum(self._needed), 0)
        for column, width in enumerate(self._needed):
            self.setColumnWidth(column, width + (spare + column) // len(self._needed))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()
