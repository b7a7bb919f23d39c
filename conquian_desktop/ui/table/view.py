"""The table as a widget: it turns the mouse and the keys into lifting and dropping."""

from PySide6.QtCore import QEvent, QPointF, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsView

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.games.table.piles import Kind, Zone
from conquian_desktop.presentation.table.selection import Selection
from conquian_desktop.ui.models.table import TableModel
from conquian_desktop.ui.table.drag import Drag, place_in
from conquian_desktop.ui.table.focus import Focus
from conquian_desktop.ui.table.hits import FINGER, cards_at, zone_at
from conquian_desktop.ui.table.scene import TableScene

_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
CHOOSING_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_ADDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
_INTERRUPTIONS = (QEvent.Type.WindowBlocked, QEvent.Type.WindowDeactivate, QEvent.Type.Hide)


def _is_drag(start: QPointF, at: QPointF) -> bool:
    return (at - start).manhattanLength() >= QApplication.startDragDistance()


def _is_touch(event: QMouseEvent) -> bool:
    return event.pointingDevice().type() == QInputDevice.DeviceType.TouchScreen


class TableView(QGraphicsView):
    """The widget that the scene is painted on, and that takes the player's gestures."""

    painted = Signal()  # once, after the first frame
    focus_moved = Signal(str)

    def __init__(self, model: TableModel, selection: Selection, art: CardArt) -> None:
        super().__init__()
        self._viewport = self.viewport()
        self.table_scene = TableScene(model, art, self._viewport)
        self.focus = Focus(self.table_scene)
        self.selection = selection
        self._pressed: tuple[QPointF, list[int], list[Zone]] | None = None
        self._drag: Drag | None = None
        self._first_click: object = None  # what it hit, which alone a double click may act on
        self._is_double = False
        self._announced_zone: Zone | None = None
        self._last_press = QPointF()
        self._has_painted = False
        self._window_size = QSize()
        self.setScene(self.table_scene)
        # The scene says what to repaint. Qt would say it again a moment later, for a second frame.
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAcceptDrops(False)  # files are the window's business
        self.setMinimumSize(480, 210)
        self._viewport.setMouseTracking(True)
        self._viewport.setAutoFillBackground(False)  # the felt covers it
        self._viewport.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.table_scene.laid_out.connect(self._follow_table)
        model.cards.modelAboutToBeReset.connect(self.let_go)

    def let_go(self) -> None:
        """Whatever the mouse holds glides back."""
        drag, self._drag, self._pressed = self._drag, None, None
        if drag:
            drag.cancel()
            self._viewport.unsetCursor()

    def focused_card(self) -> int | None:
        stop = self.focus.stop
        return stop.card_id if stop and self.focus.visible else None

    def _follow_table(self) -> None:
        if self._drag and self._drag.card_ids != self.selection.lifted:
            self.let_go()
        elif self._drag:
            self._drag.look_again()
        self.focus.follow()

    def fit(self) -> None:
        """The window calls this after a resize, once its bars and panels have their sizes too."""
        self.let_go()
        before, self._window_size = self._window_size, self.window().size()
        resizing = self._has_painted and before != self._window_size
        self.table_scene.fit(self._viewport.size(), self.devicePixelRatioF(), self.font(), resizing)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self._has_painted or self._window_size == self.window().size():
            self.fit()

    def event(self, event: QEvent) -> bool:
        if event.type() in _INTERRUPTIONS:
            self.let_go()
        elif event.type() in (QEvent.Type.FontChange, QEvent.Type.DevicePixelRatioChange):
            self.fit()
        elif event.type() in (QEvent.Type.Show, QEvent.Type.EnabledChange):
            self.table_scene.deal_if_due()
        elif event.type() == QEvent.Type.Leave:
            self.table_scene.table_cards.hover(None)
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.table_scene.marks.exposed = event.region()
        super().paintEvent(event)
        if not self._has_painted:
            self._has_painted = True
            self.painted.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.let_go()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """The table never scrolls."""

    def _zones_of(self, card_ids: list[int]) -> list[Zone]:
        return [self.table_scene.cards[card_id].zone for card_id in card_ids]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.buttons() != Qt.MouseButton.LeftButton or not self.table_scene.layout.areas:
            self.let_go()
            self.selection.put_down()
            return
        self.let_go()
        self.focus.hide()
        # Found before hurrying, so that it is the card that the player was looking at.
        card_ids = cards_at(self.table_scene, event.position().x(), event.position().y())
        zones = self._zones_of(card_ids)
        self.selection.hurry()
        self._pressed, self._is_double = (event.position(), card_ids, zones), False
        self._first_click, self._last_press = None, event.globalPosition()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        if not event.buttons() & Qt.MouseButton.LeftButton:
            self.let_go()  # the release went to another window
            self._point_at(None if _is_touch(event) else at)
        elif self._drag:
            self._drag.move(at.x(), at.y())
        elif self._pressed and _is_drag(self._pressed[0], at):
            self._begin_drag(at)

    def _point_at(self, at: QPointF | None) -> None:
        """The pointer's shape says what a press there would do, and a card of the hand rises."""
        scene = self.table_scene
        if not scene.layout.areas:
            return
        card_ids = [] if at is None else cards_at(scene, at.x(), at.y())
        zones, shape = self._zones_of(card_ids), Qt.CursorShape.ArrowCursor
        if len(card_ids) > 1 or any(row.invites and row.zone in zones for row in scene.zones):
            shape = Qt.CursorShape.PointingHandCursor
        elif card_ids and self.selection.obstacle(card_ids[0]) is None:
            shape = Qt.CursorShape.OpenHandCursor
        self._viewport.setCursor(shape)
        # While the ring shows, the keyboard has the hand, and its cards keep still.
        rises = shape == Qt.CursorShape.OpenHandCursor and not self.focus.visible
        scene.table_cards.hover(card_ids[0] if rises else None)

    def _begin_drag(self, at: QPointF) -> None:
        assert self._pressed is not None
        (start, card_ids, zones), self._pressed = self._pressed, None
        selection = self.selection
        if not card_ids or zones != self._zones_of(card_ids) or not selection.active:
            return
        if obstacle := selection.obstacle(card_ids[0]):
            selection.refuse(obstacle)
            return
        selection.lift(selection.lifted if set(card_ids) <= set(selection.lifted) else card_ids)
        self._viewport.setCursor(Qt.CursorShape.ClosedHandCursor)
        self._drag = Drag(self.table_scene, selection, card_ids[0], start.x(), start.y())
        self._drag.move(at.x(), at.y())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, pressed, self._drag, self._pressed = self._drag, self._pressed, None, None
        if drag:
            drag.move(event.position().x(), event.position().y())
            drag.drop()
            self._viewport.unsetCursor()
        elif pressed and pressed[2] == self._zones_of(pressed[1]):
            if self._is_double:
                self.selection.double_click(pressed[1][0])
            else:
                self._click(pressed[0], pressed[1], bool(event.modifiers() & _ADDING))

    def _hit(self, card_ids: list[int]) -> object:
        rows = (self.table_scene.cards[card_id] for card_id in card_ids)
        return self.table_scene.model.snapshot.serial, [
            (row.card_id, row.zone, row.card) for row in rows
        ]

    def _click(self, at: QPointF, card_ids: list[int], adding: bool) -> None:
        selection, empty_handed = self.selection, not self.selection.lifted
        if len(card_ids) > 1 and empty_handed and not any(map(selection.obstacle, card_ids)):
            selection.choose_group(card_ids)
            return
        self._first_click = self._hit(card_ids) if len(card_ids) == 1 and empty_handed else None
        zone = next(iter(self._zones_of(card_ids)), None) or zone_at(
            self.table_scene, at.x(), at.y()
        )
        if zone is None or (
            zone == self.table_scene.own_hand and not card_ids and selection.from_hand
        ):
            selection.put_down()
        else:
            place = place_in(self.table_scene, zone, at.x())
            selection.choose(zone, next(iter(card_ids), None), place, adding)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """It acts at the release, so that a click and then a quick drag is still a drag."""
        apart = (event.globalPosition() - self._last_press).manhattanLength()
        card_ids = cards_at(self.table_scene, event.position().x(), event.position().y())
        in_hand = self._zones_of(card_ids) == [self.table_scene.own_hand]
        is_next_card = in_hand and card_ids[0] not in self.selection.lifted and apart > FINGER / 4
        if _is_touch(event) and (apart > FINGER or is_next_card):
            self.mousePressEvent(event)  # Qt takes any two quick taps for a double one
            return
        is_left = event.buttons() == Qt.MouseButton.LeftButton
        if is_left and self._hit(card_ids) == self._first_click:
            self._pressed = event.position(), card_ids, self._zones_of(card_ids)
            self._is_double = True
        self._first_click = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, adding = event.key(), bool(event.modifiers() & _ADDING)
        turns = key == Qt.Key.Key_Space and not (self._drag or event.isAutoRepeat())
        if turns and self.selection.turn_stock(self.focus.visible):
            return
        if self._drag or not self.selection.active or key not in (*_ARROWS, *CHOOSING_KEYS):
            event.ignore()
            return
        self.table_scene.table_cards.hover(None)
        stop, was_visible = self.focus.stop, self.focus.visible
        if key in _ARROWS:
            across, down = _ARROWS[Qt.Key(key)]
            if adding and across and stop and stop.card_id is not None:
                self.selection.nudge(stop.card_id, across)
            else:
                self.focus.move(across, down)
        elif not event.isAutoRepeat():
            self.focus.go_to(stop)
            self.selection.hurry()
            if stop and was_visible and self.focus.stop and self.focus.stop[:2] == stop[:2]:
                self.selection.choose(stop.zone, stop.card_id, stop.place, adding)
        self.announce_focus()

    def announce_focus(self) -> None:
        """The card under the ring. On coming to a hand or a meld, that is named first."""
        if stop := self.focus.stop:
            zone = next(row for row in self.table_scene.zones if row.zone == stop.zone)
            in_row = stop.card_id is not None and stop.zone.kind in (Kind.HAND, Kind.MELD)
            if not in_row or stop.zone != self._announced_zone:
                self.focus_moved.emit(str(zone))
            if in_row:
                self.focus_moved.emit(str(self.table_scene.cards[stop.card_id or 0]))
            self._announced_zone = stop.zone
