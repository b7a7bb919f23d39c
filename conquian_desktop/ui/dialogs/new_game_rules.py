"""The house rules of New game, one control for each, and saving them under a name."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLineEdit, QWidget

from conquian_desktop.presentation.home.new_game import LONGEST_RULES_NAME, RuleView
from conquian_desktop.rules.options import FLAG, HouseRule
from conquian_desktop.ui.dialogs.common import chain_focus, fill_box, push_button
from conquian_desktop.ui.widgets.layouts import FLUSH, hbox, scrolling, vbox
from conquian_desktop.ui.widgets.text import heading_label, soft_label
from conquian_desktop.words import digits, one_line, tr


class _Values(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """The wheel scrolls the form, and must not change a rule in passing."""
        event.ignore()


class RulesForm(QWidget):
    """A control for each house rule, over the field that saves them."""

    changed = Signal(str, object)  # a rule's name and value
    saved = Signal(str)  # under this name

    def __init__(self) -> None:
        super().__init__()
        self.controls: dict[str, QCheckBox | QComboBox] = {}
        self._area = scrolling(QWidget())
        self.name = QLineEdit()
        self.name.setMaxLength(LONGEST_RULES_NAME)
        self.name.setAccessibleName(tr("A name for these rules"))
        self.name.setPlaceholderText(tr("A name for these rules"))
        self.name.textChanged.connect(self._follow_name)
        self.name.returnPressed.connect(self._save)
        self.save = push_button(tr("Save", meaning="house rules"), self._save)
        self.save.setEnabled(False)
        self.remove = push_button(tr("Remove"))
        vbox(self._area, hbox(self.name, self.save, self.remove), on=self, margins=FLUSH)

    def show_rules(self, rules: tuple[RuleView, ...]) -> None:
        if [each.rule.name for each in rules] != list(self.controls):
            self._build([each.rule for each in rules])
        for rule, value, allowed in rules:
            control = self.controls[rule.name]
            if isinstance(control, QCheckBox):
                control.setChecked(bool(value))
            else:
                off = {0: tr("No")} if rule.usual and 0 in allowed else {}
                fill_box(control, {each: digits(each) for each in allowed} | off, value)

    def _build(self, rules: list[HouseRule]) -> None:
        page, self.controls = QWidget(), {rule.name: self._control(rule) for rule in rules}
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
            if rule.usual:  # only those are listed, and any other may be typed
                field = QLineEdit(maxLength=4)
                control.setLineEdit(field)
                control.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
                field.editingFinished.connect(partial(self._take_typed, rule.name))
        control.setAccessibleName(str(rule.title))
        control.setAccessibleDescription(str(rule.explanation))
        return control

    def _choose(self, name: str, signalled: object = None) -> None:
        control = self.controls[name]
        value = control.isChecked() if isinstance(control, QCheckBox) else control.currentData()
        self.changed.emit(name, value)

    def _take_typed(self, name: str) -> None:
        control = self.controls.get(name)
        if isinstance(control, QComboBox) and control.findText(typed := control.currentText()) < 0:
            self.changed.emit(name, int(typed) if typed.isdecimal() else -1)
        elif isinstance(control, QComboBox) and typed != control.itemText(control.currentIndex()):
            self.changed.emit(name, control.itemData(control.findText(typed)))

    def _follow_name(self) -> None:
        self.save.setEnabled(bool(one_line(self.name.text(), LONGEST_RULES_NAME)))

    def _save(self) -> None:
        if name := one_line(self.name.text(), LONGEST_RULES_NAME):
            self.saved.emit(name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a field takes what was typed, and must not deal as well."""
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        focused = self.focusWidget()
        typing = focused is self.name or (isinstance(focused, QComboBox) and focused.isEditable())
        event.setAccepted(entered and typing)
