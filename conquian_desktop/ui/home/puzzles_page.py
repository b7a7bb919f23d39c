"""The puzzles of the person's game, by difficulty."""

from conquian_desktop.presentation.home.values import Item
from conquian_desktop.ui.home import pictures
from conquian_desktop.ui.home.page import HomePage
from conquian_desktop.ui.home.parts import Badge, Tile, fill_row, grid, text
from conquian_desktop.words import Phrase


class PuzzlesPage(HomePage):
    """One tile for the next puzzle of any kind, over one for each kind."""

    name, title = "puzzles", Phrase("Puzzles")

    def fill(self) -> None:
        em, puzzles = self.em, self.home.puzzles()
        mixed, *kinds = puzzles.items
        following = self.tile(mixed, self.home.solve, puzzles.next)
        fill_row(following, 1.15 * em, self.picture(pictures.puzzles, mixed.art, 7, 11.5))
        self.column.addWidget(text(puzzles.note, em, soft=True))
        self.column.addWidget(following)
        self.column.addLayout(grid([*map(self._kind, kinds)], 2, em))
        self.column.addStretch(1)

    def _kind(self, item: Item) -> Tile:
        em, tile = self.em, self.tile(item, self.home.solve)
        face = self.picture(pictures.portraits, item.art, 4, 4)
        tile.setMinimumHeight(round(6 * em))
        return fill_row(tile, em, Badge(4 * em, done=True) if item.done else face, share=item.share)
