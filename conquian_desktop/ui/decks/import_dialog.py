"""A deck as it was understood, to look over and change before it is stored."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialogButtonBox,
    QHBoxLayout,
    QLineEdit,
    QTextEdit,
    QVBoxLayout,
    QWidget,
)

from conquian_desktop.decks import store
from conquian_desktop.decks.errors import DeckError
from conquian_desktop.decks.importing import steps
from conquian_desktop.decks.importing.draft import DeckDraft
from conquian_desktop.decks.importing.found import Found
from conquian_desktop.decks.importing.names import recognise
from conquian_desktop.decks.importing.pictures import Picture
from conquian_desktop.decks.manifest import MAX_NAME, tidy_name
from conquian_desktop.ui.decks.card_editor import CardEditor
from conquian_desktop.ui.decks.parts import DeckDialog, Message, ask_for_picture
from conquian_desktop.ui.decks.spread import Spread
from conquian_desktop.ui.decks.work import Step, Work
from conquian_desktop.ui.dialogs.common import Standard, size_in_lines
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import Phrase, tr, tr_n


class ImportDialog(DeckDialog):
    imported = Signal(str)  # the new deck's id

    def __init__(self, path: Path, parent: QWidget | None, copy_of: str = "") -> None:
        """`copy_of` is the name of the deck at `path`, when that is one of the gallery's."""
        super().__init__(parent)
        self.setWindowTitle(tr("Edit a copy of a deck") if copy_of else tr("Import a deck"))
        self._path, self._copy_of = path.absolute(), copy_of
        self.draft: DeckDraft | None = None
        self._whole = False
        self.name, self.suits = QLineEdit(maxLength=MAX_NAME), QComboBox()
        self.suits.addItem(tr("French: clubs, diamonds, hearts, spades"), "french")
        self.suits.addItem(tr("Spanish: clubs, coins, cups, swords"), "spanish")
        self.spread, self.editor = Spread(), CardEditor()
        self.notes = QTextEdit(readOnly=True, tabChangesFocus=True)
        self.notes.setAccessibleName(tr("Notes on this deck"))
        self.message, self.work = Message(), Work(stop_button=False)
        self.buttons = QDialogButtonBox(Standard.Cancel)
        self.keep = self.buttons.addButton(
            tr("Keep this deck"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        self._body = QWidget()
        self._arrange()
        self._connect()
        size_in_lines(self, 58, 39)
        self.spread.waiting = tr("Reading {file}…", file=copy_of or path.name)
        self.work.run([Step(path.name, steps.understand, (self._path,), self._understood)])

    def _arrange(self) -> None:
        top, below, foot = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        for field, text in ((self.name, tr("Deck's name")), (self.suits, tr("Suits"))):
            label = plain_label(text, wrap=False)
            label.setBuddy(field)
            field.setAccessibleName(text)
            top.addWidget(label)
            top.addWidget(field, field is self.name)
        self.notes.setFixedHeight(self.editor.sizeHint().height())
        below.addWidget(self.editor)
        below.addWidget(self.notes, 1)
        body = QVBoxLayout(self._body)
        body.setContentsMargins(0, 0, 0, 0)
        body.addLayout(top)
        body.addWidget(self.spread, 1)
        body.addLayout(below)
        foot.addWidget(self.work, 1)
        foot.addWidget(self.buttons)
        column = QVBoxLayout(self)
        column.addWidget(self._body, 1)
        column.addWidget(self.message)
        column.addLayout(foot)

    def _connect(self) -> None:
        self.work.busy_changed.connect(self._follow_work)
        self.work.failed.connect(self._failed)
        self.buttons.rejected.connect(self.reject)
        self.buttons.accepted.connect(self._store)
        self.suits.activated.connect(self._change_suits)
        self.spread.currentCellChanged.connect(self._show_card)
        self.spread.dropped.connect(self._take_file)
        self.editor.dropped.connect(self._take_file)
        self.spread.doubleClicked.connect(self.editor.choose.click)
        self.editor.choose.clicked.connect(lambda: ask_for_picture(self, self._take_file))
        self.editor.origin.activated.connect(self._take_from_source)
        self.editor.index.clicked.connect(self._set_index)

    def _understood(self, found: Found) -> None:
        self.draft = draft = DeckDraft(found)
        # Without the marks that keep a name in order inside a right-to-left sentence.
        copy = re.sub("[\u2068\u2069]", "", tr("{deck} (copy)", deck=self._copy_of))
        self.name.setText(copy if self._copy_of else found.about.name)
        self.suits.setCurrentIndex(self.suits.findData(found.about.suits))
        wanted = [(name, partial(draft.put, slot, name)) for slot, name in found.used.items()]
        wanted += [(n, partial(draft.put_in_full_pack, c)) for c, n in found.full_pack.items()]
        self.work.run(
            [
                Step(name, steps.picture_from_source, (self._path, name), put)
                for name, put in wanted
            ],
            self._all_read,
        )

    def _follow_work(self) -> None:
        if self.work.busy:
            self.message.hide()
        self._body.setEnabled(self._whole)
        for widget in (self.editor, self.notes):
            widget.setVisible(self._whole)
        self.keep.setEnabled(self._whole and not self.work.busy)

    def _all_read(self) -> None:
        self._whole = True
        self._follow_work()
        self._lay()
        self.spread.setFocus()

    def _failed(self, sentence: Phrase) -> None:
        self.message.tell(sentence)
        if self._whole:
            self._show_card()
        else:
            self._body.hide()
            self.keep.hide()
            self.buttons.setStandardButtons(Standard.Close)
            middle = self.geometry().center()
            size_in_lines(self, 30, 7)
            self.move(self.pos() + middle - self.geometry().center())

    def _lay(self) -> None:
        assert self.draft
        draft = self.draft
        self.spread.lay(draft)
        self._show_card()
        unused = [name for name in draft.found.spare if name not in draft.origins.values()]
        notes = draft.notes() or [tr("Every card, a joker and a back were found.")]
        if unused:
            notes.append(
                tr_n(
                    "{n} picture was not recognised by its name. "
                    "To use it, select a card and pick the picture from the list.",
                    "{n} pictures were not recognised by their names. "
                    "To use one, select a card and pick the picture from the list.",
                    len(unused),
                )
            )
        self.notes.setPlainText("\n\n".join(notes))

    def _show_card(self) -> None:
        if self.draft and self._whole:
            self.editor.show_card(self.draft, self.spread.images.art, self.spread.slot)

    def _change_suits(self) -> None:
        assert self.draft
        self.draft.about = replace(self.draft.about, suits=self.suits.currentData())
        self._lay()

    def _set_index(self, wanted: bool) -> None:
        assert self.draft
        self.draft.set_index(self.spread.slot, wanted)
        self._lay()

    def _take_file(self, file: Path) -> None:
        # A photo doesn't show which card it is; a picture named after a card probably does.
        index = not recognise([f"{file.stem}.png"]).claims
        put = partial(self._put, self.spread.slot, file.absolute().as_posix(), index)
        self.work.run([Step(file.name, steps.picture_from_file, (file,), put)])

    def _take_from_source(self) -> None:
        assert self.draft
        slot, name = self.spread.slot, self.editor.origin.currentData()
        put = partial(self._put, slot, name, False)
        if name in self.draft.choices(slot):
            self.work.run([Step(name, steps.picture_from_source, (self._path, name), put)])
        elif not name:
            try:
                put(None)
            except DeckError as error:
                self.message.tell(error)

    def _put(self, slot: str, origin: str, index: bool, picture: Picture | None) -> None:
        assert self.draft
        self.draft.put(slot, origin, picture)
        self.draft.set_index(slot, index)
        self.draft.disputed.discard(slot)
        self._lay()

    def _store(self) -> None:
        assert self.draft
        if not self.draft.origins:
            self.message.tell(tr("A deck needs at least one picture of its own."))
            return
        about = self.draft.about
        about = replace(about, name=tidy_name(self.name.text()) or about.name)
        target = store.new_deck_folder()
        stored = partial(self._stored, target.name)
        self.work.write(store.write_deck, (self.draft.folder, about), target, stored)
        self._body.setEnabled(False)

    def _stored(self, deck_id: str) -> None:
        self.imported.emit(deck_id)
        self.accept()

    def done(self, result: int) -> None:
        self.work.blockSignals(True)
        self.work.stop()
        if self.draft:
            self.draft.discard()
        super().done(result)
