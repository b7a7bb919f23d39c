"""The column of choices beside the table in New game."""

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QComboBox, QHBoxLayout, QWidget

from conquian_desktop.presentation.home.new_game import TableView
from conquian_desktop.presentation.settings import Settings
from conquian_desktop.rules.options import MOST_PLAYERS, PLAYERS
from conquian_desktop.ui.dialogs.common import fill_box, push_button
from conquian_desktop.ui.widgets.layouts import FLUSH, Gap, Stretch, vbox
from conquian_desktop.ui.widgets.text import heading_label, soft_label
from conquian_desktop.words import digits, tr


class GameChoices(QWidget):
    """What the rules are, how many play, and for how long."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.length, self.players = QComboBox(), QButtonGroup(self)
        self._name, self.about = heading_label(wrap=True), soft_label()
        self._length_title = heading_label(tr("Match"))
        self.length.setAccessibleName(tr("Match"))
        self.hands_open = QCheckBox(tr("Hands open"))
        self.skip_passes = QCheckBox(tr("Skip passes that leave no choice"))
        self.hands_open.setChecked(settings.hands_open)
        self.skip_passes.setChecked(settings.skip_passes)
        self.unfold = push_button(tr("House rules"))
        self.unfold.setCheckable(True)
        self._for_several = self._switches()
        rules = self._name, self.about, Gap(4), self.unfold
        players = heading_label(PLAYERS.title), self._counts()
        match = self._length_title, self.length, self._for_several
        vbox(
            *rules, Gap(12), *players, Gap(12), *match, Stretch(), on=self, margins=FLUSH, spacing=3
        )

    def _counts(self) -> QHBoxLayout:
        row = QHBoxLayout()
        for count in range(2, MOST_PLAYERS + 1):
            button = push_button(digits(count))
            button.setCheckable(True)
            button.setAccessibleName(tr("{rule}: {value}", rule=PLAYERS.title, value=count))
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

    def show_table(self, table: TableView) -> None:
        self._name.setText(next(each.title for each in table.offers if each.key == table.chosen))
        self.about.setText(table.about)
        unfolded = self.unfold.isChecked()
        self.unfold.setText(tr("Back to the seats") if unfolded else tr("House rules"))
        for button in self.players.buttons():
            button.setVisible(self.players.id(button) in table.sizes)
        self.players.button(len(table.seats)).setChecked(True)
        fill_box(self.length, table.lengths, table.length)
        for widget in (self._length_title, self.length):
            widget.setVisible(bool(table.lengths))
        self._for_several.setVisible(table.people > 1)
