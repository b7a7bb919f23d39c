"""The table as a widget: it turns the mouse and the keys into lifting and dropping."""

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView, QWidget

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.drafts.picture import NEW_MELD, PILE, STOCK, Kind, Zone
from conquian_desktop.models.table import TableModel
from conquian_desktop.play.picker import Picker
from conquian_desktop.play.stage import YOUR_HAND
from conquian_desktop.ui.table.drag import Drag, place_in
from conquian_desktop.ui.table.focus import Focus
from conquian_desktop.ui.table.marks import grip_of, group_labels
from conquian_desktop.ui.table.scene import TableScene

_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_CHOOSING = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_ADDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
_INTERRUPTIONS = (QEvent.Type.WindowBlocked, QEvent.Type.WindowDeactivate, QEvent.Type.Hide)


class TableView(QGraphicsView):
    painted = Signal()  # once, after the first frame
    focus_moved = Signal(str)

    def __init__(
        self, model: TableModel, picker: Picker, art: CardArt, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self.table = TableScene(model, art, self)
        self.focus = Focus(self.table)
        self._picker = picker
        self._pressed: tuple[QPointF, list[int], list[Zone]] | None = None
        self._drag: Drag | None = None
        self._clicked: int | None = None
        self._has_painted = False
        # Asking Qt for its own viewport would make PySide set up every widget class.
        self._glass = QWidget()
        self.setViewport(self._glass)
        self.setScene(self.table)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAcceptDrops(False)  # files are the window's business
        self.setMinimumSize(480, 340)
        self._glass.setMouseTracking(True)
        self._glass.setAutoFillBackground(False)  # the felt covers it
        self._glass.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.table.laid_out.connect(self._follow_table)
        model.gathered.connect(self.let_go)

    def let_go(self) -> None:
        """Whatever the mouse holds glides back."""
        drag, self._drag, self._pressed = self._drag, None, None
        if drag:
            drag.cancel()

    def focused_piece(self) -> int | None:
        stop = self.focus.stop
        return stop.piece if stop and self.focus.visible else None

    def _follow_table(self) -> None:
        if self._drag and self._drag.pieces != self._picker.lifted:
            self.let_go()
        elif self._drag:
            self._drag.look_again()
        self.focus.show()

    def _fit(self) -> None:
        self.let_go()
        if not self._has_painted:
            self.table.images.recall()
        self.table.fit(self._glass.size(), self.devicePixelRatioF(), self.font())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def event(self, event: QEvent) -> bool:
        if event.type() in _INTERRUPTIONS:
            self.let_go()
        elif event.type() in (QEvent.Type.FontChange, QEvent.Type.DevicePixelRatioChange):
            self._fit()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._has_painted:
            self._has_painted = True
            self.painted.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.let_go()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """The table never scrolls."""

    def _pieces_at(self, x: float, y: float) -> list[int]:
        """A card, or all those of the meld or group whose tab is there."""
        table = self.table
        rows = sorted(table.model.cards.rows, key=lambda row: row.place)
        if (piece := table.piece_at(x, y)) is not None:
            zone = table.model.cards.rows[piece].zone
            stacked = zone.kind not in (Kind.HAND, Kind.MELD)
            return [row.piece for row in rows if row.zone == zone][-1:] if stacked else [piece]
        for group, (box, _) in enumerate(group_labels(table.model, table.layout, table.text)):
            if box.grown(3).contains(x, y):
                return [row.piece for row in rows if row.zone == YOUR_HAND and row.group == group]
        for zone, area in table.layout.areas.items():
            if zone.kind is Kind.MELD and grip_of(area).grown(2).contains(x, y):
                return [row.piece for row in rows if row.zone == zone]
        return []

    def _zones_of(self, pieces: list[int]) -> list[Zone]:
        return [self.table.model.cards.rows[piece].zone for piece in pieces]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.buttons() != Qt.MouseButton.LeftButton or not self.table.layout.areas:
            self.let_go()
            self._picker.put_down()
            return
        self.let_go()
        self.focus.hide()
        # Found before hurrying, so that it is the card that the player was looking at.
        pieces = self._pieces_at(event.position().x(), event.position().y())
        zones = self._zones_of(pieces)
        self._picker.session.hurry()
        self._pressed = event.position(), pieces, zones

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        if not event.buttons() & Qt.MouseButton.LeftButton:
            self.let_go()  # the release went to another window
            piece = self.table.piece_at(at.x(), at.y())
            liftable = piece is not None and self._picker.obstacle(piece) is None
            self._glass.setCursor(
                Qt.CursorShape.OpenHandCursor if liftable else Qt.CursorShape.ArrowCursor
            )
        elif self._drag:
            self._drag.move(at.x(), at.y())
        elif (
            self._pressed
            and (at - self._pressed[0]).manhattanLength() >= QApplication.startDragDistance()
        ):
            self._begin_drag(at)

    def _begin_drag(self, at: QPointF) -> None:
        assert self._pressed is not None
        (start, pieces, zones), self._pressed = self._pressed, None
        picker = self._picker
        if not pieces or zones != self._zones_of(pieces) or picker.session.paused:
            return
        if obstacle := picker.obstacle(pieces[0]):
            picker.refuse(obstacle)
            return
        picker.lift(picker.lifted if set(pieces) <= set(picker.lifted) else pieces)
        self._drag = Drag(self.table, picker, pieces[0], start.x(), start.y())
        self._drag.move(at.x(), at.y())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, pressed, self._drag, self._pressed = self._drag, self._pressed, None, None
        if drag:
            drag.move(event.position().x(), event.position().y())
            drag.drop()
        elif pressed and pressed[2] == self._zones_of(pressed[1]):
            self._click(pressed[0], pressed[1], bool(event.modifiers() & _ADDING))

    def _click(self, at: QPointF, pieces: list[int], adding: bool) -> None:
        picker, layout = self._picker, self.table.layout
        self._clicked = pieces[0] if len(pieces) == 1 and not picker.lifted else None
        if len(pieces) > 1 and not picker.lifted and not any(map(picker.obstacle, pieces)):
            picker.lift(pieces)
            return
        areas = (*layout.areas.items(), (NEW_MELD, layout.free_space))
        under = (zone for zone, area in areas if area.contains(at.x(), at.y()))
        zone = next(iter(self._zones_of(pieces)), None) or next(under, None)
        if zone is None or (zone == YOUR_HAND and not pieces and picker.from_hand):
            picker.put_down()
        else:
            picker.choose(
                zone, next(iter(pieces), None), place_in(self.table, zone, at.x()), adding
            )

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        pieces = self._pieces_at(event.position().x(), event.position().y())
        if pieces == [self._clicked] and event.button() == Qt.MouseButton.LeftButton:
            self._picker.shortcut(pieces[0])
        elif self._zones_of(pieces) not in ([STOCK], [PILE]):
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, adding = event.key(), bool(event.modifiers() & _ADDING)
        if self._drag or self._picker.session.paused or key not in (*_ARROWS, *_CHOOSING):
            event.ignore()
            return
        stop, was_visible = self.focus.stop, self.focus.visible
        if key in _ARROWS:
            across, down = _ARROWS[Qt.Key(key)]
            if adding and across and stop and stop.piece is not None:
                self._picker.nudge(stop.piece, across)
            else:
                self.focus.move(across, down)
        elif not event.isAutoRepeat():
            self.focus.go_to(stop)
            self._picker.session.hurry()
            if stop and was_visible and self.focus.stop and self.focus.stop[:2] == stop[:2]:
                self._picker.choose(stop.zone, stop.piece, stop.place, adding)
        self.tell_focus()

    def tell_focus(self) -> None:
        if stop := self.focus.stop:
            model = self.table.model
            zone = next(row for row in model.zones.rows if row.zone == stop.zone)
            in_row = stop.piece is not None and stop.zone.kind in (Kind.HAND, Kind.MELD)
            self.focus_moved.emit(str(model.cards.rows[stop.piece or 0] if in_row else zone))
