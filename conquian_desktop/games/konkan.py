"""The parts of Konkan."""

from conquian_desktop.bots.bot import Bot
from conquian_desktop.games.kit import GameCommand, GameKit, TableKit
from conquian_desktop.rules.konkan.game import GAME
from conquian_desktop.teaching.course import Course
from conquian_desktop.words import Phrase

_COMMANDS = (
    GameCommand("ask", Phrase("Ask for konkan"), "K", main=False),
    GameCommand("lay", Phrase("Lay down"), "L"),
    GameCommand("draw", Phrase("Draw"), "D"),
)


def _table() -> TableKit:
    from conquian_desktop.drafts.konkan import draft, piles
    from conquian_desktop.narration import konkan

    return TableKit(draft.begin, piles.style, konkan, _COMMANDS, konkan.count_hand)


def _bot() -> Bot:
    from conquian_desktop.bots.konkan import bot

    return bot


def _course() -> Course:
    from conquian_desktop.teaching.konkan.course import COURSE

    return COURSE


KIT = GameKit(GAME, "french", _table, _bot, _course)
