"""Confetti for a win. The rarer the win, the more of it, with a banner, rays and fireworks."""

import cmath
import math
from functools import lru_cache, partial
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QLineF, QObject, QPointF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QLinearGradient,
    QPainter,
    QPen,
    QPixmap,
    QRadialGradient,
)

from conquian_desktop.decks.art.drawing import smooth_painter
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.motion import clamped
from conquian_desktop.ui.table.paint import Mark

_COLOURS = tuple(map(QColor, ("#ffd45e", "#fff8e6", "#e2483d", "#ffb02e", "#4fc3ff", "#f08bb0")))
_RIBBON, _RIBBON_END = QColor("#a51c28"), QColor("#6d1019")
_RAY = [(0.2, QColor(255, 232, 160, 215)), (1.0, QColor(255, 200, 90, 0))]
_SPARKS = 22


class Scale(NamedTuple):
    """How large a celebration is."""

    pieces: int
    lasts: float  # in the times that a card takes to travel
    hop: float  # of the winning cards, in their heights
    letters: float  # of the banner, in the table's
    rays: int
    fireworks: int


SCALES = (  # by rarity
    Scale(0, 3, 0.07, 1.8, 0, 0),
    Scale(66, 5, 0.16, 2.2, 0, 0),
    Scale(110, 8, 0.22, 2.6, 0, 0),
    Scale(150, 10, 0.28, 3.6, 14, 0),
    Scale(190, 13, 0.36, 4.4, 18, 7),
)


class _Piece(NamedTuple):
    start: complex
    throw: complex  # how far it would go without falling
    delay: float
    spin: float


def _lines(painter: QPainter, lines: list[QLineF], colour: QColor, width: float) -> None:
    """Without antialiasing, which takes most of a frame and isn't seen on so quick a thing."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.FlatCap))
    painter.drawLines(lines)


def _confetti(
    painter: QPainter, pieces: tuple[_Piece, ...], part: float, size: float, fall: float
) -> None:
    """Each piece is a short thick line, so that one call paints all of a colour."""
    for number, colour in enumerate(_COLOURS):
        lines = []
        for start, throw, delay, spin in pieces[number :: len(_COLOURS)]:
            if 0 < (age := (part - delay) / (1 - delay)) < 1:
                at = start + throw * (1 - (1 - age) ** 4) + 1j * fall * age**2
                at += size * age * math.sin(spin * age)
                long = size * (0.2 + 0.45 * abs(math.cos(spin * age))) * min(5 * (1 - age), 1)
                half = cmath.rect(long, spin * (1 + age / 2))
                ends = at - half, at + half
                lines.append(QLineF(ends[0].real, ends[0].imag, ends[1].real, ends[1].imag))
        _lines(painter, lines, colour, 0.55 * size)


def _firework(painter: QPainter, box: Box, age: float, colour: QColor) -> None:
    middle, lines = complex(*box.middle) + 0.1j * box.h * age**2, []
    head, tail = 1 - (1 - age) ** 3, age**1.5
    for number in range(_SPARKS):
        way = cmath.rect(box.w * (0.4 if number % 2 else 0.27), number * cmath.tau / _SPARKS)
        ends = middle + way * tail, middle + way * head
        lines.append(QLineF(ends[0].real, ends[0].imag, ends[1].real, ends[1].imag))
    _lines(painter, lines, colour, box.w * 0.014 * (1.3 - age))


def _rays(painter: QPainter, box: Box, count: int, part: float) -> None:
    middle, far = complex(*box.middle), box.w / 2 * clamped(min(7 * part, 7 * (1 - part)))
    glow = QRadialGradient(QPointF(*box.middle), max(far, 1))
    glow.setStops(_RAY)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(glow)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for number in range(count):
        tips = (cmath.rect(far, (number + by) * cmath.tau / count + part) for by in (-0.2, 0.2))
        corners = (middle, *(middle + tip for tip in tips))
        painter.drawConvexPolygon([QPointF(at.real, at.imag) for at in corners])


@lru_cache(maxsize=1)
def _ribbon(text: str, family: str, pixels: int) -> QPixmap:
    """The banner's picture: gilt letters on a red ribbon with forked ends."""
    font = QFont(family)
    font.setPixelSize(pixels)
    font.setBold(True)
    high = 1.55 * pixels
    body = Box(0.6 * high, 2, QFontMetricsF(font).horizontalAdvance(text) + 0.9 * high, high)
    whole = Box(0, 0, body.right + body.x, 1.25 * high + 4)
    pixmap, cloth = paint.clear_pixmap(whole.w, whole.h), QLinearGradient(0, 0, 0, high)
    cloth.setColorAt(0, _RIBBON.lighter(125))
    cloth.setColorAt(1, _RIBBON.darker(115))
    with smooth_painter(pixmap) as painter:
        painter.setPen(QPen(paint.GOLD, 0.035 * high, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(_RIBBON_END)
        fork = ((0.04, 0.3), (0.9, 0.3), (0.9, 1.22), (0.04, 1.22), (0.3, 0.76))
        painter.drawPolygon([QPointF(x * high, y * high) for x, y in fork])
        painter.drawPolygon([QPointF(whole.w - x * high, y * high) for x, y in fork])
        painter.setBrush(cloth)
        painter.drawRoundedRect(paint.rect(body), 0.06 * high, 0.06 * high)
        painter.setFont(font)
        paint.write(painter, body.moved(0, 0.035 * high), text, _RIBBON_END, paint.CENTRED)
        paint.write(painter, body, text, paint.GOLD, paint.CENTRED)
    return pixmap


def _banner(painter: QPainter, box: Box, pixmap: QPixmap, opacity: float) -> None:
    painter.save()
    painter.setOpacity(opacity)
    scaled = abs(box.w * painter.device().devicePixelRatioF() - pixmap.width()) > 0.5
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, scaled)
    painter.drawPixmap(paint.rect(box), pixmap, pixmap.rect())
    painter.restore()


def _thrown(count: int, melds: Box, table: Box, great: bool) -> tuple[_Piece, ...]:
    """From the melds that won, and for a great win from the table's lower corners as well."""
    random, pieces = Random(count), []
    for number in range(count):
        if great and number % 5 > 1:
            side = random.choice((-1, 1))
            start = complex(table.middle[0] - side * table.w / 2, table.bottom - 0.1 * table.h)
            angle = -math.pi / 2 + side * random.uniform(0.25, 1.1)
            force, delay = random.uniform(0.45, 1.05) * table.h, random.uniform(0, 0.35)
        else:
            start = complex(melds.x + random.random() * melds.w, melds.y + 0.3 * melds.h)
            angle, force = random.uniform(-2.9, -0.25), random.uniform(0.07, 0.26) * table.h
            delay = random.uniform(0, 0.12)
        pieces.append(_Piece(start, cmath.rect(force, angle), delay, random.uniform(-14, 14)))
    return tuple(pieces)


class Celebration(QObject):
    """One win's show, which waits for the winning card to land."""

    began = Signal()
    moved = Signal()
    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.running = self._has_begun = False
        self.scale = SCALES[0]
        self._pieces: tuple[_Piece, ...] = ()
        self._reach, self._table, self._banner = Box(), Box(), ""
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._animation.valueChanged.connect(self._move)
        self._animation.finished.connect(self.stop)

    def start(self, rarity: int, banner: str, melds: Box, table: Box, travel: int) -> None:
        self.scale, great = SCALES[min(rarity, len(SCALES) - 1)], rarity > 1
        self._pieces = _thrown(self.scale.pieces, melds, table, great)
        self._reach = table if great else melds.grown(0.3 * table.h)
        self._table, self._banner, self._has_begun = table, banner, False
        wait, lasts = 2 * travel, round(self.scale.lasts * travel)
        self._animation.stop()
        self._animation.setDuration(wait + lasts)
        self._animation.setCurrentTime(0)
        self._animation.setStartValue(-wait / lasts)
        self.running = True
        self._animation.start()

    def stop(self) -> None:
        if self.running:
            self.running = False
            self._animation.stop()
            self.moved.emit()
            self.finished.emit()

    def _move(self, part: float) -> None:
        if self.running and part > 0:
            if not self._has_begun:
                self._has_begun = True
                self.began.emit()
            self.moved.emit()

    def marks(self, middle: Box, font: QFont, ratio: float) -> list[Mark]:
        if not (self.running and self._has_begun):
            return []
        part, table, found = self._animation.currentValue(), self._table, list[Mark]()
        if self.scale.rays:
            box = Box(*middle.middle).grown(0.36 * table.h)
            found.append((box, partial(_rays, box=box, count=self.scale.rays, part=part)))
        random = Random(0)
        for number in range(self.scale.fireworks):
            x = 0.5 + random.uniform(0.18, 0.4) * (-1) ** number
            at = Box(table.x + x * table.w, table.y + random.uniform(0.2, 0.6) * table.h)
            if 0 < (age := (part - 0.7 * number / self.scale.fireworks) / 0.3) < 1:
                box, colour = at.grown(0.2 * table.h), _COLOURS[number % len(_COLOURS)]
                found.append((box, partial(_firework, box=box, age=age, colour=colour)))
        if self._pieces:
            size, fall = 0.8 * font.pixelSize(), 0.27 * table.h
            draw = partial(_confetti, pieces=self._pieces, part=part, size=size, fall=fall)
            found.append((self._reach, draw))
        if self._banner:
            found.append(self._banner_mark(middle, font, ratio, part))
        return found

    def _banner_mark(self, middle: Box, font: QFont, ratio: float, part: float) -> Mark:
        """It springs open, and fades."""
        pixels = round(self.scale.letters * font.pixelSize() * ratio)
        pixmap, opened = _ribbon(self._banner, font.family(), pixels), clamped(part * 8) - 1
        size = Box(0, 0, pixmap.width() / ratio, pixmap.height() / ratio)
        box = size.moved(middle.middle[0] - size.w / 2, middle.middle[1] - size.h / 2)
        box = box.enlarged(
            min(0.85 * self._table.w / box.w, 1) * (1 + 2.7 * opened**3 + 1.7 * opened**2)
        )
        return box, partial(_banner, box=box, pixmap=pixmap, opacity=clamped(8 * (1 - part)))
