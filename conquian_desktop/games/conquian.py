"""The parts of Conquian."""

from conquian_desktop.bots.bot import Bot
from conquian_desktop.games.kit import GameCommand, GameKit, TableKit
from conquian_desktop.rules.conquian.game import GAME
from conquian_desktop.teaching.course import Course
from conquian_desktop.words import Phrase

_COMMANDS = (
    GameCommand("lay", Phrase("Win", meaning="verb, on a button"), "L"),
    GameCommand("force", Phrase("Force"), "F"),
    GameCommand("pass", Phrase("Pass"), "P"),
)


def _table() -> TableKit:
    from conquian_desktop.drafts.conquian import draft, piles
    from conquian_desktop.narration import conquian

    return TableKit(draft.begin, piles.style, conquian, _COMMANDS, conquian.count_hand)


def _bot() -> Bot:
    from conquian_desktop.bots.conquian import bot

    return bot


def _course() -> Course:
    from conquian_desktop.teaching.conquian.course import COURSE

    return COURSE


KIT = GameKit(GAME, "spanish", _table, _bot, _course)
