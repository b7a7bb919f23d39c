"""The picture of the table in New game, with a button for each seat."""

from functools import partial
from math import cos, pi, sin

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRadialGradient, QResizeEvent
from PySide6.QtWidgets import QWidget

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.art.drawing import smooth_painter
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.presentation.table.story import character_of, seat_names
from conquian_desktop.rules.options import MOST_PLAYERS
from conquian_desktop.storage.notes import Notes
from conquian_desktop.storage.profiles import Profiles
from conquian_desktop.ui.dialogs.profile_editor import portrait_icon
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.pictures import GUESTS
from conquian_desktop.ui.widgets.picture_buttons import PictureButton, asset_icon
from conquian_desktop.ui.widgets.style import rounded
from conquian_desktop.ui.widgets.theme import DARK_COLOURS
from conquian_desktop.words import tr

_WOOD, _WOOD_EDGE = QColor("#6b4122"), QColor("#3a2211")
_SIDES = (paint.GOLD, paint.FOCUS)
_Align = Qt.AlignmentFlag


class SeatButton(PictureButton):
    """A portrait over a plate, which can be read on any felt."""

    side: QColor | None = None

    def draw_ground(self, painter: QPainter) -> None:
        """The table shows behind it."""

    def draw_face(self, painter: QPainter, box: QRect) -> None:
        line, dark = self.fontMetrics().height(), DARK_COLOURS
        plate = QRect(box.x() - 2, box.bottom() - 2 * line - 2, box.width() + 4, 2 * line + 5)
        self.icon().paint(painter, QRect(box.topLeft(), QPoint(box.right(), plate.top() + 6)))
        edge = self.side or (dark.accent if self.underMouse() else dark.edge)
        fill = dark.hover if self.underMouse() else dark.window
        rounded(painter, plate, fill, edge, 2 if self.side else 1)
        words, centred = plate.adjusted(3, 2, -3, -3), _Align.AlignHCenter
        self.write(painter, words, f"{self.title} ▾", dark.text, centred | _Align.AlignTop, True)
        self.write(painter, words, self.note, dark.soft, centred | _Align.AlignBottom, False)


class TablePicture(QWidget):
    seat_clicked = Signal(int)

    def __init__(self, profiles: Profiles, felt: str) -> None:
        super().__init__()
        self._profiles, self._felt = profiles, QColor(felt)
        self._count, self._clockwise = 0, True
        self._sides: tuple[tuple[int, ...], ...] = ()
        self.art: CardArt | None = None
        self.seats = [SeatButton(self) for _ in range(MOST_PLAYERS)]
        for seat, button in enumerate(self.seats):
            button.clicked.connect(partial(self.seat_clicked.emit, seat))
        self.setMinimumSize(QSize(18, 14) * self.fontMetrics().height())

    def show_table(self, table: Notes, sides: tuple[tuple[int, ...], ...], clockwise: bool) -> None:
        self._count, self._clockwise = len(table.players), clockwise
        self._sides = tuple(side for side in sides if len(side) > 1)
        numbers = {seat: number for number, side in enumerate(self._sides) for seat in side}
        for seat, button in enumerate(self.seats):
            button.setVisible(seat < self._count)
            if seat < self._count:
                button.side = _SIDES[numbers[seat]] if seat in numbers else None
                self._show_seat(table, seat, numbers.get(seat))
        self._place()

    def _show_seat(self, table: Notes, seat: int, side: int | None) -> None:
        player, name = table.players[seat], seat_names(table).titles[seat]
        if not player.human:
            icon = asset_icon("portraits", character_of(table, seat))
            note = str(LEVELS[player.level])
        elif profile := self._profiles.get(player.profile):
            icon, note = portrait_icon(self._profiles, profile), tr("Person")
        else:
            icon, note = asset_icon("portraits", GUESTS[seat]), tr("Guest")
        if side is not None:
            note = tr("{who} · side {number}", who=note, number=side + 1)
        self.seats[seat].show_as(icon, name, note)
        self.seats[seat].setAccessibleName(tr("Seat {number}: {name}", number=seat + 1, name=name))

    def _seat_size(self) -> QSize:
        line = self.fontMetrics().height()
        texts = (text for seat in self.seats[: self._count] for text in (seat.title, seat.note))
        words = max(map(self.fontMetrics().horizontalAdvance, texts), default=0)
        width = min(max(words + 1.8 * line, 6 * line), self.width() / 3)
        return QSize(round(width), round(min(self.height() * 0.39, 7.6 * line)))

    def _place(self) -> None:
        """The first seat is at the bottom, and the others follow in the order of play."""
        size = self._seat_size()
        across, down = (self.width() - size.width()) / 2, (self.height() - size.height()) / 2
        for seat, button in enumerate(self.seats[: self._count]):
            angle = 2 * pi * seat / self._count * (1 if self._clockwise else -1)
            button.resize(size)
            button.move(round(across * (1 - sin(angle))), round(down * (1 + cos(angle))))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._seat_size()
        x, y = 0.3 * size.width(), 0.3 * size.height()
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
            for side, colour in zip(self._sides, _SIDES, strict=False):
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
