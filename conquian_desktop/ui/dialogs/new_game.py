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
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from conquian_desktop.bots.levels import LEVELS
from conquian_desktop.games.registry import all_rules, rules_of
from conquian_desktop.play import house_rules
from conquian_desktop.play.new_games import chosen_players
from conquian_desktop.play.seats import USUAL_NAMES
from conquian_desktop.play.stage import YOU
from conquian_desktop.rules.game import Game
from conquian_desktop.rules.options import FLAG, PLAYERS, HouseRule
from conquian_desktop.services.preferences import Preferences
from conquian_desktop.storage.notes import LONGEST_NAME
from conquian_desktop.ui.dialogs.common import Standard, button_box, scrolling, size_in_lines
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
        self.names: list[QLineEdit] = []
        self.levels: list[QComboBox] = []
        self.rules: dict[str, QCheckBox | QComboBox] = {}
        self._rules_area = scrolling(QWidget())
        rules = QGroupBox(tr("House rules"))
        QVBoxLayout(rules).addWidget(self._rules_area)
        self.buttons = button_box(self, Standard.Ok | Standard.Cancel)
        self.buttons.button(Standard.Ok).setText(tr("Deal", meaning="button that starts a game"))
        column = QVBoxLayout(self)
        column.addLayout(self._heading())
        column.addWidget(self._seats())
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

    def _seats(self) -> QGroupBox:
        group = QGroupBox(tr("Names and levels"))
        grid = QGridLayout(group)
        for seat, player in enumerate(chosen_players(self._preferences.now, len(USUAL_NAMES))):
            name = QLineEdit(player.name)
            name.setMaxLength(LONGEST_NAME)
            name.setPlaceholderText(str(USUAL_NAMES[seat]))
            name.setAccessibleName(tr("Name of player {number}", number=seat + 1))
            level = _choice(tr("Level of player {number}", number=seat + 1))
            for key, title in LEVELS.items():
                level.addItem(str(title), key)
            level.setCurrentIndex(level.findData(player.level))
            grid.addWidget(name, 0, seat)
            grid.addWidget(level, 1, seat)
            grid.setColumnStretch(seat, 1)
            self.names.append(name)
            self.levels.append(level)
        return group

    def _show_game(self) -> None:
        self.preset.clear()
        for preset in self.game_chosen.presets:
            self.preset.addItem(str(preset.title))
        self.preset.setPlaceholderText(tr("Your own rules"))
        page = QWidget()
        grid, self.rules = QGridLayout(page), {}
        rules = [rule for rule in self.game_chosen.house_rules if rule is not PLAYERS]
        for row, rule in enumerate(rules):
            control = self.rules[rule.name] = self._control(rule)
            grid.addWidget(plain_label(rule.title, wrap=False), row, 0)
            grid.addWidget(control, row, 1, Qt.AlignmentFlag.AlignCenter)
            grid.addWidget(plain_label(rule.explanation), row, 2)
        grid.setColumnStretch(2, 1)
        grid.setRowStretch(len(rules), 1)
        grid.setHorizontalSpacing(14)
        self._rules_area.setWidget(page)

        for first, second in pairwise([self.levels[-1], *self.rules.values()]):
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
        self._show({**self.rules_chosen, name: value})

    def _show(self, chosen: dict[str, int]) -> None:
        game, players = self.game_chosen, chosen[PLAYERS.name]
        self._chosen[game.name] = chosen
        preset = house_rules.preset_of(game, chosen)
        self.preset.setCurrentIndex(game.presets.index(preset) if preset else -1)
        self._about.setText(str(preset.explanation if preset else PLAYERS.explanation))
        _fill(self.players, list(PLAYERS.values), players)
        for seat, (name, level) in enumerate(zip(self.names, self.levels, strict=True)):
            name.setVisible(seat < players)
            level.setVisible(seat != YOU and seat < players)
        for rule in game.house_rules:
            control = self.rules.get(rule.name)
            if isinstance(control, QCheckBox):
                control.setChecked(bool(chosen[rule.name]))
            elif control:
                _fill(control, house_rules.allowed(game, chosen, rule), chosen[rule.name])

    def accept(self) -> None:
        players = [
            {"name": name.text(), "level": level.currentData()}
            for name, level in zip(self.names, self.levels, strict=True)
        ]
        self._preferences.change(
            game=self.game_chosen.name, house_rules=self._chosen, players=players
        )
        super().accept()
