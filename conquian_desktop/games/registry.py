"""The one list of games. Each is loaded when first wanted, so that a launch pays for only one."""

from collections.abc import Callable

from conquian_desktop.games.kit import GameKit
from conquian_desktop.rules.game import Game


def _conquian() -> GameKit:
    from conquian_desktop.games.conquian import KIT

    return KIT


def _konkan() -> GameKit:
    from conquian_desktop.games.konkan import KIT

    return KIT


GAMES: dict[str, Callable[[], GameKit]] = {"conquian": _conquian, "konkan": _konkan}


def kit_of(game: str) -> GameKit:
    return GAMES[game]()


def rules_of(game: str) -> Game:
    return kit_of(game).rules


def all_rules() -> dict[str, Game]:
    return {game: rules_of(game) for game in GAMES}
