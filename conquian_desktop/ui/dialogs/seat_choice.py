"""Choosing who sits in one seat of a new game."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractButton, QDialog, QGridLayout, QLayout, QLineEdit, QWidget

from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.presentation.home.new_game import GUEST, SeatOffers
from conquian_desktop.presentation.people import LONGEST_NAME, People, PersonRow
from conquian_desktop.ui.dialogs.common import (
    Standard,
    button_box,
    push_button,
    show_dialog,
    size_in_lines,
)
from conquian_desktop.ui.dialogs.profile_editor import ProfileEditor
from conquian_desktop.ui.widgets.faces import face_icon
from conquian_desktop.ui.widgets.layouts import FLUSH, hbox, scrolling, vbox
from conquian_desktop.ui.widgets.picture_buttons import DescribedButton, PictureButton, asset_icon
from conquian_desktop.ui.widgets.text import heading_label
from conquian_desktop.words import tr

_PEOPLE_ACROSS = 7


class SeatChoice(QDialog):
    """Who a seat can have. `choices` has each button under its profile, character or level."""

    chosen = Signal(str, str)  # one of those keys, and the name that was typed

    def __init__(self, offers: SeatOffers, seat: int, people: People, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Who plays seat {number}", number=seat + 1))
        self._offers, self._everybody = offers, people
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
        self.choices[GUEST].setEnabled(offers.may_be_guest)
        buttons = button_box(self, Standard.Cancel)
        buttons.button(Standard.Cancel).setAutoDefault(False)
        vbox(scrolling(page), buttons, on=self)
        size_in_lines(self, 44, 31)
        sitting = self.choices[offers.sitting]
        sitting.setCheckable(True)
        sitting.setChecked(True)
        sitting.setFocus()

    def _people(self) -> QGridLayout:
        buttons = []
        for person in self._offers.people:
            portrait = self.choices[person.key] = PictureButton()
            portrait.show_as(face_icon(person.art.faces[0]), person.title)
            portrait.clicked.connect(partial(self._choose, person.key))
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
            button.clicked.connect(partial(self._choose, key))
            grid.addWidget(button, *divmod(place, 2))
        return grid

    def _others(self) -> QLayout:
        self.name = QLineEdit(self._offers.name)
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setAccessibleName(tr("Name"))
        self.name.setPlaceholderText(tr("Name"))
        self.name.returnPressed.connect(self._take_name)
        row = hbox((self.name, 1))
        for key, title in {GUEST: tr("Guest"), **LEVELS}.items():
            self.choices[key] = push_button(str(title), partial(self._choose, key))
            row.addWidget(self.choices[key])
        return row

    def _add_person(self) -> None:
        editor = ProfileEditor(self._everybody, None, self)
        editor.saved.connect(self._choose_person)
        show_dialog(editor)

    def _take_name(self) -> None:
        """Enter renames a guest or a plain level. In any other seat, it seats a guest."""
        named_level = self._offers.name and self._offers.sitting in LEVELS
        self.choices[self._offers.sitting if named_level else GUEST].click()

    def _choose_person(self, person: PersonRow) -> None:
        self._choose(person.id)

    def _choose(self, key: str, checked: bool = False) -> None:
        name = self.name.text()
        self.accept()
        self.chosen.emit(key, name)
