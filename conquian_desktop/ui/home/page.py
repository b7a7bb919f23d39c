"""What every page of Home has."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import ClassVar

from PySide6.QtWidgets import QBoxLayout, QWidget

from conquian_desktop.presentation.home.home import HomePresenter
from conquian_desktop.presentation.home.values import Art, Item
from conquian_desktop.ui.home.parts import Tile
from conquian_desktop.ui.home.pictures import Drawing, Materials, Picture
from conquian_desktop.ui.widgets.layouts import FLUSH, vbox
from conquian_desktop.words import Phrase


@dataclass
class Visit:
    """What outlasts a page, which is made afresh whenever anything on it changes."""

    home: HomePresenter
    materials: Materials
    go_to: Callable[[str], None]  # a page's name
    leave: Callable[[], None]
    new_game: Callable[[], None]
    day: date
    offer: str = ""  # the game that is marked but not chosen yet, and the size of its table
    size: int = 0
    part: str = ""  # of Progress
    everything: bool = False  # Progress takes in all games
    helped: bool | None = None  # which games the history lists
    by_table: bool = False
    remark: str = ""  # said on the next page that is made, and only there


class HomePage(QWidget):
    """One page. Its sizes go by `em`, the size of ordinary text in pixels."""

    name: ClassVar[str]
    title: ClassVar[Phrase]

    def __init__(self, visit: Visit, em: float, width: int) -> None:
        super().__init__()
        self.visit, self.home, self.em = visit, visit.home, em
        self.setFixedWidth(width)
        self.column = vbox(on=self, margins=FLUSH, spacing=round(0.7 * em))
        self.first: QWidget | None = None  # the keyboard starts here
        self.fill()

    def fill(self) -> None:
        raise NotImplementedError

    def change(self, **choices: object) -> None:
        """Show the page again with these of the visit's choices changed."""
        vars(self.visit).update(choices)
        self.visit.go_to(self.name)

    def picture(self, draw: Drawing, art: Art, height: float, width: float = 0) -> Picture:
        return Picture(draw, art, self.visit.materials, height * self.em, width * self.em)

    def tile(self, item: Item, chosen: Callable[[str], object], next_key: str = "") -> Tile:
        """`chosen` is given the item's key. The tile of `next_key` is marked, and is the first."""
        tile = Tile(item.key, item.title, item.note, partial(chosen, item.key))
        tile.setEnabled(item.enabled)
        if item.key == next_key:
            tile.marked, self.first = True, tile
        return tile

    def stack(self, tile: Tile, *parts: QWidget) -> QBoxLayout:
        """Lay a tile out as a picture over its words."""
        margin = round(0.45 * self.em)
        column = vbox(parts[0], on=tile, margins=(margin,) * 4, spacing=round(0.08 * self.em))
        column.addSpacing(round(0.3 * self.em))
        for part in parts[1:]:
            column.addWidget(part)
        column.addStretch()
        return column
