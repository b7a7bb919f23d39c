"""The table's colours, and the few kinds of mark that are painted on it."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QGuiApplication,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPen,
    QPixmap,
)

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.built_in import index_corner
from conquian_desktop.rules.cards import Card, Cards
from conquian_desktop.ui.table.box import Box

# Text always lies on a plate, so it can be read on any felt and on any picture.
PLATE, TEXT, SOFT_TEXT = QColor(0, 0, 0, 205), QColor("#ffffff"), QColor("#e9e6dc")
GOLD, ON_GOLD = QColor("#ffd45e"), QColor("#241a00")
WARNING = QColor("#ffb199")
FOCUS = QColor("#4fc3ff")
BAND, WON = QColor(255, 255, 255, 14), QColor(255, 212, 94, 36)  # behind a row of scores
FAINT = QColor(255, 255, 255, 70)

_STEP = 0.36  # how much of a card shows in a fan
_AROUND_INDEX = 0.02
CENTRED = Qt.AlignmentFlag.AlignHCenter

Mark = tuple[Box, partial[None]]  # called with the painter; the rest is in its keywords


def index_of(art: CardArt) -> Box:
    """The corner of a card that holds its index, in parts of the card's width and height."""
    return Box(*index_corner(art.deck.id))


def rect(box: Box) -> QRectF:
    return QRectF(*box)


def frame(
    painter: QPainter,
    box: Box,
    edge: QColor | None,
    fill: QColor | None = None,
    width: float = 1.5,
    dashed: bool = False,
) -> None:
    painter.setPen(QPen(edge, width) if edge and not dashed else Qt.PenStyle.NoPen)
    painter.setBrush(fill or Qt.BrushStyle.NoBrush)
    radius = max(min(box.w, box.h) * 0.08, min(6, box.h / 2))
    painter.drawRoundedRect(rect(box), radius, radius)
    if edge and dashed:
        painter.fillPath(_dashes(box, radius, width), edge)


@lru_cache(maxsize=16)
def _dashes(box: Box, radius: float, width: float) -> QPainterPath:
    """Qt's dashed pen would shift them by a pixel when only a part is repainted."""
    outline = QPainterPath()
    outline.addRoundedRect(rect(box), radius, radius)
    pen = QPen(Qt.GlobalColor.black, width, Qt.PenStyle.DashLine)
    return QPainterPathStroker(pen).createStroke(outline)


def write(painter: QPainter, box: Box, text: str, colour: QColor, align: Qt.AlignmentFlag) -> None:
    painter.setPen(colour)
    painter.setLayoutDirection(QGuiApplication.layoutDirection())
    fitting = QFontMetricsF(painter.font()).elidedText(text, Qt.TextElideMode.ElideRight, box.w + 1)
    painter.drawText(
        rect(box), align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, fitting
    )


def sized(font: QFont, times: float, bold: bool = False) -> QFont:
    other = QFont(font)
    other.setPixelSize(max(round(font.pixelSize() * times), 1))
    other.setBold(bold)
    return other


def label(font: QFont, text: str, x: float, y: float, lit: bool = False, within: float = 0) -> Mark:
    """A plate with its top middle at the point, kept inside a table `within` wide."""
    line = font.pixelSize() * 1.3
    width = QFontMetricsF(font).horizontalAdvance(text) + 0.8 * line
    left = max(x - width / 2, 2)
    box = Box(min(left, within - width - 2) if within else left, y, width, 1.15 * line)
    return box, partial(_label, box=box, font=font, text=text, lit=lit)


def _label(painter: QPainter, box: Box, font: QFont, text: str, lit: bool) -> None:
    frame(painter, box, None, GOLD if lit else PLATE)
    painter.setFont(font)
    write(painter, box, text, ON_GOLD if lit else TEXT, CENTRED)


def clear_pixmap(width: float, height: float) -> QPixmap:
    pixmap = QPixmap(max(round(width), 1), max(round(height), 1))
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def fans_width(melds: Sequence[Cards], aspect: float) -> float:
    """In card heights."""
    return aspect * (sum(1.15 + (len(meld) - 1) * _STEP for meld in melds) - 0.15)


def fans(
    draw: Callable[[Card, QSize], QPixmap],
    aspect: float,
    melds: Sequence[Cards],
    height: float,
    ratio: float,
) -> QPixmap:
    """Melds side by side, as a picture for a button or a page."""
    size = QSize(max(round(height * ratio * aspect), 1), max(round(height * ratio), 1))
    pixmap = clear_pixmap(fans_width(melds, aspect) * size.height() + 1, size.height())
    x = 0.0
    with QPainter(pixmap) as painter:
        for meld in melds:
            for card in meld:
                painter.drawPixmap(round(x), 0, draw(card, size))
                x += _STEP * size.width()
            x += (1.15 - _STEP) * size.width()
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


def _corner_shape(aspect: float, index: Box) -> float:
    """The width of a card's corner, over its height."""
    return aspect * (index.right + _AROUND_INDEX) / (index.bottom + _AROUND_INDEX)


def corners_width(melds: Sequence[Cards], aspect: float, index: Box) -> float:
    """In their heights."""
    return _corner_shape(aspect, index) * (sum(len(meld) + 0.4 for meld in melds) - 0.4)


def corners(
    draw: Callable[[Card, QSize], QPixmap],
    aspect: float,
    index: Box,
    melds: Sequence[Cards],
    height: float,
    ratio: float,
) -> QPixmap:
    """As `fans`, where there is room only for the corner of each card."""
    high = max(round(height * ratio), 1)
    wide, whole = int(high * _corner_shape(aspect, index)), high / (index.bottom + _AROUND_INDEX)
    size = QSize(round(whole * aspect), round(whole))
    pixmap, x = clear_pixmap(corners_width(melds, aspect, index) * high + 1, high), 0
    with QPainter(pixmap) as painter:
        for meld in melds:
            for card in meld:
                painter.drawPixmap(x, 0, draw(card, size), 0, 0, wide, high)
                x += wide
            x += int(0.4 * wide)
    pixmap.setDevicePixelRatio(ratio)
    return pixmap
