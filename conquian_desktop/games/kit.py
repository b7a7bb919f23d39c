"""All that a game supplies. Shared code reaches a game through this alone."""

from collections.abc import Callable
from typing import NamedTuple

from conquian_desktop.bots.bot import Bot
from conquian_desktop.rules.game import Game


class GameKit(NamedTuple):
    """The functions import their part when it is first wanted, which keeps the launch quick."""

    rules: Game
    deck: str  # the id of its usual deck
    bot: Callable[[], Bot]
