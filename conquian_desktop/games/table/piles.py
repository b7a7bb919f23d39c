"""How cards lie on the table, in terms that serve every game."""

from enum import Enum, auto
from typing import Any, NamedTuple

from conquian_desktop.rules.cards import Card, Cards
from conquian_desktop.rules.game import View
from conquian_desktop.words import Phrase, tr


class Kind(Enum):
    """What a zone is for."""

    HAND = auto()
    MELD = auto()
    NEW_MELD = auto()  # the free space where a meld can be started
    STOCK = auto()
    PILE = auto()  # the face-up card or the discards
    OWN = auto()  # a pile that a game adds beside the stock; it numbers them itself

    __hash__ = object.__hash__  # zones are looked up all the time, and Enum's own hash is slow


class Zone(NamedTuple):
    """A place on the table where cards can lie."""

    kind: Kind
    seat: int | None = None  # None for what belongs to the whole table
    number: int = 0  # which meld, or which of a game's own piles


STOCK, PILE, NEW_MELD = Zone(Kind.STOCK), Zone(Kind.PILE), Zone(Kind.NEW_MELD)
STACKED = (Kind.STOCK, Kind.PILE, Kind.OWN)  # their cards lie one on another


class Pile(NamedTuple):
    """The cards in one zone."""

    zone: Zone
    cards: tuple[Card | None, ...] = ()  # None lies face down
    caption: Phrase | None = None
    unfinished: bool = False  # not a meld yet
    fresh: Cards = ()  # put there, or received, this turn
    stands_for: tuple[Card | None, ...] = ()  # for each card, if a joker is among them
    dimmed: bool = False  # out of play
    owner: int | None = None  # the seat that it lies by, if its zone names none
    also_needs: Card | None = None  # a second card that it takes to free its joker
    won: bool = False  # a meld of the seat that has won the deal


Piles = tuple[Pile, ...]


class TableStyle(NamedTuple):
    """What a game, under its house rules, needs of the table."""

    clockwise: bool
    shared_melds: bool  # anybody may add to a meld, and nobody borrows from one
    hand_groups: bool
    full_pack: bool
    most_cards: int = 11  # that one seat can hold or lay
    counters: bool = False  # the scores are paid in counters, and what nobody has is the pool
    wins_needed: int = 0  # in a match to so many deals
    draws: bool = True  # from the stock; otherwise its cards are turned face up
    limit: int | None = None  # in a knock-out, the highest total that stays in


class SeatName(NamedTuple):
    """In a draft's sentence. A draft knows no names, so `SeatNames.named` puts them in."""

    seat: int

    def __str__(self) -> str:
        return tr("Player {number}", number=self.seat + 1)


def hand_of(seat: int) -> Zone:
    return Zone(Kind.HAND, seat)


def hands_and_stock(view: View[Any], hand: Cards) -> Piles:
    hands = (
        Pile(hand_of(seat), hand if seat == view.seat else (None,) * size)
        for seat, size in enumerate(view.hand_sizes)
    )
    stock = Pile(STOCK, (None,) * view.stock_size, Phrase("Stock: {count}", count=view.stock_size))
    return (*hands, stock)


def face_up_in(piles: Piles) -> Card | None:
    return next((pile.cards[-1] for pile in piles if pile.zone == PILE and pile.cards), None)
