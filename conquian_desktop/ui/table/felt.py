"""The cloth that the game is played on."""

import cmath
from functools import cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QRadialGradient,
)

from conquian_desktop.words import Phrase

FELTS = {
    "#1d6a48": Phrase("Green"),
    "#1c4f7c": Phrase("Blue"),
    "#7a2231": Phrase("Wine", meaning="colour"),
    "#3a3f47": Phrase("Slate", meaning="colour"),
    "#9a6b3c": Phrase("Sand", meaning="colour"),
}
_TILE, _COARSE = 128, 4
_WOOD = ("#4a2a17", "#6b4023", "#452614", "#5f381e", "#38200f")
_PALE_WOOD = ("#c9a26b", "#e0bf8a", "#c49a60", "#d9b57e", "#b98d55")
_RAYS, _WEAVE = 32, QColor(255, 255, 255, 7)
_SHADE, _PALE_SHADE, _GILT = QColor(0, 0, 0, 26), QColor(0, 0, 0, 12), QColor("#c9a14a")


@cache
def _grain() -> QImage:
    noise = Random(0).randbytes(_TILE * _TILE)
    grain = QImage(noise, _TILE, _TILE, QImage.Format.Format_Indexed8)
    grain.setColorTable([(n % 9) << 24 | 0xFFFFFF * (n % 2) for n in range(256)])
    return grain.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def pale(colour: str) -> QColor:
    """The cloth of the light look: the same hue, bleached."""
    hue, saturation = QColor(colour).hslHueF(), QColor(colour).hslSaturationF()
    return QColor.fromHslF(hue, min(0.55 * saturation, 0.42), 0.74)


def _lit(size: QSize, colour: QColor, light: bool) -> QImage:
    """In coarse pixels, which are far quicker, and which the grain hides."""
    image = QImage(size / _COARSE + QSize(1, 1), QImage.Format.Format_RGB32)
    lamp = QRadialGradient(image.rect().center(), max(image.width(), image.height()) * 0.72)
    lamp.setColorAt(0, colour.lighter(108 if light else 116))
    lamp.setColorAt(0.55, colour)
    lamp.setColorAt(1, colour.darker(118 if light else 165))
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), lamp)
    return image


def rail_width(width: float, height: float) -> float:
    return max(3, min(width, height) * 0.011)


def _rail(painter: QPainter, whole: QRectF, light: bool) -> None:
    """A wooden edge with a gilt fillet, and the shade that it throws on the cloth."""
    wide = rail_width(whole.width(), whole.height())
    cloth, radius = whole.adjusted(wide, wide, -wide, -wide), 2.2 * wide
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for part in (2.2, 1.4, 0.7):
        painter.setPen(QPen(_PALE_SHADE if light else _SHADE, part * wide))
        painter.drawRoundedRect(cloth, radius, radius)
    edge, wood = QPainterPath(), QLinearGradient(whole.topLeft(), whole.bottomRight())
    edge.addRect(whole)
    edge.addRoundedRect(cloth, radius, radius)
    for place, tone in enumerate(_PALE_WOOD if light else _WOOD):
        wood.setColorAt(place / (len(_WOOD) - 1), QColor(tone))
    painter.fillPath(edge, wood)
    painter.setPen(QPen(_GILT, max(1, 0.13 * wide)))
    painter.drawRoundedRect(cloth, radius, radius)


@cache
def _rays() -> list[list[QPointF]]:
    """Of a rosette whose radius is 1."""
    rays = []
    for number in range(_RAYS):
        points = ((0, 0.5), (0.45, 0.68), (0, 1 if number % 2 else 0.86), (-0.45, 0.68))
        ray = (cmath.rect(far, (number + by) * cmath.tau / _RAYS) for by, far in points)
        rays.append([QPointF(at.real, at.imag) for at in ray])
    return rays


def _medallion(painter: QPainter, whole: QRectF) -> None:
    """Woven into the cloth, tone on tone: a rosette in the middle, and a fan in each corner."""
    radius = 0.46 * min(whole.width(), whole.height())
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_WEAVE)
    corners = (whole.topLeft(), whole.topRight(), whole.bottomLeft(), whole.bottomRight())
    for middle, size in ((whole.center(), radius), *((at, 0.55 * radius) for at in corners)):
        painter.translate(middle)
        painter.scale(size, size)
        for ray in _rays():
            painter.drawPolygon(ray)
        painter.resetTransform()


def felt(size: QSize, colour: str, picture: QImage | None, light: bool = False) -> QPixmap:
    """`size` is in device pixels."""
    pixmap, whole = QPixmap(size), QRectF(0, 0, size.width(), size.height())
    with QPainter(pixmap) as painter:
        if picture is not None and not picture.isNull():
            part = QRectF(
                QPointF(), whole.size().scaled(picture.size(), Qt.AspectRatioMode.KeepAspectRatio)
            )
            part.moveCenter(QRectF(picture.rect()).center())
            painter.fillRect(whole, QColor(colour))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(whole, picture, part)
        else:
            painter.drawImage(whole, _lit(size, pale(colour) if light else QColor(colour), light))
            _medallion(painter, whole)
            painter.fillRect(whole, _grain())
        _rail(painter, whole, light)
    return pixmap


class Felt:
    """The cloth, kept as it was last drawn."""

    def __init__(
        self, colour: str = "#1d6a48", picture: QImage | None = None, light: bool = False
    ) -> None:
        self.look = colour, picture, light
        self._pixmap = QPixmap()

    def exact(self, size: QSizeF, ratio: float, may_wait: bool) -> QPixmap | None:
        """None if it would have to be drawn anew, and that may wait."""
        pixels = (size * ratio).toSize()
        if self._pixmap.isNull() or (self._pixmap.size() != pixels and not may_wait):
            self._pixmap = felt(pixels, *self.look)
        self._pixmap.setDevicePixelRatio(ratio)
        return self._pixmap if self._pixmap.size() == pixels else None

    def stretch(self, painter: QPainter, whole: QRectF) -> None:
        painter.drawPixmap(whole, self._pixmap, QRectF(self._pixmap.rect()))
