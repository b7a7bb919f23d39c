"""The marks that are on the table now. Only those that change are painted again."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPixmap, QRegion
from PySide6.QtWidgets import QWidget

from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.paint import Mark, rect

_EDGE = 4  # pixels by which a mark's line may pass its box


@lru_cache(maxsize=256)
def _pixels(box: Box) -> QRect:
    return rect(box.grown(_EDGE)).toAlignedRect()


def _differing(before: Sequence[Mark], after: Sequence[Mark]) -> list[QRect]:
    """Where the two would paint differently."""
    old, new = (
        {(box, draw.func): draw.keywords for box, draw in marks} for marks in (before, after)
    )
    return [_pixels(key[0]) for key in old.keys() | new.keys() if old.get(key) != new.get(key)]


def _paint(painter: QPainter, shown: Sequence[Mark], within: QRegion) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for box, draw in shown:
        if within.intersects(_pixels(box)):
            draw(painter)


class MarkLayers:
    """The marks under the cards, those over them, and the named overlays above all.

    Those under the cards are kept painted on a copy of the felt, so that a card or confetti that
    passes over them costs no more than one over bare cloth.
    """

    def __init__(self, surface: QWidget) -> None:
        self._surface = surface
        self.under: list[Mark] = []
        self.aimed: list[Mark] = []  # the best target of a drag, also under the cards
        self.over: list[Mark] = []
        self.overlays: dict[str, list[Mark]] = {}
        self.exposed = QRegion()  # by the paint that is under way
        self._backdrop = QPixmap()
        self._stale = QRegion()  # of the backdrop

    def show(self, under: list[Mark], over: list[Mark]) -> None:
        self._spoil(_differing(self.under, under))
        self._repaint(self.over, over)
        self.under, self.over = under, over

    def repaint_those(self, chosen: Callable[[partial[None]], bool]) -> None:
        """These marks under the cards would now be painted differently."""
        self._spoil([_pixels(box) for box, draw in self.under if chosen(draw)])

    def _spoil(self, places: list[QRect]) -> None:
        for place in places:
            self._stale += place
            self._surface.update(place)

    def aim(self, shown: list[Mark]) -> None:
        self._repaint(self.aimed, shown)
        self.aimed = shown

    def overlay(self, name: str, shown: list[Mark]) -> None:
        """Replace one set of marks that lie over everything."""
        self._repaint(self.overlays.get(name, []), shown)
        self.overlays[name] = shown

    def _repaint(self, before: list[Mark], after: list[Mark]) -> None:
        for place in _differing(before, after):
            self._surface.update(place)

    def repaint_all(self) -> None:
        self._backdrop = QPixmap()
        self._surface.update()

    def paint_under(self, painter: QPainter, felt: QPixmap | None) -> None:
        """With no `felt` of the table's size, the caller has painted the cloth."""
        if felt is None:
            _paint(painter, self.under, self.exposed)
        else:
            self._freshen(felt)
            painter.drawPixmap(0, 0, self._backdrop)
        _paint(painter, self.aimed, self.exposed)

    def _freshen(self, felt: QPixmap) -> None:
        if self._backdrop.size() != felt.size():
            self._backdrop, self._stale = QPixmap(felt), QRegion(self._surface.rect())
        if not self._stale.isEmpty():
            with QPainter(self._backdrop) as painter:
                painter.setClipRegion(self._stale)
                painter.drawPixmap(0, 0, felt)
                _paint(painter, self.under, self._stale)
            self._stale = QRegion()

    def paint_over(self, painter: QPainter) -> None:
        for shown in (self.over, *self.overlays.values()):
            _paint(painter, shown, self.exposed)
