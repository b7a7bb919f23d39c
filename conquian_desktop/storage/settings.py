"""The player's settings, in settings.json."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from conquian_desktop.bots.levels import LEVELS
from conquian_desktop.games.registry import GAMES, kit_of, rules_of
from conquian_desktop.rules.refusal import Refusal
from conquian_desktop.storage import json_text
from conquian_desktop.storage.files import cause_of, remove_drafts, set_aside, write_whole
from conquian_desktop.storage.notes import Player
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


_DEFAULTS = Settings()


def _house_rules_fit(by_game: dict[str, Any]) -> bool:
    try:
        return all(
            isinstance(given, dict) and rules_of(game).options(given)
            for game, given in by_game.items()
        )
    except (KeyError, Refusal):
        return False


def _saved_rules_fit(saved: object) -> bool:
    if not isinstance(saved, dict) or {type(saved.get(key)) for key in ("game", "name")} != {str}:
        return False
    return _house_rules_fit({saved["game"]: saved.get("options")})


def _player_fits(player: object) -> bool:
    if not isinstance(player, dict):
        return False
    usual = vars(Player())
    given = usual | player
    return all(type(given[key]) is type(usual[key]) for key in usual) and given["level"] in LEVELS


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
    "saved_rules": lambda saved: all(map(_saved_rules_fit, saved)),
}
_POSITIONAL = ("players",)  # lists in which a wrong item must leave its place empty
_LOST = object()
_MOST_MENDED = 200  # items of one list or object


def _fits(key: str, value: object) -> bool:
    usual = getattr(_DEFAULTS, key)
    return type(value) is type(usual) and (key not in _FITS or bool(_FITS[key](value)))


def _good_part(value: Any, fits: Callable[[Any], bool], positional: bool, depth: int = 2) -> Any:
    """All of a list or an object but its wrong items, or `_LOST`."""
    if fits(value):
        return value
    if not (depth and isinstance(value, list | dict) and fits(kept := type(value)())):
        return _LOST

    def grown(key: Any, item: object) -> Any:
        return [*kept, item] if isinstance(kept, list) else {**kept, key: item}

    def fits_as(key: Any, item: object) -> bool:
        return fits(grown(key, item))

    items = list(
        islice(value.items() if isinstance(value, dict) else enumerate(value), _MOST_MENDED)
    )
    # An object is tried twice over, since one house rule may fit only after another.
    for key, item in items * 2 if isinstance(value, dict) else items:
        part = _good_part(item, partial(fits_as, key), False, depth - 1)
        if part is not _LOST or positional:
            kept = grown(key, {} if part is _LOST else part)
    return kept


def _read(path: Path) -> dict[str, Any]:
    written = json_text.parse(json_text.read_bytes(path))
    if not isinstance(written, dict):
        raise json_text.Unreadable(Phrase("It is not a settings file."))
    return written


def _settings_in(written: dict[str, Any]) -> tuple[Settings, list[str]]:
    """And the keys that have something wrong."""
    given = {key: value for key, value in written.items() if key in vars(_DEFAULTS)}
    wrong = [key for key, value in given.items() if not _fits(key, value)]
    for key in wrong:
        given[key] = _good_part(given[key], partial(_fits, key), key in _POSITIONAL)
    if type(written.get("version", VERSION)) is not int:
        wrong.append("version")
    return Settings(**{key: value for key, value in given.items() if value is not _LOST}), wrong


def _is_newer(written: dict[str, Any]) -> bool:
    return type(version := written.get("version")) is int and version > VERSION


class SettingsFile:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "settings.json"
        self._backup = folder / "settings.backup.json"
        self._writable = True
        self._known: dict[str, Any] = {}  # the settings as they were last loaded or saved

    def load(self) -> tuple[Settings, Phrase | None]:
        """The settings, and what the player should be told about them."""
        settings, notice = self._load()
        self._known = deepcopy(vars(settings))
        return settings, notice

    def _load(self) -> tuple[Settings, Phrase | None]:
        for path in (self.path, self._backup):
            remove_drafts(path)
        try:
            written = _read(self.path)
        except (FileNotFoundError, NotADirectoryError):
            return Settings(), None
        except OSError as error:
            self._writable = False
            unread = Phrase("Your settings can't be read ({cause}), so the defaults are in use.")
            return Settings(), unread.fill(cause=cause_of(error))
        except json_text.Unreadable as error:
            with suppress(OSError, json_text.Unreadable):
                written = _read(self._backup)
                restored = Phrase(
                    "Your settings file was damaged, and is kept as {file}. {cause} "
                    "Its backup is in use."
                )
                settings, kept = self._replace_damaged(written)
                return settings, restored.fill(file=kept.name, cause=error.sentence)
            return self._damaged({}, error.sentence)
        settings, wrong = _settings_in(written)
        if _is_newer(written):
            self._writable = False
            return settings, Phrase(
                "Your settings are from a newer version, so changes won't be saved."
            )
        if wrong:
            return self._damaged(written, Phrase("It has a wrong value for “{key}”.", key=wrong[0]))
        return settings, None

    def _damaged(self, written: dict[str, Any], cause: Phrase) -> tuple[Settings, Phrase]:
        settings, kept = self._replace_damaged(written)
        notice = Phrase(
            "Your settings file was damaged, and is kept as {file}. {cause} "
            "What couldn't be read is back at its default."
        )
        return settings, notice.fill(file=kept.name, cause=cause)

    def _replace_damaged(self, written: dict[str, Any]) -> tuple[Settings, Path]:
        settings, kept = _settings_in(written)[0], self.path
        try:
            kept = set_aside(self.path)
            self._write(written | vars(settings))
        except OSError:
            self._writable = False
        return settings, kept

    def save(self, settings: Settings) -> None:
        """Only what changed here is changed in the file, so a second window's changes stay.

        Keys of other releases stay too.
        """
        stored: dict[str, Any] = {}
        with suppress(OSError, json_text.Unreadable):
            stored = _read(self.path)
        if self._writable and not _is_newer(stored):
            now = vars(settings)
            changed = {k: value for k, value in now.items() if value != self._known.get(k, _LOST)}
            self._write(now | stored | changed)
            self._known = deepcopy(now)

    def _write(self, written: dict[str, Any]) -> None:
        others = {key: value for key, value in written.items() if key != "version"}
        for path in (self.path, self._backup):
            write_whole(path, json.dumps({"version": VERSION, **others}, indent=1).encode())
