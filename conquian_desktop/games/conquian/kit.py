"""The parts of Conquian."""

from conquian_desktop.games.bots.bot import Bot
from conquian_desktop.games.conquian.bot.principles import PRINCIPLES
from conquian_desktop.games.conquian.lessons.course import COURSE
from conquian_desktop.games.conquian.rules.game import GAME
from conquian_desktop.games.conquian.table import draft, narrator, piles
from conquian_desktop.games.kit import GameCommand, GameKit, TableKit
from conquian_desktop.words import Phrase

_COMMANDS = (
    GameCommand("lay", Phrase("Win", meaning="verb, on a button"), "L"),
    GameCommand("force", Phrase("Force"), "F"),
    GameCommand("pass", Phrase("Pass"), "P", at_stock=True),
)


_TABLE = TableKit(draft.begin, piles.style, narrator, _COMMANDS, narrator.count_hand)


def _bot() -> Bot:
    from conquian_desktop.games.conquian.bot import player  # late: it needs NumPy

    return player


KIT = GameKit(GAME, "spanish", _TABLE, _bot, COURSE, PRINCIPLES)
