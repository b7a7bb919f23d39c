"""The puzzles of the person's game, by theme and difficulty."""

from conquian_desktop.presentation.home.challenges import difficulties
from conquian_desktop.presentation.home.values import Item
from conquian_desktop.ui.home import pictures
from conquian_desktop.ui.home.page import HomePage
from conquian_desktop.ui.home.parts import Badge, Tile, choice, fill_row, grid, text
from conquian_desktop.ui.widgets.layouts import Gap, hbox
from conquian_desktop.words import Phrase


class PuzzlesPage(HomePage):
    """One tile for the next puzzle of any theme, over one for each theme."""

    name, title = "puzzles", Phrase("Puzzles")

    def fill(self) -> None:
        em, difficulty = self.em, self.visit.difficulty
        puzzles = self.home.puzzles(difficulty)
        mixed, *themes = puzzles.items
        following = self.tile(mixed._replace(note=puzzles.note), self._solve, puzzles.next)
        fill_row(following, 1.15 * em, self.picture(pictures.puzzles, mixed.art, 7, 11.5))
        titles = {str(level): title for level, title in difficulties().items()}
        levels = choice(
            "difficulty", titles, str(difficulty), lambda level: self.change(difficulty=int(level))
        )
        self.column.addWidget(following)
        heading = text(puzzles.title, 1.1 * em, bold=True)
        self.column.addLayout(hbox((heading, 1), Gap(0), levels))
        self.column.addLayout(grid([*map(self._theme, themes)], 2, em))
        self.column.addStretch(1)

    def _theme(self, item: Item) -> Tile:
        em, tile = self.em, self.tile(item, self._solve)
        face = self.picture(pictures.portraits, item.art, 4, 4)
        tile.setMinimumHeight(round(6 * em))
        return fill_row(tile, em, Badge(4 * em, done=True) if item.done else face, share=item.share)

    def _solve(self, theme: str) -> None:
        self.home.solve(theme, self.visit.difficulty)
