"""The principles that the coach teaches, and the reasons that name them. No NumPy is needed."""

from collections.abc import Mapping
from string import Formatter
from typing import NamedTuple

from conquian_desktop.games.set_deals import set_deal
from conquian_desktop.rules.game import Game
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.rules.written import Written
from conquian_desktop.words import Phrase, Plural
from conquian_desktop.words.cards import CardList, CardName

# What a reason names when it names no principle.
CLOSE = "close"  # the moves are as good as each other
ONLY = "only"  # there is no choice
OTHER = "other"  # one move is better, and no principle accounts for it

MOST_WORDS = 30  # in a reason's English, with each card spelt out


def words_in(value: object) -> int:
    """The words in a sentence's English, whatever the language in use."""
    if isinstance(value, CardList):
        return 3 * len(value.cards)
    if not isinstance(value, Phrase):
        return 4 if isinstance(value, CardName) else 1
    text = value.one if isinstance(value, Plural) and value.n == 1 else value.text
    blanks = [name for _, name, _, _ in Formatter().parse(text) if name]
    return len(text.split()) + sum(words_in(value.values[name]) - 1 for name in blanks)


class Example(NamedTuple):
    """A position in which a principle makes `good` a better move than `bad`."""

    hands: tuple[str, ...]  # a short one is filled up from the rest of the pack
    stock: str  # its top cards
    before: tuple[Written, ...]  # the moves that lead up to the position
    good: Written
    bad: Written
    dealer: int = 1
    options: Mapping[str, int] = {}

    def sitting(self, game: Game) -> Sitting:
        return set_deal(game, self.options, self.dealer, self.hands, self.stock, self.before)


class Reason(NamedTuple):
    """Why one move is better than another, in one sentence with no percentage."""

    principle: str  # a principle's id, or CLOSE, ONLY or OTHER
    sentence: Phrase  # its cards are `CardName` and `CardList` values, which a window may picture


class Principle(NamedTuple):
    """Something short that a player can remember, and use in the next deal."""

    id: str  # progress and puzzles are stored under it, so it never changes
    name: Phrase  # advice, with no full stop: "Never feed an open meld"
    page: Phrase  # two to four sentences: why it holds, and when it doesn't
    example: Example

    def because(self, clause: Phrase) -> Reason:
        """The reason "Name: clause." The clause has no capital and no full stop."""
        return Reason(self.id, Phrase("{principle}: {clause}.", principle=self.name, clause=clause))
