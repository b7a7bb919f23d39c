"""All that a game supplies. Shared code reaches a game through this alone."""

from collections.abc import Callable
from typing import Any, NamedTuple

from conquian_desktop.games.bots.bot import Bot
from conquian_desktop.games.bots.principles import Principle
from conquian_desktop.games.course import Course
from conquian_desktop.games.table.draft import Draft
from conquian_desktop.games.table.narration import Narrator
from conquian_desktop.games.table.piles import TableStyle
from conquian_desktop.rules.cards import Cards
from conquian_desktop.rules.game import Game, Options, View
from conquian_desktop.words import Phrase


class GameCommand(NamedTuple):
    """A move's button, menu item and key. The game's drafts say when it is offered."""

    name: str
    title: Phrase
    key: str
    at_stock: bool = False  # a click on the stock gives it too


class TableKit(NamedTuple):
    """What a game supplies in order to be played on the table."""

    begin: Callable[[View[Any]], Draft]  # its piles are the game's zones
    style: Callable[[Options], TableStyle]
    narrator: Narrator
    commands: tuple[GameCommand, ...]  # the most used last
    # How a seat came by its score, given the table at the end of a deal and the seat's hand.
    count_hand: Callable[[Any, int, Cards], Phrase | None] = lambda table, seat, hand: None
    # What multiplied the scores of a finished deal, given its table.
    bonuses: Callable[[Any], Phrase | None] = lambda table: None


class GameKit(NamedTuple):
    """The parts of one game."""

    rules: Game
    deck: str  # the id of its usual deck
    table_kit: TableKit
    bot: Callable[[], Bot]  # a function, so that only the process that thinks loads NumPy
    course: Course
    principles: tuple[Principle, ...] = ()  # that its coach teaches
