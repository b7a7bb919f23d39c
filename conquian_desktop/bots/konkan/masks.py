"""Sets of cards as integers, so that a whole hand's neighbours take a few shifts to find.

The layout is the solver's: three bits for each face. *Counts* hold each face's copies there, and a
*mask* has the lowest of the three set for each face in it.
"""

from functools import lru_cache
from typing import NamedTuple

from conquian_desktop.rules.cards import FACES, JOKER, RANKS, SUITS, Cards
from conquian_desktop.rules.konkan.laying import additions
from conquian_desktop.rules.konkan.melds import Meld, penalty
from conquian_desktop.rules.konkan.solver import counted

BIT = {card: counted([card]) for card in FACES}
POINTS = {card: penalty(card, 0) for card in FACES}
WILD = BIT[JOKER]
REAL = counted(FACES) - WILD
ANY = REAL | WILD
# The real cards that are worth at least so many points.
WORTH = [counted(card for card in FACES[:-1] if POINTS[card] >= least) for least in range(13)]

_RANK, _SUIT = 3, 3 * len(RANKS)  # bits
_ACES, _KINGS = (counted(rank + suit for suit in SUITS) for rank in "AK")
_NOT_ACES, _NOT_KINGS = REAL - _ACES, REAL - _KINGS
_ONE_SUIT = counted(FACES[: len(RANKS)])
_ACE_TO_KING = _SUIT - _RANK


def mask_of(counts: int) -> int:
    return (counts | counts >> 1) & ANY


def size_of(counts: int) -> int:
    return counts.bit_count() + (counts >> 1 & ANY).bit_count()


def cards_of(mask: int) -> Cards:
    cards = []
    while mask:
        lowest = mask & -mask
        cards.append(FACES[lowest.bit_length() // _RANK])
        mask -= lowest
    return tuple(cards)


def _up(mask: int) -> int:
    """Each card one rank higher. The ace follows the king, and the two follows the ace."""
    return (mask & _NOT_KINGS) << _RANK | (mask & _KINGS) >> _ACE_TO_KING


def _down(mask: int) -> int:
    return (mask & _NOT_ACES) >> _RANK | (mask & _ACES) << _ACE_TO_KING


class Pairs(NamedTuple):
    """What some real cards are waiting for."""

    runs: int  # the cards that make a run with two of them
    sets: int  # and a set
    near: int  # the cards that make a pair with one of them
    below: int  # the cards just under them
    above: int


@lru_cache(maxsize=4096)
def pairs_of(mask: int) -> Pairs:
    up, down = _up(mask), _down(mask)
    # No run has an ace in its middle.
    two_up, two_down = _up(up & _NOT_ACES), _down(down & _NOT_ACES)
    runs = (up & down & _NOT_ACES) | (up & two_up) | (down & two_down)
    a, b = mask & _ONE_SUIT, mask >> _SUIT & _ONE_SUIT
    c, d = mask >> 2 * _SUIT & _ONE_SUIT, mask >> 3 * _SUIT & _ONE_SUIT
    twice = ((a & b) | (c & d) | (a | b) & (c | d)) * _ACES
    once = (a | b | c | d) * _ACES
    near = up | down | two_up | two_down | twice | once & ~mask
    return Pairs(runs, twice & ~mask, near, down, up)


class Ends(NamedTuple):
    """The real cards that fit some melds."""

    every: int = 0
    tops: int = 0  # those that lengthen a run upwards, and leave room for another
    bottoms: int = 0
    swaps: int = 0  # those that free a joker

    def bridges(self, loose: Pairs) -> int:
        """The cards that would join one of the loose cards to a run."""
        return self.tops & loose.below | self.bottoms & loose.above

    def unplaced(self, counts: int) -> int:
        """What is left of these cards once all that fit are laid off."""
        fits, tops, bottoms = mask_of(counts) & self.every, self.tops, self.bottoms
        while fits:
            counts -= fits
            tops, bottoms = _up(tops & fits & _NOT_ACES), _down(bottoms & fits & _NOT_ACES)
            fits = mask_of(counts) & (tops | bottoms)
        return counts


@lru_cache(maxsize=4096)
def _ends(cards: Cards, low: int | None) -> Ends:
    every = tops = bottoms = swaps = 0
    for card, _, place, frees in additions(Meld(cards, low)):
        bit = BIT[card] & REAL
        every |= bit
        if frees:
            swaps |= bit
        elif low is not None and place < 0:
            bottoms |= bit & _NOT_ACES
        elif low is not None:
            tops |= bit & _NOT_ACES
    return Ends(every, tops, bottoms, swaps)


def ends_of(melds: tuple[Meld, ...]) -> Ends:
    every = tops = bottoms = swaps = 0
    for meld in melds:
        ends = _ends(meld.cards, meld.low)
        every, tops = every | ends.every, tops | ends.tops
        bottoms, swaps = bottoms | ends.bottoms, swaps | ends.swaps
    return Ends(every, tops, bottoms, swaps)
