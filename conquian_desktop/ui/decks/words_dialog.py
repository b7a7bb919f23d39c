"""Asking which suit or rank each unknown word in the pictures' names stands for."""

from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QComboBox, QDialog, QGridLayout, QLabel, QWidget

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.importing.draft import DeckDraft
from conquian_desktop.decks.importing.found import rank_title, suit_title
from conquian_desktop.decks.importing.names import Word
from conquian_desktop.decks.importing.ordering import SUIT_ORDER
from conquian_desktop.rules.cards import RANKS, SUITS
from conquian_desktop.ui.decks.parts import label_for
from conquian_desktop.ui.dialogs.common import Standard, button_box, fill_box
from conquian_desktop.ui.widgets.layouts import vbox
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import isolate, tr


class WordsDialog(QDialog):
    """Each word beside a card that is named with it, and a list of what it may mean."""

    answered = Signal(object)  # the words

    def __init__(self, draft: DeckDraft, art: CardArt, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Which word is which"))
        self._words, family = list(draft.now.found.words), draft.about.suits
        suits = {suit: suit_title(suit, family) for suit in SUIT_ORDER[family]}
        ranks = {rank: rank_title(rank, family) for rank in RANKS}
        self.boxes: dict[str, QComboBox] = {}
        grid, columns = QGridLayout(), 4 if len(self._words) <= 12 else 6
        grid.setSpacing(self.fontMetrics().height())
        for at, word in enumerate(self._words):
            box = self.boxes[word.text] = QComboBox()
            fill_box(box, suits if word.suit else ranks, word.suit or word.rank)
            box.activated.connect(partial(self._choose, at))
            cell = vbox(self._sample(word, draft, art), label_for(box, isolate(word.text)), box)
            grid.addLayout(cell, *divmod(at, columns))
        self.buttons = button_box(self, Standard.Ok | Standard.Cancel)
        hint = plain_label(tr("Say what each word in the pictures' names means."))
        vbox(hint, grid, self.buttons, on=self)

    def _sample(self, word: Word, draft: DeckDraft, art: CardArt) -> QLabel:
        cards = (
            [rank + word.suit for rank in "3245A"] if word.suit else [word.rank + s for s in SUITS]
        )
        files = [draft.now.found.used.get(card) for card in cards]
        shown = [
            slot for file in files for slot, face in draft.now.faces.items() if face.origin == file
        ]
        label, ratio = QLabel(), self.devicePixelRatioF()
        if shown:
            height = round(6 * self.fontMetrics().height() * ratio)
            pixmap = QPixmap.fromImage(
                art.image(shown[0], QSize(round(height * art.aspect), height))
            )
            pixmap.setDevicePixelRatio(ratio)
            label.setPixmap(pixmap)
        return label

    def _choose(self, at: int, _row: int) -> None:
        """The word that had this meaning gets the other's, so that no two share one."""
        old = self._words[at]
        meaning = self.boxes[old.text].currentData()
        new = old._replace(suit=meaning) if old.suit else old._replace(rank=meaning)
        for other, word in enumerate(self._words):
            if (word.suit, word.rank) == (new.suit, new.rank):
                self._words[other] = old._replace(text=word.text)
                box = self.boxes[word.text]
                box.setCurrentIndex(box.findData(old.suit or old.rank))
        self._words[at] = new

    def done(self, result: int) -> None:
        super().done(result)
        if result:
            self.answered.emit(tuple(self._words))
