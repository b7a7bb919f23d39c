"""The settings for the help that a player gets during a game."""

from functools import partial

from PySide6.QtWidgets import QAbstractButton, QCheckBox, QRadioButton, QVBoxLayout

from conquian_desktop.desktop.preferences import Preferences
from conquian_desktop.games.registry import kit_of
from conquian_desktop.ui.dialogs.settings_page import SettingsPage
from conquian_desktop.ui.widgets.text import heading_label, soft_label
from conquian_desktop.words import Phrase

_ASSISTANCE = {
    "guide": (
        Phrase("Guide me"),
        Phrase("The table offers melds, marks cards, and shows what you wait for."),
    ),
    "marks": (
        Phrase("Only mark the cards"),
        Phrase("Useful cards and risky discards are marked. You find the melds yourself."),
    ),
    "real": (
        Phrase("Like a real table"),
        Phrase("No offers and no marks: what you see in the cards is up to you."),
    ),
}
_SWITCHES = {
    "auto_pass": (
        Phrase("Pass for me"),
        Phrase("In Conquian, cards are turned for you, and useless ones are passed."),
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
    """How much the table helps, and the coach's switches."""

    def __init__(self, preferences: Preferences, game_name: str) -> None:
        super().__init__(preferences)
        self.assistance: dict[str, QRadioButton] = {}
        self.switches: dict[str, QCheckBox] = {}
        self._column, heading = QVBoxLayout(self), heading_label()
        self._column.setSpacing(1)
        self.wording.bind(heading.setText, Phrase("How much the table helps"))
        self._column.addWidget(heading)
        for value, (title, explanation) in _ASSISTANCE.items():
            step = self.assistance[value] = QRadioButton()
            self.caption(step, title)
            step.setChecked(value == preferences.now.assistance)
            step.toggled.connect(partial(self._choose, value))
            self._add(step, explanation)
        self._column.addSpacing(self.fontMetrics().height())
        kit = kit_of(game_name)
        passes = not kit.table_kit.style(kit.rules.options({})).draws
        for setting, (title, explanation) in _SWITCHES.items():
            if setting == "auto_pass" and not passes:
                continue
            self.switches[setting] = self.switch(setting, title)
            self._add(self.switches[setting], explanation)
        self._column.addStretch()

    def _add(self, control: QAbstractButton, explanation: Phrase) -> None:
        note = soft_label()
        self.wording.bind(note.setText, explanation)
        self.wording.bind(control.setAccessibleDescription, explanation)
        note.setIndent(20)  # under the control's words
        self._column.addSpacing(self.fontMetrics().height() // 3)
        self._column.addWidget(control)
        self._column.addWidget(note)

    def _choose(self, value: str, chosen: bool) -> None:
        if chosen:
            self.preview(assistance=value)
