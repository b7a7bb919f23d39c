"""The cards on the table: each goes where the layout and the pointer say, at once or in flight."""

from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import QObject
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsScene, QWidget

from conquian_desktop.games.table.piles import STOCK, Zone
from conquian_desktop.presentation.table.snapshot import CardRow
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.card_item import CardItem
from conquian_desktop.ui.table.dealing import FLIGHT
from conquian_desktop.ui.table.images import CardImages
from conquian_desktop.ui.table.layout import Layout
from conquian_desktop.ui.table.motion import Flight, Motion, Pose
from conquian_desktop.ui.table.poses import Parting, is_buried, resting_pose

_IN_HAND, _FLYING, _CARRIED = 200, 1000, 2000  # depths
_FAR, _NEAR, _STAGGER = 1.3, 0.8, 0.1  # in travels
_MOST_STAGGERED = 30
_LEAN = 22  # degrees for each card width that the pointer moves sideways

Shared = dict[object, QPixmap]  # cards that look alike are painted once


class TableCards(QObject):
    """One item for each card of the pack. Nothing else moves them."""

    def __init__(
        self, scene: QGraphicsScene, surface: QWidget, rows: list[CardRow], images: CardImages
    ) -> None:
        super().__init__(scene)
        self._scene, self._surface, self._rows, self._images = scene, surface, rows, images
        self.items: list[CardItem] = []
        self.motion = Motion(self._fly, self)
        self.motion.leaned.connect(self._show_carried)
        self.travel = 0  # milliseconds
        self._layout, self._ratio = Layout(), 1.0
        self._own_hand: Zone | None = None
        self._covered = False
        self._carried: dict[int, Box] = {}
        self._hovered: int | None = None
        self._gap: int | None = None
        self._dealt: set[int] = set()  # those still on their way from the deal

    @property
    def carried(self) -> set[int]:
        return set(self._carried)

    @property
    def arriving(self) -> list[CardRow]:
        """The cards that are still far from their places."""
        return [self._rows[n] for n, flight in self.motion.flights.items() if flight.long]

    @property
    def dealing(self) -> bool:
        return not self._dealt.isdisjoint(self.motion.flights)

    def home(self, row: CardRow) -> Pose:
        return resting_pose(row, self._layout, self._parting(), row.card_id in self._carried)

    def _parting(self) -> Parting | None:
        if self._gap is not None and self._own_hand:
            return Parting(self._own_hand, self._gap, True)
        row = None if self._hovered is None else self._rows[self._hovered]
        return Parting(row.zone, row.place, False) if row and row.zone == self._own_hand else None

    def card_at(self, x: float, y: float) -> int | None:
        """The topmost. A card that has risen under the pointer still has the place that it left."""
        under = [
            n
            for n, item in enumerate(self.items)
            if item.box.grown(0.1 * item.box.h).contains(x, y)
            and item.isVisible()
            and item.opacity()
            and item.covers(x, y)
        ]
        if self._hovered is not None and (parting := self._parting()) and not parting.is_gap:
            left = self._layout.cards[parting.zone][parting.place]
            under += [self._hovered] * left.contains(x, y)
        return max(under, key=lambda card_id: self.items[card_id].zValue(), default=None)

    def gather(self) -> None:
        """Take every card off the table, and have as many as the pack now has."""
        while len(self.items) > len(self._rows):
            self._scene.removeItem(self.items.pop())
        while len(self.items) < len(self._rows):
            self.items.append(CardItem(self._surface))
            self._scene.addItem(self.items[-1])
        for item in self.items:
            item.clear()
        self.motion.flights.clear()
        self._images.cancel_orders()
        self._layout, self._hovered, self._dealt = Layout(), None, set()

    def follow(self, layout: Layout, ratio: float, own_hand: Zone, covered: bool) -> None:
        """From now on, `place` puts the cards in this layout."""
        self._layout, self._ratio, self._own_hand, self._covered = layout, ratio, own_hand, covered
        if self._hovered is not None:
            row, was = self._rows[self._hovered], self.items[self._hovered].row
            if row.zone != own_hand or not was or was.place != row.place:  # it has left the pointer
                self._hovered = None

    def hover(self, card_id: int | None) -> None:
        """A card of the viewer's hand rises, and its neighbours part."""
        if card_id is not None and self._rows[card_id].zone != self._own_hand:
            card_id = None
        if card_id != self._hovered:
            self._hovered = card_id
            self.place_around(())

    def carry(self, boxes: Mapping[int, Box], gap: int | None) -> None:
        """Hold these cards over the table. The hand opens before the place `gap`."""
        first = next(iter(boxes))
        if self.travel and first in self._carried:
            sideways = boxes[first].middle[0] - self._carried[first].middle[0]
            self.motion.push(_LEAN * sideways / boxes[first].w)
        changed = (boxes.keys(), gap) != (self._carried.keys(), self._gap)
        self._carried, self._gap, self._hovered = dict(boxes), gap, None
        for card_id in boxes:
            self.motion.flights.pop(card_id, None)
        if changed:
            self.place_around(boxes)
        self._show_carried()

    def release(self) -> None:
        """The carried cards stay in the air until they are next placed."""
        self._carried, self._gap = {}, None

    def _show_carried(self) -> None:
        for order, (card_id, box) in enumerate(self._carried.items()):
            self.items[card_id].setZValue(_CARRIED + order)
            self.items[card_id].put(Pose(box, self.motion.lean), self._ratio)

    def deal(self, departures: Mapping[int, float]) -> None:
        """Send these cards from the stock, each after so many travels."""
        stock, shared = Pose(self._layout.areas[STOCK]), Shared()
        for card_id, after in departures.items():
            row, item = self._rows[card_id], self.items[card_id]
            back = CardRow(card_id, STOCK, 0, None)
            item.draw(back, stock.box, self._ratio, self._images, shared)
            item.setOpacity(0)  # the stock shows for it, until it leaves
            item.setZValue(_FLYING + self._depth(row))
            item.show()
            item.put(stock, self._ratio)
            lasts, begins = round(FLIGHT * self.travel), round(after * self.travel)
            self.motion.send(
                card_id, Flight(stock, self.home(row), lasts, begins, bool(row.card), True)
            )
        self._dealt = set(departures)
        for card_id in sorted(departures, key=departures.__getitem__):
            self._prepare(self._rows[card_id], self.motion.flights[card_id].end)

    def cheer(self, card_ids: Sequence[int], height: float) -> None:
        """These cards hop, one after another."""
        for order, card_id in enumerate(card_ids):
            if self.travel and card_id not in self.motion.flights:
                home, begins = self.home(self._rows[card_id]), order * self.travel // 6
                self.motion.send(card_id, Flight(home, home, 2 * self.travel, begins, hop=height))

    def place_around(self, card_ids: Collection[int]) -> None:
        """Only the viewer's hand and these cards' zones can have changed."""
        zones = {row.zone for row in self._rows if row.card_id in card_ids}
        self.place(only={self._own_hand, *zones})

    def place(self, at_once: bool = False, only: Collection[Zone | None] = ()) -> None:
        if not self._layout.cards:
            return
        travel, shared, sent = 0 if at_once else self.travel, Shared(), 0
        for row, item in zip(self._rows, self.items, strict=True):
            if only and row.zone not in only:
                continue
            flight = self.motion.flights.get(row.card_id)
            if not flight and item.resting == self._resting(row):
                continue
            home = self.home(row)
            if self._covered and item.row and item.row.card != row.card:
                self._draw(row, home.box, shared)  # no flip shows its face
            was = item.row
            if row.card_id in self._carried:
                self._draw(row, home.box, shared)
                item.put(item.pose, self._ratio)
            elif flight and self.travel and self._goes_on(row, travel):
                start = Pose(self._layout.areas[STOCK]) if at_once else flight.start
                flips = flight.flips or bool(was and was.card != row.card)
                self.motion.flights[row.card_id] = flight._replace(
                    start=start, end=home, flips=flips
                )
            elif travel and was and (home != item.pose or was.card != row.card or flight):
                if not flight or flight.end != home or (was.card != row.card and not flight.flips):
                    sent += self._send(row, was, home, min(sent, _MOST_STAGGERED), shared)
            else:
                self.motion.flights.pop(row.card_id, None)
                self._rest(row, home, shared)

    def _goes_on(self, row: CardRow, travel: int) -> bool:
        """A deal goes on through a resize, and through the hand's opening under the pointer."""
        return row.card_id in self._dealt and (not travel or self.motion.waits(row.card_id))

    def _draw(self, row: CardRow, box: Box, shared: Shared) -> None:
        carried = row.card_id in self._carried
        self.items[row.card_id].draw(row, box, self._ratio, self._images, shared, carried)

    def _send(self, row: CardRow, was: CardRow, home: Pose, order: int, shared: Shared) -> bool:
        """Whether it goes far. Those that do leave one after another."""
        item, flips = self.items[row.card_id], was.card != row.card
        dropped = item.zValue() >= _FLYING
        far = was.zone != row.zone or dropped
        self._prepare(row, home)
        if not (flips or far):
            self._draw(row, home.box, shared)
        item.setZValue(self._depth(row) + _FLYING * far)
        item.show()
        item.put(item.pose, self._ratio)
        lasts = self.travel * (_FAR if far or flips else _NEAR)
        begins = self.travel * _STAGGER * order * (not dropped and (far or flips))
        self.motion.send(
            row.card_id, Flight(item.pose, home, round(lasts), round(begins), flips, far)
        )
        return far or flips

    def _prepare(self, row: CardRow, home: Pose) -> None:
        self.items[row.card_id].prepare(row, home.box, self._ratio, self._images)

    def _depth(self, row: CardRow) -> int:
        return row.place + _IN_HAND * (row.zone == self._own_hand)

    def _buried(self, row: CardRow) -> bool:
        return is_buried(row, len(self._layout.cards[row.zone]))

    def _resting(self, row: CardRow) -> object:
        """All that decides how the card lies and looks. It is quicker to compare than its pose."""
        boxes, turns = self._layout.cards[row.zone], self._layout.turns.get(row.zone)
        place = boxes[row.place], turns and turns[row.place], len(boxes)
        parting = self._parting() if row.zone == self._own_hand else None
        aside = (parting.shift(row.place), row.card_id == self._hovered) if parting else (0, False)
        return row, place, aside, row.card_id in self._carried, self._images.art, self._ratio

    def _rest(self, row: CardRow, home: Pose, shared: Shared) -> None:
        item = self.items[row.card_id]
        self._dealt.discard(row.card_id)
        item.setOpacity(1)
        item.setZValue(self._depth(row))
        if self._buried(row):
            item.clear()
            item.pose = home
        else:
            self._draw(row, home.box, shared)
            item.show()
            item.put(home, self._ratio, rests=item.final)
        if (item.final or not item.isVisible()) and home == self.home(row):
            item.resting = self._resting(row)

    def _fly(self, card_id: int, flight: Flight, part: float) -> None:
        row, item = self._rows[card_id], self.items[card_id]
        if part == 1:
            self._rest(row, flight.end, {})
            return
        if flight.shows_face(part):
            self._draw(row, flight.end.box, {})
        item.setOpacity(1)
        item.put(flight.at(part), self._ratio)
