"""A deck as it was understood, to look over and change before it is stored."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QLineEdit,
    QSizePolicy,
    QTextEdit,
    QWidget,
)

from conquian_desktop.decks import store
from conquian_desktop.decks.art.framing import Framing
from conquian_desktop.decks.errors import DeckError
from conquian_desktop.decks.importing import steps
from conquian_desktop.decks.importing.bundles import Location
from conquian_desktop.decks.importing.draft import DeckDraft, Face, Version
from conquian_desktop.decks.importing.names import Word
from conquian_desktop.decks.importing.pictures import encoded
from conquian_desktop.decks.importing.scans import Scan
from conquian_desktop.decks.manifest import MAX_NAME, tidy_name
from conquian_desktop.ui.decks.card_editor import CardEditor
from conquian_desktop.ui.decks.framing_dialog import FramingDialog
from conquian_desktop.ui.decks.outlines_dialog import OutlinesDialog
from conquian_desktop.ui.decks.parts import (
    Message,
    UndoButtons,
    add_shortcut,
    ask_for_picture,
    label_for,
)
from conquian_desktop.ui.decks.reading_bar import ReadingBar
from conquian_desktop.ui.decks.source_reader import SourceReader
from conquian_desktop.ui.decks.spread import Spread
from conquian_desktop.ui.decks.words_dialog import WordsDialog
from conquian_desktop.ui.decks.work import Job, Work
from conquian_desktop.ui.dialogs.common import Standard, button_box, show_dialog, size_in_lines
from conquian_desktop.ui.widgets.layouts import FLUSH, hbox, vbox
from conquian_desktop.words import Phrase, tr


class ImportDialog(QDialog):
    """The preview of a deck, with every way to put it right."""

    imported = Signal(str)  # the new deck's id
    draft: DeckDraft  # once `ready`

    def __init__(self, path: Location, parent: QWidget | None, copy_of: str = "") -> None:
        """`copy_of` is the name of the deck at `path`, when that is one of the gallery's."""
        super().__init__(parent)
        self.setWindowTitle(tr("Edit a copy of a deck") if copy_of else tr("Import a deck"))
        self._copy_of, self.ready = copy_of, False
        self._focus: QWidget | None = None  # to give back after work
        self.name, self.suits = QLineEdit(maxLength=MAX_NAME), QComboBox()
        self.suits.addItem(tr("French: clubs, diamonds, hearts, spades"), "french")
        self.suits.addItem(tr("Spanish: clubs, coins, cups, swords"), "spanish")
        self.bar, self.spread, self.editor = ReadingBar(), Spread(), CardEditor()
        self.notes = QTextEdit(readOnly=True, tabChangesFocus=True)
        self.notes.setAccessibleName(tr("Notes on this deck"))
        add_shortcut(self, QKeySequence.StandardKey.Paste, self.editor.paste.click)
        self.message, self.history, self.work = Message(), UndoButtons(self), Work()
        self.buttons = button_box(self, Standard.Cancel)
        self.keep = self.buttons.addButton(
            tr("Keep this deck"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        self.buttons.button(Standard.Cancel).setAutoDefault(False)  # it has the focus at first
        self._body = QWidget()
        self._reader = SourceReader(path, self.work)
        self._arrange()
        self._connect()
        size_in_lines(self, 58, 41)
        self.spread.waiting = tr("Reading {file}…", file=copy_of or self._reader.label)
        self._reader.open(self._first_read)

    def _arrange(self) -> None:
        name, suits = label_for(self.name, tr("Deck's name")), label_for(self.suits, tr("Suits"))
        top = hbox(name, (self.name, 1), suits, self.suits)
        self.notes.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.editor.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        below = hbox(self.editor, (self.notes, 1))
        vbox(top, self.bar, (self.spread, 1), below, on=self._body, margins=FLUSH)
        foot = hbox(self.history, (self.work, 1), self.buttons)
        vbox((self._body, 1), self.message, foot, on=self)
        self.history.hide()

    def _connect(self) -> None:
        self.work.busy_changed.connect(self._follow_work)
        self.work.failed.connect(self._failed)
        self.history.stepped.connect(partial(self._edit, DeckDraft.step))
        for choice, box in (
            ("suits", self.suits),
            ("reading", self.bar.reading),
            ("picture_set", self.bar.picture_set),
        ):
            box.activated.connect(partial(self._choose, choice, box))
        self.bar.outlines.clicked.connect(self._correct_outlines)
        self.bar.words.clicked.connect(self._ask_about_words)
        self.editor.shifted.connect(self._shift)
        self.spread.currentCellChanged.connect(self._show_card)
        self.spread.swapped.connect(partial(self._edit, DeckDraft.swap))
        self.spread.row_moved.connect(partial(self._edit, DeckDraft.move_row))
        self.spread.dropped.connect(self._take_file)
        self.editor.dropped.connect(self._take_file)
        self.spread.doubleClicked.connect(self.editor.choose.click)
        self.editor.choose.clicked.connect(lambda: ask_for_picture(self, self._take_file))
        self.editor.paste.clicked.connect(self._paste)
        self.editor.adjust.clicked.connect(self._adjust)
        self.editor.origin.activated.connect(self._take_from_source)
        self.editor.index.clicked.connect(self._set_index)

    def _first_read(self, version: Version) -> None:
        self.draft, self.ready = DeckDraft(version), True
        # Without the marks that keep a name in order inside a right-to-left sentence.
        copy = re.sub("[\u200e\u200f\u2068\u2069]", "", tr("{deck} (copy)", deck=self._copy_of))
        self.name.setText(copy if self._copy_of else version.found.about.name)
        self._focus = self.spread if version.faces else self.bar.outlines

    def _follow_work(self) -> None:
        idle = self.ready and not self.work.busy
        if self.work.busy:
            self.message.hide()
            self._focus = self.focusWidget()
        for widget in (self._body, self.history, self.keep):
            widget.setEnabled(idle)
        # Until there is a deck to go back to, Cancel is the way to stop.
        for widget in (self.editor, self.notes, self.work.stop_button):
            widget.setVisible(self.ready)
        if idle:
            self.keep.setDefault(True)
            self._lay()
            usable = self._focus and self._focus.isVisible() and self._focus.isEnabled()
            (self._focus if self._focus and usable else self.spread).setFocus()

    def _failed(self, sentence: Phrase) -> None:
        self.message.say(sentence)
        if not self.ready:
            self._body.hide()
            self.keep.hide()
            self.buttons.setStandardButtons(Standard.Close)
            self.buttons.button(Standard.Close).setFocus()
            middle = self.geometry().center()
            size_in_lines(self, 30, 7)
            self.move(self.pos() + middle - self.geometry().center())

    def _lay(self) -> None:
        draft = self.draft
        self.suits.setCurrentIndex(self.suits.findData(draft.about.suits))
        self.bar.follow(draft.now.found)
        self.spread.lay(draft)
        self._show_card()
        self.notes.setPlainText("\n\n".join(draft.notes()))
        self.history.follow(draft.versions)
        self.history.setVisible(draft.versions.can_step(-1) or draft.versions.can_step(1))

    def _show_card(self) -> None:
        if self.spread.draft:
            self.editor.show_card(self.draft, self.spread.images.art, self.spread.slot)

    def _edit(self, change: Callable[..., None], *arguments: Any) -> None:
        """`change` is a method of the draft."""
        self.message.hide()
        try:
            change(self.draft, *arguments)
        except DeckError as error:
            self.message.say(error)
        self._lay()

    def _choose(self, choice: str, box: QComboBox, _row: int) -> None:
        self._read_again(**{choice: box.currentData()})

    def _read_again(self, **chosen: Any) -> None:
        choices = self.draft.now.choices._replace(**chosen)
        if "suits" in chosen and not self.draft.now.found.by_order:
            choices = choices._replace(reading="")  # the family decides the likelier numbering
        self._reader.read(choices, partial(self._edit, DeckDraft.read_again))

    def _correct_outlines(self) -> None:
        def show() -> None:
            found, face = self.draft.now.found, self.draft.now.faces.get(self.spread.slot)
            dialog = OutlinesDialog(found.scans, self._reader.overviews, found.one_each, self)
            dialog.start_at(found.cuts.get(face.origin) if face else None)
            dialog.corrected.connect(self._take_outlines)
            show_dialog(dialog)

        self._reader.fetch_overviews(self.draft.now.found, show)

    def _take_outlines(self, scans: tuple[Scan, ...]) -> None:
        self._read_again(scans=scans)

    def _ask_about_words(self) -> None:
        dialog = WordsDialog(self.draft, self.spread.images.art, self)
        dialog.answered.connect(self._take_words)
        show_dialog(dialog)

    def _take_words(self, words: tuple[Word, ...]) -> None:
        self._read_again(words=words, words_settled=True)

    def _shift(self, places: int) -> None:
        shift = partial(self._edit, DeckDraft.shift, self.spread.slot, places)
        if places < 0 and (name := self.draft.next_in_run(self.spread.slot)):
            self._reader.face(self.draft.now.found, name, shift)
        else:
            shift()

    def _put(self, slot: str, face: Face | None) -> None:
        self._edit(DeckDraft.put, {slot: face})

    def _make_face(self, name: str, step: Callable[..., Face], *arguments: object) -> None:
        put = partial(self._put, self.spread.slot)
        self.work.run([Job(name, step, (*arguments, self.spread.images.art.aspect), put)])

    def _set_index(self, wanted: bool) -> None:
        slot = self.spread.slot
        self._put(slot, self.draft.now.faces[slot]._replace(indexed=wanted))

    def _take_file(self, file: Path) -> None:
        self._make_face(file.name, steps.face_from_file, file.absolute())

    def _paste(self) -> None:
        clipboard, name = QGuiApplication.clipboard(), tr("Pasted picture")
        urls = copied.urls() if (copied := clipboard.mimeData()) else []
        if urls and urls[0].isLocalFile():
            self._take_file(Path(urls[0].toLocalFile()))
        elif (image := clipboard.image()).isNull():
            self.message.say(tr("There is no picture to paste. Copy one first."))
        else:
            picture = encoded(image, ".png" if image.hasAlphaChannel() else ".jpg")
            self._make_face(name, steps.face_from_photo, picture.data, name)

    def _adjust(self) -> None:
        face = self.draft.now.faces[self.spread.slot]

        def reframe(framing: Framing) -> None:
            self._make_face(face.origin, steps.reframed, face, framing)

        dialog = FramingDialog(face, self.spread.slot, self.spread.images.art, self)
        dialog.framed.connect(reframe)
        show_dialog(dialog)

    def _take_from_source(self) -> None:
        slot, name = self.spread.slot, self.editor.origin.currentData()
        if name in self.draft.choices(slot):
            self._reader.face(self.draft.now.found, name, partial(self._put, slot))
        elif not name:
            self._put(slot, None)

    def accept(self) -> None:
        """Stores the deck, and closes only when that is done."""
        if not self.draft.now.faces:
            self.message.say(tr("A deck needs at least one picture of its own."))
            return
        about = self.draft.about
        about = replace(about, name=tidy_name(self.name.text()) or about.name)
        target = store.new_deck_folder()
        stored = partial(self._stored, target.name)
        self.work.write(store.write_deck, (self.draft.folder, about), target, stored)

    def _stored(self, deck_id: str) -> None:
        self.imported.emit(deck_id)
        super().accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """One Escape too many, after a dialog on top of this, must not cost the changes."""
        changed = self.ready and self.draft.versions.can_step(-1)
        if changed and event.matches(QKeySequence.StandardKey.Cancel):
            self.message.say(tr("This deck has not been kept yet. To drop it, press Cancel."))
            self.buttons.button(Standard.Cancel).setFocus()
        else:
            super().keyPressEvent(event)

    def done(self, result: int) -> None:
        self.work.blockSignals(True)
        self.work.stop()
        if self.ready:
            self.draft.discard()
        super().done(result)
