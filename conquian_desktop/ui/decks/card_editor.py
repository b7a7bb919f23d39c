"""One card of a deck that is being imported, shown large, with the ways to change it."""

from functools import partial

from PySide6.QtCore import QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QPixmap
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLabel, QWidget

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.importing.draft import DeckDraft
from conquian_desktop.decks.importing.found import slot_title
from conquian_desktop.decks.library import BACK
from conquian_desktop.ui.dialogs.common import fill_box, push_button
from conquian_desktop.ui.widgets.file_drop import accept_files
from conquian_desktop.ui.widgets.layouts import FLUSH, hbox, vbox
from conquian_desktop.ui.widgets.text import heading_label, plain_label
from conquian_desktop.words import isolate, tr


class CardEditor(QWidget):
    """The controls for one card of a deck that is being imported."""

    dropped = Signal(object)  # a file
    shifted = Signal(int)  # this card and those after it: -1 or 1

    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        line = self.fontMetrics().height()
        self._card = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._card.setFixedSize(QSize(7 * line, 9 * line))
        self._title = heading_label(wrap=True)
        self.origin = QComboBox()  # an item's data is a picture in the source, or "" for none
        self.origin.setAccessibleName(tr("This card's picture"))
        self.origin.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.origin.setMinimumContentsLength(16)
        self.choose, self.paste = push_button(tr("Choose a picture…")), push_button(tr("Paste"))
        self.adjust = push_button(tr("Move, zoom and turn…"))
        self.index = QCheckBox(tr("Add rank and suit in the corners"))
        self.earlier, self.later = (
            push_button(tr("One place back")),
            push_button(tr("One place on")),
        )
        self.earlier.clicked.connect(partial(self.shifted.emit, -1))
        self.later.clicked.connect(partial(self.shifted.emit, 1))
        shift = tr("Shift this card and those after it")
        for button in (self.earlier, self.later):
            button.setAccessibleDescription(shift)
        self._shift = QWidget()
        vbox(plain_label(shift), hbox(self.earlier, self.later), on=self._shift, margins=FLUSH)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self._card, 0, 0, 6, 1)
        grid.addWidget(self._title, 0, 1, 1, 2)
        grid.addWidget(self.origin, 1, 1, 1, 2)
        grid.addWidget(self.choose, 2, 1)
        grid.addWidget(self.paste, 2, 2)
        grid.addWidget(self.adjust, 3, 1, 1, 2)
        grid.addWidget(self.index, 4, 1, 1, 2)
        grid.addWidget(self._shift, 5, 1, 1, 2)

    def show_card(self, draft: DeckDraft, art: CardArt, slot: str) -> None:
        ratio = self.devicePixelRatioF()
        room = QSizeF(self._card.size()) * ratio
        size = QSizeF(art.aspect, 1).scaled(room, Qt.AspectRatioMode.KeepAspectRatio).toSize()
        pixmap = QPixmap.fromImage(art.image(None if slot == BACK else slot, size))
        pixmap.setDevicePixelRatio(ratio)
        self._card.setPixmap(pixmap)
        self._title.setText(slot_title(slot, draft.about.suits))
        choices, face = draft.choices(slot), draft.now.faces.get(slot)
        origin = face.origin if face else ""
        titles = {"": tr("From the built-in deck")}
        if origin and origin not in choices:
            titles[origin] = isolate(origin.rpartition("/")[2])
        titles |= {name: isolate(draft.now.found.short_names[name]) for name in choices}
        fill_box(self.origin, titles, origin)
        self.adjust.setEnabled(bool(face))
        self.index.setEnabled(bool(face) and slot != BACK)
        self.index.setChecked(slot in draft.about.add_index)
        self._shift.setVisible(bool(draft.now.found.runs))
        self._shift.setEnabled(bool(draft.run_of(slot)))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_files(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self.dropped.emit(accept_files(event)[0])
