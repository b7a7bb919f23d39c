"""The ways to meld the face-up card, as buttons on the table."""

from functools import partial
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtGui import QGuiApplication, QPixmap

from conquian_desktop.games.table.piles import PILE
from conquian_desktop.presentation.table.snapshot import OfferRow
from conquian_desktop.rules.cards import Card
from conquian_desktop.ui.panels.offer_button import PAD, OfferButton, fan_picture, fan_shape
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.images import blank
from conquian_desktop.ui.table.view import TableView
from conquian_desktop.ui.widgets.card_index import Indexes
from conquian_desktop.words import tr

MOST_OFFERS = 6
_LEAST_WHOLE = 2.7  # lines; lower cards than this can't be read, so their corners alone are shown
_LEAST_CORNER, _TALLEST_CORNER, _WIDEST_WORDS, _LEAST_ROOM = 1.3, 2.2, 9, 11  # lines
_SMALLEST = 11  # pixels, of letters
_GAP = 5


class _Grid(NamedTuple):
    """How the buttons share their room."""

    picture: float  # its height
    across: int
    words: float  # the width that they wrap at
    words_height: float
    brief: bool  # labels are left out


class MeldOffers(QObject):
    """Buttons of one height, in as many rows as make their cards largest."""

    chosen = Signal(int)

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view, self._table = view, view.table_scene
        self._offers: tuple[OfferRow, ...] = ()
        self._shown: object = None
        self._drawer = Box()
        self._pictured: tuple[OfferRow, ...] = ()
        self.buttons = [OfferButton(view.viewport()) for _ in range(MOST_OFFERS)]
        for number, button in enumerate(self.buttons):
            button.clicked.connect(partial(self.chosen.emit, number))
            button.hide()
        self._table.laid_out.connect(self._place)
        self._table.images.drawn.connect(self._place)

    def show_offers(self, offers: tuple[OfferRow, ...]) -> None:
        self._offers = offers[:MOST_OFFERS]
        for button in self.buttons[len(offers) :]:
            button.forget_offer()
        self._place()

    def keep_clear_of(self, drawer: Box) -> None:
        self._drawer = drawer
        self._place()

    @property
    def _room(self) -> Box:
        """What the drawer leaves of theirs, unless that is too little to be of use."""
        room, drawer = self._table.layout.offers, self._drawer
        if drawer.x > room.x:
            left = room._replace(w=min(room.w, drawer.x - _GAP - room.x))
        else:
            x = max(room.x, drawer.right + _GAP * bool(drawer.w))
            left = room._replace(x=x, w=room.right - x)
        return left if left.w > _LEAST_ROOM * self._table.line else room

    def _card(self, urgent: bool, card: Card, size: QSize) -> QPixmap:
        pixmap = self._table.images.exact(card, size, urgent)
        if pixmap is None:
            self._shown = None
        return pixmap or blank(size)

    def _place(self) -> None:
        table, offers, ratio = self._table, self._offers, self._view.devicePixelRatioF()
        room, art = self._room, table.images.art
        shown = (room, art, offers, table.line, ratio, tr("Meld: {cards}", cards=""))
        if shown == self._shown or (offers and not room.w):  # the table is yet to be laid out
            return
        other, self._shown, self._pictured = offers != self._pictured, shown, offers
        for button in self.buttons[len(offers) :]:
            if button.hasFocus():
                self._view.setFocus()
            button.hide()
        if not offers:
            return
        font = paint.sized(table.text, max(0.88, _SMALLEST / table.text.pixelSize()), bold=True)
        for number, (button, offer) in enumerate(zip(self.buttons, offers, strict=False), 1):
            button.setFont(font)
            button.setLayoutDirection(QGuiApplication.layoutDirection())
            button.show_offer(offer, number if len(offers) > 1 else None)
        shapes, index = [fan_shape(offer, art.aspect) for offer in offers], paint.index_of(art)
        grid = self._best_grid(shapes, 0.8 * table.layout.areas[PILE].h)
        if not (whole := grid.picture >= _LEAST_WHOLE * table.line):
            shapes = [paint.corners_width(offer.melds, art.aspect, index) for offer in offers]
            grid = self._best_grid(shapes, _TALLEST_CORNER * table.line)
            if grid.picture < _LEAST_CORNER * table.line:  # only like offers need their words
                grid = self._best_grid(shapes, _TALLEST_CORNER * table.line, brief=True)
        draw, sizes = partial(self._card, other), []
        for button, offer, shape in zip(self.buttons, offers, shapes, strict=False):
            if whole:
                picture = fan_picture(offer, draw, art.aspect, round(grid.picture * ratio))
            else:
                picture = paint.corners(draw, art.aspect, index, offer.melds, grid.picture, ratio)
            if other or self._shown:  # or the old picture will do, until all the cards are drawn
                button.picture = picture
            button.caption = button.caption_at(offer, Indexes.of(art), grid.words, grid.brief)
            words = button.caption.idealWidth() + button.key_room
            sizes.append(max(shape * grid.picture, words) + 2 * PAD + 2)
        boxes = offer_boxes(room, table.layout.areas[PILE], sizes, _height(grid), grid.across)
        for button, box in zip(self.buttons, boxes, strict=False):
            button.setGeometry(*map(round, box))
            button.update()
            button.show()

    def _best_grid(self, shapes: list[float], tallest: float, brief: bool = False) -> _Grid:
        """`shapes` are the pictures' widths over their heights."""
        table, count = self._table, len(shapes)
        room, indexes = self._room, Indexes.of(table.images.art)

        def grid(rows: int) -> _Grid:
            across = ceil(count / rows)
            inner = (room.w + _GAP) / across - _GAP - 2 * PAD - 2
            wrap = min(inner - self.buttons[0].key_room, _WIDEST_WORDS * table.line)
            pairs = list(zip(self.buttons, self._offers, strict=False))
            words = max(
                b.caption_at(offer, indexes, wrap, brief).size().height() for b, offer in pairs
            )
            high = (room.h + _GAP) / ceil(count / across) - _GAP - 2 * PAD - 2 - words
            if not brief and any(b.longest_word(offer) > wrap for b, offer in pairs):
                high = 0  # any other grid is better than a word cut in two
            return _Grid(min(high, inner / max(shapes), tallest), across, wrap, words, brief)

        best = max(map(grid, range(1, min(count, 3) + 1)), key=lambda each: each.picture)
        return best._replace(picture=max(best.picture, table.line))


def _height(grid: _Grid) -> float:
    return grid.picture + grid.words_height + 2 * PAD + 2


def offer_boxes(room: Box, pile: Box, widths: list[float], height: float, across: int) -> list[Box]:
    """In rows, as near to the face-up card as their room lets them be."""
    rows = [widths[first : first + across] for first in range(0, len(widths), across)]
    tall, boxes = len(rows) * (height + _GAP) - _GAP, []
    y = max(min(pile.middle[1] - tall / 2, room.bottom - tall), room.y)
    for row in rows:
        wide = sum(row) + _GAP * (len(row) - 1)
        x = max(min(pile.middle[0] - wide / 2, room.right - wide), room.x)
        for width in row:
            boxes.append(Box(x, y, width, height))
            x += width + _GAP
        y += height + _GAP
    return boxes
