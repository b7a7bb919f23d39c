"""Which part of a photo a card shows."""

from __future__ import annotations

from math import cos, radians, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QTransform

from conquian_desktop.decks.art.drawing import PAPER, smooth_painter

_SMOOTH = Qt.TransformationMode.SmoothTransformation


class Framing(NamedTuple):
    x: float = 0  # from the card's middle to the photo's, in card heights
    y: float = 0
    zoom: float = 1  # at 1, the photo just covers the card
    turn: float = 0  # degrees clockwise

    def onto(self, photo: QSize, card: QSizeF) -> QTransform:
        """From the photo's pixels to the card's."""
        across, along = abs(sin(radians(self.turn))), abs(cos(radians(self.turn)))
        scale = self.zoom * max(
            (card.width() * along + card.height() * across) / photo.width(),
            (card.width() * across + card.height() * along) / photo.height(),
        )
        place = QTransform.fromTranslate(
            card.width() / 2 + self.x * card.height(), (0.5 + self.y) * card.height()
        )
        place.rotate(self.turn).scale(scale, scale)
        return place.translate(-photo.width() / 2, -photo.height() / 2)


def framed(photo: QImage, framing: Framing, size: QSize) -> QImage:
    """A picture for a card of that size. Where the photo doesn't reach, there is paper."""
    card = QImage(size, QImage.Format.Format_RGB32)
    card.fill(PAPER)
    onto = framing.onto(photo.size(), QSizeF(size))
    scale = abs(onto.determinant()) ** 0.5
    if scale < 0.6:  # the painter would skip pixels
        photo = photo.scaledToWidth(max(1, round(photo.width() * scale)), _SMOOTH)
        onto = framing.onto(photo.size(), QSizeF(size))
    with smooth_painter(card) as painter:
        painter.setTransform(onto)
        painter.drawImage(QPointF(), photo)
    return card
