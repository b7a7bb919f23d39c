"""The choices that a source leaves open. Each shows only when there is something to choose."""

from PySide6.QtWidgets import QComboBox, QWidget

from conquian_desktop.decks.importing.found import Found
from conquian_desktop.ui.decks.parts import label_for
from conquian_desktop.ui.dialogs.common import fill_box, push_button
from conquian_desktop.ui.widgets.layouts import FLUSH, Stretch, hbox
from conquian_desktop.words import digits, isolate, tr


class ReadingBar(QWidget):
    """The choices that say how a deck's names are to be read."""

    def __init__(self) -> None:
        super().__init__()
        self.reading, self.picture_set = QComboBox(), QComboBox()
        self.outlines = push_button(tr("Correct the outlines…"))
        self.words = push_button(tr("Which word is which…"))
        self._labels = {
            self.reading: label_for(self.reading, tr("Order")),
            self.picture_set: label_for(self.picture_set, tr("Set of pictures")),
        }
        for box in self._labels:
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        labelled = (part for box, label in self._labels.items() for part in (label, box))
        hbox(*labelled, Stretch(), self.words, self.outlines, on=self, margins=FLUSH)
        self.hide()

    def follow(self, found: Found) -> None:
        self._name(self.reading, tr("Order") if found.by_order else tr("Numbering"))
        decks = bool(found.scans) and not found.one_each
        self._name(
            self.picture_set,
            tr("Deck", meaning="which of a sheet's two") if decks else tr("Set of pictures"),
        )
        readings = {key: str(label) for key, label in found.readings.items()}
        self._fill(self.reading, readings, found.reading)
        sets = {name: digits(name) if decks else isolate(name) for name in found.picture_sets}
        self._fill(self.picture_set, sets, found.picture_set)
        self.outlines.setVisible(bool(found.scans))
        self.words.setVisible(bool(found.words))
        self.setVisible(bool(found.readings or found.picture_sets or found.scans or found.words))

    def _name(self, box: QComboBox, title: str) -> None:
        self._labels[box].setText(title)
        box.setAccessibleName(title)

    def _fill(self, box: QComboBox, items: dict[str, str], chosen: str) -> None:
        fill_box(box, items, chosen)
        for widget in (box, self._labels[box]):
            widget.setVisible(bool(items))
