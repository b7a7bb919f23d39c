"""The one list of games."""

from conquian_desktop.games.conquian.kit import KIT as CONQUIAN
from conquian_desktop.games.kit import GameKit
from conquian_desktop.games.konkan.kit import KIT as KONKAN
from conquian_desktop.rules.game import Game

GAMES: dict[str, GameKit] = {kit.rules.name: kit for kit in (CONQUIAN, KONKAN)}


def kit_of(game: str) -> GameKit:
    return GAMES[game]


def rules_of(game: str) -> Game:
    return kit_of(game).rules


def all_rules() -> dict[str, Game]:
    return {game: rules_of(game) for game in GAMES}
