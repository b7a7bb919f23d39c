"""The settings for language, pace and sound."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QHBoxLayout, QVBoxLayout

from conquian_desktop.presentation.presenter import AUTO_PASS
from conquian_desktop.services.language import LANGUAGES
from conquian_desktop.services.preferences import Preferences
from conquian_desktop.ui.dialogs.settings_page import SettingsPage, show_percent
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import Phrase

_SPEEDS = {
    "slow": Phrase("Slow", meaning="animation"),
    "normal": Phrase("Normal", meaning="animation"),
    "fast": Phrase("Fast", meaning="animation"),
    "off": Phrase("Off", meaning="animation"),
}


class GeneralPage(SettingsPage):
    volume_set = Signal()  # time for a sample

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self.language = self._choice("language", {"": Phrase("Same as the system"), **LANGUAGES})
        self.speed = self._choice("speed", {**_SPEEDS})
        self.auto_pass = self._switch("auto_pass", Phrase("Pass for me"))
        explanation = plain_label()
        self.wording.bind(explanation.setText, AUTO_PASS)
        self.volume, self._percent = self.slider("volume", range(101)), plain_label(wrap=False)
        self.volume.valueChanged.connect(self._sample)
        self.volume.sliderReleased.connect(self._sample)
        self.muted = self._switch("muted", Phrase("Mute"))
        loudness = QHBoxLayout()
        loudness.addWidget(self.volume)
        loudness.addSpacing(self.fontMetrics().averageCharWidth())
        loudness.addWidget(self._percent)
        passing = QVBoxLayout()
        passing.setSpacing(2)
        passing.addWidget(self.auto_pass)
        passing.addWidget(explanation)
        form = QFormLayout(self)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.setVerticalSpacing(self.fontMetrics().height() * 3 // 4)
        form.addRow(self.label(self.language, Phrase("Language")), self.language)
        form.addRow(self.label(self.speed, Phrase("Animation")), self.speed)
        form.addRow("", passing)
        form.addRow(self.label(self.volume, Phrase("Volume")), loudness)
        form.addRow("", self.muted)

    def refresh(self) -> None:
        super().refresh()
        self.volume.setEnabled(not self.preferences.now.muted)
        show_percent(self._percent, self.preferences.now.volume)

    def _choice(self, setting: str, titles: dict[str, Phrase | str]) -> QComboBox:
        box = QComboBox()
        for row, (value, title) in enumerate(titles.items()):
            box.addItem(str(title), value)
            if isinstance(title, Phrase):
                self.wording.bind(partial(box.setItemText, row), title)
        box.setCurrentIndex(max(0, box.findData(getattr(self.preferences.now, setting))))
        box.currentIndexChanged.connect(lambda: self.preview(**{setting: box.currentData()}))
        return box

    def _switch(self, setting: str, phrase: Phrase) -> QCheckBox:
        box = QCheckBox()
        box.setChecked(getattr(self.preferences.now, setting))
        self.caption(box, phrase)
        box.toggled.connect(lambda on: self.preview(**{setting: on}))
        return box

    def _sample(self) -> None:
        if not self.volume.isSliderDown():
            self.volume_set.emit()
