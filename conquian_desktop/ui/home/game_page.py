"""Which game do you play? A newcomer is asked once, and Home's heading leads back here."""

from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QLayout

from conquian_desktop.presentation.home.values import GameChoice, Item
from conquian_desktop.ui.home import pictures
from conquian_desktop.ui.home.page import HomePage
from conquian_desktop.ui.home.parts import Button, Panel, Tile, choice, grid, text
from conquian_desktop.ui.widgets.layouts import Stretch, hbox, vbox
from conquian_desktop.words import Phrase, digits, tr

_OTHERS_ACROSS = 6


def _locale() -> str:
    """The language in which the program speaks, with the system's region."""
    language, region = (
        QLocale().name().partition("_")[0],
        QLocale.system().name().rpartition("_")[2],
    )
    return f"{language}_{region}"


class GamePage(HomePage):
    """A click marks a game. Only the buttons at the foot make it the person's."""

    name, title = "game", Phrase("Which game do you play?")

    def fill(self) -> None:
        em, visit = self.em, self.visit
        asked = self._asked = self.home.game_choice(_locale(), visit.offer, visit.size)
        self.column.addLayout(grid([*map(self._pictured, asked.pictured)], 3, em))
        others = grid([*map(self._other, asked.others)], _OTHERS_ACROSS, 0.5 * em)
        self.column.addLayout(others)
        self.column.addStretch()
        about = vbox(
            text(asked.chosen.title, 1.25 * em, bold=True),
            text(asked.chosen.note, 0.95 * em, soft=True),
            spacing=0,
        )
        questions = hbox(
            (about, 1), self._sizes(asked), self._answers(asked), spacing=round(1.6 * em)
        )
        self.column.addWidget(Panel(em, questions))

    def _mark(self, key: str) -> None:
        self.change(offer=key, size=0)

    def _pictured(self, item: Item) -> Tile:
        tile = self._choosable(item)
        title = text(item.title, 1.15 * self.em, bold=True, centred=True)
        self.stack(tile, self.picture(pictures.game, item.art, 9.4), title)
        return tile

    def _other(self, item: Item) -> Tile:
        tile, margin = self._choosable(item), round(0.4 * self.em)
        vbox(text(item.title, 0.9 * self.em, centred=True), on=tile, margins=(margin,) * 4)
        tile.setMinimumHeight(round(2.7 * self.em))
        return tile

    def _choosable(self, item: Item) -> Tile:
        tile = self.tile(item, self._mark, self._asked.chosen.key)
        tile.setCheckable(True)
        tile.setChecked(tile.marked)
        return tile

    def _question(self, words: str, answers: QLayout) -> QLayout:
        label = text(words, 0.9 * self.em, soft=True)
        label.setWordWrap(False)
        return vbox(Stretch(), label, answers, Stretch(), spacing=round(0.25 * self.em))

    def _sizes(self, asked: GameChoice) -> QLayout:
        titles = {str(size): digits(size) for size in asked.sizes}
        row = choice("size", titles, str(asked.size), lambda size: self.change(size=int(size)))
        for place, size in enumerate(asked.sizes):
            if (item := row.itemAt(place)) and (button := item.widget()):
                button.setFixedWidth(round(2.6 * self.em))
                button.setAccessibleName(tr("{rule}: {value}", rule=tr("Players"), value=size))
        row.addStretch()
        return self._question(tr("How many play?"), row)

    def _answers(self, asked: GameChoice) -> QLayout:
        if not asked.newcomer:
            keep = Button("keep", tr("This is my game"), self._keep)
            keep.setDefault(True)
            return self._question("", hbox(keep))
        deal = Button("deal", tr("Yes, deal"), partial(self._begin, False))
        deal.setDefault(True)
        deal.setAccessibleDescription(tr("Do you know the game?"))
        teach = Button("teach", tr("No, teach me"), partial(self._begin, True))
        return self._question(tr("Do you know the game?"), hbox(deal, teach, spacing=6))

    def keep_the_mark(self) -> None:
        self.home.choose_game(self._asked.chosen.key, self._asked.size)

    def _keep(self) -> None:
        self.keep_the_mark()
        self.visit.go_to("")

    def _begin(self, learner: bool) -> None:
        if learner:
            self.home.learn_game(self._asked.chosen.key, self._asked.size)
        else:
            self.keep_the_mark()
            self.home.deal()
        self.visit.leave()
