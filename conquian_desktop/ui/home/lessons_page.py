"""A game's lessons, with the finished ones ticked off."""

from functools import partial

from conquian_desktop.games.registry import kit_of
from conquian_desktop.play.modes.lesson import finished_lessons
from conquian_desktop.ui.home.page import HomePage, Visit
from conquian_desktop.ui.home.parts import Badge, Tile, fill_row, grid, text
from conquian_desktop.words import Phrase, tr

_FULL = 10  # lessons fill the page


class LessonsPage(HomePage):
    name, title = "lessons", Phrase("Lessons")

    @classmethod
    def note(cls, visit: Visit) -> str:
        done = finished_lessons(visit.activities.profiles.progress(), visit.game)
        return tr("Finished: {done} of {count}", done=sum(done), count=len(done))

    def fill(self) -> None:
        em, done = self.em, finished_lessons(self.progress, self.game)
        tiles = []
        for number, lesson in enumerate(kit_of(self.game).course.lessons):
            note = tr("Finished") if done[number] else ""
            tile = Tile(f"lesson-{number}", lesson.title, "", partial(self._teach, number))
            tiles.append(fill_row(tile, em, Badge(2.8 * em, number + 1, done[number])))
            tile.setAccessibleDescription(note)
            tile.setMinimumHeight(round(4.6 * em))
        self.first = next(
            (tile for tile, ticked in zip(tiles, done, strict=True) if not ticked), None
        )
        self.column.addWidget(
            text(tr("Each lesson is a move or two. Your game waits for you."), em, soft=True)
        )
        self.column.addLayout(grid(tiles, 2, em), len(tiles))
        self.column.addStretch(max(_FULL - len(tiles), 0))

    def _teach(self, number: int) -> None:
        self.visit.preferences.change(tutorial_offered=True)
        self.activities.teach(self.game, number)
