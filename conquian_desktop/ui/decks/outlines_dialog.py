"""Correcting where the cards are in a sheet or in photos."""

from PySide6.QtCore import QPoint, QRect, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDoubleSpinBox,
    QFormLayout,
    QSpinBox,
    QTabBar,
    QWidget,
)

from conquian_desktop.decks.importing.cutting import straightened
from conquian_desktop.decks.importing.pictures import Picture
from conquian_desktop.decks.importing.scans import (
    Cut,
    Outline,
    Point,
    Scan,
    is_convex,
    middle,
    rolled,
    size_of,
)
from conquian_desktop.decks.importing.versions import Versions
from conquian_desktop.ui.decks.outlines_canvas import OutlinesCanvas
from conquian_desktop.ui.decks.parts import UndoButtons, label_for
from conquian_desktop.ui.dialogs.common import (
    Standard,
    button_box,
    chain_focus,
    push_button,
    size_in_lines,
)
from conquian_desktop.ui.widgets.layouts import hbox, vbox
from conquian_desktop.ui.widgets.speech import announce
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import digits, tr

_MOST_IN_LINE = 16


class _ChosenCard(QWidget):
    """As it will be cut out, as large as there is room for."""

    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()

    def paintEvent(self, event: QPaintEvent) -> None:
        card = QRect(
            QPoint(), self.image.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
        )
        card.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(card, self.image)


class OutlinesDialog(QDialog):
    """Each picture with its cards' outlines. With `one_each`, a picture has one card at most."""

    corrected = Signal(object)  # the scans

    def __init__(
        self,
        scans: tuple[Scan, ...],
        overviews: dict[str, Picture],
        one_each: bool,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Where the cards are"))
        self._versions, self._overviews = Versions(scans), overviews
        self._shown: tuple[str, int] | None = None  # the picture on the canvas, and its turns
        self._one_each = one_each
        self._before_grid: dict[Scan, Scan] = {}
        self.tabs, self.canvas, self._card = QTabBar(), OutlinesCanvas(), _ChosenCard()
        self.tabs.setAccessibleName(tr("Pictures"))
        self.tabs.setExpanding(False)
        self.tabs.setElideMode(
            Qt.TextElideMode.ElideLeft if len(scans) < 7 else Qt.TextElideMode.ElideNone
        )
        self.tabs.setUsesScrollButtons(True)
        for _ in scans:
            self.tabs.addTab("")
        self.tabs.setVisible(len(scans) > 1)
        self.even = QCheckBox(tr("An even grid"))
        self.columns, self.rows, self.cards = QSpinBox(), QSpinBox(), QSpinBox()
        self.gap_across, self.gap_down = (QDoubleSpinBox(decimals=1, singleStep=0.5) for _ in "xy")
        for box in (self.columns, self.rows):
            box.setRange(1, _MOST_IN_LINE)
        for gap in (self.gap_across, self.gap_down):
            gap.setRange(-20, 100)
        self.add = push_button(tr("Add a card"), self._add)
        self.remove = push_button(tr("Remove this card"), self._remove)
        self.fit = push_button(tr("Fit to the card"), self._fit)
        self.turn_card = push_button(tr("Turn this card"), self._turn_card)
        self.turn = push_button(tr("Turn the picture"), self._turn)
        self.right_to_left = QCheckBox(tr("Rows run right to left"))
        self._grid_fields, self.history = QWidget(), UndoButtons(self)
        self.buttons = button_box(self, Standard.Ok | Standard.Cancel)
        self._arrange()
        self._connect()
        size_in_lines(self, 58, 41)
        self._show()
        self.canvas.setFocus()

    def start_at(self, cut: Cut | None) -> None:
        """Shows the first picture that has no card, or else the card that this was cut as."""
        scans = self._versions.now
        missed = [at for at, scan in enumerate(scans) if not scan.cards()]
        holding = [at for at, scan in enumerate(scans) if cut and scan.file == cut.file]
        self.tabs.setCurrentIndex([*missed, *holding, 0][0])
        if cut and cut.outline in self.scan.outlines:
            self.canvas.card = self.scan.outlines.index(cut.outline)
        self._show()

    def _arrange(self) -> None:
        hint = tr(
            "Click a card that was missed. Drag a corner, or a whole outline. By keyboard: Page Up "
            "and Page Down choose a card, Space chooses a corner, and the arrows move it."
        )
        self.canvas.setAccessibleName(self.windowTitle())
        self.canvas.setAccessibleDescription(hint)
        form = QFormLayout(self._grid_fields)
        form.setContentsMargins(0, 0, 0, 0)
        fields = {
            self.columns: tr("Columns"),
            self.rows: tr("Rows"),
            self.cards: tr("Cards in all"),
            self.gap_across: tr("Gap across, %"),
            self.gap_down: tr("Gap down, %"),
        }
        for field, text in fields.items():
            field.setKeyboardTracking(False)
            form.addRow(label_for(field, text), field)
        rest = self.add, self.fit, self.turn_card, self.remove, self.turn, self.right_to_left
        side = vbox(self.even, self._grid_fields, *rest, (self._card, 1))
        foot = hbox(self.history, (self.buttons, 1))
        vbox(plain_label(hint), self.tabs, (hbox((self.canvas, 1), side), 1), foot, on=self)
        chain_focus(self.tabs, self.canvas, self.even, *fields, *rest)

    def _connect(self) -> None:
        self.tabs.currentChanged.connect(self._show)
        self.canvas.changed.connect(self._change)
        self.canvas.chosen.connect(self._tell_card)
        self.canvas.remove_asked.connect(self.remove.click)
        self.canvas.pointed.connect(self._outline_at)
        self.even.clicked.connect(self._set_even)
        for box in (self.columns, self.rows, self.cards, self.gap_across, self.gap_down):
            box.valueChanged.connect(self._set_grid)
        self.right_to_left.clicked.connect(self._set_direction)
        self.history.stepped.connect(self._step)

    @property
    def scan(self) -> Scan:
        return self._versions.now[self.tabs.currentIndex()]

    def _change(self, scan: Scan, gesture: object = None) -> None:
        scans = (scan if each.file == scan.file else each for each in self._versions.now)
        self._versions.add(tuple(scans), gesture)
        self._show()

    def _step(self, steps: int) -> None:
        before = self._versions.now
        self._versions.step(steps)
        for at, (old, new) in enumerate(zip(before, self._versions.now, strict=True)):
            if old != new:
                self.tabs.setCurrentIndex(at)
        self._show()

    def _set_even(self, even: bool) -> None:
        """Leaving a grid that was not adjusted gives back the outlines from before it."""
        if even:
            gridded = self.scan.gridded()
            self._before_grid[gridded] = self.scan
            self._change(gridded)
        else:
            self._change(self._before_grid.get(self.scan) or self.scan.loosened())

    def _set_grid(self) -> None:
        if grid := self.scan.grid:
            columns, rows = self.columns.value(), self.rows.value()
            resized = (columns, rows) != (grid.columns, grid.rows)
            grid = grid._replace(
                columns=columns,
                rows=rows,
                cards=columns * rows if resized else self.cards.value() + len(grid.empty),
                empty=() if resized else grid.empty,
                gap_across=self.gap_across.value() / 100,
                gap_down=self.gap_down.value() / 100,
            )
            self._change(self.scan._replace(grid=grid), self.sender())

    def _add(self) -> None:
        self._place(self.scan.vacancy(), len(self.scan.outlines))
        self.canvas.setFocus()

    def _outline_at(self, point: Point) -> None:
        self._find(point, 0 if self._one_each else len(self.scan.outlines))

    def _fit(self) -> None:
        if outline := self.canvas.outline:
            self._find(middle(outline), self.canvas.card)

    def _find(self, point: Point, at: int) -> None:
        """Makes the card that lies at the point the outline with that index."""
        from conquian_desktop.decks.finding.pointing import card_at  # brings NumPy

        scan = self.scan
        others = scan._replace(outlines=scan.outlines[:at] + scan.outlines[at + 1 :])
        self.setCursor(Qt.CursorShape.WaitCursor)
        outline = card_at(self.canvas.image, others, point)
        self.unsetCursor()
        if is_convex(outline):
            self._place(outline, at)

    def _turn_card(self) -> None:
        if outline := self.canvas.outline:
            self._place(rolled(outline, 3), self.canvas.card)

    def _place(self, outline: Outline, at: int) -> None:
        outlines = self.scan.outlines
        self.canvas.card = at
        self._change(self.scan._replace(outlines=(*outlines[:at], outline, *outlines[at + 1 :])))
        self._tell_card()

    def _remove(self) -> None:
        outlines, at = self.scan.outlines, self.canvas.card
        self._change(self.scan._replace(outlines=outlines[:at] + outlines[at + 1 :]))

    def _turn(self) -> None:
        self._change(self.scan.turn())

    def _set_direction(self, right_to_left: bool) -> None:
        scans = (scan._replace(right_to_left=right_to_left) for scan in self._versions.now)
        self._versions.add(tuple(scans))
        self._show()

    def _show(self) -> None:
        scan, grid = self.scan, self.scan.grid
        if self._shown != (scan.file, scan.turns):
            self._shown = scan.file, scan.turns
            image = QImage.fromData(self._overviews[scan.file].data)
            self.canvas.image = image.transformed(QTransform().rotate(90 * scan.turns))
        self.canvas.scan = scan
        self.canvas.update()
        for at, each in enumerate(self._versions.now):
            name = each.file.rpartition("/")[2].replace("&", "&&")
            self.tabs.setTabText(at, f"\u2066{name} ({digits(len(each.cards()))})\u2069")
        self.even.setChecked(bool(grid))
        self.right_to_left.setChecked(scan.right_to_left)
        self._grid_fields.setVisible(bool(grid))
        for each_button in (self.add, self.fit, self.turn_card, self.remove):
            each_button.setVisible(not grid)
            each_button.setEnabled(bool(scan.outlines) and not grid)
        self.add.setEnabled(not (self._one_each and scan.outlines))
        for option in (self.even, self.right_to_left):
            option.setVisible(not self._one_each)
        if grid:
            with QSignalBlocker(self.cards):
                self.cards.setRange(1, grid.columns * grid.rows - len(grid.empty))
            counts = (
                (self.columns, grid.columns),
                (self.rows, grid.rows),
                (self.cards, grid.cards - len(grid.empty)),
            )
            gaps = (self.gap_across, 100 * grid.gap_across), (self.gap_down, 100 * grid.gap_down)
            for box, value in (*counts, *gaps):
                with QSignalBlocker(box):
                    box.setProperty("value", value)
        self.history.follow(self._versions)
        self._show_card()

    def _show_card(self) -> None:
        self._card.image = QImage()
        if outline := self.canvas.outline:
            width, height = size_of(outline, self.scan.shape)
            self._card.image = straightened(self.canvas.image, outline, width / height)
        self._card.update()

    def _tell_card(self) -> None:
        self._show_card()
        if outline := self.canvas.outline:
            announce(self.canvas, str(self.scan.cards().index(outline) + 1))

    def done(self, result: int) -> None:
        super().done(result)
        if result and self._versions.can_step(-1):
            self.corrected.emit(self._versions.now)
