"""The end of a deal, as a panel in the middle of the table. The hands lie open around it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPalette

from conquian_desktop.presentation.table.snapshot import DealResult
from conquian_desktop.ui.panels.prompt_bar import PromptBar
from conquian_desktop.ui.panels.result_sheet import ResultSheet
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.result_room import covering, result_room
from conquian_desktop.ui.table.view import TableView
from conquian_desktop.ui.widgets.layouts import vbox
from conquian_desktop.ui.widgets.look import FeltPanel
from conquian_desktop.ui.widgets.speech import announce
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import tr

_SIZES = (1.3, 1.2, 1.1, 1, 0.92, 0.84, 0.76)  # of the table's text: the largest that fits is used
_SMALLEST = 10  # pixels
_LEAST_WIDTH = 33  # lines
_AIRY = 1.2  # times the height that it needs, where there is room
_COUNT_UP = 3  # times as long as a card takes to cross the table


class EndPanel(FeltPanel):
    """It keeps within the room that covers no meld or hand. Its buttons are the sentence's."""

    shown = Signal()
    opacity, edge_width = 1.0, 2.0

    def __init__(self, view: TableView, bar: PromptBar) -> None:
        super().__init__(view.viewport())
        self._view = view
        self._result: DealResult | None = None
        self._shown: object = None
        self._counted = False
        self.next, self.review, self.dealt = map(bar.button, ("next_deal", "review", "as_dealt"))
        self.title, self.sheet = plain_label(), ResultSheet(view.table_scene)
        self.title.setForegroundRole(QPalette.ColorRole.Link)
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._column = vbox(self.title, (self.sheet, 1), on=self)
        view.table_scene.laid_out.connect(self._place)
        view.table_scene.effects.celebrated.connect(self._place)
        view.table_scene.pictures.drawn.connect(self._place)
        self.hide()

    def show_result(self, result: DealResult | None) -> None:
        is_new, self._result = self._result is None, result
        self._counted = self._counted and not is_new
        self._place()
        if result and is_new:
            announce(self._view, self.sheet.words(result))

    def _place(self) -> None:
        table, result = self._view.table_scene, self._result
        room, piles = result_room(table.layout, table.line)
        # The score waits for the celebration, and a new layout may come before its result.
        if result is None or table.effects.celebrating or result != table.model.snapshot.result:
            self._shown = None
            if self.sheet.hasFocus():
                self._view.setFocus()
            self.hide()
            return
        shown = (
            result,
            room,
            table.text,
            tr("Total"),
            table.pictures.count,
            self.devicePixelRatioF(),
        )
        if shown == self._shown:
            return
        self._shown, was_hidden = shown, self.isHidden()
        self.title.setText(" ".join(map(str, result.headline)))
        self.setAccessibleName(self.title.text())
        self.set_text_size(table.text)
        self.sheet.show_result(result)
        self.show()
        for size in _SIZES:
            width, height = self._measure(max(size, _SMALLEST / table.text.pixelSize()), room.w)
            if width <= room.w and height <= room.h:
                break
        # At last the headline gives way, and the sentence says it instead.
        self.title.setVisible(height <= room.h)
        if width > room.w:
            self.sheet.narrow(width - int(room.w))
        self.setGeometry(*map(round, covering(piles, width, _AIRY * height, room)))
        self._column.activate()
        self.sheet.lay_out()
        if not self._counted:
            self._counted = True
            self.sheet.count_up(_COUNT_UP * table.travel)
        if was_hidden:
            self.lower()  # the drawer and the notices stay above it
        self.shown.emit()

    def _measure(self, size: float, widest: float) -> tuple[int, int]:
        """Set the text to this size, and give the room that the panel then needs."""
        font = paint.sized(self._view.table_scene.text, size)
        roomy = size > 1.2
        pad = round(font.pixelSize() * (0.9 if roomy else 0.45))
        self._column.setContentsMargins(pad + 2, pad + 2, pad + 2, pad + 2)
        self._column.setSpacing(pad // 3)
        self.title.setFont(paint.sized(font, 1.45 if size >= 1 else 1.2, bold=True))
        sheet, edges = self.sheet.fit(font), 2 * pad + 6
        least = min(round(_LEAST_WIDTH * self._view.table_scene.line), int(widest))
        width = max(least, sheet.width() + edges)
        title = self.title.heightForWidth(min(width, int(widest)) - edges) + pad // 3
        return width, title + sheet.height() + 2 * pad + 6
