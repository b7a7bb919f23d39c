"""The scene: the models' cards, put where the layout says, on the felt with its marks."""

from PySide6.QtCore import QMargins, QRect, QRectF, QSize, QTimer, Signal
from PySide6.QtGui import QFont, QFontInfo, QImage, QPainter
from PySide6.QtWidgets import QGraphicsScene, QWidget

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.games.table.piles import Zone, hand_of
from conquian_desktop.presentation.table.snapshot import CardRow, SeatRow, ZoneRow
from conquian_desktop.ui.models.rows import FollowedRows
from conquian_desktop.ui.models.table import TableModel
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.cards import TableCards
from conquian_desktop.ui.table.effects import Effects
from conquian_desktop.ui.table.felt import Felt
from conquian_desktop.ui.table.images import CardImages
from conquian_desktop.ui.table.layout import Layout, lay_out, needs_of
from conquian_desktop.ui.table.mark_layers import MarkLayers
from conquian_desktop.ui.table.marks import TableMarks
from conquian_desktop.ui.table.pictures import Pictures
from conquian_desktop.ui.table.seating import text_size
from conquian_desktop.ui.table.seats import Measures, Needs
from conquian_desktop.ui.widgets.card_index import Indexes

RESIZE_PAUSE = 120  # milliseconds without a step, after which a resize is taken to be over


class TableScene(QGraphicsScene):
    """Lays the table out for each snapshot and size, and has its parts follow that layout."""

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
        self.table_cards = TableCards(self, surface, self.cards, self.images)
        self.card_items = self.table_cards.items
        self.effects = Effects(surface, self.table_cards, self.images, self.pictures, self.marks)
        self.layout = Layout()
        self.text = QFont()
        self.text.setPixelSize(12)  # a finished deal is shown before the first `fit`
        self.card_size = 1.0
        self.direction = ""  # of play on the screen; "" is the game's own
        self.left_handed = False
        self.light = False
        self._insets, self._named = QMargins(), True
        self._ratio = 1.0
        self._font = QFont()  # the system's
        self._felt = Felt()
        self._table_marks = TableMarks(self.pictures)
        self._exact_text = 12, 1.0, 1.0  # its size, and the table's that it was found for
        self._resizing = QTimer(self, singleShot=True, interval=RESIZE_PAUSE)
        self._resizing.timeout.connect(self._show_afresh)
        self._gathered = self._deal_is_due = False
        model.cards.modelReset.connect(self._gather)
        model.updated.connect(self._follow)
        self.pictures.drawn.connect(self._show_pictures)
        self.effects.changed.connect(self._mark)
        self.table_cards.motion.landed.connect(self._mark_arrivals)
        self.images.drawn.connect(self.table_cards.place)

    @property
    def moving(self) -> bool:
        waits = self.pictures.behind or self._resizing.isActive()
        return bool(self.table_cards.motion.flights) or self.effects.running or waits

    @property
    def travel(self) -> int:
        """The milliseconds that a card takes to cross the table. With 0, nothing is animated."""
        return self.table_cards.travel

    @travel.setter
    def travel(self, milliseconds: int) -> None:
        self.table_cards.travel = milliseconds

    @property
    def carried(self) -> set[int]:
        return self.table_cards.carried

    @property
    def own_hand(self) -> Zone:
        return hand_of(self.model.snapshot.viewer)

    @property
    def line(self) -> float:
        return self.text.pixelSize() * 1.3

    @property
    def lettering(self) -> paint.Lettering:
        return paint.Lettering(self.text, paint.LIGHT if self.light else paint.DARK)

    def set_felt(self, colour: str, picture: QImage | None, light: bool = False) -> None:
        if self._felt.look != (colour, picture, light):
            self._felt, self.light = Felt(colour, picture, light), light
        self._mark()
        self.repaint_all()

    def set_insets(
        self, left: int, top: int, right: int, bottom: int, named: bool = True, glide: bool = False
    ) -> None:
        """Keep these edges bare for panels. Unless `named`, one has the name's place."""
        if (self._insets, self._named) != (QMargins(left, top, right, bottom), named):
            self._insets, self._named = QMargins(left, top, right, bottom), named
            self.repaint_all()
            self.arrange(at_once=not glide)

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

    def _gather(self) -> None:
        self.repaint_all()
        self.table_cards.gather()
        self._gathered, self.layout = True, Layout()
        self._table_marks.forget()
        self.effects.stop()

    def _follow(self) -> None:
        snapshot, gathered, self._gathered = self.model.snapshot, self._gathered, False
        self._deal_is_due = snapshot.fresh_deal and (gathered or self._deal_is_due)
        travel = 0 if gathered else self.travel
        self.effects.pay(snapshot, travel)
        self.arrange()
        if travel and self.layout.cards:
            self.effects.celebrate(snapshot, travel)

    def deal_if_due(self) -> None:
        """A fresh deal waits until the table can be seen: at a launch, or behind another page."""
        seen = self._surface.isVisible() and self._surface.isEnabled()
        if self._deal_is_due and seen and self.layout.cards:
            self._deal_is_due = False
            if self.travel:
                self.effects.deal(self.model.snapshot)
                self._table_marks.forget()
                self._mark()

    def arrange(self, at_once: bool = False) -> None:
        room = self.sceneRect().marginsRemoved(self._insets.toMarginsF())
        if not self.zones or room.width() < 100 or room.height() < 100:
            return
        snapshot = self.model.snapshot
        style = snapshot.style
        if self.direction:
            style = style._replace(clockwise=self.direction == "clockwise")
        measures = Measures(room.width(), room.height(), self.images.art.aspect, 0, self.card_size)
        measures = measures._replace(under_panel=self._insets.top() > 0)
        self.text = QFont(self._font)
        self.text.setPixelSize(self._text_size(measures, needs_of(style, self.zones)))
        measures, corner = measures._replace(line=self.line), (room.x(), room.y())
        self.layout = lay_out(
            measures, style, self.zones, snapshot.viewer, self.left_handed, corner
        )
        self.layout.named = self._named
        self.table_cards.follow(self.layout, self._ratio, self.own_hand, bool(snapshot.cover))
        self.effects.follow(self.layout, self.lettering)
        self.deal_if_due()
        self.table_cards.place(at_once)
        self._mark()
        self.laid_out.emit()

    def _text_size(self, m: Measures, needs: Needs) -> int:
        if not self._resizing.isActive():
            wanted = QFontInfo(self._font).pixelSize()
            self._exact_text = text_size(wanted, m, needs), m.width, m.height
        pixels, width, height = self._exact_text
        return max(round(pixels * min(m.width / width, m.height / height, 1.5)), min(pixels, 10))

    def _mark_arrivals(self) -> None:
        if self._table_marks.awaits_other_than(self.table_cards.arriving):
            self._mark()

    def _mark(self) -> None:
        if not self.layout.cards:
            return
        layout, pen = self.layout, self.lettering
        self.effects.follow(layout, pen)
        under, over = self._table_marks.of(
            self.model.snapshot._replace(seats=tuple(self.seats), zones=tuple(self.zones)),
            layout,
            pen,
            self.effects.scores.shown,
            self.table_cards.arriving,
            self.table_cards.dealing,
            Indexes.of(self.images.art),
        )
        self.marks.show(under + self.effects.counters.heaps(layout, pen), over)

    def _show_pictures(self) -> None:
        self.marks.repaint_those(lambda draw: "pictures" in draw.keywords)

    def repaint_all(self) -> None:
        self.marks.repaint_all()

    def home(self, row: CardRow) -> Box:
        """Where a card rests."""
        return self.table_cards.home(row).box

    def destination(self, card_id: int) -> Box:
        """Where a card is, or where it is on its way to."""
        flight = self.table_cards.motion.flights.get(card_id)
        return flight.end.box if flight else self.card_items[card_id].box

    def drawBackground(self, painter: QPainter, area: QRectF | QRect) -> None:
        felt = self._felt.exact(self.sceneRect().size(), self._ratio, self._resizing.isActive())
        if felt is None:
            self._felt.stretch(painter, self.sceneRect())
        self.marks.paint_under(painter, felt)

    def drawForeground(self, painter: QPainter, area: QRectF | QRect) -> None:
        self.marks.paint_over(painter)
