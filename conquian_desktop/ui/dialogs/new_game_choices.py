"""The column of choices beside the table in New game."""

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QComboBox, QHBoxLayout, QWidget

from conquian_desktop.play import house_rules
from conquian_desktop.rules.game import Game
from conquian_desktop.rules.options import MOST_PLAYERS, PLAYERS, Preset
from conquian_desktop.storage.settings import Settings
from conquian_desktop.ui.dialogs.common import fill_box, push_button
from conquian_desktop.ui.widgets.layouts import FLUSH, Gap, Stretch, vbox
from conquian_desktop.ui.widgets.text import heading_label, soft_label
from conquian_desktop.words import digits, tr


def rule_with_value(rule: object, value: int) -> str:
    return tr("{rule}: {value}", rule=rule, value=house_rules.worded(value))


def _about(game: Game, preset: Preset, chosen: house_rules.Chosen) -> str:
    """Saved rules have no description of their own, so they are told by the nearest preset."""
    if house_rules.saved_name(preset) and not house_rules.differences(game, preset, chosen):
        preset = house_rules.nearest(game, game.presets, chosen)
    if changes := house_rules.differences(game, preset, chosen):
        listed = tr("; ").join(rule_with_value(r.title, chosen[r.name]) for r in changes)
        return tr("Differs from {preset}. {changes}.", preset=preset.title, changes=listed)
    return str(preset.explanation)


class GameChoices(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.preset, self.length, self.players = QComboBox(), QComboBox(), QButtonGroup(self)
        self.about, self._length_title = soft_label(), heading_label(tr("Match"))
        self.preset.setAccessibleName(tr("Rules"))
        self.preset.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.preset.setMaxVisibleItems(16)
        self.length.setAccessibleName(tr("Match"))
        self.hands_open = QCheckBox(tr("Hands open"))
        self.skip_passes = QCheckBox(tr("Skip passes that leave no choice"))
        self.hands_open.setChecked(settings.hands_open)
        self.skip_passes.setChecked(settings.skip_passes)
        self.unfold = push_button(tr("House rules"))
        self.unfold.setCheckable(True)
        self._for_several = self._switches()
        rules = heading_label(tr("Rules")), self.preset, self.about, self.unfold
        players = heading_label(PLAYERS.title), self._counts()
        match = self._length_title, self.length, self._for_several
        vbox(*rules, Gap(6), *players, Gap(6), *match, Stretch(), on=self, margins=FLUSH, spacing=3)

    def _counts(self) -> QHBoxLayout:
        row = QHBoxLayout()
        for count in range(2, MOST_PLAYERS + 1):
            button = push_button(digits(count))
            button.setCheckable(True)
            button.setAccessibleName(rule_with_value(PLAYERS.title, count))
            button.setMinimumWidth(2 * self.fontMetrics().height())
            self.players.addButton(button, count)
            row.addWidget(button)
        return row

    def _switches(self) -> QWidget:
        switches = QWidget()
        column = vbox(on=switches, margins=(0, 6, 0, 0), spacing=1)
        warning = tr(
            "This gives a little away: the others learn that the card was of no use to you."
        )
        for switch, note in (
            (self.hands_open, tr("The people see each other's cards.")),
            (self.skip_passes, warning),
        ):
            switch.setAccessibleDescription(note)
            column.addWidget(switch)
            column.addWidget(soft_label(note))
        return switches

    def show_presets(self, presets: list[Preset], preset: Preset) -> None:
        self.preset.clear()
        self.preset.addItems([str(each.title) for each in presets])
        self.preset.setCurrentIndex(presets.index(preset))

    def show_rules(
        self, game: Game, preset: Preset, chosen: house_rules.Chosen, people: int
    ) -> None:
        self.about.setText(_about(game, preset, chosen))
        unfolded = self.unfold.isChecked()
        self.unfold.setText(tr("Back to the seats") if unfolded else tr("House rules"))
        for button in self.players.buttons():
            button.setVisible(self.players.id(button) in game.house_rules[0].values)
        self.players.button(chosen[PLAYERS.name]).setChecked(True)
        rule = house_rules.length_rule(game)
        if rule:
            titles = {value: house_rules.length_title(rule, value) for value in rule.values}
            fill_box(self.length, titles, chosen[rule.name])
        else:
            self.length.clear()
        for widget in (self._length_title, self.length):
            widget.setVisible(rule is not None)
        self._for_several.setVisible(people > 1)
