"""Everything that the menus, the toolbar and the single keys can do."""

from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from conquian_desktop.games.kit import GameCommand
from conquian_desktop.ui.widgets.text import Retranslator
from conquian_desktop.ui.window.toolbar import Toolbar
from conquian_desktop.words import Phrase

_Key = QKeySequence.StandardKey


class Command(NamedTuple):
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
    "history": Command(Phrase("History and statistics…"), ("Ctrl+Shift+H",)),
    "profiles": Command(Phrase("Profiles…")),
    "settings": Command(Phrase("Settings…"), ("Ctrl+,",), QAction.MenuRole.PreferencesRole),
    "quit": Command(Phrase("Quit"), ("Ctrl+Q",), QAction.MenuRole.QuitRole),
    "undo": Command(Phrase("Undo"), (_Key.Undo, "U")),
    "redo": Command(Phrase("Redo"), (_Key.Redo,)),
    "reset": Command(Phrase("Reset"), ("Esc",)),
    "hint": Command(Phrase("Hint"), ("H",)),
    "auto_pass": Command(Phrase("Pass for me")),
    "meld": Command(Phrase("Meld the lifted cards"), ("M",)),
    "discard": Command(Phrase("Discard the chosen card"), ("X",)),
    "target": Command(Phrase("Go to the next lit place"), ("T",)),
    "review": Command(Phrase("Review")),
    "as_dealt": Command(Phrase("Show the cards as dealt…")),
    "by_suit": Command(Phrase("Sort by suit"), ("S",)),
    "by_rank": Command(Phrase("Sort by rank"), ("R",)),
    "arrange": Command(Phrase("Arrange"), ("A",)),
    "group": Command(Phrase("Group the lifted cards"), ("G",)),
    "side_panel": Command(Phrase("Side panel"), ("F9",)),
    "show_seen": Command(Phrase("Cards seen")),
    "show_wanted": Command(Phrase("Cards you can use")),
    "show_lists": Command(Phrase("Table as lists, for screen readers"), ("Ctrl+L",)),
    "full_screen": Command(Phrase("Full screen"), (_Key.FullScreen, "F11")),
    "muted": Command(Phrase("Mute")),
    "rules": Command(Phrase("Rules"), ("F1",)),
    "tutorial": Command(Phrase("Tutorial…")),
    "keys": Command(Phrase("Keyboard")),
    "about": Command(Phrase("About Conquian Desktop"), role=QAction.MenuRole.AboutRole),
}
SWITCHES = ("side_panel", "show_seen", "show_wanted", "show_lists", "muted", "auto_pass")

_MENUS = (
    (
        Phrase("&Game"),
        "home new_game next_deal numbered other_seat leave - "
        "open save history profiles - settings quit",
    ),
    (
        Phrase("&Move"),
        "undo redo reset hint - auto_pass - meld discard target - review as_dealt",
    ),
    (Phrase("H&and"), "by_suit by_rank arrange group"),
    (Phrase("&View"), "side_panel show_seen show_wanted show_lists - full_screen muted"),
    (Phrase("&Help"), "rules tutorial keys about"),
)
_TOOLBAR = "home new_game - undo redo hint - by_suit by_rank - rules settings side_panel"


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
    action.setCheckable(name in SWITCHES)
    action.setAutoRepeat(name in ("undo", "redo"))
    window.addAction(action)
    return action


def game_action(window: QMainWindow, command: GameCommand, before: QAction) -> QAction:
    """It joins the menu that holds `before`."""
    action = _action(window, command.name, Command(command.title, (command.key,)))
    for holder in before.associatedObjects():
        if isinstance(holder, QMenu):
            holder.insertAction(before, action)
    return action


def make_actions(
    window: QMainWindow, toolbar: Toolbar, wording: Retranslator
) -> dict[str, QAction]:
    actions = {name: _action(window, name, command) for name, command in COMMANDS.items()}
    for name, action in actions.items():
        wording.bind(action.setText, COMMANDS[name].title)
    wording.bind(toolbar.setAccessibleName, Phrase("Toolbar"))
    window.addToolBar(toolbar)
    holders: list[tuple[QWidget, str]] = [(toolbar, _TOOLBAR)]
    for title, names in _MENUS:
        menu = window.menuBar().addMenu("")
        wording.bind(menu.setTitle, title)
        holders.append((menu, names))
    for holder, names in holders:
        for name in names.split():
            action = actions.get(name) or QAction(holder)
            action.setSeparator(name == "-")
            holder.addAction(action)
    toolbar.keep_room_for_icons()
    return actions
