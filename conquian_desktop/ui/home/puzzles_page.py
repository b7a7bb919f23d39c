"""A game's puzzles, by theme and difficulty."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QIcon

from conquian_desktop.play import puzzles
from conquian_desktop.play.progress_kits import progress_kits
from conquian_desktop.play.puzzles import Puzzle
from conquian_desktop.ui.dialogs.profile_editor import portrait_icon
from conquian_desktop.ui.home.page import HomePage, Visit
from conquian_desktop.ui.home.parts import Badge, Picture, Tile, choice, fill_row, grid, text
from conquian_desktop.ui.widgets.layouts import hbox
from conquian_desktop.ui.widgets.picture_buttons import asset_icon
from conquian_desktop.words import Phrase, tr

_FULL = 6  # themes fill the page


def _tally(among: Sequence[Puzzle], solved: set[str]) -> str:
    done = sum(each.id in solved for each in among)
    return tr("Solved: {done} of {count}", done=done, count=len(among))


class PuzzlesPage(HomePage):
    name, title = "puzzles", Phrase("Puzzles")

    @classmethod
    def note(cls, visit: Visit) -> str:
        return _tally(
            puzzles.mined(visit.game), puzzles.solved(visit.activities.profiles.progress())
        )

    def fill(self) -> None:
        em, difficulty = self.em, self.visit.difficulty
        self._solved = puzzles.solved(self.progress)
        mined = [each for each in puzzles.mined(self.game) if difficulty in (0, each.difficulty)]
        own = puzzles.mistakes(self.activities.reviewed_deals(self.game))
        note = tr("From every theme. Those that you miss come back until you get them right.")
        self.first = Tile(
            "next", tr("Next puzzle"), note, partial(self.activities.solve, [*mined, *own])
        )
        fill_row(self.first, 1.15 * em, Picture(asset_icon("tiles", "puzzles"), 10.5 * em, 7 * em))
        tiles = []
        for name, theme in progress_kits()[self.game].themes.items():
            among = [each for each in mined if each.theme == name]
            tiles.append(
                self._tile(name, theme.title, asset_icon("portraits", theme.character), among)
            )
        profiles = self.activities.profiles
        person = portrait_icon(profiles, profiles.current)
        tiles.append(self._tile(puzzles.OWN, tr("Your own mistakes"), person, own))
        titles: dict[str, object] = {"0": tr("Any", meaning="difficulty")}
        titles |= {str(level): title for level, title in puzzles.DIFFICULTIES.items()}
        levels = choice("difficulty", titles, str(difficulty), self._choose_difficulty)
        self.column.addWidget(self.first)
        self.column.addLayout(hbox((text(tr("By theme"), 1.1 * em, bold=True), 1), levels))
        self.column.addLayout(grid(tiles, 2, em), len(tiles))
        self.column.addStretch(max(_FULL - len(tiles), 0))

    def _tile(self, name: str, title: object, icon: QIcon, among: Sequence[Puzzle]) -> Tile:
        em, left = self.em, sum(each.id not in self._solved for each in among)
        note = _tally(among, self._solved) if among else tr("None for now")
        tile = Tile(name, title, note, partial(self.activities.solve, among))
        badge = Badge(4 * em, done=True) if among and not left else Picture(icon, 4 * em, 4 * em)
        tile.setEnabled(bool(among))
        tile.setMinimumHeight(round(5.4 * em))
        return fill_row(tile, em, badge, share=1 - left / len(among) if among else 0)

    def _choose_difficulty(self, level: str) -> None:
        self.visit.difficulty = int(level)
        self.visit.go_to(self.name)
