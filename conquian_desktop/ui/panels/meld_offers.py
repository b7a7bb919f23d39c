"""The ways to meld the face-up card, as buttons on the table."""

from functools import partial
from math import ceil

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QIcon, QPixmap

from conquian_desktop.games.table.piles import PILE
from conquian_desktop.presentation.table.snapshot import OfferRow
from conquian_desktop.rules.cards import Card, joined
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.images import blank
from conquian_desktop.ui.table.layout import Layout
from conquian_desktop.ui.table.view import TableView
from conquian_desktop.ui.widgets.look import DARK, TableButton
from conquian_desktop.words import tr
from conquian_desktop.words.cards import CardList

MOST_OFFERS = 6
_LEAST_WHOLE = 3.2  # lines; lower cards than this can't be read, so their corners alone are shown
_MOST_WORDED = 2  # more buttons than this need their room for the cards


class MeldOffers(QObject):
    chosen = Signal(int)

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        self._offers: tuple[OfferRow, ...] = ()
        self._shown: object = None
        self._melds: object = None
        self.buttons: list[TableButton] = []
        view.table_scene.laid_out.connect(self._place)
        view.table_scene.images.drawn.connect(self._place)

    def show_offers(self, offers: tuple[OfferRow, ...]) -> None:
        self._offers = offers[:MOST_OFFERS]
        self._place()

    def _add_button(self) -> None:
        button = TableButton(self._view)
        button.setObjectName("way")
        button.setStyleSheet(DARK)
        button.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        button.clicked.connect(partial(self.chosen.emit, len(self.buttons)))
        self.buttons.append(button)

    def _card(self, urgent: bool, card: Card, size: QSize) -> QPixmap:
        pixmap = self._view.table_scene.images.exact(card, size, urgent)
        if pixmap is None:
            self._shown = None
        return pixmap or blank(size)

    def _place(self) -> None:
        table, offers = self._view.table_scene, self._offers
        room, art, ratio = table.layout.offers, table.images.art, self._view.devicePixelRatioF()
        melds = [(offer.melds, offer.warning) for offer in offers]
        shown = (room, art, melds, table.line, ratio, tr("Meld: {cards}", cards=""))
        if shown == self._shown or (offers and not room.w):  # the table is yet to be laid out
            return
        other, self._shown, self._melds = melds != self._melds, shown, melds
        while len(self.buttons) < len(offers):
            self._add_button()
        for button in self.buttons[len(offers) :]:
            button.hide()
        if not offers:
            return
        texts = [_text(offers, number) for number in range(len(offers))]
        metrics, tallest = QFontMetricsF(table.text), 0.8 * table.layout.areas[PILE].h
        pads = [metrics.size(0, text).width() + 0.9 * table.line for text in texts]
        widths = [paint.fans_width(offer.melds, art.aspect) for offer in offers]
        height, boxes = offer_boxes(table.layout, widths, pads, table.line, tallest)
        picture = partial(paint.fans, partial(self._card, other), art.aspect)
        if height < _LEAST_WHOLE * table.line:
            corner = paint.index_of(art)
            widths = [paint.corners_width(offer.melds, art.aspect, corner) for offer in offers]
            height, boxes = offer_boxes(table.layout, widths, pads, table.line, 2.4 * table.line)
            picture = partial(paint.corners, partial(self._card, other), art.aspect, corner)
        for button, offer, text, box in zip(self.buttons, offers, texts, boxes, strict=False):
            icon = picture(offer.melds, height, ratio)
            if other or self._shown:  # or the old picture will do, until all the cards are drawn
                button.setIcon(QIcon(icon))
            # At its own size, since the least scaling would blur it.
            size = icon.deviceIndependentSize()
            button.setIconSize(QSize(ceil(size.width()), ceil(size.height())))
            button.setFont(table.text)
            button.setText(text)
            words = tr("Meld: {cards}", cards=CardList(joined(offer.melds)))
            button.setAccessibleName(words)
            button.setAccessibleDescription(str(offer.warning or ""))
            button.setToolTip(str(offer.warning or words))
            button.setGeometry(*map(round, box))
            button.show()


def _text(offers: tuple[OfferRow, ...], number: int) -> str:
    label = tr("Meld", meaning="verb, on a button") * (len(offers) <= _MOST_WORDED)
    key = (f"({number + 1})" if label else str(number + 1)) * (len(offers) > 1)
    lines = label, key, "⚠" * bool(offers[number].warning)
    return "\n".join(f" {line}" for line in lines if line)


def offer_boxes(
    layout: Layout, widths: list[float], pads: list[float], line: float, tallest: float
) -> tuple[float, list[Box]]:
    """The cards' height, and each button, in as many rows as make the cards largest.

    `widths` are in card heights, and `pads` are what each button needs beside its cards.
    """
    room, gap, edge, count = layout.offers, 0.35 * line, 0.6 * line, len(widths)

    def arranged(across: int) -> tuple[float, list[range]]:
        rows = [range(n, min(n + across, count)) for n in range(0, count, across)]
        fitting = (
            (room.w - sum(pads[n] + gap for n in row)) / sum(widths[n] for n in row) for row in rows
        )
        return max(min(*fitting, (room.h + gap) / len(rows) - gap - edge, tallest), 8), rows

    height, rows = max(map(arranged, range(count, 0, -1)), key=lambda found: found[0])
    pile, tall, boxes = layout.areas[PILE], len(rows) * (height + edge + gap) - gap, []
    y = max(min(pile.middle[1] - tall / 2, room.bottom - tall), room.y)
    for row in rows:
        wide = sum(widths[n] * height + pads[n] + gap for n in row) - gap
        x = max(min(pile.middle[0] - wide / 2, room.right - wide), room.x)
        for number in row:
            boxes.append(Box(x, y, widths[number] * height + pads[number], height + edge))
            x = boxes[-1].right + gap
        y += height + edge + gap
    return height, boxes
