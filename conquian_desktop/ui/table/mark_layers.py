"""The marks that are on the table now. Only those that change are painted again."""

from collections.abc import Sequence

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QRegion
from PySide6.QtWidgets import QWidget

from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.paint import Mark, rect

_EDGE = 4  # pixels by which a mark's line may pass its box


def _pixels(box: Box) -> QRect:
    return rect(box.grown(_EDGE)).toAlignedRect()


def _differing(before: Sequence[Mark], after: Sequence[Mark]) -> list[Box]:
    """Where the two would paint differently."""
    old, new = (
        {(box, draw.func): draw.keywords for box, draw in marks} for marks in (before, after)
    )
    return [key[0] for key in old.keys() | new.keys() if old.get(key) != new.get(key)]


class MarkLayers:
    """The marks under the cards, those over them, and the named overlays above all."""

    def __init__(self, surface: QWidget) -> None:
        self._surface = surface
        self.under: list[Mark] = []  # the cards
        self.over: list[Mark] = []
        self.overlays: dict[str, list[Mark]] = {}
        self.aimed: list[Mark] = []  # the best target of a drag, under the cards
        self.exposed = QRegion()  # by the paint that is under way

    def show(self, under: list[Mark], over: list[Mark]) -> None:
        self._repaint(self.under + self.over, under + over)
        self.under, self.over = under, over

    def overlay(self, name: str, shown: list[Mark]) -> None:
        """Replace one set of marks that lie over everything."""
        self._repaint(self.overlays.get(name, []), shown)
        self.overlays[name] = shown

    def aim(self, shown: list[Mark]) -> None:
        self._repaint(self.aimed, shown)
        self.aimed = shown

    def _repaint(self, before: list[Mark], after: list[Mark]) -> None:
        for box in _differing(before, after):
            self._surface.update(_pixels(box))

    def paint_under(self, painter: QPainter) -> None:
        self._paint(painter, self.aimed)
        self._paint(painter, self.under)

    def paint_over(self, painter: QPainter) -> None:
        for shown in (self.over, *self.overlays.values()):
            self._paint(painter, shown)

    def _paint(self, painter: QPainter, shown: list[Mark]) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for box, draw in shown:
            if self.exposed.intersects(_pixels(box)):
                draw(painter)
