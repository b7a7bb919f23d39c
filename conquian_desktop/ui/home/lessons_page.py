"""The lessons of the person's game, with the finished ones ticked off."""

from conquian_desktop.ui.home.page import HomePage
from conquian_desktop.ui.home.parts import Badge, fill_row, grid, text
from conquian_desktop.words import Phrase, tr

_ACROSS = 3


class LessonsPage(HomePage):
    """The course, with the next lesson marked."""

    name, title = "lessons", Phrase("Lessons")

    def fill(self) -> None:
        em, course, tiles = self.em, self.home.lessons(), []
        self._keys = [item.key for item in course.items]
        for item in course.items:
            tile = self.tile(item, self._teach, course.next)
            tiles.append(fill_row(tile, em, Badge(2.6 * em, item.art.sign, item.done)))
            tile.setAccessibleDescription(tr("Finished") if item.done else "")
            tile.setMinimumHeight(round(5.4 * em))
        self.column.addWidget(text(course.note, em, soft=True))
        self.column.addLayout(grid(tiles, _ACROSS, em))
        self.column.addStretch(1)

    def _teach(self, key: str) -> None:
        self.home.teach(self._keys.index(key))
