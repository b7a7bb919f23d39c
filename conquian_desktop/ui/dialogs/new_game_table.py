"""The picture of the table in New game, with a button for each seat."""

from functools import partial
from math import cos, pi, sin

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRadialGradient, QResizeEvent
from PySide6.QtWidgets import QWidget

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.art.drawing import smooth_painter
from conquian_desktop.presentation.home.new_game import SeatView
from conquian_desktop.rules.options import MOST_PLAYERS
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.widgets.faces import face_icon
from conquian_desktop.ui.widgets.picture_buttons import PictureButton
from conquian_desktop.ui.widgets.style import rounded
from conquian_desktop.ui.widgets.theme import DARK_COLOURS
from conquian_desktop.words import tr

_WOOD, _WOOD_EDGE = QColor("#6b4122"), QColor("#3a2211")
_PLATE = 2.75  # lines
_Align = Qt.AlignmentFlag


class SeatButton(PictureButton):
    """A portrait over a plate, which can be read on any felt."""

    side: QColor | None = None

    def draw_ground(self, painter: QPainter) -> None:
        """The table shows behind it."""

    def draw_face(self, painter: QPainter, box: QRect) -> None:
        line, dark = self.fontMetrics().height(), DARK_COLOURS
        high = round(_PLATE * line)
        plate = QRect(box.x() - 2, box.bottom() + 3 - high, box.width() + 4, high)
        self.icon().paint(painter, QRect(box.topLeft(), QPoint(box.right(), plate.top() + 6)))
        edge = self.side or (dark.accent if self.underMouse() else dark.edge)
        fill = dark.hover if self.underMouse() else dark.window
        rounded(painter, plate, fill, edge, 2 if self.side else 1)
        # Each line is centred in a tall box of its own, since Arabic is higher than the font says.
        name = QRect(plate.x() + 3, plate.y(), plate.width() - 6, round(1.7 * line))
        note = name.translated(0, high - name.height())
        self.write(painter, name, f"{self.title} ▾", dark.text, _Align.AlignCenter, True)
        self.write(painter, note, self.note, dark.soft, _Align.AlignCenter, False)


class TablePicture(QWidget):
    """An oval table with the seats round it, and a line between partners."""

    seat_clicked = Signal(int)

    def __init__(self, felt: str) -> None:
        super().__init__()
        self._felt = QColor(felt)
        self._count, self._clockwise = 0, True
        self._sides: tuple[tuple[int, ...], ...] = ()
        self.art: CardArt | None = None
        self.seats = [SeatButton(self) for _ in range(MOST_PLAYERS)]
        for seat, button in enumerate(self.seats):
            button.clicked.connect(partial(self.seat_clicked.emit, seat))
        self.setMinimumSize(QSize(14, 14) * self.fontMetrics().height())

    def show_table(self, seats: tuple[SeatView, ...], clockwise: bool) -> None:
        self._count, self._clockwise = len(seats), clockwise
        self._sides = tuple(
            tuple(number for number, seat in enumerate(seats) if seat.side == side)
            for side in range(len(paint.SIDES))
        )
        for number, button in enumerate(self.seats):
            button.setVisible(number < self._count)
        for number, (seat, button) in enumerate(zip(seats, self.seats, strict=False), 1):
            button.side = None if seat.side is None else paint.SIDES[seat.side]
            button.show_as(face_icon(seat.face), seat.name, seat.note)
            button.setAccessibleName(tr("Seat {number}: {name}", number=number, name=seat.name))
        self._place()

    def _seat_size(self) -> QSize:
        line = self.fontMetrics().height()
        texts = (text for seat in self.seats[: self._count] for text in (seat.title, seat.note))
        words = max(map(self.fontMetrics().horizontalAdvance, texts), default=0)
        width = min(max(words + 1.8 * line, 6 * line), self.width() / 3)
        return QSize(round(width), round(min(self.height() * 0.39, 8 * line)))

    def _spare_height(self) -> float:
        """Above the table and below it, so that it is never taller than it is wide."""
        return max(self.height() - 1.08 * self.width(), 0) / 2

    def _place(self) -> None:
        """The first seat is at the bottom, and the others follow in the order of play."""
        size = self._seat_size()
        across, down = (self.width() - size.width()) / 2, (self.height() - size.height()) / 2
        spare, down = self._spare_height(), down - self._spare_height()
        for seat, button in enumerate(self.seats[: self._count]):
            angle = 2 * pi * seat / self._count * (1 if self._clockwise else -1)
            button.resize(size)
            x, y = round(sin(angle), 6), round(cos(angle), 6)  # so that opposite seats are level
            button.move(round(across * (1 - x)), round(spare + down * (1 + y)))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._seat_size()
        x, y = 0.3 * size.width(), 0.3 * size.height() + self._spare_height()
        top = QRectF(self.rect()).adjusted(x, y, -x, -y)
        light = QRadialGradient(top.center(), top.width() / 2)
        light.setColorAt(0, self._felt.lighter(125))
        light.setColorAt(1, self._felt.darker(130))
        with smooth_painter(self) as painter:
            painter.setPen(QPen(_WOOD_EDGE, 2))
            painter.setBrush(_WOOD)
            painter.drawEllipse(top)
            painter.setBrush(light)
            painter.drawEllipse(top.adjusted(9, 9, -9, -9))
            for side, colour in zip(self._sides, paint.SIDES, strict=False):
                painter.setPen(QPen(colour, 2, Qt.PenStyle.DashLine))
                painter.drawPolyline([self.seats[seat].geometry().center() for seat in side])
            self._draw_pack(painter, top.center(), 0.17 * self.height())

    def _draw_pack(self, painter: QPainter, middle: QPointF, height: float) -> None:
        if self.art is None:
            return
        card = QRectF(-height * self.art.aspect / 2, -height / 2, height * self.art.aspect, height)
        back = self.art.image(None, (card.size() * 2 * self.devicePixelRatioF()).toSize())
        for step in (-1, 0, 1):
            painter.save()
            painter.translate(middle + QPointF(0.3 * step * height, abs(step) * height / 25))
            painter.rotate(14 * step)
            painter.drawImage(card, back)
            painter.restore()
