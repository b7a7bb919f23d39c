"""The settings for the help that a player gets during a game."""

from PySide6.QtWidgets import QCheckBox, QVBoxLayout

from conquian_desktop.desktop.preferences import Preferences
from conquian_desktop.presentation.table.presenter import AUTO_PASS
from conquian_desktop.ui.dialogs.settings_page import SettingsPage
from conquian_desktop.ui.widgets.text import soft_label
from conquian_desktop.words import Phrase

_SWITCHES = {
    "auto_pass": (Phrase("Pass for me"), AUTO_PASS),
    "mark_lay_offs": (
        Phrase("Mark the cards that I can lay off"),
        Phrase("In Konkan, once you are down. Cards that free a joker are marked too."),
    ),
    "coach_mode": (
        Phrase("Warn me of mistakes"),
        Phrase("After a real mistake, the coach asks “Take it back?”"),
    ),
    "hint_choices": (
        Phrase("Show the alternatives in a hint"),
        Phrase("A hint lists the best few moves with their chances."),
    ),
}


class HelpPage(SettingsPage):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self.switches: dict[str, QCheckBox] = {}
        column = QVBoxLayout(self)
        column.setSpacing(1)
        for setting, (title, explanation) in _SWITCHES.items():
            switch, note = self.switch(setting, title), soft_label()
            self.switches[setting] = switch
            self.wording.bind(note.setText, explanation)
            self.wording.bind(switch.setAccessibleDescription, explanation)
            note.setIndent(20)  # under the switch's words
            column.addWidget(switch)
            column.addWidget(note)
            column.addSpacing(self.fontMetrics().height() * 3 // 4)
        column.addStretch()
