"""The parts of Conquian."""

from conquian_desktop.bots.bot import Bot
from conquian_desktop.games.kit import GameKit
from conquian_desktop.rules.conquian.game import GAME


def _bot() -> Bot:
    from conquian_desktop.bots.conquian import bot

    return bot


KIT = GameKit(GAME, "spanish", _bot)
