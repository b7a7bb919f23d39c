"""The keyboard's place on the table."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from conquian_desktop.games.table.piles import Kind, Zone
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.motion import Pose
from conquian_desktop.ui.table.scene import TableScene


class Stop(NamedTuple):
    zone: Zone
    card_id: int | None
    place: float
    box: Box


class Focus:
    """The ring that the arrow keys move among the cards and the places to drop them."""

    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self._at: Stop | None = None
        self._pointed: int | None = None
        self.visible = False

    def _stops(self) -> list[Stop]:
        """Each card of the hand and of the melds, and each other zone that can be played on."""
        scene, stops = self._scene, []
        piles: dict[Zone, list[Stop]] = {zone: [] for zone in scene.layout.areas}
        for row in sorted(scene.cards, key=lambda row: row.place) if piles else ():
            piles[row.zone].append(Stop(row.zone, row.card_id, row.place, scene.home(row)))
        for zone, cards in piles.items():
            if zone.kind is Kind.MELD or (zone == scene.own_hand and cards):
                stops += cards
            elif zone.kind is not Kind.HAND:
                stops += cards[-1:] or [Stop(zone, None, 0, scene.layout.areas[zone])]
        return stops

    @property
    def stop(self) -> Stop | None:
        """It stays with its card while that stays in its zone, and otherwise near its place."""
        stops, at = self._stops(), self._at
        if at is None:
            return next((stop for stop in stops if stop.zone == self._scene.own_hand), None)
        return min(
            stops,
            key=lambda stop: (
                stop.zone != at.zone,
                stop.card_id != at.card_id,
                _distance(stop.box, at.box),
            ),
            default=None,
        )

    def move(self, across: int, down: int) -> None:
        here = self.stop
        if here and self.visible:
            layout = self._scene.layout

            def row_of(stop: Stop) -> float:
                return layout.areas[stop.zone].middle[1]

            level = [s for s in self._stops() if abs(row_of(s) - row_of(here)) < here.box.h / 3]
            if across:
                level.sort(key=lambda stop: stop.box.x)
                here = level[(level.index(here) + across) % len(level)]
            else:
                start, y = here, row_of(here)
                beyond = [s for s in self._stops() if s not in level and (row_of(s) - y) * down > 0]
                here = min(
                    beyond,
                    key=lambda s: (round(abs(row_of(s) - y)), abs(s.box.x - start.box.x)),
                    default=here,
                )
        self.go_to(here)

    def next_target(self) -> None:
        """On to the next zone where the lifted cards may go."""
        here = self.stop
        lit = [row.zone for row in self._scene.zones if row.target]
        if here and lit:
            zone = lit[(lit.index(here.zone) + 1) % len(lit)] if here.zone in lit else lit[0]
            self.go_to(next((stop for stop in reversed(self._stops()) if stop.zone == zone), here))

    def go_to(self, stop: Stop | None) -> None:
        self._at, self.visible = stop, True
        self.show()

    def hide(self) -> None:
        self.visible = False
        self.show()

    def follow(self) -> None:
        """A hint's card takes the ring, or a key meant for that card would act on another."""
        before, cards = self._pointed, self._scene.cards
        self._pointed = next((row.card_id for row in cards if row.pointed), None)
        if self._pointed not in (None, before):
            self._at = next((s for s in self._stops() if s.card_id == self._pointed), self._at)
        self.show()

    def show(self) -> None:
        snapshot = self._scene.model.snapshot
        stop = self.stop if self.visible and not (snapshot.cover or snapshot.replay) else None
        if stop is None:
            self._scene.marks.overlay("focus", [])
            return
        self._at, box = stop, self._strip(stop).grown(2)
        rings = ((paint.ON_GOLD, 7), (paint.FOCUS, 4))
        scene = self._scene
        card = None if stop.card_id is None else scene.table_cards.home(scene.cards[stop.card_id])
        about = card or Pose(box)
        drawn = (partial(_ring, box=box, about=about, edge=ink, width=wide) for ink, wide in rings)
        reach = box.grown(4 + abs(about.turn) * box.h / 90)
        scene.marks.overlay("focus", [(reach, ring) for ring in drawn])

    def _strip(self, stop: Stop) -> Box:
        """Of a card in a fan, the part that shows."""
        later = self._scene.layout.cards[stop.zone][int(stop.place) + 1 :]
        return stop.box._replace(w=min(later[0].x - stop.box.x, stop.box.w)) if later else stop.box


def _ring(painter: QPainter, box: Box, about: Pose, edge: QColor, width: float) -> None:
    """It is turned with the card that it is on."""
    middle = QPointF(*about.box.middle)
    painter.save()
    painter.translate(middle)
    painter.rotate(about.turn)
    painter.translate(-middle)
    paint.frame(painter, box, edge, width=width)
    painter.restore()


def _distance(one: Box, other: Box) -> float:
    return abs(one.x - other.x) + abs(one.y - other.y)
