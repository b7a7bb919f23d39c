"""The six pictures that lead to everything else."""

from collections.abc import Callable
from functools import partial

from conquian_desktop.presentation.table.story import seat_names
from conquian_desktop.ui.home.daily_page import DailyPage
from conquian_desktop.ui.home.ladder_page import LadderPage
from conquian_desktop.ui.home.lessons_page import LessonsPage
from conquian_desktop.ui.home.page import HomePage
from conquian_desktop.ui.home.parts import Picture, Tile, grid, text
from conquian_desktop.ui.home.progress_page import ProgressPage
from conquian_desktop.ui.home.puzzles_page import PuzzlesPage
from conquian_desktop.ui.widgets.layouts import Gap, Stretch, vbox
from conquian_desktop.ui.widgets.picture_buttons import asset_icon
from conquian_desktop.words import Phrase, tr

PAGES: tuple[type[HomePage], ...] = (DailyPage, PuzzlesPage, LadderPage, LessonsPage, ProgressPage)
_ACROSS = 3


class FrontPage(HomePage):
    name, title = "", Phrase("Home")

    def fill(self) -> None:
        visit = self.visit
        over = self.activities.session.modes.live.match.sitting.standing.winners
        title = tr("Back to the table") if over else tr("Go on with your game")
        self.first = self._tile("continue", title, self._in_play(), self._go_on)
        others = (
            self._tile(page.name, page.title, page.note(visit), partial(visit.go_to, page.name))
            for page in PAGES
        )
        self.column.addLayout(grid([self.first, *others], _ACROSS, self.em), 1)

    def _go_on(self) -> None:
        self.activities.back_to_the_game()
        self.visit.leave()

    def _in_play(self) -> str:
        match = self.activities.session.modes.live.match
        titles, viewer = seat_names(match.notes).titles, match.people[0]
        game = match.sitting.game.title
        if len(titles) == 2:
            return tr("{game}, against {name}", game=game, name=titles[1 - viewer])
        return tr("{game}, at a table of {count}", game=game, count=len(titles))

    def _tile(self, name: str, title: object, note: object, chosen: Callable[[], object]) -> Tile:
        em, tile = self.em, Tile(name, title, note, chosen)
        margin = round(0.55 * em)
        width = (self.width() - (_ACROSS - 1) * round(0.7 * em)) // _ACROSS - 2 * margin
        picture = Picture(asset_icon("tiles", name), width, width * 2 / 3)
        heading = text(title, 1.25 * em, bold=True, centred=True)
        words = Stretch(), heading, text(note, 0.95 * em, soft=True, centred=True), Stretch()
        margins = margin, margin, margin, round(0.7 * em)
        vbox(picture, Gap(round(0.5 * em)), *words, on=tile, margins=margins, spacing=0)
        return tile
