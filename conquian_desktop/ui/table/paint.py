"""The table's colours, and the few kinds of mark that are painted on it."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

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
ALERT = QColor("#c4232b")
SIDES = QColor("#7cc4ff"), QColor("#ffa45c")  # the viewer's, and the other


class Inks(NamedTuple):
    """The colours that differ between the dark look and the light one."""

    plate: QColor
    edge: QColor  # of a plate
    text: QColor
    soft: QColor
    accent: QColor  # for words on a plate, and for lines on the cloth
    warning: QColor
    faint: QColor  # for the outline of an empty place
    tray: QColor
    mat: QColor
    mat_edge: QColor


DARK = Inks(
    PLATE,
    QColor(255, 222, 150, 70),
    TEXT,
    SOFT_TEXT,
    GOLD,
    WARNING,
    QColor(255, 255, 255, 70),
    QColor(0, 0, 0, 48),
    QColor(0, 0, 0, 26),
    QColor(255, 232, 170, 40),
)
LIGHT = Inks(
    QColor(252, 248, 236, 245),
    QColor(110, 80, 30, 110),
    QColor("#2b1b17"),
    QColor("#554a40"),
    QColor("#7a4e00"),
    QColor("#a8261b"),
    QColor(30, 40, 30, 110),
    QColor(20, 40, 30, 40),
    QColor(255, 255, 255, 46),
    QColor(60, 60, 30, 45),
)


class Lettering(NamedTuple):
    """What the table's marks are written with."""

    font: QFont
    inks: Inks = DARK

    @property
    def line(self) -> float:
        return self.font.pixelSize() * 1.3

    def sized(self, times: float, bold: bool = False) -> "Lettering":
        return Lettering(sized(self.font, times, bold), self.inks)

    def width(self, text: str) -> float:
        return QFontMetricsF(self.font).horizontalAdvance(text)


_GOLD_EDGE = QColor("#9a6a00")
_STEP = 0.36  # how much of a card shows in a fan
_AROUND_INDEX = 0.02
CENTRED = Qt.AlignmentFlag.AlignHCenter
LEADING, TRAILING = Qt.AlignmentFlag.AlignLeading, Qt.AlignmentFlag.AlignTrailing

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


def framed(
    box: Box, edge: QColor | None, fill: QColor | None, width: float = 1.5, dashed: bool = False
) -> Mark:
    return box.grown(width), partial(
        frame, box=box, edge=edge, fill=fill, width=width, dashed=dashed
    )


def pill(painter: QPainter, box: Box, fill: QColor, edge: QColor | None = None) -> None:
    painter.setPen(QPen(edge, 1) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawRoundedRect(rect(box), box.h / 2, box.h / 2)


def label(
    pen: Lettering, text: str, x: float, y: float, lit: bool = False, within: Box | None = None
) -> Mark:
    """A few words on a plate, which has its top middle at the point unless that is not `within`."""
    width = max(pen.width(text) + 0.9 * pen.line, 1.25 * pen.line)
    left = x - width / 2
    if within:
        left, width = max(min(left, within.right - width), within.x), min(width, within.w)
    box = Box(left, y, width, 1.2 * pen.line)
    return box, partial(_label, box=box, pen=pen, text=text, lit=lit)


def _label(painter: QPainter, box: Box, pen: Lettering, text: str, lit: bool) -> None:
    pill(painter, box, GOLD if lit else pen.inks.plate, _GOLD_EDGE if lit else pen.inks.edge)
    painter.setFont(pen.font)
    words = box._replace(x=box.x + 0.15 * box.h, w=box.w - 0.3 * box.h)
    write(painter, words, text, ON_GOLD if lit else pen.inks.text, CENTRED)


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
