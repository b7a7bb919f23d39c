"""A deal's score, counted out for each side, and the ranking once the match is over."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QScrollArea, QWidget

from conquian_desktop.decks.art.drawing import smooth_painter
from conquian_desktop.presentation.table.snapshot import DealResult, ResultRow
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.scene import TableScene
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import isolate, tr

_PLACE, _PORTRAIT, _NAME, _COUNT, _SCORE, _WINS, _TOTAL = range(7)
_LOOK = """
QScrollArea, QWidget#rows, QLabel { background: transparent; }
QLabel#won { color: #ffd45e; }
QLabel#minor { color: #cfd3cd; }
QScrollBar { background: #2f3534; width: 8px; height: 8px; }
QScrollBar::handle { background: #cfd3cd; border-radius: 4px; min-height: 12px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
"""
_LONGEST_NAME = 12  # in the font's heights


def _signed(score: int) -> str:
    return isolate(f"{score:+}" if score else 0)


class _Rows(QWidget):
    """Paints a band behind each side, and a gilt one behind those that won."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("rows")
        self.grid = QGridLayout(self)
        self.bands: list[tuple[int, int, bool]] = []  # the first and last row, and whether it won

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            for first, last, won in self.bands:
                rows = self.grid.cellRect(first, _NAME).united(self.grid.cellRect(last, _NAME))
                band = Box(1, rows.y(), self.width() - 2, rows.height())
                paint.frame(painter, band, None, paint.WON if won else paint.BAND)


class ResultSheet(QScrollArea):
    """It scrolls only on a table that is too low for it."""

    def __init__(self, table: TableScene) -> None:
        super().__init__()
        self._table = table
        self._rows = _Rows()
        self._portraits: dict[int, QLabel] = {}
        self._names: dict[QLabel, str] = {}
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet(_LOOK)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def words(self, result: DealResult) -> str:
        """The whole sheet, for a screen reader."""
        return " ".join(self._sentence(row) for row in result.rows)

    def _sentence(self, row: ResultRow) -> str:
        text = tr(
            "{name}: {score} (total {total})",
            name=row.name,
            score=f"{row.score:+}",
            total=row.total,
        )
        if row.place:
            text = tr("Place {place}: {result}", place=row.place, result=text)
        return ". ".join((text, *(str(count) for count in row.counts if count))) + "."

    def _add(self, text: object, row: int, column: int, rows: int = 1, kind: str = "") -> QLabel:
        label = plain_label(text, wrap=False)
        label.setObjectName(kind)
        across = Qt.AlignmentFlag.AlignHCenter
        if column in (_NAME, _COUNT):  # or a Latin name would leave its column in Arabic
            ahead = (
                Qt.AlignmentFlag.AlignRight if self.isRightToLeft() else Qt.AlignmentFlag.AlignLeft
            )
            across = ahead | Qt.AlignmentFlag.AlignAbsolute
        label.setAlignment(across | Qt.AlignmentFlag.AlignVCenter)
        self._rows.grid.addWidget(label, row, column, rows, 1)
        return label

    def show_result(self, result: DealResult) -> None:
        self._rows, self._portraits, self._names = _Rows(), {}, {}
        self._add(result.score_heading, 0, _SCORE, kind="minor")
        self._add(tr("Total"), 0, _TOTAL, kind="minor")
        if result.rows[0].wins is not None:
            self._add(tr("Wins"), 0, _WINS, kind="minor")
        first = 1
        for side in result.rows:
            self._add_side(side, first)
            first += len(side.seats)
        self._rows.grid.setColumnStretch(_COUNT, 1)
        self.setWidget(self._rows)
        self._rows.show()
        self.setAccessibleName(self.words(result))

    def _add_side(self, side: ResultRow, first: int) -> None:
        rows, kind = len(side.seats), "won" if side.won else "strong"
        self._rows.bands.append((first, first + rows - 1, side.won))
        self._add(isolate(side.place or "★" * side.won), first, _PLACE, rows, kind)
        for row, (seat, count) in enumerate(zip(side.seats, side.counts, strict=True), first):
            self._portraits[seat] = self._add("", row, _PORTRAIT)
            self._names[self._add("", row, _NAME, kind=kind)] = str(self._table.seats[seat].name)
            self._add(count or "", row, _COUNT)
        self._add(_signed(side.score), first, _SCORE, rows)
        if side.wins is not None:
            self._add(isolate(side.wins), first, _WINS, rows, kind)
        self._add(isolate(side.total), first, _TOTAL, rows, kind if side.wins is None else "")

    def fit(self, font: QFont) -> QSize:
        """Gives the size at which it needn't scroll."""
        pixels, grid, pictures = font.pixelSize(), self._rows.grid, self._table.pictures
        bold = paint.sized(font, 1, bold=True)
        fonts = {"minor": paint.sized(font, 0.88), "won": bold, "strong": bold}
        for label in self._rows.findChildren(QLabel):
            label.setFont(fonts.get(label.objectName(), font))
        for label, name in self._names.items():
            metrics, longest = label.fontMetrics(), _LONGEST_NAME * pixels
            label.setText(metrics.elidedText(name, Qt.TextElideMode.ElideRight, longest))
        side = round(pixels * (2 if pixels > self._table.text.pixelSize() else 1.4))
        for seat, label in self._portraits.items():
            file = pictures.portrait(self._table.seats[seat], seat)
            label.setPixmap(pictures.small(file, side, self.devicePixelRatioF()))
            label.setFixedSize(side, side + pixels // 5)
        grid.setContentsMargins(pixels // 2, 0, pixels // 2, 0)
        grid.setHorizontalSpacing(round(0.7 * pixels))
        grid.setVerticalSpacing(max(pixels // 6, 1))
        grid.invalidate()
        return grid.sizeHint()
