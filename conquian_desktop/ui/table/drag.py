"""Cards under the mouse. They go to the legal zone that they overlap most."""

from functools import partial

from PySide6.QtGui import QColor

from conquian_desktop.games.table.piles import NEW_MELD, PILE, Kind, Zone
from conquian_desktop.presentation.table.selection import Gap, Selection
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.paint import Mark
from conquian_desktop.ui.table.scene import TableScene

_AIMED = QColor(255, 212, 94, 70)
_CATCHES, _MEANT = 0.12, 0.3  # the overlap that a legal zone needs, and that any other does


def place_in(scene: TableScene, zone: Zone, x: float) -> float:
    """How far along a zone's cards the middle of a card at `x` is."""
    cards = scene.layout.cards.get(zone, [])
    if zone.kind is not Kind.MELD or len(cards) < 2:
        return 0
    return (x - cards[0].middle[0]) / (cards[1].x - cards[0].x)


class Drag:
    """One drag, from the moment that the lifted cards follow the pointer until they are let go."""

    def __init__(
        self, scene: TableScene, selection: Selection, grabbed: int, x: float, y: float
    ) -> None:
        self._scene = scene
        self._selection = selection
        self.card_ids = list(selection.lifted)
        self._order = self.card_ids.index(grabbed)
        box = scene.card_items[grabbed].box
        self._grip = (x - box.x) / box.w, (y - box.y) / box.h
        self._size = box
        self._box = box
        self._origins = {scene.cards[card_id].zone for card_id in self.card_ids}
        self._pointer = x, y

    def move(self, x: float, y: float) -> None:
        scene, (w, h) = self._scene, self._size[2:]
        self._pointer = x, y
        self._box = Box(x - self._grip[0] * w, y - self._grip[1] * h, w, h)
        gap, shown = self._gap(), self._shown_box()
        boxes = {
            card_id: shown.moved((order - self._order) * shown.w * 0.32, 0)
            for order, card_id in enumerate(self.card_ids)
        }
        opens = None if not gap or gap.beside is None else scene.cards[gap.beside].place + gap.after
        scene.table_cards.carry(boxes, opens)
        self._preview(gap)

    def _shown_box(self) -> Box:
        """Over a meld that takes them, the cards shrink to its size, or they would hide it."""
        scene, zone, box = self._scene, self._zone(), self._box
        if zone is None or zone.kind is not Kind.MELD or not self._takes(zone):
            return box
        (w, h), (x, y) = scene.layout.cards[zone][0][2:], box.middle
        return Box(x - w / 2, y - h / 2, w, h)

    def _takes(self, zone: Zone) -> bool:
        return any(row.zone == zone and row.target for row in self._scene.zones)

    def look_again(self) -> None:
        self.move(*self._pointer)

    def drop(self) -> None:
        selection, scene = self._selection, self._scene
        inside = scene.sceneRect().contains(*self._pointer)
        selection.hurry()
        gap, zone = self._gap(), self._zone()
        self._let_go()
        if not inside or selection.lifted != self.card_ids:
            selection.put_down()
        elif gap and selection.from_hand:
            selection.reorder(gap)
        elif zone is None:
            selection.put_down()
        else:
            selection.drop(zone, place_in(scene, zone, self._box.middle[0]), gap)
        scene.table_cards.place_around(self.card_ids)

    def cancel(self) -> None:
        self._let_go()
        self._selection.put_down()
        self._scene.table_cards.place_around(self.card_ids)

    def _let_go(self) -> None:
        self._scene.table_cards.release()
        self._scene.marks.overlay("drag", [])
        self._scene.marks.aim([])

    def _gap(self) -> Gap | None:
        """Where the cards would come to lie, if they are over the hand and may go there."""
        scene, (x, y) = self._scene, self._box.middle
        hand = scene.own_hand
        rows = [row for row in scene.cards if row.zone == hand and row.card_id not in self.card_ids]
        if self._selection.from_hand:
            over = y > scene.layout.areas[hand].y
        else:
            over = self._zone() == hand and self._takes(hand)
        if not rows or not over:
            return None
        boxes = scene.layout.cards[hand]
        nearest = min(rows, key=lambda row: abs(boxes[row.place].middle[0] - x))
        return Gap(nearest.card_id, x > boxes[nearest.place].middle[0])

    def _zone(self) -> Zone | None:
        layout = self._scene.layout
        legal: set[Zone] = {row.zone for row in self._scene.zones if row.target}
        overlaps = {
            zone: self._box.overlap(area.grown(area.w * 0.2) if zone == PILE else area)
            for zone, area in layout.areas.items()
        }
        nearest = max(overlaps, key=overlaps.__getitem__)
        if nearest in self._origins - legal and overlaps[nearest] > 0.6:
            return None
        best = max(legal, key=overlaps.__getitem__, default=None)
        if best and overlaps[best] >= _CATCHES and overlaps[nearest] - overlaps[best] < 0.6:
            return best
        if overlaps[nearest] >= _MEANT:
            return None if nearest in self._origins else nearest
        return NEW_MELD if self._box.overlap(layout.free_space) >= _MEANT else None

    def _preview(self, gap: Gap | None) -> None:
        scene, pen = self._scene, self._scene.lettering
        inks, table = pen.inks, scene.layout.table
        above = self._box.middle[0], max(self._box.y - 1.5 * scene.line, 2)
        zone = None if gap and self._selection.from_hand else self._zone()
        row = next((row for row in scene.zones if row.zone == zone and row.target), None)
        if zone is None or row is None:
            scene.marks.aim([])
            scene.marks.overlay("drag", [])
            return
        drop = self._selection.preview(zone, place_in(scene, zone, self._box.middle[0]))
        area = scene.layout.areas[zone].grown(0.3 * pen.line if row.owner is None else 3)
        scene.marks.aim([paint.framed(area, inks.accent, _AIMED, 0.25 * pen.line)])
        shown: list[Mark] = []
        cards = scene.layout.cards[zone]
        if drop.place is not None and zone.kind is Kind.MELD:
            step = cards[1].x - cards[0].x if len(cards) > 1 else cards[0].w * 0.4
            ghost = cards[0].moved(drop.place * step, 0)
            outline = partial(paint.frame, box=ghost, edge=inks.text, width=2.5, dashed=True)
            shown.append((ghost.grown(3), outline))
        scene.marks.overlay("drag", [*shown, paint.label(pen, str(drop.note), *above, True, table)])
