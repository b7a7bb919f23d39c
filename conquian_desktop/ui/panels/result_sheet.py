"""A deal's score, counted out for each side, and the ranking once the match is over."""

from collections.abc import Callable
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QFocusEvent, QFont, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QScrollArea, QWidget

from conquian_desktop.decks.art.drawing import smooth_painter
from conquian_desktop.presentation.table.snapshot import DealResult, ResultRow
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.scene import TableScene
from conquian_desktop.ui.widgets.look import GOLD, see_through
from conquian_desktop.ui.widgets.style import rounded
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.ui.widgets.theme import colours
from conquian_desktop.words import isolate, tr

_PLACE, _PORTRAIT, _NAME, _COUNT, _SCORE, _WINS, _TOTAL = range(7)
_INKS = {"won": QPalette.ColorRole.Link, "minor": QPalette.ColorRole.PlaceholderText}
_LONGEST_NAME = 12  # in the font's heights


def _signed(score: int) -> str:
    return isolate(f"{score:+}" if score else 0)


class _Figure(NamedTuple):
    """A number that counts from one value to another."""

    start: int
    end: int
    written: Callable[[int], str]


class _Rows(QWidget):
    """Paints a band behind each side, and a gilt one behind those that won."""

    def __init__(self) -> None:
        super().__init__()
        self.grid = QGridLayout(self)
        self.bands: list[tuple[int, int, bool]] = []  # the first and last row, and whether it won

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            for first, last, won in self.bands:
                rows = self.grid.cellRect(first, _NAME).united(self.grid.cellRect(last, _NAME))
                band = QRectF(1, rows.y(), self.width() - 2, rows.height())
                fill = see_through(GOLD, 0.22) if won else see_through(colours().text, 0.06)
                rounded(painter, band, fill)


class ResultSheet(QScrollArea):
    """The sides' scores, which count up. It scrolls only on a table that is too low for it."""

    def __init__(self, table: TableScene) -> None:
        super().__init__()
        self._table = table
        self._rows = _Rows()
        self._portraits: dict[int, QLabel] = {}
        self._names: dict[QLabel, str] = {}
        self._counts: dict[QLabel, str] = {}
        self._figures: dict[QLabel, _Figure] = {}
        self.counting = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.counting.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.counting.valueChanged.connect(self._show_figures)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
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
        label.setForegroundRole(_INKS.get(kind, QPalette.ColorRole.WindowText))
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
        self._rows, self._portraits, self._names, self._figures = _Rows(), {}, {}, {}
        self._counts = {}
        self._add(result.score_heading, 0, _SCORE, kind="minor")
        self._add(tr("Total"), 0, _TOTAL, kind="minor")
        if result.rows[0].wins is not None:
            self._add(tr("Wins"), 0, _WINS, kind="minor")
        first = 1
        for side in result.rows:
            self._add_side(side, first)
            first += len(side.seats)
        self._rows.grid.setColumnStretch(_COUNT, 1)
        for row in range(1, first):
            self._rows.grid.setRowStretch(row, 1)
        self.setWidget(self._rows)
        self._rows.setAutoFillBackground(False)
        self._rows.show()
        self.setAccessibleName(self.words(result))

    def _add_side(self, side: ResultRow, first: int) -> None:
        rows, kind = len(side.seats), "won" if side.won else "strong"
        self._rows.bands.append((first, first + rows - 1, side.won))
        self._add(isolate(side.place or "★" * side.won), first, _PLACE, rows, kind)
        for row, (seat, count) in enumerate(zip(side.seats, side.counts, strict=True), first):
            self._portraits[seat] = self._add("", row, _PORTRAIT)
            self._names[self._add("", row, _NAME, kind=kind)] = str(self._table.seats[seat].name)
            self._counts[self._add("", row, _COUNT)] = str(count or "")
        self._figures[self._add("", first, _SCORE, rows, "score")] = _Figure(0, side.score, _signed)
        if side.wins is not None:
            self._add(isolate(side.wins), first, _WINS, rows, kind)
        total = self._add("", first, _TOTAL, rows)
        self._figures[total] = _Figure(side.total - side.score, side.total, isolate)

    def count_up(self, milliseconds: int) -> None:
        self.counting.stop()
        if milliseconds:
            self.counting.setDuration(milliseconds)
            self.counting.start()
            self._show_figures(0)

    def _show_figures(self, part: float) -> None:
        for label, (start, end, written) in self._figures.items():
            label.setText(written(round(start + (end - start) * part)))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self.viewport()) as painter:
                rounded(painter, self.viewport().rect(), None, colours().focus, 2)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def fit(self, font: QFont) -> QSize:
        """Gives the size at which it needn't scroll or cut anything short."""
        pixels, grid, pictures = font.pixelSize(), self._rows.grid, self._table.pictures
        bold = paint.sized(font, 1, bold=True)
        fonts = {"minor": paint.sized(font, 0.88), "won": bold, "strong": bold}
        fonts["score"] = paint.sized(font, 1.25 if len(self._portraits) < 4 else 1, bold=True)
        for label in self._rows.findChildren(QLabel):
            label.setFont(fonts.get(label.objectName(), font))
        for label, count in self._counts.items():
            label.setText(count)
        for label, name in self._names.items():
            metrics, longest = label.fontMetrics(), _LONGEST_NAME * pixels
            label.setText(metrics.elidedText(name, Qt.TextElideMode.ElideRight, longest))
        for label, (*ends, written) in self._figures.items():  # so that the columns stay still
            widest = max(label.fontMetrics().horizontalAdvance(written(end)) for end in ends)
            label.setMinimumWidth(widest + 2)
        running = self.counting.state() == QVariantAnimation.State.Running
        self._show_figures(self.counting.currentValue() if running else 1)
        side = round(pixels * (2 if pixels > self._table.text.pixelSize() else 1.4))
        for seat, label in self._portraits.items():
            file = pictures.portrait(self._table.seats[seat], seat)
            label.setPixmap(pictures.small(file, side, self.devicePixelRatioF()))
            label.setMinimumSize(side, side + pixels // 5)
        grid.setContentsMargins(pixels // 2, 0, pixels // 2, 0)
        grid.setHorizontalSpacing(round(0.7 * pixels))
        grid.setVerticalSpacing(max(pixels // 6, 1))
        grid.invalidate()
        return grid.sizeHint()

    def lay_out(self) -> None:
        """At once, since a frame may be painted before Qt would come to it."""
        self._rows.grid.activate()

    def narrow(self, by: int) -> None:
        """The counts give way, since the scores matter more. A tooltip has all of each."""
        room = max(label.sizeHint().width() for label in self._counts) - by
        for label, count in self._counts.items():
            cut, middle = label.fontMetrics().elidedText, Qt.TextElideMode.ElideMiddle
            label.setText("\n".join(cut(line, middle, room) for line in count.split("\n")))
            label.setVisible(room > 2 * label.fontMetrics().height())
            label.setToolTip(f"<qt>{escape(count)}</qt>")
