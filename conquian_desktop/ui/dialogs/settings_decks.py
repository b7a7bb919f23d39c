"""The gallery of decks, and what can be done with them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QColor, QImage
from PySide6.QtWidgets import QComboBox, QFileDialog, QInputDialog, QMenu, QMessageBox

from conquian_desktop.decks import store
from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.errors import DeckError
from conquian_desktop.decks.importing.bundles import Location
from conquian_desktop.decks.importing.themes import KDE_INDEX, PYSOL_CONFIG, installed_themes
from conquian_desktop.decks.library import Deck, all_decks, deck_for
from conquian_desktop.decks.manifest import MANIFEST, tidy_name
from conquian_desktop.desktop.preferences import Preferences
from conquian_desktop.games.registry import all_rules
from conquian_desktop.ui.decks.gallery import Gallery, Tile, card_room, fan
from conquian_desktop.ui.decks.import_dialog import ImportDialog
from conquian_desktop.ui.decks.parts import PICTURE_PATTERNS
from conquian_desktop.ui.decks.themes_dialog import ThemesDialog
from conquian_desktop.ui.decks.work import Work
from conquian_desktop.ui.dialogs.common import file_dialog, show_dialog, size_in_lines
from conquian_desktop.ui.dialogs.settings_page import SettingsPage
from conquian_desktop.ui.widgets.layouts import Stretch, hbox, vbox
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import Phrase, tr

_SHOWN = (None, "AS", "QH", "KD")
_DECK_FILES = f"*.zip *.ZIP *.svgz *.svg {KDE_INDEX} {PYSOL_CONFIG} {MANIFEST}"


def _preview(deck: Deck, back: str, size: QSize) -> QImage:
    art = CardArt(deck, back)
    room = card_room(size, art.aspect)
    return fan([art.image(card, room) for card in _SHOWN], size)


def _credit(deck: Deck) -> str:
    return " · ".join(filter(None, (deck.author, deck.licence)))[:200]


class DecksPage(SettingsPage):
    """The page of settings that chooses each game's deck."""

    notice = Signal(object)  # a sentence
    removed = Signal(str)  # a deck's id

    def __init__(self, preferences: Preferences, game: str, work: Work) -> None:
        super().__init__(preferences)
        self._work = work
        self.game, self.gallery = QComboBox(), Gallery(9.5, 4.9)
        for row, (name, each) in enumerate(all_rules().items()):
            self.game.addItem("", name)
            self.wording.bind(partial(self.game.setItemText, row), each.title)
        self.game.setCurrentIndex(self.game.findData(game))
        self.game.currentIndexChanged.connect(self.refresh)
        self.wording.bind(self.gallery.setAccessibleName, Phrase("Decks"))
        self.gallery.chosen.connect(self._choose)
        self.bring = self.button(Phrase("Import", meaning="button"))
        self.copy = self.button(
            Phrase("Edit a copy…"), lambda: self.import_deck(self.deck.folder, self.deck.name)
        )
        self.more = self.button(Phrase("More", meaning="button"))
        sources, deeds = QMenu(self.bring), QMenu(self.more)
        self.bring.setMenu(sources)
        self.more.setMenu(deeds)
        self._item(sources, Phrase("Photos, or one picture of a whole deck…"), self._ask_for_photos)
        self.from_folder = self._item(sources, Phrase("A folder…"), self._ask_for_folder)
        self.from_file = self._item(sources, Phrase("A zip or a theme file…"), self._ask_for_file)
        self.from_theme = self._item(sources, Phrase("A theme on this computer…"), self._themes)
        self.rename = self._item(deeds, Phrase("Rename…"), self._ask_for_name)
        self.export = self._item(deeds, Phrase("Export as a zip…"), self._ask_where)
        self.remove = self._item(deeds, Phrase("Remove…"), self._ask_to_remove)
        self.gallery.addActions(deeds.actions())
        self.gallery.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        hint = plain_label()
        self.wording.bind(
            hint.setText, Phrase("To add a deck, you can also drop its photos, folder or zip here.")
        )
        top = hbox(self.label(self.game, Phrase("Deck for the game")), (self.game, 1))
        vbox(top, self.gallery, hint, hbox(self.bring, Stretch(), self.copy, self.more), on=self)

    def _item(self, menu: QMenu, phrase: Phrase, act: Callable[[], None]) -> QAction:
        action = menu.addAction("")
        self.wording.bind(action.setText, phrase)
        action.triggered.connect(act)
        return action

    @property
    def deck(self) -> Deck:
        return deck_for(self.preferences.now, self.game.currentData())

    def refresh(self) -> None:
        super().refresh()
        now, chosen = self.preferences.now, self.deck
        self.gallery.cloth = QColor(now.felt)
        tiles = [
            Tile(deck.id, deck.name, partial(_preview, deck, now.back), now.back, _credit(deck))
            for deck in all_decks()
        ]
        self.gallery.fill(tiles, chosen.id)
        for action in (self.rename, self.remove):
            action.setEnabled(not chosen.built_in)

    def _choose(self, deck_id: str) -> None:
        self.preview(decks={**self.preferences.now.decks, self.game.currentData(): deck_id})
        if notice := self.deck.notice:
            self.notice.emit(notice)

    def import_deck(self, path: Location, copy_of: str = "") -> None:
        dialog = ImportDialog(path, self.window(), copy_of)
        dialog.imported.connect(self._choose)
        show_dialog(dialog)

    def _ask_for_photos(self) -> None:
        title = tr("Choose photos of cards that lie apart on a plain cloth")
        dialog = file_dialog(self, title, f"{tr('Pictures')} ({PICTURE_PATTERNS})", lambda _: None)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.filesSelected.connect(self._import_files)
        show_dialog(dialog)

    def _import_files(self, names: list[str]) -> None:
        files = tuple(map(Path, names))
        self.import_deck(files if len(files) > 1 else files[0])

    def _ask_for_folder(self) -> None:
        dialog = file_dialog(self, tr("Choose a folder of card pictures"), "", self.import_deck)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        show_dialog(dialog)

    def _ask_for_file(self) -> None:
        kinds = f"{tr('Decks')} ({_DECK_FILES})"
        show_dialog(file_dialog(self, tr("Import a deck"), kinds, self.import_deck))

    def _themes(self) -> None:
        if themes := installed_themes():
            dialog = ThemesDialog(themes, self.window())
            dialog.chosen.connect(self.import_deck)
            show_dialog(dialog)
        else:
            self.notice.emit(
                Phrase("No KDE, Aisleriot or PySol theme is installed on this computer.")
            )

    def _ask_for_name(self) -> None:
        if notice := self.deck.notice:
            self.notice.emit(notice)
            return
        dialog = QInputDialog(self)
        dialog.setWindowTitle(tr("Rename the deck"))
        dialog.setLabelText(tr("Deck's name"))
        dialog.setTextValue(self.deck.name)
        dialog.textValueSelected.connect(partial(self._rename, self.deck))
        size_in_lines(dialog, 22, 6)
        show_dialog(dialog)

    def _rename(self, deck: Deck, name: str) -> None:
        try:
            store.rename_deck(deck, tidy_name(name) or deck.name)
        except DeckError as error:
            self.notice.emit(error)
        self.refresh()

    def _ask_where(self) -> None:
        deck, kinds = self.deck, f"{tr('Zip archives')} (*.zip)"
        export = partial(self.export_deck, deck)
        show_dialog(
            file_dialog(self, tr("Export the deck"), kinds, export, save_as=store.export_name(deck))
        )

    def export_deck(self, deck: Deck, target: Path) -> None:
        done = Phrase("The deck was exported as {file}.", file=target.name)
        self._work.write(store.write_zip, (deck,), target, partial(self.notice.emit, done))

    def _ask_to_remove(self) -> None:
        box = QMessageBox(self)
        box.setIcon(QMessageBox.Icon.Question)
        box.setWindowTitle(tr("Remove the deck"))
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(
            tr(
                "Remove “{deck}” for good? The files that you imported it from are not touched.",
                deck=self.deck.name,
            )
        )
        remove = box.addButton(tr("Remove"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        remove.clicked.connect(partial(self._remove, self.deck))
        show_dialog(box)

    def _remove(self, deck: Deck) -> None:
        try:
            store.remove_deck(deck)
        except DeckError as error:
            self.notice.emit(error)
        else:
            self.removed.emit(deck.id)
