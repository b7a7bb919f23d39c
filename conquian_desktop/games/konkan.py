"""The parts of Konkan."""

from conquian_desktop.bots.bot import Bot
from conquian_desktop.games.kit import GameKit
from conquian_desktop.rules.konkan.game import GAME


def _bot() -> Bot:
    from conquian_desktop.bots.konkan import bot

    return bot


KIT = GameKit(GAME, "french", _bot)
