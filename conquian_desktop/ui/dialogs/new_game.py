"""New game: choose a game, fill its seats, and deal."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QDialog, QWidget

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.library import deck_for
from conquian_desktop.desktop.preferences import Preferences
from conquian_desktop.games.registry import all_rules, kit_of, rules_of
from conquian_desktop.play import house_rules
from conquian_desktop.play.seating import Seating
from conquian_desktop.rules.game import Game
from conquian_desktop.rules.options import PLAYERS, Preset
from conquian_desktop.storage.notes import Player, write_player
from conquian_desktop.storage.profiles import Profiles
from conquian_desktop.ui.dialogs.common import Standard, button_box, show_dialog, size_in_lines
from conquian_desktop.ui.dialogs.new_game_choices import GameChoices, rule_with_value
from conquian_desktop.ui.dialogs.new_game_rules import RulesForm
from conquian_desktop.ui.dialogs.new_game_table import TablePicture
from conquian_desktop.ui.dialogs.new_game_tiles import GameTiles
from conquian_desktop.ui.dialogs.seat_choice import SeatChoice
from conquian_desktop.ui.widgets.layouts import FLUSH, Gap, hbox, scrolling, vbox
from conquian_desktop.ui.widgets.text import announce, plain_label
from conquian_desktop.words import tr


class NewGameDialog(QDialog):
    def __init__(self, preferences: Preferences, profiles: Profiles, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New game"))
        self._preferences, self._profiles, settings = preferences, profiles, preferences.now
        self._chosen = {
            name: house_rules.in_full(game, settings.house_rules.get(name, {}))
            for name, game in all_rules().items()
        }
        self.game = rules_of(settings.game)
        self.preset = house_rules.nearest(self.game, self._presets, self.chosen)
        self.seating = Seating(settings, profiles, self.chosen[PLAYERS.name])
        self.tiles, self.table_page = GameTiles(), TablePicture(profiles, settings.felt)
        self.rules, self.choices, self.remark = RulesForm(), GameChoices(settings), plain_label()
        self.buttons = button_box(self, Standard.Ok | Standard.Cancel)
        self.buttons.button(Standard.Ok).setText(tr("Deal", meaning="button that starts a game"))
        self._lay_out()
        self._connect()
        self._show(self.chosen)
        self.tiles.mark(self.game, self.chosen).setFocus()
        size_in_lines(self, 52, 37)

    @property
    def chosen(self) -> dict[str, int]:
        return self._chosen[self.game.name]

    @property
    def _presets(self) -> list[Preset]:
        return house_rules.presets_of(self.game, self._preferences.now.saved_rules)

    def _lay_out(self) -> None:
        page = QWidget()
        middle = hbox((self.table_page, 2), (self.rules, 2), (self.choices, 1), spacing=16)
        vbox(self.tiles, Gap(4), (middle, 1), on=page, margins=FLUSH)
        self.rules.hide()
        vbox((scrolling(page), 1), hbox((self.remark, 1), self.buttons), on=self)

    def _connect(self) -> None:
        self.tiles.chosen.connect(self._choose_preset)
        self.table_page.seat_clicked.connect(self._ask_who_sits)
        self.choices.preset.activated.connect(self._choose_listed)
        self.choices.players.idClicked.connect(self._choose_players)
        self.choices.length.activated.connect(self._choose_length)
        self.choices.unfold.toggled.connect(self._unfold)
        self.rules.changed.connect(self._choose_rule)
        self.rules.saved.connect(self._save_rules)
        self.rules.remove.clicked.connect(self._remove_rules)

    def _unfold(self, unfolded: bool) -> None:
        """The rules take the table's place."""
        self.table_page.setVisible(not unfolded)
        self.rules.setVisible(unfolded)
        self._show(self.chosen)

    def _choose_listed(self, index: int) -> None:
        self._choose_preset(self.game, self._presets[index])

    def _choose_preset(self, game: Game, preset: Preset) -> None:
        self.game, self.preset = game, preset
        self._show(house_rules.switched_to(game, preset, self.chosen))

    def _choose_players(self, count: int) -> None:
        rules = house_rules.with_players(self.game, self.chosen, count, self.preset)
        own_size = count in self.preset.options and not house_rules.differences(
            self.game, self.preset, rules
        )
        self._change(rules, rules if own_size else {**self.chosen, PLAYERS.name: count})

    def _choose_length(self) -> None:
        if rule := house_rules.length_rule(self.game):
            self._choose_rule(rule.name, self.choices.length.currentData())

    def _choose_rule(self, name: str, value: int) -> None:
        rules = house_rules.with_rule(self.game, self.chosen, name, value)
        self._change(rules, {**self.chosen, name: value})

    def _change(self, rules: dict[str, int], wanted: house_rules.Chosen) -> None:
        """Say so if another rule has had to give way to the one that was wanted."""
        exact = [p for p in self._presets if not house_rules.differences(self.game, p, rules)]
        if exact and self.preset not in exact:
            self.preset = house_rules.nearest(self.game, exact, rules)
        self._show(rules)
        if reason := house_rules.clash(self.game, wanted):
            moved = (
                rule for rule in self.game.house_rules if rules[rule.name] != wanted[rule.name]
            )
            changes = tr("; ").join(rule_with_value(rule.title, rules[rule.name]) for rule in moved)
            self._say(tr("{reason} Changed to “{change}”.", reason=reason, change=changes))

    def _save_rules(self, name: str) -> None:
        if name.casefold() in (str(preset.title).casefold() for preset in self.game.presets):
            self._say(
                tr("The game already has rules called “{name}”. Choose another name.", name=name)
            )
            return
        saved = self._preferences.now.saved_rules
        self._preferences.change(
            saved_rules=house_rules.with_saved(saved, self.game, name, self.chosen)
        )
        self._choose_preset(self.game, self._presets[-1])
        self._say(tr("“{name}” is now in the list of rules.", name=name))

    def _remove_rules(self) -> None:
        """The rules and their name stay in the form, so Save undoes this."""
        name, saved = house_rules.saved_name(self.preset), self._preferences.now.saved_rules
        self._preferences.change(saved_rules=house_rules.without_saved(saved, self.game, name))
        self.preset = house_rules.nearest(self.game, self._presets, self.chosen)
        self.rules.name.setText(name)
        self.rules.name.setFocus()
        self._show(self.chosen)
        self._say(tr("“{name}” is removed. Save brings it back.", name=name))

    def _ask_who_sits(self, seat: int) -> None:
        choice = SeatChoice(self.seating, seat, self._profiles, self)
        choice.chosen.connect(partial(self._seat, seat))
        show_dialog(choice)

    def _seat(self, seat: int, player: Player) -> None:
        self.seating.put(seat, player)
        self._show(self.chosen)

    def _say(self, sentence: str) -> None:
        self.remark.setText(sentence)
        announce(self, sentence)

    def _show(self, chosen: dict[str, int]) -> None:
        game, settings, options = self.game, self._preferences.now, self.game.options(chosen)
        self._chosen[game.name] = chosen
        self.remark.clear()
        self.seating.resize(options.players)
        self.tiles.mark(game, chosen)
        self.choices.show_presets(self._presets, self.preset)
        self.choices.show_rules(game, self.preset, chosen, len(self.seating.notes.people))
        self.rules.remove.setVisible(bool(house_rules.saved_name(self.preset)))
        if self.choices.unfold.isChecked():
            self.rules.show_rules(game, chosen)
        usual = kit_of(game.name).table_kit.style(options).clockwise
        clockwise = settings.direction == "clockwise" if settings.direction else usual
        self.table_page.art = CardArt(deck_for(settings, game.name), settings.back)
        self.table_page.show_table(self.seating.notes, game.sides(options), clockwise)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a small screen the tiles shrink, and leave the room to the table."""
        line = self.fontMetrics().height()
        self.tiles.set_height(max(min(self.height() - 27 * line, 8 * line), 9 * line // 2))

    def accept(self) -> None:
        self._preferences.change(
            game=self.game.name,
            house_rules=self._chosen,
            players=list(map(write_player, self.seating.players)),
            hands_open=self.choices.hands_open.isChecked(),
            skip_passes=self.choices.skip_passes.isChecked(),
        )
        super().accept()
