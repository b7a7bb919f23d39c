"""The eight characters, from the beginner to the expert."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from conquian_desktop.games.bots.characters import CHARACTERS, Character
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.play import ladder
from conquian_desktop.play.ladder import Rung
from conquian_desktop.play.progress_kits import progress_kits
from conquian_desktop.play.your_game import with_rules
from conquian_desktop.ui.home.page import HomePage, Visit
from conquian_desktop.ui.home.parts import Badge, Picture, Tile, grid, text
from conquian_desktop.ui.widgets.layouts import Stretch, vbox
from conquian_desktop.ui.widgets.picture_buttons import asset_icon
from conquian_desktop.words import Phrase, tr

_BEATEN = {Rung.HELPED: Phrase("Beaten, with help"), Rung.WON: Phrase("Beaten")}


class LadderPage(HomePage):
    name, title = "ladder", Phrase("The ladder")

    @classmethod
    def note(cls, visit: Visit) -> str:
        character = ladder.next_rung(
            visit.activities.profiles.progress(), with_rules(visit.game, {})
        )
        if character is None:
            return tr("You have beaten them all")
        return tr("Next opponent: {name}", name=ladder.rivals_name(character))

    def fill(self) -> None:
        yours = with_rules(self.game, {})
        rungs = ladder.rungs(self.progress, self.game)
        tiles = {
            each: self._tile(number, CHARACTERS[each], rung)
            for number, (each, rung) in enumerate(rungs.items(), 1)
            if each in CHARACTERS
        }
        self.first = tiles.get(ladder.next_rung(self.progress, yours) or "")
        words = tr(
            "{match} The match replaces your game, which is kept in the history. "
            "Any other match that you win against a character counts too.",
            match=progress_kits()[self.game].ladder.words(yours.options),
        )
        self.column.addWidget(text(words, self.em, soft=True))
        self.column.addLayout(grid([*tiles.values()], 4, self.em), 1)

    def _tile(self, number: int, character: Character, rung: Rung) -> Tile:
        em, standing = self.em, _BEATEN.get(rung, LEVELS[character.level])
        play = partial(
            self.activities.play_match, self.game, character.id, self.visit.preferences.now
        )
        tile = Tile(character.id, character.name, f"{standing}. {character.description}", play)
        top = QGridLayout()
        portrait = Picture(asset_icon("portraits", character.id), 8 * em, 8 * em)
        top.addWidget(portrait, 0, 0, Qt.AlignmentFlag.AlignCenter)
        corner = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeading
        top.addWidget(Badge(1.9 * em, number, rung is not Rung.OPEN), 0, 0, corner)
        name = text(character.name, 1.2 * em, bold=True, centred=True)
        level = text(standing, 0.9 * em, bold=True, soft=True, centred=True)
        about = text(character.description, 0.92 * em, soft=True, centred=True)
        margins = (round(0.6 * em),) * 4
        vbox(top, name, level, about, Stretch(), on=tile, margins=margins, spacing=round(0.1 * em))
        return tile
