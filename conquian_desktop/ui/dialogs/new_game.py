"""Choosing the game, the players and the house rules."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QGridLayout,
    QGroupBox,
    QVBoxLayout,
    QWidget,
)

from conquian_desktop.games.registry import all_rules, rules_of
from conquian_desktop.play import house_rules
from conquian_desktop.rules.game import Game
from conquian_desktop.rules.options import FLAG, PLAYERS, HouseRule
from conquian_desktop.services.preferences import Preferences
from conquian_desktop.ui.dialogs.common import Standard, button_box, scrolling, size_in_lines
from conquian_desktop.ui.dialogs.seat_choice import SeatChoice
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import tr


def _choice(name: object) -> QComboBox:
    box = QComboBox()
    box.setAccessibleName(str(name))
    return box


def _fill(box: QComboBox, values: list[int], chosen: int) -> None:
    box.clear()
    for value in values:
        box.addItem(str(value), value)
    box.setCurrentIndex(values.index(chosen))


class NewGameDialog(QDialog):
    def __init__(self, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New game"))
        self._preferences = preferences
        settings = preferences.now
        self._chosen = {
            name: house_rules.in_full(game, settings.house_rules.get(name, {}))
            for name, game in all_rules().items()
        }
        self.game, self.preset = _choice(tr("Game")), _choice(tr("Preset"))
        self.players, self._about = _choice(PLAYERS.title), plain_label()
        for name, game in all_rules().items():
            self.game.addItem(str(game.title), name)
        self.game.setCurrentIndex(self.game.findData(settings.game))
        self.seats = SeatChoice(settings)
        self.rules: dict[str, QCheckBox | QComboBox] = {}
        self._rules_area = scrolling(QWidget())
        rules = QGroupBox(tr("House rules"))
        QVBoxLayout(rules).addWidget(self._rules_area)
        self.buttons = button_box(self, Standard.Ok | Standard.Cancel)
        self.buttons.button(Standard.Ok).setText(tr("Deal", meaning="button that starts a game"))
        column = QVBoxLayout(self)
        column.addLayout(self._heading())
        column.addWidget(self.seats)
        column.addWidget(rules, 1)
        column.addWidget(self.buttons)
        self.game.activated.connect(self._show_game)
        self.preset.activated.connect(self._choose_preset)
        self.players.activated.connect(self._choose_players)
        self._show_game()
        size_in_lines(self, 48, 40)

    @property
    def game_chosen(self) -> Game:
        return rules_of(self.game.currentData())

    @property
    def rules_chosen(self) -> dict[str, int]:
        return self._chosen[self.game_chosen.name]

    def _heading(self) -> QGridLayout:
        grid = QGridLayout()
        for place, box in enumerate((self.game, self.preset, self.players)):
            grid.addWidget(plain_label(box.accessibleName()), 0, place)
            grid.addWidget(box, 1, place)
        grid.addWidget(self._about, 2, 0, 1, 3)
        return grid

    def _show_game(self) -> None:
        self.preset.clear()
        for preset in self.game_chosen.presets:
            self.preset.addItem(str(preset.title))
        self.preset.setPlaceholderText(tr("Your own rules"))
        page = QWidget()
        grid, self.rules = QGridLayout(page), {}
        rules = [rule for rule in self.game_chosen.house_rules if rule.name != PLAYERS.name]
        for row, rule in enumerate(rules):
            control = self.rules[rule.name] = self._control(rule)
            grid.addWidget(plain_label(rule.title, wrap=False), row, 0)
            grid.addWidget(control, row, 1, Qt.AlignmentFlag.AlignCenter)
            grid.addWidget(plain_label(rule.explanation), row, 2)
        grid.setColumnStretch(2, 1)
        grid.setRowStretch(len(rules), 1)
        grid.setHorizontalSpacing(14)
        self._rules_area.setWidget(page)

        for first, second in pairwise([self.seats.skip_passes, *self.rules.values()]):
            self.setTabOrder(first, second)
        self._show(self.rules_chosen)

    def _control(self, rule: HouseRule) -> QCheckBox | QComboBox:
        control: QCheckBox | QComboBox
        if rule.values is FLAG:
            control = QCheckBox()
            control.clicked.connect(partial(self._choose_rule, rule.name))
        else:
            control = QComboBox()
            control.activated.connect(partial(self._choose_rule, rule.name))
        control.setAccessibleName(str(rule.title))
        control.setAccessibleDescription(str(rule.explanation))
        return control

    def _choose_preset(self, index: int) -> None:
        preset = self.game_chosen.presets[index]
        self._show(
            house_rules.with_preset(self.game_chosen, preset, self.rules_chosen[PLAYERS.name])
        )

    def _choose_players(self) -> None:
        self._show(
            house_rules.with_players(
                self.game_chosen, self.rules_chosen, self.players.currentData()
            )
        )

    def _choose_rule(self, name: str, signalled: object = None) -> None:
        control = self.rules[name]
        value = control.isChecked() if isinstance(control, QCheckBox) else control.currentData()
        self._show(house_rules.with_rule(self.game_chosen, self.rules_chosen, name, value))

    def _show(self, chosen: dict[str, int]) -> None:
        game, players = self.game_chosen, chosen[PLAYERS.name]
        self._chosen[game.name] = chosen
        preset = house_rules.preset_of(game, chosen)
        self.preset.setCurrentIndex(game.presets.index(preset) if preset else -1)
        self._about.setText(str(preset.explanation if preset else ""))
        _fill(self.players, list(game.house_rules[0].values), players)
        self.seats.show_seats(players)
        for rule in game.house_rules:
            control = self.rules.get(rule.name)
            if isinstance(control, QCheckBox):
                control.setChecked(bool(chosen[rule.name]))
            elif control:
                _fill(control, house_rules.allowed(game, chosen, rule), chosen[rule.name])

    def accept(self) -> None:
        self._preferences.change(
            game=self.game_chosen.name, house_rules=self._chosen, **self.seats.chosen
        )
        super().accept()
