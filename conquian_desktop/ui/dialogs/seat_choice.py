"""Who sits in each seat of a new game: a person, or the computer at a level."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QGroupBox, QLineEdit

from conquian_desktop.bots.levels import LEVELS
from conquian_desktop.play.new_games import chosen_players
from conquian_desktop.presentation.story import usual_name
from conquian_desktop.rules.options import MOST_PLAYERS
from conquian_desktop.storage.notes import LONGEST_NAME, Notes, Player, write_player
from conquian_desktop.storage.settings import Settings
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import tr

_PERSON = "person"


class SeatChoice(QGroupBox):
    def __init__(self, settings: Settings) -> None:
        super().__init__(tr("Who plays"))
        self._count = MOST_PLAYERS
        self.names: list[QLineEdit] = []
        self.kinds: list[QComboBox] = []
        grid, table = QGridLayout(self), Notes(players=chosen_players(settings, MOST_PLAYERS))
        for seat, player in enumerate(table.players):
            name, kind = QLineEdit(player.name), QComboBox()
            name.setMaxLength(LONGEST_NAME)
            name.setAccessibleName(tr("Name of player {number}", number=seat + 1))
            kind.setAccessibleName(tr("Who plays seat {number}", number=seat + 1))
            kind.addItem(tr("A person"), _PERSON)
            for level, title in LEVELS.items():
                kind.addItem(tr("Computer: {level}", level=title), level)
            kind.setCurrentIndex(kind.findData(_PERSON if seat in table.people else player.level))
            kind.activated.connect(partial(self._follow_choice, seat))
            grid.addWidget(name, 0, seat)
            grid.addWidget(kind, 1, seat)
            grid.setColumnStretch(seat, 1)
            self.names.append(name)
            self.kinds.append(kind)
        self.hands_open = QCheckBox(
            tr("Hands open: the people see each other's cards, for teaching")
        )
        self.skip_passes = QCheckBox(tr("Skip passes that leave no choice"))
        self.hands_open.setChecked(settings.hands_open)
        self.skip_passes.setChecked(settings.skip_passes)
        warning = tr(
            "This gives a little away: the others learn that the card was of no use to you."
        )
        self._for_several = self.hands_open, self.skip_passes, plain_label(warning)
        self.skip_passes.setAccessibleDescription(warning)
        for row, widget in enumerate(self._for_several, 2):
            grid.addWidget(widget, row, 0, 1, MOST_PLAYERS)

    @property
    def chosen(self) -> dict[str, Any]:
        """As settings."""
        players = [
            Player(name.text(), human=True)
            if kind.currentData() == _PERSON
            else Player(name.text(), kind.currentData())
            for name, kind in zip(self.names, self.kinds, strict=True)
        ]
        switches = {"hands_open": self.hands_open, "skip_passes": self.skip_passes}
        chosen = {name: box.isChecked() for name, box in switches.items()}
        return {"players": list(map(write_player, players)), **chosen}

    def show_seats(self, count: int) -> None:
        self._count = count
        self._follow_choice(count - 1)

    def _follow_choice(self, changed: int, index: int = 0) -> None:
        kinds = self.kinds[: self._count]
        if all(kind.currentData() != _PERSON for kind in kinds):  # somebody must play
            kinds[(changed + 1) % self._count].setCurrentIndex(0)
        people = tuple(seat for seat, kind in enumerate(kinds) if kind.currentData() == _PERSON)
        table = Notes(players=tuple(Player(human=n in people) for n in range(MOST_PLAYERS)))
        for seat, (name, kind) in enumerate(zip(self.names, self.kinds, strict=True)):
            name.setPlaceholderText(str(usual_name(table, seat)))
            name.setVisible(seat < self._count)
            kind.setVisible(seat < self._count)
        for widget in self._for_several:
            widget.setVisible(len(people) > 1)
