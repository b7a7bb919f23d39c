"""The parts of Konkan."""

from conquian_desktop.games.bots.bot import Bot
from conquian_desktop.games.kit import GameCommand, GameKit, TableKit
from conquian_desktop.games.konkan.bot.principles import PRINCIPLES
from conquian_desktop.games.konkan.lessons.course import COURSE
from conquian_desktop.games.konkan.rules.game import GAME
from conquian_desktop.games.konkan.table import counting, draft, narrator, piles
from conquian_desktop.words import Phrase

_COMMANDS = (
    GameCommand("ask", Phrase("Ask for konkan"), "K"),
    GameCommand("lay", Phrase("Lay down"), "L"),
    GameCommand("draw", Phrase("Draw"), "D", at_stock=True),
)


_TABLE = TableKit(
    draft.begin, piles.style, narrator, _COMMANDS, counting.count_hand, counting.bonuses
)


def _bot() -> Bot:
    from conquian_desktop.games.konkan.bot import player  # late: it needs NumPy

    return player


KIT = GameKit(GAME, "french", _TABLE, _bot, COURSE, principles=PRINCIPLES)
