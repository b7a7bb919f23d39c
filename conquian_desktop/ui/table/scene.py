"""The scene: the models' cards, put where the layout says."""

from PySide6.QtCore import QRect, QRectF, QSize, QTimer, Signal
from PySide6.QtGui import QFont, QFontInfo, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsScene, QWidget

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.games.table.piles import STACKED, STOCK, Kind, Zone, hand_of
from conquian_desktop.presentation.table.snapshot import CardRow, SeatRow, ZoneRow
from conquian_desktop.ui.models.rows import FollowedRows
from conquian_desktop.ui.models.table import TableModel
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.card_item import CardItem
from conquian_desktop.ui.table.effects import Effects
from conquian_desktop.ui.table.felt import Felt
from conquian_desktop.ui.table.images import CardImages
from conquian_desktop.ui.table.layout import Layout, lay_out, needs_of
from conquian_desktop.ui.table.mark_layers import MarkLayers
from conquian_desktop.ui.table.marks import marks
from conquian_desktop.ui.table.motion import Flight, Motion
from conquian_desktop.ui.table.pictures import Pictures
from conquian_desktop.ui.table.seating import text_size
from conquian_desktop.ui.table.seats import Measures, Needs

_FLYING, _CARRIED = 1000, 2000
RESIZE_PAUSE = 120  # milliseconds without a step, after which a resize is taken to be over


class TableScene(QGraphicsScene):
    laid_out = Signal()

    def __init__(self, model: TableModel, art: CardArt, surface: QWidget) -> None:
        """`surface` is the widget that it is painted on."""
        super().__init__(surface.parent())
        self._surface = surface
        self.marks = MarkLayers(surface)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.model = model
        self.cards: list[CardRow] = FollowedRows(model.cards, self).rows
        self.zones: list[ZoneRow] = FollowedRows(model.zones, self).rows
        self.seats: list[SeatRow] = FollowedRows(model.seats, self).rows
        self.images = CardImages(art, self)
        self.pictures = Pictures(self)
        self.effects = Effects(self.pictures, self.marks.overlay, self)
        self.card_items: list[CardItem] = []
        self.layout = Layout()
        self.text = QFont()
        self.text.setPixelSize(12)  # a finished deal is shown before the first `fit`
        self.travel = 0  # milliseconds
        self.card_size = 1.0
        self.direction = ""  # of play on the screen; "" is the game's own
        self.carried: set[int] = set()  # the mouse has these
        self.shifts: dict[int, float] = {}  # cards of the hand that make way for them
        self._ratio = 1.0
        self._font = QFont()  # the system's
        self._felt = Felt()
        self._exact_text = 12, 1.0, 1.0  # its size, and the table's that it was found for
        self._resizing = QTimer(self, singleShot=True, interval=RESIZE_PAUSE)
        self._resizing.timeout.connect(self._show_afresh)
        self._dealing = False
        self._motion = Motion(self._fly, self)
        model.cards.modelReset.connect(self._gather)
        model.updated.connect(self._follow)
        self.pictures.drawn.connect(self.repaint_all)
        self.effects.changed.connect(self._mark)
        self.images.drawn.connect(self.place_cards)

    @property
    def moving(self) -> bool:
        waits = self.pictures.behind or self._resizing.isActive()
        return bool(self._motion.flights) or self.effects.running or waits

    @property
    def own_hand(self) -> Zone:
        return hand_of(self.model.snapshot.viewer)

    @property
    def line(self) -> float:
        return self.text.pixelSize() * 1.3

    def set_felt(self, colour: str, picture: QImage | None) -> None:
        self._felt = Felt(colour, picture)
        self.repaint_all()

    def fit(self, size: QSize, ratio: float, font: QFont, resizing: bool = False) -> None:
        """While the window is resized, whatever is slow to draw or to work out is only scaled."""
        if resizing or self._resizing.isActive():
            self._resizing.start()
            self.pictures.wait(RESIZE_PAUSE + 30)
            self.images.forget(RESIZE_PAUSE + 30)
        else:
            self.images.forget()
        self.setSceneRect(0, 0, size.width(), size.height())
        self._font, self._ratio = font, ratio
        self._show_afresh()

    def _show_afresh(self) -> None:
        self.repaint_all()
        self.arrange(at_once=True)

    def _follow(self) -> None:
        travel = 0 if self._dealing else self.travel
        self.effects.pay(self.model.snapshot, travel)
        self.arrange()
        if travel and self.layout.cards:
            self.effects.celebrate(self.model.snapshot, self._surface, travel)

    def arrange(self, at_once: bool = False) -> None:
        if not self.zones or self.width() < 100 or self.height() < 100:
            return
        style, viewer = self.model.snapshot.style, self.model.snapshot.viewer
        if self.direction:
            style = style._replace(clockwise=self.direction == "clockwise")
        measures = Measures(self.width(), self.height(), self.images.art.aspect, 0, self.card_size)
        self.text = QFont(self._font)
        self.text.setPixelSize(self._text_size(measures, needs_of(style, self.zones, viewer)))
        self.layout = lay_out(measures._replace(line=self.line), style, self.zones, viewer)
        self._mark()
        self.place_cards(at_once)
        self.laid_out.emit()

    def _text_size(self, m: Measures, needs: Needs) -> int:
        if not self._resizing.isActive():
            wanted = QFontInfo(self._font).pixelSize()
            self._exact_text = text_size(wanted, m, needs), m.width, m.height
        pixels, width, height = self._exact_text
        return max(round(pixels * min(m.width / width, m.height / height, 1.5)), min(pixels, 10))

    def _mark(self) -> None:
        if not self.layout.cards:
            return
        snapshot, layout = self.model.snapshot, self.layout
        under, over = marks(
            self.seats, self.zones, snapshot, layout, self.text, self.width(), self.pictures
        )
        self.marks.show(under + self.effects.follow(layout, self.text), over)

    def repaint_all(self) -> None:
        self._surface.update()

    def home(self, row: CardRow) -> Box:
        """Where a card rests."""
        box = self.layout.cards[row.zone][row.place]
        raised = (row.lifted or row.pointed) and row.card_id not in self.carried
        shift = self.shifts.get(row.card_id, 0)
        return box.moved(shift, -box.h * 0.11 * raised) if shift or raised else box

    def destination(self, card_id: int) -> Box:
        """Where a card is, or where it is on its way to."""
        flight = self._motion.flights.get(card_id)
        return flight.end if flight else self.card_items[card_id].box

    def card_at(self, x: float, y: float) -> int | None:
        items = self.card_items
        under = (n for n, item in enumerate(items) if item.isVisible() and item.box.contains(x, y))
        return max(under, key=lambda card_id: items[card_id].zValue(), default=None)

    def carry(self, card_id: int, box: Box, order: int) -> None:
        self._motion.flights.pop(card_id, None)
        self.card_items[card_id].setZValue(_CARRIED + order)
        self.card_items[card_id].put(box, self._ratio)

    def _gather(self) -> None:
        rows = self.cards
        self.repaint_all()
        while len(self.card_items) > len(rows):
            self.removeItem(self.card_items.pop())
        while len(self.card_items) < len(rows):
            self.card_items.append(CardItem(self._surface))
            self.addItem(self.card_items[-1])
        for item in self.card_items:
            item.clear()
        self._motion.flights.clear()
        self._dealing = True
        self.layout = Layout()
        self.effects.stop()

    def _buried(self, row: CardRow) -> bool:
        """A few cards of a pile are enough to show how thick it is."""
        if row.zone.kind not in STACKED:
            return False
        size = len(self.layout.cards[row.zone])
        return row.place < size - 2 and row.place % (size // 3 + 1) > 0

    def place_cards(self, at_once: bool = False, only: Zone | None = None) -> None:
        if not self.layout.cards:
            return
        travel, shared = 0 if at_once else self.travel, dict[object, QPixmap]()
        for row, item in zip(self.cards, self.card_items, strict=True):
            if only and row.zone != only:
                continue
            home, flight = self.home(row), self._motion.flights.get(row.card_id)
            if not flight and item.resting == self._resting(row, home):
                continue
            if self._dealing and travel and row.zone.kind is Kind.HAND:
                item.box = self.layout.areas[STOCK]
                item.draw(
                    row._replace(zone=STOCK, card=None), home, self._ratio, self.images, shared
                )
            if self.model.snapshot.cover and item.row and item.row.card != row.card:
                item.draw(row, home, self._ratio, self.images, shared)  # no flip shows its face
            was = item.row
            if row.card_id in self.carried:
                item.draw(row, home, self._ratio, self.images, shared)
                item.put(item.box, self._ratio)
            elif travel and was and (home != item.box or was.card != row.card or flight):
                if not flight or flight.end != home or flight.flips != (was.card != row.card):
                    self._send(row, was, home, travel)
            else:
                self._motion.flights.pop(row.card_id, None)
                self._rest(row, home, shared)
        self._dealing = False

    def _send(self, row: CardRow, was: CardRow, home: Box, travel: int) -> None:
        item, flips = self.card_items[row.card_id], was.card != row.card
        far = was.zone != row.zone or item.zValue() >= _FLYING
        if not flips:
            item.draw(row, home, self._ratio, self.images, {})
        item.setZValue(self._depth(row) + _FLYING * far)
        item.show()
        item.put(item.box, self._ratio)
        delay = travel * row.place // 7 if self._dealing else 0
        self._motion.send(row.card_id, item.box, home, travel if far else travel // 2, delay, flips)

    def _depth(self, row: CardRow) -> int:
        return row.place + (200 if row.zone == self.own_hand else 0)

    def _resting(self, row: CardRow, home: Box) -> object:
        return row, home, self._buried(row), self.images.art, self._ratio

    def _rest(self, row: CardRow, home: Box, shared: dict[object, QPixmap]) -> None:
        item = self.card_items[row.card_id]
        if self._buried(row):
            item.clear()
            item.box = home
        else:
            item.draw(row, home, self._ratio, self.images, shared)
            item.setZValue(self._depth(row))
            item.show()
            item.put(home, self._ratio)
        if item.final or not item.isVisible():
            item.resting = self._resting(row, home)

    def _fly(self, card_id: int, flight: Flight, part: float) -> None:
        row, item = self.cards[card_id], self.card_items[card_id]
        if part == 1:
            self._rest(row, flight.end, {})
            return
        turned = max(abs(1 - 2 * part), 0.05) if flight.flips else 1
        if part >= 0.5:
            item.draw(row, flight.end, self._ratio, self.images, {})
        item.put(flight.start.towards(flight.end, part), self._ratio, turned)

    def drawBackground(self, painter: QPainter, area: QRectF | QRect) -> None:
        self._felt.paint(painter, self.sceneRect(), self._ratio, self._resizing.isActive())
        self.marks.paint_under(painter)

    def drawForeground(self, painter: QPainter, area: QRectF | QRect) -> None:
        self.marks.paint_over(painter)
