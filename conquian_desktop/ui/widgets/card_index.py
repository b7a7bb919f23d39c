"""A card as its index alone: the rank and the suit's sign, small enough for a line of text."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.rules.cards import JOKER, Card, rank_of, suit_of
from conquian_desktop.ui.widgets.style import rounded

PAPER, PAPER_EDGE = QColor("#fffdf6"), QColor("#a89f8c")
_RED, _BLACK = "#b81f1c", "#1c1a19"
_STAR = (
    "#6d2c91",
    "M10 1L12.7 7.2L19.5 7.8L14.3 12.3L15.9 19L10 15.4L4.1 19L5.7 12.3L.5 7.8L7.3 7.2Z",
)
# Each suit's ink, and its sign as an SVG path in a square of 20.
SIGNS = {
    "french": {
        "D": (_RED, "M10 0Q13.5 6 18 10Q13.5 14 10 20Q6.5 14 2 10Q6.5 6 10 0Z"),
        "H": (_RED, "M10 19C6 14 1 11 1 6C1 1 8 0 10 6C12 0 19 1 19 6C19 11 14 14 10 19Z"),
        "S": (
            _BLACK,
            "M10 0C14 5 19 8 19 12C19 16 13 17 11 14L13 20H7L9 14C7 17 1 16 1 12C1 8 6 5 10 0Z",
        ),
        "C": (
            _BLACK,
            "M7.5 8.5C2 -2 18 -2 12.5 8.5C22 3 22 21 11 13.5L13 20H7L9 13.5C-2 21 -2 3 7.5 8.5Z",
        ),
        "": _STAR,
    },
    "spanish": {
        "D": (
            "#8a5a00",
            "M1 10a9 9 0 1 0 18 0a9 9 0 1 0 -18 0M4 10a6 6 0 1 1 12 0a6 6 0 1 1 -12 0"
            "M6 10a4 4 0 1 0 8 0a4 4 0 1 0 -8 0",
        ),
        "H": (_RED, "M2 1H18Q18 10 11.5 12V16L16 18V20H4V18L8.5 16V12Q2 10 2 1Z"),
        "S": ("#1b4f9c", "M10 0L12.3 3.5V13H17V15.5H11.5V20H8.5V15.5H3V13H7.7V3.5Z"),
        "C": (
            "#17693a",
            "M2 18L7 10L5 7L8.5 7.5L11 2C14 -2 21 2 18 7L14 10.5L15.5 13.5L11.5 12.5L4.5 20Z",
        ),
        "": _STAR,
    },
}
_SPANISH_RANKS = {"A": "1", "J": "10", "Q": "11", "K": "12"}


class Indexes(NamedTuple):
    """How a deck marks its cards."""

    suits: str = "french"
    full_pack: bool = False

    @classmethod
    def of(cls, art: CardArt) -> "Indexes":
        return cls(art.deck.suits, art.full_pack)

    def rank(self, card: Card) -> str:
        if card == JOKER:
            return ""
        numbered = self.suits == "spanish" and not self.full_pack
        return (_SPANISH_RANKS if numbered else {"T": "10"}).get(rank_of(card), rank_of(card))

    def ink(self, card: Card) -> QColor:
        return QColor(SIGNS[self.suits][suit_of(card)][0])

    def draw_sign(self, painter: QPainter, box: QRectF, card: Card, ink: QColor) -> None:
        path = SIGNS[self.suits][suit_of(card)][1]
        svg = f'<svg viewBox="0 0 20 20"><path fill="{ink.name()}" d="{path}"/></svg>'
        QSvgRenderer(QByteArray(svg.encode())).render(painter, box)


@lru_cache(160)
def index_picture(indexes: Indexes, card: Card, height: int, ratio: float) -> QPixmap:
    """With a pixel to spare on either side, which parts it from the next."""
    font, rank, ink = QFont(), indexes.rank(card), indexes.ink(card)
    font.setPixelSize(round(0.7 * height))
    font.setBold(True)
    margin, sign = 0.16 * height, 0.6 * height
    digits = QFontMetricsF(font).horizontalAdvance(rank) + bool(rank)
    width = round(digits + sign + 2 * margin + 2)
    picture = QPixmap(round(width * ratio), round(height * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        rounded(painter, QRectF(1, 0, width - 2, height), PAPER, PAPER_EDGE, radius=height / 6)
        painter.setFont(font)
        painter.setPen(ink)
        painter.drawText(QRectF(1 + margin, 0, digits, height), Qt.AlignmentFlag.AlignCenter, rank)
        box = QRectF(1 + margin + digits, (height - sign) / 2, sign, sign)
        indexes.draw_sign(painter, box, card, ink)
    return picture
