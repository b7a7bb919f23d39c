"""The score sheet in the drawer: a column for each side, under its whole name."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QHeaderView, QTableView

from conquian_desktop.ui.models.grid import GridModel
from conquian_desktop.ui.widgets.theme import colours

_WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap
_PAD = 4


class Headings(QHeaderView):
    """Names take several lines if they must, and stand on end if even one word is too wide."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.on_end = False
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def _name(self, section: int) -> str:
        return str(self.model().headerData(section, Qt.Orientation.Horizontal))

    def fit(self, column: int) -> None:
        metrics, names = self.fontMetrics(), [self._name(n) for n in range(self.count())]
        boxes = [metrics.boundingRect(0, 0, column - _PAD, 0, _WRAPPED, name) for name in names]
        self.on_end = any(box.width() > column - _PAD for box in boxes)
        heights = map(metrics.horizontalAdvance, names) if self.on_end else map(QRect.height, boxes)
        self.setFixedHeight(max(heights, default=0) + 3 * _PAD)

    def sizeHint(self) -> QSize:
        return QSize(0, self.minimumHeight())

    def paintSection(self, painter: QPainter, box: QRect, section: int) -> None:
        theme = colours()
        painter.save()
        painter.fillRect(box, theme.window)
        painter.fillRect(box.x(), box.bottom(), box.width(), 1, theme.edge)
        painter.setPen(theme.accent)
        painter.setFont(self.font())
        if self.on_end:
            painter.translate(box.x(), box.bottom() - _PAD)
            painter.rotate(-90)
            start = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute
            upright = QRect(0, 0, box.height(), box.width())
            painter.drawText(upright, start | Qt.AlignmentFlag.AlignVCenter, self._name(section))
        else:
            painter.drawText(box.adjusted(0, 0, 0, -_PAD), _WRAPPED, self._name(section))
        painter.restore()


class ScoreView(QTableView):
    """One row for each deal, and the totals."""

    def __init__(self, model: GridModel) -> None:
        super().__init__()
        self._model, self.headings = model, Headings()
        self.setHorizontalHeader(self.headings)
        self.setModel(model)
        self.verticalHeader().hide()
        self.headings.setMinimumSectionSize(1)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.viewport().setAutoFillBackground(False)
        model.modelReset.connect(self._share_width)

    def _share_width(self) -> None:
        sides, measure = self._model.columnCount() - 1, self.fontMetrics().horizontalAdvance
        if sides < 1:
            return
        first = max((measure(str(row[0])) for row in self._model.rows), default=0) + 2 * _PAD
        column = max((self.viewport().width() - first) // sides, 1)
        for section in range(sides + 1):
            self.setColumnWidth(section, column if section else first)
        self.headings.fit(column)
        self.verticalHeader().setDefaultSectionSize(round(1.6 * self.fontMetrics().height()))
        self.updateGeometries()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()
