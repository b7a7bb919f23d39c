"""Which cards fit: on a meld, with a pair, and in an opening."""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from conquian_desktop.games.konkan.rules.melds import (
    HIGH_ACE,
    LONGEST_RUN,
    LOW_ACE,
    PACK,
    Meld,
    read_meld,
    readings,
    real,
)
from conquian_desktop.games.konkan.rules.options import JOKERS
from conquian_desktop.games.konkan.rules.solver import Packing
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.rules.cards import FACES, JOKER, SUITS, Card, Cards, joined, without
from conquian_desktop.rules.game import View, with_item


class Addition(NamedTuple):
    card: Card
    meld: Meld  # what the meld becomes
    place: int  # among the old cards: -1 before them, their count after them, or a joker's index
    frees: int  # jokers


@lru_cache(maxsize=2048)
def additions(meld: Meld, most_jokers: int) -> tuple[Addition, ...]:
    """Every way to put one card on the meld, swaps first."""
    cards, found = meld.cards, []
    if meld.is_run:
        for index, place in enumerate(meld.places):
            if cards[index] == JOKER:
                card = meld.card_at(place)
                found.append(
                    Addition(card, Meld(with_item(cards, index, card), meld.low), index, 1)
                )
        below, above = meld.places.start - 1, meld.places.stop
        if len(cards) < LONGEST_RUN and above <= HIGH_ACE:
            for card in (meld.card_at(above), JOKER):
                found.append(Addition(card, Meld((*cards, card), meld.low), len(cards), 0))
        if len(cards) < LONGEST_RUN and below >= LOW_ACE:
            for card in (meld.card_at(below), JOKER):
                found.append(Addition(card, Meld((card, *cards), below), -1, 0))
    elif len(cards) < len(SUITS):
        for card in (*meld.missing, JOKER):
            found.append(Addition(card, read_meld((*cards, card)), len(cards), 0))
    elif len(meld.missing) == 1:
        whole = read_meld(real(cards) + meld.missing)
        found.append(Addition(meld.missing[0], whole, len(cards) - 1, 1))
    return tuple(each for each in found if each.meld.cards.count(JOKER) <= most_jokers)


def opens(table: Table, packing: Packing) -> bool:
    """Whether these melds are enough to go down."""
    return packing.value >= table.opening and (
        packing.has_run or not table.options.opening_needs_run
    )


@cache
def mates(first: Card, second: Card) -> Cards:
    """The real cards that make a meld of three with these two."""
    if JOKER in (first, second) or (first[0] != second[0] and first[1] != second[1]):
        return ()
    return tuple(card for card in FACES[:-1] if readings((first, second, card)))


@lru_cache(maxsize=2048)
def ends(meld: Meld, most_jokers: int) -> frozenset[Card]:
    return frozenset(addition.card for addition in additions(meld, most_jokers))


def unseen_by(view: View[Table]) -> Counter[Card]:
    """The cards that may be in the stock, or hidden in another hand."""
    table = view.table
    known = joined(cards for seat, cards in enumerate(table.known) if seat != view.seat)
    melded = joined(meld.cards for meld in table.melds)
    return Counter(PACK) - Counter(melded + table.discards + view.hand + known)


def freeing_cards(meld: Meld, hand: Cards) -> list[Cards]:
    """Each way in which the hand can win a joker from the meld."""
    if meld.is_run:
        adds = additions(meld, JOKERS)
        return [(add.card,) for add in adds if add.frees and add.card in hand]
    return [meld.missing] if JOKER in meld.cards and not without(meld.missing, hand) else []
