"""The settings for language, look, pace and sound."""

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QFormLayout

from conquian_desktop.desktop.language import LANGUAGES
from conquian_desktop.desktop.preferences import Preferences
from conquian_desktop.ui.dialogs.settings_page import SettingsPage, show_percent
from conquian_desktop.ui.widgets.layouts import Gap, hbox
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import Phrase

_THEMES = {
    "": Phrase("Same as the system", meaning="look"),
    "light": Phrase("Light", meaning="look"),
    "dark": Phrase("Dark", meaning="look"),
}
_DIRECTIONS = {
    "": Phrase("As is usual in the game"),
    "clockwise": Phrase("Clockwise"),
    "anticlockwise": Phrase("Anticlockwise"),
}
_SPEEDS = {
    "slow": Phrase("Slow", meaning="animation"),
    "normal": Phrase("Normal", meaning="animation"),
    "fast": Phrase("Fast", meaning="animation"),
    "off": Phrase("Off", meaning="animation"),
}


class GeneralPage(SettingsPage):
    """The settings that are the same in every game."""

    volume_set = Signal()  # time for a sample

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self.language = self.choice("language", {"": Phrase("Same as the system"), **LANGUAGES})
        self.arabic_digits = self.switch("arabic_digits", Phrase("Use the digits ٠١٢٣"))
        self.theme = self.choice("theme", _THEMES)
        self.direction = self.choice("direction", _DIRECTIONS)
        self.left_handed = self.switch("left_handed", Phrase("Lay the table for my left hand"))
        self.character_lines = self.switch(
            "character_lines", Phrase("Characters talk now and then")
        )
        self.speed = self.choice("speed", _SPEEDS)
        self.volume, self._percent = self.slider("volume", range(101)), plain_label(wrap=False)
        self.volume.valueChanged.connect(self._sample)
        self.volume.sliderReleased.connect(self._sample)
        self.muted = self.switch("muted", Phrase("Mute"))
        loudness = hbox(self.volume, Gap(self.fontMetrics().averageCharWidth()), self._percent)
        self._form = form = QFormLayout(self)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.setVerticalSpacing(self.fontMetrics().height() * 3 // 4)
        form.addRow(self.label(self.language, Phrase("Language")), self.language)
        form.addRow("", self.arabic_digits)
        form.addRow(self.label(self.theme, Phrase("Look")), self.theme)
        form.addRow(self.label(self.direction, Phrase("Turns go")), self.direction)
        form.addRow("", self.left_handed)
        form.addRow("", self.character_lines)
        form.addRow(self.label(self.speed, Phrase("Animation")), self.speed)
        form.addRow(self.label(self.volume, Phrase("Volume")), loudness)
        form.addRow("", self.muted)

    def refresh(self) -> None:
        super().refresh()
        self._form.setRowVisible(
            self.arabic_digits, QLocale().language() == QLocale.Language.Arabic
        )
        self.volume.setEnabled(not self.preferences.now.muted)
        show_percent(self._percent, self.preferences.now.volume)

    def _sample(self) -> None:
        if not self.volume.isSliderDown():
            self.volume_set.emit()
