"""Confetti for a win, and more of it under a banner for a great one. Any click or key ends it."""

import math
from functools import partial
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QWindow

from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.paint import Mark

_COLOURS = tuple(map(QColor, ("#ffd45e", "#fff8e6", "#e2483d", "#ffd45e", "#4fc3ff", "#f08bb0")))
_BANNER = QColor("#1b1f1e")
_SKIPPING = (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress, QEvent.Type.TouchBegin)
_SMALL, _GREAT = (46, 1100), (150, 2300)  # pieces, and milliseconds


class _Piece(NamedTuple):
    start: QPointF
    throw: QPointF  # how far it would go without falling
    delay: float
    spin: float
    colour: QColor


def _confetti(
    painter: QPainter, pieces: tuple[_Piece, ...], part: float, size: float, fall: float
) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for piece in pieces:
        age = (part - piece.delay) / (1 - piece.delay)
        if age <= 0:
            continue
        painter.save()
        painter.setOpacity(min(4 * (1 - age), 1))
        painter.translate(
            piece.start + piece.throw * (1 - (1 - age) ** 3) + QPointF(0, fall * age**2)
        )
        painter.rotate(piece.spin * (1 + age))
        high = size * (0.15 + 0.45 * abs(math.cos(piece.spin * (1 + age) / 40)))
        painter.fillRect(QRectF(-size / 2, -high / 2, size, high), piece.colour)
        painter.restore()


def _banner(painter: QPainter, box: Box, text: str, font: QFont, part: float) -> None:
    painter.save()
    painter.setOpacity(min(8 * part, 8 * (1 - part), 1))
    paint.frame(painter, box, paint.GOLD, _BANNER, 0.04 * box.h)
    painter.setFont(font)
    paint.write(painter, box, text, paint.GOLD, paint.CENTRED)
    painter.restore()


class Celebration(QObject):
    moved = Signal()
    finished = Signal()

    def __init__(self, window: QWindow, parent: QObject) -> None:
        super().__init__(parent)
        self._pieces: tuple[_Piece, ...] = ()
        self._reach, self._banner, self._distance = Box(), "", 0.0
        self._window = window
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._animation.valueChanged.connect(self.moved)
        self._animation.finished.connect(self.stop)

    @property
    def running(self) -> bool:
        return bool(self._pieces)

    def start(self, melds: Box, table: Box, banner: str, wait: int) -> None:
        """It bursts from the melds that won, or with a banner, from all over the table.

        It first waits so many milliseconds, for the winning card to arrive.
        """
        (count, lasts), source = (
            (_GREAT, table.grown(-0.2 * table.h)) if banner else (_SMALL, melds)
        )
        random, distance = Random(count), table.h * (0.3 if banner else 0.2)
        pieces = []
        for number in range(count):
            angle, force = random.uniform(-2.9, -0.25), random.uniform(0.35, 1) * distance
            start = QPointF(
                source.x + random.random() * source.w, source.y + random.random() * source.h * 0.7
            )
            throw = QPointF(math.cos(angle), math.sin(angle)) * force
            delay = random.uniform(0, 0.45 if banner else 0.12)
            colour = _COLOURS[number % len(_COLOURS)]
            pieces.append(_Piece(start, throw, delay, random.uniform(-400, 400), colour))
        self._pieces, self._banner, self._distance = tuple(pieces), banner, distance
        self._reach = table if banner else source.grown(1.1 * distance)
        self._window.installEventFilter(self)
        self._animation.setStartValue(-wait / lasts)
        self._animation.setDuration(wait + lasts)
        self._animation.start()

    def stop(self) -> None:
        if self._pieces:
            self._pieces = ()
            self._animation.stop()
            self._window.removeEventFilter(self)
            self.moved.emit()
            self.finished.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _SKIPPING:
            QTimer.singleShot(0, self, self.stop)  # later, or it would land on the panel
        return False

    def marks(self, middle: Box, font: QFont) -> list[Mark]:
        if not self._pieces or self._animation.currentValue() < 0:
            return []
        part, size = self._animation.currentValue(), 0.9 * font.pixelSize()
        draw = partial(_confetti, pieces=self._pieces, part=part, size=size, fall=self._distance)
        found: list[Mark] = [(self._reach, draw)]
        if self._banner:
            large = paint.sized(font, 4, bold=True)
            text = QFontMetricsF(large).size(0, self._banner)
            box = Box(*middle.middle).grown(0.62 * text.height())
            box = Box(box.x - text.width() / 2, box.y, box.w + text.width(), box.h)
            draw = partial(_banner, box=box, text=self._banner, font=large, part=part)
            found.append((box.grown(0.04 * box.h), draw))
        return found
