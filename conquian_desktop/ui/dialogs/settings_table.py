"""The settings for the back, the felt and the size of the cards."""

import secrets
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader
from PySide6.QtWidgets import QColorDialog

from conquian_desktop import folders
from conquian_desktop.decks import store
from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.importing import steps
from conquian_desktop.decks.importing.pictures import Picture
from conquian_desktop.decks.library import BACKS, deck_for
from conquian_desktop.desktop.preferences import Preferences
from conquian_desktop.presentation.settings import CARD_SIZES
from conquian_desktop.ui.decks.gallery import Gallery, Tile, card_room, fan
from conquian_desktop.ui.decks.parts import ask_for_picture
from conquian_desktop.ui.decks.work import Job, Work
from conquian_desktop.ui.dialogs.common import show_dialog
from conquian_desktop.ui.dialogs.settings_page import SettingsPage, show_percent
from conquian_desktop.ui.table.felt import FELTS, felt
from conquian_desktop.ui.widgets.layouts import Stretch, hbox, vbox
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.ui.widgets.theme import is_light
from conquian_desktop.words import Phrase, tr

_COPIED = "felt-"  # how the names of our copies of felt pictures begin


def _back(art: CardArt, size: QSize) -> QImage:
    return fan([art.image(None, card_room(size, art.aspect, across=0.85))], size)


def _swatch(colour: str, file: str, light: bool, size: QSize) -> QImage:
    picture = None
    if file:  # a JPEG is read many times faster at a small size
        reader = QImageReader(str(folders.data_folder() / file))
        reader.setScaledSize(
            reader.size().scaled(size, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        )
        picture = reader.read()
    return felt(size, colour, picture, light).toImage()


class TablePage(SettingsPage):
    """The page of settings for the table's look and pace."""

    def __init__(self, preferences: Preferences, game: str, work: Work) -> None:
        super().__init__(preferences)
        self._game, self._work = game, work
        self._own_colour = ""
        self._pictures = [preferences.now.felt_picture]  # the last one is offered
        self.backs, self.felts = Gallery(5.4, 5.6), Gallery(4, 2.2)
        self.backs.chosen.connect(lambda back: self.preview(back=back))
        self.felts.chosen.connect(self._choose_felt)
        self.colour = self.button(Phrase("Another colour…"), self._ask_for_colour)
        self.picture = self.button(
            Phrase("A picture…"), lambda: ask_for_picture(self, self.use_picture)
        )
        self.card_size = self.slider("card_size", CARD_SIZES)
        self._percent = plain_label(wrap=False)
        for gallery in (self.backs, self.felts):
            gallery.setMaximumHeight(gallery.minimumHeight())
        backs = self.label(self.backs, Phrase("Card back")), self.backs
        felts = self.label(self.felts, Phrase("Felt")), self.felts
        others = hbox(self.colour, self.picture, Stretch())
        sizing = self.label(self.card_size, Phrase("Card size")), self.card_size, self._percent
        vbox(*backs, *felts, others, hbox(*sizing), Stretch(), on=self)

    def refresh(self) -> None:
        super().refresh()
        now = self.preferences.now
        show_percent(self._percent, now.card_size)
        deck = deck_for(now, self._game)
        backs = {"": Phrase("Deck's own", meaning="card back"), **BACKS}
        self.backs.cloth = QColor(now.felt)
        self.backs.fill(
            [
                Tile(back, str(title), partial(_back, CardArt(deck, back)), deck.id)
                for back, title in backs.items()
            ],
            now.back if now.back in BACKS else "",
        )
        colours, light = dict(FELTS), is_light()
        if now.felt not in FELTS:
            self._own_colour = now.felt
        if self._own_colour:
            colours[self._own_colour] = Phrase("Yours", meaning="felt colour")
        tiles = [
            Tile(each, str(name), partial(_swatch, each, "", light), str(light))
            for each, name in colours.items()
        ]
        if file := self._pictures[-1]:
            tiles.append(Tile(file, tr("Picture"), partial(_swatch, now.felt, file, light)))
        self.felts.fill(tiles, now.felt_picture or now.felt)

    def _choose_felt(self, key: str) -> None:
        if key.startswith("#"):
            self.preview(felt=key, felt_picture="")
        else:
            self.preview(felt_picture=key)

    def _ask_for_colour(self) -> None:
        before, offered = self.preferences.now, self._own_colour

        def put_back() -> None:
            self._own_colour = offered
            self.preview(felt=before.felt, felt_picture=before.felt_picture)

        dialog = QColorDialog(QColor(before.felt), self)
        dialog.setWindowTitle(tr("Colour of the felt"))
        for signal in (dialog.currentColorChanged, dialog.colorSelected):
            signal.connect(lambda colour: self._choose_felt(colour.name()))
        dialog.rejected.connect(put_back)
        show_dialog(dialog)

    def use_picture(self, file: Path) -> None:
        self._work.run([Job(file.name, steps.felt_from_file, (file,), self._copy)])

    def _copy(self, picture: Picture) -> None:
        # A new name each time, so that Cancel can return to the picture before.
        copy = folders.data_folder() / f"{_COPIED}{secrets.token_hex(4)}{picture.suffix}"
        store.write_picture(copy, picture.data)
        self._pictures.append(copy.name)
        self.preview(felt_picture=copy.name)

    def discard_unused_pictures(self) -> None:
        for name in self._pictures:
            if name.startswith(_COPIED) and name != self.preferences.now.felt_picture:
                store.discard(folders.data_folder() / name)
