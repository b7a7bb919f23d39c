"""The house rules of New game, one control for each, and saving them under a name."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLineEdit, QWidget

from conquian_desktop.play import house_rules
from conquian_desktop.rules.game import Game
from conquian_desktop.rules.options import FLAG, PLAYERS, HouseRule
from conquian_desktop.ui.dialogs.common import chain_focus, fill_box, push_button
from conquian_desktop.ui.widgets.layouts import FLUSH, hbox, scrolling, vbox
from conquian_desktop.ui.widgets.text import heading_label, soft_label
from conquian_desktop.words import digits, one_line, tr


class _Values(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """The wheel scrolls the form, and must not change a rule in passing."""
        event.ignore()


class RulesForm(QWidget):
    changed = Signal(str, object)  # a rule's name and value
    saved = Signal(str)  # under this name

    def __init__(self) -> None:
        super().__init__()
        self._game: Game | None = None
        self.controls: dict[str, QCheckBox | QComboBox] = {}
        self._area = scrolling(QWidget())
        self.name = QLineEdit()
        self.name.setMaxLength(house_rules.LONGEST_NAME)
        self.name.setAccessibleName(tr("A name for these rules"))
        self.name.setPlaceholderText(tr("A name for these rules"))
        self.name.textChanged.connect(self._follow_name)
        self.name.returnPressed.connect(self._save)
        self.save = push_button(tr("Save", meaning="house rules"), self._save)
        self.save.setEnabled(False)
        self.remove = push_button(tr("Remove"))
        vbox(self._area, hbox(self.name, self.save, self.remove), on=self, margins=FLUSH)

    def show_rules(self, game: Game, chosen: house_rules.Chosen) -> None:
        if game is not self._game:
            self._build(game)
        for rule in game.house_rules:
            control = self.controls.get(rule.name)
            if isinstance(control, QCheckBox):
                control.setChecked(bool(chosen[rule.name]))
            elif control:
                values = house_rules.allowed(game, chosen, rule)
                fill_box(control, {value: digits(value) for value in values}, chosen[rule.name])

    def _build(self, game: Game) -> None:
        page, length = QWidget(), house_rules.length_rule(game)
        elsewhere = PLAYERS.name, length.name if length else ""
        rules = [rule for rule in game.house_rules if rule.name not in elsewhere]
        self._game, self.controls = game, {rule.name: self._control(rule) for rule in rules}
        grid = QGridLayout(page)
        grid.setContentsMargins(4, 0, 4, 0)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(0, 1)
        for place, rule in enumerate(rules):
            row, control, note = 3 * place, self.controls[rule.name], soft_label(rule.explanation)
            if isinstance(control, QCheckBox):
                grid.addWidget(control, row, 0, 1, 2)
                grid.addWidget(note, row + 1, 0, 1, 2)
            else:
                grid.addWidget(heading_label(rule.title), row, 0)
                grid.addWidget(note, row + 1, 0)
                grid.addWidget(control, row, 1, 2, 1)
            grid.setRowMinimumHeight(row + 2, 8)
        grid.setRowStretch(3 * len(rules), 1)
        self._area.setWidget(page)
        chain_focus(self._area, *self.controls.values(), self.name, self.save, self.remove)

    def _control(self, rule: HouseRule) -> QCheckBox | QComboBox:
        control: QCheckBox | QComboBox
        if rule.values is FLAG:
            control = QCheckBox(str(rule.title))
            control.setFont(heading_label().font())
            control.clicked.connect(partial(self._choose, rule.name))
        else:
            control = _Values()
            control.setMinimumContentsLength(3)
            control.activated.connect(partial(self._choose, rule.name))
        control.setAccessibleName(str(rule.title))
        control.setAccessibleDescription(str(rule.explanation))
        return control

    def _choose(self, name: str, signalled: object = None) -> None:
        control = self.controls[name]
        value = control.isChecked() if isinstance(control, QCheckBox) else control.currentData()
        self.changed.emit(name, value)

    def _follow_name(self) -> None:
        self.save.setEnabled(bool(one_line(self.name.text(), house_rules.LONGEST_NAME)))

    def _save(self) -> None:
        if name := one_line(self.name.text(), house_rules.LONGEST_NAME):
            self.saved.emit(name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in the name saves the rules, and must not deal as well."""
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        event.setAccepted(entered and self.name.hasFocus())
