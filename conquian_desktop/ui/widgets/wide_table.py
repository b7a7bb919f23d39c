"""A read-only table whose columns share the width by what they hold."""

from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from conquian_desktop.ui.widgets.look import finger_size

_ROWS_MEASURED = 25
_WIDEST = 16  # in lines of text; a longer cell wraps


class WideTable(QTableView):
    def __init__(self, model: QAbstractItemModel, name: str) -> None:
        super().__init__()
        self._least: list[int] = []  # each column's width
        self._wanted: list[int] = []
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
        self.setMinimumHeight(2 * self.fontMetrics().height())  # so that a dialog fits any screen
        self.setTabKeyNavigation(False)
        model.modelReset.connect(self._measure)

    def _measure(self) -> None:
        model, width = self.model(), self.fontMetrics().horizontalAdvance
        rows, line = range(min(model.rowCount(), _ROWS_MEASURED)), self.fontMetrics().height()
        self._least, self._wanted = [], []
        for column in range(model.columnCount()):
            texts = {model.index(row, column).data() for row in rows}
            heading = model.headerData(column, Qt.Orientation.Horizontal)
            longest = min(max(map(width, texts), default=0), _WIDEST * line)
            words = (word for text in texts for word in text.split(" "))
            least = max(width(heading), longest // 2, *map(width, words))
            self._least.append(least + 3 * line // 4)
            self._wanted.append(max(least, longest) + line)
        self._share_width()

    def _share_width(self) -> None:
        """Short of room, cells take two lines before the table scrolls sideways."""
        room, least, wanted = self.viewport().width(), sum(self._least), sum(self._wanted)
        for column, (low, high) in enumerate(zip(self._least, self._wanted, strict=True)):
            if room >= wanted:
                self.setColumnWidth(column, high + (room - wanted + column) // len(self._wanted))
            else:
                self.setColumnWidth(
                    column, low + (high - low) * max(room - least, 0) // (wanted - least)
                )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()
