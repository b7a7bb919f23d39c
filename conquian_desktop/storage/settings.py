"""The player's settings: each one's type, default and check, and how older files are read."""
# ruff: noqa: RUF009  (`_checked` makes a dataclass field, which copies its default)

from __future__ import annotations

import re
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field, fields
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.games.registry import GAMES, kit_of, rules_of
from conquian_desktop.rules.refusal import Refusal
from conquian_desktop.storage.notes import Player

VERSION = 1
SPEEDS = ("off", "fast", "normal", "slow")
CARD_SIZES = range(70, 121)
ASSISTANCE = ("guide", "marks", "real")  # offers, marks and Win; marks alone; none of them

_T = TypeVar("_T")
_Check = Callable[[Any], object]


def _checked(default: _T, fits: _Check) -> _T:
    """A setting that must pass `fits`, as well as have the type of its default."""
    return field(default_factory=partial(copy, default), metadata={"fits": fits})


def _matching(pattern: str) -> _Check:
    return re.compile(pattern).fullmatch


def _among(*values: object) -> _Check:
    return values.__contains__


def _each(fits: _Check) -> _Check:
    """Of a list's items, or an object's values."""
    return lambda items: all(map(fits, items.values() if isinstance(items, dict) else items))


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


def _size_fits(size: object) -> bool:
    return isinstance(size, str) and bool(re.fullmatch("[0-9]{1,5}x[0-9]{1,5}", size))


@dataclass(frozen=True)
class Settings:
    """All that settings.json holds. A field's name is its key, and "" follows the system."""

    language: str = _checked("", _matching("([a-z]{2})?"))
    arabic_digits: bool = False
    theme: str = _checked("", _among("", "light", "dark"))
    volume: int = _checked(50, _among(*range(101)))
    muted: bool = False

    # The table.
    decks: dict[str, str] = _checked({}, _each(lambda deck: isinstance(deck, str)))  # by game
    back: str = ""  # the deck's own
    felt: str = _checked("#1d6a48", _matching("#[0-9a-fA-F]{6}"))
    felt_picture: str = _checked("", _matching(r"([\w-]+\.\w+)?"))  # a file in the data folder
    card_size: int = _checked(100, _among(*CARD_SIZES))
    speed: str = _checked("normal", _among(*SPEEDS))
    direction: str = _checked("", _among("", "clockwise", "anticlockwise"))  # "" is the game's
    left_handed: bool = False
    character_lines: bool = True

    # Help in play.
    assistance: str = _checked("guide", _among(*ASSISTANCE))
    auto_pass: bool = False
    coach_mode: bool = False
    hint_choices: bool = False
    tutorial_offered: bool = False

    # The window.
    window: str = _checked("", str.isascii)  # Qt's saved geometry
    dialog_sizes: dict[str, str] = _checked({}, _each(_size_fits))  # "640x480", by dialog
    drawer: bool = False  # it is open
    show_lists: bool = False

    # The next new game.
    game: str = _checked("conquian", GAMES.__contains__)
    house_rules: dict[str, dict[str, Any]] = _checked({}, _house_rules_fit)  # by game
    saved_rules: list[dict[str, Any]] = _checked([], _each(_saved_rules_fit))  # game, name, options
    players: list[dict[str, Any]] = _checked([], _each(_player_fits))
    hands_open: bool = False
    skip_passes: bool = True

    def deck_of(self, game: str) -> str:
        return self.decks.get(game) or kit_of(game).deck


def migrated(written: dict[str, Any]) -> dict[str, Any]:
    """A file's content, with what the switches of release 0.2 and before now stand for.

    Those releases wrote every default down, so only a value that was not one shows a wish. The
    old keys stay, so that the old release can still read the file.
    """
    if "assistance" in written or not written.keys() & {"side_panel", "mark_lay_offs"}:
        return written
    wanted, seen = (written.get(key) is True for key in ("show_wanted", "show_seen"))
    new: dict[str, Any] = {
        "assistance": "real" if written.get("mark_lay_offs") is False and not wanted else "guide",
        "drawer": written.get("side_panel") is True and (wanted or seen),
    }
    players = written.get("players")
    others = players[1:] if isinstance(players, list) else []
    if not any(isinstance(player, dict) and player.get("human") for player in others):
        new["skip_passes"] = True  # whoever plays alone was never asked
    return written | new


_DEFAULTS = Settings()
_FITS = {each.name: each.metadata["fits"] for each in fields(Settings) if each.metadata}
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
    given = {key: value for key, value in migrated(written).items() if key in vars(_DEFAULTS)}
    wrong = [key for key, value in given.items() if not _fits(key, value)]
    for key in wrong:
        given[key] = _good_part(given[key], partial(_fits, key), key in _POSITIONAL)
    if type(written.get("version", VERSION)) is not int:
        wrong.append("version")
    return Settings(**{key: value for key, value in given.items() if value is not _LOST}), wrong
