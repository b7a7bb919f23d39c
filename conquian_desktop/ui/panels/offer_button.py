"""One way to meld the face-up card, as a button: its cards, and words for how it differs."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from conquian_desktop.decks.art.drawing import smooth_painter
from conquian_desktop.presentation.table.snapshot import OfferRow
from conquian_desktop.rules.cards import Card
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.widgets.card_index import Indexes
from conquian_desktop.ui.widgets.card_text import CardText, marked
from conquian_desktop.ui.widgets.look import (
    GOLD,
    ON_GOLD,
    TableButton,
    draw_icon,
    draw_plaque,
    draw_sharp,
)
from conquian_desktop.ui.widgets.theme import colours
from conquian_desktop.words import Phrase, digits
from conquian_desktop.words.cards import CardList

PAD = 6  # pixels round the cards and the words
_STEP, _APART = 0.44, 1.12  # from card to card, and from meld to meld, in card widths
_RISE = 0.1  # of a card's height

DrawCard = Callable[[Card, QSize], QPixmap]


def fan_shape(offer: OfferRow, aspect: float) -> float:
    """The width of its picture, over its height."""
    across = sum(_APART + (len(meld) - 1) * _STEP for meld in offer.melds) - _APART + 1
    return aspect * across / (1 + _RISE)


def fan_picture(offer: OfferRow, draw: DrawCard, aspect: float, height: int) -> QPixmap:
    """In device pixels. Cards from the hand are raised, and borrowed ones bear an arrow."""
    high = max(round(height / (1 + _RISE)), 1)
    size = QSize(max(round(high * aspect), 1), high)
    pixmap, x = paint.clear_pixmap(fan_shape(offer, aspect) * height + 2, height), 0.0
    with smooth_painter(pixmap) as painter:
        for meld in offer.melds:
            for card in meld:
                y = 0 if card in offer.from_hand else height - high
                painter.drawPixmap(round(x), y, draw(card, size))
                if card in offer.borrowed:
                    radius = 0.48 * _STEP * size.width()
                    middle = QPointF(x + radius + 0.5, height - radius - 1)
                    painter.setPen(QPen(ON_GOLD, 1))
                    painter.setBrush(GOLD)
                    painter.drawEllipse(middle, radius, radius)
                    draw_icon(painter, "undo", middle, 1.4 * radius, ON_GOLD)
                x += _STEP * size.width()
            x += (_APART - _STEP) * size.width()
    return pixmap


def _caption(offer: OfferRow) -> Phrase:
    """The cards that stay in the hand tell like offers apart, where the pictures hardly do."""
    if offer.kept:
        return Phrase("Keep {cards}", cards=CardList(offer.kept))
    return offer.label or Phrase("Meld", meaning="verb, on a button")


class OfferButton(TableButton):
    """Its key's number is in a corner, if there are several."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.picture = QPixmap()
        self.caption: CardText | None = None
        self._key = ""

    def show_offer(self, offer: OfferRow, key: int | None) -> None:
        self._key = digits(str(key or ""))
        words = f"{offer.label}. {offer}" if offer.label else str(offer)
        self.setAccessibleName(words)
        self.setAccessibleDescription(str(offer.warning or ""))
        self.setToolTip(str(offer.warning or words))

    def forget_offer(self) -> None:
        """A screen reader can find a hidden button, and would read the last person's cards."""
        for clear in (self.setAccessibleName, self.setAccessibleDescription, self.setToolTip):
            clear("")

    def caption_at(self, offer: OfferRow, indexes: Indexes, width: float, brief: bool) -> CardText:
        caption = "" if brief and not offer.kept else marked(_caption(offer))
        words = "⚠\ufe0e " * bool(offer.warning) + str(caption)
        text = CardText(words, indexes, self, max(ceil(width), 1))
        option = text.defaultTextOption()
        option.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        text.setDefaultTextOption(option)
        return text

    def longest_word(self, offer: OfferRow) -> int:
        """The width below which its caption would break in the middle of a word."""
        words = str(_caption(offer)).split() if not offer.kept else ()
        return max(map(self.fontMetrics().horizontalAdvance, words), default=0)

    @property
    def key_room(self) -> float:
        """What the words must leave free for the number, on both sides together."""
        return 2 * max(self.fontMetrics().height() - PAD + 3, 0) * bool(self._key)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box, line = colours(), QRectF(self.rect()), self.fontMetrics().height()
        pointed, focused = self.underMouse() or self.isDown(), self.hasFocus()
        with smooth_painter(self) as painter:
            fill, edge = theme.hover if pointed else theme.window, theme.focus if focused else GOLD
            draw_plaque(painter, box, 0.6 * line, fill, edge, 3.5 if focused or pointed else 2)
            words = self.caption.size().height() if self.caption else 0
            bottom = box.height() - PAD - words
            draw_sharp(painter, QPointF(box.center().x(), (PAD + bottom) / 2), self.picture)
            if self.caption:
                corner = QPointF((box.width() - self.caption.textWidth()) / 2, bottom)
                self.caption.draw(painter, corner, theme.text)
            if self._key:
                self._paint_key(painter, QRectF(1, box.height() - line - 3, line, line))

    def _paint_key(self, painter: QPainter, disc: QRectF) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(GOLD)
        painter.drawRoundedRect(disc, 0.5 * disc.width(), 0.5 * disc.width())
        painter.setPen(ON_GOLD)
        painter.drawText(disc, Qt.AlignmentFlag.AlignCenter, self._key)
