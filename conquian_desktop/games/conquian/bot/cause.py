"""One way in which a choice beats another."""

from typing import NamedTuple

from conquian_desktop.games.conquian.rules.melds import cards_in
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardList, CardName

MOST_NAMED = 5  # cards in a list


class Cause(NamedTuple):
    """It is offered only if it is true of the better choice, and not of its rival."""

    worth: float  # roughly, in a position's value; it decides which of several causes is told
    sentence: Phrase


def name(card: int) -> CardName:
    return CardName(cards_in(card)[0])


def names(cards: int) -> CardList:
    return CardList(cards_in(cards))


def percent(chance: float) -> int:
    return round(100 * chance)
