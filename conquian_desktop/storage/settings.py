"""The player's settings, in settings.json."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from conquian_desktop.bots.levels import LEVELS
from conquian_desktop.games.registry import GAMES, kit_of, rules_of
from conquian_desktop.rules.refusal import Refusal
from conquian_desktop.storage import json_text
from conquian_desktop.storage.files import cause_of, set_aside, write_whole
from conquian_desktop.words import Phrase

VERSION = 1
SPEEDS = ("off", "fast", "normal", "slow")
CARD_SIZES = range(70, 121)


@dataclass(frozen=True)
class Settings:
    language: str = ""  # follows the system
    decks: dict[str, str] = field(default_factory=dict)  # by game
    back: str = ""  # the deck's own
    felt: str = "#1d6a48"
    felt_picture: str = ""  # a file in the data folder
    card_size: int = 100
    speed: str = "normal"
    auto_pass: bool = False
    volume: int = 50
    muted: bool = False
    side_panel: bool = True
    show_seen: bool = False
    show_wanted: bool = False
    show_lists: bool = False
    tutorial_offered: bool = False
    window: str = ""  # Qt's saved geometry
    game: str = "conquian"
    house_rules: dict[str, dict[str, Any]] = field(default_factory=dict)  # by game
    players: list[dict[str, Any]] = field(default_factory=list)
    hands_open: bool = False
    skip_passes: bool = False
    saved_rules: list[dict[str, Any]] = field(default_factory=list)  # game, name and options
    theme: str = ""  # follows the system
    direction: str = ""  # of play on the screen; the game's own
    arabic_digits: bool = False
    mark_lay_offs: bool = True
    coach_mode: bool = False
    hint_choices: bool = False

    def deck_of(self, game: str) -> str:
        return self.decks.get(game) or kit_of(game).deck


def _house_rules_fit(by_game: dict[str, Any]) -> bool:
    try:
        return all(
            isinstance(given, dict) and rules_of(game).options(given)
            for game, given in by_game.items()
        )
    except (KeyError, Refusal):
        return False


def _player_fits(player: object) -> bool:
    if not isinstance(player, dict) or not isinstance(player.get("name", ""), str):
        return False
    return "level" not in player or player["level"] in list(LEVELS)


_FITS: dict[str, Callable[[Any], object]] = {
    "language": re.compile("([a-z]{2})?").fullmatch,
    "decks": lambda decks: all(isinstance(deck, str) for deck in decks.values()),
    "felt": re.compile("#[0-9a-fA-F]{6}").fullmatch,
    "felt_picture": re.compile(r"([\w-]+\.\w+)?").fullmatch,
    "card_size": CARD_SIZES.__contains__,
    "speed": SPEEDS.__contains__,
    "theme": ("", "light", "dark").__contains__,
    "direction": ("", "clockwise", "anticlockwise").__contains__,
    "volume": range(101).__contains__,
    "window": str.isascii,
    "game": GAMES.__contains__,
    "house_rules": _house_rules_fit,
    "players": lambda players: all(map(_player_fits, players)),
}


class SettingsFile:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "settings.json"
        self._writable = True
        self._unknown: dict[str, Any] = {}  # kept for whichever release wrote them

    def load(self) -> tuple[Settings, Phrase | None]:
        """The settings, and what the player should be told about them."""
        try:
            written = json_text.parse(json_text.read_bytes(self.path))
        except (FileNotFoundError, NotADirectoryError):
            return Settings(), None
        except OSError as error:
            self._writable = False
            unread = Phrase("Your settings can't be read ({cause}), so the defaults are in use.")
            return Settings(), unread.fill(cause=cause_of(error))
        except json_text.Unreadable as error:
            return self._damaged(Settings(), error.sentence)
        if not isinstance(written, dict):
            return self._damaged(Settings(), Phrase("It is not a settings file."))
        defaults = vars(Settings())
        given = {key: value for key, value in written.items() if key in defaults}
        self._unknown = {key: written[key] for key in written if key not in (*given, "version")}
        wrong = [
            key
            for key, value in given.items()
            if type(value) is not type(defaults[key]) or (key in _FITS and not _FITS[key](value))
        ]
        settings = replace(Settings(), **{key: given[key] for key in given.keys() - wrong})
        version = written.get("version", VERSION)
        if type(version) is not int:
            wrong.append("version")
        elif version > VERSION:
            self._writable = False
            return settings, Phrase(
                "Your settings are from a newer version, so changes won't be saved."
            )
        if wrong:
            return self._damaged(
                settings, Phrase("It has a wrong value for “{key}”.", key=wrong[0])
            )
        return settings, None

    def _damaged(self, settings: Settings, cause: Phrase) -> tuple[Settings, Phrase]:
        kept = self.path
        try:
            kept = set_aside(self.path)
            self.save(settings)
        except OSError:
            self._writable = False
        notice = Phrase(
            "Your settings file was damaged, and is kept as {file}. {cause} "
            "What couldn't be read is back at its default."
        )
        return settings, notice.fill(file=kept.name, cause=cause)

    def save(self, settings: Settings) -> None:
        if self._writable:
            text = json.dumps({"version": VERSION, **vars(settings), **self._unknown}, indent=1)
            write_whole(self.path, text.encode())
