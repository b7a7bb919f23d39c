"""Choosing who sits in one seat of a new game."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractButton, QDialog, QGridLayout, QLayout, QLineEdit, QWidget

from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.play.seating import Seating
from conquian_desktop.storage.notes import LONGEST_NAME, Player
from conquian_desktop.storage.profiles import Profile, Profiles
from conquian_desktop.ui.dialogs.common import (
    Standard,
    button_box,
    push_button,
    show_dialog,
    size_in_lines,
)
from conquian_desktop.ui.dialogs.profile_editor import ProfileEditor, portrait_icon
from conquian_desktop.ui.widgets.layouts import FLUSH, hbox, scrolling, vbox
from conquian_desktop.ui.widgets.picture_buttons import DescribedButton, PictureButton, asset_icon
from conquian_desktop.ui.widgets.text import heading_label
from conquian_desktop.words import one_line, tr

_PEOPLE_ACROSS = 7


class SeatChoice(QDialog):
    """One click chooses. `choices` has each button under its profile, character or level."""

    chosen = Signal(object)  # with the player

    def __init__(self, seating: Seating, seat: int, profiles: Profiles, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Who plays seat {number}", number=seat + 1))
        self._profiles, self._sitting = profiles, seating.players[seat]
        self.choices: dict[str, QAbstractButton] = {}
        page = QWidget()
        column = vbox(on=page, margins=FLUSH)
        for title, part in (
            (tr("People"), self._people()),
            (tr("The computer"), self._characters()),
            (tr("A guest, or the computer at a plain level"), self._others()),
        ):
            column.addWidget(heading_label(title))
            column.addLayout(part)
        column.addStretch()
        self.choices["guest"].setEnabled(seating.may_be_guest(seat))
        buttons = button_box(self, Standard.Cancel)
        buttons.button(Standard.Cancel).setAutoDefault(False)
        vbox(scrolling(page), buttons, on=self)
        size_in_lines(self, 44, 31)
        sitting = self._sitting
        key = (sitting.profile or "guest") if sitting.human else sitting.character or sitting.level
        self.choices[key].setCheckable(True)
        self.choices[key].setChecked(True)
        self.choices[key].setFocus()

    def _people(self) -> QGridLayout:
        buttons = []
        for profile in self._profiles.all:
            portrait = self.choices[profile.id] = PictureButton()
            portrait.show_as(portrait_icon(self._profiles, profile), profile.title)
            portrait.clicked.connect(partial(self._choose, profile.player))
            buttons.append(portrait)
        self.new_person = push_button(tr("New person…"), self._add_person)
        grid = QGridLayout()
        for place, button in enumerate((*buttons, self.new_person)):
            grid.addWidget(button, *divmod(place, _PEOPLE_ACROSS))
        grid.setColumnStretch(_PEOPLE_ACROSS, 1)
        return grid

    def _characters(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(0)
        for place, (key, character) in enumerate(CHARACTERS.items()):
            button = self.choices[key] = DescribedButton()
            title = tr("{name} · {level}", name=character.name, level=LEVELS[character.level])
            button.show_as(asset_icon("portraits", key), title, character.description)
            button.size_in_lines(20, 3.7)
            button.clicked.connect(
                partial(self._choose, Player("", character.level, character=key))
            )
            grid.addWidget(button, *divmod(place, 2))
        return grid

    def _others(self) -> QLayout:
        self.name = QLineEdit("" if self._sitting.profile else self._sitting.name)
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setAccessibleName(tr("Name"))
        self.name.setPlaceholderText(tr("Name"))
        self.name.returnPressed.connect(self._take_name)
        row = hbox((self.name, 1))
        for key, title in {"guest": tr("Guest"), **LEVELS}.items():
            self.choices[key] = push_button(str(title), partial(self._choose_named, key))
            row.addWidget(self.choices[key])
        return row

    def _add_person(self) -> None:
        editor = ProfileEditor(self._profiles, None, self)
        editor.saved.connect(self._choose_person)
        show_dialog(editor)

    def _take_name(self) -> None:
        """Enter renames a guest or a plain level. In any other seat, it seats a guest."""
        named_level = self._sitting.name and not self._sitting.human
        self.choices[self._sitting.level if named_level else "guest"].click()

    def _choose_person(self, profile: Profile) -> None:
        self._choose(profile.player)

    def _choose_named(self, key: str) -> None:
        name = one_line(self.name.text(), LONGEST_NAME)
        self._choose(Player(name, key) if key in LEVELS else Player(name, human=True))

    def _choose(self, player: Player) -> None:
        self.accept()
        self.chosen.emit(player)
