"""New game: choose the rules, fill the seats, and deal."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QWidget

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.library import deck_for
from conquian_desktop.presentation.home.new_game import NewGame, TableView
from conquian_desktop.presentation.people import People
from conquian_desktop.presentation.settings import Settings
from conquian_desktop.ui.dialogs.common import Standard, button_box, show_dialog, size_in_lines
from conquian_desktop.ui.dialogs.new_game_choices import GameChoices
from conquian_desktop.ui.dialogs.new_game_rules import RulesForm
from conquian_desktop.ui.dialogs.new_game_table import TablePicture
from conquian_desktop.ui.dialogs.seat_choice import SeatChoice
from conquian_desktop.ui.widgets.layouts import FLUSH, hbox, scrolling, vbox
from conquian_desktop.ui.widgets.speech import announce
from conquian_desktop.ui.widgets.text import plain_label
from conquian_desktop.words import tr

_KEY = Qt.ItemDataRole.UserRole


class NewGameDialog(QDialog):
    """The list of rules, the table that they make, and what else there is to choose."""

    def __init__(self, game: NewGame, settings: Settings, people: People, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New game"))
        self._game, self._settings, self._people = game, settings, people
        self.offers, self.table_page = QListWidget(), TablePicture(settings.felt)
        self.offers.setAccessibleName(tr("Rules"))
        self.offers.setFixedWidth(10 * self.fontMetrics().height())
        self.offers.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.rules, self.choices, self.remark = RulesForm(), GameChoices(settings), plain_label()
        self.buttons = button_box(self, Standard.Ok | Standard.Cancel)
        self.buttons.button(Standard.Ok).setText(tr("Deal", meaning="button that starts a game"))
        page = QWidget()
        middle = (self.table_page, 5), (self.rules, 5)
        hbox(self.offers, *middle, (self.choices, 2), on=page, margins=FLUSH, spacing=16)
        self.rules.hide()
        vbox((scrolling(page), 1), hbox((self.remark, 1), self.buttons), on=self)
        self._connect()
        self._show()
        self.offers.setFocus()
        size_in_lines(self, 58, 29)

    def _connect(self) -> None:
        self.offers.currentItemChanged.connect(self._choose_rules)
        self.table_page.seat_clicked.connect(self._ask_who_sits)
        self.choices.players.idClicked.connect(partial(self._do, self._game.choose_size))
        self.choices.length.activated.connect(self._choose_length)
        self.choices.unfold.toggled.connect(self._unfold)
        self.rules.changed.connect(partial(self._do, self._game.choose_rule))
        self.rules.saved.connect(partial(self._do, self._game.save_rules))
        self.rules.remove.clicked.connect(self._remove_rules)

    def _do(self, operation: Callable[..., object], *arguments: object) -> None:
        operation(*arguments)
        self._show()

    def _unfold(self, unfolded: bool) -> None:
        """The rules take the table's place."""
        self.table_page.setVisible(not unfolded)
        self.rules.setVisible(unfolded)
        self._show()

    def _choose_rules(self, item: QListWidgetItem) -> None:
        self._do(self._game.choose_rules, item.data(_KEY))

    def _choose_length(self) -> None:
        self._do(self._game.choose_length, self.choices.length.currentData())

    def _remove_rules(self) -> None:
        self.rules.name.setText(self._game.remove_rules())
        self.rules.name.setFocus()
        self._show()

    def _ask_who_sits(self, seat: int) -> None:
        choice = SeatChoice(self._game.seat_offers(seat), seat, self._people, self)
        choice.chosen.connect(partial(self._do, partial(self._game.seat, seat)))
        show_dialog(choice)

    def _list_offers(self, table: TableView) -> None:
        keys = [each.key for each in table.offers]
        with QSignalBlocker(self.offers):
            if keys != [self.offers.item(row).data(_KEY) for row in range(self.offers.count())]:
                self.offers.clear()
                for offer in table.offers:
                    item = QListWidgetItem(offer.title, self.offers)
                    item.setData(_KEY, offer.key)
                    item.setSizeHint(QSize(0, 2 * self.fontMetrics().height()))
            self.offers.setCurrentRow(keys.index(table.chosen))

    def _show(self) -> None:
        table = self._game.view()
        self._list_offers(table)
        self.choices.show_table(table)
        self.rules.remove.setVisible(table.is_saved)
        if self.choices.unfold.isChecked():
            self.rules.show_rules(table.rules)
        self.table_page.art = CardArt(deck_for(self._settings, table.game), self._settings.back)
        self.table_page.show_table(table.seats, table.clockwise)
        self.remark.setText(table.remark)
        if table.remark:
            announce(self, table.remark)

    def accept(self) -> None:
        switches = self.choices.hands_open.isChecked(), self.choices.skip_passes.isChecked()
        super().accept()
        self._game.deal(*switches)
