"""The characters, from the beginner to the expert, alone and in pairs."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from conquian_desktop.presentation.home.values import Item
from conquian_desktop.ui.home import pictures
from conquian_desktop.ui.home.page import HomePage
from conquian_desktop.ui.home.parts import Badge, Tile, choice, grid, text
from conquian_desktop.ui.widgets.layouts import hbox
from conquian_desktop.words import Phrase, tr

_ACROSS = 4


class LadderPage(HomePage):
    """One ladder at a time, with the next rival marked."""

    name, title = "ladder", Phrase("The ladder")

    def fill(self) -> None:
        em, ladders = self.em, {str(n): each for n, each in enumerate(self.home.ladders())}
        part = self.visit.part if self.visit.part in ladders else "0"
        ladder = ladders[part]
        words = tr("{rules} Any match that you win against a character counts.", rules=ladder.note)
        top = hbox((text(words, em, soft=True), 1), spacing=round(em))
        if len(ladders) > 1:
            titles = {key: each.title for key, each in ladders.items()}
            top.addLayout(choice("ladder", titles, part, lambda key: self.change(part=key)))
        self.column.addLayout(top)
        few = len(ladder.items) <= _ACROSS
        tiles = [self._rung(item, ladder.next, 9 if few else 7.6) for item in ladder.items]
        self.column.addLayout(grid(tiles, 2 if few else _ACROSS, em), 1)

    def _rung(self, item: Item, next_key: str, size: float) -> Tile:
        em, top = self.em, QWidget()
        tile = self.tile(item, self.home.play_rung, next_key)
        tile.setAccessibleDescription(f"{item.offer}. {item.note}")
        over = QGridLayout(top)
        over.setContentsMargins(round(0.2 * em), round(0.2 * em), round(0.2 * em), 0)
        over.addWidget(self.picture(pictures.portraits, item.art, size), 0, 0)
        corner = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeading
        over.addWidget(Badge(1.8 * em, item.art.sign, item.done), 0, 0, corner)
        self.stack(
            tile,
            top,
            text(item.title, 1.2 * em, bold=True, centred=True),
            text(item.offer, 0.88 * em, bold=True, soft=True, centred=True),
            text(item.note, 0.88 * em, soft=True, centred=True),
        )
        return tile
