"""The end of a deal, as a panel in the middle of the table. The hands lie open around it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame

from conquian_desktop.presentation.table.snapshot import DealResult
from conquian_desktop.ui.panels.result_sheet import ResultSheet
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.view import TableView
from conquian_desktop.ui.widgets.layouts import hbox, vbox
from conquian_desktop.ui.widgets.look import DARK, TableButton
from conquian_desktop.ui.widgets.text import announce, plain_label
from conquian_desktop.words import tr

_SIZES = (1.15, 1, 0.92, 0.84, 0.76)  # of the table's text: the largest that fits is used
_SMALLEST = 10  # pixels
_LEAST_WIDTH = 24  # lines


class EndPanel(QFrame):
    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        self._result: DealResult | None = None
        self._shown: object = None
        self.setObjectName("panel")
        self.setStyleSheet(DARK)
        self.title = plain_label()
        self.title.setObjectName("title")
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.next, self.review, self.dealt = TableButton(main=True), TableButton(), TableButton()
        self._buttons = hbox(self.dealt, self.review, self.next)
        self.sheet = ResultSheet(view.table_scene)
        self._column = vbox(self.title, (self.sheet, 1), self._buttons, on=self)
        view.table_scene.laid_out.connect(self._place)
        view.table_scene.effects.celebrated.connect(self._place)
        view.table_scene.pictures.drawn.connect(self._place)
        self.hide()

    def show_result(self, result: DealResult | None) -> None:
        is_new, self._result = self._result is None, result
        self._place()
        if result and is_new:
            announce(self._view, self.sheet.words(result))

    def _place(self) -> None:
        table, result = self._view.table_scene, self._result
        room = table.layout.panel
        # The score waits for the celebration, and a new layout may come before its result.
        if result is None or table.effects.celebrating or result != table.model.snapshot.result:
            self._shown = None
            self.hide()
            return
        shown = result, room, table.text, tr("Review"), table.pictures.count
        if shown == self._shown:
            return
        self._shown = shown
        self.title.setText(" ".join(map(str, result.headline)))
        self.next.setText(str(result.next_label))
        self.review.setText(tr("Review"))
        self.dealt.setText(tr("As dealt"))
        self.setLayoutDirection(QGuiApplication.layoutDirection())
        self.sheet.show_result(result)
        self.show()
        for size in _SIZES:
            width, height = self._measure(max(size, _SMALLEST / table.text.pixelSize()), room.w)
            if width <= room.w and height <= room.h:
                break
        width, height = min(width, int(room.w)), min(height, int(room.h))
        x, y = room.middle
        self.setGeometry(round(x - width / 2), round(y - height / 2), width, height)
        self.raise_()

    def _measure(self, size: float, widest: float) -> tuple[int, int]:
        """Set the text to this size, and give the room that the panel then needs."""
        font = paint.sized(self._view.table_scene.text, size)
        roomy = size > 1
        pad = round(font.pixelSize() * (1.1 if roomy else 0.5))
        self._column.setContentsMargins(pad + 2, pad * 2 // 3, pad + 2, pad)
        self._column.setSpacing(pad // 2)
        self.title.setFont(paint.sized(font, 1.4 if roomy else 1.15, bold=True))
        for button in (self.next, self.review, self.dealt):
            button.setFont(font)
        self._buttons.invalidate()
        sheet, buttons, edges = self.sheet.fit(font), self._buttons.sizeHint(), 2 * pad + 10
        least = min(round(_LEAST_WIDTH * 1.3 * font.pixelSize()), int(widest))
        width = max(least, sheet.width() + edges, buttons.width() + edges)
        title = self.title.heightForWidth(min(width, int(widest)) - edges)
        return width, title + sheet.height() + buttons.height() + 3 * pad + 6
