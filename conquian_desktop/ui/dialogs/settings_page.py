"""What the pages of the settings dialog share."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QComboBox,
    QLabel,
    QPushButton,
    QSlider,
    QWidget,
)

from conquian_desktop.desktop.preferences import Preferences
from conquian_desktop.ui.dialogs.common import push_button
from conquian_desktop.ui.widgets.text import Retranslator, plain_label
from conquian_desktop.words import Phrase


class SettingsPage(QWidget):
    """A page of the settings dialog, whose controls put each change in force at once."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.wording = Retranslator()

    def refresh(self) -> None:
        """Show the settings in force, in the language in force."""
        self.wording.reword()

    def preview(self, **changes: Any) -> None:
        self.preferences.show(replace(self.preferences.now, **changes))

    def label(self, field: QWidget, phrase: Phrase) -> QLabel:
        label = plain_label(wrap=False)
        label.setBuddy(field)
        self.wording.bind(label.setText, phrase)
        self.wording.bind(field.setAccessibleName, phrase)
        return label

    def caption(self, button: QAbstractButton, phrase: Phrase) -> None:
        self.wording.bind(button.setText, phrase)
        self.wording.bind(button.setAccessibleName, phrase)

    def button(self, phrase: Phrase, pressed: Callable[[], object] | None = None) -> QPushButton:
        button = push_button(pressed=pressed)
        self.caption(button, phrase)
        return button

    def choice(self, setting: str, titles: Mapping[str, Phrase | str]) -> QComboBox:
        box = QComboBox()
        for row, (value, title) in enumerate(titles.items()):
            box.addItem(str(title), value)
            if isinstance(title, Phrase):
                self.wording.bind(partial(box.setItemText, row), title)
        box.setCurrentIndex(max(0, box.findData(getattr(self.preferences.now, setting))))
        box.currentIndexChanged.connect(lambda: self.preview(**{setting: box.currentData()}))
        return box

    def switch(self, setting: str, phrase: Phrase) -> QCheckBox:
        box = QCheckBox()
        box.setChecked(getattr(self.preferences.now, setting))
        self.caption(box, phrase)
        box.toggled.connect(lambda on: self.preview(**{setting: on}))
        return box

    def slider(self, setting: str, values: range) -> QSlider:
        slider = QSlider(Qt.Orientation.Horizontal)
        slider.setRange(values[0], values[-1])
        slider.setSingleStep(5)
        slider.setValue(getattr(self.preferences.now, setting))
        slider.valueChanged.connect(lambda value: self.preview(**{setting: value}))
        return slider


def show_percent(label: QLabel, number: int) -> None:
    percent = Phrase("{number}%")
    # As wide as it can get, so that the slider beside it stays still.
    label.setMinimumWidth(label.fontMetrics().horizontalAdvance(str(percent.fill(number=1000))))
    label.setText(str(percent.fill(number=number)))
