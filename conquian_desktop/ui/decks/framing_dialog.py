"""Moving, zooming and turning a card's picture, with the result in a fanned hand."""

from math import log2

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainterPath,
    QPaintEvent,
    QPalette,
    QPen,
    QPixmap,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QLabel,
    QSlider,
    QWidget,
)

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.art.drawing import PAPER, draw_picture, smooth_painter
from conquian_desktop.decks.art.framing import Framing, framed
from conquian_desktop.decks.importing.draft import Face
from conquian_desktop.decks.importing.found import slot_title
from conquian_desktop.decks.importing.versions import Versions
from conquian_desktop.decks.library import BACK
from conquian_desktop.presentation.settings import Settings
from conquian_desktop.ui.decks.gallery import card_room, fan
from conquian_desktop.ui.decks.parts import ARROWS, GOLD, UndoButtons, label_for
from conquian_desktop.ui.dialogs.common import (
    Standard,
    button_box,
    chain_focus,
    push_button,
    size_in_lines,
)
from conquian_desktop.ui.widgets.layouts import hbox, vbox
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import tr

_NOTCHES = 24  # of the zoom slider, for each doubling
_ZOOMS = -2 * _NOTCHES, 3 * _NOTCHES
_SHOWN = QSize(1100, 1100)
_HAND = ("4D", "5D", "6S", "7C")


class _Canvas(QWidget):
    """The whole photo, dimmed outside the card."""

    moved = Signal(QPointF, object)  # by so many card heights, in a gesture
    zoomed = Signal(int)

    def __init__(self, photo: QImage, aspect: float) -> None:
        super().__init__()
        self.framing = Framing()
        self._photo, self._aspect = photo, aspect
        self._last, self._drag = QPointF(), object()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setMinimumSize(160, 160)

    def card(self) -> QRectF:
        keep = Qt.AspectRatioMode.KeepAspectRatio
        card = QRectF(QPointF(), QSizeF(self._aspect, 1).scaled(QSizeF(self.size()) * 0.8, keep))
        card.moveCenter(QRectF(self.rect()).center())
        return card

    def paintEvent(self, event: QPaintEvent) -> None:
        card, edge, outside = self.card(), QPainterPath(), QPainterPath()
        edge.addRoundedRect(card, 0.06 * card.width(), 0.06 * card.width())
        outside.addRect(self.rect())
        with smooth_painter(self) as painter:
            painter.fillRect(self.rect(), QColor(Settings().felt))
            painter.fillPath(edge, PAPER)
            onto = self.framing.onto(self._photo.size(), card.size())
            painter.setTransform(onto * QTransform.fromTranslate(card.x(), card.y()))
            painter.drawImage(0, 0, self._photo)
            painter.resetTransform()
            painter.fillPath(outside - edge, QColor(0, 0, 0, 150))
            painter.strokePath(edge, QPen(GOLD, 4 if self.hasFocus() else 1.5))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._last, self._drag = event.position(), object()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.moved.emit((event.position() - self._last) / self.card().height(), self._drag)
        self._last = event.position()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoomed.emit(round(event.angleDelta().y() / 40))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if way := ARROWS.get(Qt.Key(event.key())):
            self.moved.emit(way * 0.02, "keys")
        elif event.text() in ("+", "=", "-"):
            self.zoomed.emit(-2 if event.text() == "-" else 2)
        else:
            super().keyPressEvent(event)


class FramingDialog(QDialog):
    """Chooses how a deck's pictures are framed as cards."""

    framed = Signal(object)

    def __init__(self, face: Face, slot: str, art: CardArt, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(slot_title(slot, art.deck.suits))
        self._slot, self._art = slot, art
        self._photo = draw_picture((face.uncropped or face.picture).data, _SHOWN) or QImage()
        self._versions = Versions(face.framing)
        self.canvas, self.hand = _Canvas(self._photo, art.aspect), QLabel()
        self.history = UndoButtons(self)
        hint = tr("Drag the picture, or use the arrow keys. What is outside the card is cut off.")
        self.canvas.setAccessibleName(hint)
        self.hand.setAccessibleName(tr("The card in a hand"))
        self.hand.setFixedSize(QSize(19, 14) * self.fontMetrics().height())
        self.hand.setPalette(QPalette(QColor(Settings().felt)))
        self.hand.setAutoFillBackground(True)
        self._room = card_room(self.hand.size() * self.devicePixelRatioF() * 0.92, art.aspect)
        self._others = [art.image(card, self._room) for card in _HAND if slot not in (card, BACK)]
        self.zoom, self.tilt = (QSlider(Qt.Orientation.Horizontal) for _ in range(2))
        self.zoom.setRange(*_ZOOMS)
        self.tilt.setRange(-45, 45)
        self.quarter = push_button(tr("Turn a quarter"), self._turn_quarter)
        self.reset = push_button(tr("Fill the card"), self._fill_card)
        self.buttons = button_box(self, Standard.Ok | Standard.Cancel)
        self._arrange(hint)
        self.canvas.moved.connect(self._move)
        self.canvas.zoomed.connect(self._zoom_by)
        self.zoom.valueChanged.connect(self._zoom_to)
        self.tilt.valueChanged.connect(self._tilt_to)
        self.history.stepped.connect(self._step)
        size_in_lines(self, 46, 30)
        self._show()
        self.canvas.setFocus()

    def _arrange(self, hint: str) -> None:
        side = QGridLayout()
        side.addWidget(self.hand, 0, 0, 1, 2)
        for row, (slider, text) in enumerate(((self.zoom, tr("Zoom")), (self.tilt, tr("Tilt"))), 1):
            side.addWidget(label_for(slider, text), row, 0)
            side.addWidget(slider, row, 1)
        side.addWidget(self.quarter, 3, 0, 1, 2)
        side.addWidget(self.reset, 4, 0, 1, 2)
        side.setRowStretch(5, 1)
        foot = hbox(self.history, (self.buttons, 1))
        vbox(plain_label(hint), (hbox((self.canvas, 1), side), 1), foot, on=self)
        chain_focus(self.canvas, self.zoom, self.tilt, self.quarter, self.reset)

    @property
    def _quarters(self) -> int:
        """The turn, without the tilt."""
        return round(self._versions.now.turn / 90) * 90

    def _change(self, gesture: object, **changes: float) -> None:
        self._versions.add(self._versions.now._replace(**changes), gesture)
        self._show()

    def _move(self, by: QPointF, gesture: object) -> None:
        now = self._versions.now
        self._change(gesture, x=now.x + by.x(), y=now.y + by.y())

    def _zoom_by(self, notches: int) -> None:
        self.zoom.setValue(self.zoom.value() + notches)

    def _zoom_to(self, notch: int) -> None:
        now, zoom = self._versions.now, 2 ** (notch / _NOTCHES)
        # What is in the card's middle stays there.
        self._change("zoom", zoom=zoom, x=now.x * zoom / now.zoom, y=now.y * zoom / now.zoom)

    def _tilt_to(self, degrees: int) -> None:
        self._change("tilt", turn=self._quarters + 0.999 * degrees)  # never half a quarter

    def _turn_quarter(self) -> None:
        now = self._versions.now
        self._change(None, turn=(now.turn + 90) % 360, x=-now.y, y=now.x)

    def _fill_card(self) -> None:
        self._change(None, x=0, y=0, zoom=1)

    def _step(self, steps: int) -> None:
        self._versions.step(steps)
        self._show()

    def _show(self) -> None:
        now = self.canvas.framing = self._versions.now
        self.canvas.update()
        self.history.follow(self._versions)
        with QSignalBlocker(self.zoom), QSignalBlocker(self.tilt):
            self.zoom.setValue(round(log2(now.zoom) * _NOTCHES))
            self.tilt.setValue(round(now.turn - self._quarters))
        card = self._art.with_picture(self._slot, framed(self._photo, now, self._room), self._room)
        # Once among the others, as it is mostly seen, and once on top.
        others = self._others or [card] * 4
        hand = fan(
            [*others[:2], card, others[2], card], self.hand.size() * self.devicePixelRatioF()
        )
        hand.setDevicePixelRatio(self.devicePixelRatioF())
        self.hand.setPixmap(QPixmap.fromImage(hand))

    def done(self, result: int) -> None:
        super().done(result)
        if result and self._versions.can_step(-1):
            self.framed.emit(self._versions.now)
