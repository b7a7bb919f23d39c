"""Everything that the menus, the buttons on the felt and the single keys can do."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow

from conquian_desktop.desktop.preferences import Preferences
from conquian_desktop.games.kit import GameCommand
from conquian_desktop.ui.widgets.text import Retranslator
from conquian_desktop.words import Phrase

_Key = QKeySequence.StandardKey


class Command(NamedTuple):
    """A command's name for the player, and its keys."""

    title: Phrase
    keys: tuple[str | _Key, ...] = ()
    role: QAction.MenuRole = QAction.MenuRole.NoRole  # or macOS would guess from the title


COMMANDS = {
    "home": Command(Phrase("Home"), ("F2",)),
    "new_game": Command(Phrase("New game…"), (_Key.New,)),
    "next_deal": Command(Phrase("Next deal"), ("N",)),
    "numbered": Command(Phrase("Deal by number…")),
    "other_seat": Command(Phrase("Play this deal from the next seat")),
    "leave": Command(Phrase("Back to the game")),
    "open": Command(Phrase("Open a record…"), (_Key.Open,)),
    "save": Command(Phrase("Save the record…"), (_Key.Save,)),
    "history": Command(Phrase("Progress and history"), ("Ctrl+Shift+H",)),
    "profiles": Command(Phrase("Profiles…")),
    "settings": Command(Phrase("Settings…"), ("Ctrl+,",), QAction.MenuRole.PreferencesRole),
    "quit": Command(Phrase("Quit"), ("Ctrl+Q",), QAction.MenuRole.QuitRole),
    "undo": Command(Phrase("Undo"), (_Key.Undo, "U")),
    "redo": Command(Phrase("Redo"), (_Key.Redo,)),
    "reset": Command(Phrase("Reset"), ("Esc",)),
    "hint": Command(Phrase("Hint"), ("H",)),
    "why": Command(Phrase("Why?", meaning="opens a principle's page"), ("W",)),
    "show_me": Command(Phrase("Show me"), ("I",)),
    "auto_pass": Command(Phrase("Pass for me")),
    "meld": Command(Phrase("Meld the lifted cards"), ("M",)),
    "discard": Command(Phrase("Discard the chosen card"), ("X",)),
    "target": Command(Phrase("Go to the next lit place"), ("T",)),
    "review": Command(Phrase("Review")),
    "as_dealt": Command(Phrase("Show the cards as dealt…")),
    "sort": Command(Phrase("Sort by rank")),  # it takes the name of whichever way is next
    "by_suit": Command(Phrase("Sort by suit"), ("S",)),
    "by_rank": Command(Phrase("Sort by rank"), ("R",)),
    "arrange": Command(Phrase("Arrange"), ("A",)),
    "group": Command(Phrase("Group the lifted cards"), ("G",)),
    "drawer": Command(Phrase("Moves, score and cards seen"), ("F9",)),
    "show_lists": Command(Phrase("Table as lists, for screen readers"), ("Ctrl+L",)),
    "full_screen": Command(Phrase("Full screen"), (_Key.FullScreen, "F11")),
    "muted": Command(Phrase("Mute")),
    "guide": Command(Phrase("Player's guide"), ("Shift+F1",)),
    "rules": Command(Phrase("Rules"), ("F1",)),
    "principles": Command(Phrase("Principles of good play")),
    "keys": Command(Phrase("Keyboard")),
    "about": Command(Phrase("About Conquian Desktop"), role=QAction.MenuRole.AboutRole),
}
_SWITCHES = ("show_lists", "muted", "auto_pass")  # each is the setting of its name

# The other commands are moves, which have a button or a gesture on the felt, and a key.
_MENUS = (
    (
        Phrase("&Game"),
        "home new_game numbered other_seat - open save history profiles - settings quit",
    ),
    (Phrase("&Move"), "undo redo hint sort - auto_pass - review as_dealt"),
    (Phrase("&View"), "drawer show_lists - full_screen muted"),
    (Phrase("&Help"), "guide rules principles keys about"),
)
IN_MENUS = frozenset(name for _, names in _MENUS for name in names.split())


def _sequences(keys: tuple[str | _Key, ...]) -> list[QKeySequence]:
    found: list[QKeySequence] = []
    for key in keys:
        if isinstance(key, str):
            found.append(QKeySequence(key))
        else:
            found += QKeySequence.keyBindings(key)
    # Twice the same key on one action would be ambiguous to Qt.
    return list({sequence.toString(): sequence for sequence in found}.values())


def key_text(action: QAction) -> str:
    """Of a standard command's keys only the first, since few keyboards have the others."""
    keys = (_sequences((key,))[:1] for key in action.data().keys)
    texts = (key[0].toString(QKeySequence.SequenceFormat.NativeText) for key in keys if key)
    return " / ".join(dict.fromkeys(texts))


def _action(window: QMainWindow, name: str, command: Command) -> QAction:
    action = QAction(str(command.title), window)
    action.setObjectName(name)
    action.setData(command)
    action.setShortcuts(_sequences(command.keys))
    action.setMenuRole(command.role)
    action.setCheckable(name in (*_SWITCHES, "drawer", "full_screen"))
    action.setAutoRepeat(name in ("undo", "redo"))
    window.addAction(action)
    return action


def game_action(window: QMainWindow, command: GameCommand) -> QAction:
    return _action(window, command.name, Command(command.title, (command.key,)))


def make_actions(window: QMainWindow, wording: Retranslator) -> dict[str, QAction]:
    actions = {name: _action(window, name, command) for name, command in COMMANDS.items()}
    for name, action in actions.items():
        wording.bind(action.setText, COMMANDS[name].title)
    for title, names in _MENUS:
        menu = window.menuBar().addMenu("")
        wording.bind(menu.setTitle, title)
        for name in names.split():
            if name == "-":
                menu.addSeparator()
            else:
                menu.addAction(actions[name])
    return actions


class Switches(QObject):
    """Keeps the commands that are settings in step with those."""

    def __init__(
        self, commands: dict[str, QAction], preferences: Preferences, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._commands, self._preferences = commands, preferences
        for name in _SWITCHES:
            commands[name].triggered.connect(partial(self._switch, name))
        preferences.changed.connect(self._follow)
        self._follow()

    def _switch(self, name: str) -> None:
        self._preferences.change(**{name: self._commands[name].isChecked()})

    def _follow(self) -> None:
        for name in _SWITCHES:
            self._commands[name].setChecked(getattr(self._preferences.now, name))
