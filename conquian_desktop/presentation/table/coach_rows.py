"""The coach's part of a snapshot: the best few moves, a question, or a verdict."""

from enum import IntEnum
from typing import NamedTuple

from conquian_desktop.coach.review import Verdict
from conquian_desktop.games.bots.bot import Chances
from conquian_desktop.rules.cards import Cards
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardList


class Danger(IntEnum):
    """How likely the next seat is to use a card if it is discarded, as so many bars of three."""

    NONE = 0
    SLIGHT = 1
    SOME = 2
    HIGH = 3

    @property
    def words(self) -> Phrase:
        return (
            Phrase("safe to discard"),
            Phrase("a little risky to discard"),
            Phrase("risky to discard"),
            Phrase("dangerous to discard"),
        )[self]


class CardsNote(NamedTuple):
    """A few cards under a caption, by a seat: those that it waits for, or probably holds."""

    title: Phrase
    cards: Cards
    held: Cards = ()  # of the cards waited for, those that another seat probably holds

    @property
    def words(self) -> Phrase:
        words = Phrase("{place}: {cards}", place=self.title, cards=CardList(self.cards))
        held = Phrase("{waits}; likely in another hand: {cards}")
        return held.fill(waits=words, cards=CardList(self.held)) if self.held else words


class ChoiceRow(NamedTuple):
    """A move that the coach has weighed."""

    title: Phrase
    chances: Chances


class CoachButton(NamedTuple):
    """A button of the coach's bar."""

    name: str
    label: Phrase
    main: bool = False


class CoachStatus(NamedTuple):
    """What the coach's bar shows."""

    title: Phrase | None = None
    words: Phrase | None = None
    verdict: Verdict | None = None
    buttons: tuple[CoachButton, ...] = ()  # a main one takes the keyboard
    choices: tuple[ChoiceRow, ...] = ()
    chosen: int = 0
    principle: str = ""  # whose page the button "why" opens
