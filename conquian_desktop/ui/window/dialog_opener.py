"""Opens the dialogs, importing each when it is first wanted so that start-up doesn't pay."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QDialog

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.presentation import reading
from conquian_desktop.presentation.games import Games
from conquian_desktop.presentation.home.home import HomePresenter
from conquian_desktop.ui.window.actions import key_text
from conquian_desktop.ui.window.main_window import MainWindow
from conquian_desktop.words import tr


def _kinds() -> str:
    return f"{tr('Game records')} (*{Games.record_ending} *.json)"


class DialogOpener(QObject):
    """Answers each of the window's commands that leads to a dialog."""

    def __init__(self, window: MainWindow, games: Games, home: HomePresenter) -> None:
        super().__init__(window)
        self._window, self._games, self._home = window, games, home
        for name, opener in {
            "new_game": self._new_game,
            "numbered": self._numbered,
            "open": self._open,
            "save": self._save,
            "profiles": self._profiles,
            "settings": self._settings,
            "as_dealt": self._as_dealt,
            "guide": self._guide,
            "rules": self._rules,
            "principles": self._principles,
            "keys": self._keys,
            "about": self._about,
        }.items():
            window.commands[name].triggered.connect(opener)
        window.principle_asked.connect(self._principle)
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

        settings, people = self._window.preferences.now, self._games.people
        self._show(NewGameDialog(self._home.new_game(), settings, people, self._window))

    def _numbered(self) -> None:
        from conquian_desktop.ui.dialogs.numbered import NumberDialog

        dialog = NumberDialog(self._games.number_to_offer, self._window)
        dialog.chosen.connect(self._games.play_number)
        self._show(dialog)

    def _open(self) -> None:
        from conquian_desktop.ui.dialogs.common import file_dialog

        self._show(file_dialog(self._window, tr("Open a record"), _kinds(), self._games.open_file))

    def _save(self) -> None:
        from conquian_desktop.ui.dialogs.common import file_dialog

        choose = partial(file_dialog, self._window, tr("Save the record"), _kinds())
        self._show(choose(self._games.save_file, save_as=self._games.record_name))

    def _profiles(self) -> None:
        from conquian_desktop.ui.dialogs.profiles import ProfilesDialog

        self._show(ProfilesDialog(self._games.people, self._window))

    def _settings(self) -> None:
        from conquian_desktop.ui.dialogs.settings import SettingsDialog

        window = self._window
        sounds, game = window.appearance.sounds, window.model.snapshot.game
        self._show(SettingsDialog(window.preferences, sounds, game, window))

    def _as_dealt(self) -> None:
        from conquian_desktop.ui.dialogs.pages import dealt_page

        window = self._window
        self._show(dealt_page(reading.dealt_cards(window.session), self._art(), window))

    def _guide(self) -> None:
        from conquian_desktop.ui.dialogs.guide import GuideDialog

        self._show(GuideDialog(self._window))

    def _rules(self) -> None:
        from conquian_desktop.ui.dialogs.pages import rules_page

        window = self._window
        self._show(rules_page(reading.rules_in_force(window.session), self._art(), window))

    def _principles(self) -> None:
        self._principle(self._window.model.snapshot.principle)

    def _principle(self, principle: str) -> None:
        from conquian_desktop.ui.dialogs.principles import PrinciplesDialog

        window = self._window
        self._show(PrinciplesDialog(window.model.snapshot.game, principle, self._art(), window))

    def _art(self) -> CardArt:
        return self._window.view.table_scene.images.art

    def _keys(self) -> None:
        from conquian_desktop.ui.dialogs.pages import keys

        keyed = [action for action in self._window.commands.values() if action.shortcuts()]
        self._show(keys([(key_text(action), action.text()) for action in keyed], self._window))

    def _about(self) -> None:
        from conquian_desktop.ui.dialogs.pages import about

        self._show(about(self._window))
