"""A picture of several cards, with outlines whose corners can be dragged."""

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QWidget

from conquian_desktop.decks.art.drawing import smooth_painter
from conquian_desktop.decks.importing.scans import Outline, Scan, is_convex, middle, polygon
from conquian_desktop.ui.decks.parts import ARROWS, GOLD, INK
from conquian_desktop.words import digits

_MARGIN = 12  # pixels, so that a corner at the picture's edge can be taken hold of
_REACH = 12
_LINE = QColor("#00d5ff")
_ALL_CORNERS = 4
_NEXT = {Qt.Key.Key_PageDown: 1, Qt.Key.Key_PageUp: -1}


class OutlinesCanvas(QWidget):
    """With a grid, its four outer corners are what moves; otherwise those of the chosen card."""

    changed = Signal(object, object)  # the scan, and the gesture that changed it
    chosen = Signal()
    remove_asked = Signal()
    pointed = Signal(object)  # a click on the picture, outside every outline: the Point

    def __init__(self) -> None:
        super().__init__()
        self.scan, self.image = Scan("", 1), QImage()
        self.card = 0  # in the scan's `outlines`, or among its grid's cards
        self._corner = _ALL_CORNERS
        self._last: QPointF | None = None
        self._drag = object()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(200, 160)

    def _outlines(self) -> list[Outline]:
        return self.scan.cards() if self.scan.grid else list(self.scan.outlines)

    @property
    def outline(self) -> Outline | None:
        """The chosen card's."""
        outlines = self._outlines()
        self.card = max(0, min(self.card, len(outlines) - 1))
        return outlines[self.card] if outlines else None

    def _movable(self) -> Outline | None:
        return self.scan.grid.outline if self.scan.grid else self.outline

    def _frame(self) -> QRectF:
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        size = QSizeF(self.scan.shape, 1).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        frame = QRectF(QPointF(), size)
        frame.moveCenter(room.center())
        return frame

    def on_screen(self, outline: Outline) -> QPolygonF:
        frame = self._frame()
        return polygon(outline, frame.width(), frame.height()).translated(frame.topLeft())

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            painter.fillRect(self.rect(), self.palette().dark())
            painter.drawImage(self._frame(), self.image)
            side = self.fontMetrics().height() + 2
            for number, outline in enumerate(self.scan.cards(), 1):
                painter.setBrush(Qt.BrushStyle.NoBrush)
                chosen = outline == self.outline
                for pen in (QPen(INK, 3 + chosen), QPen(GOLD if chosen else _LINE, 1.5 + chosen)):
                    painter.setPen(pen)
                    painter.drawPolygon(self.on_screen(outline))
                badge = QRectF(0, 0, 1.25 * side, side)
                badge.moveCenter(self.on_screen((middle(outline),)).first())
                painter.setPen(INK)
                painter.setBrush(GOLD if chosen else Qt.GlobalColor.white)
                painter.drawRoundedRect(badge, 5, 5)
                painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, digits(number))
            for corner, point in enumerate(self.on_screen(self._movable() or ()).toList()):
                active = self.hasFocus() and self._corner in (corner, _ALL_CORNERS)
                painter.setPen(QPen(INK, 1.5))
                painter.setBrush(GOLD if active else Qt.GlobalColor.white)
                radius = 8 if corner == self._corner else 5.5
                painter.drawEllipse(point, radius, radius)

    def _move(self, by: QPointF, gesture: object) -> None:
        if not (outline := self._movable()):
            return
        frame, scan = self._frame(), self.scan
        across, down = by.x() / frame.width(), by.y() / frame.height()
        moved = tuple(
            (x + across, y + down) if self._corner in (corner, _ALL_CORNERS) else (x, y)
            for corner, (x, y) in enumerate(outline)
        )
        if not is_convex(moved) or not all(0 < at < 1 for at in middle(moved)):
            return
        if scan.grid:
            scan = scan._replace(grid=scan.grid._replace(outline=moved))
        else:
            outlines = (*scan.outlines[: self.card], moved, *scan.outlines[self.card + 1 :])
            scan = scan._replace(outlines=outlines)
        self.changed.emit(scan, gesture)

    def _choose(self, card: int, corner: int) -> None:
        self.card, self._corner = card, corner
        self.chosen.emit()
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, outlines = event.position(), self._outlines()
        self._last, self._drag = point, object()
        movable = {self.card: self._movable() or ()}
        # The chosen card's corners come first, where two cards meet.
        for cards in (movable, {} if self.scan.grid else dict(enumerate(outlines))):
            near = [
                (distance, card, corner)
                for card, outline in cards.items()
                for corner, at in enumerate(self.on_screen(outline).toList())
                if (distance := QLineF(at, point).length()) < _REACH
            ]
            if near:
                self._choose(*min(near)[1:])
                return
        for card, outline in enumerate(outlines):
            if self.on_screen(outline).containsPoint(point, Qt.FillRule.OddEvenFill):
                self._choose(card, _ALL_CORNERS)
                return
        self._last, frame = None, self._frame()
        if (
            not self.scan.grid
            and event.button() == Qt.MouseButton.LeftButton
            and frame.contains(point)
        ):
            at = point - frame.topLeft()
            self.pointed.emit((at.x() / frame.width(), at.y() / frame.height()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._last is not None:
            before = self.scan
            self._move(event.position() - self._last, self._drag)
            if self.scan != before:  # or the corner would trail the pointer from here on
                self._last = event.position()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if way := ARROWS.get(key):
            far = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._move(way * (10 if far else 1), (self.card, self._corner))
        elif key == Qt.Key.Key_Space:
            self._choose(self.card, (self._corner + 1) % (_ALL_CORNERS + 1))
        elif key in _NEXT and self.outline:
            cards = self.scan.cards()
            following = cards[(cards.index(self.outline) + _NEXT[key]) % len(cards)]
            self._choose(self._outlines().index(following), _ALL_CORNERS)
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.remove_asked.emit()
        else:
            super().keyPressEvent(event)
