"""Cards in words. Words follow the art: a Spanish deck has a knight of cups."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from conquian_desktop.words import Phrase, tr

Card = str  # a code such as "TH"
JOKER = "X"

_SUITS = {
    "french": {
        "C": Phrase("clubs", meaning="French suit"),
        "D": Phrase("diamonds"),
        "H": Phrase("hearts"),
        "S": Phrase("spades"),
    },
    "spanish": {
        "C": Phrase("clubs", meaning="Spanish suit, bastos"),
        "D": Phrase("coins"),
        "H": Phrase("cups"),
        "S": Phrase("swords"),
    },
}

# A phrase for each rank, since the article agrees with it: el rey, la sota.
_IN_SENTENCE = {
    "A": Phrase("the ace of {suit}"),
    "J": Phrase("the jack of {suit}", meaning="French court"),
    "Q": Phrase("the queen of {suit}"),
    "K": Phrase("the king of {suit}"),
}
_SPANISH_IN_SENTENCE = {
    **_IN_SENTENCE,
    "J": Phrase("the jack of {suit}", meaning="Spanish court, sota"),
    "Q": Phrase("the knight of {suit}"),
}
_TITLES = {
    "A": Phrase("Ace of {suit}"),
    "J": Phrase("Jack of {suit}", meaning="French court"),
    "Q": Phrase("Queen of {suit}"),
    "K": Phrase("King of {suit}"),
}
_SPANISH_TITLES = {
    **_TITLES,
    "J": Phrase("Jack of {suit}", meaning="Spanish court, sota"),
    "Q": Phrase("Knight of {suit}"),
}


@dataclass
class _Art:
    family: str = "french"


_art = _Art()


def name_cards_as(family: str) -> None:
    """Choose the suit family, "french" or "spanish", that sentences use from now on."""
    _art.family = family


def _worded(card: Card, family: str, courts: dict[str, Phrase], numbered: Phrase) -> str:
    rank, suit = card[0], card[1]
    phrase = courts.get(rank) or numbered.fill(number=10 if rank == "T" else rank)
    return str(phrase.fill(suit=_SUITS[family][suit]))


def card_title(card: Card, family: str = "") -> str:
    """The card as a caption: "Knight of cups"."""
    if card == JOKER:
        return tr("Joker")
    family = family or _art.family
    courts = _SPANISH_TITLES if family == "spanish" else _TITLES
    return _worded(card, family, courts, Phrase("{number} of {suit}"))


@dataclass(frozen=True)
class CardName:
    """The card inside a sentence, worded when it is shown: "the knight of cups"."""

    card: Card

    def __str__(self) -> str:
        if self.card == JOKER:
            return tr("a joker")
        courts = _SPANISH_IN_SENTENCE if _art.family == "spanish" else _IN_SENTENCE
        return _worded(self.card, _art.family, courts, Phrase("the {number} of {suit}"))


class CardList:
    """Several cards inside a sentence, worded when they are shown."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = tuple(cards)

    def __str__(self) -> str:
        names = (title[0].lower() + title[1:] for title in map(card_title, self.cards))
        return tr(", ", meaning="between the items of a list").join(names)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CardList) and self.cards == other.cards

    def __hash__(self) -> int:
        return hash(self.cards)
