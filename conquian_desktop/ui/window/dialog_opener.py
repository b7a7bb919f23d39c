"""Opens the dialogs, importing each when it is first wanted so that start-up doesn't pay."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QDialog

from conquian_desktop.desktop.saver import GameSaver
from conquian_desktop.play import new_games
from conquian_desktop.storage.records import SUFFIX
from conquian_desktop.ui.window.actions import key_text
from conquian_desktop.ui.window.game_commands import GameCommands
from conquian_desktop.ui.window.main_window import MainWindow
from conquian_desktop.words import tr


def _kinds() -> str:
    return f"{tr('Game records')} (*{SUFFIX} *.json)"


class DialogOpener(QObject):
    def __init__(self, window: MainWindow, games: GameCommands, saver: GameSaver) -> None:
        super().__init__(window)
        self._window = window
        self._games = games
        self._saver = saver
        for name, opener in {
            "new_game": self._new_game,
            "numbered": self._numbered,
            "open": self._open,
            "save": self._save,
            "history": self._history,
            "profiles": self._profiles,
            "settings": self._settings,
            "as_dealt": self._as_dealt,
            "rules": self._rules,
            "tutorial": partial(games.show_home, "lessons"),
            "keys": self._keys,
            "about": self._about,
        }.items():
            window.commands[name].triggered.connect(opener)
        # Queued, so that the file manager's drag ends before a dialog opens.
        window.dropped.connect(self.open_path, Qt.ConnectionType.QueuedConnection)

    def _show(self, dialog: QDialog) -> None:
        from conquian_desktop.ui.dialogs.common import show_dialog

        self._window.view.let_go()
        show_dialog(dialog)

    def open_path(self, path: Path | tuple[Path, ...]) -> None:
        """A record, or else a deck."""
        from conquian_desktop.decks.importing.sources import looks_like_deck

        if isinstance(path, Path) and not looks_like_deck(path):
            self._games.open_file(path)
            return
        from conquian_desktop.ui.decks.import_dialog import ImportDialog

        dialog = ImportDialog(path, self._window)
        dialog.imported.connect(self._use_deck)
        self._show(dialog)

    def _use_deck(self, deck: str) -> None:
        preferences = self._window.preferences
        preferences.change(decks={**preferences.now.decks, self._window.model.snapshot.game: deck})

    def _new_game(self) -> None:
        from conquian_desktop.ui.dialogs.new_game import NewGameDialog

        dialog = NewGameDialog(self._window.preferences, self._saver.profiles, self._window)
        dialog.accepted.connect(self._play_usual)
        self._show(dialog)

    def _play_usual(self) -> None:
        self._games.play(new_games.usual_record(self._window.preferences.now))

    def _numbered(self) -> None:
        from conquian_desktop.ui.dialogs.numbered import NumberDialog

        record, deal = self._games.on_show
        dialog = NumberDialog(record.notes.numbers.get(deal), self._window)
        dialog.chosen.connect(self._play_number)
        self._show(dialog)

    def _play_number(self, number: int) -> None:
        record = self._games.on_show[0]
        sitting = record.sitting
        self._games.play(new_games.new_record(sitting.game, sitting.options, record.notes, number))

    def _open(self) -> None:
        from conquian_desktop.ui.dialogs.common import file_dialog

        self._show(file_dialog(self._window, tr("Open a record"), _kinds(), self._games.open_file))

    def _save(self) -> None:
        from conquian_desktop.ui.dialogs.common import file_dialog

        record, deal = self._games.on_show
        name = f"{record.sitting.game.name}-{record.notes.numbers.get(deal, 1)}{SUFFIX}"
        choose = partial(file_dialog, self._window, tr("Save the record"), _kinds())
        self._show(choose(self._games.save_file, save_as=name))

    def _history(self) -> None:
        from conquian_desktop.ui.dialogs.history import HistoryDialog

        dialog = HistoryDialog(self._saver.profiles, self._window)
        dialog.chosen.connect(self._games.open_record)
        self._show(dialog)

    def _profiles(self) -> None:
        from conquian_desktop.ui.dialogs.profiles import ProfilesDialog

        self._show(ProfilesDialog(self._saver.profiles, self._window))

    def _settings(self) -> None:
        from conquian_desktop.ui.dialogs.settings import SettingsDialog

        window = self._window
        sounds, game = window.appearance.sounds, window.model.snapshot.game
        self._show(SettingsDialog(window.preferences, sounds, game, window))

    def _as_dealt(self) -> None:
        from conquian_desktop.ui.dialogs.pages import as_dealt

        self._show(
            as_dealt(*self._games.on_show, self._window.view.table_scene.images.art, self._window)
        )

    def _rules(self) -> None:
        from conquian_desktop.ui.dialogs.pages import rules

        self._show(
            rules(
                self._games.on_show[0].sitting,
                self._window.view.table_scene.images.art,
                self._window,
            )
        )

    def _keys(self) -> None:
        from conquian_desktop.ui.dialogs.pages import keys

        keyed = [action for action in self._window.commands.values() if action.shortcuts()]
        self._show(keys([(key_text(action), action.text()) for action in keyed], self._window))

    def _about(self) -> None:
        from conquian_desktop.ui.dialogs.pages import about

        self._show(about(self._window))
