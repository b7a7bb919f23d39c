"""The player's settings, and which values each may have."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import Any

from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.games.registry import GAMES, kit_of, rules_of
from conquian_desktop.rules.refusal import Refusal
from conquian_desktop.storage.notes import Player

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


def settings_in(written: dict[str, Any]) -> tuple[Settings, list[str]]:
    """The settings in a file's content, and the keys that have something wrong."""
    given = {key: value for key, value in written.items() if key in vars(_DEFAULTS)}
    wrong = [key for key, value in given.items() if not _fits(key, value)]
    for key in wrong:
        given[key] = _good_part(given[key], partial(_fits, key), key in _POSITIONAL)
    if type(written.get("version", VERSION)) is not int:
        wrong.append("version")
    return Settings(**{key: value for key, value in given.items() if value is not _LOST}), wrong
