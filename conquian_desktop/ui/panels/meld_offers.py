"""The ways to meld the face-up card, as buttons on the table."""

from functools import partial

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QIcon, QPixmap

from conquian_desktop.presentation.snapshot import OfferRow
from conquian_desktop.rules.cards import Card, joined
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.images import blank
from conquian_desktop.ui.table.view import TableView
from conquian_desktop.ui.widgets.look import DARK, TableButton
from conquian_desktop.words import tr
from conquian_desktop.words.cards import CardList

MOST_OFFERS = 6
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
        view.table.laid_out.connect(self._place)
        view.table.images.drawn.connect(self._place)

    def show_offers(self, offers: tuple[OfferRow, ...]) -> None:
        self._offers = offers[:MOST_OFFERS]
        self._place()

    def _choose(self, number: int) -> None:
        self.chosen.emit(number)

    def _add_button(self) -> None:
        button = TableButton(self._view)
        button.setObjectName("way")
        button.setStyleSheet(DARK)
        button.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        button.clicked.connect(partial(self._choose, len(self.buttons)))
        self.buttons.append(button)

    def _card(self, urgent: bool, card: Card, size: QSize) -> QPixmap:
        pixmap = self._view.table.images.small(card, size, urgent)
        if pixmap is None:
            self._shown = None
        return pixmap or blank(size)

    def _place(self) -> None:
        table, offers = self._view.table, self._offers
        room, art, line = table.layout.offers, table.images.art, table.line
        melds = [offer.melds for offer in offers]
        shown = (room, art, melds, tr("Meld: {cards}", cards=""))
        if shown == self._shown or (offers and not room.w):  # the table is yet to be laid out
            return
        other, self._shown, self._melds = melds != self._melds, shown, melds
        while len(self.buttons) < len(offers):
            self._add_button()
        for button in self.buttons[len(offers) :]:
            button.hide()
        widths = [paint.fans_width(offer.melds, art.aspect) for offer in offers]
        label = tr("Meld", meaning="verb, on a button")
        worded = len(offers) <= _MOST_WORDED
        pad = 1.6 * line + worded * QFontMetricsF(table.text).horizontalAdvance(label)
        gap = 0.4 * line
        fitting = (room.w - len(offers) * (pad + gap)) / max(sum(widths), 0.1)
        height = max(min(room.h - 0.6 * line, max(room.h * 0.62, 4.2 * line), fitting), 8)
        x = room.x
        for number, (button, offer, width) in enumerate(
            zip(self.buttons, offers, widths, strict=False)
        ):
            ratio = self._view.devicePixelRatioF()
            icon = paint.fans(partial(self._card, other), art.aspect, offer.melds, height, ratio)
            if other or self._shown:  # or the old picture will do, until all the cards are drawn
                button.setIcon(QIcon(icon))
            button.setIconSize(QSize(round(width * height) + 1, round(height)))
            button.setFont(table.text)
            key = (f"({number + 1})" if len(offers) > 1 else "") + "⚠" * bool(offer.warning)
            button.setText("\n".join(f" {text}" for text in (label * worded, key) if text))
            words = tr("Meld: {cards}", cards=CardList(joined(offer.melds)))
            button.setAccessibleName(words)
            button.setAccessibleDescription(str(offer.warning or ""))
            button.setToolTip(str(offer.warning or words))
            tall = height + 0.6 * line
            button.setGeometry(
                round(x),
                round(room.y + (room.h - tall) / 2),
                round(width * height + pad),
                round(tall),
            )
            button.show()
            x += width * height + pad + gap
